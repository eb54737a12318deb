//! What the report on a test says, part by part.

use std::path::Path;

use gridtide_hunt::{Conclusion, Counterexample, Dropped, Fault, Finding, Report, Trial, Verdict};
use gridtide_messages::{Wording, messages};

use super::doubts::queries;
use super::findings::{describe, heading};
use super::outcome::{Outcome, Provenance};
use crate::document::{Block, Document, Tone};
use crate::text::{Quantity, mib, seconds};
use crate::{Diagnostic, Subject};

const INPUT_COLUMNS: usize = 72;
/// An argument is one line however large it is, and is there to be pasted.
const ARGUMENT_COLUMNS: usize = 2000;
/// An earlier input is quoted if it takes no more characters than this.
const LONGEST_QUOTED: usize = 48;

messages! {
    pub(crate) enum TestNote {
        Used { time: Quantity, memory: Quantity },
        UsedTime { time: Quantity },
        Limits { time: Quantity, memory: Quantity },
        LimitsFor { language: &'static str, time: Quantity, memory: Quantity },
        Dropped { cases: usize, reason: Dropped },
        MostlyDropped { dropped: usize, cases: usize },
        Input,
        SavedAs { path: String },
        SaveHint,
        Expected,
        Got,
        Nothing,
        StandardError,
        DebugOutput,
        DebugOutputAndErrors,
        ReturnsNothing,
        UnknownMistake,
        AlsoOther { others: usize },
        OtherHeading { number: usize, verdict: &'static str },
        NoneFinished,
        FinishedRight { runs: usize },
        AlsoWrong { runs: usize, wrong: usize },
        DoubtHeading,
        DoubtAdvice,
        EarlierHeading { passed: usize, inputs: usize },
        NowPasses { input: String },
        StillFails { input: String, verdict: &'static str },
    }
}

/// A test's result, with what it takes to tell it.
pub struct TestReport<'a, T: Subject> {
    pub task: &'a T,
    pub report: &'a Report<T::Input>,
    /// Where the failing input has been written.
    pub saved_as: Option<&'a Path>,
}

impl<T: Subject> TestReport<'_, T> {
    pub fn document<'a>(&self, wording: &'a Wording) -> Document<'a> {
        let (Self { report, .. }, mut document) = (self, Document::new(wording));
        let (out, verdict) = (&mut document, report.conclusion.verdict());
        let tone = match report.conclusion.findings() {
            [Finding::NearLimit(_), ..] => Tone::Notice,
            _ if verdict == Verdict::Accepted => Tone::Good,
            _ => Tone::Bad,
        };
        out.push(Block::Verdict {
            tone,
            name: verdict.name(),
            text: out.say(&Outcome::of(report)),
        });
        match &report.conclusion {
            Conclusion::Accepted { findings, .. } => {
                self.add_usage(out);
                self.add_findings(out, findings);
                self.add_dropped(out);
                self.add_earlier(out);
            }
            Conclusion::CompileError(error) => {
                out.push(Block::Gap);
                out.push(Block::Code(error.text(wording).trim_end().to_owned()));
            }
            Conclusion::Failed(found) => {
                let dimensions = self.task.dimensions(&found.trial.input);
                out.add(Block::Aside, &Provenance::of(found, dimensions));
                self.add_earlier(out);
                self.add_trial(out, &found.trial);
                self.add_diagnosis(out, found);
                self.add_doubts(out, found);
                self.add_dropped(out);
                T::add_pictures(self, out, found);
                for (number, Fault { trial, findings }) in (2..).zip(&found.others) {
                    let text =
                        out.say(&TestNote::OtherHeading { number, verdict: trial.verdict.name() });
                    out.push(Block::Heading { text, tone: Some(Tone::Bad), note: None });
                    self.add_run(out, trial, None);
                    self.add_findings(out, findings);
                }
            }
        }
        document
    }

    /// A warning, if the program was accepted on few of the inputs.
    pub fn warning(&self) -> Option<Diagnostic> {
        let Conclusion::Accepted { cases, .. } = self.report.conclusion else { return None };
        let dropped = self.report.tally.dropped_total();
        (2 * dropped > cases).then(|| TestNote::MostlyDropped { dropped, cases }.into())
    }

    fn add_usage(&self, out: &mut Document) {
        let Report { program, tally, .. } = self.report;
        let used = match (seconds(tally.slowest), tally.largest) {
            (time, 0) => TestNote::UsedTime { time },
            (time, bytes) => TestNote::Used { time, memory: mib(bytes) },
        };
        let (time, memory) = (seconds(program.limits.time), mib(program.limits.memory));
        let allowed = match program.language {
            Some(language) => TestNote::LimitsFor { language, time, memory },
            None => TestNote::Limits { time, memory },
        };
        out.push(Block::Line(format!("{} {}", out.say(&used), out.say(&allowed))));
    }

    fn add_dropped(&self, out: &mut Document) {
        for (&reason, &cases) in &self.report.tally.dropped {
            out.add(Block::Paragraph, &TestNote::Dropped { cases, reason });
        }
    }

    fn add_earlier(&self, out: &mut Document) {
        let earlier = &self.report.earlier;
        let passed = earlier.iter().filter(|it| it.verdict == Verdict::Accepted).count();
        if !earlier.is_empty() {
            out.heading(&TestNote::EarlierHeading { passed, inputs: earlier.len() });
        }
        for Trial { input, verdict, .. } in earlier {
            let text = self.task.print(input).trim_end().replace('\n', " / ");
            let input =
                if text.len() > LONGEST_QUOTED { self.task.dimensions(input) } else { text };
            let note = match verdict {
                Verdict::Accepted => TestNote::NowPasses { input },
                _ => TestNote::StillFails { input, verdict: verdict.name() },
            };
            out.add(Block::Line, &note);
        }
    }

    fn add_trial(&self, out: &mut Document, trial: &Trial<T::Input>) {
        let saved = self.saved_as.map(|it| TestNote::SavedAs { path: it.display().to_string() });
        let note = saved.map(|it| out.say(&it));
        let hint = note.is_none().then(|| out.say(&TestNote::SaveHint));
        out.push(Block::Heading { text: out.say(&TestNote::Input), tone: None, note });
        self.add_run(out, trial, hint);
    }

    /// The input, with a `hint` in case it is cut, and what the program made of it.
    pub(super) fn add_run(
        &self,
        out: &mut Document,
        trial: &Trial<T::Input>,
        hint: Option<String>,
    ) {
        let (Trial { input, expected, run, .. }, is_function) = (trial, self.task.is_function());
        let columns = if is_function { ARGUMENT_COLUMNS } else { INPUT_COLUMNS };
        out.push(Block::Input { text: self.task.print(input), columns, hint });
        out.push(Block::Gap);
        out.outputs(expected, &run.output);
        if is_function && run.output.trim() == "null" {
            out.push(Block::Gap);
            out.add(Block::Paragraph, &TestNote::ReturnsNothing);
        }
        if !run.errors.trim().is_empty() {
            out.heading(&match run.verdict_on_ending() {
                _ if !is_function => TestNote::StandardError,
                Verdict::RuntimeError | Verdict::MemoryLimit => TestNote::DebugOutputAndErrors,
                _ => TestNote::DebugOutput,
            });
            out.push(Block::Excerpt(run.errors.trim_end().to_owned()));
        }
    }

    fn add_findings(&self, out: &mut Document, findings: &[Finding]) {
        let program = self.report.program;
        for finding in findings {
            out.heading(&heading(finding));
            out.blocks.extend(
                describe(finding, program.limits, out.wording).into_iter().map(Block::Paragraph),
            );
        }
    }

    fn add_diagnosis(&self, out: &mut Document, found: &Counterexample<T::Input>) {
        self.add_findings(out, &found.findings);
        let tally = &self.report.tally;
        let is_unknown = found.findings.is_empty() && self.task.problem().is_some();
        let other_runs = match (tally.right, tally.wrong) {
            _ if !found.trial.verdict.is_over_limit() => None,
            (0, 0) => Some(TestNote::NoneFinished),
            (runs, 0) => Some(TestNote::FinishedRight { runs }),
            (right, wrong) => Some(TestNote::AlsoWrong { runs: right + wrong, wrong }),
        };
        let others = (!found.others.is_empty())
            .then_some(TestNote::AlsoOther { others: found.others.len() });
        for note in [is_unknown.then_some(TestNote::UnknownMistake), other_runs, others]
            .into_iter()
            .flatten()
        {
            out.push(Block::Gap);
            out.add(Block::Line, &note);
        }
    }

    fn add_doubts(&self, out: &mut Document, found: &Counterexample<T::Input>) {
        let queries = queries(self.task, found);
        if !queries.is_empty() {
            let text = out.say(&TestNote::DoubtHeading);
            out.push(Block::Heading { text, tone: Some(Tone::Notice), note: None });
            out.add(Block::Paragraph, &TestNote::DoubtAdvice);
        }
        for query in queries {
            let (text, remedy) = (out.say(&query.question), out.say(&query.remedy));
            out.push(Block::Question { text, remedy });
        }
    }
}

impl Document<'_> {
    pub(crate) fn outputs(&mut self, expected: &str, got: &str) {
        for (label, text) in [(TestNote::Expected, expected), (TestNote::Got, got)] {
            let (label, nothing) = (self.say(&label), self.say(&TestNote::Nothing));
            self.push(Block::Output { label, text: text.trim_end().to_owned(), nothing });
        }
    }
}
