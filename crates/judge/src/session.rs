//! One whole test: build, search, shrink, diagnose.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use gridtide_engine::Size;
use gridtide_problems::Problem;
use gridtide_problems::kit::Case;

use crate::diagnose::{self, Evidence};
use crate::examiner::Examiner;
use crate::plan::{Generator, Plan};
use crate::program::{Language, Program};
use crate::runner::Runner;
use crate::shrink::shrink;
use crate::{Error, Finding, Limits, Origin, Stage, Submission, Trial, Verdict, Watch};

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
    pub input: Option<Case>,
    /// Whether to shrink a failing case.
    pub shrinks: bool,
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
    /// So many cases found no failure.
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
    /// What was found out. At most one of these names a mistake.
    pub findings: Vec<Finding>,
}

/// Tests `submission` as a solution to `problem`. The running executable must serve as the
/// [`launcher`](crate::launcher).
///
/// # Errors
/// If the test cannot be carried out, or is interrupted through `watch`.
pub fn judge(
    problem: &'static Problem,
    submission: &Submission,
    options: &Options,
    watch: &Watch,
) -> Result<Report, Error> {
    let language = submission.language()?;
    let treated_as = language.unwrap_or(Language::Cpp);
    let (time, memory) = treated_as.allowance(problem.time_limit(), problem.memory_limit());
    let limits = Limits {
        time: options.time_limit.unwrap_or(time),
        memory: options.memory_limit.unwrap_or(memory),
        stack: options.stack_limit,
        output: 1 << 20,
    };
    let report =
        |conclusion| Ok(Report { language: language.map(Language::name), limits, conclusion });

    let runner = Runner::new(watch)?;
    let program = match Program::build(&runner, submission, &options.python, limits)? {
        Ok(program) => program,
        Err(complaint) => return report(Conclusion::CompileError(complaint)),
    };
    let (effort, seed) = (treated_as.effort(), options.seed);
    let workers = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let examiner = Examiner { problem, subject: &program, limits, effort, seed, workers, watch };
    let plan = match &options.input {
        Some(case) => Plan::given(problem, case.clone()),
        None => Plan::new(problem, seed, options.cases.map_or(effort.cases, NonZeroUsize::get)),
    };
    let session = Session {
        examiner,
        generator: Generator::new(problem),
        plan,
        program: Some(&program),
        shrinks: options.shrinks,
    };
    report(match session.run()? {
        Some(counterexample) => Conclusion::Failed(Box::new(counterexample)),
        None => Conclusion::Accepted(session.plan.len()),
    })
}

pub(crate) struct Session<'a> {
    pub(crate) examiner: Examiner<'a>,
    pub(crate) generator: Generator,
    pub(crate) plan: Plan,
    /// What the examiner runs, if that is a real program.
    pub(crate) program: Option<&'a Program<'a>>,
    pub(crate) shrinks: bool,
}

impl Session<'_> {
    pub(crate) fn run(&self) -> Result<Option<Counterexample>, Error> {
        let mut next = 0;
        while let Some((number, failure)) = self.search(next)? {
            let (origin, first_size) = (self.plan.case(number).0, failure.case.size());
            let found = |trial, findings| {
                Ok(Some(Counterexample { number, origin, first_size, trial, findings }))
            };
            if let Some(program) = self.program
                && let Some(name) = diagnose::opened_file(program, &failure, self.examiner.limits)?
            {
                return found(failure, vec![Finding::ReadsFile(name)]);
            }
            if let Some(smallest) = self.shrink_and_confirm(failure)? {
                let findings = self.diagnose(&smallest, number, origin)?;
                return found(smallest, findings);
            }
            next = number + 1;
        }
        Ok(None)
    }

    /// The first failure from case `first` on.
    fn search(&self, first: usize) -> Result<Option<(usize, Trial)>, Error> {
        self.examiner.watch.update().stage = Stage::Searching(self.plan.len());
        let (case, large) = (|number| self.plan.case(number).1, self.plan.first_large());
        match self.examiner.first_hit(first..large, case, |_, trial| trial.failed())? {
            None => self.examiner.alone().first_hit(
                first.max(large)..self.plan.len(),
                case,
                |_, trial| trial.failed(),
            ),
            failure => Ok(failure),
        }
    }

    /// `None` if the failure was a timeout that does not happen again.
    fn shrink_and_confirm(&self, failure: Trial) -> Result<Option<Trial>, Error> {
        let smaller = self.shrink(failure.clone())?;
        if !failure.verdict.is_exhaustion() {
            return Ok(Some(smaller));
        }
        if smaller.case != failure.case {
            let again = self.examiner.try_case(smaller.case)?;
            if again.verdict == failure.verdict {
                return Ok(Some(again));
            }
        }
        if failure.verdict == Verdict::MemoryLimit {
            return Ok(Some(failure));
        }
        match self.examiner.try_case(failure.case)? {
            again if again.verdict.is_exhaustion() => Ok(Some(again)),
            again if again.failed() => self.shrink(again).map(Some),
            _ => Ok(None),
        }
    }

    fn shrink(&self, failure: Trial) -> Result<Trial, Error> {
        // When a large case is too much for a program, its size is the point.
        let is_too_much = failure.verdict.is_exhaustion() && failure.case.size().area() > 2500;
        if !self.shrinks || is_too_much {
            return Ok(failure);
        }
        self.examiner.watch.update().stage = Stage::Shrinking(failure.case.size());
        shrink(self.examiner, self.generator, failure)
    }

    fn diagnose(
        &self,
        failure: &Trial,
        number: usize,
        origin: Origin,
    ) -> Result<Vec<Finding>, Error> {
        self.examiner.watch.update().stage = Stage::Diagnosing;
        let mut findings = match self.program {
            Some(program) if failure.verdict == Verdict::RuntimeError => {
                diagnose::explain_crash(program, failure, self.examiner.limits)?
            }
            _ => Vec::new(),
        };
        if findings.iter().all(|finding| finding.mistake().is_none()) {
            let passed = (0..number.min(self.plan.first_large()).min(500))
                .map(|number| self.plan.case(number).1);
            let passed: Vec<_> = passed.filter(|case| case.size().area() <= 200).collect();
            let evidence = Evidence {
                examiner: self.examiner,
                generator: self.generator,
                failure,
                origin,
                passed: &passed,
            };
            findings.splice(..0, diagnose::from_behaviour(evidence)?);
        }
        Ok(findings)
    }
}
