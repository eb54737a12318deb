use std::io;
use std::path::PathBuf;

/// Why there is no verdict. None of these is the fault of the program under test.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source file cannot be read.
    #[error("cannot read {}: {error}", path.display())]
    Source {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// The file's extension is not that of a known language.
    #[error("cannot tell the language of {}", .0.display())]
    UnknownLanguage(PathBuf),
    /// A compiler, an interpreter or the user's command does not start.
    #[error("cannot run `{command}`: {reason}")]
    CannotStart {
        /// What was to be run.
        command: String,
        /// What the system said.
        reason: String,
        /// What to install, if it is a compiler or an interpreter.
        install: Option<&'static str>,
    },
    /// The reference, the validator or the checker does not build.
    #[error("the {role} does not build")]
    RefereeDoesNotBuild {
        /// Which of them.
        role: &'static str,
        /// What the compiler said.
        complaint: String,
    },
    /// The checker neither accepted an output nor refused it.
    #[error("the checker failed: {0}")]
    Checker(String),
    /// Nothing can say what the right output is.
    #[error("there is no reference program to give the right answers")]
    NoReference,
    /// Every case was dropped, mostly for this reason.
    #[error("nothing could be tested: every case was dropped, because {}", .0.reason())]
    AllDropped(crate::Dropped),
    /// [`Watch::interrupt`](crate::Watch::interrupt) was called.
    #[error("interrupted")]
    Interrupted,
    /// The temporary folder or the launcher failed.
    #[error("cannot run the test: {0}")]
    Io(#[from] io::Error),
    /// The right answer could not be worked out.
    #[error(transparent)]
    Engine(#[from] gridtide_engine::Error),
}
