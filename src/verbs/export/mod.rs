mod folder;
mod kattis;
mod notes;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use gridtide_judge::{TestCase, test_set};
use gridtide_problems::{Exercise, Spelling, Style, count};

use crate::exercise::Source;
use crate::failure::{Failure, Message};
use crate::interrupt;
use crate::programs::interpreter;
use crate::terminal::{printable, with_status};
use folder::{Files, Folder};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide export escape tests && oj test -d tests -c ./a.out
  gridtide export thaw swanlake --format kattis
  gridtide export maze.toml tests --seed 2")]
pub struct Arguments {
    /// A name from `gridtide list`, or a problem file, whose programs will be run
    problem: PathBuf,
    /// The folder to write, which must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What to write
    #[arg(long, default_value = "plain")]
    format: Layout,
    /// The same seed gives the same bytes
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The interpreter for a problem file's Python programs
    #[arg(long, value_name = "COMMAND", default_value = "python3")]
    python: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, with notes
    Plain,
    /// A problem package with a statement, a validator and solutions, for thaw, escape and flip
    Kattis,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let source = Source::named(&arguments.problem)?;
    let exercise = &source.exercise();
    let package = match arguments.format {
        Layout::Plain => None,
        Layout::Kattis => {
            Some(exercise.problem.and_then(kattis::Package::of).ok_or_else(|| {
                Message::new(format!("there is no Kattis package for {}", exercise.name))
                    .help("thaw, escape and flip have one; --format plain works for any problem")
            })?)
        }
    };
    let folder = Folder::new(&arguments.folder)?;
    let (watch, python, referees) =
        (interrupt::watch(), interpreter(&arguments.python), source.referees(None));
    let cases = with_status(
        || "Choosing cases".to_owned(),
        || test_set(exercise, &referees, &python, arguments.seed, &watch),
    )?;
    let files = match package {
        Some(package) => package.files(exercise, &cases),
        None => plain(exercise, &cases, arguments.seed, referees.checker.is_some()),
    };
    folder.fill(&files, &watch)?;

    if package.is_some() && !kattis::is_package_name(&arguments.folder) {
        Message::new("a package's folder should be named in lower-case letters and digits only")
            .help("rename it before `verifyproblem`")
            .warn();
    }
    writeln!(
        io::stdout(),
        "Wrote {} to {}",
        count(cases.len(), "case"),
        printable(&arguments.folder.to_string_lossy())
    )?;
    Ok(ExitCode::SUCCESS)
}

fn plain(exercise: &Exercise, cases: &[TestCase], seed: u64, has_checker: bool) -> Files {
    let mut files = Files::new();
    let mut readme = format!(
        "# Tests for {}\n\nWritten by `gridtide export` with seed {seed}.\n\n",
        printable(&exercise.name)
    );
    if exercise.problem.is_some_and(|problem| Spelling::of(problem).style == Style::Route) {
        files.push(("checker/check.py".to_owned(), include_str!("route_checker.py").to_owned()));
        readme += "Any safe route is right, so judge with `oj test --judge-command 'python3 checker/check.py'`.\n\n";
    } else if has_checker {
        readme +=
            "Each .out file is only one right output, so judge with the problem's checker.\n\n";
    }
    readme += "| Case | What it is for |\n|---|---|\n";
    for (index, case) in cases.iter().enumerate() {
        let name = notes::name(index, case);
        readme += &format!("| {name} | {} |\n", notes::purpose(exercise, case));
        files.push((format!("{name}.in"), exercise.format.text(&case.input)));
        files.push((format!("{name}.out"), format!("{}\n", case.expected)));
    }
    // `oj test` refuses a folder with any other extension in it.
    files.push(("README".to_owned(), readme));
    files
}
