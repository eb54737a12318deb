//! Making a failing input smaller and plainer while its verdict stays the same.
//!
//! Greedy edits do most of it. Where they get stuck, a random search among smaller inputs gets a
//! turn, and a long one if the input is still too large to read. Budgets count runs, not seconds.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use crate::examiner::{Context, Examiner};
use crate::plan::Purpose;
use crate::{Doubt, Goal, Result, Scale, Stage, Task, Trial, Validity};

/// An input of at most this size is small enough.
const READABLE_SIZE: u64 = 16;
/// An input that greedy edits leave larger than this fails because of its size.
const LARGEST_RANDOMLY_SHRUNK: u64 = 160;
/// Candidates are made and tried this many at a time.
const BATCH: usize = 8;
/// So many runs that go on until they are stopped use up the budget.
const MOST_RUNS_OVER_LIMIT: usize = 10;

/// The smallest failure found from `failure`. If that ran out of time or memory, the result has
/// only been seen to be slow, and must be confirmed.
pub(crate) fn shrink<T: Task>(
    context: &Context<T>,
    failure: Trial<T::Input>,
    is_alike: &dyn Fn(&Trial<T::Input>) -> bool,
) -> Result<Trial<T::Input>> {
    let (task, doubts) = (context.task, context.doubts(&failure.input, &failure.expected));
    let (examiner, budget) = (context.examiner_near(&failure), context.effort.shrink_runs);
    let (best, seen) = (failure, HashSet::new());
    let mut shrinker = Shrinker { task, examiner, best, is_alike, doubts, budget, seen };
    shrinker.show_progress();
    shrinker.make_surer()?;
    shrinker.make_smaller()?;
    while shrinker.search_smaller()? {
        shrinker.make_smaller()?;
    }
    // Whatever the search has used, a little is kept for making the result easy to read.
    shrinker.budget = shrinker.budget.max(budget / 5);
    while shrinker.make_plainer()? && shrinker.make_smaller()? {}
    shrinker.budget = shrinker.budget.max(budget / 10);
    shrinker.make_surer()?;
    Ok(shrinker.best)
}

/// Each method that returns a `bool` says whether it found a better failure.
struct Shrinker<'a, T: Task> {
    task: &'a T,
    examiner: Examiner<'a, T>,
    best: Trial<T::Input>,
    /// What a failure must keep, beside its verdict.
    is_alike: &'a dyn Fn(&Trial<T::Input>) -> bool,
    /// The doubts about the best failure. Shrinking never adds to them.
    doubts: Vec<Doubt>,
    budget: usize,
    /// Hashes of the inputs that have been tried.
    seen: HashSet<u64>,
}

