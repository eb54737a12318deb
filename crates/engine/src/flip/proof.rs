//! The presses, or a set of cells whose parity no press can change.
//!
//! Take one row, and leave out every third cell of it. Any three cells in a row then hold exactly
//! two of the set, so every press flips an even number of them. The same goes for a column. These
//! sets span all the sets that have that property, so if the puzzle is impossible, one of them
//! shows it.

use super::Flip;
use crate::memory::collect;
use crate::times::require_explainable;
use crate::{BitGrid, Cell, Error, Outcome};

/// The presses, or why no presses will do. Every method takes constant time.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Flip, Size};
/// let size = Size::new(3, 4)?;
/// let right_block = BitGrid::from_fn(size, |cell| cell.column > 0)?;
/// let proof = Flip::new(BitGrid::new(size)?, right_block)?.explain()?;
/// assert_eq!(proof.presses(), [Cell::new(0, 1)]);
/// assert!(proof.odd_set().is_empty());
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct FlipProof {
    presses: Vec<Cell>,
    odd_set: Vec<Cell>,
}

impl FlipProof {
    /// The answer.
    pub fn outcome(&self) -> Outcome {
        self.odd_set.is_empty().then_some(self.presses.len() as u64).into()
    }

    /// The top left cell of each forced press, in reading order. Each is the only press left that
    /// can mend that cell. If the puzzle is impossible, they still leave some cell wrong.
    pub fn presses(&self) -> &[Cell] {
        &self.presses
    }

    /// If the puzzle is impossible, cells of which every press flips an even number, while the two
    /// matrices differ in an odd number. Otherwise it is empty.
    pub fn odd_set(&self) -> &[Cell] {
        &self.odd_set
    }
}

impl Flip {
    /// The answer with its reasons. Linear in the cells, in time and in memory.
    ///
    /// # Errors
    /// [`Error::TooLargeToExplain`] or [`Error::OutOfMemory`].
    pub fn explain(&self) -> Result<FlipProof, Error> {
        let size = self.from.size();
        require_explainable(size)?;
        let differs = |cell| self.from.get(cell) != self.to.get(cell);

        let mut wrong = BitGrid::from_fn(size, differs)?;
        let corners =
            size.cells().filter(|cell| size.contains(Cell::new(cell.row + 2, cell.column + 2)));
        let presses = collect(corners.filter(|&corner| {
            let is_forced = wrong.get(corner);
            for index in (0..9).filter(|_| is_forced) {
                let cell = Cell::new(corner.row + index / 3, corner.column + index % 3);
                wrong.set(cell, !wrong.get(cell));
            }
            is_forced
        }))?;

        if size.rows() < 3 || size.columns() < 3 {
            // With no press to make, any one wrong cell will do.
            return Ok(FlipProof {
                presses,
                odd_set: size.cells().filter(|&cell| differs(cell)).take(1).collect(),
            });
        }
        let rows = (0..size.rows()).map(|row| (Cell::new(row, 0), (0, 1), size.columns()));
        let columns = (0..size.columns()).map(|column| (Cell::new(0, column), (1, 0), size.rows()));
        let mut sets = rows.chain(columns).flat_map(|(first, (down, right), length)| {
            let cell = move |at: usize| Cell::new(first.row + at * down, first.column + at * right);
            [2, 0].map(|left_out| (0..length).filter(move |at| at % 3 != left_out).map(cell))
        });
        let is_odd = |set: &mut dyn Iterator<Item = Cell>| {
            set.filter(|&cell| differs(cell)).count() % 2 == 1
        };
        let odd_set =
            if wrong.count() == 0 { None } else { sets.find(|set| is_odd(&mut set.clone())) };
        Ok(FlipProof { presses, odd_set: collect(odd_set.into_iter().flatten())? })
    }
}
