//! Running a failure again, as a judge would, before it is reported.

use crate::examiner::{Context, Examiner};
use crate::shrink::shrink;
use crate::{Finding, Result, Task, Trial};

/// When an input larger than this takes too much time or memory, its size is the point.
const LARGEST_SHRUNK_OVER_LIMIT: u64 = 2500;
/// A larger input than this is slow to run, so it is repeated only twice.
const LARGEST_OFTEN_REPEATED: u64 = 2500;

/// A failure in a cold run.
pub(crate) struct Confirmed<I> {
    pub(crate) trial: Trial<I>,
    /// Present if other cold runs of the same input had other results.
    pub(crate) flaky: Option<Finding>,
}

/// The smallest form of `failure` that still `is_alike`, unless cold runs do not bear it out.
pub(crate) fn shrink_and_confirm<T: Task>(
    context: &Context<T>,
    failure: Trial<T::Input>,
    is_alike: &dyn Fn(&Trial<T::Input>) -> bool,
) -> Result<Option<Confirmed<T::Input>>> {
    let is_large = context.task.size(&failure.input) > LARGEST_SHRUNK_OVER_LIMIT;
    let stays = !context.shrinks || (is_large && failure.verdict.is_over_limit());
    let smaller = if stays { failure.clone() } else { shrink(context, failure.clone(), is_alike)? };
    if !failure.verdict.is_over_limit() {
        return repeat(context, smaller);
    }
    let examiner = Examiner::new(context).timed();
    if smaller.input != failure.input
        && let Some(trial) = examiner.try_one(smaller.input)?
        && trial.verdict == failure.verdict
    {
        return Ok(Some(Confirmed { trial, flaky: None }));
    }
    match examiner.try_one(failure.input)? {
        Some(trial) if trial.verdict.is_over_limit() => Ok(Some(Confirmed { trial, flaky: None })),
        Some(trial) if trial.failed() => shrink_and_confirm(context, trial, is_alike),
        _ => Ok(None),
    }
}

fn repeat<T: Task>(
    context: &Context<T>,
    failure: Trial<T::Input>,
) -> Result<Option<Confirmed<T::Input>>> {
    let trials = cold_repeats(context, &failure)?;
    let (alike, unlike): (Vec<_>, Vec<_>) =
        trials.into_iter().partition(|trial| trial.run.is_like(&failure.run));
    let trial = match alike.first() {
        // The referees were cold this time too, so their word stands.
        Some(again) => Some(again.clone()).filter(Trial::failed),
        None => Some(failure.clone()).filter(|it| !it.run.is_warm && !unlike.is_empty()),
    };
    let flaky = unlike.first().map(|other| Finding::Flaky {
        runs: alike.len() + unlike.len(),
        unlike: unlike.len(),
        verdict: other.verdict,
        output: other.run.output.clone(),
    });
    Ok(trial.map(|trial| Confirmed { trial, flaky }))
}

/// Warm repeats are cheap, so they say how many cold ones are worth their time.
fn cold_repeats<T: Task>(
    context: &Context<T>,
    failure: &Trial<T::Input>,
) -> Result<Vec<Trial<T::Input>>> {
    let (examiner, effort) = (Examiner::new(context).with_overtime(), context.effort);
    let run = |examiner: &Examiner<T>, times| {
        let mut trials = Vec::new();
        examiner.first_hit(std::iter::repeat_n(failure.input.clone(), times), |trial| {
            trials.push(trial.clone());
            trial.verdict.is_over_limit()
        })?;
        Ok(trials)
    };
    let is_large = context.task.size(&failure.input) > LARGEST_OFTEN_REPEATED;
    if is_large || failure.run.time > examiner.limits.time / 4 {
        return run(&examiner.cold(), 2);
    }
    let trials = run(&examiner, effort.repeats)?;
    let are_alike = trials.iter().all(|trial| trial.run.is_like(&failure.run));
    match (trials.iter().any(|trial| trial.run.is_warm), are_alike) {
        (true, false) => run(&examiner.cold(), effort.repeats),
        (true, true) => run(&examiner.cold(), effort.cold_repeats),
        // The referees may still have been warm.
        (false, _) => Ok([run(&examiner.cold(), 1)?, trials].concat()),
    }
}
