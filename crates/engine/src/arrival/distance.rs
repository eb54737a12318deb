//! The taxicab distance to the nearest source, when nothing is in the way.
//!
//! Some shortest way goes along the source's row and then along a column. So one pass down the rows
//! and one pass up are enough, and only a row that has a source is looked at from side to side.

use fearless_simd::dispatch;

use crate::settings::Checks;
use crate::{BitGrid, Error, Settings};

/// More than any distance. Adding a distance to it does not overflow.
const FAR: u32 = 1 << 31;

/// There must be a source.
pub(super) fn fill(sources: &BitGrid, times: &mut [u32], settings: &Settings) -> Result<(), Error> {
    let (rows, columns) = (sources.size().rows(), sources.size().columns());
    let mut checks = Checks::new(settings);
    dispatch!(settings.simd, _ => {
        for row in 0..rows {
            checks.count(columns)?;
            let (before, here) = times[..(row + 1) * columns].split_at_mut(row * columns);
            match before.rchunks(columns).next() {
                Some(above) => here.iter_mut().zip(above).for_each(|(to, from)| *to = from + 1),
                None => here.fill(FAR),
            }
            spread_along(sources, row, here);
        }
        for row in (1..rows).rev() {
            checks.count(columns)?;
            let (above, here) = times[(row - 1) * columns..].split_at_mut(columns);
            above.iter_mut().zip(here).for_each(|(to, from)| *to = (*from + 1).min(*to));
        }
        Ok(())
    })
}

/// Lowers the `times` of a `row` to the distances from its own sources.
#[inline(always)]
fn spread_along(sources: &BitGrid, row: usize, times: &mut [u32]) {
    if (0..times.len().div_ceil(64)).all(|index| sources.word(row, index) == 0) {
        return;
    }
    let mut distance = FAR - 1;
    for (index, times) in times.chunks_mut(64).enumerate() {
        distance = sweep(sources.word(row, index), times.iter_mut(), distance);
    }
    distance = FAR - 1;
    for (index, times) in times.chunks_mut(64).enumerate().rev() {
        let backwards = sources.word(row, index).reverse_bits() >> (64 - times.len());
        distance = sweep(backwards, times.iter_mut().rev(), distance);
    }
}

/// Lowers the `times` of a word's cells to their distances from the last of the `sources` so far.
/// Takes that `distance` for the cell before them, and returns it for the last.
#[inline(always)]
fn sweep<'a>(mut sources: u64, times: impl Iterator<Item = &'a mut u32>, mut distance: u32) -> u32 {
    // On its own, this loop is one that the compiler turns into vector operations.
    if sources == 0 {
        for time in times {
            distance += 1;
            *time = distance.min(*time);
        }
        return distance;
    }
    for time in times {
        distance = std::hint::select_unpredictable(sources & 1 == 1, 0, distance + 1);
        (*time, sources) = (distance.min(*time), sources >> 1);
    }
    distance
}
