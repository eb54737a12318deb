//! Between bit grids and slices with an item for each cell.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::{BitGrid, GridBuilder, Size};
use crate::Error;

impl BitGrid {
    /// A grid from its `cells` in reading order. A cell is on unless it is `false` or zero. One
    /// pass over the slice, 64 cells at a time.
    ///
    /// # Errors
    /// [`Error::WrongLength`] or [`Error::OutOfMemory`].
    ///
    /// ```
    /// # use gridtide_engine::{BitGrid, Cell, Size};
    /// let grid = BitGrid::from_slice(Size::new(2, 2)?, &[0_u8, 255, 0, 0])?;
    /// assert!(grid.ones().eq([Cell::new(0, 1)]));
    /// assert_eq!(grid.to_vec()?, [false, true, false, false]);
    ///
    /// let mut bytes = [9_u8; 4];
    /// grid.transposed()?.copy_to_slice(&mut bytes)?;
    /// assert_eq!(bytes, [0, 0, 1, 0]);
    /// # Ok::<(), gridtide_engine::Error>(())
    /// ```
    pub fn from_slice<T: Default + PartialEq>(size: Size, cells: &[T]) -> Result<Self, Error> {
        size.require_length(cells.len())?;
        let mut builder = GridBuilder::default();
        builder.expect(size.columns(), Some(size.rows()));
        builder.trust_promise()?;
        cells.chunks(size.columns()).try_for_each(|row| builder.push_cells(row))?;
        builder.finish(size)
    }

    /// Overwrites `cells` with the grid's, in reading order. Linear in the cells.
    /// See [`from_slice`](Self::from_slice) for an example.
    ///
    /// # Errors
    /// [`Error::WrongLength`].
    pub fn copy_to_slice<T: From<bool>>(&self, cells: &mut [T]) -> Result<(), Error> {
        self.size.require_length(cells.len())?;
        for (row, cells) in cells.chunks_mut(self.size.columns()).enumerate() {
            for (index, cells) in cells.chunks_mut(64).enumerate() {
                let bytes = self.word(row, index).to_le_bytes().map(bit_in_each_byte);
                let bits = bytes.as_flattened();
                cells.iter_mut().zip(bits).for_each(|(cell, &bit)| *cell = T::from(bit != 0));
            }
        }
        Ok(())
    }

    /// The cells in reading order. Linear in the cells.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn to_vec(&self) -> Result<Vec<bool>, Error> {
        let area = usize::try_from(self.size.area()).map_err(|_| Error::OutOfMemory)?;
        let mut cells = bytemuck::try_zeroed_vec(area).map_err(|()| Error::OutOfMemory)?;
        self.copy_to_slice(&mut cells)?;
        Ok(cells)
    }
}

/// Eight bytes, of which the nth keeps just the nth bit of `byte`.
#[inline]
fn bit_in_each_byte(byte: u8) -> [u8; 8] {
    ((u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201).to_le_bytes()
}

impl GridBuilder {
    /// Adds a word for every 64 `cells`, and one for any that are left over. A cell is on unless it
    /// is `false` or zero.
    pub fn push_cells<T: Default + PartialEq>(&mut self, cells: &[T]) -> Result<(), Error> {
        let count = cells.len().div_ceil(64);
        let (words, (whole, rest)) = (self.room(count)?, cells.as_chunks::<64>());
        dispatch!(Level::new(), simd => {
            for (word, cells) in words.iter_mut().zip(whole) {
                *word = pack(simd, cells);
            }
            if let Some(last) = words.get_mut(whole.len()) {
                *last = pack(simd, rest);
            }
        });
        self.commit(count);
        Ok(())
    }
}

/// Up to 64 `cells` as a word.
#[inline(always)]
fn pack<S: Simd, T: Default + PartialEq>(simd: S, cells: &[T]) -> u64 {
    let mut bytes = [0; 64];
    for (byte, cell) in bytes.iter_mut().zip(cells) {
        *byte = u8::from(*cell != T::default());
    }
    u8x64::from_slice(simd, &bytes).simd_ne(0).to_bitmask()
}
