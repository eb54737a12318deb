//! The program under test, built and ready to run.

mod build;
mod java;
mod language;

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridtide_problems::format::Format;
use gridtide_problems::kit::Input;
use gridtide_problems::without_byte_order_mark;

use build::Builder;
pub(crate) use language::{Effort, Language};

use crate::examiner::Subject;
use crate::runner::{Command, Runner};
use crate::{Error, Limits, Run};

/// What the user hands in.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, in the language that its extension names.
    Source(PathBuf),
    /// A program and its arguments, to run in the present folder.
    Command(Vec<OsString>),
}

impl Submission {
    /// A command counts as native code unless one of its words names a slower language.
    pub(crate) fn language(&self) -> Result<Option<Language>, Error> {
        match self {
            Self::Source(path) => language_of(path).map(Some),
            Self::Command(words) => Ok(words.iter().find_map(|word| Language::hinted_by(word))),
        }
    }
}

fn language_of(source: &Path) -> Result<Language, Error> {
    Language::of_file(source).ok_or_else(|| Error::UnknownLanguage(source.to_owned()))
}

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    /// In whatever encoding it has, except that a byte order mark has been obeyed and dropped.
    bytes: Vec<u8>,
}

impl Source {
    fn read(path: &Path) -> Result<Self, Error> {
        let language = language_of(path)?;
        let bytes =
            read_small(path).map_err(|error| Error::Source { path: path.to_owned(), error })?;
        let bytes = without_byte_order_mark(bytes);
        Ok(Self { path: path.to_owned(), language, bytes })
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    fn folder(&self) -> PathBuf {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        path.parent().map(Path::to_owned).unwrap_or_default()
    }

    /// `text` with the user's name for the file in place of its `copy`'s.
    fn rename(&self, copy: &Path, text: &str) -> String {
        text.replace(&*copy.to_string_lossy(), &self.path.to_string_lossy())
    }
}

/// The bytes of a source file or of a small program.
pub(crate) fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    const MOST: u64 = 16 << 20;
    let mut bytes = Vec::new();
    match fs::File::open(path)?.take(MOST + 1).read_to_end(&mut bytes)? as u64 {
        ..=MOST => Ok(bytes),
        _ => Err(io::Error::other("it is larger than 16 MiB")),
    }
}

pub(crate) struct Program<'a> {
    pub(crate) runner: Runner<'a>,
    pub(crate) format: &'a Format,
    pub(crate) command: Command,
    pub(crate) source: Option<Source>,
    runtime_memory: u64,
}

impl<'a> Program<'a> {
    /// The program, or what its compiler said.
    pub(crate) fn build(
        runner: Runner<'a>,
        format: &'a Format,
        submission: &Submission,
        python: &Path,
        limits: Limits,
    ) -> Result<Result<Self, String>, Error> {
        let (built, source) = match submission {
            Submission::Source(path) => {
                let source = Source::read(path)?;
                (Builder { runner: &runner, source: &source, limits }.build(python)?, Some(source))
            }
            Submission::Command(words) => {
                let folder = Some(".".into());
                (Ok(Command { words: words.clone(), folder, ..Command::default() }), None)
            }
        };
        let runtime_memory = submission.language()?.map_or(0, Language::runtime_memory);
        Ok(built.map(|command| Self { runner, format, command, source, runtime_memory }))
    }

    /// The same program with checks for bad memory accesses and undefined behaviour, if it is C or
    /// C++ and the compiler has them.
    pub(crate) fn with_sanitizers(&self, limits: Limits) -> Result<Option<Command>, Error> {
        let is_c_family = |source: &&Source| matches!(source.language, Language::C | Language::Cpp);
        let Some(source) = self.source.as_ref().filter(is_c_family) else { return Ok(None) };
        let flags = [
            "-g1",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ];
        let built = Builder { runner: &self.runner, source, limits }.c_family("checked", &flags)?;
        Ok(built.ok().map(|command| {
            let options = "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0";
            command.env("ASAN_OPTIONS", options).env("UBSAN_OPTIONS", "print_stacktrace=1")
        }))
    }

    /// Runs `command`, which is some form of this program, and calls its source by the user's name.
    pub(crate) fn run_as(
        &self,
        command: &Command,
        input: &Input,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let limits = Limits { memory: limits.memory.saturating_add(self.runtime_memory), ..limits };
        let mut run = self.runner.run(command, Some((self.format, input)), limits, is_unwanted)?;
        if let Some(source) = self.source.as_ref().filter(|_| !run.errors.is_empty()) {
            for copy in fs::read_dir(self.runner.folder("source")?)? {
                run.errors = source.rename(&copy?.path(), &run.errors);
            }
        }
        Ok(run)
    }
}

impl Subject for Program<'_> {
    fn run(
        &self,
        input: &Input,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        self.run_as(&self.command, input, limits, is_unwanted)
    }
}
