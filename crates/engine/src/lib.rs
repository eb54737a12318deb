//! Bit grids, and the three families of rules that gridtide solves on them. No I/O happens here.
//!
//! Each family is one type with the same entry points, `new`, `solve` and `explain`: [`Thaw`],
//! [`Escape`] and [`Flip`]. Programs should use them through the `gridtide` crate, whose API is the
//! stable one.

#![warn(missing_docs)]

mod arrival;
mod bands;
mod error;
mod escape;
mod flip;
mod grid;
mod memory;
mod outcome;
mod settings;
mod shore;
mod thaw;
mod times;
mod wave;

#[cfg(test)]
mod tests;

pub use arrival::{MAX_TIMED_CELLS, arrival_times, arrival_times_into};
pub use error::Error;
pub use escape::{Escape, EscapeProof, EscapeQuestion, Exits, Step};
pub use flip::{Edge, Flip, FlipProof, Stamp, StampFault};
pub use grid::{BitGrid, Cell, GridBuilder, MAX_CELLS, Size};
pub use outcome::Outcome;
pub use settings::{Progress, Settings};
pub use thaw::{Thaw, ThawProof, ThawQuestion};
pub use times::{MAX_EXPLAINED_CELLS, Times};
