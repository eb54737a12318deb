use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridtide::Size;

use crate::failure::{Failure, Message};
use crate::output::Output;
use crate::terminal::printable;
use crate::{exercise, values};

#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gridtide new maze.toml --like sample1.in --like sample2.in --against accepted.cpp
  gridtide test maze.toml mine.py

A problem file names programs, which `test` and `export` run with your rights.")]
pub struct Arguments {
    /// The .toml file to write, which must not exist yet [default: standard output]
    file: Option<PathBuf>,
    /// A sample input; may be repeated, and more is better
    #[arg(long, value_name = "SAMPLE", required = true)]
    like: Vec<PathBuf>,
    /// An accepted solution, to give the right answers
    #[arg(long, value_name = "SOURCE")]
    against: Option<PathBuf>,
    /// The judge's limit on the rows and columns [default: the samples', or 10x10]
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    max_size: Option<Size>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let mut description = exercise::infer(&arguments.like, arguments.max_size)?;
    let folder = arguments.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    description.referees.reference =
        arguments.against.as_deref().map(|path| seen_from(folder, path)).transpose()?;
    let Some(path) = &arguments.file else {
        io::stdout().write_all(description.to_toml().as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };

    if !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
        return Err(Message::new(format!("{} does not end in .toml", path.display()))
            .help("name the file to write, and give the samples with --like")
            .into());
    }
    if path.symlink_metadata().is_ok() {
        return Err(Message::new(format!("{} already exists", path.display()))
            .help("it may hold your corrections, so remove it yourself or choose another name")
            .into());
    }
    Output::new(path, false)?.write(|out| out.write_all(description.to_toml().as_bytes()))?;
    let name = printable(&path.to_string_lossy());
    writeln!(
        io::stdout(),
        "Wrote {name}. Check its limits against the statement, then: gridtide test {name} SOURCE"
    )?;
    Ok(ExitCode::SUCCESS)
}

/// The way from `folder` to the file at `path`, so that the two can be moved together.
fn seen_from(folder: &Path, path: &Path) -> Result<PathBuf, Message> {
    let real = path.canonicalize().map_err(|error| {
        Message::new(format!("cannot read {}: {error}", path.display()))
            .help("check the name of the source file")
    })?;
    let folder = Path::new(".").join(folder).canonicalize().ok();
    Ok(folder.and_then(|folder| pathdiff::diff_paths(&real, folder)).unwrap_or(real))
}
