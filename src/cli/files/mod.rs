//! The files that the command reads and writes.

pub mod folder;
pub mod given;
pub mod input;
pub mod output;
pub mod problem;
pub mod samples;
