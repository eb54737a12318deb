//! The named problems: each is a family of rules from `gridtide-engine` plus a file format.
//!
//! Programs should use this through the `gridtide` crate, whose API is the stable one.

#![warn(missing_docs)]

mod catalogue;
#[expect(missing_docs, reason = "not part of the stable API")]
mod family;
#[expect(missing_docs, reason = "not part of the stable API")]
mod judge;
mod owned_reader;
mod problem;
mod puzzle;
mod reader;
#[expect(missing_docs, reason = "not part of the stable API")]
mod spelling;
mod variation;

pub use catalogue::UnknownProblem;
pub use family::{Family, WayOut, plus_stamp, row_stamp};
pub use judge::{Allowance, Judge};
pub use owned_reader::OwnedReader;
pub use problem::Problem;
pub use puzzle::{Puzzle, PuzzleProof};
pub use reader::Reader;
pub use spelling::{Answer, Spelling, Style};
pub use variation::Variation;
