//! A bit per cell, in any proportions.
//!
//! Rows start on word boundaries, so a single column stored by rows would cost a word a cell. A
//! tall, narrow grid is therefore stored transposed. The rules are the same for a grid and its
//! transpose, so the solvers take the [`Plane`] as it is stored. Only a stamp has to be transposed
//! to match.

mod builder;
mod geometry;
mod plane;
mod slices;

use std::fmt;
use std::ops::Range;

pub use builder::GridBuilder;
pub(crate) use builder::transpose;
pub use geometry::{Cell, MAX_CELLS, Size};
pub(crate) use plane::Plane;

use crate::Error;

/// Whether a grid is tall and narrow. That stays true as rows are added, which [`GridBuilder`]
/// relies on.
fn is_stored_transposed(rows: usize, columns: usize) -> bool {
    columns < 512 && rows >= 512
}

/// A rectangle of cells that are each on or off, stored in about one bit a cell.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Size};
/// let mut diagonal = BitGrid::from_fn(Size::new(3, 3)?, |cell| cell.row == cell.column)?;
/// diagonal.set(Cell::new(1, 1), false);
/// assert!(diagonal.get(Cell::new(2, 2)));
/// assert_eq!(diagonal.count(), 2);
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
pub struct BitGrid {
    size: Size,
    plane: Plane,
}

impl BitGrid {
    /// A grid with every cell off. Linear in the cells, 64 at a time.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn new(size: Size) -> Result<Self, Error> {
        let is_transposed = is_stored_transposed(size.rows(), size.columns());
        let stored_size = if is_transposed { size.transposed() } else { size };
        Ok(Self { size, plane: Plane::new(stored_size)? })
    }

    /// A grid whose cells are what `is_on` says. Calls it once for each cell, in reading order.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn from_fn(size: Size, mut is_on: impl FnMut(Cell) -> bool) -> Result<Self, Error> {
        let mut builder = GridBuilder::default();
        builder.expect(size.columns(), Some(size.rows()));
        for row in 0..size.rows() {
            for first in (0..size.columns()).step_by(64) {
                let columns = first..size.columns().min(first + 64);
                let bit = |column| u64::from(is_on(Cell::new(row, column))) << (column - first);
                builder.push(columns.map(bit).sum())?;
            }
        }
        builder.finish(size)
    }

    /// The grid's sides. Constant time.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is on. Constant time.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        self.plane.get(self.locate(cell))
    }

    /// Turns `cell` on or off. Constant time.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline]
    pub fn set(&mut self, cell: Cell, on: bool) {
        self.plane.set(self.locate(cell), on);
    }

    /// How many cells are on. Linear in the cells, 64 at a time.
    pub fn count(&self) -> u64 {
        self.plane.words().iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// The cells that are on, in reading order. Linear in the cells.
    pub fn ones(&self) -> impl Iterator<Item = Cell> {
        let pitch = self.size.columns().div_ceil(64);
        let words = (0..self.size.rows()).flat_map(move |row| (0..pitch).map(move |at| (row, at)));
        words.flat_map(|(row, index)| {
            let mut word = self.word(row, index);
            std::iter::from_fn(move || {
                let bit = word.trailing_zeros() as usize;
                word &= word.checked_sub(1)?;
                Some(Cell::new(row, 64 * index + bit))
            })
        })
    }

    /// This grid with its rows and columns exchanged. Linear in the cells, 64 at a time.
    /// See [`from_slice`](Self::from_slice) for an example.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn transposed(self) -> Result<Self, Error> {
        let size = self.size.transposed();
        let lies_alike = self.is_transposed() != is_stored_transposed(size.rows(), size.columns());
        Ok(Self { size, plane: if lies_alike { self.plane } else { self.plane.transposed()? } })
    }

    /// Turns every cell from on to off, or from off to on. Linear in the cells, 64 at a time.
    pub fn invert(&mut self) {
        let (pitch, mask) = (self.plane.pitch(), self.plane.last_word_mask());
        for row in self.plane.words_mut().chunks_mut(pitch) {
            row.iter_mut().for_each(|word| *word = !*word);
            row[pitch - 1] &= mask;
        }
    }

    /// A copy of some of the rows. Linear in their cells.
    ///
    /// # Errors
    /// [`Error::Empty`] or [`Error::OutOfMemory`].
    ///
    /// # Panics
    /// If `rows` reaches past the last row.
    #[doc(hidden)]
    pub fn copy_rows(&self, rows: Range<usize>) -> Result<Self, Error> {
        let size = Size::new(rows.len(), self.size.columns())?;
        if self.is_transposed() {
            return Self::from_fn(size, |at| self.get(Cell::new(rows.start + at.row, at.column)));
        }
        let mut plane = Plane::new(size)?;
        let words = rows.start * plane.pitch()..rows.end * plane.pitch();
        plane.words_mut().copy_from_slice(&self.plane.words()[words]);
        Ok(Self { size, plane })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = Self::new(self.size)?;
        copy.plane.words_mut().copy_from_slice(self.plane.words());
        Ok(copy)
    }

    /// Up to 64 cells of a `row`, from column 64 times the `index`, however the grid is stored.
    #[inline]
    pub(crate) fn word(&self, row: usize, index: usize) -> u64 {
        let (words, pitch) = (self.plane.words(), self.plane.pitch());
        if !self.is_transposed() {
            return words[row * pitch + index];
        }
        let columns = 64 * index..self.size.columns().min(64 * index + 64);
        let cell = |column: usize| words[column * pitch + row / 64] >> (row % 64) & 1;
        columns.rev().fold(0, |word, column| word << 1 | cell(column))
    }

    pub(crate) fn plane(&self) -> &Plane {
        &self.plane
    }

    /// Where `cell` is in [`Self::plane`].
    #[inline]
    pub(crate) fn locate(&self, cell: Cell) -> Cell {
        assert!(self.size.contains(cell), "{}", Error::Outside(cell, self.size));
        self.transposed_like_plane(cell)
    }

    /// The first cell, if any, that is on both here and in `other`, which has the same size.
    pub(crate) fn overlap(&self, other: &Self) -> Option<Cell> {
        let shared = || self.plane.words().iter().zip(other.plane.words()).map(|(a, b)| a & b);
        if shared().fold(0, |any, word| any | word) == 0 {
            return None;
        }
        let (index, word) = shared().enumerate().find(|&(_, word)| word != 0)?;
        let pitch = self.plane.pitch();
        let column = index % pitch * 64 + word.trailing_zeros() as usize;
        Some(self.transposed_like_plane(Cell::new(index / pitch, column)))
    }

    #[inline]
    pub(crate) fn is_transposed(&self) -> bool {
        self.plane.size() != self.size
    }

    #[inline]
    fn transposed_like_plane(&self, cell: Cell) -> Cell {
        if self.is_transposed() { cell.transposed() } else { cell }
    }
}

impl PartialEq for BitGrid {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.plane.words() == other.plane.words()
    }
}

impl Eq for BitGrid {}

impl Clone for BitGrid {
    /// Linear in the cells, 64 at a time. Panics if memory runs out.
    fn clone(&self) -> Self {
        self.try_clone().expect("memory for a copy of the grid")
    }
}

impl fmt::Debug for BitGrid {
    /// The size, and the cells of a grid that is small enough to read.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid({}", self.size)?;
        if self.size.area() <= 256 {
            for cell in self.size.cells() {
                let space = if cell.column == 0 { " " } else { "" };
                write!(f, "{space}{}", u8::from(self.get(cell)))?;
            }
        }
        write!(f, ")")
    }
}
