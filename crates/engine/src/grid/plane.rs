use fearless_simd::{Level, dispatch};

use super::transpose;
use crate::memory::Zeroed;
use crate::{Cell, Error, Size};

/// Bits as the kernels see them: each row starts a new word, column 0 is the lowest bit, and the
/// bits past the last column are zero.
#[derive(Debug)]
pub(crate) struct Plane {
    pub(super) size: Size,
    /// There may be more than the plane needs.
    pub(super) words: Zeroed<u64>,
}

impl Plane {
    pub(crate) fn new(size: Size) -> Result<Self, Error> {
        Ok(Self { size, words: Zeroed::new(size.rows() * size.columns().div_ceil(64))? })
    }

    /// The cells that `word` gives for each index. Any past the last column are dropped.
    pub(crate) fn from_fn(size: Size, word: impl Fn(usize) -> u64) -> Result<Self, Error> {
        let mut plane = Self::new(size)?;
        let (pitch, mask) = (plane.pitch(), plane.last_word_mask());
        plane.words_mut().iter_mut().enumerate().for_each(|(index, to)| *to = word(index));
        plane.words_mut().chunks_mut(pitch).for_each(|row| row[pitch - 1] &= mask);
        Ok(plane)
    }

    /// Eight squares of 64×64 cells at a time, one below the other, which fill vectors and become
    /// whole cache lines.
    pub(super) fn transposed(&self) -> Result<Self, Error> {
        let mut plane = Self::new(self.size.transposed())?;
        let (from_pitch, to_pitch, to) = (self.pitch(), plane.pitch(), plane.words_mut());
        dispatch!(Level::new(), _ => {
            for (band, from) in self.words().chunks(8 * 64 * from_pitch).enumerate() {
                for (index, to) in to.chunks_mut(64 * to_pitch).enumerate() {
                    let mut squares = [0; 8 * 64];
                    for (row, words) in from.chunks_exact(from_pitch).enumerate() {
                        squares[row % 64 * 8 + row / 64] = words[index];
                    }
                    transpose(&mut squares, 64);
                    let lines = squares.as_chunks::<8>().0;
                    for (row, words) in to.chunks_exact_mut(to_pitch).zip(lines) {
                        row[8 * band..].iter_mut().zip(words).for_each(|(to, word)| *to = *word);
                    }
                }
            }
        });
        Ok(plane)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.words().chunks_exact(self.pitch()).filter_map(<[u64]>::split_last).all(
            |(&last, rest)| {
                last == self.last_word_mask() && rest.iter().fold(!0, |all, word| all & word) == !0
            },
        )
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Words in a row.
    #[inline(always)]
    pub(crate) fn pitch(&self) -> usize {
        self.size.columns().div_ceil(64)
    }

    /// The bits of a row's last word that are cells.
    #[inline(always)]
    pub(crate) fn last_word_mask(&self) -> u64 {
        u64::MAX >> (self.pitch() * 64 - self.size.columns())
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64] {
        &self.words[..self.size.rows() * self.pitch()]
    }

    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u64] {
        let len = self.size.rows() * self.pitch();
        &mut self.words[..len]
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.pitch()..][..self.pitch()]
    }

    /// Fills `rows` with the cells that are `on`, or else off, from row `first` on. Rows past the
    /// last have neither.
    #[inline(always)]
    pub(crate) fn copy_rows(&self, first: usize, on: bool, rows: &mut [u64]) {
        let (words, inversion) =
            (&self.words()[first * self.pitch()..], u64::from(!on).wrapping_neg());
        let (inside, outside) = rows.split_at_mut(words.len().min(rows.len()));
        inside.iter_mut().zip(words).for_each(|(to, from)| *to = from ^ inversion);
        inside
            .chunks_exact_mut(self.pitch())
            .for_each(|row| row[row.len() - 1] &= self.last_word_mask());
        outside.fill(0);
    }

    /// Whether any cell is on in up to so many rows from the `first`.
    #[inline(always)]
    pub(crate) fn any_in_rows(&self, first: usize, count: usize) -> bool {
        let words = &self.words()[first * self.pitch()..];
        words[..words.len().min(count * self.pitch())].iter().fold(0, |any, word| any | word) != 0
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> bool {
        self.row(cell.row)[cell.column / 64] >> (cell.column % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, on: bool) {
        let index = cell.row * self.pitch() + cell.column / 64;
        let word = &mut self.words[index];
        *word = *word & !(1 << (cell.column % 64)) | u64::from(on) << (cell.column % 64);
    }
}
