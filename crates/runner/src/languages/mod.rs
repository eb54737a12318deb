//! The programming languages. Each is one [`Language`], which says all that is known of it.

mod c_family;
mod java_names;
mod javascript;
mod jvm;
mod native;
mod python;

use std::ffi::OsStr;
use std::path::Path;

use gridtide_hunt::Effort;
use gridtide_source::Editable;

use crate::BuildError;
use crate::build::{Builder, Built};
use c_family::{C, CPP};
use javascript::JAVASCRIPT;
use jvm::{JAVA, KOTLIN};
pub(crate) use native::NATIVE;
use native::{GO, RUST};
pub(crate) use python::{PYPY, PYTHON, is_pypy};

/// Every language that can be tested from its source.
pub static LANGUAGES: &[Language] = &[C, CPP, JAVA, PYTHON, JAVASCRIPT, RUST, KOTLIN, GO];

pub struct Language {
    /// What reports call it, and judges list their allowances under.
    pub name: &'static str,
    /// The extensions of its files, the usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// The commands that run its programs, without a version number.
    pub(crate) interpreters: &'static [&'static str],
    pub(crate) runtime: Runtime,
    /// A program that does nothing. If that fails, the tools are at fault and not the source.
    pub(crate) empty_program: &'static str,
    pub(crate) build: Build,
    /// A build that checks for bad memory accesses and undefined behaviour.
    pub(crate) build_with_sanitizers: Option<Build>,
    pub(crate) editable: Option<Editable>,
}

/// From a source file to the command that runs it.
type Build = fn(&Builder) -> Result<Built, BuildError>;

/// What it takes to run a language's programs.
pub(crate) struct Runtime {
    /// Resident bytes beyond the limit, which are the runtime's own.
    pub(crate) extra_memory: u64,
    /// Bytes of stack beyond the limit, where the runtime keeps to that by itself.
    pub(crate) extra_stack: u64,
    /// The most stack that a source can be given, if its build and not the system decides.
    pub(crate) most_stack: Option<u64>,
    /// The effort for a command, whose every run is cold.
    pub(crate) cold_effort: Effort,
}

impl Runtime {
    /// The effort for a source. It is the same with `--cold`, so that the result is.
    pub(crate) fn effort(&self) -> Effort {
        Effort { cases: NATIVE.cold_effort.cases, ..self.cold_effort }
    }
}

impl Language {
    /// An extension counts in any case, except where its case tells two languages apart.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?;
        let with = |ending: &str| LANGUAGES.iter().find(|it| it.extensions.contains(&ending));
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }

    /// What one word of a command line gives away.
    pub(crate) fn hinted_by(word: &OsStr) -> Option<&'static Self> {
        let path = Path::new(word);
        let name = path.file_name()?.to_str()?.to_ascii_lowercase();
        let name = [".exe", ".bat"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(&name);
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        LANGUAGES.iter().find(|it| it.interpreters.contains(&name)).or_else(|| Self::of_file(path))
    }
}

#[test]
fn a_command_gives_its_language_away_however_it_is_spelt() {
    let hint = |word: &str| Language::hinted_by(word.as_ref()).map(|language| language.name);
    for word in ["python3.11", "Python.EXE", "py", "pypy3.exe", "folder/a.py"] {
        assert_eq!(hint(word), Some("Python"), "{word}");
    }
    assert_eq!(["java.exe", "kotlin.bat"].map(hint), [Some("Java"); 2]);
    assert_eq!(["a.c", "a.C", "A.CPP"].map(hint), ["C", "C++", "C++"].map(Some));
    assert_eq!(["a.exe", "./a.out"].map(hint), [None; 2]);
}
