//! One whole test: build, search, shrink, diagnose.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use gridtide_engine::Size;
use gridtide_problems::Exercise;
use gridtide_problems::custom::Referees;
use gridtide_problems::kit::{Case, Input};

use crate::diagnose::{self, Evidence};
use crate::doubt::Precedent;
use crate::examiner::Examiner;
use crate::plan::Plan;
use crate::program::{Language, Program};
use crate::referee::Referee;
use crate::runner::Runner;
use crate::search::{Found, Search};
use crate::{Doubt, Error, Finding, Limits, Origin, Stage, Submission, Trial, Verdict, Watch};

/// How to test. `None` is the default for the problem and the program's language.
#[derive(Clone, Debug)]
pub struct Options {
    /// Decides the random cases.
    pub seed: u64,
    /// How many cases to try.
    pub cases: Option<NonZeroUsize>,
    /// CPU time for a case.
    pub time_limit: Option<Duration>,
    /// Bytes of memory.
    pub memory_limit: Option<u64>,
    /// Bytes of stack.
    pub stack_limit: u64,
    /// The interpreter for a Python source.
    pub python: PathBuf,
    /// The one case to try instead of searching.
    pub input: Option<Input>,
    /// Whether to shrink a failing case.
    pub shrinks: bool,
    /// The programs that say what is right, where gridtide does not.
    pub referees: Referees,
    /// Whether the limits on the size were only guessed from the samples.
    pub has_guessed_sizes: bool,
}

/// All that a test found.
#[derive(Debug)]
pub struct Report {
    /// The program's language, if that is known.
    pub language: Option<&'static str>,
    /// What each run was allowed.
    pub limits: Limits,
    /// How it came out.
    pub conclusion: Conclusion,
}

/// How a test came out.
#[derive(Debug)]
pub enum Conclusion {
    /// So many cases, with any that were dropped, found no failure.
    Accepted(usize),
    /// The compiler said this.
    CompileError(String),
    /// A case broke the program.
    Failed(Box<Counterexample>),
}

impl Conclusion {
    /// The verdict on the program.
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Accepted(_) => Verdict::Accepted,
            Self::CompileError(_) => Verdict::CompileError,
            Self::Failed(counterexample) => counterexample.trial.verdict,
        }
    }
}

/// A case that breaks the program, and why.
#[derive(Debug)]
pub struct Counterexample {
    /// The number, from 0, of the case that first failed.
    pub number: usize,
    /// Where that case came from.
    pub origin: Origin,
    /// Its size before shrinking.
    pub first_size: Size,
    /// The smallest failure.
    pub trial: Trial,
    /// How that is unlike the samples, if the problem is known only by those.
    pub doubt: Option<Doubt>,
    /// What was found out. At most one of these names a mistake.
    pub findings: Vec<Finding>,
}

/// Tests `submission` as a solution to `exercise`. The running executable must serve as the
/// [`launcher`](crate::launcher).
///
/// # Errors
/// If the test cannot be carried out, or is interrupted through `watch`.
pub fn judge(
    exercise: &Exercise,
    submission: &Submission,
    options: &Options,
    watch: &Watch,
) -> Result<Report, Error> {
    let language = submission.language()?;
    let treated_as = language.unwrap_or(Language::Cpp);
    let (time, memory) = treated_as.allowance(exercise.time_limit, exercise.memory_limit);
    let limits = Limits {
        time: options.time_limit.unwrap_or(time),
        memory: options.memory_limit.unwrap_or(memory),
        stack: options.stack_limit,
        output: 1 << 20,
    };
    let report =
        |conclusion| Ok(Report { language: language.map(Language::name), limits, conclusion });

    let referee = &Referee::build(exercise, &options.referees, &options.python, watch)?;
    let program = match Program::build(
        Runner::new(watch)?,
        &exercise.format,
        submission,
        &options.python,
        limits,
    )? {
        Ok(program) => program,
        Err(complaint) => return report(Conclusion::CompileError(complaint)),
    };
    // A validator says exactly what the problem allows, so nothing is left to guess.
    let is_guessed = exercise.problem.is_none() && options.referees.validator.is_none();
    let precedent = is_guessed.then(|| precedent(exercise, referee, options)).transpose()?;
    let (effort, seed, precedent) = (treated_as.effort(), options.seed, precedent.as_ref());
    let workers = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let examiner = Examiner {
        exercise,
        referee,
        precedent,
        skips_doubtful: false,
        subject: &program,
        limits,
        effort,
        seed,
        workers,
        watch,
    };
    let plan = match &options.input {
        Some(input) => Plan::given(examiner.generator(), input.clone()),
        None => Plan::new(
            examiner.generator(),
            seed,
            options.cases.map_or(effort.cases, NonZeroUsize::get),
        ),
    };
    report(conclude(&Search { examiner, plan, program: Some(&program), shrinks: options.shrinks })?)
}

fn precedent(
    exercise: &Exercise,
    referee: &Referee,
    options: &Options,
) -> Result<Precedent, Error> {
    let samples = &exercise.kit.samples;
    let answers = samples
        .iter()
        .filter_map(|sample| referee.expected(sample, &|| false).map(Result::ok).transpose());
    let sizes = samples.iter().flat_map(|sample| &sample.cases).map(Case::size);
    Ok(Precedent::new(
        &answers.collect::<Result<Vec<_>, _>>()?,
        options.has_guessed_sizes.then(|| sizes.collect()),
    ))
}

/// Searches, and diagnoses what is found.
pub(crate) fn conclude(search: &Search) -> Result<Conclusion, Error> {
    let mut found = match search.run()? {
        Found::Nothing(cases) => return Ok(Conclusion::Accepted(cases)),
        Found::Failure(found) => found,
    };
    if !found.findings.is_empty() {
        return Ok(Conclusion::Failed(found));
    }
    let (examiner, failure) = (search.examiner, &found.trial);
    examiner.watch.update().stage = Stage::Diagnosing;
    let mut findings = match search.program {
        Some(program) if failure.verdict == Verdict::RuntimeError => {
            diagnose::explain_crash(program, failure, examiner.limits)?
        }
        _ => Vec::new(),
    };
    if findings.iter().all(|finding| finding.mistake().is_none()) {
        let passed = (0..found.number.min(search.plan.first_large()).min(500))
            .map(|number| search.plan.case(number).1);
        let passed: Vec<_> = passed.filter(|input| input.area() <= 200).collect();
        let evidence = Evidence { examiner, failure, origin: found.origin, passed: &passed };
        findings.splice(..0, diagnose::from_behaviour(evidence)?);
    }
    found.findings = findings;
    Ok(Conclusion::Failed(found))
}
