//! The files that a source names, and may use instead of the standard streams.

use gridtide_hunt::Run;

/// Signs that a source opens its file only off the judge.
const CONDITIONS: [&str; 3] = ["#if", "ONLINE_JUDGE", "/dev/std"];
/// How runtimes say that a file is not there.
const MISSING: &[&str] =
    &["No such file", "no such file", "NoSuchFile", "FileNotFound", "cannot find the"];

/// The files that a `source` may take its input from.
pub fn input_names(source: &str) -> impl Iterator<Item = &str> {
    literals(source).filter(|name| is_input_name(name))
}

/// The file that a `source` wrote to in a `failure`, if it printed nothing.
pub fn written(source: &str, failure: &Run) -> Option<String> {
    let left = failure.files.iter().map(String::as_str).find(|name| is_output_name(name));
    let is_opened_elsewhere = |name: &&str| {
        let is_in_other_folder = name.trim_start_matches("./").contains(['/', '\\']);
        let is_opened = is_in_other_folder && is_unconditional(source);
        is_output_name(name) && (is_opened || is_missed(name, failure))
    };
    let name = left.or_else(|| literals(source).find(is_opened_elsewhere));
    name.filter(|_| failure.output.trim().is_empty()).map(str::to_owned)
}

/// The string literals of a source, except in comment lines.
pub fn literals(source: &str) -> impl Iterator<Item = &str> {
    let code = source.lines().filter(|line| {
        !["//", "#", "*", "/*"].iter().any(|mark| line.trim_start().starts_with(mark))
    });
    code.flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2))
}

fn is_input_name(name: &str) -> bool {
    [".in", ".inp", ".txt"].iter().any(|end| name.ends_with(end)) && !is_output_name(name)
}

pub fn is_output_name(name: &str) -> bool {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name).to_ascii_lowercase();
    let is_telling = ["out", "answer", "result"].iter().any(|part| name.contains(part));
    name.ends_with(".out") || name.ends_with(".ans") || (name.ends_with(".txt") && is_telling)
}

/// Whether a source opens its files on a judge too.
pub fn is_unconditional(source: &str) -> bool {
    !CONDITIONS.iter().any(|condition| source.contains(condition))
}

/// Whether the `failure` came of not finding the file with this `name`.
pub fn is_missed(name: &str, failure: &Run) -> bool {
    failure.errors.contains(name) && failure.complains_of(MISSING)
}
