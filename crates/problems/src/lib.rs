//! The named problems: each is a family of rules from `gridtide-engine` plus a file format.
//!
//! Programs should use this through the `gridtide` crate, whose API is the stable one.

mod board;
mod catalogue;
pub mod custom;
mod exercise;
mod family;
pub mod format;
pub mod kit;
mod problem;
mod puzzle;
mod read;
mod route;
mod spelling;
mod variation;
mod words;

pub use board::{Board, Sheet};
pub use catalogue::UnknownProblem;
pub use exercise::Exercise;
pub use family::{Family, WayOut};
pub use problem::Problem;
pub use puzzle::Puzzle;
pub use read::{Boards, Place, ReadError, ReadErrorKind, Reader, as_utf8};
pub use route::Complaint;
pub use spelling::{Answer, Spelling, Style};
pub use variation::Variation;
pub use words::{count, retell, without_byte_order_mark};
