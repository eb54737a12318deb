//! Trying cases on a program, many at once but with the result of trying them in order.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use gridtide_problems::kit::Input;
use gridtide_problems::{Complaint, Exercise};

use crate::doubt::Precedent;
use crate::generator::Generator;
use crate::program::Effort;
use crate::referee::Referee;
use crate::watch::lock;
use crate::{Doubt, Dropped, Error, Limits, Run, Stage, Verdict, Watch};

/// Whatever can be given a case: a real program, or in this crate's tests a function.
pub(crate) trait Subject: Sync {
    /// May give [`Error::Interrupted`] once the run `is_unwanted`.
    fn run(
        &self,
        input: &Input,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run, Error>;
}

/// A case, and how the program did on it.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub input: Input,
    /// A right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// What that amounts to.
    pub verdict: Verdict,
    /// What is wrong with its output, if that is the verdict.
    pub complaint: Option<Complaint>,
}

impl Trial {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Examiner<'a> {
    pub(crate) exercise: &'a Exercise,
    pub(crate) referee: &'a Referee<'a>,
    /// For a problem that is known only by its samples.
    pub(crate) precedent: Option<&'a Precedent>,
    pub(crate) skips_doubtful: bool,
    pub(crate) subject: &'a dyn Subject,
    pub(crate) limits: Limits,
    pub(crate) effort: Effort,
    pub(crate) seed: u64,
    pub(crate) workers: usize,
    pub(crate) watch: &'a Watch,
}

impl<'a> Examiner<'a> {
    pub(crate) fn generator(self) -> Generator<'a> {
        Generator(self.exercise)
    }

    pub(crate) fn doubt(&self, trial: &Trial) -> Option<Doubt> {
        self.precedent?.doubt(&trial.input, &trial.expected)
    }

    /// The same, but leaving out the cases that are in doubt, on which the program may well hang.
    pub(crate) fn sure(self) -> Self {
        Self { skips_doubtful: true, ..self }
    }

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

    /// `None` if the case is left out.
    pub(crate) fn try_case(&self, input: Input) -> Result<Option<Trial>, Error> {
        self.try_while_wanted(input, &|| false)
    }

    /// The lowest-numbered of the `cases` whose trial `is_hit`. Every case before it is tried.
    pub(crate) fn first_hit(
        &self,
        numbers: Range<usize>,
        cases: impl Fn(usize) -> Input + Sync,
        is_hit: impl Fn(usize, &Trial) -> bool + Sync,
    ) -> Result<Option<(usize, Trial)>, Error> {
        let (next, end) = (AtomicUsize::new(numbers.start), AtomicUsize::new(numbers.end));
        let stops = Mutex::new(Vec::new());
        let work = || {
            let is_unwanted = |number| number >= end.load(Ordering::Relaxed);
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for number in numbers.take_while(|&number| !is_unwanted(number)) {
                let trial =
                    self.try_while_wanted(cases(number), &|| is_unwanted(number)).transpose();
                if let Some(trial) = trial
                    && trial.as_ref().map_or(true, |trial| is_hit(number, trial))
                {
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

    fn drop_case(&self, reason: Dropped) -> Option<Trial> {
        let mut tally = self.watch.update();
        tally.dropped[reason as usize] += usize::from(matches!(tally.stage, Stage::Searching(_)));
        None
    }

    fn try_while_wanted(
        &self,
        input: Input,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        let expected = match self.referee.expected(&input, is_unwanted)? {
            Ok(expected) => expected,
            Err(reason) => return Ok(self.drop_case(reason)),
        };
        if self.skips_doubtful
            && self.precedent.is_some_and(|it| it.doubt(&input, &expected).is_some())
        {
            return Ok(None);
        }
        let limits = Limits { output: self.limits.output.max(2 * expected.len()), ..self.limits };
        let run = self.subject.run(&input, limits, is_unwanted)?;
        let ending_verdict = run.verdict_on_ending();
        let complaint = match ending_verdict {
            Verdict::Accepted => self.referee.complaint(&input, &expected, &run.output)?,
            _ => None,
        };
        if complaint.is_some()
            && self.precedent.is_some_and(|it| it.is_moot(&expected, &run.output))
        {
            return Ok(self.drop_case(Dropped::Moot));
        }
        let verdict = if complaint.is_some() { Verdict::WrongAnswer } else { ending_verdict };

        let mut tally = self.watch.update();
        tally.runs += 1;
        tally.wrong += usize::from(verdict == Verdict::WrongAnswer);
        if verdict == Verdict::Accepted {
            tally.right += 1;
            tally.quickest = Some(tally.quickest.map_or(run.time, |time| time.min(run.time)));
            (tally.slowest, tally.largest) =
                (tally.slowest.max(run.time), tally.largest.max(run.memory));
        }
        Ok(Some(Trial { input, expected, run, verdict, complaint }))
    }
}
