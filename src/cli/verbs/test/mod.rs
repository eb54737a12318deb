//! `gridtide test`

mod class;
mod one;
mod tester;
mod words;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use gridtide_hunt::{Referees, Start};
use gridtide_messages::messages;
use gridtide_problems::Judge;
use gridtide_report::test::Status;
use gridtide_report::{Assumptions, Subject};
use gridtide_runner::{Executable, Runner};
use gridtide_samples::Inferred;
use gridtide_schema::SchemaTask;
use tester::Tester;
use words::{Programs, Words};

use crate::failure::Failure;
use crate::files::output::OutputFile;
use crate::files::problem::{self, AnyProblem, AnyTask};
use crate::files::{given, samples};
use crate::flags::like::LikeFlags;
use crate::flags::values;
use crate::system::interrupt;
use crate::system::locale::wording;
use crate::system::terminal::{view, with_status};

messages! {
    enum TestUsage {
        NoProblem,
        NoProgram,
        SeveralPrograms,
        NoSchema { flag: &'static str },
        OnlyOneSource { flag: &'static str },
        UnknownOutput { path: PathBuf },
    }
}

#[derive(clap::Args)]
#[command(override_usage = "gridtide test [OPTIONS] <PROBLEM> <SOURCE>...
       gridtide test [OPTIONS] <PROBLEM> -- <COMMAND>...
       gridtide test [OPTIONS] --like <SAMPLE>... --against <REFERENCE> <SOURCE>...")]
pub struct Arguments {
    problem: Option<PathBuf>,
    source: Vec<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    like: LikeFlags,
    #[arg(long, conflicts_with = "command")]
    watch: bool,
    #[arg(long, conflicts_with_all = ["no_locate", "command"])]
    fix: bool,
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    input: Option<PathBuf>,
    #[arg(long, value_name = "COMMAND", default_value = "python3")]
    python: PathBuf,
    #[arg(long, hide_short_help = true)]
    fresh: bool,
    #[arg(long, hide_short_help = true)]
    seed: Option<u64>,
    #[arg(long, value_name = "N", hide_short_help = true)]
    cases: Option<NonZeroUsize>,
    #[arg(long, value_name = "NAME", value_parser = values::judge, hide_short_help = true)]
    judge: Option<&'static Judge>,
    #[arg(long, value_name = "SECONDS", value_parser = values::time, hide_short_help = true)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = values::memory, hide_short_help = true)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "MIB", value_parser = values::memory, hide_short_help = true)]
    stack_limit: Option<u64>,
    #[arg(long, hide_short_help = true)]
    no_shrink: bool,
    #[arg(long, hide_short_help = true)]
    no_locate: bool,
    #[arg(long, conflicts_with = "no_locate", hide_short_help = true)]
    locate: bool,
    #[arg(long, hide_short_help = true)]
    cold: bool,
    #[arg(long, hide_short_help = true)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let start = if arguments.cold { Start::Cold } else { Start::Warm };
    let runner = Runner::new(&arguments.python, start, interrupt::flag());
    let words = Words::sort(arguments)?;
    let problem = words.problem.as_deref().map(AnyProblem::named).transpose()?;
    let own_referees = problem.as_ref().map(AnyProblem::referees).unwrap_or_default();
    let referees = arguments.like.referees(own_referees);
    let read = files_read(arguments, &words, &referees);
    let programs = words.programs(arguments, &read)?;
    let outputs = Outputs::new(arguments, &[read, programs.files()].concat())?;
    let test = Test { arguments, runner, referees, programs, outputs };
    match problem {
        Some(problem) => test.by_name(problem),
        None => test.by_samples(&words.samples),
    }
}

/// The files that describe the problem.
fn files_read(arguments: &Arguments, words: &Words, referees: &Referees<PathBuf>) -> Vec<PathBuf> {
    let outputs = words.samples.iter().flat_map(|sample| samples::outputs_of(sample));
    let named = words.problem.iter().chain(&arguments.input).chain(referees.iter());
    let statement = arguments.like.statement().map(Path::to_owned);
    named.chain(&words.samples).cloned().chain(outputs).chain(statement).collect()
}

/// The files that a test is to write.
#[derive(Default)]
struct Outputs {
    save: Option<OutputFile>,
    pages: Vec<OutputFile>,
    sheets: Vec<OutputFile>,
}

impl Outputs {
    /// Fails early if one of them is among the files that are `read`.
    fn new(arguments: &Arguments, read: &[PathBuf]) -> Result<Self, Failure> {
        let output = |path| OutputFile::new(path, words::is_among(path, read));
        let save = arguments.save.as_deref().map(output).transpose()?;
        let mut outputs = Self { save, ..Self::default() };
        for path in &arguments.out {
            match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                Some("html" | "htm") => outputs.pages.push(output(path)?),
                Some("csv") => outputs.sheets.push(output(path)?),
                _ => return Err(Failure::of(TestUsage::UnknownOutput { path: path.clone() })),
            }
        }
        Ok(outputs)
    }
}

/// All of a test that does not depend on the kind of problem.
struct Test<'a> {
    arguments: &'a Arguments,
    runner: Runner<'a>,
    referees: Referees<PathBuf>,
    programs: Programs,
    outputs: Outputs,
}

