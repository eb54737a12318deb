//! Does the program use files of its own instead of the standard streams?

use std::fs;
use std::path::{Component, Path};

use gridtide_hunt::{Error, Finding, Job, Run};
use gridtide_source::files::{
    input_names, is_missed, is_output_name, is_unconditional, literals, written,
};

use crate::command::Command;
use crate::error::system;
use crate::{Executable, read_small_file};

/// The file that `program` read or wrote instead, in the `failure` that it had on `job`.
pub(crate) fn misused(
    program: &Executable,
    job: &Job,
    failure: &Run,
) -> Result<Option<Finding>, Error> {
    if !failure.has_read
        && let Some(name) = file_read(program, job, failure)?
    {
        return Ok(Some(Finding::ReadsFile(name)));
    }
    Ok(file_written(program, failure).map(Finding::WritesFile))
}

fn file_read(program: &Executable, job: &Job, failure: &Run) -> Result<Option<String>, Error> {
    let Some(source) = &program.source else {
        return Ok(named_by_command(program, failure, "input.txt"));
    };
    for name in input_names(&source.text) {
        let is_opened = is_missed(name, failure)
            || match is_local(name) {
                true => works_with_file(program, job, failure, name)?,
                false => is_unconditional(&source.text),
            };
        if is_opened {
            return Ok(Some(name.to_owned()));
        }
    }
    Ok(None)
}

fn file_written(program: &Executable, failure: &Run) -> Option<String> {
    match &program.source {
        Some(source) => written(&source.text, failure),
        None if !failure.output.trim().is_empty() => None,
        None => named_by_command(program, failure, "output.txt"),
    }
}

/// Whether a file of this name would be in the program's own folder, where it can be observed.
fn is_local(name: &str) -> bool {
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    Path::new(name).components().all(is_inside) && !name.contains('\\')
}

/// Whether the program does otherwise when the input is also in a file called `name`.
fn works_with_file(
    program: &Executable,
    job: &Job,
    failure: &Run,
    name: &str,
) -> Result<bool, Error> {
    let folder = program.pool.folder("with-file").map_err(system)?;
    let file = folder.join(name);
    fs::create_dir_all(file.parent().unwrap_or(&folder)).map_err(system)?;
    fs::write(file, &job.input).map_err(system)?;
    let command = Command { folder: Some(folder), ..program.command.clone() };
    let run = program.run_once(&command, job.clone())?;
    // A program that also writes its answer to a file prints nothing either way.
    let uses_files = failure.files.iter().any(|name| is_output_name(name));
    Ok(run.ending != failure.ending || run.output != failure.output || uses_files)
}

/// A command runs in the user's folder, where nothing may be written, so only its text can tell.
fn named_by_command(program: &Executable, failure: &Run, name: &str) -> Option<String> {
    let files = program.command.words.iter().map(Path::new).filter(|path| path.is_file());
    let mut texts = files.filter_map(|path| read_small_file(path).ok());
    let is_named = |bytes: Vec<u8>| {
        let text = String::from_utf8_lossy(&bytes);
        let is_compiled = bytes.contains(&0);
        let has_literal = || literals(&text).any(|literal| literal == name);
        let has_name = if is_compiled { text.contains(name) } else { has_literal() };
        has_name && !text.contains("/dev/stdin")
    };
    (failure.errors.contains(name) || texts.any(is_named)).then(|| name.to_owned())
}
