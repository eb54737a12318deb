//! What was found out about a failure, in words.

use std::time::Duration;

use gridtide_judge::{CrashSite, Doubt, Finding, Growth, Limits, Trend};

use crate::terminal::mib;
use crate::voice::Voice;

/// A heading and its paragraphs.
pub fn explain(finding: &Finding, voice: Voice, limits: Limits) -> (String, Vec<String>) {
    let paragraphs = match finding {
        Finding::Mistake { explanation, probes, .. } => {
            vec![voice.tell(explanation), voice.say(format!("The program bore this out on {probes} fresh cases."))]
        }
        Finding::ReadsFile(name) => vec![voice.say(format!(
            "It opens the file {name} instead of reading standard input. A judge has no such file, so remove that line."))],
        Finding::StackOverflow => vec![voice.say(format!(
            "The stack overflows its {}. The usual causes are a recursive fill, which goes as deep as the longest \
             winding channel, and a large local array. Use a stack or a queue of your own, or a global array. If \
             your judge allows more stack, say so with --stack-limit.",
            mib(limits.stack)))],
        Finding::RecursionLimit => vec![voice.say(
            "It runs into Python's limit on recursion. A recursive fill goes as deep as the longest winding \
             channel. Raising the limit with sys.setrecursionlimit may only move the crash, so use a list or a \
             deque of your own.")],
        Finding::Crash(CrashSite { fault, line }) => {
            let line = line.iter().map(|(number, text)| format!("{}: {text}", voice.say(format!("line {number}"))));
            return (voice.say("The sanitizers say"), [fault.clone()].into_iter().chain(line).collect());
        }
        Finding::Growth(growth) => return (voice.say("Growth"), describe_growth(growth, voice)),
    };
    (voice.say(format!("Mistake: {}", finding.mistake().unwrap_or_default())), paragraphs)
}

fn describe_growth(growth: &Growth, voice: Voice) -> Vec<String> {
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
        .chain([format!(
            "{} {}",
            voice.say(trend),
            voice.tell(&format!("The usual cause is {}.", growth.usual_cause))
        )])
        .collect()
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
