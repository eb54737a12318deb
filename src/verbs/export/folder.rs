//! Filling a folder whole or not at all.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use gridtide_judge::Watch;

use crate::failure::{Failure, Message};

/// Each file's path within the folder, and its text.
pub type Files = Vec<(String, String)>;

pub struct Folder {
    path: PathBuf,
}

impl Folder {
    /// Fails early unless `path` is new or an empty folder.
    pub fn new(path: &Path) -> Result<Self, Failure> {
        let folder = Self { path: path.to_owned() };
        folder.require_empty().map_err(|error| folder.failure(&error))?;
        Ok(folder)
    }

    pub fn fill(&self, files: &Files, watch: &Watch) -> Result<(), Failure> {
        let made: Vec<_> = self
            .path
            .ancestors()
            .take_while(|it| !it.as_os_str().is_empty() && !it.exists())
            .collect();
        let filled = self.require_empty().and_then(|()| self.write(files, watch));
        if filled.is_err() {
            made.iter().for_each(|folder| drop(fs::remove_dir(folder)));
        }
        filled.map_err(|error| {
            if watch.is_interrupted() { Failure::Interrupted } else { self.failure(&error) }
        })
    }

    /// Into a hidden folder inside it first, from where moving them needs no more room.
    fn write(&self, files: &Files, watch: &Watch) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let draft = tempfile::tempdir_in(&self.path)?;
        for (name, text) in files {
            let path = draft.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
            fs::write(path, text)?;
            if watch.is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
        }
        let entries = fs::read_dir(&draft)?.collect::<Result<Vec<_>, _>>()?;
        entries
            .iter()
            .try_for_each(|entry| fs::rename(entry.path(), self.path.join(entry.file_name())))
    }

    fn require_empty(&self) -> io::Result<()> {
        match fs::read_dir(&self.path).map(|mut entries| entries.next().is_none()) {
            Ok(false) => Err(io::Error::other("it is not empty, and nothing is ever overwritten")),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Message::new(format!("cannot write to {}: {error}", self.path.display()))
            .help("name a new or empty folder")
            .into()
    }
}
