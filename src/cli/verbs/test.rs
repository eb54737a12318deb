//! `gridtide test`

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use gridtide_hunt::{Conclusion, Options, Referees, Report, Start, Tally, Verdict, hunt};
use gridtide_messages::messages;
use gridtide_problems::Judge;
use gridtide_report::test::{Status, Summary, TestReport};
use gridtide_report::{Assumptions, Subject, json};
use gridtide_runner::{BuildError, Executable, Language, OwnLimits, Runner, Submission};

use crate::failure::{Failure, warn};
use crate::files::output::OutputFile;
use crate::files::problem::{AnyProblem, AnyTask};
use crate::files::{given, samples};
use crate::flags::like::{Inferred, LikeFlags};
use crate::flags::values;
use crate::system::interrupt;
use crate::system::locale::{locale, wording};
use crate::system::terminal::{view, with_status};

messages! {
    enum TestUsage { NoProblem, NoProgram, SeveralPrograms, NoSchema }
}

#[derive(clap::Args)]
#[command(override_usage = "gridtide test [OPTIONS] <PROBLEM> <SOURCE>
       gridtide test [OPTIONS] <PROBLEM> -- <COMMAND>...
       gridtide test [OPTIONS] --like <SAMPLE>... --against <REFERENCE> <SOURCE>")]
pub struct Arguments {
    problem: Option<PathBuf>,
    source: Option<PathBuf>,
    /// The samples after the first, from a shell's `--like *.in`.
    #[arg(hide = true)]
    more: Vec<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    like: LikeFlags,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    #[arg(long, value_name = "NAME", value_parser = values::judge)]
    judge: Option<&'static Judge>,
    #[arg(long, value_name = "SECONDS", value_parser = values::time)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = values::memory)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MIB", value_parser = values::memory)]
    stack_limit: Option<u64>,
    #[arg(long, value_name = "COMMAND", default_value = "python3")]
    python: PathBuf,
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    input: Option<PathBuf>,
    #[arg(long)]
    no_shrink: bool,
    #[arg(long)]
    cold: bool,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let start = if arguments.cold { Start::Cold } else { Start::Warm };
    let runner = Runner { python: &arguments.python, start, is_interrupted: interrupt::flag() };
    let mut words: Vec<_> = arguments.words().cloned().collect();
    if arguments.like.like.is_empty() {
        let name = (!words.is_empty()).then(|| words.remove(0));
        let problem = AnyProblem::named(&name.ok_or(Failure::of(TestUsage::NoProblem))?)?;
        let submission = submission(words, &arguments.command)?;
        return Test::new(arguments, runner, submission, problem.referees(), &[])?.by_name(problem);
    }
    let is_last = |word: &PathBuf| arguments.command.is_empty() && words.last() == Some(word);
    let has_source = words.iter().any(|word| Language::of_file(word).is_some());
    let is_source = |it: &PathBuf| Language::of_file(it).is_some() || (!has_source && is_last(it));
    let (sources, more) = words.iter().cloned().partition(is_source);
    let submission = submission(sources, &arguments.command)?;
    let samples = &samples::find(&[arguments.like.like.clone(), more].concat())?;
    Test::new(arguments, runner, submission, Referees::default(), samples)?.by_samples(samples)
}

impl Arguments {
    fn words(&self) -> impl Iterator<Item = &PathBuf> {
        self.problem.iter().chain(&self.source).chain(&self.more)
    }
}

fn submission(sources: Vec<PathBuf>, command: &[OsString]) -> Result<Submission, Failure> {
    match (&sources[..], command) {
        ([path], []) => Ok(Submission::Source(path.clone())),
        ([], []) => Err(Failure::of(TestUsage::NoProgram)),
        ([], command) => Ok(Submission::Command(command.to_vec())),
        _ => Err(Failure::of(TestUsage::SeveralPrograms)),
    }
}

/// All of a test that does not depend on the kind of problem.
struct Test<'a> {
    arguments: &'a Arguments,
    runner: Runner<'a>,
    submission: Submission,
    referees: Referees<PathBuf>,
    save: Option<OutputFile>,
}

impl<'a> Test<'a> {
    /// The flags may replace the problem's `own` referees.
    fn new(
        arguments: &'a Arguments,
        runner: Runner<'a>,
        submission: Submission,
        own: Referees<PathBuf>,
        samples: &[PathBuf],
    ) -> Result<Self, Failure> {
        let referees = arguments.like.referees(own);
        let outputs: Vec<_> = samples.iter().flat_map(|it| samples::outputs_of(it)).collect();
        let files = arguments.words().chain(&arguments.input).chain(referees.iter()).chain(samples);
        let files = files.chain(&outputs).map(PathBuf::as_path).chain(arguments.like.statement());
        let read: Vec<_> = files.chain(arguments.command.iter().map(Path::new)).collect();
        let output = |path| OutputFile::new(path, is_among(path, &read));
        let save = arguments.save.as_deref().map(output).transpose()?;
        Ok(Self { arguments, runner, submission, referees, save })
    }

