//! Saying why a program fails. A wrong diagnosis is worse than none, so each is tested on fresh
//! inputs before it is given.

mod cases;
mod crashes;
mod growth;
mod output;
mod partial;
mod profile;
mod rules;
mod sizes;

use std::time::Duration;

use gridtide_messages::Message;
pub use growth::{Growth, Measurement, SlownessHint, Trend};
pub(crate) use partial::{PartlyFollowed, explains, partly_followed};
pub use profile::HotLine;
pub(crate) use profile::Profile;

use crate::examiner::{Context, Examiner};
use crate::plan::Purpose;
use crate::{Line, Mistake, NearLimit, Origin, Result, Scale, Stage, Task, Trial, Verdict};

/// A mistake is named only if it has made the program fail on so many inputs.
const FEWEST_FAILURES: usize = 5;

/// Something that was found out about a program.
#[derive(Clone, Debug)]
pub enum Finding {
    /// The program makes a known mistake.
    Mistake {
        mistake: Mistake,
        /// On how many fresh inputs the program behaved as the mistake predicts.
        probes: usize,
        /// The index of the mistake among the task's wrong rules, if it is one of them.
        rule: Option<usize>,
    },
    /// The program opens this file instead of reading its input.
    ReadsFile(String),
    /// The program writes to this file instead of printing.
    WritesFile(String),
    StackOverflow,
    /// Most of the memory that was too much is the stack's.
    StackFillsMemory,
    /// The program ran into Python's limit on recursion.
    RecursionLimit,
    /// The program's time goes to taking the first element of a list.
    ListAsQueue,
    Crash(CrashSite),
    /// The inputs that crash all have this `feature`, and so many `without` it do not crash so.
    OnlyWhen {
        feature: Message,
        without: usize,
    },
    Growth(Growth),
    HotLine(HotLine),
    /// Of so many more `runs` of the same input, some were `unlike` the one that is reported.
    Flaky {
        runs: usize,
        unlike: usize,
        /// The verdict on one of those, and its output.
        verdict: Verdict,
        output: String,
    },
    NearLimit(NearLimit),
    /// The judge may have a faster runtime for the same source.
    FasterRuntime {
        name: &'static str,
        /// What the program takes in it, if it is installed here.
        time: Option<Duration>,
    },
}

/// Where a program crashes. At least one of the two is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrashSite {
    /// The sanitizers' words for the fault.
    pub fault: Option<String>,
    pub line: Option<Line>,
}

impl Finding {
    /// The stable name of the mistake, if this finding names one.
    pub fn mistake(&self) -> Option<&'static str> {
        match self {
            Self::Mistake { mistake, .. } => Some(mistake.0),
            Self::ReadsFile(_) => Some("reads-a-file"),
            Self::WritesFile(_) => Some("writes-a-file"),
            Self::StackOverflow | Self::StackFillsMemory => Some("stack-overflow"),
            Self::RecursionLimit => Some("recursion-limit"),
            Self::ListAsQueue => Some("list-as-queue"),
            _ => None,
        }
    }

    /// The line, if one was seen to crash or to be slow.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Crash(site) => site.line.as_ref().map(|line| line.number),
            Self::HotLine(hot) => Some(hot.line.number),
            _ => None,
        }
    }
}

/// What is known of a failure when its diagnosis starts.
pub(crate) struct Evidence<'a, T: Task> {
    pub(crate) examiner: Examiner<'a, T>,
    pub(crate) failure: &'a Trial<T::Input>,
    pub(crate) origin: Origin,
    /// Some inputs that the program got right.
    pub(crate) passed: &'a [T::Input],
    /// The trials of other small inputs.
    pub(crate) survey: &'a [Trial<T::Input>],
}

impl<T: Task> Evidence<'_, T> {
    fn task(&self) -> &T {
        self.examiner.context.task
    }

    /// On how many fresh inputs to test a diagnosis.
    fn probes(&self) -> usize {
        self.examiner.context.effort.probes
    }

    /// Small inputs that the search has not used.
    fn fresh_inputs(&self, count: usize) -> Vec<T::Input> {
        let input = |number| {
            let dice = &mut Purpose::Diagnose.dice(self.examiner.context.seed, number);
            self.task().random(Scale::Length(dice.pick(&[4, 5, 6, 8, 12])), dice).1
        };
        (0..count).map(input).collect()
    }

    /// Whether the trial of every one of the `inputs` is `as_predicted`. Stops at one that is not.
    fn holds_on(
        &self,
        inputs: &[T::Input],
        mut as_predicted: impl FnMut(&Trial<T::Input>) -> bool,
    ) -> Result<bool> {
        let examiner = self.examiner.impatient(Duration::ZERO);
        Ok(examiner.first_hit(inputs.iter().cloned(), |trial| !as_predicted(trial))?.is_none())
    }
}

/// A mistake that has no wrong solver to show, if it `holds`.
fn named_if(holds: bool, mistake: Mistake, probes: usize) -> Option<Finding> {
    holds.then_some(Finding::Mistake { mistake, probes, rule: None })
}

/// What the program's behaviour shows, and then what its files and its runtime do.
pub(crate) fn diagnose<T: Task>(evidence: &Evidence<T>) -> Result<Vec<Finding>> {
    let Evidence { examiner, failure, .. } = evidence;
    let context @ Context { program, .. } = examiner.context;
    context.update_tally(|tally| tally.stage = Stage::Diagnosing);
    let job = examiner.cold().job(&failure.input, &failure.expected);
    let mut findings = explain_crash(evidence)?;
    if findings.iter().all(|finding| finding.mistake().is_none()) {
        match from_behaviour(evidence)? {
            Some(finding) => findings.insert(0, finding),
            None => findings.extend(growth::measure(evidence)?),
        }
    }
    // No runtime is fast enough for a cost that explodes.
    let is_steady = |it: &_| matches!(it, Finding::Growth(Growth { trend: Trend::Power(_), .. }));
    if failure.verdict == Verdict::TimeLimit && findings.iter().any(is_steady) {
        findings.extend(program.faster_runtime(&job, job.limits.time)?);
    }
    Ok(findings)
}

/// What the program's files and its runtime say of a failure, and what the inputs share that crash.
pub(crate) fn explain_crash<T: Task>(evidence: &Evidence<T>) -> Result<Vec<Finding>> {
    let Evidence { examiner, failure, .. } = evidence;
    let job = examiner.cold().job(&failure.input, &failure.expected);
    let findings = examiner.context.program.explain(&job, &failure.run)?;
    Ok(findings.into_iter().chain(crashes::shared_feature(evidence)).collect())
}

/// The most telling thing that can be learnt from the program's outputs alone.
fn from_behaviour<T: Task>(evidence: &Evidence<T>) -> Result<Option<Finding>> {
    for diagnose in [
        output::exit_status,
        cases::state_between_cases,
        output::known_to_checker,
        rules::wrong_rule,
        output::extra_output,
        output::no_answer_misprinted,
        sizes::wrong_at_some_sizes,
    ] {
        if let Some(finding) = diagnose(evidence)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}
