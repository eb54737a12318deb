use std::collections::TryReserveError;

use crate::{Cell, Size};

/// Why a grid or a puzzle could not be built or solved.
///
/// A puzzle that has no answer is not an error: see [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A side is zero.
    #[error("a grid needs at least one row and one column")]
    Empty,
    /// The grid has more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    #[error("a grid may have at most 2^32 cells")]
    TooLarge,
    /// The grid has more than [`MAX_EXPLAINED_CELLS`](crate::MAX_EXPLAINED_CELLS) cells.
    #[error("a grid may have at most 2^24 cells to be explained")]
    TooLargeToExplain,
    /// Two grids of one puzzle differ in size.
    #[error("the grids differ in size: one is {0} and the other is {1}")]
    SizesDiffer(Size, Size),
    /// A marker lies beyond the edge of the grid.
    #[error("{0} is outside the {1} grid")]
    Outside(Cell, Size),
    /// Two things that cannot share a cell do, such as the hedgehog and a rock.
    #[error("{0} holds two things at once")]
    Occupied(Cell),
    /// A stamp is not one, or does not suit its edge. The words say why.
    #[error("{0}")]
    BadStamp(&'static str),
    /// A board with clipped presses is beyond [`Edge::Clipped`](crate::Edge::Clipped)'s limits.
    #[error("with clipped presses a board may have 2^24 cells, and 8192 in its border strip")]
    TooLargeToClip,
    /// The system refused the memory that the grid needs.
    #[error("there is not enough memory for this grid")]
    OutOfMemory,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
