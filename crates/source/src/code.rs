//! A source, and what a runtime's errors say about it.

use std::path::Path;

use gridtide_hunt::{EditCosts, Error, Finding, Line, Meter, Program, Run, Verdict};
use gridtide_syntax::{Dialect, Source};

use crate::Callable;

/// A longer source than this is not read for its statements.
const LONGEST_PARSED: usize = 256 << 10;

/// How runtimes say that the stack has overflowed.
const STACK_OVERFLOW: &[&str] = &[
    "StackOverflowError",
    "has overflowed its stack",
    "Maximum call stack size exceeded",
    "too much recursion",
    "goroutine stack exceeds",
];

/// A language whose sources can be parsed, and whose build has a library for probes.
pub struct Editable {
    pub dialect: Dialect,
    pub costs: EditCosts,
    /// Present if it has a harness for a source that is only a function.
    pub callable: Option<Callable>,
}

#[derive(Clone, Copy)]
pub struct Code<'a> {
    /// What errors call it.
    pub path: &'a Path,
    pub text: &'a str,
    pub language: Option<&'static Editable>,
}

/// A program that can be built again from an edited source.
pub trait Rebuild: Program + Sized {
    fn code(&self) -> Option<Code<'_>>;

    /// This program with another `text`, which has probes or switches in it if there is a `meter`.
    /// If the compiler refuses that, its words.
    fn rebuild(&self, text: String, meter: Option<Meter>) -> Result<Result<Self, String>, Error>;
}

impl Code<'_> {
    pub(crate) fn parse(self) -> Option<Source> {
        let language = self.language.filter(|_| self.text.len() <= LONGEST_PARSED)?;
        Some(Source::new(self.text, language.dialect))
    }

    /// The numbers of its lines that a compiler's or a runtime's `errors` name, in their order.
    pub fn lines_named_in(self, errors: &str) -> Vec<usize> {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let number = |(at, _): (usize, &str)| {
            let (before, after) = (&errors[..at], &errors[at + name.len()..]);
            let is_whole = before.ends_with(['(', '"', ' ', '\t', '\n']) || before.is_empty();
            let is_own =
                is_whole || errors[..at + name.len()].ends_with(&*self.path.to_string_lossy());
            let rest =
                after.strip_prefix(':').or(after.strip_prefix("\", line ")).filter(|_| is_own)?;
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        };
        errors.match_indices(&*name).filter_map(number).collect()
    }

    /// Its innermost line in the stack trace of a `run`.
    pub fn crash_line(self, run: &Run) -> Option<Line> {
        let mut lines = self.lines_named_in(&run.errors).into_iter();
        let is_innermost_last = run.complains_of(&["most recent call last"]);
        let number = if is_innermost_last { lines.next_back() } else { lines.next() };
        Line::of(self.text, number.filter(|_| run.verdict_on_ending() != Verdict::Accepted)?)
    }
}

/// The finding, if the runtime says that a `run` went too deep.
pub fn reported_overflow(run: &Run) -> Option<Finding> {
    match run.complains_of(&["RecursionError"]) {
        true => Some(Finding::RecursionLimit),
        false => run.complains_of(STACK_OVERFLOW).then_some(Finding::StackOverflow),
    }
}
