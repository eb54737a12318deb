use std::collections::TryReserveError;
use std::fmt;

use gridtide_messages::{Arg, Message, ToArg, ToMessage, Wording};

use crate::{Cell, Size};

/// Why a grid or a puzzle could not be built or solved.
///
/// A puzzle that has no answer is not an error: see [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side is zero.
    Empty,
    /// The grid has more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    TooLarge,
    /// The grid has more than [`MAX_EXPLAINED_CELLS`](crate::MAX_EXPLAINED_CELLS) cells.
    TooLargeToExplain,
    /// Two grids of one puzzle differ in size.
    SizesDiffer(Size, Size),
    /// A marker lies beyond the edge of the grid.
    Outside(Cell, Size),
    /// Two things that cannot share a cell do, such as the hedgehog and a rock.
    Occupied(Cell),
    /// A stamp is invalid, or does not suit its edge. The text says why, in English.
    BadStamp(&'static str),
    /// A board with clipped presses is beyond [`Edge::Clipped`](crate::Edge::Clipped)'s limits.
    TooLargeToClip,
    /// The system refused the memory that the grid needs.
    OutOfMemory,
    /// The grid has more than [`MAX_TIMED_CELLS`](crate::MAX_TIMED_CELLS) cells.
    TooLargeToTime,
    /// A slice has so many items, and not one for each cell of the grid.
    WrongLength(usize, Size),
    /// The test of [`Settings::cancel_when`](crate::Settings::cancel_when) said to stop.
    Cancelled,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

impl ToMessage for Error {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => Message::named("EngineError-Empty"),
            Self::TooLarge => Message::named("EngineError-TooLarge"),
            Self::TooLargeToExplain => Message::named("EngineError-TooLargeToExplain"),
            Self::SizesDiffer(one, other) => {
                Message::named("EngineError-SizesDiffer").with("one", one).with("other", other)
            }
            Self::Outside(cell, size) => {
                Message::named("EngineError-Outside").with("cell", cell).with("size", size)
            }
            Self::Occupied(cell) => Message::named("EngineError-Occupied").with("cell", cell),
            Self::BadStamp(reason) => Message::named("EngineError-BadStamp").with("reason", reason),
            Self::TooLargeToClip => Message::named("EngineError-TooLargeToClip"),
            Self::OutOfMemory => Message::named("EngineError-OutOfMemory"),
            Self::TooLargeToTime => Message::named("EngineError-TooLargeToTime"),
            Self::WrongLength(length, size) => {
                Message::named("EngineError-WrongLength").with("length", length).with("size", size)
            }
            Self::Cancelled => Message::named("EngineError-Cancelled"),
        }
    }
}

impl ToArg for Error {
    fn to_arg(&self) -> Arg {
        Arg::Message(self.to_message())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::english().say(self))
    }
}

impl std::error::Error for Error {}
