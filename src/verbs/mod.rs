//! One file for each verb, each with its `Arguments` and a `run`.

pub mod list;
pub mod solve;
