//! What can be done with a program whose source is known: count what runs, and try edits.

use crate::{Job, Program, Result, Run, Runs};

/// What a trace measures, beside how often each statement runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meter {
    Nothing,
    Time,
    Memory,
}

/// A run of a program that has a probe before each statement and each test.
#[derive(Clone, Debug)]
pub struct Trace {
    pub run: Run,
    /// All of the probes, in the order of the source.
    pub probes: Vec<Probe>,
}

#[derive(Clone, Debug, Default)]
pub struct Probe {
    /// The number of its line, from 1.
    pub line: usize,
    /// How often it ran. This may be as little as half of the truth, unless it has a cost.
    pub count: u64,
    /// Its part of what the [`Meter`] measured, in any unit.
    pub cost: u64,
}

/// What the failures say about the edits that are worth trying.
#[derive(Clone, Debug, Default)]
pub struct Clues {
    /// For each probe, whether any traced run reached it.
    pub have_run: Vec<bool>,
    /// Words of the right outputs that the program did not print.
    pub expected_words: Vec<String>,
    /// The characters of a small failing input.
    pub input_letters: Vec<char>,
    /// Whether only large inputs are known to fail.
    pub is_about_size: bool,
    /// Whether a number may have passed 32 bits.
    pub has_large_numbers: bool,
}

/// A small change to a source.
#[derive(Clone, Copy, Debug)]
pub struct Edit {
    pub line: usize,
    /// The probe of the code that it changes, if it has one.
    pub probe: Option<usize>,
    /// How often such an edit is the one that was meant. The commonest kinds have about 1.
    pub weight: f64,
    /// Whether it changes a type or a size, and so cannot share a build with others.
    pub needs_build: bool,
}

/// What takes as long as one run on a tiny input, or so many runs.
#[derive(Clone, Copy, Debug)]
pub struct EditCosts {
    pub steps_per_run: u64,
    pub runs_per_build: usize,
}

/// The edits of one source. A *candidate* is that source after the edits with some indices.
pub trait Editor {
    fn edits(&self) -> Vec<Edit>;

    /// The source of a `candidate`, unless its edits overlap.
    fn text(&self, candidate: &[usize]) -> Option<String>;

    /// A `candidate` as a program like any other, if it builds.
    fn build(&self, candidate: &[usize]) -> Result<Option<Box<dyn Program + '_>>>;

    /// All of the `candidates` in one build, if that can be done.
    fn build_all(&self, candidates: &[&[usize]]) -> Result<Option<Box<dyn Variants + '_>>>;
}

/// Many candidates in one build, each known by its index.
pub trait Variants {
    /// Whether this one was built. Those that the compiler refused were not.
    fn holds(&self, candidate: usize) -> bool;

    /// As [`Program::run`], for a candidate and a job each.
    fn run(&self, jobs: Vec<(usize, CountedJob)>) -> Runs<'_>;
}

/// A job that is stopped after so many statements or rounds of a loop. Unlike a time limit, that
/// gives one result on any machine, and an endless loop costs little.
#[derive(Clone, Debug)]
pub struct CountedJob {
    pub job: Job,
    pub most_steps: u64,
}

impl Trace {
    /// About how many statements ran.
    pub(crate) fn steps(&self) -> u64 {
        self.probes.iter().map(|probe| probe.count).sum()
    }
}

/// A line of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// From 1.
    pub number: usize,
    /// Without its indentation.
    pub text: String,
}

impl Line {
    pub fn of(source: &str, number: usize) -> Option<Self> {
        Some(Self { number, text: source.lines().nth(number.checked_sub(1)?)?.trim().to_owned() })
    }
}
