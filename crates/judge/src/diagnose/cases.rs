//! Is the program right on each case alone, and wrong when one follows another?

use gridtide_problems::kit::{Habit, Input};

use super::{Evidence, Finding};
use crate::{Error, Verdict};

const LEFT_OVER: Habit = Habit {
    name: "state-left-over",
    explanation: "Each of these cases is answered rightly alone, so something from one is still there \
        in the next: a queue that an early return left full, a table of times or visits that is not \
        cleared everywhere, or a counter or flag that is set only once.",
};
const STOPS_EARLY: Habit = Habit {
    name: "later-cases-unanswered",
    explanation: "It stops before the last case. Look for a `return`, `break` or `exit` that should \
        end only the present case.",
};

/// With more cases than this, their number may be what is too much.
const FEW: usize = 5;

pub(super) fn one_spoils_the_next(evidence: Evidence) -> Result<Option<Finding>, Error> {
    let failure = evidence.failure;
    if !(2..=FEW).contains(&failure.input.cases.len()) {
        return Ok(None);
    }
    let alone = failure.input.cases.iter().cloned().map(Input::from);
    let probes: Vec<_> =
        alone.chain(evidence.fresh_cases(evidence.examiner.effort.probes / 4)).collect();
    let (printed, expected) = (failure.run.output.trim(), failure.expected.trim());
    let is_cut_short = failure.verdict == Verdict::WrongAnswer
        && expected.strip_prefix(printed).is_some_and(|rest| rest.starts_with(['\r', '\n']));
    let finding = Finding::habit(if is_cut_short { STOPS_EARLY } else { LEFT_OVER }, probes.len());
    // Answers that merely run together are no state.
    let is_glued = printed.split_ascii_whitespace().collect::<String>()
        == expected.split_ascii_whitespace().collect::<String>();
    Ok((!is_glued && evidence.bears_out(&probes, |trial| !trial.failed())?).then_some(finding))
}
