//! Reading a problem file's programs, to put them in a package.

use std::path::{Component, Path};

use gridtide_report::export::OwnProgram;
use gridtide_runner::{Calls, Language, read_small_file, with_harness};

use crate::failure::Failure;

/// A function gets a harness, if there are `calls` for it.
pub fn read(path: &Path, calls: Option<&Calls>) -> Result<OwnProgram, Failure> {
    let bytes = read_small_file(path).map_err(Failure::of)?;
    let extension = Language::of_file(path).map(|language| match language.name {
        "C++" => "cpp".to_owned(),
        _ => path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .replace("cjs", "js"),
    });
    let mut headers = Vec::new();
    if matches!(extension.as_deref(), Some("c" | "cpp")) {
        add_headers(&bytes, path.parent().unwrap_or(Path::new("")), &mut headers);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let with_harness = calls.and_then(|calls| with_harness(path, calls)).unwrap_or_default();
    Ok(OwnProgram { name, extension, bytes, headers, with_harness })
}

/// Adds the files in `folder` that `source` includes, such as `testlib.h`, and those that they do.
fn add_headers(source: &[u8], folder: &Path, headers: &mut Vec<(String, Vec<u8>)>) {
    for name in String::from_utf8_lossy(source).lines().filter_map(included) {
        let is_beside = Path::new(name).components().eq([Component::Normal(name.as_ref())]);
        let is_new = headers.iter().all(|(known, _)| known != name);
        if is_beside
            && is_new
            && let Ok(bytes) = read_small_file(&folder.join(name))
        {
            headers.push((name.to_owned(), bytes.clone()));
            add_headers(&bytes, folder, headers);
        }
    }
}

fn included(line: &str) -> Option<&str> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let (name, _) =
        directive.strip_prefix("include")?.trim_start().strip_prefix('"')?.split_once('"')?;
    Some(name.trim_start_matches("./"))
}
