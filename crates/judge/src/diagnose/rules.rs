//! Does the program behave exactly like one of the known wrong solvers?

use std::collections::HashSet;

use gridtide_engine::Outcome;
use gridtide_problems::kit::{Case, Mistake};

use super::{Evidence, Finding};
use crate::{Ending, Error, Trial};

/// The wrong solvers are literal, and so too slow for a case with more cells than this.
const MOST_CELLS: u64 = 2500;
/// Fresh cases to choose the telling ones from.
const POOL: usize = 1500;
/// A mistake is not named on fewer cases on which it is wrong.
const FEWEST_WITNESSES: usize = 5;

pub(super) fn wrong_rule(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let problem = evidence.examiner.problem;
    if evidence.failure.case.size().area() > MOST_CELLS {
        return Ok(None);
    }
    let agrees = |mistake: &Mistake, trial: &Trial| {
        let printed = |outcome| {
            trial.run.ending == Ending::Exit(0) && trial.run.printed(&problem.spell(outcome))
        };
        mistake.predict(&trial.case).is_none_or(printed)
    };
    let would_pass = |mistake: &Mistake, case: &Case| {
        mistake.predict(case).is_none_or(|it| Ok(it) == case.solve(problem))
    };
    let mut suspects = evidence
        .generator
        .kit
        .mistakes
        .iter()
        .filter(|mistake| {
            agrees(mistake, evidence.failure)
                && evidence.passed.iter().all(|case| would_pass(mistake, case))
        })
        .peekable();
    if suspects.peek().is_none() {
        return Ok(None);
    }

    let solved = |case: Case| Ok((case.solve(problem)?, case));
    let pool =
        evidence.fresh_cases(POOL).into_iter().map(solved).collect::<Result<Vec<_>, Error>>()?;
    for mistake in suspects {
        if let Some(probes) = telling_cases(evidence, mistake, &pool)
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

/// Cases that tell `mistake` from the right rule, from each other mistake, and from a program that
/// is wrong in more places than it. `None` if the pool cannot tell it from one of them.
fn telling_cases(
    evidence: Evidence,
    mistake: &Mistake,
    pool: &[(Outcome, Case)],
) -> Option<Vec<Case>> {
    let share = evidence.examiner.effort.probes / 3;
    let predicted: Vec<_> = pool
        .iter()
        .filter_map(|(right, case)| Some((case, *right, mistake.predict(case)?)))
        .collect();
    let (wrong, right): (Vec<_>, Vec<_>) =
        predicted.iter().partition(|(_, right, predicted)| right != predicted);
    if wrong.len() < FEWEST_WITNESSES {
        return None;
    }

    let mut probes: Vec<&Case> = wrong.iter().take(share).map(|&&(case, ..)| case).collect();
    for other in evidence.generator.kit.mistakes.iter().filter(|other| other.name != mistake.name) {
        let parts_them = |(case, _, predicted): &&(&Case, _, _)| {
            other.predict(case).is_some_and(|it| it != *predicted)
        };
        // Where this mistake is right and the other is not, a program with both is found out too.
        let parting = [&right, &wrong].map(|cases| cases.iter().copied().find(parts_them));
        parting[0].or(parting[1])?;
        probes.extend(parting.into_iter().flatten().map(|&(case, ..)| case));
    }
    for has_answer in [true, false] {
        let alike = right.iter().filter(|(_, right, _)| right.answer().is_some() == has_answer);
        probes.extend(alike.take(share).map(|&&(case, ..)| case));
    }
    let mut seen = HashSet::new();
    Some(probes.into_iter().filter(|&case| seen.insert(case)).cloned().collect())
}
