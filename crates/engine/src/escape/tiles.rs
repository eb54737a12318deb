//! A grid cut into tiles of one word each, `W` cells wide and `64 / W` high.
//!
//! A front that runs down a column has one cell in each word of a row-by-row plane, but eight in
//! each 8×8 tile. Within a tile the cells are in reading order, so a step is a shift and a mask.

use bytemuck::{Pod, Zeroable};

use crate::memory::Zeroed;
use crate::{Cell, Error, Size};

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Patch {
    pub(super) cells: u64,
    /// The tile's row and column, from 1, because a ring of empty tiles surrounds the grid.
    pub(super) row: u32,
    pub(super) column: u32,
}

impl Patch {
    #[inline(always)]
    pub(super) fn with(self, cells: u64) -> Self {
        Self { cells, ..self }
    }

    #[inline(always)]
    pub(super) fn same_tile(self, other: Self) -> bool {
        (self.row, self.column) == (other.row, other.column)
    }
}

/// The arithmetic of one tile.
pub(super) struct Tile<const W: usize>;

impl<const W: usize> Tile<W> {
    pub(super) const HEIGHT: usize = 64 / W;
    const TOP: u64 = u64::MAX >> (64 - W);
    const BOTTOM: u64 = Self::TOP << (64 - W);
    const LEFT: u64 = u64::MAX / Self::TOP;
    const RIGHT: u64 = Self::LEFT << (W - 1);

    pub(super) fn patch(cell: Cell) -> Patch {
        Patch {
            cells: 1 << (cell.row % Self::HEIGHT * W + cell.column % W),
            row: (cell.row / Self::HEIGHT + 1) as u32,
            column: (cell.column / W + 1) as u32,
        }
    }

    /// The first cell of `patch`.
    pub(super) fn cell(patch: Patch) -> Cell {
        let bit = patch.cells.trailing_zeros() as usize;
        let (row, column) = (patch.row as usize - 1, patch.column as usize - 1);
        Cell::new(row * Self::HEIGHT + bit / W, column * W + bit % W)
    }

    /// The cells of a tile whose row and column within it pass `test`.
    pub(super) fn mask(test: impl Fn(usize, usize) -> bool) -> u64 {
        (0..64).map(|bit| u64::from(test(bit / W, bit % W)) << bit).sum()
    }

    /// The cells one step up, left, right and down from `cells`, within the tile.
    #[inline(always)]
    pub(super) fn steps(cells: u64) -> [u64; 4] {
        [
            cells.unbounded_shr(W as u32),
            cells >> 1 & !Self::RIGHT,
            cells << 1 & !Self::LEFT,
            cells.unbounded_shl(W as u32),
        ]
    }

    #[inline(always)]
    pub(super) fn neighbours(cells: u64) -> u64 {
        let [up, left, right, down] = Self::steps(cells);
        (up | down) | (left | right)
    }

    /// The cells one step up, left, right and down from `patch`, in the four tiles beside it.
    #[inline(always)]
    pub(super) fn crossings(patch: Patch) -> [Patch; 4] {
        let Patch { cells, row, column } = patch;
        [
            Patch { cells: (cells & Self::TOP) << (64 - W), row: row - 1, column },
            Patch { cells: (cells & Self::LEFT) << (W - 1), row, column: column - 1 },
            Patch { cells: (cells & Self::RIGHT) >> (W - 1), row, column: column + 1 },
            Patch { cells: (cells & Self::BOTTOM) >> (64 - W), row: row + 1, column },
        ]
    }

    /// Cuts `HEIGHT` rows of equal length, laid end to end, into their `tiles`.
    #[inline(always)]
    pub(super) fn cut(rows: &[u64], tiles: &mut [u64]) {
        if W == 64 {
            return tiles.copy_from_slice(rows);
        }
        let pitch = rows.len() / 8;
        let rows: [&[u64]; 8] = std::array::from_fn(|row| &rows[row * pitch..][..pitch]);
        for (index, tiles) in tiles.as_chunks_mut::<8>().0.iter_mut().enumerate().take(pitch) {
            *tiles = transpose_bytes(rows.map(|row| row[index]));
        }
    }
}

/// Eight rows of eight bytes become eight columns.
#[inline(always)]
fn transpose_bytes(mut square: [u64; 8]) -> [u64; 8] {
    for half in [4, 2, 1] {
        let low_halves = u64::MAX / ((1 << (8 * half)) + 1);
        for row in (0..8).filter(|row| row & half == 0) {
            let difference = (square[row] >> (8 * half) ^ square[row + half]) & low_halves;
            square[row] ^= difference << (8 * half);
            square[row + half] ^= difference;
        }
    }
    square
}

/// A word for each tile of a grid.
pub(super) struct Tiles {
    words: Zeroed<u64>,
    stride: usize,
}

impl Tiles {
    /// Tiles the rows that `fill_row` writes. It is also asked for those that pad the last tiles.
    #[inline(always)]
    pub(super) fn from_rows<const W: usize>(
        size: Size,
        mut fill_row: impl FnMut(usize, &mut [u64]),
    ) -> Result<Self, Error> {
        let (pitch, height) = (size.columns().div_ceil(64), Tile::<W>::HEIGHT);
        let (bands, across) = (size.rows().div_ceil(height), pitch * height);
        // An odd number of cache lines, so that a column of tiles does not crowd one cache set.
        let stride = 8 * ((across / 8 + 1) | 1);
        let mut words = Zeroed::new((bands + 2) * stride + 1)?;
        let mut rows = Zeroed::new(across)?;
        for band in 0..bands {
            for (row, words) in (band * height..).zip(rows.chunks_exact_mut(pitch)) {
                fill_row(row, words);
            }
            Tile::<W>::cut(&rows, &mut words[(band + 1) * stride + 1..][..across]);
        }
        Ok(Self { words, stride })
    }

    #[inline(always)]
    pub(super) fn view(&mut self) -> TileView<'_> {
        TileView { words: &mut self.words, stride: self.stride }
    }
}

/// [`Tiles`] as a plain slice, which is what a hot loop needs.
pub(super) struct TileView<'a> {
    words: &'a mut [u64],
    stride: usize,
}

impl TileView<'_> {
    /// The whole tile that `patch` lies in.
    #[inline(always)]
    pub(super) fn around(&self, patch: Patch) -> u64 {
        self.words[patch.row as usize * self.stride + patch.column as usize]
    }

    /// The part of `patch` that is set here.
    #[inline(always)]
    pub(super) fn keep(&self, patch: Patch) -> Patch {
        patch.with(patch.cells & self.around(patch))
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, patch: Patch) {
        self.words[patch.row as usize * self.stride + patch.column as usize] &= !patch.cells;
    }
}
