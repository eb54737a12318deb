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
mod words;

pub use catalogue::UnknownProblem;
pub use problem::Problem;
pub use puzzle::Puzzle;
pub use read::{Place, ReadError, ReadErrorKind, Reader};
pub use words::{count, without_byte_order_mark};
