//! Seeded randomness.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Seeded randomness that is the same on every machine and in every release.
///
/// Only the generator's raw stream is promised to be stable, so ranges are drawn here.
#[derive(Clone, Debug)]
pub struct Dice(Pcg64);

impl Dice {
    /// Each `stream` of a `seed` is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        // Streams that start from one state are alike, so the stream stirs the state too.
        let state = (u128::from(seed) << 64 | u128::from(stream))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
        Self(Pcg64::new(state, stream.into()))
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.below_u64(bound as u64) as usize
    }

    /// As [`below`](Self::below), for any bound.
    pub fn below_u64(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// A number from `least` to `most`.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    /// True so many times in a hundred.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }

    /// A number in `range`, which must not be empty: mostly a small one, and now and then an end.
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, spread) = (*range.start(), range.end() - range.start());
        let reach = self.pick(&[0, 1, 2, 4, 4, 8, u64::MAX, u64::MAX]).min(spread);
        match self.below(10) {
            0 => least + spread,
            _ => least + self.below_u64(reach.saturating_add(1)),
        }
    }
}
