//! Opening the file that a verb was given, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use gridtide::{MAX_EXPLAINED_CELLS, Place, Problem, ReadError, Reader};
use same_file::Handle;

use crate::failure::{Failure, Message};

pub struct Input {
    /// What messages call it.
    pub name: String,
    file: File,
    /// Unless it is a pipe or the like.
    length: Option<u64>,
    bytes_from_pipe: AtomicU64,
}

impl Input {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>, problem: &Problem) -> Result<Self, Failure> {
        let (name, file) = match path.filter(|path| *path != Path::new("-")) {
            Some(path) => (path.display().to_string(), File::open(path)),
            None => ("<stdin>".to_owned(), standard_input()),
        };
        let opened = file.and_then(|file| match file.metadata().ok() {
            Some(facts) if facts.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            facts => Ok((file, facts.filter(|facts| facts.is_file()).map(|facts| facts.len()))),
        });
        let (file, length) = opened.map_err(|error| {
            Message::new(format!("cannot open {name}: {error}"))
                .help("name a text file, or leave it out to read standard input")
        })?;
        let input = Self { name, file, length, bytes_from_pipe: AtomicU64::new(0) };
        if input.is_typed() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            let name = problem.name();
            let _ = writeln!(
                io::stderr(),
                "Waiting for the {name} grid on standard input. Type or paste it, then press {end}."
            );
        }
        Ok(input)
    }

    pub fn is_typed(&self) -> bool {
        self.length.is_none() && self.file.is_terminal()
    }

    /// Whether it is known to be too small for a second thread to help.
    pub fn is_small(&self) -> bool {
        self.length.is_some_and(|length| length < 8 << 20)
    }

    pub fn reader<'a>(&'a self, problem: &'a Problem, threads: NonZeroUsize) -> Reader<'a> {
        match self.length {
            Some(_) => Reader::from_file(problem, &self.file, threads),
            None => Reader::new(problem, self),
        }
    }

    /// What `read` makes of the one case that it holds.
    pub fn only_case<T>(
        &self,
        problem: &Problem,
        read: impl FnOnce(&mut Reader) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let mut reader = self.reader(problem, NonZeroUsize::MIN).at_most(MAX_EXPLAINED_CELLS);
        let case = read(&mut reader);
        self.warn_of_titles(reader.skipped_titles());
        case.map_err(|error| Failure::reading(&self.name, &error))
    }

    /// Whether `path` names the very file that is being read, by whatever route.
    pub fn is_at(&self, path: &Path) -> bool {
        let ours = self.file.try_clone().and_then(Handle::from_file);
        self.length.is_some()
            && path.is_file()
            && matches!((ours, Handle::from_path(path)), (Ok(a), Ok(b)) if a == b)
    }

    /// How much has been read, in words.
    pub fn progress(&self) -> String {
        match self.length {
            Some(length) => {
                let position = (&self.file).stream_position().unwrap_or(0);
                format!("{} of {} MiB", position >> 20, length >> 20)
            }
            None => format!("{} MiB", self.bytes_from_pipe.load(Ordering::Relaxed) >> 20),
        }
    }

    pub fn warn_of_titles(&self, titles: &[Place]) {
        for title in titles {
            Message::new("skipped this line as a title").at(&self.name, Some(title)).warn();
        }
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.file).read(buffer)?;
        self.bytes_from_pipe.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

/// As a file, so that a redirected file is read as fast as a named one.
fn standard_input() -> io::Result<File> {
    let stdin = io::stdin();
    let handle = cfg_select! {
        windows => std::os::windows::io::AsHandle::as_handle(&stdin),
        _ => std::os::fd::AsFd::as_fd(&stdin),
    };
    handle.try_clone_to_owned().map(File::from)
}
