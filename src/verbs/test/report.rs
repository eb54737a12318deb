//! The result of a test, for a person.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use gridtide_judge::{
    Conclusion, Counterexample, CrashSite, Doubt, Dropped, Ending, Finding, Growth, Limits, Origin,
    Report, Tally, Trend, Trial, Verdict,
};

use gridtide_problems::{Exercise, count};

use super::picture;
use crate::failure::Message;
use crate::terminal::{BAD, FAINT, GOOD, NOTICE, STRONG, paragraph, printable};

/// More of an input or an output than this is cut.
const MOST_LINES: usize = 24;
const MOST_COLUMNS: usize = 200;

pub fn write(
    out: &mut impl Write,
    exercise: &Exercise,
    report: &Report,
    tally: Tally,
    saved_as: Option<&Path>,
) -> io::Result<()> {
    let verdict = report.conclusion.verdict().name();
    match &report.conclusion {
        &Conclusion::Accepted(cases) => {
            let Limits { time, memory, .. } = report.limits;
            writeln!(
                out,
                "{GOOD}{verdict}{GOOD:#}: no failure was found in {}.",
                count(cases.saturating_sub(tally.dropped.iter().sum()), "case")
            )?;
            let (slowest, largest) = (seconds(tally.slowest), mib(tally.largest));
            let language = report.language.map(|name| format!(" for {name}")).unwrap_or_default();
            writeln!(
                out,
                "It used at most {slowest} and {largest}. The limits{language} are {} and {}.",
                seconds(time),
                mib(memory)
            )?;
            dropped(out, report, tally)
        }
        Conclusion::CompileError(complaint) => {
            writeln!(out, "{BAD}{verdict}{BAD:#}: the program does not build.\n")?;
            complaint.trim_end().lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
        }
        Conclusion::Failed(found) => {
            writeln!(
                out,
                "{BAD}{verdict}{BAD:#}: {}.",
                what_happened(&found.trial, report.limits)
            )?;
            writeln!(out, "{FAINT}{}{FAINT:#}", provenance(found))?;
            show_trial(out, exercise, &found.trial, saved_as)?;
            diagnosis(out, exercise, found, report.limits, tally)?;
            if let Some(reason) = found.doubt {
                let caution = format!(
                    "{} If the statement rules that out, the program may be right: `gridtide new` writes a problem file, where you can say so.",
                    doubt(reason)
                );
                writeln!(
                    out,
                    "\n{NOTICE}Check that this case is allowed{NOTICE:#}\n{}",
                    paragraph(&caution)
                )?;
            }
            dropped(out, report, tally)?;
            picture::write(out, exercise, found, saved_as)
        }
    }
}

pub fn assumptions(out: &mut impl Write, lines: &[String]) -> io::Result<()> {
    writeln!(out, "{STRONG}Assumed from the samples{STRONG:#}")?;
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "- {}", paragraph(line).replace('\n', "\n  ")))?;
    writeln!(out)
}

pub fn doubt(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Answer => {
            "No sample has an answer of this kind, so the problem may promise that there is none."
        }
        Doubt::Thin => "No sample has a single row or column.",
        Doubt::Large => "No sample has so long a side.",
    }
}

fn dropped(out: &mut impl Write, report: &Report, tally: Tally) -> io::Result<()> {
    for (reason, &cases) in Dropped::ALL.iter().zip(&tally.dropped).filter(|&(_, &cases)| cases > 0)
    {
        writeln!(out, "{} dropped, each because {}.", count(cases, "case"), reason.reason())?;
    }
    warn_if_mostly_dropped(report, tally);
    Ok(())
}

pub fn warn_if_mostly_dropped(report: &Report, tally: Tally) {
    let dropped: usize = tally.dropped.iter().sum();
    if let Conclusion::Accepted(cases) = report.conclusion
        && 2 * dropped > cases
    {
        Message::new(format!("most cases were dropped ({dropped} of {cases}), so this verdict says little"))
            .help("the problem probably promises something that the format does not; `gridtide new` writes a file to correct")
            .warn();
    }
}

fn seconds(time: Duration) -> String {
    format!("{} s", (time.as_secs_f64() * 1000.0).round() / 1000.0)
}

fn mib(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(1 << 20))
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

