//! One whole test: go through a plan until a failure is found, then shrink and diagnose it.

use std::num::NonZeroUsize;

use crate::confirm::{Confirmed, shrink_and_confirm};
use crate::diagnose::{Evidence, diagnose};
use crate::doubt::weigh;
use crate::examiner::{Context, Examiner};
use crate::near_limit::{self, LateRuns};
use crate::other_faults::faults;
use crate::plan::Plan;
use crate::referee::Referee;
use crate::supply::Supply;
use crate::survey::FEW_STOPPED;
use crate::{
    Conclusion, Counterexample, Dropped, Ending, Fault, Origin, Program, Progress, Referees,
    Report, Result, SearchError, Stage, Start, Stopwatch, Tally, Task, Trial, Verdict,
};

/// After each so many inputs, the search asks whether it is worth going on.
const STRETCH: usize = 100;
/// The search ends once the reference has been too slow so often.
const MOST_SLOW_REFERENCES: usize = 80;
/// After so many right answers that came late, the search goes on with the large inputs.
const MOST_LATE_SMALL_RUNS: usize = 3;
/// After so many, it ends.
const MOST_LATE_RUNS: usize = 12;
/// A generator starts anew for each input, so by default it makes no more than this.
const MOST_GENERATED: usize = 500;
/// Large inputs take much memory, so even an edit is verified on no more than this at once.
const MOST_LARGE_AT_ONCE: usize = 2;
/// After a failure, so many more inputs show what else fails.
const SURVEYED: usize = 160;

/// How to search, among inputs of the type `I`.
#[derive(Clone, Debug)]
pub struct Options<I> {
    pub seed: u64,
    /// How many inputs to try, if not as many as the program's [`Effort`](crate::Effort) says.
    pub cases: Option<NonZeroUsize>,
    /// The one input to try instead of searching.
    pub input: Option<I>,
    /// Inputs that broke the program before. All of them are tried, ahead of the search.
    pub earlier: Vec<I>,
    pub shrinks: bool,
    /// Whether the time limit is meant for this machine, and not for the judge's.
    pub is_time_limit_exact: bool,
    /// Without one, the textbook method is never timed.
    pub stopwatch: Option<Stopwatch>,
}

impl<I> Default for Options<I> {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: None,
            input: None,
            earlier: Vec::new(),
            shrinks: true,
            is_time_limit_exact: false,
            stopwatch: None,
        }
    }
}

/// Fails unless something gives the right answers, and gives them for the samples.
pub fn check_references(task: &impl Task, referees: &Referees<impl Program>) -> Result<()> {
    if !task.has_solver() && referees.references.is_empty() {
        return Err(SearchError::NoReference.into());
    }
    Referee::new(task, referees).check_references()
}

/// Tests `program` as a solution to `task`, and shows each change of the tally to `show_progress`.
pub fn hunt<T: Task>(
    task: &T,
    program: &dyn Program,
    referees: &Referees<impl Program>,
    options: &Options<T::Input>,
    show_progress: &dyn Fn(&Tally),
) -> Result<Report<T::Input>> {
    check_references(task, referees)?;
    let context = &Context::new(task, program, referees, options, show_progress)?;
    let (search, info) = (Search::new(context, options), program.info());
    let examiner = Examiner::new(context).timed().with_overtime();
    let trials = options.earlier.iter().filter_map(|it| examiner.try_one(it.clone()).transpose());
    let earlier = trials.collect::<Result<Vec<_>>>()?;
    let conclusion = search.run(&earlier)?;
    Ok(Report { program: info, tally: context.tally.take(), conclusion, earlier })
}

/// How an edited program did in a fresh search.
pub(crate) enum Verified<I> {
    /// In so many cases.
    Passed(usize),
    Failed(Box<Trial<I>>),
}

/// Searches as a [`hunt`] does, with other inputs and with no fewer than usual, up to a failure.
pub(crate) fn verify<T: Task>(
    task: &T,
    program: &dyn Program,
    referees: &Referees<impl Program>,
    options: &Options<T::Input>,
    show_progress: &dyn Fn(Progress),
) -> Result<Verified<T::Input>> {
    let cases = options.cases.filter(|it| it.get() > program.info().effort.cases);
    let options = &Options { seed: options.seed.wrapping_add(1), cases, ..options.clone() };
    let show_progress = |tally: &Tally| {
        if let Stage::Searching(most) = tally.stage {
            show_progress(Progress { is_verifying: true, done: most.min(tally.runs), most });
        }
    };
    let context = &Context::new(task, program, referees, options, &show_progress)?;
    let mut search = Search {
        large_at_once: program.info().parallel_jobs.min(MOST_LARGE_AT_ONCE),
        ..Search::new(context, options)
    };
    let failure = search.next_failure()?;
    let late = search.late.slowest.filter(|_| options.is_time_limit_exact);
    Ok(match failure.or(late).map(|hit| hit.trial) {
        Some(trial) if trial.failed() => Verified::Failed(Box::new(trial)),
        Some(trial) => Verified::Failed(Box::new(Trial { verdict: Verdict::TimeLimit, ..trial })),
        None => Verified::Passed(context.tally.borrow().runs),
    })
}

