mod picture;
mod report;
mod summary;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use gridtide::{MAX_EXPLAINED_CELLS, Problem};
use gridtide_judge::{
    Conclusion, Error, Options, Referees, Stage, Submission, Tally, Verdict, Watch, judge,
};
use gridtide_problems::{Boards, Exercise};

use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::output::Output;
use crate::terminal::{printable, with_status};
use crate::{json, values};

/// Find the smallest input that breaks a program, and name its mistake
#[derive(clap::Args)]
#[command(
    override_usage = "gridtide test [OPTIONS] <PROBLEM> <SOURCE>\n       gridtide test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "\
Examples:
  gridtide test escape Main.java
  gridtide test thaw lake.py --python pypy3 --save failing.txt
  gridtide test flip flip.cpp --input failing.txt
  gridtide test 3197 -- ./a.out

The program runs with your rights: this is not a sandbox.
Exit status: 0 if no failure was found, 1 if the program is wrong, 2 if it could not be tested."
)]
pub struct Arguments {
    /// A name from `gridtide list`, or the judge's number
    problem: String,
    /// A file in C, C++, Java, Python, JavaScript, Rust, Kotlin or Go
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any command, instead of a source file
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The same seed gives the same cases and the same report
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many cases to try [default: 3000; Python 700; Java, Kotlin and JavaScript 400]
    #[arg(long, value_name = "N")]
    cases: Option<NonZeroUsize>,
    /// CPU time for each case [default: the judge's, with more for slower languages]
    #[arg(long, value_name = "SECONDS", value_parser = values::time)]
    time_limit: Option<Duration>,
    /// Memory [default: the judge's, with more for slower languages]
    #[arg(long, value_name = "MIB", value_parser = values::memory)]
    memory_limit: Option<u64>,
    /// Stack, for judges that allow deeper recursion
    #[arg(long, value_name = "MIB", default_value = "8", value_parser = values::memory)]
    stack_limit: u64,
    /// The interpreter for a Python file, such as pypy3
    #[arg(long, value_name = "COMMAND", default_value = "python3")]
    python: PathBuf,
    /// Try only this case, and shrink it if it fails
    #[arg(long, value_name = "FILE", conflicts_with = "cases")]
    input: Option<PathBuf>,
    /// Report the failing case as it was found
    #[arg(long)]
    no_shrink: bool,
    /// Write the failing case to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let exercise = &Exercise::of(Problem::named(&arguments.problem)?);
    let submission = arguments
        .source
        .clone()
        .map_or_else(|| Submission::Command(arguments.command.clone()), Submission::Source);
    let save = arguments
        .save
        .as_deref()
        .map(|path| Output::new(path, is_input(arguments, path)))
        .transpose()?;
    let options = options(arguments, exercise)?;

    let watch = Arc::new(Watch::default());
    let interrupter = Arc::clone(&watch);
    // Without the handler Ctrl-C still stops every program, but leaves the temporary folder.
    let _ = ctrlc::set_handler(move || interrupter.interrupt());
    let report =
        with_status(|| progress(watch.tally()), || judge(exercise, &submission, &options, &watch))?;

    // Before the report, whose reader may hang up.
    let saved = match (&save, &report.conclusion) {
        (Some(file), Conclusion::Failed(found)) => {
            file.write(|out| exercise.format.write(&found.trial.input, out))
        }
        _ => Ok(()),
    };
    let printed = if arguments.json {
        json::write_line(
            &mut io::stdout().lock(),
            &summary::Summary::new(exercise, &report, watch.tally(), options.seed),
        )
    } else {
        let saved_as = arguments.save.as_deref().filter(|_| saved.is_ok());
        report::write(&mut anstream::stdout().lock(), exercise, &report, watch.tally(), saved_as)
    };
    saved?;
    Failure::judged(report.conclusion.verdict() == Verdict::Accepted, printed)
}

fn is_input(arguments: &Arguments, path: &Path) -> bool {
    let files = arguments.source.iter().chain(&arguments.input).map(PathBuf::as_path);
    let mut named =
        files.chain(arguments.command.iter().map(Path::new)).filter(|named| named.is_file());
    path.is_file() && named.any(|named| same_file::is_same_file(named, path).unwrap_or(false))
}

fn options(arguments: &Arguments, exercise: &Exercise) -> Result<Options, Failure> {
    let read = |path| {
        let file = Input::open(Some(path))?;
        let mut boards = Boards::new(&exercise.format, &file).at_most(MAX_EXPLAINED_CELLS);
        let input = boards.input();
        file.warn_of_titles(boards.skipped_titles());
        let input = input.map_err(|error| Failure::reading(&file.name, &error))?;
        match input.cases.iter().find(|case| !exercise.can_pose(case)) {
            Some(_) => Err(Failure::from(
                Message::new("no judge would give this case")
                    .at(&file.name, None)
                    .help(format!("`gridtide solve {} --strict` says why", exercise.name)),
            )),
            None => Ok(input),
        }
    };
    // Programs run in another folder, so a relative path to the interpreter would be lost.
    let is_path = arguments.python.components().count() > 1;
    let python = std::path::absolute(&arguments.python).ok().filter(|_| is_path);
    Ok(Options {
        seed: arguments.seed,
        cases: arguments.cases,
        time_limit: arguments.time_limit,
        memory_limit: arguments.memory_limit,
        stack_limit: arguments.stack_limit,
        python: python.unwrap_or_else(|| arguments.python.clone()),
        input: arguments.input.as_deref().map(read).transpose()?,
        shrinks: !arguments.no_shrink,
        referees: Referees::default(),
        has_guessed_sizes: false,
    })
}

fn progress(tally: Tally) -> String {
    match tally.stage {
        Stage::Building => "Compiling".to_owned(),
        Stage::Searching(cases) => format!("Trying case {} of {cases}", cases.min(tally.runs + 1)),
        Stage::Shrinking(size) => {
            format!("Shrinking a failing case: {size} after {} runs", tally.runs)
        }
        Stage::Diagnosing => format!("Looking for the mistake: {} runs", tally.runs),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let help = match &error {
            Error::Interrupted => return Self::Interrupted,
            Error::Source { .. } => "check the name of the source file".to_owned(),
            Error::UnknownLanguage(_) => {
                "name a .c, .cpp, .java, .py, .js, .rs, .kt or .go file, or put a command after `--`, as in `-- ./a.out`".to_owned()
            }
            Error::CannotStart { install: Some(what), .. } => format!("install {what}"),
            Error::CannotStart { .. } => "check that it exists and is executable; one in this folder is `./NAME`".to_owned(),
            Error::RefereeDoesNotBuild { complaint, .. } => {
                complaint.trim_end().lines().for_each(|line| { let _ = writeln!(io::stderr(), "{}", printable(line)); });
                "the compiler's words are above".to_owned()
            }
            Error::Checker(_) => "it is run as `CHECKER INPUT OUTPUT EXPECTED`, and exits with 0 for right and 1 for wrong".to_owned(),
            Error::NoReference => "name an accepted solution with --against, or as `reference` in the problem file".to_owned(),
            Error::AllDropped(_) => "check that it runs on the samples, and that it reads standard input".to_owned(),
            Error::Io(_) | Error::Engine(_) => "check that the temporary folder (TMPDIR) can be written to".to_owned(),
        };
        Message::new(error).help(help).into()
    }
}
