//! How a program's time or memory grows with the size of the shape that exhausted it.

use std::time::Duration;

use gridtide_engine::Size;
use gridtide_problems::Exercise;
use gridtide_problems::kit::Shape;

use super::{Evidence, Finding};
use crate::examiner::Examiner;
use crate::plan::Purpose;
use crate::{Ending, Error, Limits, Origin, Run, Verdict};

/// Measurements on growing cases, and what they suggest.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The runs that finished, the smallest first: the size, the CPU time and the peak memory.
    pub steps: Vec<Step>,
    /// What kind of growth that is.
    pub trend: Trend,
    /// What usually lies behind it in this problem.
    pub usual_cause: &'static str,
}

type Step = (Size, Duration, u64);

/// A kind of growth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    /// It does not finish even on a tiny case.
    Hangs,
    /// It is cheap up to some size, and then out of all proportion.
    Explodes,
    /// It grows as this power of the number of cells.
    Power(f64),
}

/// No right idea takes long on so few cells, however badly it is carried out.
const TINY: u64 = 12;
const HANGS: &str =
    "a loop that never ends: a cell that is never marked, or no way out when there is no answer";

pub(super) fn measure(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let (failure, waste) = (evidence.failure, &evidence.examiner.exercise.kit.waste);
    if !failure.verdict.is_exhaustion() || failure.run.ending == Ending::Idle {
        return Ok(None);
    }
    // The deepest shape shows repeated work best. If it stays cheap, the failing shape is to blame.
    let (Exercise { kit, format, .. }, area) = (evidence.examiner.exercise, failure.input.area());
    let mut steps = Vec::new();
    if area > TINY {
        let is_costly;
        (steps, is_costly) = climb(evidence, kit.deepest_shape(), format.largest())?;
        if let (false, Origin::Random(shape) | Origin::AtLimits(shape)) =
            (is_costly, evidence.origin)
        {
            steps = climb(evidence, shape, failure.input.size())?.0;
        }
    }
    let is_memory = failure.verdict == Verdict::MemoryLimit;
    let cost = |&(_, time, memory): &Step| {
        if is_memory { memory as f64 / 1e8 } else { time.as_secs_f64() }
    };
    let trend = match power(steps.iter().map(|step| (step.0.area() as f64, cost(step)))) {
        _ if area <= TINY => Trend::Hangs,
        Some(power) if power < 2.5 && area > 400 => Trend::Power(power),
        _ => Trend::Explodes,
    };
    let usual_cause = match trend {
        Trend::Hangs => HANGS,
        Trend::Explodes => waste.explosion,
        Trend::Power(1.25..) if is_memory => waste.explosion,
        Trend::Power(1.25..) => waste.repeated_work,
        Trend::Power(_) => waste.heavy_cells,
    };
    Ok(Some(Finding::Growth(Growth { steps, trend, usual_cause })))
}

/// Runs `shape` with about twice the cells each time, up to half of `top`. Stops early, and says
/// so, once a run takes a good part of a limit.
fn climb(evidence: Evidence, shape: &Shape, top: Size) -> Result<(Vec<Step>, bool), Error> {
    let limits = Limits { time: evidence.examiner.limits.time / 2, ..evidence.examiner.limits };
    let examiner = Examiner { limits, ..evidence.examiner };
    let mut steps = Vec::new();
    for halvings in (1..=12).rev() {
        let scaled = |side: usize| (side as f64 / 2_f64.sqrt().powi(halvings)).ceil() as usize;
        let size = examiner.generator().size_near(scaled(top.rows()), scaled(top.columns()));
        if steps.last().is_some_and(|&(last, _, _)| last == size) {
            continue;
        }
        let case =
            examiner.exercise.make(shape, size, &mut Purpose::Diagnose.dice(examiner.seed, 0));
        let Some(trial) = examiner.try_case(case.into())? else { continue };
        let Run { ending: Ending::Exit(0), time, memory, .. } = trial.run else {
            return Ok((steps, true));
        };
        steps.push((size, time, memory));
        if time > limits.time / 3 || memory > limits.memory / 3 {
            return Ok((steps, true));
        }
    }
    Ok((steps, false))
}

/// The slope, on logarithmic axes, of the last costs that stand clear of the first and of noise.
fn power(points: impl Iterator<Item = (f64, f64)> + Clone) -> Option<f64> {
    let floor = points.clone().map(|(_, cost)| cost).reduce(f64::min)?;
    let above = points.map(|(cells, cost)| (cells, cost - floor));
    let clear: Vec<_> = above.filter(|&(_, cost)| cost > (floor / 2.0).max(0.004)).collect();
    let [first, .., last] = clear[clear.len().saturating_sub(3)..] else { return None };
    Some((last.1 / first.1).ln() / (last.0 / first.0).ln())
}

#[test]
fn the_power_ignores_the_time_to_start() {
    let points = |exponent: f64| {
        (0..12)
            .map(|step| 2_f64.powi(step))
            .map(move |cells| (cells, 0.05 + 1e-4 * cells.powf(exponent)))
    };
    assert!((power(points(1.0)).unwrap() - 1.0).abs() < 0.02);
    assert!((power(points(1.5)).unwrap() - 1.5).abs() < 0.02);
    assert_eq!(power(points(0.0)), None);
}
