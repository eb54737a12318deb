//! What the verbs that run other programs have in common.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridtide_judge::Error;

use crate::failure::{Failure, Message};
use crate::terminal::printable;

/// Programs run in another folder, where a relative path to the interpreter would be lost.
pub fn interpreter(command: &Path) -> PathBuf {
    std::path::absolute(command)
        .ok()
        .filter(|_| command.components().count() > 1)
        .unwrap_or_else(|| command.to_owned())
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let help = match &error {
            Error::Interrupted => return Self::Interrupted,
            Error::Source { .. } => "check the name of the source file".to_owned(),
            Error::UnknownLanguage(_) => {
                "name a .c, .cpp, .java, .py, .js, .rs, .kt or .go file, or put a command after `--`, as in `-- ./a.out`".to_owned()
            }
            Error::CannotStart { install: Some(what), .. } => format!("install {what}"),
            Error::CannotStart { .. } => "check that it exists and is executable; one in this folder is `./NAME`".to_owned(),
            Error::RefereeDoesNotBuild { complaint, .. } => {
                complaint.trim_end().lines().for_each(|line| { let _ = writeln!(io::stderr(), "{}", printable(line)); });
                "the compiler's words are above".to_owned()
            }
            Error::Checker(_) => "it is run as `CHECKER INPUT OUTPUT EXPECTED`, and exits with 0 for right and 1 for wrong".to_owned(),
            Error::NoReference => "name an accepted solution with --against, or as `reference` in the problem file".to_owned(),
            Error::AllDropped(_) => "check that it runs on the samples, and that it reads standard input".to_owned(),
            Error::Io(_) | Error::Engine(_) => "check that the temporary folder (TMPDIR, or TMP on Windows) can be written to".to_owned(),
        };
        Message::new(error).help(help).into()
    }
}
