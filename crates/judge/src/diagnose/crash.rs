//! Why a program crashed: its stack, or what the sanitizers say.

use super::Finding;
use crate::examiner::Subject;
use crate::program::{Program, Source};
use crate::{Ending, Error, Limits, Trial};

/// What the sanitizers found, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrashSite {
    /// Their words for the fault.
    pub fault: String,
    /// The number and the text of the line in the user's file, if they named one.
    pub line: Option<(usize, String)>,
}

const STACK_OVERFLOW: &[&str] = &[
    "StackOverflowError",
    "has overflowed its stack",
    "Maximum call stack size exceeded",
    "goroutine stack exceeds",
];
const SEGMENTATION_FAULT: Ending = Ending::Signal(11);

pub(crate) fn explain_crash(
    program: &Program,
    failure: &Trial,
    limits: Limits,
) -> Result<Vec<Finding>, Error> {
    if failure.run.complains_of(&["RecursionError"]) {
        return Ok(vec![Finding::RecursionLimit]);
    }
    if failure.run.complains_of(STACK_OVERFLOW) || failure.run.ending == Ending::STACK_OVERFLOW {
        return Ok(vec![Finding::StackOverflow]);
    }
    let roomy = Limits { time: 5 * limits.time, memory: limits.memory.max(2 << 30), ..limits };
    let mut site = None;
    if let (Some(checked), Some(source)) = (program.with_sanitizers(limits)?, &program.source) {
        site = read_report(
            &program.run_as(&checked, &failure.input, roomy, &|| false)?.errors,
            source,
        );
    }
    let has_overflowed = match &site {
        _ if failure.run.ending != SEGMENTATION_FAULT => false,
        Some(site) => site.fault.starts_with("stack-overflow"),
        // On Windows an overflow has a status of its own.
        None if cfg!(windows) => false,
        // Native code says nothing, but its stack was to blame if a larger one cures it.
        None => {
            program.run(&failure.input, Limits { stack: 1 << 30, ..roomy }, &|| false)?.ending
                == Ending::Exit(0)
        }
    };
    Ok(has_overflowed
        .then_some(Finding::StackOverflow)
        .into_iter()
        .chain(site.map(Finding::Crash))
        .collect())
}

fn read_report(report: &str, source: &Source) -> Option<CrashSite> {
    let after = |mark: &str| report.lines().find_map(|line| Some(line.split_once(mark)?.1));
    let address_fault =
        || after("ERROR: AddressSanitizer: ").and_then(|rest| rest.split(" on ").next());
    let fault = after("runtime error: ")
        .or_else(|| after(": Assertion "))
        .or_else(|| after("what():  "))
        .or_else(address_fault)?;

    let file = format!("{}:", source.path.display());
    let number =
        |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<usize>().ok();
    let line = report.split(&file).skip(1).find_map(number).and_then(|number| {
        Some((number, source.text().lines().nth(number.checked_sub(1)?)?.trim().to_owned()))
    });
    Some(CrashSite { fault: fault.to_owned(), line })
}