    fn by_name(&self, mut problem: AnyProblem) -> Result<ExitCode, Failure> {
        let (Arguments { like, input, judge, .. }, mut given) = (self.arguments, None);
        match &mut problem {
            AnyProblem::Schema { problem, .. } => {
                problem.referees = self.referees.clone();
                like.add_promises(problem)?;
            }
            _ if !like.promise.is_empty() => return Err(Failure::of(TestUsage::NoSchema)),
            _ => {}
        }
        if let (AnyProblem::Format { problem, .. }, Some(path)) = (&mut problem, input) {
            problem.make_room_for(given.insert(given::read(path)?));
        }
        match problem.task()? {
            AnyTask::Kit(mut kit) => {
                kit.judge = judge.unwrap_or(kit.judge);
                let input =
                    input.as_deref().map(|path| given::for_kit(path, given, &kit)).transpose()?;
                self.report(&*kit, input, &self.build_referees(&*kit)?, None)
            }
            AnyTask::Schema(mut task) => {
                task.judge = judge.unwrap_or(task.judge);
                let input =
                    input.as_deref().map(|path| given::for_schema(path, &task)).transpose()?;
                self.report(&*task, input, &self.build_referees(&*task)?, None)
            }
        }
    }

    fn by_samples(&self, samples: &[PathBuf]) -> Result<ExitCode, Failure> {
        let Arguments { like, input, judge, json, .. } = self.arguments;
        let infer =
            || like.infer(samples, |task| Ok(self.runner.build_referees(task, &self.referees)?));
        let Inferred { mut task, assumptions, referees, .. } =
            with_status(|| Status::Building, infer)?;
        task.judge = judge.unwrap_or(task.judge);
        // Whoever has hung up still gets the exit status.
        let _ = match json {
            true => assumptions.write(&mut anstream::stderr(), view(wording())),
            false => assumptions.write(&mut anstream::stdout(), view(wording())),
        };
        let input = input.as_deref().map(|path| given::for_schema(path, &task)).transpose()?;
        self.report(&task, input, &referees, Some(&assumptions))
    }

    fn build_referees(&self, task: &impl Subject) -> Result<Referees<Executable<'a>>, Failure> {
        with_status(|| Status::Building, || Ok(self.runner.build_referees(task, &self.referees)?))
    }

    fn report<T: Subject>(
        &self,
        task: &T,
        input: Option<T::Input>,
        referees: &Referees<Executable>,
        assumed: Option<&Assumptions>,
    ) -> Result<ExitCode, Failure> {
        let (arguments, report) = (self.arguments, &self.search(task, input, referees)?);
        // The input is saved before the report is printed, whose reader may hang up.
        let saved = match (&self.save, &report.conclusion) {
            (Some(file), Conclusion::Failed(found)) => {
                file.write(|out| out.write_all(task.print(&found.trial.input).as_bytes()))
            }
            _ => Ok(()),
        };
        let (saved_as, wording) =
            (arguments.save.as_deref().filter(|_| saved.is_ok()), task.wording(locale()));
        let shown = TestReport { task, report, saved_as, view: view(&wording) };
        let printed = if arguments.json {
            let summary = Summary::new(task, report, arguments.seed, assumed);
            json::write_line(&mut io::stdout().lock(), &summary)
        } else {
            shown.write(&mut anstream::stdout().lock())
        };
        shown.warning().into_iter().for_each(warn);
        saved?;
        Failure::judged(report.conclusion.verdict() == Verdict::Accepted, printed)
    }

    /// Builds the program and searches, under a status line.
    fn search<T: Subject>(
        &self,
        task: &T,
        input: Option<T::Input>,
        referees: &Referees<Executable>,
    ) -> Result<Report<T::Input>, Failure> {
        let Self { arguments, runner, submission, .. } = self;
        let &&Arguments { time_limit: time, memory_limit: memory, stack_limit: stack, .. } =
            arguments;
        let (info, mut less_stack) =
            runner.describe(submission, task, OwnLimits { time, memory, stack });
        less_stack.take_if(|_| stack.is_some()).into_iter().for_each(warn);
        let options = Options {
            seed: arguments.seed,
            cases: arguments.cases,
            input,
            shrinks: !arguments.no_shrink,
            is_time_limit_exact: time.is_some(),
            stopwatch: Some(stopwatch),
        };
        let status = Mutex::new(Status::Building);
        let lock = || status.lock().expect("nothing panics with the lock");
        let show_progress = |tally: &Tally| *lock() = Status::of(tally);
        let work = || match runner.build(submission, info) {
            Ok(program) => {
                Ok((hunt(task, &program, referees, &options, &show_progress)?, program.warning))
            }
            Err(BuildError::Refused(error)) => {
                let conclusion = Conclusion::CompileError(error);
                Ok((Report { program: info, tally: Tally::default(), conclusion }, None))
            }
            Err(BuildError::Stopped(error)) => Err(Failure::from(error)),
        };
        let (report, warning) = with_status(|| lock().clone(), work)?;
        // A stack that nobody asked for is worth a word only if it may be to blame.
        let has_crashed = report.conclusion.verdict() == Verdict::RuntimeError;
        warning.into_iter().chain(less_stack.filter(|_| has_crashed)).for_each(warn);
        Ok(report)
    }
}

fn stopwatch(work: &mut dyn FnMut()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn is_among(path: &Path, files: &[&Path]) -> bool {
    let is_same = |file| same_file::is_same_file(file, path).unwrap_or(false);
    path.is_file() && files.iter().filter(|file| file.is_file()).any(is_same)
}
