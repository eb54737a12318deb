//! The small process that starts and stops programs on the judge's behalf.
//!
//! A child's peak memory starts from its parent's, so the parent must be small, and the judge holds
//! whole test cases. The launcher is also the safety net: when its standard input closes, it kills
//! whatever it started, even if the judge itself was killed.
//!
//! It reads one JSON job from each line of standard input, and writes a line of JSON for each.

mod capture;
mod running;
mod supervise;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::Command;

use serde::{Deserialize, Serialize};

use crate::{Limits, Run};
use running::Running;
#[cfg(unix)]
use unix::Process;
#[cfg(windows)]
use windows::Process;

/// An executable that uses [`judge`](crate::judge) must call [`serve`] when this is its argument.
pub const ARGUMENT: &str = "--as-launcher";

/// Paths are `OsString`s because JSON can carry those whatever their bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) command: Vec<OsString>,
    pub(crate) environment: Vec<(OsString, OsString)>,
    pub(crate) folder: OsString,
    pub(crate) input: OsString,
    pub(crate) limits: Limits,
}

/// The run, or why it could not start.
pub(crate) type Reply = Result<Run, String>;

/// The command that starts a launcher.
pub(crate) fn command() -> io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    Process::set_apart(command.arg(ARGUMENT));
    Ok(command)
}

/// Does jobs until standard input closes.
///
/// # Errors
/// If the judge has gone, or sends something that is not a job.
pub fn serve() -> io::Result<()> {
    for line in io::stdin().lines() {
        let job: Job = serde_json::from_str(&line?)?;
        let reply: Reply = supervise::run(&job).map_err(|error| error.to_string());
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)?;
    }
    Ok(())
}