impl Test<'_> {
    fn by_name(&self, mut problem: AnyProblem) -> Result<ExitCode, Failure> {
        let (Arguments { like, input, judge, .. }, mut given) = (self.arguments, None);
        if let AnyProblem::Schema { problem, .. } = &mut problem {
            problem.referees = self.referees.clone();
            like.hints().amend(problem)?;
        } else if let Some(flag) = like.flag_for_schemas() {
            return Err(Failure::of(TestUsage::NoSchema { flag }));
        }
        if let (AnyProblem::Format { problem, .. }, Some(path)) = (&mut problem, input) {
            problem.make_room_for(given.insert(given::read(path)?));
        }
        match problem.task()? {
            AnyTask::Kit(mut kit) => {
                kit.judge = judge.unwrap_or(kit.judge);
                let input =
                    input.as_deref().map(|path| given::for_kit(path, given, &kit)).transpose()?;
                self.with_task(&*kit, input, self.runner, None, None)
            }
            AnyTask::Schema(task) => self.with_schema(*task, None, None),
        }
    }

    fn by_samples(&self, samples: &[PathBuf]) -> Result<ExitCode, Failure> {
        let Arguments { like, json, .. } = self.arguments;
        let infer =
            || like.infer(samples, |task| Ok(self.runner.build_referees(task, &self.referees)?));
        let Inferred { task, assumptions, referees, .. } = with_status(|| Status::Building, infer)?;
        // Whoever has hung up still gets the exit status.
        let _ = match json {
            true => assumptions.write(&mut anstream::stderr(), view(wording())),
            false => assumptions.write(&mut anstream::stdout(), view(wording())),
        };
        self.with_schema(task, referees, Some(&assumptions))
    }

    fn with_schema(
        &self,
        mut task: SchemaTask,
        built: Option<Referees<Executable>>,
        assumed: Option<&Assumptions>,
    ) -> Result<ExitCode, Failure> {
        let Arguments { input, judge, .. } = self.arguments;
        task.judge = judge.unwrap_or(task.judge);
        let input = input.as_deref().map(|path| given::for_schema(path, &task)).transpose()?;
        let calls = problem::calls(self.runner, &task, &self.referees)?;
        self.with_task(
            &task,
            input,
            Runner { calls: calls.as_ref(), ..self.runner },
            built,
            assumed,
        )
    }

    /// Builds the referees, unless they are `built`, and tests the programs.
    fn with_task<'a, T: Subject>(
        &self,
        task: &T,
        input: Option<T::Input>,
        runner: Runner<'a>,
        built: Option<Referees<Executable<'a>>>,
        assumed: Option<&Assumptions>,
    ) -> Result<ExitCode, Failure> {
        let build = || runner.build_referees(task, &self.referees);
        let referees = &built.map_or_else(|| with_status(|| Status::Building, build), Ok)?;
        let Self { arguments, outputs, .. } = self;
        let tester = &Tester { arguments, runner, task, input, assumed, outputs };
        match &self.programs {
            Programs::One(submission) => one::run(tester, submission, referees),
            Programs::Class(sources) => class::run(tester, sources, referees),
        }
    }
}
