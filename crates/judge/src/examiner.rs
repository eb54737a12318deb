//! Trying cases on a program, many at once but with the result of trying them in order.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use gridtide_problems::Problem;
use gridtide_problems::kit::Case;

use crate::program::Effort;
use crate::watch::lock;
use crate::{Error, Limits, Run, Verdict, Watch};

/// Whatever can be given a case: a real program, or in this crate's tests a function.
pub(crate) trait Subject: Sync {
    /// May give [`Error::Interrupted`] once the run `is_unwanted`.
    fn run(
        &self,
        case: &Case,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run, Error>;
}

/// A case, and how the program did on it.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub case: Case,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// What that amounts to.
    pub verdict: Verdict,
}

impl Trial {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Examiner<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) subject: &'a dyn Subject,
    pub(crate) limits: Limits,
    pub(crate) effort: Effort,
    pub(crate) seed: u64,
    pub(crate) workers: usize,
    pub(crate) watch: &'a Watch,
}

impl Examiner<'_> {
    /// The same, with one run at a time, for when the time that a run takes matters.
    pub(crate) fn alone(self) -> Self {
        Self { workers: 1, ..self }
    }

    /// The same, but giving up on a run that takes far longer than one of `usual` time. Cases near
    /// a failing one may well hang the program, and waiting out the limit on each is too slow.
    pub(crate) fn impatient(self, usual: Duration) -> Self {
        let start_up = self.watch.tally().quickest.unwrap_or(Duration::from_millis(50));
        let time = self.limits.time.min(Duration::from_millis(150) + 5 * start_up + 3 * usual);
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    pub(crate) fn try_case(&self, case: Case) -> Result<Trial, Error> {
        self.try_while_wanted(case, &|| false)
    }

    /// The lowest-numbered of the `cases` whose trial `is_hit`. Every case before it is tried.
    pub(crate) fn first_hit(
        &self,
        numbers: Range<usize>,
        cases: impl Fn(usize) -> Case + Sync,
        is_hit: impl Fn(usize, &Trial) -> bool + Sync,
    ) -> Result<Option<(usize, Trial)>, Error> {
        let (next, end) = (AtomicUsize::new(numbers.start), AtomicUsize::new(numbers.end));
        let stops = Mutex::new(Vec::new());
        let work = || {
            let is_unwanted = |number| number >= end.load(Ordering::Relaxed);
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for number in numbers.take_while(|&number| !is_unwanted(number)) {
                let trial = self.try_while_wanted(cases(number), &|| is_unwanted(number));
                if trial.as_ref().map_or(true, |trial| is_hit(number, trial)) {
                    end.fetch_min(number, Ordering::Relaxed);
                    lock(&stops).push((number, trial));
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.workers.min(numbers.len()) {
                // With no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let first =
            std::mem::take(&mut *lock(&stops)).into_iter().min_by_key(|&(number, _)| number);
        first.map(|(number, trial)| Ok((number, trial?))).transpose()
    }

    fn try_while_wanted(&self, case: Case, is_unwanted: &dyn Fn() -> bool) -> Result<Trial, Error> {
        let expected = self.problem.spell(case.solve(self.problem)?);
        let run = self.subject.run(&case, self.limits, is_unwanted)?;
        let verdict = run.verdict(&expected);

        let mut tally = self.watch.update();
        tally.runs += 1;
        tally.wrong += usize::from(verdict == Verdict::WrongAnswer);
        if verdict == Verdict::Accepted {
            tally.right += 1;
            tally.quickest = Some(tally.quickest.map_or(run.time, |time| time.min(run.time)));
            (tally.slowest, tally.largest) =
                (tally.slowest.max(run.time), tally.largest.max(run.memory));
        }
        Ok(Trial { case, expected, run, verdict })
    }
}
