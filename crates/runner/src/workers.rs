//! A program's warm runs, for as long as they can be trusted to be like its cold ones.

use std::cell::{Cell, RefCell};

use gridtide_hunt::{Ending, Error, Job, Limits, Run, Runs};

use crate::command::Command;
use crate::pool::Pool;

/// What a worker may hold beyond the program's memory: itself, and the garbage of earlier runs.
const WORKERS_OWN_MEMORY: u64 = 256 << 20;

pub(crate) struct Workers<'a> {
    command: Command,
    pool: Pool<'a>,
    /// Whether a verdict rests on these runs. If not, they are not checked against cold ones.
    is_judged: bool,
    are_trusted: Cell<bool>,
    /// Each way of ending that a cold run has borne out, and whether it was without output.
    borne_out: RefCell<Vec<(Ending, bool)>>,
}

impl<'a> Workers<'a> {
    pub(crate) fn new(command: Command, pool: Pool<'a>, is_judged: bool) -> Self {
        Self {
            command,
            pool,
            is_judged,
            are_trusted: Cell::new(true),
            borne_out: RefCell::default(),
        }
    }

    pub(crate) fn are_trusted(&self) -> bool {
        self.are_trusted.get()
    }

    /// A result for each job: a warm one, or else what `cold` gives for it. If a worker breaks
    /// down, all later runs of a program that is judged are cold.
    pub(crate) fn run<'b>(
        &'b self,
        jobs: Vec<Job>,
        cold: impl Fn(Job) -> Result<Run, Error> + 'b,
    ) -> Runs<'b> {
        let for_worker = |job: &Job| {
            let memory = job.limits.memory.saturating_add(WORKERS_OWN_MEMORY);
            (&self.command, Job { limits: Limits { memory, ..job.limits }, ..job.clone() })
        };
        let mut batch = self.pool.run(jobs.iter().map(for_worker).collect());
        Box::new(jobs.into_iter().map(move |job| {
            if self.are_trusted()
                && let Some(Ok(warm)) = batch.next()
            {
                return self.spot_check(warm, || cold(job));
            }
            self.are_trusted.set(!self.is_judged);
            cold(job)
        }))
    }

    /// The first run to end in each way is repeated `cold`. If the two differ, all later runs are.
    fn spot_check(
        &self,
        warm: Run,
        cold: impl FnOnce() -> Result<Run, Error>,
    ) -> Result<Run, Error> {
        let kind = (warm.ending, warm.output.trim().is_empty());
        // A run that was stopped took long, and the search repeats it anyway.
        let was_stopped = !matches!(warm.ending, Ending::Exit(_) | Ending::Signal(_));
        if !self.is_judged || was_stopped || self.borne_out.borrow().contains(&kind) {
            return Ok(warm);
        }
        let cold = cold()?;
        self.are_trusted.set(cold.ending == warm.ending && cold.is_like(&warm));
        self.borne_out.borrow_mut().push(kind);
        Ok(cold)
    }
}
