//! One run of a program: what it may use, what it did, and the verdict on it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How runtimes report that they were refused memory.
const REFUSED_MEMORY: &[&str] =
    &["OutOfMemoryError", "MemoryError", "std::bad_alloc", "out of memory", "memory allocation of"];

/// How runtimes report an exception or a panic that nothing caught.
const UNCAUGHT: &[&str] = &[
    "Traceback (most recent call last)",
    "Exception in thread",
    "\n    at ",
    "panicked at",
    "goroutine 1 [",
];

/// What one run may use.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time, of all threads and children together.
    pub time: Duration,
    /// CPU time beyond that, for which it is let run to see whether it finishes.
    pub overtime: Duration,
    /// Resident bytes, of all processes together.
    pub memory: u64,
    /// Bytes of the main thread's stack.
    pub stack: u64,
    /// Bytes of output.
    pub output: usize,
    /// Bytes of errors that are kept whole. Of more, the two ends are.
    pub errors: usize,
}

impl Limits {
    /// These limits, with no overtime and 1 MiB of output.
    pub const fn new(time: Duration, memory: u64, stack: u64) -> Self {
        Self { time, overtime: Duration::ZERO, memory, stack, output: 1 << 20, errors: 0 }
    }

    /// What a program that says what is right may use: twice these, and room for any output.
    pub fn for_referee(self) -> Self {
        Self { time: 2 * self.time, memory: 2 * self.memory, output: 64 << 20, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with this status.
    Exit(i32),
    /// By this signal, or on Windows by the equivalent exception.
    Signal(i32),
    OutOfTime,
    /// It took too long without using the CPU, as when it sleeps or waits.
    Idle,
    OutOfMemory,
    OutOfOutput,
    /// It overflowed a stack that is far smaller than the judge's, as a browser's is.
    ShallowStack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    /// The most resident bytes at once, or 0 where that cannot be measured.
    pub memory: u64,
    /// Its output. If that passed its limit, the middle is left out.
    pub output: String,
    /// Its error messages. If they are long, the middle is left out.
    pub errors: String,
    /// Whether it took anything from the input that it was given.
    pub has_read: bool,
    /// The names of the files that it left in its folder.
    pub files: Vec<String>,
    /// What the probes in it wrote, if it has any.
    #[serde(skip)]
    pub trace: String,
    /// Whether it was a [warm](crate::Start::Warm) run, whose time and memory say little.
    pub is_warm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    /// It crashed, or exited with a status other than 0.
    RuntimeError,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// Its stable name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    pub fn is_over_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// Whether two outputs are the same. Blanks and line ends do not matter, as on the judges.
pub fn same_words(one: &str, other: &str) -> bool {
    one.split_ascii_whitespace().eq(other.split_ascii_whitespace())
}

/// Whether `output` could be a solution, such as a route, and is not a bare number or a `NO`.
pub fn is_more_than_verdict(output: &str) -> bool {
    let is_long_word = output.trim().len() > 3 && output.trim().parse::<f64>().is_err();
    is_long_word || output.split_ascii_whitespace().count() > 1
}

impl Run {
    /// Whether its runtime's error messages hold any of the `phrases`.
    pub fn complains_of(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.errors.contains(phrase))
    }

    /// Whether both runs have the same result. How far a failed run came is not part of that.
    pub fn is_like(&self, other: &Self) -> bool {
        let verdict = self.verdict_on_ending();
        verdict == other.verdict_on_ending()
            && (verdict != Verdict::Accepted || same_words(&self.output, &other.output))
    }

    /// Whether it ended in an exception or a panic that nothing caught.
    pub(crate) fn has_thrown(&self) -> bool {
        self.complains_of(UNCAUGHT)
    }

    /// The verdict on this run if its output is right.
    pub fn verdict_on_ending(&self) -> Verdict {
        match self.ending {
            Ending::Exit(0) => Verdict::Accepted,
            Ending::Exit(_) | Ending::Signal(_) if self.complains_of(REFUSED_MEMORY) => {
                Verdict::MemoryLimit
            }
            Ending::Exit(_) | Ending::Signal(_) | Ending::ShallowStack => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::OutOfOutput => Verdict::OutputLimit,
        }
    }
}
