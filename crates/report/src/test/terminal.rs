//! The result of a test, laid out for a terminal.

use std::io::{Result, Write};
use std::path::Path;

use gridtide_hunt::{Conclusion, Counterexample, Dropped, Finding, Report, Trial, Verdict};
use gridtide_messages::messages;
use unicode_width::UnicodeWidthStr;

use super::doubts::queries;
use super::findings::{describe, heading};
use super::outcome::{Outcome, Provenance};
use crate::text::{BAD, BOLD, FAINT, GOOD, NOTICE, Quantity, mib, seconds};
use crate::{Diagnostic, Subject, View, printable};

/// An input or an output with more lines than this is cut.
const MOST_LINES: usize = 24;
const LABEL_COLUMNS: usize = 10;
const INPUT_COLUMNS: usize = 72;
const OUTPUT_COLUMNS: usize = 200;

messages! {
    enum TestNote {
        Used { time: Quantity, memory: Quantity },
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
        MoreLines { lines: usize },
        UnknownMistake,
        NoneFinished,
        FinishedRight { runs: usize },
        AlsoWrong { runs: usize, wrong: usize },
        DoubtHeading,
        DoubtAdvice,
    }
}

/// A test's result, with what it takes to show it.
pub struct TestReport<'a, T: Subject> {
    pub task: &'a T,
    pub report: &'a Report<T::Input>,
    /// Where the failing input has been written.
    pub saved_as: Option<&'a Path>,
    pub view: View<'a>,
}

// Deriving these would demand the same of `T`.
impl<T: Subject> Clone for TestReport<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Subject> Copy for TestReport<'_, T> {}

