//! The result of a test, for a person.

use std::io::{self, Write};
use std::path::Path;

use gridtide_judge::{
    Conclusion, Counterexample, Dropped, Ending, Limits, Origin, Report, Tally, Trial, Verdict,
};
use gridtide_problems::{Exercise, count};
use unicode_width::UnicodeWidthStr;

use super::{findings, picture};
use crate::failure::Message;
use crate::terminal::{BAD, FAINT, GOOD, NOTICE, STRONG, mib, paragraph, printable, seconds};
use crate::voice::Voice;

/// More of an input or an output than this is cut.
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 200;

#[derive(Clone, Copy)]
pub struct Reporter<'a> {
    pub exercise: &'a Exercise,
    pub voice: Voice<'a>,
    pub report: &'a Report,
    pub tally: Tally,
    /// Where the failing case has been written.
    pub saved_as: Option<&'a Path>,
}

pub fn assumptions(out: &mut impl Write, lines: &[String], voice: Voice) -> io::Result<()> {
    writeln!(out, "{STRONG}{}{STRONG:#}", voice.say("Assumed from the samples"))?;
    let item = |line| paragraph(&format!("- {}", voice.say(line))).replace('\n', "\n  ");
    lines.iter().try_for_each(|line| writeln!(out, "{}", item(line)))?;
    writeln!(out)
}

impl Reporter<'_> {
    pub fn write(self, out: &mut impl Write) -> io::Result<()> {
        let (Self { voice, tally, .. }, Report { conclusion, limits, language }) =
            (self, self.report);
        let verdict = conclusion.verdict().name();
        match conclusion {
            &Conclusion::Accepted(cases) => {
                let cases = count(cases.saturating_sub(tally.dropped.iter().sum()), "case");
                writeln!(
                    out,
                    "{GOOD}{verdict}{GOOD:#}: {}.",
                    voice.say(format!("no failure was found in {cases}"))
                )?;
                let used = format!(
                    "It used at most {} and {}.",
                    seconds(tally.slowest),
                    mib(tally.largest)
                );
                let language = language.map(|name| format!(" for {name}")).unwrap_or_default();
                let allowed = format!(
                    "The limits{language} are {} and {}.",
                    seconds(limits.time),
                    mib(limits.memory)
                );
                writeln!(out, "{} {}", voice.say(used), voice.say(allowed))?;
                self.dropped(out)
            }
            Conclusion::CompileError(complaint) => {
                writeln!(
                    out,
                    "{BAD}{verdict}{BAD:#}: {}.\n",
                    voice.say("the program does not build")
                )?;
                complaint
                    .trim_end()
                    .lines()
                    .try_for_each(|line| writeln!(out, "{}", printable(line)))
            }
            Conclusion::Failed(found) => {
                writeln!(
                    out,
                    "{BAD}{verdict}{BAD:#}: {}.",
                    voice.say(what_happened(&found.trial, *limits))
                )?;
                writeln!(out, "{FAINT}{}{FAINT:#}", voice.say(provenance(found)))?;
                self.trial(out, &found.trial)?;
                self.diagnosis(out, found)?;
                self.dropped(out)?;
                picture::write(out, self.exercise, voice, found, self.saved_as)
            }
        }
    }

    pub fn warn_if_mostly_dropped(self) {
        let dropped: usize = self.tally.dropped.iter().sum();
        if let Conclusion::Accepted(cases) = self.report.conclusion
            && 2 * dropped > cases
        {
            Message::new(self.voice.say(format!("most cases were dropped ({dropped} of {cases}), so this verdict says little")))
                .help(self.voice.say("the problem probably promises something that the format does not; `gridtide new` writes a file to correct"))
                .warn();
        }
    }

    fn dropped(self, out: &mut impl Write) -> io::Result<()> {
        for (reason, &cases) in
            Dropped::ALL.iter().zip(&self.tally.dropped).filter(|&(_, &cases)| cases > 0)
        {
            let sentence =
                format!("{} dropped, each because {}.", count(cases, "case"), reason.reason());
            writeln!(out, "{}", paragraph(&self.voice.say(sentence)))?;
        }
        self.warn_if_mostly_dropped();
        Ok(())
    }

    fn trial(self, out: &mut impl Write, trial: &Trial) -> io::Result<()> {
        let voice = self.voice;
        let saved = self
            .saved_as
            .map(|path| voice.say(format!("(saved as {})", printable(&path.to_string_lossy()))));
        writeln!(
            out,
            "\n{STRONG}{}{STRONG:#}{}",
            voice.say("Input"),
            saved.as_ref().map_or(String::new(), |it| format!(" {it}"))
        )?;
        // Not indented, so that it can be pasted into the program as it stands.
        if self.excerpt(out, &self.exercise.format.text(&trial.input), 72)? && saved.is_none() {
            writeln!(out, "{FAINT}{}{FAINT:#}", voice.say("--save FILE writes all of it."))?;
        }

        writeln!(out)?;
        for (label, output) in
            [("Expected", trial.expected.trim_end()), ("Got", trial.run.output.trim_end())]
        {
            let label = voice.say(label);
            let gap = if output.contains('\n') {
                "\n".to_owned()
            } else {
                " ".repeat(10 - label.width())
            };
            write!(out, "{STRONG}{label}{STRONG:#}{gap}")?;
            if output.is_empty() {
                writeln!(out, "{FAINT}{}{FAINT:#}", voice.say("nothing"))?;
            }
            self.excerpt(out, output, MOST_COLUMNS)?;
        }
        if !trial.run.errors.trim().is_empty() {
            writeln!(out, "\n{STRONG}{}{STRONG:#}", voice.say("Standard error"))?;
            self.excerpt(out, trial.run.errors.trim_end(), MOST_COLUMNS)?;
        }
        Ok(())
    }

    /// Writes the first and last lines of `text`, and says whether it left anything out.
    fn excerpt(self, out: &mut impl Write, text: &str, width: usize) -> io::Result<bool> {
        let lines: Vec<_> = text.lines().collect();
        let gap = if lines.len() > MOST_LINES { 8..lines.len() - 4 } else { 0..0 };
        let mut is_cut = !gap.is_empty();
        for (index, line) in lines.iter().enumerate() {
            if !gap.contains(&index) {
                let end = line.char_indices().nth(width).map_or(line.len(), |(end, _)| end);
                is_cut |= end < line.len();
                writeln!(
                    out,
                    "{}{}",
                    printable(&line[..end]),
                    if end < line.len() { "…" } else { "" }
                )?;
            } else if index == gap.start {
                writeln!(
                    out,
                    "{FAINT}… {} …{FAINT:#}",
                    self.voice.say(count(gap.len(), "more line"))
                )?;
            }
        }
        Ok(is_cut)
    }

    fn diagnosis(self, out: &mut impl Write, found: &Counterexample) -> io::Result<()> {
        let voice = self.voice;
        for finding in &found.findings {
            let (heading, paragraphs) = findings::explain(finding, voice, self.report.limits);
            writeln!(out, "\n{STRONG}{heading}{STRONG:#}")?;
            paragraphs
                .iter()
                .try_for_each(|text| writeln!(out, "{}", paragraph(&printable(text))))?;
        }
        if found.findings.is_empty() && self.exercise.problem.is_some() {
            writeln!(out, "\n{}", voice.say("The mistake is not a known one."))?;
        }
        if found.trial.verdict.is_exhaustion() {
            let others = match (self.tally.right, self.tally.wrong) {
                (0, 0) => "It did not finish any case.".to_owned(),
                (right, 0) => {
                    format!("Every answer that it finished was right ({}).", count(right, "run"))
                }
                (right, wrong) => format!(
                    "It is also wrong: of {} that finished, {wrong} gave a wrong answer.",
                    count(right + wrong, "run")
                ),
            };
            writeln!(out, "\n{}", voice.say(others))?;
        }
        if let Some(doubt) = found.doubt {
            let advice = "If the statement rules that out, the program may be right: `gridtide new` writes a problem file, where you can say so.";
            let caution =
                paragraph(&format!("{} {}", voice.say(findings::doubt(doubt)), voice.say(advice)));
            writeln!(
                out,
                "\n{NOTICE}{}{NOTICE:#}\n{caution}",
                voice.say("Check that this case is allowed")
            )?;
        }
        Ok(())
    }
}

