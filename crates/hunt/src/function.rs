//! A Rust function as a program, for tests and examples.

use std::time::Duration;

use crate::{Effort, Ending, Job, Limits, Program, ProgramInfo, Run, Runs};

/// A program that uses no time and no memory.
pub struct Function<'a> {
    /// What the search is told of it. The effort is that for the slowest commands.
    pub info: ProgramInfo,
    body: Box<Body<'a>>,
}

type Body<'a> = dyn Fn(&str) -> Result<String, Ending> + 'a;

impl<'a> Function<'a> {
    /// `body` gets an input, and gives what the program prints or else how it dies.
    pub fn new(body: impl Fn(&str) -> Result<String, Ending> + 'a) -> Self {
        let limits = Limits::new(Duration::from_secs(1), 1, 1);
        let effort = Effort {
            cases: 400,
            shrink_runs: 200,
            probes: 70,
            repeats: 12,
            cold_repeats: 2,
            size_per_run: 200_000,
        };
        let info = ProgramInfo { language: None, limits, effort, parallel_jobs: 1 };
        Self { info, body: Box::new(body) }
    }
}

impl Program for Function<'_> {
    fn info(&self) -> ProgramInfo {
        self.info
    }

    fn run(&self, jobs: Vec<Job>) -> Runs<'_> {
        Box::new(jobs.into_iter().map(|job| {
            let (ending, output) = match (self.body)(&job.input) {
                Ok(output) => (Ending::Exit(0), output),
                Err(ending) => (ending, String::new()),
            };
            let (time, errors, files, trace) = Default::default();
            let (has_read, is_warm) = (true, false);
            Ok(Run { ending, time, memory: 0, output, errors, has_read, files, trace, is_warm })
        }))
    }
}
