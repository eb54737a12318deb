//! Why a program crashed: its stack, or what the sanitizers say.

use gridtide_hunt::{
    CrashSite, Ending, Error, Finding, Job, Limits, Line, Program, ProgramInfo, Run, Verdict,
};

use crate::build::Builder;
use crate::source_file::SourceFile;
use crate::{BuildError, Executable, tools};

/// How runtimes say that the stack has overflowed.
const STACK_OVERFLOW: &[&str] = &[
    "StackOverflowError",
    "has overflowed its stack",
    "Maximum call stack size exceeded",
    "goroutine stack exceeds",
];
const WINDOWS_STACK_OVERFLOW: Ending = Ending::Exit(0xC000_00FD_u32.cast_signed());
const SEGMENTATION_FAULT: Ending = Ending::Signal(11);

pub(crate) fn explain(program: &Executable, job: &Job, run: &Run) -> Result<Vec<Finding>, Error> {
    match run.ending {
        Ending::Exit(0) => Ok(Vec::new()),
        Ending::Exit(_) | Ending::Signal(_) => explain_crash(program, job, run),
        Ending::OutOfMemory if stack_takes_half_of_memory(program, job)? => {
            Ok(vec![Finding::StackFillsMemory])
        }
        _ => Ok(Vec::new()),
    }
}

/// The `job` with so much `stack`, and with time and memory enough to see how it ends.
fn with_room(job: &Job, stack: u64) -> Job {
    let (time, memory) = (5 * job.limits.time, job.limits.memory.max(2 << 30));
    Job::new(job.input.clone(), Limits { time, memory, stack, ..job.limits })
}

fn reports_overflow(run: &Run) -> bool {
    run.complains_of(STACK_OVERFLOW) || run.ending == WINDOWS_STACK_OVERFLOW
}

/// A judge's stack is so large that endless recursion runs out of memory first.
fn stack_takes_half_of_memory(program: &Executable, job: &Job) -> Result<bool, Error> {
    let Some(source) = &program.source else { return Ok(false) };
    let limits = Limits { stack: job.limits.stack.min(job.limits.memory / 2), ..job.limits };
    match program.runner.build_source(source.clone(), ProgramInfo { limits, ..program.info }) {
        Ok(program) => {
            let run = program.run_one(with_room(job, limits.stack))?;
            Ok(reports_overflow(&run) || run.ending == SEGMENTATION_FAULT)
        }
        Err(BuildError::Refused(_)) => Ok(false),
        Err(BuildError::Stopped(error)) => Err(error),
    }
}

/// The innermost line of the source in the stack trace of a `run`.
pub(crate) fn line_in(source: &SourceFile, run: &Run) -> Option<Line> {
    let mut lines = source.lines_named_in(&run.errors).into_iter();
    let is_innermost_last = run.complains_of(&["most recent call last"]);
    let number = if is_innermost_last { lines.next_back() } else { lines.next() };
    Line::of(&source.text, number.filter(|_| run.verdict_on_ending() != Verdict::Accepted)?)
}

fn explain_crash(program: &Executable, job: &Job, run: &Run) -> Result<Vec<Finding>, Error> {
    let traced = program.crash_line(run).map(|line| CrashSite { fault: None, line: Some(line) });
    let with_line =
        |finding| [finding].into_iter().chain(traced.clone().map(Finding::Crash)).collect();
    if run.complains_of(&["RecursionError"]) {
        return Ok(with_line(Finding::RecursionLimit));
    }
    if reports_overflow(run) {
        return Ok(with_line(Finding::StackOverflow));
    }
    if let Some(source) = program.source.as_ref().filter(|_| !run.has_read) {
        tools::check(program.runner, source, program.info)?;
    }
    if run.verdict_on_ending() == Verdict::MemoryLimit {
        return Ok(Vec::new());
    }
    let site = sanitize(program, with_room(job, job.limits.stack))?;
    let has_overflowed = match &site {
        _ if run.ending != SEGMENTATION_FAULT => false,
        Some(site) => site.fault.iter().any(|it| it.starts_with("stack-overflow")),
        // On Windows an overflow has a status of its own.
        None if cfg!(windows) => false,
        // Native code says nothing, but its stack was to blame if a larger one cures it.
        None => program.run_one(with_room(job, 1 << 30))?.ending == Ending::Exit(0),
    };
    let overflow = has_overflowed.then_some(Finding::StackOverflow);
    Ok(overflow.into_iter().chain(site.or(traced).map(Finding::Crash)).collect())
}

/// Where the sanitizers stop the program, if its language and its compiler have them.
fn sanitize(program: &Executable, job: Job) -> Result<Option<CrashSite>, Error> {
    let Some(source) = &program.source else { return Ok(None) };
    let Some(build) = source.language.build_with_sanitizers else { return Ok(None) };
    let (pool, python) = (&program.pool, program.runner.python);
    match build(&Builder { pool, source, limits: job.limits, python }) {
        Ok(built) => Ok(read_report(&program.run_once(&built.command, job)?.errors, source)),
        Err(BuildError::Refused(_)) => Ok(None),
        Err(BuildError::Stopped(error)) => Err(error),
    }
}

fn read_report(report: &str, source: &SourceFile) -> Option<CrashSite> {
    let after = |mark: &str| report.lines().find_map(|line| Some(line.split_once(mark)?.1));
    let address_fault = || after("ERROR: AddressSanitizer: ")?.split(" on ").next();
    let marks = ["runtime error: ", ": Assertion ", "what():  "];
    let fault = marks.into_iter().find_map(after).or_else(address_fault)?;

    let line = source.lines_named_in(report).first().and_then(|&it| Line::of(&source.text, it));
    Some(CrashSite { fault: Some(fault.to_owned()), line })
}
