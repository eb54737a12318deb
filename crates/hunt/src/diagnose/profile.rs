//! Which line takes a program's time or memory?

use std::collections::BTreeMap;

use super::Finding;
use crate::examiner::{Context, Examiner};
use crate::{CountedJob, Ending, Job, Limits, Line, Meter, Result, Task, Trace, Trial, Verdict};

/// A line with a smaller share than this is not worth pointing at.
const LEAST_SHARE: f64 = 0.1;
/// A line is costly if it has this share, and a run of it takes so many times as much as one of
/// any other does on average.
const COSTLY_SHARE: f64 = 0.3;
const COSTLY_FACTOR: f64 = 8.0;
/// How sources take the first element from a list or an array, without their blanks.
const TAKES_FIRST: &[&str] = &[".pop(0)", ".shift()", ".remove(0)", ".splice(0,1)", ".begin());"];

/// The line that takes the most time, or the most memory.
#[derive(Clone, Debug)]
pub struct HotLine {
    pub line: Line,
    pub meter: Meter,
    /// From 0 to 1.
    pub share: f64,
    /// How often it ran in a case with these `dimensions`, and of this `size`.
    pub count: u64,
    pub dimensions: String,
    pub size: u64,
    /// Whether that run was stopped, so that the line would have run more often.
    pub was_stopped: bool,
}

/// What the traces of a program that is over a limit show.
pub(crate) struct Profile {
    pub(crate) hot_line: Option<HotLine>,
    /// Whether the hot line is so because each of its runs is costly, and not for their number.
    pub(super) is_costly: bool,
    /// How often the busiest statement ran for each value of the input.
    pub(super) busiest: f64,
    /// Whether the failing case came to an end, given room.
    pub(super) has_finished: bool,
}

impl Profile {
    /// Traces the `failure`. If that is stopped, counts are taken on a `smaller` input too.
    pub(crate) fn measure<T: Task>(
        context: &Context<T>,
        failure: &Trial<T::Input>,
        smaller: Option<&T::Input>,
    ) -> Result<Option<Self>> {
        let (Context { task, program, .. }, examiner) = (context, Examiner::new(context).timed());
        let meter =
            if failure.verdict == Verdict::MemoryLimit { Meter::Memory } else { Meter::Time };
        let Limits { time, memory, .. } = examiner.limits;
        let job = |input| {
            let job = examiner.job(input, &failure.expected);
            let limits = Limits { time: 2 * time, memory: memory.max(2 << 30), ..job.limits };
            CountedJob { job: Job { limits, ..job }, most_steps: u64::MAX }
        };
        let inputs: Vec<_> = [&failure.input].into_iter().chain(smaller).collect();
        let traces = program.trace(inputs.iter().map(|it| job(it)).collect(), meter)?;
        let has_finished = |trace: &Trace| trace.run.ending == Ending::Exit(0);
        let Some((slow, source)) = traces.first().zip(program.source()) else { return Ok(None) };
        let counted = traces.iter().position(has_finished).unwrap_or(0);
        let (size, dimensions) = (task.size(inputs[counted]), task.dimensions(inputs[counted]));

        let mut costs = BTreeMap::<usize, u64>::new();
        slow.probes.iter().for_each(|it| *costs.entry(it.line).or_default() += it.cost);
        let total = costs.values().sum::<u64>() as f64;
        let Some((number, cost)) = costs.into_iter().max_by_key(|it| it.1).filter(|it| it.1 > 0)
        else {
            return Ok(None);
        };
        let count_in = |trace: &Trace| {
            trace.probes.iter().filter(|it| it.line == number).map(|it| it.count).max().unwrap_or(0)
        };
        let (share, runs) = (cost as f64 / total, count_in(slow) as f64);
        let is_costly = share >= COSTLY_SHARE
            && share * (slow.steps() as f64 - runs) >= COSTLY_FACTOR * (1.0 - share) * runs;
        let per_value = |(trace, input): (&Trace, &&T::Input)| {
            trace.probes.iter().map(|it| it.count).max().unwrap_or(0) as f64
                / task.size(input).max(1) as f64
        };
        let busiest = traces.iter().zip(&inputs).map(per_value).fold(0.0, f64::max);
        let (count, was_stopped) = (count_in(&traces[counted]), !has_finished(&traces[counted]));
        let line = Line::of(source, number).filter(|_| share >= LEAST_SHARE);
        let hot_line =
            line.map(|line| HotLine { line, meter, share, count, dimensions, size, was_stopped });
        Ok(Some(Self { hot_line, is_costly, busiest, has_finished: has_finished(slow) }))
    }

    /// The mistake, if the hot line is costly because it takes the first element of a list.
    pub(crate) fn list_as_queue(&self) -> Option<Finding> {
        let hot = self.hot_line.as_ref().filter(|it| self.is_costly && it.meter == Meter::Time)?;
        let text = hot.line.text.replace(' ', "");
        let erases = |it: &&str| !it.contains("begin") || text.contains(".erase(");
        let takes_first = TAKES_FIRST.iter().copied().filter(erases).any(|it| text.contains(it))
            || (text.starts_with("del") && text.ends_with("[0]"));
        takes_first.then_some(Finding::ListAsQueue)
    }
}
