//! The folder in which a launcher keeps the files of one run at a time.

use std::fs;
use std::path::{Path, PathBuf};

/// So many names of files that a program left are kept.
const MOST_NAMES: usize = 8;

/// Workers find it by [`Home::VARIABLE`], and know the names of its files.
#[derive(Clone, Copy)]
pub(crate) struct Home<'a>(pub(crate) &'a Path);

impl Home<'_> {
    pub(crate) const VARIABLE: &'static str = "GRIDTIDE_RUN";

    pub(crate) fn input(self) -> PathBuf {
        self.0.join("stdin")
    }

    /// Where a worker puts the program's output and its errors.
    pub(super) fn streams(self) -> [PathBuf; 2] {
        ["stdout", "stderr"].map(|name| self.0.join(name))
    }

    /// The program's working folder, and its folder for temporary files.
    pub(crate) fn scratch(self) -> PathBuf {
        self.0.join("scratch")
    }

    /// Where a checker in the Kattis convention leaves its message. Such checkers append a file's
    /// name to it, so it ends in a separator.
    pub(crate) fn feedback(self) -> PathBuf {
        self.0.join("feedback").join("")
    }

    /// What the last run left in that folder, if anything.
    pub(crate) fn take_judge_message(self) -> String {
        take_text(&self.feedback().join("judgemessage.txt"))
    }

    /// What the probes of the last run wrote, if it had any.
    pub(crate) fn take_trace(self) -> String {
        take_text(&self.0.join("trace"))
    }

    /// Removes all that a run left, and gives the names of some of its files. The folder itself
    /// stays, since a worker is in it.
    pub(super) fn empty_scratch(self) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.scratch()).into_iter().flatten().flatten() {
            if fs::remove_file(entry.path()).is_ok() {
                names.push(entry.file_name().to_string_lossy().into_owned());
            } else {
                // What a program has locked away is no reason to stop testing it.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        names.sort();
        names.truncate(MOST_NAMES);
        names
    }
}

fn take_text(path: &Path) -> String {
    let Ok(bytes) = fs::read(path) else { return String::new() };
    let _ = fs::remove_file(path);
    String::from_utf8_lossy(&bytes).into_owned()
}
