//! What was found out about a failure, in words.

use gridtide_hunt::{
    CrashSite, Finding, Growth, HotLine, Limits, Line, Measurement, Meter, NearLimit, SlownessHint,
    Trend, Verdict, Yardstick,
};
use gridtide_messages::{Message, ToMessage, Wording, messages, shortened};

use crate::document::SOURCE_COLUMNS;
use crate::text::{Quantity, mib, seconds};

/// So many of the largest measurements of growth are shown.
const SHOWN_MEASUREMENTS: usize = 4;
/// Another run's output is shown if it has no more bytes than this.
const LONGEST_SHOWN_OUTPUT: usize = 60;

messages! {
    enum FindingNote {
        MistakeHeading { name: &'static str },
        Confirmed { probes: usize },
        ReadsFile { name: String },
        WritesFile { name: String },
        StackOverflow { stack: Quantity },
        StackFillsMemory,
        RecursionLimit,
        ListAsQueue,
        CrashHeading,
        Sanitizers { fault: String },
        OnlyWhenHeading,
        OnlyWhen { feature: Message, without: usize },
        HotLineHeading { is_memory: bool },
        HotLine { is_memory: bool, percent: u64, runs: Frequency },
        SourceLine { number: usize, text: String },
        GrowthHeading,
        Hangs,
        Explodes,
        Power { power: String },
        UsualCause { cause: SlownessHint },
        FlakyHeading,
        Flaky { runs: usize, unlike: usize, other: OtherRun },
        NearLimitHeading,
        NearLimit { dimensions: String, time: Quantity, limit: Quantity },
        TextbookTime { time: Quantity },
        ReferenceTime { time: Quantity },
        FasterRuntimeHeading { name: &'static str },
        FasterRuntime { name: &'static str, time: Quantity },
        MaybeFasterRuntime { name: &'static str },
    }

    /// How often a line ran in a case with these dimensions.
    enum Frequency {
        PerCell { times: String, dimensions: String, was_stopped: bool },
        InAll { times: u64, dimensions: String, was_stopped: bool },
    }

    /// How another run of the same case came out.
    enum OtherRun {
        Right,
        Printed { output: String },
        Ended { verdict: &'static str },
    }
}

/// The heading of the part of a report that tells of `finding`.
pub(super) fn heading(finding: &Finding) -> impl ToMessage {
    match (finding.mistake(), finding) {
        (Some(name), _) => FindingNote::MistakeHeading { name },
        (None, Finding::Growth(_)) => FindingNote::GrowthHeading,
        (None, Finding::Flaky { .. }) => FindingNote::FlakyHeading,
        (None, Finding::NearLimit(_)) => FindingNote::NearLimitHeading,
        (None, &Finding::FasterRuntime { name, .. }) => FindingNote::FasterRuntimeHeading { name },
        (None, Finding::OnlyWhen { .. }) => FindingNote::OnlyWhenHeading,
        (None, Finding::HotLine(hot)) => {
            FindingNote::HotLineHeading { is_memory: hot.meter == Meter::Memory }
        }
        (None, _) => FindingNote::CrashHeading,
    }
}

/// The paragraphs on a `finding` about a program that ran under `limits`. They may quote it.
pub(crate) fn describe(finding: &Finding, limits: Limits, wording: &Wording) -> Vec<String> {
    use FindingNote as Note;
    let say = |note: Note| wording.say(&note);
    match finding.clone() {
        Finding::Mistake { mistake, probes, .. } => {
            vec![wording.say(&mistake), say(Note::Confirmed { probes })]
        }
        Finding::ReadsFile(name) => vec![say(Note::ReadsFile { name })],
        Finding::StackOverflow => vec![say(Note::StackOverflow { stack: mib(limits.stack) })],
        Finding::WritesFile(name) => vec![say(Note::WritesFile { name })],
        Finding::StackFillsMemory => vec![say(Note::StackFillsMemory)],
        Finding::RecursionLimit => vec![say(Note::RecursionLimit)],
        Finding::ListAsQueue => vec![say(Note::ListAsQueue)],
        Finding::Crash(CrashSite { fault, line }) => line
            .map(quoted)
            .into_iter()
            .chain(fault.map(|fault| Note::Sanitizers { fault }))
            .map(say)
            .collect(),
        Finding::OnlyWhen { feature, without } => vec![say(Note::OnlyWhen { feature, without })],
        Finding::HotLine(hot) => vec![say(quoted(hot.line.clone())), wording.say(&hot_line(&hot))],
        Finding::Growth(growth) => describe_growth(growth, wording),
        Finding::Flaky { runs, unlike, verdict, output } => {
            vec![say(Note::Flaky { runs, unlike, other: OtherRun::of(verdict, &output) })]
        }
        Finding::NearLimit(NearLimit { dimensions, time, yardstick }) => {
            let (time, limit) = (seconds(time), seconds(limits.time));
            let yardstick = yardstick.map(|yardstick| match yardstick {
                Yardstick::Textbook(time) => Note::TextbookTime { time: seconds(time) },
                Yardstick::Reference(time) => Note::ReferenceTime { time: seconds(time) },
            });
            [Note::NearLimit { dimensions, time, limit }]
                .into_iter()
                .chain(yardstick)
                .map(say)
                .collect()
        }
        Finding::FasterRuntime { name, time } => vec![say(match time {
            Some(time) => Note::FasterRuntime { name, time: seconds(time) },
            None => Note::MaybeFasterRuntime { name },
        })],
    }
}

fn quoted(Line { number, text }: Line) -> FindingNote {
    FindingNote::SourceLine { number, text: shortened(&text, SOURCE_COLUMNS) }
}

pub(super) fn hot_line(hot: &HotLine) -> Message {
    let (dimensions, was_stopped) = (hot.dimensions.clone(), hot.was_stopped);
    let runs = match hot.count as f64 / hot.size.max(1) as f64 {
        ..0.1 => Frequency::InAll { times: hot.count, dimensions, was_stopped },
        times @ ..10.0 => {
            Frequency::PerCell { times: format!("{times:.1}"), dimensions, was_stopped }
        }
        times => Frequency::PerCell { times: format!("{times:.0}"), dimensions, was_stopped },
    };
    let (is_memory, percent) = (hot.meter == Meter::Memory, (100.0 * hot.share).round() as u64);
    FindingNote::HotLine { is_memory, percent, runs }.to_message()
}

impl OtherRun {
    fn of(verdict: Verdict, output: &str) -> Self {
        let output = output.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_short = (1..=LONGEST_SHOWN_OUTPUT).contains(&output.len());
        match verdict {
            Verdict::Accepted => Self::Right,
            Verdict::WrongAnswer if is_short => Self::Printed { output },
            _ => Self::Ended { verdict: verdict.name() },
        }
    }
}

fn describe_growth(growth: Growth, wording: &Wording) -> Vec<String> {
    let Growth { measurements, trend, usual_cause } = growth;
    let row = |Measurement { dimensions, time, memory, .. }: &Measurement| {
        let time =
            wording.say(&Quantity::Seconds { seconds: format!("{:.3}", time.as_secs_f64()) });
        let memory = (*memory > 0).then(|| format!(" {:>9}", wording.say(&mib(*memory))));
        format!("{dimensions:>11} {time:>9}{}", memory.unwrap_or_default())
    };
    let trend = match trend {
        Trend::Hangs => FindingNote::Hangs,
        Trend::Explodes => FindingNote::Explodes,
        Trend::Power(power) => FindingNote::Power { power: format!("{power:.1}") },
    };
    let shown = &measurements[measurements.len().saturating_sub(SHOWN_MEASUREMENTS)..];
    let notes =
        [trend].into_iter().chain(usual_cause.map(|cause| FindingNote::UsualCause { cause }));
    let sentences: Vec<_> = notes.map(|note| wording.say(&note)).collect();
    shown.iter().map(row).chain([sentences.join(" ")]).collect()
}