struct Search<'a, T: Task> {
    context: &'a Context<'a, T>,
    options: &'a Options<T::Input>,
    supply: Supply<'a, T>,
    /// How many large inputs run at once. More than one spoils the times that a report gives.
    large_at_once: usize,
    /// The number of the next input to try.
    next: usize,
    /// How many inputs were passed over to get to the large ones.
    skipped: usize,
    /// The failure that is least in doubt so far, with the weight of its doubts. The real problem
    /// may rule it out, so it is reported only if there is no better one.
    doubtful: Option<(u32, Hit<T::Input>)>,
    late: LateRuns<T::Input>,
}

/// A trial that failed or came late, with the number and the origin of its input.
pub(crate) struct Hit<I> {
    pub(crate) number: usize,
    pub(crate) origin: Origin,
    pub(crate) trial: Trial<I>,
}

impl<'a, T: Task> Search<'a, T> {
    fn new(context: &'a Context<'a, T>, options: &'a Options<T::Input>) -> Self {
        let &Context { task, generator, seed, effort, .. } = context;
        let cases = |most| options.cases.map_or(effort.cases.min(most), NonZeroUsize::get);
        let plan = match (&options.input, generator) {
            (Some(input), _) => Plan::given(task, input.clone()),
            (_, Some(_)) => Plan::for_generator(task, seed, cases(MOST_GENERATED)),
            _ => {
                let large = task.large().into_iter().chain(task.extremes()).collect();
                Plan::new(task, seed, cases(usize::MAX), large)
            }
        };
        let (supply, late) = (Supply::new(task, plan, generator), LateRuns::new());
        Self {
            context,
            options,
            supply,
            large_at_once: 1,
            next: 0,
            skipped: 0,
            doubtful: None,
            late,
        }
    }

    fn run(mut self, earlier: &[Trial<T::Input>]) -> Result<Conclusion<T::Input>> {
        if let Some(found) = self.take_up(earlier)? {
            return Ok(Conclusion::Failed(Box::new(found)));
        }
        while let Some(failure @ Hit { number, .. }) = self.next_failure()? {
            if let Some(found) = self.investigate(failure)? {
                return Ok(Conclusion::Failed(Box::new(found)));
            }
            // Cold runs did not bear it out, so warm ones are not to be trusted.
            if self.context.start.replace(Start::Cold) == Start::Warm {
                self.context.update_tally(|tally| tally.wrong = 0);
                self.next = number;
                if number < self.first_large() {
                    self.skipped = 0;
                }
            }
        }
        let tally = self.context.tally.borrow().clone();
        if let Some(&cases) = tally.dropped.get(&Dropped::NeedsChecker) {
            return Err(SearchError::NeedsChecker { cases }.into());
        }
        match tally.dropped.iter().max_by_key(|(_, count)| **count) {
            Some((&reason, _)) if tally.runs == 0 => Err(SearchError::AllDropped { reason }.into()),
            _ => self.conclude_without_failure(),
        }
    }

    /// The best of the `earlier` inputs that still fail. If it is in doubt, the search goes on.
    fn take_up(&mut self, earlier: &[Trial<T::Input>]) -> Result<Option<Counterexample<T::Input>>> {
        let doubt = |it: &Trial<_>| weigh(&self.context.doubts(&it.input, &it.expected));
        let failures = earlier.iter().filter(|trial| trial.failed());
        let best = failures.min_by_key(|it| (doubt(it), self.context.task.size(&it.input)));
        let hit =
            |trial: &Trial<_>| Hit { number: 0, origin: Origin::Earlier, trial: trial.clone() };
        match best.map(|trial| (doubt(trial), hit(trial))) {
            Some((0, hit)) => return self.investigate(hit),
            doubtful => self.doubtful = doubtful,
        }
        Ok(None)
    }

    fn first_large(&self) -> usize {
        self.supply.plan.first_large()
    }

    fn next_failure(&mut self) -> Result<Option<Hit<T::Input>>> {
        while self.is_worth_going_on() {
            let Some(hit) = self.try_stretch()? else { continue };
            match weigh(&self.context.doubts(&hit.trial.input, &hit.trial.expected)) {
                _ if !hit.trial.failed() => self.note_late_run(hit),
                0 => return Ok(Some(hit)),
                weight => self.doubtful = Some((weight, hit)),
            }
        }
        Ok(self.doubtful.take().map(|(_, hit)| hit))
    }

    fn is_worth_going_on(&self) -> bool {
        let tally = self.context.tally.borrow();
        let slow_references = tally.dropped.get(&Dropped::ReferenceTooSlow).copied().unwrap_or(0);
        self.next < self.supply.plan.len()
            && slow_references < MOST_SLOW_REFERENCES
            && self.late.count < MOST_LATE_RUNS
    }

