use fearless_simd::{Level, dispatch};

use super::{BitGrid, Plane, Size, is_stored_transposed};
use crate::Error;
use crate::memory::Zeroed;

/// Words allocated at first, since the promised size may be false.
const FIRST_ALLOCATION: usize = 1 << 17;

/// Builds a [`BitGrid`] from a stream of words: 64 cells to a word, the first in the lowest bit,
/// and each row padded with zeros to a whole word.
///
/// Memory follows the words that arrive, not the size that was promised, and adding a word takes
/// amortised constant time.
#[derive(Debug, Default)]
pub struct GridBuilder {
    words: Zeroed<u64>,
    len: usize,
    /// The width, or zero until it is known.
    columns: usize,
    promised_words: Option<usize>,
    /// Blocks of 64 rows that have been transposed into one word for each column. They come first.
    transposed_blocks: usize,
}

impl GridBuilder {
    /// Gives the width, which must be done before the second row, and the height if it is known.
    pub fn expect(&mut self, columns: usize, rows: Option<usize>) {
        self.columns = columns;
        self.promised_words = rows.map(|rows| {
            if is_stored_transposed(rows, columns) {
                // The transposed words, and room for those that are waiting to be transposed.
                let padded = rows.next_multiple_of(64);
                (padded / 64 * columns + FIRST_ALLOCATION).min(padded * self.pitch())
            } else {
                rows * self.pitch()
            }
        });
    }

    /// Allocates all that was promised, for a caller that knows that the words are there.
    pub fn trust_promise(&mut self) -> Result<(), Error> {
        self.words.grow(self.len, self.promised_words.unwrap_or(0).max(self.len))
    }

    /// Adds one word.
    pub fn push(&mut self, word: u64) -> Result<(), Error> {
        self.room(1)?[0] = word;
        self.commit(1);
        Ok(())
    }

    /// Space for the next `count` words, to fill and then [`commit`](Self::commit).
    pub fn room(&mut self, count: usize) -> Result<&mut [u64], Error> {
        let needed = self.len + count;
        if needed > self.words.len() {
            let capacity = match self.promised_words {
                Some(promised) if promised >= needed => {
                    promised.min(FIRST_ALLOCATION.max(8 * self.len)).max(needed)
                }
                _ => needed.max(2 * self.len),
            };
            self.words.grow(self.len, capacity)?;
        }
        Ok(&mut self.words[self.len..needed])
    }

    /// Keeps the first `count` words of the last [`room`](Self::room).
    pub fn commit(&mut self, count: usize) {
        self.len += count;
        let upright_words = self.len - self.transposed_blocks * self.columns;
        if self.columns > 0 && upright_words >= 64 * self.pitch() {
            let rows = 64 * self.transposed_blocks + upright_words / self.pitch();
            if is_stored_transposed(rows, self.columns) {
                dispatch!(Level::new(), _ => self.transpose_whole_blocks());
            }
        }
    }

    /// The grid, whose rows must all have been added. Linear in the words at worst.
    pub fn finish(mut self, size: Size) -> Result<BitGrid, Error> {
        self.columns = size.columns();
        let upright_rows = size.rows() - 64 * self.transposed_blocks;
        assert_eq!(self.len, self.transposed_blocks * self.columns + upright_rows * self.pitch());
        if !is_stored_transposed(size.rows(), size.columns()) {
            return Ok(BitGrid { size, plane: Plane { size, words: self.words } });
        }

        let padding = (upright_rows.next_multiple_of(64) - upright_rows) * self.pitch();
        self.room(padding)?.fill(0);
        self.commit(padding);
        let mut plane = Plane::new(size.transposed())?;
        let (from, to) = (&self.words[..self.len], plane.words_mut());
        for (block, words) in from.chunks(self.columns).enumerate() {
            for (column, &word) in words.iter().enumerate() {
                to[column * self.transposed_blocks + block] = word;
            }
        }
        Ok(BitGrid { size, plane })
    }

    fn pitch(&self) -> usize {
        self.columns.div_ceil(64)
    }

    #[inline(always)]
    fn transpose_whole_blocks(&mut self) {
        let (pitch, words) = (self.pitch(), &mut *self.words);
        let mut upright = self.transposed_blocks * self.columns;
        let mut transposed = vec![[0; 64]; pitch];
        while upright + 64 * pitch <= self.len {
            for (index, square) in transposed.iter_mut().enumerate() {
                let block = &words[upright + index..upright + 64 * pitch];
                match block.try_into() {
                    Ok(whole) if pitch == 1 => *square = whole,
                    _ => {
                        let column = block.iter().step_by(pitch);
                        square.iter_mut().zip(column).for_each(|(to, from)| *to = *from);
                    }
                }
                transpose(square, self.columns - 64 * index);
            }
            words[self.transposed_blocks * self.columns..][..self.columns]
                .copy_from_slice(&transposed.as_flattened()[..self.columns]);
            self.transposed_blocks += 1;
            upright += 64 * pitch;
        }
        let end = self.transposed_blocks * self.columns;
        words.copy_within(upright..self.len, end);
        self.len = end + self.len - upright;
    }
}

/// Mirrors 64×64 bits in the diagonal: swaps the two off-diagonal quarters, then does the same
/// inside each quarter, and so on down to single bits. Only so many `columns` are wanted.
/// Several squares may lie side by side, each in every so many words.
#[inline(always)]
pub(crate) fn transpose<const WORDS: usize>(squares: &mut [u64; WORDS], columns: usize) {
    for half in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << half) + 1);
        let words = half * WORDS / 64;
        for rows in squares.chunks_exact_mut(2 * words).take(columns.div_ceil(2 * half)) {
            let (upper, lower) = rows.split_at_mut(words);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> half ^ *lower) & low_halves;
                *upper ^= difference << half;
                *lower ^= difference;
            }
        }
    }
}
