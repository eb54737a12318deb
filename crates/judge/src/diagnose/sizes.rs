//! Does the program fail at some sizes and at no others, whatever the cells?

use std::sync::atomic::{AtomicUsize, Ordering};

use gridtide_engine::Size;
use gridtide_problems::kit::{BlindSpot, Dice, Habit, Input};

use super::{Evidence, Finding};
use crate::plan::Purpose;
use crate::{Error, Verdict};

const SIDES_EXCHANGED: &str = "It is right on square grids and fails on oblong ones, so rows and \
    columns are mixed up somewhere: in reading the header, in a loop's bound or in a bounds check.";
const WIDTH_FIRST: &str = "It is right on square grids and fails on oblong ones. This header gives the \
    width first and then the height, so the first number is that of the columns.";
const ONE_SHORT: &str = "It fails only when a side is exactly at the limit, so an array is probably \
    one short. Leave room for a string's closing zero, for counting from 1 and for any border.";

/// Sizes at which the program is thought to fail, and others like them at which it is not.
struct Suspicion<'a> {
    name: &'static str,
    explanation: &'static str,
    inside: &'a dyn Fn(&mut Dice) -> Option<Size>,
    outside: &'a dyn Fn(&mut Dice) -> Option<Size>,
}

pub(super) fn blind_spot(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let (exercise, generator, failure) =
        (evidence.examiner.exercise, evidence.examiner.generator(), evidence.failure);
    let (size, limit) = (failure.input.size(), exercise.format.largest());
    if failure.verdict.is_exhaustion() {
        return Ok(None);
    }
    let small = |dice: &mut Dice| generator.size(dice.between(1, 7), dice.between(1, 7));

    let crashed_in =
        |spot: &&BlindSpot| failure.verdict == Verdict::RuntimeError && (spot.covers)(size);
    for &BlindSpot { name, explanation, covers } in
        exercise.kit.blind_spots.iter().filter(crashed_in)
    {
        let inside = &|dice: &mut Dice| small(dice).filter(|&size| covers(size));
        let outside = &|dice: &mut Dice| small(dice).filter(|&size| !covers(size));
        if let Some(finding) = test(evidence, &Suspicion { name, explanation, inside, outside })? {
            return Ok(Some(finding));
        }
    }

    let shortened = |side: usize, limit: usize| side.min(limit - 1).max(1);
    let shorter = Size::new(
        shortened(size.rows(), limit.rows()),
        shortened(size.columns(), limit.columns()),
    )?;
    let is_width_first = exercise.format.is_width_first();
    let suspicion = if shorter != size {
        Suspicion {
            name: "array-one-short",
            explanation: ONE_SHORT,
            inside: &|_| Some(size),
            outside: &|_| generator.size(shorter.rows(), shorter.columns()),
        }
    } else {
        Suspicion {
            name: if is_width_first { "width-first" } else { "sides-exchanged" },
            explanation: if is_width_first { WIDTH_FIRST } else { SIDES_EXCHANGED },
            inside: &|dice| {
                generator
                    .size(dice.between(3, 9), dice.between(3, 9))
                    .filter(|size| size.rows() != size.columns())
            },
            outside: &|dice| Some(dice.between(2, 9)).and_then(|side| generator.size(side, side)),
        }
    };
    let is_cheap = size.area() <= evidence.examiner.effort.cells_per_run;
    let is_possible = size.rows() != size.columns() || shorter != size;
    if is_cheap && is_possible { test(evidence, &suspicion) } else { Ok(None) }
}

/// The program must pass every case outside, and fail a fifth of those inside. A fault that has
/// nothing to do with the size manages both less than once in a thousand times.
fn test(evidence: Evidence, suspicion: &Suspicion) -> Result<Option<Finding>, Error> {
    let dice = &mut Purpose::Diagnose.dice(evidence.examiner.seed, usize::from(u16::MAX));
    let mut cases = |sizes: &dyn Fn(&mut Dice) -> Option<Size>, count: usize| -> Vec<Input> {
        let case =
            |_| sizes(dice).map(|size| evidence.examiner.generator().case(size, dice).into());
        (0..100 * count).filter_map(case).take(count).collect()
    };
    let probes = evidence.examiner.effort.probes;
    let (inside, outside) = (cases(suspicion.inside, probes / 2), cases(suspicion.outside, probes));

    if inside.len() < probes / 2 || outside.len() < probes {
        // The format has no such sizes.
        return Ok(None);
    }

    let failures = AtomicUsize::new(0);
    let has_failed_enough = || failures.load(Ordering::Relaxed) >= inside.len() / 5;
    evidence.bears_out(&inside, |trial| {
        failures.fetch_add(usize::from(trial.failed()), Ordering::Relaxed);
        !has_failed_enough()
    })?;
    let Suspicion { name, explanation, .. } = *suspicion;
    let finding = Finding::habit(Habit { name, explanation }, outside.len() + inside.len() / 5);
    Ok((has_failed_enough() && evidence.bears_out(&outside, |trial| !trial.failed())?)
        .then_some(finding))
}
