//! Does the program work out the right answer, and then print it wrongly?

use std::sync::atomic::{AtomicUsize, Ordering};

use gridtide_problems::Spelling;
use gridtide_problems::kit::Habit;

use super::{Evidence, FEWEST_WITNESSES, Finding};
use crate::{Error, Trial, Verdict};

const EXTRA: &str = "The right answer is there, but so is other text, such as a prompt or debugging \
    output. Print only the answer, and send anything else to standard error.";
const NO_ANSWER: &str = "The answers are right where there is one. Where there is none it always \
    prints the same other thing: check the spelling, and that this case is handled at all.";

/// Whether the slip that the checker saw in the failure is all that is ever wrong.
pub(super) fn known_to_checker(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let habit_in = |trial: &Trial| trial.complaint.as_ref()?.habit;
    let Some(habit) = habit_in(evidence.failure) else { return Ok(None) };
    let probes = evidence.fresh_cases(evidence.examiner.effort.probes);
    let witnesses = AtomicUsize::new(0);
    let is_borne_out = evidence.bears_out(&probes, |trial| {
        witnesses.fetch_add(trial.failed().into(), Ordering::Relaxed);
        !trial.failed() || habit_in(trial) == Some(habit)
    })?;
    Ok((is_borne_out && witnesses.into_inner() >= FEWEST_WITNESSES)
        .then_some(Finding::habit(habit, probes.len())))
}

pub(super) fn bad_habit(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let (failure, problem) = (evidence.failure, evidence.examiner.exercise.problem);
    let no_answer = problem.map_or("-1", |problem| Spelling::of(problem).no_answer);
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    let has_extra = |trial: &Trial| ends_with_answer_after_other_text(trial, no_answer);
    let misspells = |trial: &Trial| match trial.expected == no_answer {
        true => trial.run.printed(&failure.run.output),
        false => !trial.failed(),
    };
    let (name, explanation, habit): (_, _, &(dyn Fn(&Trial) -> bool + Sync)) = if has_extra(failure)
    {
        ("extra-output", EXTRA, &|trial| has_extra(trial) || !trial.failed())
    } else if failure.expected == no_answer {
        ("no-answer-misprinted", NO_ANSWER, &misspells)
    } else {
        return Ok(None);
    };
    let probes = evidence.fresh_cases(evidence.examiner.effort.probes);
    let finding = Finding::habit(Habit { name, explanation }, probes.len());
    Ok(evidence.bears_out(&probes, habit)?.then_some(finding))
}

fn ends_with_answer_after_other_text(trial: &Trial, no_answer: &str) -> bool {
    let pieces = trial.run.output.split(|c: char| c.is_whitespace() || c == ':' || c == '=');
    let words: Vec<_> = pieces.filter(|word| !word.is_empty()).collect();
    let could_be_answer =
        |word: &str| word == no_answer || (word.len() <= 4 && word.parse::<i32>().is_ok());
    // A few answers in a row are no harmless habit: the program did not stop at the first.
    let has_other_text = words.len() > 4 || !words.iter().copied().all(could_be_answer);
    trial.verdict == Verdict::WrongAnswer
        && has_other_text
        && words.last() == Some(&&*trial.expected)
}
