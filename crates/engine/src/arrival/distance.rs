//! The taxicab distance to the nearest source, when nothing is in the way.
//!
//! Some shortest way goes along the source's row and then along a column. So one pass down the rows
//! and one pass up are enough, and only a row that has a source is looked at from side to side.

use fearless_simd::dispatch;

use crate::memory::Zeroed;
use crate::settings::Checks;
use crate::{BitGrid, Error, Settings};

/// More than any distance. Adding a distance to it does not overflow.
const FAR: u32 = 1 << 31;

/// For the sources among eight cells, each cell's distance from the nearest.
static WITHIN_BYTE: [[u32; 8]; 256] = {
    let (mut table, mut index) = ([[FAR; 8]; 256], 8);
    while index < 8 * 256 {
        let (sources, cell) = ((index / 8) as u32, index % 8);
        let (left, right) =
            ((sources << (31 - cell)).leading_zeros(), (sources >> cell).trailing_zeros());
        table[index / 8][cell] = if left < right { left } else { right };
        index += 1;
    }
    table
};

/// There must be a source.
pub(super) fn fill(sources: &BitGrid, times: &mut [u32], settings: &Settings) -> Result<(), Error> {
    let (rows, columns) = (sources.size().rows(), sources.size().columns());
    let (mut words, mut checks) =
        (Zeroed::<[u8; 8]>::new(columns.div_ceil(64))?, Checks::new(settings));
    dispatch!(settings.simd, _ => {
        // The rows of the first source and of the last. Each pass starts at one of them.
        let (mut first, mut last) = (rows, 0);
        for row in 0..rows {
            checks.count(columns)?;
            let (before, here) = times[..(row + 1) * columns].split_at_mut(row * columns);
            if row > first {
                follow(&before[(row - 1) * columns..], here, |_| FAR);
            }
            for (index, word) in words.iter_mut().enumerate() {
                *word = sources.word(row, index).to_le_bytes();
            }
            if words.iter().any(|&word| word != [0; 8]) {
                (first, last) = (first.min(row), row);
                if row == first {
                    here.fill(FAR);
                }
                spread_along(words.as_flattened(), here);
            }
        }
        for row in (0..last).rev() {
            checks.count(columns)?;
            let (here, below) = times[row * columns..].split_at_mut(columns);
            follow(below, here, |time| if row < first { FAR } else { time });
        }
        Ok(())
    })
}

/// Gives each cell of a row one more than the time `beside` it, unless it is `known` to have less.
#[inline(always)]
fn follow(beside: &[u32], times: &mut [u32], known: impl Fn(u32) -> u32) {
    times.iter_mut().zip(beside).for_each(|(time, beside)| *time = known(*time).min(beside + 1));
}

/// Lowers the `times` of a row to the distances from its own `sources`, eight cells at a time.
#[inline(always)]
fn spread_along(sources: &[u8], times: &mut [u32]) {
    let (groups, rest) = times.as_chunks_mut::<8>();
    let sources_of_rest = if rest.is_empty() { 0 } else { sources[groups.len()] };
    let mut from_left = FAR;
    for (times, &sources) in groups.iter_mut().zip(sources) {
        lower(times, from_left_or_within(from_left, sources));
        from_left = carry(from_left, sources.leading_zeros());
    }
    lower(rest, from_left_or_within(from_left, sources_of_rest));

    let mut from_right = carry(FAR, sources_of_rest.trailing_zeros());
    for (times, sources) in groups.iter_mut().zip(sources).rev() {
        lower(times, std::array::from_fn(|at| from_right + 8 - at as u32));
        from_right = carry(from_right, sources.trailing_zeros());
    }
}

#[inline(always)]
fn from_left_or_within(from_left: u32, sources: u8) -> [u32; 8] {
    let within = WITHIN_BYTE[usize::from(sources)];
    std::array::from_fn(|at| within[at].min(from_left + 1 + at as u32))
}

/// The distance from the last source after eight cells, of which the last so many are `empty`.
#[inline(always)]
fn carry(before: u32, empty: u32) -> u32 {
    std::hint::select_unpredictable(empty == 8, FAR.min(before + 8), empty)
}

#[inline(always)]
fn lower(times: &mut [u32], others: [u32; 8]) {
    times.iter_mut().zip(others).for_each(|(time, other)| *time = other.min(*time));
}
