//! How a program's time or memory grows with the size of the shape that took it over its limit.

use std::time::Duration;

use gridtide_messages::messages;

use super::{Evidence, Finding, Profile};
use crate::plan::Purpose;
use crate::{Ending, Origin, Result, Run, Task, Verdict};

/// Measurements on growing inputs, and what they suggest.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The runs that finished, the smallest first.
    pub measurements: Vec<Measurement>,
    pub trend: Trend,
    /// Present if the measurements support one.
    pub usual_cause: Option<SlownessHint>,
}

#[derive(Clone, Debug)]
pub struct Measurement {
    pub size: u64,
    pub dimensions: String,
    pub time: Duration,
    /// The most resident bytes at once.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    /// The program does not finish even on a tiny input.
    Hangs,
    /// The program is cheap up to some size, and then out of all proportion.
    Explodes,
    /// The cost grows as this power of the size.
    Power(f64),
}

messages! {
    /// The usual cause of a way of being too slow or too large. Each family has its own words.
    #[derive(Copy)]
    pub enum SlownessHint {
        EndlessLoop,
        CostlyLine,
        FixedCost,
        Explosion,
        RepeatedWork,
        HeavyCells,
    }
}

/// On an input of at most this size no right idea takes long, however badly it is carried out.
const TINY: u64 = 12;
/// From this power of the size on, a cost grows faster than the input.
const STEEP: f64 = 1.25;
/// No statement of a sound method runs so often for each value of the input.
const OFTEN: f64 = 30.0;

/// How the cost grows, and which line it comes from.
pub(super) fn measure<T: Task>(evidence: &Evidence<T>) -> Result<Vec<Finding>> {
    let (failure, context) = (evidence.failure, evidence.examiner.context);
    if !failure.verdict.is_over_limit() || failure.run.ending == Ending::Idle {
        return Ok(Vec::new());
    }
    let size = evidence.task().size(&failure.input);
    let mut measured = Vec::new();
    // The deepest shape shows repeated work best. If it stays cheap, the failing shape is to blame.
    if size > TINY
        && !grow(evidence, None, &mut measured)?
        && let Origin::Random(shape) | Origin::AtLimits(shape) = evidence.origin
    {
        measured.clear();
        grow(evidence, Some((shape, &failure.input)), &mut measured)?;
    }
    let (measurements, inputs): (Vec<_>, Vec<_>) = measured.into_iter().unzip();
    let is_memory = failure.verdict == Verdict::MemoryLimit;
    let cost = |run: &Measurement| {
        if is_memory { run.memory as f64 / 1e8 } else { run.time.as_secs_f64() }
    };
    let trend = match power(measurements.iter().map(|run| (run.size as f64, cost(run)))) {
        _ if size <= TINY => Trend::Hangs,
        Some(power) if power < 2.5 && size > 400 => Trend::Power(power),
        _ => Trend::Explodes,
    };
    let profile = Profile::measure(context, failure, inputs.last())?;
    let usual_cause = match &profile {
        Some(profile) => {
            hint_from_profile(trend, profile, is_memory, context.tally.borrow().right > 0)
        }
        None => hint_from_trend(trend, is_memory, context.tally.borrow().right > 0),
    };
    let is_costly = usual_cause == Some(SlownessHint::CostlyLine);
    let mistake = profile.as_ref().filter(|_| is_costly).and_then(Profile::list_as_queue);
    let usual_cause = usual_cause.filter(|_| mistake.is_none());
    let growth = Finding::Growth(Growth { measurements, trend, usual_cause });
    let hot_line = profile.and_then(|it| it.hot_line).map(Finding::HotLine);
    Ok(mistake.into_iter().chain([growth]).chain(hot_line).collect())
}

/// Steep growth may come from too many statements or from one slow one, which only a profile tells.
fn hint_from_trend(trend: Trend, is_memory: bool, has_passed_any: bool) -> Option<SlownessHint> {
    match trend {
        Trend::Hangs => has_passed_any.then_some(SlownessHint::EndlessLoop),
        Trend::Explodes => Some(SlownessHint::Explosion),
        Trend::Power(STEEP..) => is_memory.then_some(SlownessHint::Explosion),
        Trend::Power(_) => Some(SlownessHint::HeavyCells),
    }
}

fn hint_from_profile(
    trend: Trend,
    profile: &Profile,
    is_memory: bool,
    has_passed_any: bool,
) -> Option<SlownessHint> {
    let is_busy = profile.busiest >= OFTEN;
    match trend {
        Trend::Hangs if !has_passed_any && (profile.has_finished || profile.is_costly) => {
            Some(SlownessHint::FixedCost)
        }
        Trend::Power(STEEP..) if is_busy && !is_memory => Some(SlownessHint::RepeatedWork),
        Trend::Hangs | Trend::Explodes | Trend::Power(STEEP..) if is_busy => {
            hint_from_trend(trend, is_memory, has_passed_any)
        }
        _ if profile.is_costly && !is_memory => Some(SlownessHint::CostlyLine),
        Trend::Power(..STEEP) if !is_busy => Some(SlownessHint::HeavyCells),
        _ => None,
    }
}

/// Measures inputs of about twice the size each time, up to half that of the `model`. Stops early,
/// and returns true, once a run takes a good part of a limit.
fn grow<T: Task>(
    evidence: &Evidence<T>,
    model: Option<(&str, &T::Input)>,
    measured: &mut Vec<(Measurement, T::Input)>,
) -> Result<bool> {
    let task = evidence.task();
    let examiner = evidence.examiner.timed().within(evidence.examiner.limits.time / 2);
    for times in (1..=12).rev() {
        let dice = &mut Purpose::Diagnose.dice(examiner.context.seed, 0);
        let Some(input) = task.halved(model, times, dice) else { continue };
        let (size, dimensions) = (task.size(&input), task.dimensions(&input));
        if measured.last().is_some_and(|last| last.0.size == size) {
            continue;
        }
        let Some(trial) = examiner.try_one(input)? else { continue };
        let Run { ending: Ending::Exit(0), time, memory, .. } = trial.run else { return Ok(true) };
        measured.push((Measurement { size, dimensions, time, memory }, trial.input));
        if time > examiner.limits.time / 3 || memory > examiner.limits.memory / 3 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The slope, on logarithmic axes, of the last costs that stand clear of the first and of noise.
fn power(points: impl Iterator<Item = (f64, f64)> + Clone) -> Option<f64> {
    let floor = points.clone().map(|(_, cost)| cost).reduce(f64::min)?;
    let above = points.map(|(size, cost)| (size, cost - floor));
    let clear: Vec<_> = above.filter(|&(_, cost)| cost > (floor / 2.0).max(0.004)).collect();
    let [first, .., last] = clear[clear.len().saturating_sub(3)..] else { return None };
    Some((last.1 / first.1).ln() / (last.0 / first.0).ln())
}

#[test]
fn the_power_ignores_the_time_to_start() {
    let sizes = (0..12).map(|step| 2_f64.powi(step));
    let points = |power: f64| sizes.clone().map(move |size| (size, 0.05 + 1e-4 * size.powf(power)));
    assert!((power(points(1.0)).unwrap() - 1.0).abs() < 0.02);
    assert!((power(points(1.5)).unwrap() - 1.5).abs() < 0.02);
    assert_eq!(power(points(0.0)), None);
}
