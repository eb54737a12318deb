//! What every language's build has to work with. Nothing is written outside the pool's folder.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridtide_hunt::{CompileError, Ending, Error, Job, Limits, Run};
use gridtide_messages::ToMessage;
use gridtide_source::Files;

use crate::BuildError;
use crate::command::Command;
use crate::error::{CompilerNote, RunnerWarning, system};
use crate::pool::Pool;
use crate::source_file::SourceFile;

/// Judges define these, and programs use them to switch off their own test files.
pub(crate) const JUDGE_FLAGS: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

const TOOL_LIMITS: Limits = Limits::new(Duration::from_secs(120), 4 << 30, 8 << 20);
/// Of a source with switches, every error is wanted.
const ALL_ERRORS: usize = 16 << 20;

/// What a build gives.
pub(crate) struct Built {
    pub(crate) command: Command,
    /// A runtime that stays, and runs the program many times.
    pub(crate) worker: Option<Command>,
    pub(crate) warning: Option<RunnerWarning>,
    /// The index of the other standard or flags that it needed, if the usual ones did not do.
    pub(crate) fallback: Option<usize>,
}

impl Built {
    pub(crate) fn with_worker(command: Command, worker: Option<Command>) -> Self {
        let worker = worker.map(|worker| Command { is_worker: true, ..worker });
        Self { command, worker, warning: None, fallback: None }
    }
}

impl From<Command> for Built {
    fn from(command: Command) -> Self {
        Self::with_worker(command, None)
    }
}

pub(crate) struct Builder<'a> {
    pub(crate) pool: &'a Pool<'a>,
    pub(crate) source: &'a SourceFile,
    /// The limits under which the program will run.
    pub(crate) limits: Limits,
    pub(crate) python: &'a Path,
}

impl Builder<'_> {
    /// A copy of the source, since tools are fussy about file names and about their neighbours.
    pub(crate) fn copy(&self, stem: &str) -> io::Result<PathBuf> {
        let extension = self.source.path.extension().unwrap_or_default().to_ascii_lowercase();
        let copy = self.pool.folder("source")?.join(stem).with_added_extension(extension);
        fs::write(&copy, &self.source.text).map(|()| copy)
    }

    /// Writes a file of gridtide's own, which programs need to build or to run.
    pub(crate) fn supply(&self, folder: &str, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.pool.folder(folder)?.join(name);
        fs::write(&path, text).map(|()| path)
    }

    /// Writes the library that probes call, if the source has any.
    pub(crate) fn supply_probes(
        &self,
        folder: &str,
        name: &str,
        text: &str,
    ) -> io::Result<Option<PathBuf>> {
        self.source.probing.map(|_| self.supply(folder, name, text)).transpose()
    }

    /// Writes the `files` of a harness, and gives their paths. The source's copy comes first.
    pub(crate) fn supply_harness(&self, folder: &str, files: Files) -> io::Result<Vec<PathBuf>> {
        let folders = std::iter::once("source").chain(std::iter::repeat(folder));
        folders.zip(files).map(|(folder, (name, text))| self.supply(folder, &name, &text)).collect()
    }

    /// Where a tool may write a file or a folder.
    pub(crate) fn output(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.pool.folder("built")?.join(name))
    }

    /// Where a compiler may write a native program.
    pub(crate) fn executable(&self, stem: &str) -> io::Result<PathBuf> {
        self.output(&format!("{stem}{EXE_SUFFIX}"))
    }

    /// Runs several tools at once.
    pub(crate) fn run_tools<const N: usize>(
        &self,
        commands: [Command; N],
    ) -> Result<[Result<Run, Error>; N], Error> {
        let folder = Some(self.pool.folder("source").map_err(system)?);
        let tool_of = Some(self.source.language);
        let commands = commands.map(|it| Command { tool_of, folder: folder.clone(), ..it });
        let errors = self.source.probing.map_or(0, |_| ALL_ERRORS);
        let job = Job::new(String::new(), Limits { errors, ..TOOL_LIMITS });
        let jobs = commands.iter().map(|command| (command, job.clone()));
        let mut runs = self.pool.run(jobs.collect());
        Ok(std::array::from_fn(|_| runs.next().expect("a job has a result")))
    }

    pub(crate) fn run_tool(&self, command: Command) -> Result<Run, Error> {
        let [run] = self.run_tools([command])?;
        run
    }

    /// Runs a compiler on the `copy` of the source.
    pub(crate) fn compile(&self, command: Command, copy: &Path) -> Result<Run, BuildError> {
        self.require_success(self.run_tool(command)?, copy)
    }

    /// The `run` of a compiler, unless that refused the `copy` of the source.
    pub(crate) fn require_success(&self, run: Run, copy: &Path) -> Result<Run, BuildError> {
        let note = match run.ending {
            Ending::Exit(0) => return Ok(run),
            Ending::Exit(_) => None,
            _ => Some(CompilerNote::Crashed.to_message()),
        };
        let output = self.source.rename(copy, &(run.output + &run.errors));
        Err(BuildError::Refused(CompileError { output, note }))
    }
}
