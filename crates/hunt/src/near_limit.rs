//! Right answers that took longer than the limit, but not twice as long. This machine is not the
//! judge's, so they may be in time there.

use std::time::Duration;

use crate::diagnose::Profile;
use crate::examiner::{Context, Examiner};
use crate::search::Hit;
use crate::{Finding, Result, Task, Trial};

/// Does some work, and says how long it took.
pub type Stopwatch = fn(&mut dyn FnMut()) -> Duration;

/// The slowest input of a program that is right, and over the limit by less than the limit.
#[derive(Clone, Debug)]
pub struct NearLimit {
    pub dimensions: String,
    /// The lesser CPU time of two runs.
    pub time: Duration,
    pub yardstick: Option<Yardstick>,
}

/// What something else takes for the same input on this machine.
#[derive(Clone, Copy, Debug)]
pub enum Yardstick {
    Textbook(Duration),
    Reference(Duration),
}

/// The right runs that took longer than the limit.
pub(crate) struct LateRuns<I> {
    pub(crate) count: usize,
    pub(crate) slowest: Option<Hit<I>>,
}

impl<I> LateRuns<I> {
    pub(crate) fn new() -> Self {
        Self { count: 0, slowest: None }
    }

    pub(crate) fn note(&mut self, hit: Hit<I>) {
        self.count += 1;
        if self.slowest.as_ref().is_none_or(|slowest| slowest.trial.run.time < hit.trial.run.time) {
            self.slowest = Some(hit);
        }
    }
}

/// What there is to say of a `late` run. Nothing, if a second run is in time.
pub(crate) fn assess<T: Task>(
    context: &Context<T>,
    late: &mut Trial<T::Input>,
    stopwatch: Option<Stopwatch>,
) -> Result<Vec<Finding>> {
    let (task, examiner) = (context.task, Examiner::new(context).timed().with_overtime());
    if let Some(again) = examiner.try_one(late.input.clone())?
        && !again.failed()
        && (again.run.time < late.run.time || late.run.is_warm)
    {
        late.run = again.run;
    }
    let (input, time) = (&late.input, late.run.time);
    if time <= examiner.limits.time {
        return Ok(Vec::new());
    }
    let yardstick = match context.referee.time_reference(input)? {
        Some(time) => Some(Yardstick::Reference(time)),
        None => stopwatch.and_then(|stopwatch| time_textbook(task, input, stopwatch)),
    };
    let near = NearLimit { dimensions: task.dimensions(input), time, yardstick };
    let faster = context.program.faster_runtime(&examiner.job(input, &late.expected), time)?;
    let profile = Profile::measure(context, late, None)?;
    let hot_line = profile.and_then(|it| it.hot_line).map(Finding::HotLine);
    Ok([Finding::NearLimit(near)].into_iter().chain(hot_line).chain(faster).collect())
}

fn time_textbook<T: Task>(task: &T, input: &T::Input, stopwatch: Stopwatch) -> Option<Yardstick> {
    let mut output = None;
    let time = stopwatch(&mut || output = task.solve_by_the_book(input));
    output.map(|_| Yardstick::Textbook(time))
}
