//! Testing any one program against the problem at hand.

use std::time::{Duration, Instant};

use gridtide_hunt::{
    Conclusion, Error, Location, Options, Program, ProgramInfo, Progress, Referees, Report, Tally,
    hunt, locate,
};
use gridtide_report::test::{LocateWarning, Located, Summary};
use gridtide_report::{Assumptions, Subject};
use gridtide_runner::{BuildError, Executable, OwnLimits, Runner, RunnerWarning, Submission};

use super::{Arguments, Outputs};
use crate::failure::{Failure, warn};

pub(super) type Built<'a> = Result<Executable<'a>, BuildError>;

pub(super) struct Tester<'a, T: Subject> {
    pub(super) arguments: &'a Arguments,
    pub(super) runner: Runner<'a>,
    pub(super) task: &'a T,
    /// The one input to try, if one is given.
    pub(super) input: Option<T::Input>,
    pub(super) assumed: Option<&'a Assumptions>,
    pub(super) outputs: &'a Outputs,
}

impl<T: Subject> Tester<'_, T> {
    pub(super) fn seed(&self) -> u64 {
        self.arguments.seed.unwrap_or(0)
    }

    /// What a program is allowed, with a warning if it gets less stack than is due.
    pub(super) fn describe(&self, submission: &Submission) -> (ProgramInfo, Option<RunnerWarning>) {
        let &Arguments { time_limit: time, memory_limit: memory, stack_limit: stack, .. } =
            self.arguments;
        self.runner.describe(submission, self.task, OwnLimits { time, memory, stack })
    }

    /// The report on a program that was `built` with this `info`, or that was refused.
    pub(super) fn test(
        &self,
        (built, info): (&Built, ProgramInfo),
        referees: &Referees<impl Program>,
        earlier: Vec<T::Input>,
        show_progress: &dyn Fn(&Tally),
    ) -> Result<Report<T::Input>, Failure> {
        let options = self.options(earlier);
        match built {
            Ok(program) => Ok(hunt(self.task, program, referees, &options, show_progress)?),
            Err(BuildError::Refused(error)) => Ok(Report::of_compile_error(info, error.clone())),
            Err(BuildError::Stopped(error)) => Err(error.clone().into()),
        }
    }

    fn options(&self, earlier: Vec<T::Input>) -> Options<T::Input> {
        Options {
            seed: self.seed(),
            cases: self.arguments.cases,
            input: self.input.clone(),
            earlier,
            shrinks: !self.arguments.no_shrink,
            is_time_limit_exact: self.arguments.time_limit.is_some(),
            stopwatch: Some(stopwatch),
        }
    }

    /// Looks for the line of the fault in a `report`, if it has one. What stops that search, unless
    /// it is an interruption, is only worth a warning.
    pub(super) fn locate(
        &self,
        built: &Built,
        referees: &Referees<impl Program>,
        report: &Report<T::Input>,
        show_progress: &dyn Fn(Progress),
    ) -> Result<Option<Location<T::Input>>, Failure> {
        let (Ok(program), Conclusion::Failed(found)) = (built, &report.conclusion) else {
            return Ok(None);
        };
        match locate(self.task, program, referees, &self.options(Vec::new()), found, show_progress)
        {
            Err(Error::Failed(cause)) => {
                warn(LocateWarning::Stopped { cause });
                Ok(None)
            }
            location => Ok(location?),
        }
    }

    pub(super) fn summary<'a>(
        &'a self,
        report: &'a Report<T::Input>,
        located: Option<&Located<'a, T::Input>>,
    ) -> Summary<'a> {
        let summary = Summary::new(self.task, report, self.seed(), self.assumed);
        let summary = summary.with_fix_asked(self.arguments.fix);
        located.into_iter().fold(summary, |summary, it| summary.with_lines(self.task, it))
    }
}

fn stopwatch(work: &mut dyn FnMut()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}
