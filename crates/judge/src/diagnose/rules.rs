//! Does the program behave exactly like one of the known wrong solvers?

use std::collections::HashSet;

use gridtide_problems::Spelling;
use gridtide_problems::kit::{Input, Mistake};

use super::{Evidence, FEWEST_WITNESSES, Finding};
use crate::{Ending, Error, Trial};

/// The wrong solvers are literal, and so too slow for a case with more cells than this.
const MOST_CELLS: u64 = 2500;
/// Fresh cases to choose the telling ones from.
const POOL: usize = 1500;

pub(super) fn wrong_rule(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let exercise = evidence.examiner.exercise;
    if evidence.failure.input.area() > MOST_CELLS {
        return Ok(None);
    }
    let agrees = |mistake: &Mistake, trial: &Trial| {
        let printed = |output: String| {
            trial.run.ending == Ending::Exit(0) && exercise.agree(&output, &trial.run.output)
        };
        exercise.predict(mistake.rule, &trial.input).is_none_or(printed)
    };
    let suspects: Vec<_> =
        exercise.kit.mistakes.iter().filter(|it| agrees(it, evidence.failure)).collect();
    if suspects.is_empty() {
        return Ok(None);
    }
    let solved =
        |input: Input| Ok(Solved { right: exercise.solve(&input)?.unwrap_or_default(), input });
    let solve_all =
        |inputs: Vec<Input>| inputs.into_iter().map(solved).collect::<Result<Vec<_>, Error>>();
    let (passed, pool) =
        (solve_all(evidence.passed.to_vec())?, solve_all(evidence.fresh_cases(POOL))?);

    for mistake in suspects {
        let would_pass = |case: &Solved| {
            exercise
                .predict(mistake.rule, &case.input)
                .is_none_or(|it| exercise.agree(&it, &case.right))
        };
        if passed.iter().all(would_pass)
            && let Some(probes) = telling_cases(evidence, mistake, &pool)
            && evidence.bears_out(&probes, |trial| agrees(mistake, trial))?
        {
            let &Mistake { name, explanation, rule } = mistake;
            return Ok(Some(Finding::Mistake {
                name,
                explanation,
                probes: probes.len(),
                rule: Some(rule),
            }));
        }
    }
    Ok(None)
}

struct Solved {
    input: Input,
    right: String,
}

/// Cases that tell `mistake` from the right rule, from each other mistake, and from a program that
/// is wrong in more places than it. `None` if the pool cannot tell it from one of them.
fn telling_cases(evidence: Evidence, mistake: &Mistake, pool: &[Solved]) -> Option<Vec<Input>> {
    let (exercise, share) = (evidence.examiner.exercise, evidence.examiner.effort.probes / 3);
    let predicted =
        pool.iter().filter_map(|case| Some((case, exercise.predict(mistake.rule, &case.input)?)));
    let (right, wrong): (Vec<_>, Vec<_>) =
        predicted.partition(|(case, predicted)| exercise.agree(&case.right, predicted));
    if wrong.len() < FEWEST_WITNESSES {
        return None;
    }

    let mut probes: Vec<_> = wrong.iter().take(share).collect();
    for other in exercise.kit.mistakes.iter().filter(|other| other.name != mistake.name) {
        let parts_them = |(case, predicted): &&(&Solved, String)| {
            exercise
                .predict(other.rule, &case.input)
                .is_some_and(|it| !exercise.agree(&it, predicted))
        };
        // Where this mistake is right and the other is not, a program with both is found out too.
        let parting = [&right, &wrong].map(|cases| cases.iter().find(parts_them));
        parting[0].or(parting[1])?;
        probes.extend(parting.into_iter().flatten());
    }
    let no_answer = Spelling::of(exercise.problem?).no_answer;
    for has_answer in [true, false] {
        probes.extend(
            right
                .iter()
                .filter(|(case, _)| case.right.ends_with(no_answer) != has_answer)
                .take(share),
        );
    }
    let mut seen = HashSet::new();
    Some(
        probes
            .into_iter()
            .map(|(case, _)| &case.input)
            .filter(|&input| seen.insert(input))
            .cloned()
            .collect(),
    )
}
