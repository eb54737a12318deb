//! Running jobs in a *worker*: a runtime that stays, and runs the program afresh for each.
//!
//! A worker prints the line `0` once it is ready. For each byte that it then reads, it runs the
//! program on the files `stdin`, `stdout` and `stderr` of the launcher's home, and prints a line
//! with the exit status, or with minus the number of the signal.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use gridtide_hunt::{Ending, Limits, Run};

use super::capture::{Capture, read_once};
use super::running::Running;
use super::watch::{POLL_INTERVAL, Watch};
use super::{Process, Request};

const TIME_TO_START: Duration = Duration::from_secs(10);
/// A run is stopped when it has written so many bytes of errors, since they go to a file.
const MOST_ERRORS: u64 = 64 << 20;

/// A worker, if one is running. One is started when it is needed, and killed after a limit.
#[derive(Default)]
pub(super) struct Worker(Option<Process>);

/// How a wait for the worker's next line ended.
enum Line {
    Status(i32),
    /// The worker must be stopped, for this reason.
    Overdue(Ending),
}

impl Worker {
    /// Fails if the worker breaks down. The job may still do well in a cold run.
    pub(super) fn run(&mut self, job: &Request) -> io::Result<Run> {
        let mut watch = Watch::from_now_on(job.limits);
        let line = self.ask(job, &mut watch);
        if !matches!(line, Ok(Line::Status(_))) {
            self.stop();
        }
        let [output, errors] = job.home().streams();
        let (output, errors) = (take_file(&output, job.limits.output), take_file(&errors, 0));
        let ending = match line? {
            Line::Status(status @ 0..) => Ending::Exit(status),
            Line::Status(signal) => Ending::Signal(-signal),
            Line::Overdue(ending) => ending,
        };
        let ending = watch.excess(output.total).unwrap_or(ending);
        let [output, errors] = [output, errors].map(Capture::into_text);
        let (time, memory, (files, trace)) = (watch.time, watch.memory, Default::default());
        Ok(Run {
            ending,
            time,
            memory,
            output,
            errors,
            has_read: true,
            files,
            trace,
            is_warm: true,
        })
    }

    fn ask(&mut self, job: &Request, watch: &mut Watch) -> io::Result<Line> {
        let process = match &mut self.0 {
            Some(process) => process,
            empty => {
                let process = empty.insert(job.start(Stdio::piped())?);
                let mut starting = Watch::new(Limits { time: TIME_TO_START, ..job.limits });
                let Line::Status(0) = next_line(process, job, &mut starting)? else {
                    return Err(io::ErrorKind::TimedOut.into());
                };
                *watch = Watch::from_now_on(job.limits);
                process
            }
        };
        process.input().ok_or(io::ErrorKind::NotConnected)?.write_all(b"\n")?;
        next_line(process, job, watch)
    }

    fn stop(&mut self) {
        // Its accounts are of no interest.
        let _ = self.0.take().map(Process::end);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}

fn next_line(process: &mut Process, job: &Request, watch: &mut Watch) -> io::Result<Line> {
    loop {
        if process.has_exited(POLL_INTERVAL)? {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        // So short a line is written in one piece.
        if process.printed() > 0 {
            let status = process.take_output().trim().parse().map_err(io::Error::other)?;
            return Ok(Line::Status(status));
        }
        let length = |path| fs::metadata(path).map_or(0, |file| file.len());
        let [output, errors] = job.home().streams().map(length);
        let flooding = (errors > MOST_ERRORS).then_some(Ending::OutOfOutput);
        if let Some(ending) = watch.check(process, output as usize).or(flooding) {
            return Ok(Line::Overdue(ending));
        }
    }
}

/// Reads and removes a file, of which up to so many bytes are kept `whole`.
fn take_file(path: &Path, whole: usize) -> Capture {
    let mut capture = Capture::new(whole);
    if let Ok(mut file) = File::open(path) {
        while read_once(&mut file, |bytes| capture.keep(bytes)) {}
    }
    // The worker makes a new one, or else overwrites it.
    let _ = fs::remove_file(path);
    capture
}
