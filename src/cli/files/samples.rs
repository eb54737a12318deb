//! Finding samples, and the outputs that lie beside them.

use std::fs;
use std::path::{Path, PathBuf};

use gridtide_messages::messages;
use gridtide_runner::{RunnerError, read_small_file};
use gridtide_samples::SampleText;

use crate::failure::Failure;

/// What the name of an input has, and that of its output has instead.
const NAMES: &[(&str, &str)] =
    &[("input", "output"), ("in", "out"), ("in", "ans"), ("입력", "출력")];

messages! {
    enum NoSamples { InFolder }
}

/// The inputs that `paths` name: files, or folders of them.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        match path.is_dir() {
            true => files.extend(in_folder(path)?),
            false => files.push(path.clone()),
        }
    }
    // A shell's `*` takes the outputs along.
    let outputs: Vec<_> = files.iter().flat_map(|input| outputs_of(input)).collect();
    files.retain(|file| !outputs.contains(file));
    Ok(files)
}

fn in_folder(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries = fs::read_dir(folder).map_err(|error| {
        Failure::of(RunnerError::Unreadable { path: folder.to_owned(), cause: error.into() })
    })?;
    let mut files: Vec<_> =
        entries.flatten().map(|entry| entry.path()).filter(|it| is_input(it)).collect();
    // The shorter name comes first, so that 2 is before 10.
    files.sort_by_key(|file| (file.as_os_str().len(), file.clone()));
    match files.is_empty() {
        true => Err(Failure::in_file(&folder.to_string_lossy(), NoSamples::InFolder)),
        false => Ok(files),
    }
}

fn is_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let has =
        |words: &[&str]| name.split(|it: char| !it.is_alphabetic()).any(|it| words.contains(&it));
    let is_text = path.extension().is_none() || name.ends_with(".txt");
    let is_named =
        has(&["in", "input", "입력", "예제입력", "sample", "example", "examples", "예제"]);
    let is_output = has(&["out", "output", "ans", "answer", "출력"]);
    let is_sample = name.ends_with(".in") || (is_text && is_named && !is_output);
    is_sample && !name.starts_with('.') && path.is_file()
}

/// The files beside `input` that would be its output.
pub fn outputs_of(input: &Path) -> Vec<PathBuf> {
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let renamed = NAMES.iter().filter_map(|(old, new)| {
        let (before, after) = name.rsplit_once(old)?;
        Some(input.with_file_name(format!("{before}{new}{after}")))
    });
    let by_extension = ["out", "ans"].map(|extension| input.with_extension(extension));
    renamed.chain(by_extension).filter(|output| output != input && output.is_file()).collect()
}

/// Whether `file` belongs with a `sample`: by its own name, or by its folder and its extension.
pub fn is_sibling(file: &Path, sample: &Path) -> bool {
    let is_alike = file.extension() == sample.extension()
        || file.extension().is_some_and(|it| it == "out" || it == "ans");
    is_input(file) || (file.parent() == sample.parent() && is_alike)
}

/// The sample at `path`, with the output that lies beside it.
pub fn read(path: &Path) -> Result<SampleText, Failure> {
    let bytes = read_small_file(path).map_err(Failure::of)?;
    // `a.out` is more often a program than an output, so there may be several to try.
    let outputs = outputs_of(path).into_iter().filter_map(|it| read_small_file(&it).ok());
    Ok(SampleText::new(path.to_string_lossy().into_owned(), bytes, outputs))
}
