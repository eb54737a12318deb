//! The command line: flags that several verbs share, their values, their help and their errors.

pub mod cases;
pub mod help;
pub mod like;
pub mod map;
pub mod outputs;
pub mod rules;
pub mod usage;
pub mod values;