impl<T: Subject> TestReport<'_, T> {
    pub fn write(self, out: &mut impl Write) -> Result<()> {
        let (Self { view, report, .. }, verdict) = (self, self.report.conclusion.verdict());
        let style = match report.conclusion.findings() {
            [Finding::NearLimit(_), ..] => NOTICE,
            _ if verdict == Verdict::Accepted => GOOD,
            _ => BAD,
        };
        writeln!(out, "{style}{}{style:#}: {}.", verdict.name(), view.line(&Outcome::of(report)))?;
        match &report.conclusion {
            Conclusion::Accepted { .. } => {
                self.write_usage(out)?;
                self.write_findings(out)?;
                self.write_dropped(out)
            }
            Conclusion::CompileError(error) => {
                writeln!(out)?;
                let text = error.text(view.wording);
                text.trim_end().lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
            }
            Conclusion::Failed(found) => {
                let provenance = Provenance::of(found, self.task.dimensions(&found.trial.input));
                writeln!(out, "{}", view.styled(FAINT, &provenance))?;
                self.write_input(out, &found.trial.input)?;
                self.write_outputs(out, &found.trial)?;
                self.write_diagnosis(out, found)?;
                self.write_dropped(out)?;
                T::write_pictures(self, out, found)
            }
        }
    }

    /// A warning, if the program was accepted on few of the inputs.
    pub fn warning(self) -> Option<Diagnostic> {
        let Conclusion::Accepted { cases, .. } = self.report.conclusion else { return None };
        let dropped = self.report.tally.dropped_total();
        (2 * dropped > cases).then(|| TestNote::MostlyDropped { dropped, cases }.into())
    }

    fn write_usage(self, out: &mut impl Write) -> Result<()> {
        let Report { program, tally, .. } = self.report;
        let used = TestNote::Used { time: seconds(tally.slowest), memory: mib(tally.largest) };
        let (time, memory) = (seconds(program.limits.time), mib(program.limits.memory));
        let allowed = match program.language {
            Some(language) => TestNote::LimitsFor { language, time, memory },
            None => TestNote::Limits { time, memory },
        };
        writeln!(out, "{} {}", self.view.line(&used), self.view.line(&allowed))
    }

    fn write_dropped(self, out: &mut impl Write) -> Result<()> {
        self.report.tally.dropped.iter().try_for_each(|(&reason, &cases)| {
            writeln!(out, "{}", self.view.paragraph(&TestNote::Dropped { cases, reason }))
        })
    }

    /// The input is not indented, so that it can be pasted into the program as it stands.
    fn write_input(self, out: &mut impl Write, input: &T::Input) -> Result<()> {
        write!(out, "\n{}", self.view.heading(&TestNote::Input))?;
        if let Some(path) = self.saved_as.map(|path| path.display().to_string()) {
            write!(out, " {}", self.view.line(&TestNote::SavedAs { path }))?;
        }
        writeln!(out)?;
        let is_cut = self.write_excerpt(out, &self.task.print(input), INPUT_COLUMNS)?;
        if is_cut && self.saved_as.is_none() {
            writeln!(out, "{}", self.view.styled(FAINT, &TestNote::SaveHint))?;
        }
        writeln!(out)
    }

    fn write_outputs(self, out: &mut impl Write, trial: &Trial<T::Input>) -> Result<()> {
        let outputs = [(TestNote::Expected, &trial.expected), (TestNote::Got, &trial.run.output)];
        for (label, output) in outputs {
            let (label, output) = (self.view.line(&label), output.trim_end());
            let padding = " ".repeat(LABEL_COLUMNS.saturating_sub(label.width()));
            let gap = if output.contains('\n') { "\n" } else { &padding };
            write!(out, "{BOLD}{label}{BOLD:#}{gap}")?;
            if output.is_empty() {
                writeln!(out, "{}", self.view.styled(FAINT, &TestNote::Nothing))?;
            }
            self.write_excerpt(out, output, OUTPUT_COLUMNS)?;
        }
        if !trial.run.errors.trim().is_empty() {
            writeln!(out, "\n{}", self.view.heading(&TestNote::StandardError))?;
            self.write_excerpt(out, trial.run.errors.trim_end(), OUTPUT_COLUMNS)?;
        }
        Ok(())
    }

    /// Writes the first and last lines of `text`, and says whether it left anything out.
    fn write_excerpt(self, out: &mut impl Write, text: &str, columns: usize) -> Result<bool> {
        let lines: Vec<_> = text.lines().collect();
        let gap = if lines.len() > MOST_LINES { 8..lines.len() - 4 } else { 0..0 };
        let mut is_cut = !gap.is_empty();
        for (index, line) in lines.iter().enumerate() {
            if !gap.contains(&index) {
                let end = line.char_indices().nth(columns).map_or(line.len(), |(end, _)| end);
                let ellipsis = if end < line.len() { "…" } else { "" };
                is_cut |= end < line.len();
                writeln!(out, "{}{ellipsis}", printable(&line[..end]))?;
            } else if index == gap.start {
                let more = self.view.line(&TestNote::MoreLines { lines: gap.len() });
                writeln!(out, "{FAINT}… {more} …{FAINT:#}")?;
            }
        }
        Ok(is_cut)
    }

    fn write_findings(self, out: &mut impl Write) -> Result<()> {
        let Self { view, report: Report { program, conclusion, .. }, .. } = self;
        for finding in conclusion.findings() {
            writeln!(out, "\n{}", view.heading(&heading(finding)))?;
            for paragraph in &describe(finding, program.limits, view.wording) {
                writeln!(out, "{}", view.window.paragraph(&printable(paragraph)))?;
            }
        }
        Ok(())
    }

    fn write_diagnosis(self, out: &mut impl Write, found: &Counterexample<T::Input>) -> Result<()> {
        let Self { view, report: Report { tally, .. }, .. } = self;
        self.write_findings(out)?;
        if found.findings.is_empty() && self.task.problem().is_some() {
            writeln!(out, "\n{}", view.line(&TestNote::UnknownMistake))?;
        }
        if found.trial.verdict.is_over_limit() {
            let other_runs = match (tally.right, tally.wrong) {
                (0, 0) => TestNote::NoneFinished,
                (runs, 0) => TestNote::FinishedRight { runs },
                (right, wrong) => TestNote::AlsoWrong { runs: right + wrong, wrong },
            };
            writeln!(out, "\n{}", view.line(&other_runs))?;
        }
        self.write_doubts(out, found)
    }

    fn write_doubts(self, out: &mut impl Write, found: &Counterexample<T::Input>) -> Result<()> {
        let (view, queries) = (self.view, queries(self.task, found));
        if !queries.is_empty() {
            writeln!(out, "\n{}", view.styled(NOTICE, &TestNote::DoubtHeading))?;
            writeln!(out, "{}", view.paragraph(&TestNote::DoubtAdvice))?;
        }
        queries.iter().try_for_each(|query| {
            let question = view.window.paragraph(&format!("- {}", view.line(&query.question)));
            // A flag is not wrapped, so that it can be copied.
            writeln!(out, "{}\n  {}", question.replace('\n', "\n  "), view.line(&query.remedy))
        })
    }
}
