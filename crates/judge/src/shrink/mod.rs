//! Making a failing case smaller and plainer while its verdict stays the same.
//!
//! Greedy edits do most of it. Where they get stuck, a random search among smaller cases gets a
//! turn, and a long one if the case is still too large to take in at a glance. Budgets count runs, not seconds.

mod edit;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::time::Duration;

use gridtide_problems::kit::{Case, Dice, Lens};

use crate::examiner::Examiner;
use crate::plan::{Generator, Purpose};
use crate::watch::lock;
use crate::{Error, Stage, Trial};
use edit::Edit;

/// A case of at most this many cells is small enough.
const AT_A_GLANCE: usize = 16;
/// One that greedy edits leave larger than this fails because of its size.
const BEYOND_HOPE: u64 = 160;
/// Candidates are made and tried this many at a time.
const BATCH: usize = 8;
/// So many runs that go on until they are stopped use up the budget.
const MOST_EXHAUSTIONS: usize = 10;

const AS_IT_IS: Lens = Lens { view: Case::clone, restore: Case::clone };

/// The smallest failure found from `failure`. If that ran out of time or memory, the result has only
/// been seen to be slow, and must be confirmed.
pub(crate) fn shrink(
    examiner: Examiner,
    generator: Generator,
    failure: Trial,
) -> Result<Trial, Error> {
    let usual = if failure.verdict.is_exhaustion() { Duration::ZERO } else { failure.run.time };
    let budget = examiner.effort.shrink_runs;
    let mut shrinker = Shrinker {
        examiner: examiner.impatient(usual),
        generator,
        best: failure,
        budget,
        seen: HashSet::new(),
    };
    loop {
        shrinker.cut_down()?;
        if !shrinker.search_smaller()? {
            break;
        }
    }
    // Whatever the search has used, a little is kept for making the result easy to read.
    shrinker.budget = shrinker.budget.max(budget / 5);
    while shrinker.make_plain()? && shrinker.cut_down()? {}
    Ok(shrinker.best)
}

struct Shrinker<'a> {
    examiner: Examiner<'a>,
    generator: Generator,
    best: Trial,
    budget: usize,
    /// Hashes of the cases that have been tried.
    seen: HashSet<u64>,
}

