//! `gridtide export`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridtide_hunt::{Referees, Start, TestCase, test_set};
use gridtide_messages::messages;
use gridtide_report::Subject;
use gridtide_report::export::{Files, KattisPackage, plain};
use gridtide_runner::Runner;

use crate::failure::{Failure, warn};
use crate::files::folder;
use crate::files::problem::{AnyProblem, AnyTask};
use crate::system::interrupt;
use crate::system::locale::{locale, say};
use crate::system::terminal::with_status;

messages! {
    enum ExportNote {
        NoPackage { problem: String },
        Choosing,
        BadPackageName,
        Wrote { cases: usize, folder: PathBuf },
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    problem: PathBuf,
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long, default_value = "plain")]
    format: Layout,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "COMMAND", default_value = "python3")]
    python: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    Plain,
    Kattis,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let problem = AnyProblem::named(&arguments.problem)?;
    match (problem.task()?, arguments.format) {
        (AnyTask::Kit(kit), Layout::Kattis) if let Some(package) = KattisPackage::of(&kit) => {
            export(&*kit, &problem.referees(), arguments, |cases| package.files(&kit, cases))
        }
        (AnyTask::Kit(kit), _) => export_plainly(&*kit, &problem.referees(), arguments),
        (AnyTask::Schema(task), _) => export_plainly(&*task, &problem.referees(), arguments),
    }
}

fn export_plainly(
    task: &impl Subject,
    referees: &Referees<PathBuf>,
    arguments: &Arguments,
) -> Result<(), Failure> {
    if arguments.format == Layout::Kattis {
        return Err(Failure::of(ExportNote::NoPackage { problem: task.name().to_owned() }));
    }
    let (has_checker, wording) = (referees.checker.is_some(), &task.wording(locale()));
    export(task, referees, arguments, |cases| {
        plain(task, cases, arguments.seed, has_checker, wording)
    })
}

fn export<T: Subject>(
    task: &T,
    referees: &Referees<PathBuf>,
    arguments: &Arguments,
    files: impl FnOnce(&[TestCase<T::Input>]) -> Files,
) -> Result<(), Failure> {
    folder::require_empty(&arguments.folder)?;
    let runner =
        Runner { python: &arguments.python, start: Start::Cold, is_interrupted: interrupt::flag() };
    let choose = || -> Result<_, Failure> {
        let referees = runner.build_referees(task, referees)?;
        Ok(test_set(task, &referees, arguments.seed, &interrupt::is_interrupted)?)
    };
    let cases = with_status(|| ExportNote::Choosing, choose)?;
    folder::fill(&arguments.folder, &files(&cases))?;

    if arguments.format == Layout::Kattis && !is_package_name(&arguments.folder) {
        warn(ExportNote::BadPackageName);
    }
    let wrote = ExportNote::Wrote { cases: cases.len(), folder: arguments.folder.clone() };
    Ok(writeln!(io::stdout(), "{}", say(&wrote))?)
}

fn is_package_name(folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
