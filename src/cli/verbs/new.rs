//! `gridtide new`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridtide_custom::is_problem_file;
use gridtide_hunt::{Referees, Start};
use gridtide_messages::messages;
use gridtide_report::test::Status;
use gridtide_runner::{Runner, RunnerError};
use gridtide_samples::Inferred;

use crate::failure::{Failure, warn};
use crate::files::output::OutputFile;
use crate::files::samples;
use crate::flags::like::LikeFlags;
use crate::system::interrupt;
use crate::system::locale::{say, wording};
use crate::system::terminal::with_status;

messages! {
    enum NewFile {
        NotToml { path: PathBuf },
        Exists { path: PathBuf },
        Wrote { path: PathBuf },
        CheckLayout,
    }
}

#[derive(clap::Args)]
#[command(mut_arg("like", |flag| flag.required(true)))]
pub struct Arguments {
    file: Option<PathBuf>,
    /// The samples after the first, from a shell's `--like *.in`.
    #[arg(hide = true)]
    more: Vec<PathBuf>,
    #[command(flatten)]
    like: LikeFlags,
    #[arg(long, value_name = "COMMAND", default_value = "python3")]
    python: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let words = arguments.file.iter().chain(&arguments.more).cloned();
    let (mut more, mut files): (Vec<_>, Vec<_>) =
        words.partition(|it| it.exists() && !is_problem_file(it));
    let file = (!files.is_empty()).then(|| files.remove(0));
    more.append(&mut files);
    match file.clone() {
        Some(path) if !is_problem_file(&path) => {
            return Err(Failure::of(NewFile::NotToml { path }));
        }
        Some(path) if path.symlink_metadata().is_ok() => {
            return Err(Failure::of(NewFile::Exists { path }));
        }
        _ => {}
    }
    let samples = samples::find(&[arguments.like.like.clone(), more].concat())?;
    let referees = arguments.like.referees(Referees::default());
    let folder = file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    let relative = referees.try_map(|path| relative_path(folder, path))?;

    let runner = Runner::new(&arguments.python, Start::Warm, interrupt::flag());
    // A file is worth writing even if its programs do not build yet.
    let build = |task: &_| Ok(runner.build_referees(task, &referees).unwrap_or_default());
    let Inferred { mut problem, task, .. } =
        with_status(|| Status::Building, || arguments.like.infer(&samples, build))?;
    problem.referees = relative;
    // `--max-size` may be less than a sample's size, and a file's samples must keep its promises.
    let schema = &problem.schema;
    problem
        .samples
        .retain(|it| schema.read(&it.input).is_ok_and(|it| schema.broken(&it).is_none()));
    let text = problem.to_toml(&task.rivals, wording());
    match file {
        None => io::stdout().write_all(text.as_bytes())?,
        Some(path) => {
            OutputFile::new(&path, false)?.write(|out| out.write_all(text.as_bytes()))?;
            writeln!(io::stdout(), "{}", say(&NewFile::Wrote { path }))?;
        }
    }
    if task.is_layout_doubted || !task.rivals.is_empty() {
        warn(NewFile::CheckLayout);
    }
    Ok(())
}

/// The way from `folder` to the file at `path`, so that the two can be moved together.
fn relative_path(folder: &Path, path: &Path) -> Result<PathBuf, Failure> {
    let real = path.canonicalize().map_err(|error| {
        Failure::of(RunnerError::Unreadable { path: path.to_owned(), cause: error.into() })
    })?;
    let folder = Path::new(".").join(folder).canonicalize().ok();
    Ok(folder.and_then(|folder| pathdiff::diff_paths(&real, folder)).unwrap_or(real))
}
