mod findings;
mod picture;
mod report;
mod summary;

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use std::time::Duration;

use gridtide::{MAX_EXPLAINED_CELLS, Size};
use gridtide_judge::{Conclusion, Options, Stage, Submission, Tally, Verdict, judge};
use gridtide_problems::custom::{Description, Referees};
use gridtide_problems::{Boards, Exercise, kit};

use crate::exercise::{self, Source};
use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::output::Output;
use crate::programs::interpreter;
use crate::terminal::with_status;
use crate::voice::{Language, Voice};
use crate::{interrupt, json, values};

#[derive(clap::Args)]
#[command(
    override_usage = "gridtide test [OPTIONS] <PROBLEM> <SOURCE>\n       gridtide test [OPTIONS] <PROBLEM> -- <COMMAND>...\n       gridtide test [OPTIONS] --like <SAMPLE>... --against <REFERENCE> <SOURCE>",
    after_help = "\
Examples:
  gridtide test escape Main.java
  gridtide test thaw lake.py --python pypy3 --save failing.txt
  gridtide test flip flip.cpp --input failing.txt
  gridtide test 3197 -- ./a.out
  gridtide test --like sample1.in --like sample2.in --against accepted.cpp mine.py
  gridtide test maze.toml mine.py

Every program runs with your rights: this is not a sandbox.
Exit status: 0 if no failure was found, 1 if the program is wrong, 2 if it could not be tested."
)]
pub struct Arguments {
    /// A name from `gridtide list`, the judge's number, or a problem file; left out with --like
    problem: Option<PathBuf>,
    /// A file in C, C++, Java, Python, JavaScript, Rust, Kotlin or Go
    source: Option<PathBuf>,
    /// Any command, instead of a source file
    #[arg(last = true)]
    command: Vec<OsString>,
    /// A sample input of any grid problem, to infer its format from; may be repeated
    #[arg(long, value_name = "SAMPLE", requires = "against")]
    like: Vec<PathBuf>,
    /// An accepted solution, to give the right answers
    #[arg(long, value_name = "REFERENCE")]
    against: Option<PathBuf>,
    /// With --like, the judge's limit on the rows and columns [default: the samples', or 10x10]
    #[arg(long, value_name = "RxC", value_parser = values::size, requires = "like")]
    max_size: Option<Size>,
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
    /// The language of the report [default: the locale's]
    #[arg(long, value_name = "LANG")]
    lang: Option<Language>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let (mut source, submission) = problem_and_submission(arguments)?;
    // The given case is read whole first, so that a format with very many values can take in its own.
    let mut given = None;
    if let (Source::Described { description, .. }, Some(path)) = (&mut source, &arguments.input) {
        let bytes = given.insert(exercise::read_whole(path)?);
        description.make_room_for(&String::from_utf8_lossy(bytes));
    }
    let exercise = &source.exercise();
    let options = Options {
        seed: arguments.seed,
        cases: arguments.cases,
        time_limit: arguments.time_limit,
        memory_limit: arguments.memory_limit,
        stack_limit: arguments.stack_limit,
        python: interpreter(&arguments.python),
        input: arguments
            .input
            .as_deref()
            .map(|path| given_case(path, given.as_deref(), exercise))
            .transpose()?,
        shrinks: !arguments.no_shrink,
        referees: source.referees(arguments.against.as_ref()),
        has_guessed_sizes: !arguments.like.is_empty() && arguments.max_size.is_none(),
    };
    let save = arguments
        .save
        .as_deref()
        .map(|path| Output::new(path, is_input(arguments, &options, path)))
        .transpose()?;

