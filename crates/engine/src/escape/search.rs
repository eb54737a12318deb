//! Claiming cells in the order of their *level*: the minute plus the distance left to the den.
//!
//! This is Hadlock's order. For any one cell it is the order of time, so the same side wins each
//! cell as minute by minute. But a step towards the den keeps the level and a step away adds two,
//! so one level sweeps up everything that lies straight ahead, whole tiles at a time:
//!
//! ```text
//!           . S . . X . D
//! minute    1 0 1 2   6 7      (round the rock by the row below)
//! level     7 5 5 5   7 7
//! ```
//!
//! The level at which the hedgehog enters the den is the answer. All its levels have one parity.
//! Water wins ties, so water of the other parity can be put off by one level at no loss, and the
//! search visits only every second level.

use fearless_simd::dispatch;

use super::Forest;
use super::claim::Claimer;
use super::front::{Front, Merger};
use super::sources::Sources;
use super::tiles::Tiles;
use crate::{Error, Outcome, Settings};

/// A front of at most this many patches is thin.
const THIN: usize = 64;

/// The fewest minutes to the den, on tiles that are `W` cells wide. `None` if the order gains
/// nothing here: where there is water all about, or the way winds so that the front stays thin.
pub(super) fn minutes<const W: usize>(
    forest: &Forest,
    settings: &Settings,
) -> Result<Option<Outcome>, Error> {
    let megacells = forest.rock.size().area().div_ceil(1 << 20);
    let most_wet_tiles = settings.thresholds.wet_tiles_before_race.saturating_mul(megacells);
    let thin_levels = settings.thresholds.thin_levels_before_race.saturating_mul(megacells);
    let sources = dispatch!(settings.simd, _ => Sources::find(forest, most_wet_tiles as usize))?;
    let Some(sources) = sources else { return Ok(None) };
    let unclaimed = Tiles::all_but(forest.rock)?;
    dispatch!(settings.simd, _ => {
        Search::<W>::new(forest, sources, unclaimed).run(thin_levels, settings)
    })
}

struct Search<'a, const W: usize> {
    forest: &'a Forest<'a>,
    claimer: Claimer<W>,
    unclaimed: Tiles<'a, W>,
    merger: Merger,
    sources: Sources<'a, W>,
    water: Front,
    hedgehog: Front,
}

impl<'a, const W: usize> Search<'a, W> {
    #[inline(always)]
    fn new(forest: &'a Forest, sources: Sources<'a, W>, unclaimed: Tiles<'a, W>) -> Self {
        let (claimer, merger) = (Claimer::new(forest.patch::<W>(forest.den)), Merger::new());
        let (water, hedgehog) = Default::default();
        Self { forest, claimer, unclaimed, merger, sources, water, hedgehog }
    }

    /// Gives up after so many `thin_levels`.
    #[inline(always)]
    fn run(&mut self, mut thin_levels: u64, settings: &Settings) -> Result<Option<Outcome>, Error> {
        let start_level = self.forest.start.distance(self.forest.den);
        let mut level = start_level % 2;
        loop {
            self.sources.release(level, &mut self.water.now)?;
            while self.claimer.claim(&mut self.water, &mut self.unclaimed, settings)? {
                if self.den_is_cut_off() {
                    return Ok(Some(Outcome::Impossible));
                }
            }
            if level == start_level {
                self.hedgehog.now.reserve(1)?;
                self.hedgehog.now.push_unless_empty(self.forest.patch::<W>(self.forest.start));
            }
            if self.claimer.claim(&mut self.hedgehog, &mut self.unclaimed, settings)? {
                return Ok(Some(Outcome::Solved(level)));
            }
            if level >= start_level && self.hedgehog.next.len() == 0 {
                return Ok(Some(Outcome::Impossible));
            }

            level += 2;
            settings.report_at_least(level)?;
            match self.water.next.len() + self.hedgehog.next.len() {
                0 => {
                    let next = self.sources.next_level().unwrap_or(u64::MAX).min(start_level);
                    level += next.saturating_sub(level).next_multiple_of(2);
                }
                1..=THIN if thin_levels == 0 => return Ok(None),
                1..=THIN => thin_levels -= 1,
                _ => {}
            }
            self.water.advance(&mut self.merger)?;
            self.hedgehog.advance(&mut self.merger)?;
        }
    }

    /// Whether every neighbour of the den is rock or has been claimed by the water.
    fn den_is_cut_off(&mut self) -> bool {
        let (forest, unclaimed) = (self.forest, self.unclaimed.view());
        let mut neighbours = forest.rock.size().neighbours(forest.den);
        neighbours.all(|neighbour| unclaimed.intersect(forest.patch::<W>(neighbour)).cells == 0)
    }
}
