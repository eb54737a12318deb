//! Flip: how few presses of a stamp turn one bit matrix into another?
//!
//! Pressing twice undoes a press and order does not matter, so this is linear algebra over GF(2).
//! If the stamp must lie inside, every press is [`forced`]; [`blocks`] finds those of a solid
//! rectangle 64 at a time. If it is [`clipped`] at the edge, the presses along the border are a
//! real choice.

mod blocks;
mod clipped;
mod division;
mod forced;
mod proof;
mod stamp;

pub use proof::FlipProof;
pub use stamp::{Stamp, StampFault};

use crate::{BitGrid, Cell, Error, Outcome, Settings};

/// Two bit matrices. A press inverts a 3×3 block that lies wholly inside, or some other [`Stamp`].
///
/// ```
/// # use gridtide_engine::{BitGrid, Edge, Flip, Outcome, Size};
/// let size = Size::new(3, 4)?;
/// let ends = BitGrid::from_fn(size, |cell| cell.column == 0 || cell.column == 3)?;
/// assert_eq!(Flip::new(BitGrid::new(size)?, ends)?.solve()?, Outcome::Solved(2));
///
/// let size = Size::new(5, 5)?;
/// let all_on = Flip::new(BitGrid::from_fn(size, |_| true)?, BitGrid::new(size)?)?;
/// let lights_out = all_on.with_stamp("010/111/010".parse()?, Edge::Clipped)?;
/// assert_eq!(lights_out.solve()?, Outcome::Solved(15));
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flip {
    from: BitGrid,
    to: BitGrid,
    stamp: Stamp,
    edge: Edge,
}

/// What happens to a [`Stamp`] at the edge of the matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// The stamp's whole rectangle must lie inside. A press is named by the top left cell of that.
    #[default]
    Inside,
    /// The stamp is centred on any cell, which names the press, and what hangs over is ignored.
    ///
    /// The stamp's sides must be odd and at most 31. The matrix may have 2^24 cells, and 8192 in
    /// the strip along its border that is as thick as the stamp reaches: the shorter side, for
    /// Lights Out.
    Clipped,
}

impl Flip {
    /// The puzzle of turning `from` into `to` with 3×3 blocks. Constant time.
    ///
    /// # Errors
    /// [`Error::SizesDiffer`].
    pub fn new(from: BitGrid, to: BitGrid) -> Result<Self, Error> {
        from.size().require_same(to.size())?;
        Ok(Self { from, to, stamp: Stamp::block(), edge: Edge::Inside })
    }

    /// This puzzle with another kind of press. Linear in the stamp.
    ///
    /// # Errors
    /// [`Error::BadStamp`] or [`Error::TooLargeToClip`], beyond the limits of [`Edge::Clipped`].
    pub fn with_stamp(self, stamp: Stamp, edge: Edge) -> Result<Self, Error> {
        if edge == Edge::Clipped {
            stamp.require_clippable()?;
            clipped::require_within_limits(self.from.size(), &stamp)?;
        }
        Ok(Self { stamp, edge, ..self })
    }

    /// The matrix to start from. Constant time.
    pub fn from(&self) -> &BitGrid {
        &self.from
    }

    /// The matrix to reach. Constant time.
    pub fn to(&self) -> &BitGrid {
        &self.to
    }

    /// What a press inverts. Constant time.
    pub fn stamp(&self) -> &Stamp {
        &self.stamp
    }

    /// What happens at the edge. Constant time.
    pub fn edge(&self) -> Edge {
        self.edge
    }

    /// The fewest presses.
    ///
    /// With 3×3 blocks, or any solid rectangle, it is one pass over the cells, 64 at a time. The
    /// extra memory is a row more than the stamp has. With another stamp that lies inside, each
    /// press also takes a step for every 64 of its cells.
    ///
    /// With a clipped one, it takes a pass over the cells for every 64 in the border strip, or for
    /// Lights Out a few passes in all, and an elimination on that strip. Then comes a search among
    /// the 2^n sets of presses that work, with n bits of memory for each cell. That is exact for n
    /// up to 22, and up to 32 unless they differ in more than 2^(45 − n) ways from cell to cell; it
    /// then takes seconds. Beyond that budget the answer may be [`Outcome::AtMost`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.solve_with(&Settings::default())
    }

    /// As [`solve`](Self::solve), with other [`Settings`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn solve_with(&self, settings: &Settings) -> Result<Outcome, Error> {
        Ok(match self.edge {
            Edge::Inside if self.stamp.is_solid() => {
                let block = self.stamp.size();
                let block = if self.from.is_transposed() { block.transposed() } else { block };
                blocks::count(self.from.plane(), self.to.plane(), block, settings)?.into()
            }
            Edge::Inside => forced::count(self, settings)?.into(),
            Edge::Clipped => clipped::count(self, settings)?,
        })
    }

    fn differs(&self, cell: Cell) -> bool {
        self.from.get(cell) != self.to.get(cell)
    }
}