impl<T: Task> Shrinker<'_, T> {
    fn size(&self) -> u64 {
        self.task.size(&self.best.input)
    }

    fn show_progress(&self) {
        let stage = Stage::Shrinking(self.task.dimensions(&self.best.input));
        self.examiner.context.update_tally(|tally| tally.stage = stage);
    }

    fn make_surer(&mut self) -> Result<bool> {
        Ok(!self.doubts.is_empty() && self.try_passes(Goal::Surer)?)
    }

    fn adds_no_doubt(&self, doubts: &[Doubt]) -> bool {
        doubts.iter().all(|doubt| self.doubts.iter().any(|known| known.is_like(doubt)))
    }

    fn make_smaller(&mut self) -> Result<bool> {
        let first_size = self.size();
        loop {
            self.drop_cases()?;
            let size = self.size();
            self.try_passes(Goal::Smaller)?;
            if self.size() == size {
                return Ok(size < first_size);
            }
        }
    }

    fn drop_cases(&mut self) -> Result<()> {
        for length in halvings(self.task.case_count(&self.best.input).saturating_sub(1)) {
            while let count = self.task.case_count(&self.best.input)
                && count > length
            {
                let without = |gone: Range<usize>| {
                    Some(self.task.keep_cases(&self.best.input, |index| !gone.contains(&index)))
                };
                let candidates = stretches(count, length, BATCH).map(without).collect();
                if self.adopt_first(candidates)?.is_none() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn make_plainer(&mut self) -> Result<bool> {
        let mut has_changed = self.try_passes(Goal::Plainer)?;
        while self.try_passes(Goal::Tidier)? {
            has_changed = true;
        }
        Ok(has_changed)
    }

    /// Tries each edit of each pass once, and keeps those that work.
    fn try_passes(&mut self, goal: Goal) -> Result<bool> {
        let mut has_changed = false;
        for pass in self.task.passes(&self.best.input, goal) {
            let mut next = 0;
            while self.budget > 0 {
                let candidates = pass(&self.best.input, next..next + BATCH);
                let is_last_batch = candidates.len() < BATCH;
                match self.adopt_first(candidates)? {
                    // The same number now stands for another edit, so it is tried again.
                    Some(index) => (next, has_changed) = (next + index, true),
                    None if is_last_batch => break,
                    None => next += BATCH,
                }
            }
        }
        Ok(has_changed)
    }

    /// Looks for any smaller failure: a fresh small input, or a variant of this one.
    fn search_smaller(&mut self) -> Result<bool> {
        let size = self.size();
        if !(3..=LARGEST_RANDOMLY_SHRUNK).contains(&size) || self.best.verdict.is_over_limit() {
            return Ok(false);
        }
        let dice = &mut Purpose::Shrink.dice(self.examiner.context.seed, self.budget);
        let runs = if size > READABLE_SIZE { self.budget } else { self.budget / 8 };
        let scale = Scale::Size(READABLE_SIZE.min(size - 1) as usize);
        for _ in 0..runs / BATCH {
            let candidate = |index| {
                let input = match index % 3 {
                    0 => Some(self.task.random(scale, dice).1),
                    _ => self.task.smaller_variant(&self.best.input, dice),
                };
                input.filter(|input| self.task.size(input) < size)
            };
            if self.adopt_first((0..BATCH).map(candidate).collect())?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes the first of the `candidates` that fails in the same way, and gives its index.
    fn adopt_first(&mut self, candidates: Vec<Option<T::Input>>) -> Result<Option<usize>> {
        let candidates = self.worth_trying(candidates);
        let (context, best) = (self.examiner.context, &self.best);
        let mut runs_over_limit = 0;
        let fails_alike = |trial: &Trial<T::Input>| {
            runs_over_limit += usize::from(trial.verdict.is_over_limit());
            let is_alike = trial.verdict == best.verdict
                || (trial.verdict.is_over_limit() && best.verdict.is_over_limit());
            is_alike
                && (self.is_alike)(trial)
                && self.adds_no_doubt(&context.doubts(&trial.input, &trial.expected))
        };
        let inputs = candidates.iter().map(|(_, input)| input.clone());
        let hit = self.examiner.first_hit(inputs, fails_alike)?;

        let tried = hit.as_ref().map_or(candidates.len(), |(number, _)| number + 1);
        let mut spent = runs_over_limit * (context.effort.shrink_runs / MOST_RUNS_OVER_LIMIT);
        for (_, input) in &candidates[..tried] {
            spent += self.cost(input);
            self.seen.insert(hash(input));
        }
        self.budget = self.budget.saturating_sub(spent);

        let Some((number, trial)) = hit else { return Ok(None) };
        self.doubts = context.doubts(&trial.input, &trial.expected);
        self.best = trial;
        self.show_progress();
        Ok(Some(candidates[number].0))
    }

    /// The `candidates` that are new, valid and within the budget, with their indices.
    fn worth_trying(&self, candidates: Vec<Option<T::Input>>) -> Vec<(usize, T::Input)> {
        // A given input may be beyond the limits, and then there is no keeping to them.
        let least_valid = self.task.validity(&self.best.input).max(Validity::BeyondLimits);
        let (mut chosen, mut spent) = (Vec::new(), 0);
        for (index, candidate) in candidates.into_iter().enumerate() {
            if let Some(input) = candidate
                && spent < self.budget
                && input != self.best.input
                && !self.seen.contains(&hash(&input))
                && self.task.validity(&input) >= least_valid
                && self.adds_no_doubt(&self.examiner.context.doubts_about(&input))
            {
                spent += self.cost(&input);
                chosen.push((index, input));
            }
        }
        chosen
    }

    /// What a run takes from the budget. An input that nobody will read is not worth as many runs.
    fn cost(&self, input: &T::Input) -> usize {
        match self.task.size(input) {
            ..=LARGEST_RANDOMLY_SHRUNK => 1,
            size => 3 + (size / self.examiner.context.effort.size_per_run) as usize,
        }
    }
}

pub(crate) fn hash(input: &impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(input)
}

/// `first`, half of it, and so on down to 1.
pub fn halvings(first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first.max(1)), |&length| (length > 1).then_some(length.div_ceil(2)))
}

/// Stretches of `length` within `0..total`, the last first: all of them side by side, or `most`
/// spread evenly.
pub fn stretches(total: usize, length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let count = if length <= total { total.div_ceil(length).min(most) } else { 0 };
    let starts = (0..count).rev().map(move |index| index * (total - length) / (count - 1).max(1));
    starts.map(move |start| start..start + length)
}
