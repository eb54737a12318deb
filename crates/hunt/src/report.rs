//! What a test found, as data.

use gridtide_messages::{Message, Wording};

use crate::{Complaint, Doubt, Finding, Origin, ProgramInfo, Run, Start, Tally, Verdict};

/// All that a test found, on inputs of the type `I`.
#[derive(Debug)]
pub struct Report<I> {
    pub program: ProgramInfo,
    pub tally: Tally,
    pub conclusion: Conclusion<I>,
    /// How the program now does on the [earlier](crate::Options::earlier) inputs.
    pub earlier: Vec<Trial<I>>,
}

impl<I> Report<I> {
    /// The report on a program that does not build.
    pub fn of_compile_error(program: ProgramInfo, error: CompileError) -> Self {
        let conclusion = Conclusion::CompileError(error);
        Self { program, tally: Tally::default(), conclusion, earlier: Vec::new() }
    }
}

#[derive(Debug)]
pub enum Conclusion<I> {
    /// So many inputs, with any that were dropped, found no failure.
    Accepted {
        cases: usize,
        findings: Vec<Finding>,
    },
    CompileError(CompileError),
    Failed(Box<Counterexample<I>>),
}

impl<I> Conclusion<I> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted { .. } => Verdict::Accepted,
            Self::CompileError(_) => Verdict::CompileError,
            Self::Failed(counterexample) => counterexample.trial.verdict,
        }
    }

    /// The finding that names a mistake, about any of the counterexamples.
    pub fn mistake(&self) -> Option<&Finding> {
        let Self::Failed(found) = self else { return None };
        let others = found.others.iter().flat_map(|other| &other.findings);
        found.findings.iter().chain(others).find(|finding| finding.mistake().is_some())
    }

    pub fn findings(&self) -> &[Finding] {
        match self {
            Self::Accepted { findings, .. } => findings,
            Self::CompileError(_) => &[],
            Self::Failed(counterexample) => &counterexample.findings,
        }
    }
}

#[derive(Clone, Debug)]
pub struct CompileError {
    /// What the compiler said.
    pub output: String,
    /// What the compiler could not say itself, such as that it crashed.
    pub note: Option<Message>,
}

impl CompileError {
    /// What the compiler said, with the note on a line below it.
    pub fn text(&self, wording: &Wording) -> String {
        match &self.note {
            Some(note) if self.output.is_empty() => wording.say(note),
            Some(note) => format!("{}\n{}", self.output, wording.say(note)),
            None => self.output.clone(),
        }
    }
}

/// An input that breaks the program, and why.
#[derive(Debug)]
pub struct Counterexample<I> {
    /// The number, from 0, of the input that first failed.
    pub number: usize,
    pub origin: Origin,
    /// The dimensions of the input that first failed, if shrinking changed them.
    pub shrunk_from: Option<String>,
    /// The smallest failure.
    pub trial: Trial<I>,
    /// How the smallest failure is unlike the samples, if the problem is known only by those.
    pub doubts: Vec<Doubt>,
    /// What was found out. At most one of these names a mistake.
    pub findings: Vec<Finding>,
    /// Failures for other reasons.
    pub others: Vec<Fault<I>>,
    /// How the program did on other small inputs.
    pub(crate) survey: Vec<Trial<I>>,
    /// How its runs may be started, as far as the search has found.
    pub(crate) start: Start,
}

/// A failure, with what was found out about it.
#[derive(Debug)]
pub struct Fault<I> {
    pub trial: Trial<I>,
    pub findings: Vec<Finding>,
}

/// An input, and how the program did on it.
#[derive(Clone, Debug)]
pub struct Trial<I> {
    pub input: I,
    /// A right output.
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
    /// What is wrong with the output, if the verdict is a wrong answer.
    pub complaint: Option<Complaint>,
}

impl<I> Trial<I> {
    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}