    /// Tries the next inputs, up to the first that fails or takes longer than the limit.
    fn try_stretch(&mut self) -> Result<Option<Hit<T::Input>>> {
        let (context, first) = (self.context, self.next);
        let mut examiner = Examiner::new(context).with_overtime();
        context.update_tally(|tally| tally.stage = Stage::Searching(self.supply.plan.len()));
        if let Some((weight, _)) = self.doubtful {
            examiner = examiner.with_most_doubt(weight - 1);
        }
        let mut end = self.first_large().min(first + STRETCH);
        if first >= self.first_large() {
            (examiner, end) =
                (examiner.cold(), self.supply.plan.len().min(first + self.large_at_once));
        }
        let supplied = self.supply.inputs(first..end, &context.referee, context.start.get())?;
        let (origins, inputs): (Vec<_>, Vec<_>) = supplied.into_iter().unzip();
        let is_hit = |trial: &Trial<_>| trial.failed() || trial.run.time > examiner.limits.time;
        let hit = examiner.first_hit(inputs, is_hit)?;
        self.next = hit.as_ref().map_or(end, |(offset, _)| first + offset + 1);
        Ok(hit.map(|(offset, trial)| Hit {
            number: first + offset,
            origin: origins[offset],
            trial,
        }))
    }

    fn note_late_run(&mut self, hit: Hit<T::Input>) {
        self.late.note(hit);
        if self.late.count >= MOST_LATE_SMALL_RUNS && self.next < self.first_large() {
            self.skipped = self.first_large() - self.next;
            self.next = self.first_large();
        }
    }

    /// All that can be said of a `failure`, unless cold runs do not bear it out.
    fn investigate(&self, failure: Hit<T::Input>) -> Result<Option<Counterexample<T::Input>>> {
        let (context @ Context { task, .. }, Hit { number, origin, trial }) =
            (self.context, failure);
        let first_dimensions = task.dimensions(&trial.input);
        let confirmed = shrink_and_confirm(context, trial, &|_| true)?;
        let Some(Confirmed { trial, flaky }) = confirmed else { return Ok(None) };
        let (passed, doubts) = (&self.small_inputs_before(number), context.all_doubts(&trial));
        let survey = if flaky.is_none() { self.survey(&trial, number)? } else { Vec::new() };
        let examiner = Examiner::new(context);
        let evidence = &Evidence { examiner, failure: &trial, origin, passed, survey: &survey };
        let findings = flaky.into_iter().chain(diagnose(evidence)?).collect();
        let first = Fault { trial: trial.clone(), findings };
        // Other failures would be in doubt too, and one question is enough.
        let mut others = if doubts.is_empty() { faults(evidence, first)? } else { vec![first] };
        let Fault { trial, findings } = others.remove(0);
        Ok(Some(Counterexample {
            number,
            origin,
            shrunk_from: Some(first_dimensions).filter(|it| *it != task.dimensions(&trial.input)),
            trial,
            doubts,
            findings,
            others,
            survey,
            start: context.start.get(),
        }))
    }

    /// The trials of other small inputs, unless the search has had those, or was to try only one.
    fn survey(&self, failure: &Trial<T::Input>, number: usize) -> Result<Vec<Trial<T::Input>>> {
        let has_had_them = number >= self.first_large() && failure.verdict != Verdict::RuntimeError;
        if has_had_them || self.options.input.is_some() {
            return Ok(Vec::new());
        }
        self.context.update_tally(|tally| tally.stage = Stage::Diagnosing);
        self.context.survey(failure, self.context.small_inputs(failure, SURVEYED)?, FEW_STOPPED)
    }

    fn small_inputs_before(&self, number: usize) -> Vec<T::Input> {
        let numbers = 0..number.min(self.first_large()).min(500);
        let inputs = numbers.map(|number| self.supply.plan.input(number).1);
        inputs.filter(|input| self.context.task.size(input) <= 200).collect()
    }

    /// Every answer was right. One that was late counts only against a limit that is exact.
    fn conclude_without_failure(self) -> Result<Conclusion<T::Input>> {
        let cases = self.next - self.skipped;
        let Some(Hit { number, origin, mut trial }) = self.late.slowest else {
            return Ok(Conclusion::Accepted { cases, findings: Vec::new() });
        };
        let findings = near_limit::assess(self.context, &mut trial, self.options.stopwatch)?;
        if findings.is_empty() || !self.options.is_time_limit_exact {
            return Ok(Conclusion::Accepted { cases, findings });
        }
        (trial.verdict, trial.run.ending) = (Verdict::TimeLimit, Ending::OutOfTime);
        let doubts = self.context.all_doubts(&trial);
        Ok(Conclusion::Failed(Box::new(Counterexample {
            number,
            origin,
            shrunk_from: None,
            trial,
            doubts,
            findings,
            others: Vec::new(),
            survey: Vec::new(),
            start: self.context.start.get(),
        })))
    }
}
