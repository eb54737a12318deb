//! Why a program crashed: its stack, or what the sanitizers say.

use gridtide_hunt::{
    CrashSite, Ending, Error, Finding, Job, Limits, Line, Program, ProgramInfo, Run, Verdict,
};
use gridtide_source::reported_overflow;

use crate::build::Builder;
use crate::source_file::SourceFile;
use crate::{BuildError, Executable, tools};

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

fn overflow_in(run: &Run) -> Option<Finding> {
    let on_windows = (run.ending == WINDOWS_STACK_OVERFLOW).then_some(Finding::StackOverflow);
    reported_overflow(run).or(on_windows)
}

/// A judge's stack is so large that endless recursion runs out of memory first.
fn stack_takes_half_of_memory(program: &Executable, job: &Job) -> Result<bool, Error> {
    let Some(source) = &program.source else { return Ok(false) };
    let limits = Limits { stack: job.limits.stack.min(job.limits.memory / 2), ..job.limits };
    match program.runner.build_source(source.clone(), ProgramInfo { limits, ..program.info }) {
        Ok(program) => {
            let run = program.run_one(with_room(job, limits.stack))?;
            let has_overflowed = matches!(overflow_in(&run), Some(Finding::StackOverflow));
            Ok(has_overflowed || run.ending == SEGMENTATION_FAULT)
        }
        Err(BuildError::Refused(_)) => Ok(false),
        Err(BuildError::Stopped(error)) => Err(error),
    }
}

fn explain_crash(program: &Executable, job: &Job, run: &Run) -> Result<Vec<Finding>, Error> {
    let traced = program.crash_line(run).map(|line| CrashSite { fault: None, line: Some(line) });
    if let Some(overflow) = overflow_in(run) {
        return Ok([overflow].into_iter().chain(traced.map(Finding::Crash)).collect());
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

    let lines = source.code().lines_named_in(report);
    let line = lines.first().and_then(|&it| Line::of(&source.text, it));
    Some(CrashSite { fault: Some(fault.to_owned()), line })
}
