//! Escape: how soon can a hedgehog reach its den ahead of a flood?
//!
//! The two move at one speed, so water that trails the hedgehog never overtakes it. Each cell
//! therefore matters once, to whichever gets there first, and one search can serve both.
//! [`search`] runs it on [`tiles`] of 64 cells, in an order that heads for the den.

mod claim;
mod corridors;
mod front;
mod proof;
mod search;
mod springs;
mod tiles;

pub use proof::EscapeProof;
use tiles::{Patch, Tile};

use crate::grid::Plane;
use crate::{BitGrid, Cell, Error, Outcome, Settings, shore};

/// A flooding forest. Each minute the hedgehog takes a step and the water spreads one cell.
///
/// Rock stops both, and the water never enters the den. The hedgehog may not step onto a cell in
/// the minute that it floods, but may leave one.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Escape, Outcome, Size};
/// let size = Size::new(3, 3)?;
/// let water = BitGrid::from_fn(size, |cell| cell == Cell::new(0, 2))?;
/// let den = Cell::new(0, 0);
/// let from = |start| Escape::new(BitGrid::new(size)?, water.clone(), start, den)?.solve();
///
/// assert_eq!(from(Cell::new(2, 1))?, Outcome::Solved(3));
/// assert_eq!(from(Cell::new(2, 2))?, Outcome::Impossible);
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    rock: BitGrid,
    water: BitGrid,
    start: Cell,
    den: Cell,
}

impl Escape {
    /// A forest with the hedgehog at `start`. One pass over the cells, 64 at a time.
    ///
    /// # Errors
    /// [`Error::SizesDiffer`], [`Error::Outside`], or [`Error::Occupied`] if a cell is two of rock,
    /// water, start and den.
    pub fn new(rock: BitGrid, water: BitGrid, start: Cell, den: Cell) -> Result<Self, Error> {
        rock.size().require_same(water.size())?;
        for marker in [start, den] {
            rock.size().require_inside(marker)?;
            if start == den || rock.get(marker) || water.get(marker) {
                return Err(Error::Occupied(marker));
            }
        }
        match rock.overlap(&water) {
            Some(cell) => Err(Error::Occupied(cell)),
            None => Ok(Self { rock, water, start, den }),
        }
    }

    /// The rock. Constant time.
    pub fn rock(&self) -> &BitGrid {
        &self.rock
    }

    /// The water at minute 0. Constant time.
    pub fn water(&self) -> &BitGrid {
        &self.water
    }

    /// Where the hedgehog starts. Constant time.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it must get to. Constant time.
    pub fn den(&self) -> Cell {
        self.den
    }

    /// The fewest minutes to the den.
    ///
    /// Claims each cell at most once, and up to 64 at a time. Needs one or two more bits a cell,
    /// plus 24 bytes for each 8×8 tile that has water at the start or lies at the edge of the search.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.solve_with(&Settings::default())
    }

    /// As [`solve`](Self::solve), with other [`Settings`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve_with(&self, settings: &Settings) -> Result<Outcome, Error> {
        let forest = Forest {
            rock: self.rock.plane(),
            water: self.water.plane(),
            start: self.rock.locate(self.start),
            den: self.rock.locate(self.den),
        };
        // Otherwise the search would fill the whole forest before it gave up.
        if shore::is_plainly_walled_off(forest.rock, [forest.den, forest.start], settings) {
            return Ok(Outcome::Impossible);
        }
        // Square tiles would be mostly empty on a grid of a few rows.
        let minutes = match forest.rock.size().rows() {
            ..8 => search::minutes::<64>(&forest, settings),
            _ => search::minutes::<8>(&forest, settings),
        };
        minutes.map(Outcome::from)
    }
}

/// The puzzle as its planes lie.
struct Forest<'a> {
    rock: &'a Plane,
    water: &'a Plane,
    start: Cell,
    den: Cell,
}

impl Forest<'_> {
    fn patch<const W: usize>(&self, cell: Cell) -> Patch {
        Tile::<W>::patch(cell, Tile::<W>::stride(self.rock.size()))
    }

    /// The first cell of `patch`.
    fn cell<const W: usize>(&self, patch: Patch) -> Cell {
        Tile::<W>::cell(patch, Tile::<W>::stride(self.rock.size()))
    }

    /// Fills `words` with the cells of `row` that are not rock. Rows outside have none.
    #[inline(always)]
    fn open_cells(&self, row: usize, words: &mut [u64]) {
        if row >= self.rock.size().rows() {
            return words.fill(0);
        }
        for (open, rock) in words.iter_mut().zip(self.rock.row(row)) {
            *open = !rock;
        }
        words[self.rock.pitch() - 1] &= self.rock.last_word_mask();
    }
}
