//! Sources that hold only a function, as files.

use std::path::Path;

use gridtide_hunt::{Error, Task};
use gridtide_source::{Calls, Files};

use crate::source_file::SourceFile;
use crate::{BuildError, OwnLimits, Runner, Submission};

/// The names of the parameters of the function in the source at `path`, unless it is a program.
pub fn parameters_of(path: &Path, wanted: Option<&str>) -> Option<Vec<String>> {
    SourceFile::read(path).ok()?.code().parameters(wanted)
}

/// The names and the texts of a whole program that calls the function at `path`.
pub fn with_harness(path: &Path, calls: &Calls) -> Option<Files> {
    calls.files_for(SourceFile::read(path).ok()?.code())
}

impl Runner<'_> {
    /// The calls of a `task` whose inputs are arguments, as its `reference` takes them.
    pub fn calls_of(
        self,
        task: &impl Task,
        reference: Option<&Path>,
        wanted: Option<&str>,
    ) -> Result<Calls, Error> {
        let source = reference.and_then(|path| SourceFile::read(path).ok());
        Calls::new(task, source.as_ref().map(SourceFile::code), wanted, |calls| {
            let Some(source) = source.clone() else { return Ok(None) };
            let submission = Submission::Source(source.path.clone());
            let (info, _) = self.describe(&submission, task, OwnLimits::default());
            match self.build_source(SourceFile { call: calls.of(source.code())?, ..source }, info) {
                Ok(program) => Ok(Some(program)),
                Err(BuildError::Refused(_)) => Ok(None),
                Err(BuildError::Stopped(error)) => Err(error),
            }
        })
    }
}
