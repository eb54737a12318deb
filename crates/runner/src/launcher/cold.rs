//! Running one job as a new process, and leaving no process behind.

use std::fs::File;
use std::io::{self, Seek};

use gridtide_hunt::{Ending, Run};

use super::capture::Capture;
use super::running::Running;
use super::watch::{POLL_INTERVAL, Watch};
use super::{Process, Request};

pub(super) fn run(job: &Request) -> io::Result<Run> {
    let mut input = File::open(job.home().input())?;
    let mut process = job.start(input.try_clone()?)?;
    let mut watch = Watch::new(job.limits);
    let stopped = wait_for_exit(&mut process, &mut watch);
    let finished = process.end();
    let (stopped, finished) = (stopped?, finished?);

    watch.note(finished.usage);
    let excess = watch.excess(finished.streams[0].total);
    let ending = excess.or(stopped).unwrap_or(finished.ending);
    let [output, errors] = finished.streams.map(Capture::into_text);
    // The child's standard input shares its position with ours.
    let has_read = input.stream_position()? > 0;
    let (time, memory, (files, trace)) = (watch.time, watch.memory, Default::default());
    Ok(Run { ending, time, memory, output, errors, has_read, files, trace, is_warm: false })
}

/// Waits until the program exits, or until it must be stopped, and then says why.
fn wait_for_exit(process: &mut Process, watch: &mut Watch) -> io::Result<Option<Ending>> {
    while !process.has_exited(POLL_INTERVAL)? {
        if let Some(ending) = watch.check(process, process.printed()) {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}
