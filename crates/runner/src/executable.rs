//! A program that is built and ready to run.

use std::fs;
use std::time::Duration;

use gridtide_hunt::{
    Clues, CountedJob, EditCosts, Editor, Error, Finding, Job, Line, Meter, Program, ProgramInfo,
    Run, Runs, Start, Trace,
};
use gridtide_source::{Code, Rebuild};

use crate::build::{Builder, Built};
use crate::command::Command;
use crate::error::system;
use crate::languages::Runtime;
use crate::pool::Pool;
use crate::source_file::{Probing, SourceFile};
use crate::workers::Workers;
use crate::{BuildError, Runner, RunnerWarning, Submission, crash, files, pypy, tools};

/// A built program. Dropping it removes all that its build and its runs left behind.
pub struct Executable<'a> {
    // Fields are dropped in order, and workers use the pool's folder.
    workers: Option<Workers<'a>>,
    pub(crate) pool: Pool<'a>,
    pub(crate) runner: Runner<'a>,
    pub(crate) command: Command,
    pub(crate) source: Option<SourceFile>,
    pub(crate) info: ProgramInfo,
    runtime: &'static Runtime,
    fallback: Option<usize>,
    /// What its user should know of its build.
    pub warning: Option<RunnerWarning>,
}

impl<'a> Runner<'a> {
    /// Builds a `submission`, of which [`describe`](Self::describe) gave the `info`.
    pub fn build(
        self,
        submission: &Submission,
        info: ProgramInfo,
    ) -> Result<Executable<'a>, BuildError> {
        match submission {
            Submission::Source(path) => {
                let mut source = SourceFile::read(path).map_err(Error::from)?;
                if let Some(calls) = self.calls {
                    source.call = calls.of(source.code()).map_err(Error::from)?;
                }
                let built = self.build_source(source.clone(), info);
                match (&built, source.call.take().and_then(|call| call.fault)) {
                    (Err(BuildError::Refused(_)), _) => tools::check(self, &source, info)?,
                    (Ok(_), Some(fault)) => return Err(Error::from(fault).into()),
                    _ => {}
                }
                built
            }
            Submission::Command(words) => {
                let pool = Pool::new(info.parallel_jobs, self.is_interrupted)?;
                let command = Command {
                    words: words.clone(),
                    folder: Some(".".into()),
                    ..Command::default()
                };
                self.assemble(pool, command.into(), None, info, submission.runtime())
            }
        }
    }

    pub(crate) fn build_source(
        self,
        source: SourceFile,
        info: ProgramInfo,
    ) -> Result<Executable<'a>, BuildError> {
        let (pool, language) =
            (Pool::new(info.parallel_jobs, self.is_interrupted)?, source.language);
        let (limits, python) = (info.limits, self.python);
        let built = (language.build)(&Builder { pool: &pool, source: &source, limits, python })?;
        self.assemble(pool, built, Some(source), info, &language.runtime)
    }

    fn assemble(
        self,
        pool: Pool<'a>,
        Built { command, worker, warning, fallback }: Built,
        source: Option<SourceFile>,
        info: ProgramInfo,
        runtime: &'static Runtime,
    ) -> Result<Executable<'a>, BuildError> {
        let is_judged = source.as_ref().is_none_or(|it| it.probing.is_none());
        let pool_for =
            |worker| Pool::new(info.parallel_jobs, self.is_interrupted).map(|it| (worker, it));
        let worker = worker.filter(|_| self.start == Start::Warm).map(pool_for).transpose()?;
        let workers = worker.map(|(command, pool)| Workers::new(command, pool, is_judged));
        Ok(Executable {
            workers,
            pool,
            runner: self,
            command,
            source,
            info,
            runtime,
            fallback,
            warning,
        })
    }
}

impl Executable<'_> {
    fn runs_warm(&self) -> bool {
        self.workers.as_ref().is_some_and(Workers::are_trusted)
    }

    /// Runs `command`, which is some form of this program, cold.
    pub(crate) fn run_once(&self, command: &Command, job: Job) -> Result<Run, Error> {
        self.with_users_file_name(self.run_exactly(command, self.with_room_for_runtime(job))?)
    }

    fn run_exactly(&self, command: &Command, job: Job) -> Result<Run, Error> {
        self.pool.run(vec![(command, job)]).next().expect("a job has a result")
    }

    fn with_room_for_runtime(&self, mut job: Job) -> Job {
        job.limits.memory = job.limits.memory.saturating_add(self.runtime.extra_memory);
        job.limits.stack += self.runtime.extra_stack;
        job
    }

    fn with_users_file_name(&self, mut run: Run) -> Result<Run, Error> {
        if let Some(source) = self.source.as_ref().filter(|_| !run.errors.is_empty()) {
            for copy in self.pool.folder("source").and_then(fs::read_dir).map_err(system)? {
                run.errors = source.rename(&copy.map_err(system)?.path(), &run.errors);
            }
        }
        Ok(run)
    }
}

impl Rebuild for Executable<'_> {
    fn code(&self) -> Option<Code<'_>> {
        self.source.as_ref().map(SourceFile::code)
    }

    fn rebuild(&self, text: String, meter: Option<Meter>) -> Result<Result<Self, String>, Error> {
        let probing =
            meter.map(|it| Probing { is_measured: it != Meter::Nothing, fallback: self.fallback });
        let source = SourceFile { text, probing, ..self.source.clone().expect("a source to edit") };
        let start = if self.runs_warm() { Start::Warm } else { Start::Cold };
        match (Runner { start, ..self.runner }).build_source(source, self.info) {
            Ok(program) => Ok(Ok(program)),
            Err(BuildError::Refused(error)) => Ok(Err(error.output)),
            Err(BuildError::Stopped(error)) => Err(error),
        }
    }
}

impl Program for Executable<'_> {
    fn info(&self) -> ProgramInfo {
        self.info
    }

    fn run(&self, jobs: Vec<Job>) -> Runs<'_> {
        let may_be_warm = jobs.iter().all(|job| job.start == Start::Warm);
        let jobs = jobs.into_iter().map(|job| self.with_room_for_runtime(job));
        let runs = match self.workers.as_ref().filter(|_| may_be_warm && self.runs_warm()) {
            Some(workers) => {
                workers.run(jobs.collect(), |job| self.run_exactly(&self.command, job))
            }
            None => Box::new(self.pool.run(jobs.map(|job| (&self.command, job)).collect())),
        };
        Box::new(runs.map(|run| self.with_users_file_name(run?)))
    }

    fn explain(&self, job: &Job, run: &Run) -> Result<Vec<Finding>, Error> {
        match files::misused(self, job, run)? {
            Some(finding) => Ok(vec![finding]),
            None => crash::explain(self, job, run),
        }
    }

    fn faster_runtime(&self, job: &Job, time: Duration) -> Result<Option<Finding>, Error> {
        pypy::suggest(self, job, time)
    }

    fn source(&self) -> Option<&str> {
        self.source.as_ref().map(|source| &*source.text)
    }

    fn crash_line(&self, run: &Run) -> Option<Line> {
        self.code()?.crash_line(run)
    }

    fn edit_costs(&self) -> Option<EditCosts> {
        Some(self.code()?.language?.costs)
    }

    fn trace(&self, jobs: Vec<CountedJob>, meter: Meter) -> Result<Vec<Trace>, Error> {
        gridtide_source::trace(self, jobs, meter)
    }

    fn editor(&self, clues: Clues) -> Option<Box<dyn Editor + '_>> {
        gridtide_source::editor(self, clues)
    }
}
