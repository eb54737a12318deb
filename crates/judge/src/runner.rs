//! The judge's side of the [`launcher`](crate::launcher), and the temporary folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use gridtide_problems::format::Format;
use gridtide_problems::kit::Input;
use tempfile::TempDir;

use crate::launcher::{self, Job, Reply};
use crate::watch::lock;
use crate::{Error, Limits, Run, Watch};

/// The variables that tell a program where to put temporary files.
const TEMPORARY: &[&str] = if cfg!(windows) { &["TMP", "TEMP", "TMPDIR"] } else { &["TMPDIR"] };

/// Something to run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Command {
    pub(crate) words: Vec<OsString>,
    pub(crate) environment: Vec<(OsString, OsString)>,
    /// Where to run it, if not in an empty folder of its own.
    pub(crate) folder: Option<PathBuf>,
    /// What to install if it is not there.
    pub(crate) install: Option<&'static str>,
}

impl Command {
    pub(crate) fn new(program: impl Into<OsString>) -> Self {
        Self::default().arg(program)
    }

    pub(crate) fn arg(self, word: impl Into<OsString>) -> Self {
        self.args([word])
    }

    pub(crate) fn args(mut self, words: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.words.extend(words.into_iter().map(Into::into));
        self
    }

    pub(crate) fn env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }
}

/// Runs commands, on as many threads as call it. Dropping it removes all that they left behind.
pub(crate) struct Runner<'a> {
    // Fields are dropped in order, and no process may outlive the folder.
    idle: Mutex<Vec<Launcher>>,
    root: TempDir,
    watch: &'a Watch,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(watch: &'a Watch) -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("gridtide-").tempdir()?;
        Ok(Self { idle: Mutex::default(), root, watch })
    }

    /// A folder that lasts as long as the runner.
    pub(crate) fn folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.root.path().join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    }

    /// Runs `command` on the `given` input. Gives [`Error::Interrupted`] once the run `is_unwanted`.
    pub(crate) fn run(
        &self,
        command: &Command,
        given: Option<(&Format, &Input)>,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let idle = lock(&self.idle).pop();
        let mut launcher = idle.map_or_else(|| Launcher::start(self.root.path()), Ok)?;
        let (input, scratch) =
            (launcher.home.path().join("case"), launcher.home.path().join("scratch"));
        // A new file, because truncating one makes some file systems write it out to disk.
        let _ = fs::remove_file(&input);
        let mut file = BufWriter::new(File::create_new(&input)?);
        given
            .map_or(Ok(()), |(format, input)| format.write(input, &mut file))
            .and_then(|()| file.flush())?;

        let command = TEMPORARY.iter().fold(command.clone(), |it, name| it.env(name, &scratch));
        let job = Job {
            command: command.words,
            environment: command.environment,
            folder: command.folder.unwrap_or(scratch).into(),
            input: input.into(),
            limits,
        };
        let reply = launcher.ask(&job, &|| self.watch.is_interrupted() || is_unwanted())?;
        lock(&self.idle).push(launcher);
        let name = || job.command[0].to_string_lossy().into_owned();
        reply.map_err(|reason| Error::CannotStart {
            command: name(),
            reason,
            install: command.install,
        })
    }
}

struct Launcher {
    process: Child,
    replies: Receiver<String>,
    home: TempDir,
}

impl Launcher {
    fn start(root: &Path) -> io::Result<Self> {
        let home = tempfile::tempdir_in(root)?;
        fs::create_dir(home.path().join("scratch"))?;
        let mut process =
            launcher::command()?.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;

        let lines = process.stdout.take().into_iter().flat_map(|pipe| BufReader::new(pipe).lines());
        let (sender, replies) = mpsc::channel();
        std::thread::Builder::new()
            .spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)))?;
        Ok(Self { process, replies, home })
    }

    fn ask(&mut self, job: &Job, is_unwanted: &dyn Fn() -> bool) -> Result<Reply, Error> {
        let gone = || io::Error::other("the launcher has gone");
        let request = serde_json::to_string(job).map_err(io::Error::from)? + "\n";
        self.process.stdin.as_mut().ok_or_else(gone)?.write_all(request.as_bytes())?;
        while !is_unwanted() {
            match self.replies.recv_timeout(Duration::from_millis(20)) {
                Ok(line) => return Ok(serde_json::from_str(&line).map_err(io::Error::from)?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(gone().into()),
            }
        }
        Err(Error::Interrupted)
    }
}

impl Drop for Launcher {
    /// Waiting closes its standard input, upon which it ends its job and then itself.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
