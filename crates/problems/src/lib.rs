//! The named problems: each is a family of rules from `gridtide-engine` plus a file format.
//!
//! Programs should use this through the `gridtide` crate, whose API is the stable one.

mod board;
mod catalogue;
pub mod format;
pub mod kit;
mod problem;
mod puzzle;
mod read;

pub use catalogue::UnknownProblem;
pub use problem::Problem;
pub use puzzle::Puzzle;
pub use read::{Place, ReadError, ReadErrorKind, Reader};

/// A number and its noun, such as `1 row` or `3 rows`.
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}