impl Shrinker<'_> {
    fn lenses(&self) -> impl Iterator<Item = &'static Lens> + use<> {
        self.generator.kit.lens.iter().chain([&AS_IT_IS])
    }

    /// Drops rows and columns, long stretches first, until nothing more can go.
    fn cut_down(&mut self) -> Result<bool, Error> {
        let area = self.best.case.size().area();
        loop {
            let size = self.best.case.size();
            for length in halvings(size.rows().max(size.columns()) / 2) {
                self.pass(|case| edit::drops(case, length))?;
            }
            self.pass(edit::double_drops)?;
            let format = self.generator.format;
            self.pass(|case| edit::straightenings(case, format))?;
            if self.best.case.size() == size {
                return Ok(size.area() < area);
            }
        }
    }

    /// Removes what terrain it can, and brings the markers together.
    fn make_plain(&mut self) -> Result<bool, Error> {
        let format = self.generator.format;
        let mut has_changed = false;
        for length in halvings(self.best.case.size().area() as usize) {
            has_changed |= self.pass(|case| edit::flattenings(case, format, length))?;
        }
        while self.pass(|case| edit::moves(case, format))? {
            has_changed = true;
        }
        Ok(has_changed)
    }

    /// Tries each of the `edits` once, and keeps those that work.
    fn pass(&mut self, edits: impl Fn(&Case) -> Vec<Edit>) -> Result<bool, Error> {
        let mut has_changed = false;
        for lens in self.lenses() {
            let mut next = 0;
            while self.budget > 0 {
                let (view, format) = ((lens.view)(&self.best.case), self.generator.format);
                let edits = edits(&view);
                let batch = edits.iter().enumerate().skip(next).take(BATCH);
                let candidates = batch.filter_map(|(index, edit)| {
                    Some((index, (lens.restore)(&edit.apply(&view, format)?)))
                });
                match self.adopt_first(candidates.collect())? {
                    Some(index) => (next, has_changed) = (index, true),
                    None if next + BATCH < edits.len() => next += BATCH,
                    None => break,
                }
            }
        }
        Ok(has_changed)
    }

    /// Looks for any smaller failure: a fresh small case, or this one with a line less and a change.
    fn search_smaller(&mut self) -> Result<bool, Error> {
        let area = self.best.case.size().area() as usize;
        if !(3..=BEYOND_HOPE as usize).contains(&area) || self.best.verdict.is_exhaustion() {
            return Ok(false);
        }
        let dice = &mut Purpose::Shrink.dice(self.examiner.seed, self.budget);
        let runs = if area > AT_A_GLANCE { self.budget } else { self.budget / 8 };
        for _ in 0..runs / BATCH {
            let candidate = |index| match index % 3 {
                0 => Some((
                    index,
                    self.generator
                        .case(self.generator.size_within(AT_A_GLANCE.min(area - 1), dice), dice),
                )),
                _ => Some((index, self.smaller_variant(dice)?)),
            };
            if self.adopt_first((0..BATCH).filter_map(candidate).collect())?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn smaller_variant(&self, dice: &mut Dice) -> Option<Case> {
        let (format, lens) = (self.generator.format, dice.pick(&self.lenses().collect::<Vec<_>>()));
        let view = (lens.view)(&self.best.case);
        let drops = edit::drops(&view, 1);
        let mut smaller = drops[dice.below(drops.len())].apply(&view, format)?;
        for _ in 0..dice.between(1, 3) {
            let (cell, markers) = (dice.cell(smaller.size()), smaller.markers(format));
            if !markers.is_empty() && dice.percent(40) {
                smaller =
                    Edit::Move { from: dice.pick(&markers), to: cell }.apply(&smaller, format)?;
            } else if !markers.contains(&cell) {
                smaller.grids[dice.below(format.grids)][cell] = dice.pick(format.terrain).letter;
            }
        }
        Some((lens.restore)(&smaller))
    }

    /// Takes the first of the numbered `candidates` that fails in the same way, and says which.
    fn adopt_first(&mut self, mut candidates: Vec<(usize, Case)>) -> Result<Option<usize>, Error> {
        let hash = |case: &Case| BuildHasherDefault::<DefaultHasher>::default().hash_one(case);
        let effort = self.examiner.effort;
        // A case that nobody will take in anyway is not worth as many runs.
        let cost = |case: &Case| match case.size().area() {
            ..=BEYOND_HOPE => 1,
            area => 3 + (area / effort.cells_per_run) as usize,
        };
        let mut spent = 0;
        candidates.retain(|(_, case)| {
            let is_wanted =
                spent < self.budget && *case != self.best.case && !self.seen.contains(&hash(case));
            spent += if is_wanted { cost(case) } else { 0 };
            is_wanted
        });

        let exhausted = Mutex::new(Vec::new());
        let is_hit = |number, trial: &Trial| {
            lock(&exhausted).extend(trial.verdict.is_exhaustion().then_some(number));
            trial.verdict == self.best.verdict
                || (trial.verdict.is_exhaustion() && self.best.verdict.is_exhaustion())
        };
        let hit = self.examiner.first_hit(
            0..candidates.len(),
            |number| candidates[number].1.clone(),
            is_hit,
        )?;

        // Only the runs up to the hit count, since those after it depend on the number of cores.
        let tried = hit.as_ref().map_or(candidates.len(), |(number, _)| number + 1);
        for (number, (_, case)) in candidates[..tried].iter().enumerate() {
            let penalty = if lock(&exhausted).contains(&number) {
                effort.shrink_runs / MOST_EXHAUSTIONS
            } else {
                0
            };
            self.budget = self.budget.saturating_sub(cost(case) + penalty);
            self.seen.insert(hash(case));
        }
        Ok(hit.map(|(number, trial)| {
            self.examiner.watch.update().stage = Stage::Shrinking(trial.case.size());
            self.best = trial;
            candidates[number].0
        }))
    }
}

fn halvings(first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first.max(1)), |&length| (length > 1).then_some(length.div_ceil(2)))
}
