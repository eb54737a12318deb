//! Finding the line of a fault, by looking for a small edit that makes the program right.
//!
//! | File | Its step |
//! |---|---|
//! | `cases.rs` | Gathers small passing and failing cases, and traces some |
//! | `candidates.rs` | Orders the edits by their weight and by what coverage suggests |
//! | `screen.rs` | Runs candidates, each first on the cases that stopped others |
//! | `repair.rs` | Takes the survivors to a whole fresh search, and tries second edits |
//! | `suspects.rs` | Ranks the lines if nothing repairs the program |

mod candidates;
mod cases;
mod repair;
mod screen;
mod suspects;

use gridtide_messages::messages;

use crate::examiner::Context;
use crate::survey::LARGEST_ENDLESS;
use crate::{Counterexample, Finding, HotLine, Options, Program, Referees, Result, Task, Trial};

/// So many lines are given.
const MOST_LINES: usize = 3;

/// Where a program's fault is, as far as that could be told.
#[derive(Debug)]
pub struct Location<I> {
    pub source: String,
    /// Whether any edit could be tried.
    pub was_searched: bool,
    /// The likeliest first.
    pub lines: Vec<Suspect>,
    /// The source after edits with which it has passed a whole fresh search.
    pub fix: Option<String>,
    /// A failure that needs another edit than the counterexample does, if the fix has two.
    pub other_failure: Option<Trial<I>>,
}

#[derive(Clone, Debug)]
pub struct Suspect {
    /// From 1.
    pub line: usize,
    pub ground: Ground,
}

/// Why a line is pointed at.
#[derive(Clone, Debug)]
pub enum Ground {
    Edit(EditOutcome),
    Crash,
    Hot(HotLine),
}

messages! {
    /// What the best edit of a line did.
    #[derive(Copy)]
    pub enum EditOutcome {
        /// The program then passed a fresh search of so many cases.
        Repairs { cases: usize },
        /// The same, together with an edit of the `other` line.
        RepairsWith { cases: usize, other: usize },
        /// The same, with two edits of this line.
        RepairsTwice { cases: usize },
        /// Another line has a likelier repair, so this one had only the cases at hand.
        AlsoPasses { cases: usize },
        /// It passed the cases at hand, but the fresh search ended with this verdict.
        PassesAtHand { cases: usize, verdict: &'static str },
        /// Of so many failing cases, some now pass, and no passing one fails.
        Helps { cured: usize, failing: usize },
        /// The same, but some of so many passing cases fail.
        MostlyHelps { cured: usize, failing: usize, broken: usize, passing: usize },
    }
}

/// How far the search for the line has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// Whether an edit is in its fresh search, whose cases are counted here instead of runs.
    pub is_verifying: bool,
    pub done: usize,
    pub most: usize,
}

/// Looks for the line of the fault that was `found` by a [`hunt`](crate::hunt) with the same
/// arguments. `None` if the program has no source.
pub fn locate<T: Task>(
    task: &T,
    program: &dyn Program,
    referees: &Referees<impl Program>,
    options: &Options<T::Input>,
    found: &Counterexample<T::Input>,
    show_progress: &dyn Fn(Progress),
) -> Result<Option<Location<T::Input>>> {
    let Some(source) = program.source().map(str::to_owned) else { return Ok(None) };
    let options = &Options { input: None, earlier: Vec::new(), ..options.clone() };
    let context = &Context::new(task, program, referees, options, &|_| ())?;
    context.start.set(found.start);
    let verify = &|edited: &dyn Program| {
        crate::search::verify(task, edited, referees, options, show_progress)
    };
    let searched = match can_be_edited(found, task.size(&found.trial.input)) {
        true => repair::search(context, found, verify, show_progress)?,
        false => None,
    };
    let was_searched = searched.is_some();
    let repair::Searched { lines, fix, other_failure } = searched.unwrap_or_default();

    // A line that was seen to crash or to be slow is surer than a suspect, but not than a repair.
    let (sure, unsure): (Vec<_>, Vec<_>) = lines.into_iter().partition(Suspect::is_sure);
    let mut lines = Vec::<Suspect>::new();
    for suspect in sure.into_iter().chain(found.findings.iter().filter_map(observed)).chain(unsure)
    {
        if lines.len() < MOST_LINES && lines.iter().all(|it| it.line != suspect.line) {
            lines.push(suspect);
        }
    }
    Ok(Some(Location { source, was_searched, lines, fix, other_failure }))
}

/// An edit cannot be judged by a program whose results vary, and none touches a file. Nor does one
/// cure a method that takes too much time, memory or stack on an input that is not tiny.
fn can_be_edited<I>(found: &Counterexample<I>, size: u64) -> bool {
    use Finding::{Flaky, ReadsFile, RecursionLimit, StackOverflow, WritesFile};
    let any = |holds: fn(&Finding) -> bool| found.findings.iter().any(holds);
    let is_too_costly = found.trial.verdict.is_over_limit()
        || any(|it| matches!(it, RecursionLimit | StackOverflow));
    !any(|it| matches!(it, Flaky { .. } | ReadsFile(_) | WritesFile(_)))
        && (!is_too_costly || size <= LARGEST_ENDLESS)
}

fn observed(finding: &Finding) -> Option<Suspect> {
    let ground = match finding {
        Finding::Crash(_) => Ground::Crash,
        Finding::HotLine(hot) => Ground::Hot(hot.clone()),
        _ => return None,
    };
    Some(Suspect { line: finding.line()?, ground })
}

impl Suspect {
    fn of(line: usize, outcome: EditOutcome) -> Self {
        Self { line, ground: Ground::Edit(outcome) }
    }

    fn is_sure(&self) -> bool {
        use EditOutcome::{PassesAtHand, Repairs, RepairsTwice, RepairsWith};
        matches!(
            self.ground,
            Ground::Edit(
                Repairs { .. } | RepairsWith { .. } | RepairsTwice { .. } | PassesAtHand { .. }
            )
        )
    }
}
