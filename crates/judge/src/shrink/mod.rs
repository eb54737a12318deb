//! Making a failing case smaller and plainer while its verdict stays the same.
//!
//! Greedy edits do most of it. Where they get stuck, a random search among smaller cases gets a
//! turn, and a long one if the case is still too large to take in at a glance. Budgets count runs, not seconds.

mod edit;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::sync::Mutex;
use std::time::Duration;

use gridtide_problems::kit::{Case, Dice, Input, Lens};

use crate::examiner::Examiner;
use crate::plan::Purpose;
use crate::watch::lock;
use crate::{Error, Stage, Trial};
use edit::Edit;

/// A case of at most this many cells is small enough.
const AT_A_GLANCE: u64 = 16;
/// One that greedy edits leave larger than this fails because of its size.
const BEYOND_HOPE: u64 = 160;
/// Candidates are made and tried this many at a time.
const BATCH: usize = 8;
/// So many runs that go on until they are stopped use up the budget.
const MOST_EXHAUSTIONS: usize = 10;

const AS_IT_IS: Lens = Lens { view: |case| Some(case.clone()), restore: Case::clone };

/// The smallest failure found from `failure`. If that ran out of time or memory, the result has only
/// been seen to be slow, and must be confirmed.
pub(crate) fn shrink(examiner: Examiner, failure: Trial) -> Result<Trial, Error> {
    let usual = if failure.verdict.is_exhaustion() { Duration::ZERO } else { failure.run.time };
    let budget = examiner.effort.shrink_runs;
    let examiner = if examiner.doubt(&failure).is_none() { examiner.sure() } else { examiner };
    let mut shrinker = Shrinker {
        examiner: examiner.impatient(usual),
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
    best: Trial,
    budget: usize,
    /// Hashes of the cases that have been tried.
    seen: HashSet<u64>,
}

impl Shrinker<'_> {
    fn lenses(&self) -> Vec<Lens> {
        self.examiner.exercise.kit.lens.into_iter().chain([AS_IT_IS]).collect()
    }

    /// Drops cases, rows and columns, long stretches first, until nothing more can go.
    fn cut_down(&mut self) -> Result<bool, Error> {
        let (format, first_area) = (&self.examiner.exercise.format, self.best.input.area());
        loop {
            self.drop_cases()?;
            let (size, area) = (self.best.input.size(), self.best.input.area());
            for length in halvings(size.rows().max(size.columns()) / 2) {
                self.pass(|case| edit::drops(case, format, length))?;
            }
            self.pass(|case| edit::double_drops(case, 1, 3))?;
            self.pass(|case| edit::straightenings(case, format))?;
            if self.best.input.area() == area {
                return Ok(area < first_area);
            }
        }
    }

    fn drop_cases(&mut self) -> Result<(), Error> {
        for length in halvings(self.best.input.cases.len().saturating_sub(1)) {
            while let cases = &self.best.input.cases
                && cases.len() > length
            {
                let without = |gone: Range<usize>| Input {
                    cases: [&cases[..gone.start], &cases[gone.end..]].concat(),
                };
                let candidates = edit::stretches(cases.len(), length, BATCH).map(without);
                if self.adopt_first(candidates.enumerate().collect())?.is_none() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Removes what terrain it can, lowers the numbers, and brings the markers together.
    fn make_plain(&mut self) -> Result<bool, Error> {
        let format = &self.examiner.exercise.format;
        let mut has_changed = false;
        for length in halvings(self.best.input.size().area() as usize) {
            has_changed |= self.pass(|case| edit::flattenings(case, format, length))?;
        }
        while self
            .pass(|case| [edit::lowerings(case, format), edit::moves(case, format)].concat())?
        {
            has_changed = true;
        }
        Ok(has_changed)
    }

    /// Tries each of the `edits` once on each case, and keeps those that work.
    fn pass(&mut self, edits: impl Fn(&Case) -> Vec<Edit>) -> Result<bool, Error> {
        let (format, mut has_changed) = (&self.examiner.exercise.format, false);
        let lenses = self.lenses();
        for (place, lens) in (0..self.best.input.cases.len())
            .flat_map(|place| lenses.iter().map(move |it| (place, it)))
        {
            let mut next = 0;
            while self.budget > 0
                && let Some(view) = (lens.view)(&self.best.input.cases[place])
            {
                let edits = edits(&view);
                let batch = edits.iter().enumerate().skip(next).take(BATCH);
                let candidates = batch.filter_map(|(index, edit)| {
                    Some((index, self.with(place, (lens.restore)(&edit.apply(&view, format)?))))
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

    /// The best input so far, with another `case` at `place`.
    fn with(&self, place: usize, case: Case) -> Input {
        let mut input = self.best.input.clone();
        input.cases[place] = case;
        input
    }

    /// Looks for any smaller failure: a fresh small case, or this one with a line less and a change.
    fn search_smaller(&mut self) -> Result<bool, Error> {
        let (generator, area) = (self.examiner.generator(), self.best.input.area());
        if !(3..=BEYOND_HOPE).contains(&area) || self.best.verdict.is_exhaustion() {
            return Ok(false);
        }
        let dice = &mut Purpose::Shrink.dice(self.examiner.seed, self.budget);
        let runs = if area > AT_A_GLANCE { self.budget } else { self.budget / 8 };
        for _ in 0..runs / BATCH {
            let candidate = |index| {
                let input = match index % 3 {
                    0 => generator
                        .case(generator.size_within(AT_A_GLANCE.min(area - 1) as usize, dice), dice)
                        .into(),
                    _ => self.smaller_variant(dice)?,
                };
                (input.area() < area).then_some((index, input))
            };
            if self.adopt_first((0..BATCH).filter_map(candidate).collect())?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn smaller_variant(&self, dice: &mut Dice) -> Option<Input> {
        let (format, lens) = (&self.examiner.exercise.format, dice.pick(&self.lenses()));
        let place = dice.below(self.best.input.cases.len());
        let view = (lens.view)(&self.best.input.cases[place])?;
        let drops = edit::drops(&view, format, 1);
        let mut smaller = drops[dice.below(drops.len())].apply(&view, format)?;
        for _ in 0..dice.between(1, 3) {
            let (grid, to) = (dice.below(format.grids), dice.cell(smaller.size()));
            let markers = edit::markers(&smaller.grids[grid], format);
            if !markers.is_empty() && dice.percent(40) {
                smaller =
                    Edit::Move { grid, from: dice.pick(&markers), to }.apply(&smaller, format)?;
            } else if !markers.contains(&to) {
                smaller.grids[grid][to] = format.terrain[dice.below(format.terrain.len())].letter;
            }
        }
        Some(self.with(place, (lens.restore)(&smaller)))
    }

    /// Takes the first of the numbered `candidates` that fails in the same way, and says which.
    fn adopt_first(&mut self, mut candidates: Vec<(usize, Input)>) -> Result<Option<usize>, Error> {
        let hash = |case: &Input| BuildHasherDefault::<DefaultHasher>::default().hash_one(case);
        let Examiner { effort, exercise, .. } = self.examiner;
        // A case that nobody will take in anyway is not worth as many runs.
        let cost = |case: &Input| match case.area() {
            ..=BEYOND_HOPE => 1,
            area => 3 + (area / effort.cells_per_run) as usize,
        };
        // A given case may be beyond the limits, and then there is no keeping to them.
        let is_valid = |input: &Input| input.cases.iter().all(|case| exercise.admits(case));
        let was_valid = is_valid(&self.best.input);
        let is_allowed = |input: &Input| {
            is_valid(input)
                || (!was_valid && input.cases.iter().all(|case| exercise.can_pose(case)))
        };
        let mut spent = 0;
        candidates.retain(|(_, case)| {
            let is_wanted = spent < self.budget
                && *case != self.best.input
                && !self.seen.contains(&hash(case))
                && is_allowed(case);
            spent += if is_wanted { cost(case) } else { 0 };
            is_wanted
        });

        let (exhausted, doubt) = (Mutex::new(Vec::new()), self.examiner.doubt(&self.best));
        let is_hit = |number, trial: &Trial| {
            lock(&exhausted).extend(trial.verdict.is_exhaustion().then_some(number));
            let is_alike = trial.verdict == self.best.verdict
                || (trial.verdict.is_exhaustion() && self.best.verdict.is_exhaustion());
            is_alike && [None, doubt].contains(&self.examiner.doubt(trial))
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
            self.examiner.watch.update().stage = Stage::Shrinking(trial.input.size());
            self.best = trial;
            candidates[number].0
        }))
    }
}

fn halvings(first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first.max(1)), |&length| (length > 1).then_some(length.div_ceil(2)))
}