fn show_trial(
    out: &mut impl Write,
    exercise: &Exercise,
    trial: &Trial,
    saved_as: Option<&Path>,
) -> io::Result<()> {
    // Not indented, so that it can be pasted into the program as it stands.
    let saved = saved_as.map(|path| format!(" (saved as {})", printable(&path.to_string_lossy())));
    writeln!(out, "\n{STRONG}Input{STRONG:#}{}", saved.as_deref().unwrap_or_default())?;
    if write_cut(out, &exercise.format.text(&trial.input), 72)? && saved.is_none() {
        writeln!(out, "{FAINT}--save FILE writes all of it.{FAINT:#}")?;
    }

    writeln!(out)?;
    for (label, output) in
        [("Expected", trial.expected.trim_end()), ("Got", trial.run.output.trim_end())]
    {
        let gap =
            if output.contains('\n') { "\n".to_owned() } else { " ".repeat(10 - label.len()) };
        write!(out, "{STRONG}{label}{STRONG:#}{gap}")?;
        if output.is_empty() {
            writeln!(out, "{FAINT}nothing{FAINT:#}")?;
        }
        write_cut(out, output, MOST_COLUMNS)?;
    }
    if !trial.run.errors.trim().is_empty() {
        writeln!(out, "\n{STRONG}Standard error{STRONG:#}")?;
        write_cut(out, trial.run.errors.trim_end(), MOST_COLUMNS)?;
    }
    Ok(())
}

/// Writes the first and last lines of `text`, and says whether it left anything out.
fn write_cut(out: &mut impl Write, text: &str, width: usize) -> io::Result<bool> {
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
            writeln!(out, "{FAINT}… {} …{FAINT:#}", count(gap.len(), "more line"))?;
        }
    }
    Ok(is_cut)
}

fn diagnosis(
    out: &mut impl Write,
    exercise: &Exercise,
    found: &Counterexample,
    limits: Limits,
    tally: Tally,
) -> io::Result<()> {
    for finding in &found.findings {
        let (heading, paragraphs) = explain(finding, exercise, limits);
        writeln!(out, "\n{STRONG}{heading}{STRONG:#}")?;
        paragraphs.iter().try_for_each(|text| writeln!(out, "{}", paragraph(&printable(text))))?;
    }
    if found.findings.is_empty() && exercise.problem.is_some() {
        writeln!(out, "\nThe mistake is not a known one.")?;
    }
    match (found.trial.verdict.is_exhaustion(), tally.right, tally.wrong) {
        (false, ..) => Ok(()),
        (true, 0, 0) => writeln!(out, "\nIt did not finish any case."),
        (true, right, 0) => {
            writeln!(out, "\nEvery answer that it finished was right ({}).", count(right, "run"))
        }
        (true, right, wrong) => writeln!(
            out,
            "\nIt is also wrong: of {} that finished, {wrong} gave a wrong answer.",
            count(right + wrong, "run")
        ),
    }
}

/// A heading and its paragraphs.
pub fn explain(finding: &Finding, exercise: &Exercise, limits: Limits) -> (String, Vec<String>) {
    let paragraphs = match finding {
        Finding::Mistake { explanation, probes, .. } => {
            vec![exercise.retell(explanation), format!("The program bore this out on {probes} fresh cases.")]
        }
        Finding::ReadsFile(name) => vec![format!(
            "It opens the file {name} instead of reading standard input. A judge has no such file, so remove that line."
        )],
        Finding::StackOverflow => vec![format!(
            "The stack overflows its {}. The usual causes are a recursive fill, which goes as deep as the longest \
             winding channel, and a large local array. Use a stack or a queue of your own, or a global array. If \
             your judge allows more stack, say so with --stack-limit.",
            mib(limits.stack)
        )],
        Finding::RecursionLimit => vec![
            "It runs into Python's limit on recursion. A recursive fill goes as deep as the longest winding \
             channel. Raising the limit with sys.setrecursionlimit may only move the crash, so use a list or a \
             deque of your own."
                .to_owned(),
        ],
        Finding::Crash(CrashSite { fault, line }) => {
            let line = line.iter().map(|(number, text)| format!("line {number}: {text}"));
            return ("The sanitizers say".to_owned(), [fault.clone()].into_iter().chain(line).collect());
        }
        Finding::Growth(growth) => return ("Growth".to_owned(), describe_growth(growth, exercise)),
    };
    (format!("Mistake: {}", finding.mistake().unwrap_or_default()), paragraphs)
}

fn describe_growth(growth: &Growth, exercise: &Exercise) -> Vec<String> {
    let steps = growth.steps[growth.steps.len().saturating_sub(4)..].iter();
    let row = |&(size, time, memory): &(gridtide::Size, Duration, u64)| {
        format!("{:>11} {:>7.3} s {:>9}", size.to_string(), time.as_secs_f64(), mib(memory))
    };
    let trend = match growth.trend {
        Trend::Hangs => "It does not finish even on this tiny case.".to_owned(),
        Trend::Explodes => "The cost leaps at a size that is far too small for that.".to_owned(),
        Trend::Power(power) => format!(
            "The cost grows as the number of cells to the power {power:.1}, where 1 is the best there is."
        ),
    };
    steps
        .map(row)
        .chain([format!("{trend} The usual cause is {}.", exercise.retell(growth.usual_cause))])
        .collect()
}
