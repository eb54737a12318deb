//! Running candidates on cases, within a budget that is counted in runs.

use std::collections::HashMap;

use super::Progress;
use super::candidates::Candidate;
use super::cases::Cases;
use crate::examiner::Context;
use crate::{
    CountedJob, Ending, Error, Program, Result, Run, Runs, Task, Trial, Variants, Verdict,
};

/// The runs that one search may take, apart from those that verify a repair.
pub(super) const BUDGET: usize = 7000;
/// A run that goes on until it is stopped counts as so many more.
const COST_OF_HANG: usize = 80;
/// A costly failing case comes after up to so many cheap ones.
const MOST_BEFORE_LEAD: usize = 6;
const MOST_DOUBLINGS: usize = 12;

/// A candidate with its index in a build.
pub(super) type Entry = (usize, Candidate);

pub(super) struct Screen<'a, T: Task> {
    pub(super) context: &'a Context<'a, T>,
    pub(super) cases: Cases<T::Input>,
    pub(super) spent: usize,
    /// A case that the program fails, which every candidate meets early.
    lead: usize,
    /// How many candidates each case has stopped.
    stops: HashMap<usize, usize>,
    /// Whether an output is right for a case. To find out may take a run of a checker.
    judged: HashMap<(usize, String), bool>,
    show_progress: &'a dyn Fn(Progress),
}

impl<'a, T: Task> Screen<'a, T> {
    pub(super) fn new(
        context: &'a Context<T>,
        cases: Cases<T::Input>,
        show_progress: &'a dyn Fn(Progress),
    ) -> Self {
        let lead = cases.cheapest(cases.failing());
        Self {
            context,
            cases,
            spent: 0,
            lead,
            stops: HashMap::new(),
            judged: HashMap::new(),
            show_progress,
        }
    }

    /// The cases that stop candidates at the least cost come first.
    pub(super) fn order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.cases.all.len());
        let worth = |at: usize| {
            (self.stops.get(&at).unwrap_or(&0) + 1) as f64 / self.cases.all[at].cost as f64
        };
        order.sort_by(|&one, &other| worth(other).total_cmp(&worth(one)));
        order.retain(|&at| at != self.lead);
        order.insert(order.len().min(self.least_cost() / 4).min(MOST_BEFORE_LEAD), self.lead);
        order
    }

    /// What it costs to give a candidate its first failing case.
    pub(super) fn least_cost(&self) -> usize {
        self.cases.all[self.lead].cost
    }

    /// Puts first a `case` that few candidates can pass.
    pub(super) fn lead_with(&mut self, case: usize) {
        self.lead = case;
    }

    /// Adds a case that has stopped a candidate which passed all the others.
    pub(super) fn add(&mut self, trial: Trial<T::Input>) {
        let most = self.stops.values().max().copied().unwrap_or(0);
        self.stops.insert(self.cases.all.len(), most);
        self.cases.add(self.context, trial, None);
    }

    /// Runs the `entries` on the `cases` in order, each until it has failed more than `most_misses`
    /// of them. Stops once the budget is spent up to `limit`.
    pub(super) fn run(
        &mut self,
        variants: &dyn Variants,
        entries: &mut [Entry],
        cases: &[usize],
        (most_misses, limit): (usize, usize),
    ) -> Result<()> {
        let mut done = 0;
        while done < cases.len() && self.spent < limit {
            let is_alive = |it: &&mut Entry| {
                cases.iter().filter(|&&case| it.1.has_failed(case)).count() <= most_misses
            };
            let mut alive: Vec<_> = entries.iter_mut().filter(is_alive).collect();
            // Whatever has come far is likely to go on, so it is given more cases at a time.
            let next = &cases[done..cases.len().min(done + 1 + done / 3)];
            let pairs =
                (0..alive.len()).flat_map(|entry| next.iter().map(move |&case| (entry, case)));
            let pairs: Vec<_> = pairs
                .filter(|&(entry, case)| !alive[entry].1.results.contains_key(&case))
                .collect();
            let job =
                |&(entry, case): &(usize, usize)| (alive[entry].0, self.job(&alive[entry].1, case));
            let runs = variants.run(pairs.iter().map(job).collect());
            for ((entry, case), run) in pairs.into_iter().zip(runs) {
                alive[entry].1.results.insert(case, self.judge(case, run?)?);
                if self.spent >= limit {
                    break;
                }
            }
            done += next.len();
        }
        Ok(())
    }

    /// Whether the program with no edit, which has this `index` in a build, passes a case that it
    /// failed. Undefined behaviour may do so, and then every harmless edit would seem to help.
    pub(super) fn passes_unedited(
        &mut self,
        variants: &dyn Variants,
        index: usize,
    ) -> Result<bool> {
        let (case, unedited) = (self.cases.cheapest(self.cases.failing()), Candidate::default());
        let mut entries = [(index, unedited)];
        self.run(variants, &mut entries, &[case], (0, usize::MAX))?;
        Ok(entries[0].1.has_passed(case))
    }

    /// A right program may need far more steps than the wrong one, so every two cases that a
    /// candidate has passed double what it may take.
    fn job(&self, candidate: &Candidate, case: usize) -> CountedJob {
        let CountedJob { job, most_steps } = self.cases.all[case].job.clone();
        let passed = candidate.results.values().filter(|&&it| it).take(2 * MOST_DOUBLINGS).count();
        CountedJob { job, most_steps: most_steps.saturating_mul(1 << (passed / 2)) }
    }

    fn judge(&mut self, case: usize, run: Run) -> Result<bool> {
        let hang = usize::from(matches!(
            run.ending,
            Ending::OutOfTime | Ending::Idle | Ending::OutOfMemory
        ));
        self.spent += self.cases.all[case].cost + hang * COST_OF_HANG;
        (self.show_progress)(Progress {
            is_verifying: false,
            done: self.spent.min(BUDGET),
            most: BUDGET,
        });

        let (trial, key) = (&self.cases.all[case].trial, (case, run.output.clone()));
        let has_passed = match self.judged.get(&key) {
            _ if run.verdict_on_ending() != Verdict::Accepted => false,
            Some(&known) => known,
            None => {
                let Context { referee, start, .. } = self.context;
                // A checker may well break down on what a candidate prints.
                let is_right =
                    match referee.complaint(&trial.input, &trial.expected, &key.1, start.get()) {
                        Err(Error::Interrupted) => return Err(Error::Interrupted),
                        complaint => complaint == Ok(None),
                    };
                *self.judged.entry(key).or_insert(is_right)
            }
        };
        *self.stops.entry(case).or_default() += usize::from(!has_passed);
        Ok(has_passed)
    }
}

/// One candidate in a build of its own, whose steps nothing counts.
pub(super) struct Alone<'a>(pub(super) Box<dyn Program + 'a>);

impl Variants for Alone<'_> {
    fn holds(&self, _: usize) -> bool {
        true
    }

    fn run(&self, jobs: Vec<(usize, CountedJob)>) -> Runs<'_> {
        self.0.run(jobs.into_iter().map(|it| it.1.job).collect())
    }
}
