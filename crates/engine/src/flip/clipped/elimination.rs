//! Gaussian elimination over GF(2).

use fearless_simd::dispatch;

use super::bits::Bits;
use crate::{Error, Settings};

/// So many rows are added to the others at once, from a table of all their sums.
const GROUP: usize = 8;

/// Adds `rows[chosen]` to every other row that has a one at `pivot`.
#[inline(always)]
pub(super) fn clear_column(rows: &mut [Bits], chosen: usize, pivot: usize) {
    let (before, rest) = rows.split_at_mut(chosen);
    let Some((row, after)) = rest.split_first_mut() else { return };
    for other in before.iter_mut().chain(after) {
        if other.get(pivot) {
            other.add(row);
        }
    }
}

/// Brings `rows` to reduced echelon form, without those that become zero, and returns each one's
/// pivot: its first one, where every other row has a zero.
pub(super) fn reduce(rows: &mut Vec<Bits>, settings: &Settings) -> Result<Vec<usize>, Error> {
    let is_grouped = rows.len() >= settings.thresholds.rows_for_grouped_elimination;
    let group = if is_grouped { GROUP } else { rows.len().max(GROUP) };
    let mut sums = Bits::zeros(if group < rows.len() { rows[0].len() << GROUP } else { 0 })?;
    for first in (0..rows.len()).step_by(group) {
        settings.check()?;
        let (before, rest) = rows.split_at_mut(first);
        let (group, after) = rest.split_at_mut(group.min(rest.len()));
        dispatch!(settings.simd, _ => clear_columns(group, [before, after], sums.words_mut()));
    }
    rows.retain(|row| row.ones().next().is_some());
    rows.sort_by_cached_key(|row| row.ones().next());
    Ok(rows.iter().filter_map(|row| row.ones().next()).collect())
}

/// Clears the pivot of each row of the `group` from all other rows, by the method of the Four
/// Russians: each of the `others` takes the one sum that has its own bits at those pivots.
#[inline(always)]
fn clear_columns(group: &mut [Bits], others: [&mut [Bits]; 2], sums: &mut [u64]) {
    let mut pivots = Vec::new();
    for chosen in 0..group.len() {
        let first = group[chosen].ones().next();
        if let Some(pivot) = first {
            clear_column(group, chosen, pivot);
            pivots.push((chosen, pivot));
        }
    }
    // The whole group is zero before its first pivot.
    let start = pivots.iter().map(|(_, pivot)| pivot / 64).min();
    let Some(start) = start.filter(|_| !sums.is_empty()) else { return };
    let width = group[0].words().len() - start;
    sums[..width].fill(0);
    for (bit, &(chosen, _)) in pivots.iter().enumerate() {
        let (without, with) = sums.split_at_mut(width << bit);
        for (with, without) in with.chunks_mut(width).zip(without.chunks(width)) {
            for ((sum, a), b) in with.iter_mut().zip(without).zip(&group[chosen].words()[start..]) {
                *sum = a ^ b;
            }
        }
    }
    for other in others.into_iter().flatten() {
        let own_bits = pivots.iter().rev().map(|&(_, pivot)| usize::from(other.get(pivot)));
        let sum = &sums[own_bits.fold(0, |sum, bit| sum << 1 | bit) * width..];
        other.words_mut()[start..].iter_mut().zip(sum).for_each(|(word, sum)| *word ^= sum);
    }
}
