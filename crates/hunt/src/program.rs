//! A program, as the search sees it: run these inputs, and give me the results.

use std::time::Duration;

use crate::{
    Clues, CountedJob, EditCosts, Editor, Finding, Limits, Line, Meter, Result, Run, Trace,
};

/// Whatever can be given inputs: a process, an interpreter in a web page, or a function in a test.
pub trait Program {
    fn info(&self) -> ProgramInfo;

    /// One result for each of the `jobs`, in their order. The jobs may run at once, and those whose
    /// results have not been taken when the iterator is dropped are no longer wanted.
    fn run(&self, jobs: Vec<Job>) -> Runs<'_>;

    fn run_one(&self, job: Job) -> Result<Run> {
        self.run(vec![job]).next().expect("a job has a result")
    }

    /// Why a cold `run` failed, as far as the program's files and its runtime can tell.
    fn explain(&self, _job: &Job, _run: &Run) -> Result<Vec<Finding>> {
        Ok(Vec::new())
    }

    /// Another runtime in which the program would take less than `time` for `job`.
    fn faster_runtime(&self, _job: &Job, _time: Duration) -> Result<Option<Finding>> {
        Ok(None)
    }

    /// Its source, if that is known.
    fn source(&self) -> Option<&str> {
        None
    }

    /// The line of its source that the errors of a crashed `run` point at.
    fn crash_line(&self, _run: &Run) -> Option<Line> {
        None
    }

    /// Present if its source can be [traced](Self::trace) and [edited](Self::editor).
    fn edit_costs(&self) -> Option<EditCosts> {
        None
    }

    /// A trace for each of the `jobs`, or none at all if probes cannot be put into its source.
    fn trace(&self, _jobs: Vec<CountedJob>, _meter: Meter) -> Result<Vec<Trace>> {
        Ok(Vec::new())
    }

    fn editor(&self, _clues: Clues) -> Option<Box<dyn Editor + '_>> {
        None
    }
}

pub type Runs<'a> = Box<dyn Iterator<Item = Result<Run>> + 'a>;

/// One run that is wanted.
#[derive(Clone, Debug)]
pub struct Job {
    /// The printed input. How it reaches the program is the [`Program`]'s affair.
    pub input: String,
    pub arguments: Arguments,
    pub limits: Limits,
    pub start: Start,
}

/// What a program is given on its command line.
#[derive(Clone, Debug, Hash)]
pub enum Arguments {
    None,
    /// For a generator. These differ from run to run, so it must start cold.
    Words(Vec<String>),
    /// For a checker: files with the job's input, the output to check, and a right one.
    Check {
        output: String,
        expected: String,
    },
    /// For a checker in the Kattis convention, whose job's input is the output to check: files with
    /// the problem's input and a right output, and a folder for its message.
    KattisCheck {
        input: String,
        expected: String,
    },
    /// For a program with probes in it: not arguments, but a file of settings that they read.
    Probes(String),
}

/// How a run may be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// As a new process, as on a judge.
    Cold,
    /// In a runtime that has run other inputs, if the program has one. That is only a way to
    /// search: no failure is reported, and no time measured, without a cold run.
    Warm,
}

impl Job {
    pub fn new(input: String, limits: Limits) -> Self {
        Self { input, arguments: Arguments::None, limits, start: Start::Cold }
    }
}

/// What is known of a program before it runs.
#[derive(Clone, Copy, Debug)]
pub struct ProgramInfo {
    pub language: Option<&'static str>,
    pub limits: Limits,
    pub effort: Effort,
    /// How many jobs it can run at once. No result depends on this.
    pub parallel_jobs: usize,
}

/// How many runs a test spends. They are counted and not timed, so that a seed means one thing.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub cases: usize,
    pub shrink_runs: usize,
    /// Fresh inputs on which a program must agree with a mistake.
    pub probes: usize,
    /// Runs of a counterexample, to see that it always fails in the same way.
    pub repeats: usize,
    /// Cold runs of it, if those repeats were warm and all alike.
    pub cold_repeats: usize,
    /// An input of this size takes about as long as starting the program.
    pub size_per_run: u64,
}