    let voice = Voice { language: Language::chosen(arguments.lang), problem: exercise.problem };
    let assumed =
        source.description().filter(|_| !arguments.like.is_empty()).map(Description::assumptions);
    // Whoever has hung up still gets the exit status.
    let _ = match (&assumed, arguments.json) {
        (None, _) => Ok(()),
        (Some(lines), true) => report::assumptions(&mut anstream::stderr(), lines, voice),
        (Some(lines), false) => report::assumptions(&mut anstream::stdout(), lines, voice),
    };
    let watch = interrupt::watch();
    let report = with_status(
        || voice.say(progress(watch.tally())),
        || judge(exercise, &submission, &options, &watch),
    )?;

    // Before the report, whose reader may hang up.
    let saved = match (&save, &report.conclusion) {
        (Some(file), Conclusion::Failed(found)) => {
            file.write(|out| exercise.format.write(&found.trial.input, out))
        }
        _ => Ok(()),
    };
    let saved_as = arguments.save.as_deref().filter(|_| saved.is_ok());
    let reporter =
        report::Reporter { exercise, voice, report: &report, tally: watch.tally(), saved_as };
    let printed = if arguments.json {
        reporter.warn_if_mostly_dropped();
        let summary =
            summary::Summary::new(exercise, &report, watch.tally(), options.seed, assumed);
        json::write_line(&mut io::stdout().lock(), &summary)
    } else {
        reporter.write(&mut anstream::stdout().lock())
    };
    saved?;
    Failure::judged(report.conclusion.verdict() == Verdict::Accepted, printed)
}

fn problem_and_submission(arguments: &Arguments) -> Result<(Source, Submission), Failure> {
    let usage = |fault: &str| {
        Message::new(fault).help(
            "give PROBLEM SOURCE, or PROBLEM -- COMMAND; --like SAMPLE takes the place of PROBLEM",
        )
    };
    let mut words = arguments.problem.iter().chain(&arguments.source);
    let source = match &arguments.like[..] {
        [] => Source::named(words.next().ok_or_else(|| usage("no problem is named"))?)?,
        samples => Source::Described {
            name: "inferred".to_owned(),
            description: Box::new(exercise::infer(samples, arguments.max_size)?),
        },
    };
    match (words.next(), words.next(), &arguments.command[..]) {
        (Some(path), None, []) => Ok((source, Submission::Source(path.clone()))),
        (None, _, command @ [_, ..]) => Ok((source, Submission::Command(command.to_vec()))),
        (None, ..) => Err(usage("there is no program to test").into()),
        _ => Err(usage("more than one program is named").into()),
    }
}

fn is_input(arguments: &Arguments, options: &Options, path: &Path) -> bool {
    let Referees { reference, validator, checker } = &options.referees;
    let files =
        [&arguments.problem, &arguments.source, &arguments.input, reference, validator, checker];
    let files = files.into_iter().flatten().chain(&arguments.like).map(PathBuf::as_path);
    let mut named =
        files.chain(arguments.command.iter().map(Path::new)).filter(|named| named.is_file());
    path.is_file() && named.any(|named| same_file::is_same_file(named, path).unwrap_or(false))
}

/// The input at `path`, whose `bytes` may have been read already.
fn given_case(
    path: &Path,
    bytes: Option<&[u8]>,
    exercise: &Exercise,
) -> Result<kit::Input, Failure> {
    let (file, name) =
        (bytes.is_none().then(|| Input::open(Some(path))).transpose()?, path.to_string_lossy());
    let boards = match &file {
        Some(file) => Boards::new(&exercise.format, file),
        None => Boards::new(&exercise.format, bytes.unwrap_or_default()),
    };
    let mut boards = boards.at_most(MAX_EXPLAINED_CELLS);
    let input = boards.input();
    file.iter().for_each(|file| file.warn_of_titles(boards.skipped_titles()));
    let input = input.map_err(|error| Failure::reading(&name, &error))?;
    if input.cases.iter().all(|case| exercise.can_pose(case)) {
        return Ok(input);
    }
    Err(Message::new("no judge would give this case")
        .at(&name, None)
        .help("`gridtide list PROBLEM` has the rules and the limits")
        .into())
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
