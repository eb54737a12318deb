//! How a test is going and how it came out, each in a sentence. These fit any kind of input.

use gridtide_hunt::{
    Conclusion, Counterexample, Ending, Limits, Origin, Report, Stage, Tally, Trial, Verdict,
};
use gridtide_messages::{Message, messages};

use crate::text::{Quantity, mib, seconds};

messages! {
    /// What a test is busy with.
    pub enum Status {
        Building,
        Searching { number: usize, cases: usize },
        Shrinking { dimensions: String, runs: usize },
        Diagnosing { runs: usize },
    }

    /// What lies behind a verdict.
    pub(super) enum Outcome {
        NoFailure { cases: usize },
        Late { cases: usize },
        DoesNotBuild,
        WrongOutput,
        Complaint { reason: Message },
        OutOfTime { limit: Quantity },
        Idle { limit: Quantity },
        OutOfMemory { limit: Quantity },
        OutOfOutput { limit: Quantity },
        Exit { status: String },
        Signal { number: i32 },
    }

    /// How a counterexample was found.
    pub(super) enum Provenance {
        Found { case: FailingCase },
        FoundAndShrunk { case: FailingCase, from: String, to: String },
    }

    pub(super) enum FailingCase {
        Given,
        Earlier,
        Sample { number: usize },
        EdgeCase { number: usize },
        ManyCases { number: usize },
        Tiny { number: usize },
        Generated { number: usize, seed: usize, size: usize },
        Variant { number: usize },
        Random { number: usize, shape: &'static str },
        AtLimits { number: usize, shape: &'static str },
    }
}

impl Status {
    pub fn of(tally: &Tally) -> Self {
        let runs = tally.runs;
        match tally.stage.clone() {
            Stage::Building => Self::Building,
            Stage::Searching(cases) => Self::Searching { number: cases.min(runs + 1), cases },
            Stage::Shrinking(dimensions) => Self::Shrinking { dimensions, runs },
            Stage::Diagnosing => Self::Diagnosing { runs },
        }
    }
}

impl Outcome {
    pub fn of<I>(report: &Report<I>) -> Self {
        match &report.conclusion {
            Conclusion::Accepted { cases, findings } => {
                let cases = cases.saturating_sub(report.tally.dropped_total());
                if findings.is_empty() { Self::NoFailure { cases } } else { Self::Late { cases } }
            }
            Conclusion::CompileError(_) => Self::DoesNotBuild,
            Conclusion::Failed(found) => Self::of_failure(&found.trial, report.program.limits),
        }
    }

    fn of_failure<I>(trial: &Trial<I>, limits: Limits) -> Self {
        let out_of_memory = Self::OutOfMemory { limit: mib(limits.memory) };
        match trial.run.ending {
            Ending::OutOfTime => Self::OutOfTime { limit: seconds(limits.time) },
            Ending::Idle => Self::Idle { limit: seconds(limits.time) },
            Ending::OutOfOutput => Self::OutOfOutput { limit: mib(limits.output as u64) },
            Ending::OutOfMemory => out_of_memory,
            _ if trial.verdict == Verdict::MemoryLimit => out_of_memory,
            Ending::Exit(0) => match trial.complaint.clone().and_then(|it| it.reason) {
                Some(reason) => Self::Complaint { reason },
                None => Self::WrongOutput,
            },
            // Windows has such statuses for crashes, and they are looked up in hexadecimal.
            Ending::Exit(status @ ..0) => Self::Exit { status: format!("{status:#X}") },
            Ending::Exit(status) => Self::Exit { status: status.to_string() },
            Ending::Signal(number) => Self::Signal { number },
            Ending::ShallowStack => unreachable!("such a case is dropped"),
        }
    }
}

impl Provenance {
    /// How the counterexample was `found`. Its input now has these `dimensions`.
    pub fn of<I>(found: &Counterexample<I>, dimensions: String) -> Self {
        let number = found.number + 1;
        let case = match found.origin {
            Origin::Given => FailingCase::Given,
            Origin::Earlier => FailingCase::Earlier,
            Origin::Sample => FailingCase::Sample { number },
            Origin::EdgeCase => FailingCase::EdgeCase { number },
            Origin::ManyCases => FailingCase::ManyCases { number },
            Origin::Tiny => FailingCase::Tiny { number },
            Origin::Generated { seed, size } => FailingCase::Generated { number, seed, size },
            Origin::Variant => FailingCase::Variant { number },
            Origin::Random(shape) => FailingCase::Random { number, shape },
            Origin::AtLimits(shape) => FailingCase::AtLimits { number, shape },
        };
        match found.shrunk_from.clone() {
            Some(from) => Self::FoundAndShrunk { case, from, to: dimensions },
            None => Self::Found { case },
        }
    }
}