fn what_happened(trial: &Trial, limits: Limits) -> String {
    match trial.run.ending {
        Ending::OutOfTime => format!(
            "it needs more than {} of CPU time, as a second run confirmed",
            seconds(limits.time)
        ),
        Ending::Idle => format!(
            "it sleeps or waits for more than {}, as a second run confirmed",
            seconds(limits.time)
        ),
        _ if trial.verdict == Verdict::MemoryLimit => {
            format!("it needs more than {}", mib(limits.memory))
        }
        Ending::OutOfOutput | Ending::OutOfMemory => {
            format!("it prints more than {}", mib(limits.output as u64))
        }
        Ending::Exit(0) => {
            let reason = trial.complaint.as_ref().and_then(|complaint| complaint.reason.as_deref());
            printable(reason.unwrap_or("the output is not the expected one"))
        }
        // Windows has such statuses for crashes, and they are looked up in hexadecimal.
        Ending::Exit(status @ ..0) => format!("it exits with status {status:#X}"),
        Ending::Exit(status) => format!("it exits with status {status}"),
        Ending::Signal(number) => {
            let names = [
                (4, "an illegal instruction"),
                (6, "an abort"),
                (8, "an arithmetic fault"),
                (11, "a segmentation fault"),
            ];
            let name = names
                .iter()
                .find(|(known, _)| *known == number)
                .map_or("a signal", |(_, name)| name);
            format!("it dies of {name} (signal {number})")
        }
    }
}

fn provenance(found: &Counterexample) -> String {
    let (number, first, last) = (found.number + 1, found.first_size, found.trial.input.size());
    let origin = match found.origin {
        Origin::Given => "the given case".to_owned(),
        Origin::Sample => format!("case {number}, a sample"),
        Origin::Aimed => format!("case {number}, which aims at a known trap"),
        Origin::Crowd => format!("case {number}, an input with many cases"),
        Origin::Tiny => format!("case {number}, one of the tiniest"),
        Origin::Random(shape) => format!("case {number}, of the shape `{}`", shape.name),
        Origin::AtLimits(shape) => {
            format!("case {number}, the shape `{}` at the judge's limits", shape.name)
        }
    };
    let shrunk =
        if first == last { String::new() } else { format!(", and shrunk from {first} to {last}") };
    format!("Found by {origin}{shrunk}.")
}
