//! Going through a plan until a failure is found, shrunk and confirmed.

use crate::examiner::Examiner;
use crate::plan::Plan;
use crate::program::Program;
use crate::shrink::shrink;
use crate::{Counterexample, Dropped, Error, Finding, Stage, Trial, Verdict, diagnose};

/// After each so many cases, the search asks whether it is worth going on.
const STRETCH: usize = 100;
/// It is not once the reference has hung so often.
const MOST_HANGS: usize = 80;

pub(crate) struct Search<'a> {
    pub(crate) examiner: Examiner<'a>,
    pub(crate) plan: Plan<'a>,
    /// What the examiner runs, if that is a real program.
    pub(crate) program: Option<&'a Program<'a>>,
    pub(crate) shrinks: bool,
}

pub(crate) enum Found {
    /// In so many cases.
    Nothing(usize),
    Failure(Box<Counterexample>),
}

impl Search<'_> {
    pub(crate) fn run(&self) -> Result<Found, Error> {
        let (examiner, mut next) = (self.examiner, 0);
        // A failure that the real problem may rule out is reported only if there is no other.
        let mut doubtful = None;
        while next < self.plan.len()
            && examiner.watch.tally().dropped[Dropped::Hang as usize] < MOST_HANGS
        {
            let hit;
            (hit, next) =
                self.stretch(if doubtful.is_some() { examiner.sure() } else { examiner }, next)?;
            match hit {
                Some(failure) if examiner.doubt(&failure).is_some() => {
                    doubtful = Some((next - 1, failure))
                }
                Some(failure) => {
                    if let Some(found) = self.pursue(next - 1, failure)? {
                        return Ok(Found::Failure(found));
                    }
                }
                None => {}
            }
        }
        if let Some(found) =
            doubtful.map(|(number, failure)| self.pursue(number, failure)).transpose()?.flatten()
        {
            return Ok(Found::Failure(found));
        }
        let tally = examiner.watch.tally();
        match Dropped::ALL.into_iter().max_by_key(|&reason| tally.dropped[reason as usize]) {
            Some(reason) if tally.runs == 0 => Err(Error::AllDropped(reason)),
            _ => Ok(Found::Nothing(next)),
        }
    }

    /// Tries some cases from `first` on. Returns the first failure, and where to go on.
    fn stretch(&self, examiner: Examiner, first: usize) -> Result<(Option<Trial>, usize), Error> {
        examiner.watch.update().stage = Stage::Searching(self.plan.len());
        let (examiner, end) = match self.plan.first_large() {
            large if first < large => (examiner, large.min(first + STRETCH)),
            _ => (examiner.alone(), self.plan.len()),
        };
        let hit = examiner.first_hit(
            first..end,
            |number| self.plan.case(number).1,
            |_, trial| trial.failed(),
        )?;
        Ok(hit.map_or((None, end), |(number, trial)| (Some(trial), number + 1)))
    }

    /// `None` if the `failure` was a timeout that does not happen again.
    fn pursue(&self, number: usize, failure: Trial) -> Result<Option<Box<Counterexample>>, Error> {
        let (origin, first_size) = (self.plan.case(number).0, failure.input.size());
        let found = |trial: Trial, findings| {
            Box::new(Counterexample {
                number,
                origin,
                first_size,
                doubt: self.examiner.doubt(&trial),
                trial,
                findings,
            })
        };
        if let Some(program) = self.program
            && let Some(name) = diagnose::opened_file(program, &failure, self.examiner.limits)?
        {
            return Ok(Some(found(failure, vec![Finding::ReadsFile(name)])));
        }
        Ok(self.shrink_and_confirm(failure)?.map(|smallest| found(smallest, Vec::new())))
    }

    fn shrink_and_confirm(&self, failure: Trial) -> Result<Option<Trial>, Error> {
        let smaller = self.shrink(failure.clone())?;
        if !failure.verdict.is_exhaustion() {
            return Ok(Some(smaller));
        }
        if smaller.input != failure.input
            && let Some(again) = self.examiner.try_case(smaller.input)?
            && again.verdict == failure.verdict
        {
            return Ok(Some(again));
        }
        if failure.verdict == Verdict::MemoryLimit {
            return Ok(Some(failure));
        }
        match self.examiner.try_case(failure.input)? {
            Some(again) if again.verdict.is_exhaustion() => Ok(Some(again)),
            Some(again) if again.failed() => self.shrink(again).map(Some),
            _ => Ok(None),
        }
    }

    fn shrink(&self, failure: Trial) -> Result<Trial, Error> {
        // When a large case is too much for a program, its size is the point.
        let is_too_much = failure.verdict.is_exhaustion() && failure.input.area() > 2500;
        if !self.shrinks || is_too_much {
            return Ok(failure);
        }
        self.examiner.watch.update().stage = Stage::Shrinking(failure.input.size());
        shrink(self.examiner, failure)
    }
}
