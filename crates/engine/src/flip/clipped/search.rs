//! Which quiet patterns to add to a solution, for the fewest presses.
//!
//! Write a choice of patterns as a number z, and those that contain a cell as its *signature* s.
//! The choice changes that cell if s & z has an odd number of ones. So the presses that every
//! choice costs are the Walsh–Hadamard transform of a table of signatures, which takes about one
//! vector operation for each choice, however large the board is. Only if the choices are few is it
//! quicker to count each one's presses than to read every cell's signature.

use std::mem::replace;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i32x16};

use super::bits::Bits;
use super::elimination::{clear_column, reduce};
use crate::grid::transpose;
use crate::memory::{Zeroed, collect};
use crate::{Error, Settings};

/// The lowest bits of a choice pick a lane, the next pick an entry of a table that fits in cache,
/// and the rest are counted through.
const LANE_BITS: usize = 4;
const TABLE_BITS: usize = 8;
/// Choices are counted through on so many words of the board at a time, which stay in cache.
const WORDS_IN_A_PART: usize = 256;
/// The most signatures that are being summed at one time.
const MOST_SLOTS: usize = 1 << 16;

/// Each round of a search that cannot be exact tries every choice among so many patterns.
const PATTERNS_IN_A_ROUND: usize = 18;
/// A search that cannot be exact stops after about so many operations.
const SAMPLING_BUDGET: usize = 1 << 30;

/// The best solution that was found, and whether every one was tried. None has under `least`
/// presses.
pub(super) fn fewest_presses(
    mut solution: Bits,
    mut patterns: Vec<Bits>,
    least: u64,
    settings: &Settings,
) -> Result<(Bits, bool), Error> {
    let most_patterns = settings.thresholds.most_patterns_for_exact_search;
    if patterns.len() <= most_patterns {
        // Then a smaller choice is also the solution that is first in reading order.
        for (pattern, pivot) in reduce(&mut patterns, settings)?.into_iter().enumerate() {
            if solution.get(pivot) {
                solution.add(&patterns[pattern]);
            }
        }
        if patterns.len() <= settings.thresholds.most_patterns_to_count_through {
            let choice = dispatch!(settings.simd, _ => count_through(&solution, &patterns));
            add_choice(&mut solution, &patterns, choice);
            return Ok((solution, true));
        }
        let groups = signatures(&solution, &patterns)?;
        if (groups.len() as u64) << patterns.len() <= 1 << 45 {
            improve(&mut solution, &patterns, &groups, settings)?;
            return Ok((solution, true));
        }
    }
    let round = PATTERNS_IN_A_ROUND.min(most_patterns).min(patterns.len());
    let cost = (1 << round) + (round * patterns.len() / 64 + 64) * solution.len();
    let mut best = solution.try_clone()?;
    // A linear congruential generator with a fixed seed, so that the answer is repeatable.
    let mut state = 1_u64;
    let mut below = |bound: usize| {
        let random = (state >> 32) as usize;
        state = state.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        random % bound
    };
    // A good solution leaves most cells unpressed, so each round guesses a few more such cells.
    for _ in 0..(SAMPLING_BUDGET / cost).clamp(1, 4 << round) {
        if best.count() == least {
            break;
        }
        for chosen in 0..round {
            let other = chosen + below(patterns.len() - chosen);
            patterns.swap(chosen, other);
            let pattern = &patterns[chosen];
            let pivot =
                pattern.ones().nth(below(pattern.count() as usize)).expect("one of its cells");
            if solution.get(pivot) {
                solution.add(pattern);
            }
            clear_column(&mut patterns, chosen, pivot);
        }
        for mut trial in [solution.try_clone()?, best.try_clone()?] {
            let patterns = &patterns[..round];
            let groups = signatures(&trial, patterns)?;
            improve(&mut trial, patterns, &groups, settings)?;
            if trial.count() < best.count() {
                best = trial;
            }
        }
    }
    Ok((best, false))
}

/// The smallest of the best choices, by counting the presses of each. In the order of a Gray code,
/// each differs from the last by one pattern.
#[inline(always)]
fn count_through(solution: &Bits, patterns: &[Bits]) -> u32 {
    let mut counts = vec![0; 1 << patterns.len()];
    let mut trial = [0; WORDS_IN_A_PART];
    for (part, words) in solution.words().chunks(WORDS_IN_A_PART).enumerate() {
        let trial = &mut trial[..words.len()];
        trial.copy_from_slice(words);
        for step in 0..counts.len() {
            if step > 0 {
                let pattern = &patterns[patterns.len() - 1 - step.trailing_zeros() as usize];
                let words = &pattern.words()[part * WORDS_IN_A_PART..];
                trial.iter_mut().zip(words).for_each(|(trial, word)| *trial ^= word);
            }
            let presses: u64 = trial.iter().map(|word| u64::from(word.count_ones())).sum();
            counts[step ^ step >> 1] += presses;
        }
    }
    (0..counts.len()).min_by_key(|&choice| counts[choice]).unwrap_or(0) as u32
}

