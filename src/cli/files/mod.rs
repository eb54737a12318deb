//! The files that the command reads and writes.

pub mod archive;
pub mod folder;
pub mod given;
pub mod history;
pub mod input;
pub mod output;
pub mod problem;
pub mod programs;
pub mod samples;
pub mod sources;
