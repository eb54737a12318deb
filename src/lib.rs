//! Exact answers for grids that change step by step, at close to the speed of reading them.
//!
//! | Family | Question |
//! |---|---|
//! | [`Thaw`] | On which day does melting ice let two swans meet? |
//! | [`Escape`] | How soon can a hedgehog reach its den ahead of a flood? |
//! | [`Flip`] | How few 3×3 toggles turn one bit matrix into another? |
//!
//! From text, name a [`Problem`]. A [`Reader`] streams the cases of a file of any size.
//!
//! ```
//! use gridtide::{Outcome, Problem};
//!
//! let lake = Problem::named("thaw")?.parse("1 5\nLXXXL\n")?;
//! assert_eq!(lake.solve()?, Outcome::Solved(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! From your own cells, fill a [`BitGrid`], by a function or from a slice. Rows and columns
//! count from 0.
//!
//! ```
//! use gridtide::{BitGrid, Cell, Escape, Outcome, Size};
//!
//! let size = Size::new(1000, 1000)?;
//! let wall = BitGrid::from_fn(size, |cell| cell.column == 500 && cell.row < 999)?;
//! let no_water = BitGrid::new(size)?;
//! let forest = Escape::new(wall, no_water, Cell::new(0, 0), Cell::new(0, 999))?;
//! assert_eq!(forest.solve()?, Outcome::Solved(3 * 999));
//! # Ok::<(), gridtide::Error>(())
//! ```
//!
//! Each family has other settings: see [`Thaw::with_rock`], [`ThawQuestion`],
//! [`Escape::with_exits`], [`Escape::at_speed`], [`EscapeQuestion`] and [`Flip::with_stamp`].
//!
//! Where `solve` gives the bare answer, `explain` gives the route or the presses, each cell's
//! times, and why nothing does better: see [`ThawProof`], [`EscapeProof`] and [`FlipProof`].
//! [`arrival_times`] gives the times of a flood by themselves.
//!
//! [`Settings`] allow threads, report progress and cancel. An [`OwnedReader`] can move to another
//! thread.
//!
//! Bad data is an [`Error`] or a [`ReadError`], and so is running out of memory. A puzzle without
//! an answer is neither: it is [`Outcome::Impossible`].

#![warn(missing_docs)]

pub use gridtide_engine::{
    BitGrid, Cell, Edge, Error, Escape, EscapeProof, EscapeQuestion, Exits, Flip, FlipProof,
    MAX_CELLS, MAX_EXPLAINED_CELLS, MAX_TIMED_CELLS, Outcome, Progress, Settings, Size, Stamp,
    Thaw, ThawProof, ThawQuestion, Times, arrival_times, arrival_times_into,
};
pub use gridtide_problems::{OwnedReader, Problem, Puzzle, PuzzleProof, Reader, UnknownProblem};
pub use gridtide_read::{Place, ReadError, ReadErrorKind};
