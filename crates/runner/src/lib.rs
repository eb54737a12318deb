//! Builds programs and runs them within limits, for the search in `gridtide_hunt`. It is the one
//! library that knows the operating system, and it is not a sandbox.
//!
//! The executable that uses it must also serve as its [`launcher`].

mod build;
mod calls;
mod cleanup;
mod command;
mod crash;
mod error;
mod executable;
mod files;
mod languages;
pub mod launcher;
mod pool;
mod pypy;
mod source_file;
mod submission;
mod tools;
mod workers;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use gridtide_hunt::{Limits, Referees, SearchError, Start, Task};

pub use calls::{parameters_of, with_harness};
pub use cleanup::Cleanup;
pub use error::{BuildError, Role, RunnerError, RunnerWarning};
pub use executable::Executable;
pub use gridtide_source::Calls;
pub use languages::{LANGUAGES, Language};
pub use source_file::read_small_file;
pub use submission::{OwnLimits, Submission};

/// What all the programs of one test have in common.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    /// The interpreter for a Python source.
    pub python: &'a Path,
    /// Whether any run may be warm.
    pub start: Start,
    /// How to call a source, if the problem's inputs are a function's arguments.
    pub calls: Option<&'a Calls>,
    /// Once this is set, programs are stopped and every run gives `Interrupted`.
    pub is_interrupted: &'a AtomicBool,
}

impl<'a> Runner<'a> {
    /// A runner of whole programs.
    pub fn new(python: &'a Path, start: Start, is_interrupted: &'a AtomicBool) -> Self {
        Self { python, start, calls: None, is_interrupted }
    }

    /// Builds the programs that say what is right. A file that is not a source is taken for a
    /// program as it stands.
    pub fn build_referees(
        self,
        task: &impl Task,
        files: &Referees<PathBuf>,
    ) -> Result<Referees<Executable<'a>>, (Role, BuildError)> {
        if !task.has_solver() && files.references.is_empty() {
            return Err((Role::Reference, BuildError::Stopped(SearchError::NoReference.into())));
        }
        let build = |role, path: &PathBuf| {
            let submission = match Language::of_file(path) {
                Some(_) => Submission::Source(path.clone()),
                None => Submission::Command(vec![std::path::absolute(path)?.into()]),
            };
            let usual = self.describe(&submission, task, OwnLimits::default()).0.limits;
            let Limits { time, memory, output, .. } = usual.for_referee();
            // Described anew, because the stack may grow with the memory.
            let own = OwnLimits { time: Some(time), memory: Some(memory), stack: None };
            let (mut info, _) = self.describe(&submission, task, own);
            info.limits.output = output;
            let calls = self.calls.filter(|_| role == Role::Reference);
            Self { calls, ..self }.build(&submission, info)
        };
        let build_as = |role, path| build(role, path).map_err(|error| (role, error));
        let if_any = |role, path: Option<_>| path.map(|it| build_as(role, it)).transpose();
        let references = files.references.iter().map(|path| build_as(Role::Reference, path));
        Ok(Referees {
            references: references.collect::<Result<_, _>>()?,
            validator: if_any(Role::Validator, files.validator.as_ref())?,
            checker: if_any(Role::Checker, files.checker.as_ref())?,
            generator: if_any(Role::Generator, files.generator.as_ref())?,
        })
    }
}