/// Each signature, with how many more of its cells are pressed than not. The first pattern is the
/// highest bit.
fn signatures(solution: &Bits, patterns: &[Bits]) -> Result<Vec<(u32, i32)>, Error> {
    // A large board repeats a few signatures. Each is summed in a slot until another needs that.
    let slots = solution.len().next_power_of_two().min(MOST_SLOTS);
    let (mut owners, mut excesses) = (Zeroed::<u32>::new(slots)?, Zeroed::<i32>::new(slots)?);
    let mut sums = Vec::new();
    for (index, pressed) in solution.words().iter().enumerate() {
        let mut square = [0; 64];
        for (word, pattern) in square.iter_mut().zip(patterns.iter().rev()) {
            *word = pattern.words()[index];
        }
        transpose(&mut square, 64);
        for (cell, signature) in square.into_iter().enumerate() {
            let slot = (signature.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48) as usize & (slots - 1);
            let (owner, excess) = (&mut owners[slot], &mut excesses[slot]);
            if *owner != signature as u32 {
                sums.try_reserve(1)?;
                sums.push((replace(owner, signature as u32), replace(excess, 0)));
            }
            *excess += 2 * (pressed >> cell & 1) as i32 - 1;
        }
    }
    sums.try_reserve(slots)?;
    sums.extend(owners.iter().copied().zip(excesses.iter().copied()));
    sums.retain(|&(signature, _)| signature != 0);
    sums.sort_unstable();
    let groups = sums.chunk_by(|a, b| a.0 == b.0);
    collect(groups.map(|group| (group[0].0, group.iter().map(|&(_, excess)| excess).sum())))
}

fn improve(
    solution: &mut Bits,
    patterns: &[Bits],
    groups: &[(u32, i32)],
    settings: &Settings,
) -> Result<(), Error> {
    let bits = patterns.len();
    let choice = dispatch!(settings.simd, simd => best_choice(simd, groups, bits, settings))?;
    add_choice(solution, patterns, choice);
    Ok(())
}

fn add_choice(solution: &mut Bits, patterns: &[Bits], choice: u32) {
    for (bit, pattern) in patterns.iter().rev().enumerate() {
        if choice >> bit & 1 == 1 {
            solution.add(pattern);
        }
    }
}

/// The smallest of the best choices of so many `bits`.
#[inline(always)]
fn best_choice<S: Simd>(
    simd: S,
    groups: &[(u32, i32)],
    bits: usize,
    settings: &Settings,
) -> Result<u32, Error> {
    let table_bits = bits.saturating_sub(LANE_BITS).min(TABLE_BITS);
    let low_bits = LANE_BITS + table_bits;
    let is_odd = |bits: u32| bits.count_ones() % 2 == 1;
    // What each group adds to its entry of the table, unless the high bits negate it.
    let mut terms = Vec::new();
    terms.try_reserve_exact(groups.len())?;
    let mut fixed = vec![i32x16::splat(simd, 0); 1 << table_bits];
    for &(signature, excess) in groups {
        let signed = |lane| if is_odd(signature & lane as u32) { -excess } else { excess };
        let lanes: [i32; 16] = std::array::from_fn(signed);
        let lanes = i32x16::from_slice(simd, &lanes);
        let entry = signature as usize >> LANE_BITS & (fixed.len() - 1);
        match signature >> low_bits {
            0 => fixed[entry] += lanes,
            high => terms.push((high, entry, lanes)),
        }
    }

    let (mut table, mut best) = (fixed.clone(), (i32::MAX, 0));
    for high in 0..1_u32 << bits.saturating_sub(low_bits) {
        settings.check()?;
        table.copy_from_slice(&fixed);
        for &(own, entry, lanes) in &terms {
            // With every bit of `sign` set, this negates the lanes without a branch.
            let sign = i32x16::splat(simd, -i32::from(is_odd(own & high)));
            table[entry] += (lanes ^ sign) - sign;
        }
        transform(&mut table);
        let mut least = table[0];
        for &costs in &table {
            least = least.min(costs);
        }
        if let Some(&least) = least.as_slice().iter().min().filter(|&&least| least < best.0) {
            let before =
                table.iter().flat_map(|costs| costs.as_slice()).take_while(|&&cost| cost != least);
            best = (least, high << low_bits | before.count() as u32);
        }
    }
    Ok(best.1)
}

/// Walsh–Hadamard in each lane, two stages to a pass while there are two left.
#[inline(always)]
fn transform<S: Simd>(table: &mut [i32x16<S>]) {
    let mut stride = 1;
    while 4 * stride <= table.len() {
        for block in table.chunks_exact_mut(4 * stride) {
            let (left, right) = block.split_at_mut(2 * stride);
            let ((a, b), (c, d)) = (left.split_at_mut(stride), right.split_at_mut(stride));
            for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
                let (sums, differences) = ((*a + *b, *c + *d), (*a - *b, *c - *d));
                (*a, *c) = (sums.0 + sums.1, sums.0 - sums.1);
                (*b, *d) = (differences.0 + differences.1, differences.0 - differences.1);
            }
        }
        stride *= 4;
    }
    if stride < table.len() {
        let (left, right) = table.split_at_mut(stride);
        for (a, b) in left.iter_mut().zip(right) {
            (*a, *b) = (*a + *b, *a - *b);
        }
    }
}
