//! Running one job within its limits, and leaving no process behind.
//!
//! Limits are watched, not imposed: a JVM does not even start under a limit on its address space.

use std::fs::File;
use std::io::{self, Seek};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit,
    waitid,
};
use wait4::Wait4;

use super::capture::Capture;
use super::{Job, family};
use crate::{Ending, Limits, Run};

/// How often a running program's time and memory are looked at.
const GLANCE: Duration = Duration::from_millis(15);

pub(super) fn run(job: &Job) -> io::Result<Run> {
    family::adopt_orphans();
    pass_on(Resource::Stack, job.limits.stack)?;
    pass_on(Resource::Core, 0)?;
    let mut input = File::open(&job.input)?;
    let mut child = Command::new(&job.command[0])
        .args(&job.command[1..])
        .envs(job.environment.iter().cloned())
        .current_dir(&job.folder)
        .stdin(input.try_clone()?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .process_group(0)
        .spawn()?;
    let mut streams = [
        Capture::new(child.stdout.take(), job.limits.output),
        Capture::new(child.stderr.take(), 0),
    ];
    let (pid, mut usage) = (Pid::from_child(&child), Usage::default());

    let stopped = watch(pid, &mut streams, &mut usage, job.limits);
    // Before the child is reaped, so that its number cannot have passed to someone else.
    let _ = kill_process_group(pid, Signal::KILL);
    let _ = child.kill();
    let accounts = child.wait4();
    family::end_stragglers();
    let (stopped, accounts) = (stopped?, accounts?);
    while streams[0].total <= job.limits.output && read_ready(&mut streams, Duration::ZERO)? {}

    usage.note(accounts.rusage.utime + accounts.rusage.stime, accounts.rusage.maxrss);
    let by_itself =
        accounts.status.signal().map(Ending::Signal).or(accounts.status.code().map(Ending::Exit));
    let ending =
        stopped.or(usage.excess(&streams[0], job.limits)).or(by_itself).unwrap_or(Ending::Exit(-1));
    let [output, errors] = streams.map(Capture::into_text);
    // The child's standard input shares its position with ours.
    let has_read = input.stream_position()? > 0;
    Ok(Run { ending, time: usage.time, memory: usage.memory, output, errors, has_read })
}

/// Sets a limit of the launcher's own, for its children to inherit.
fn pass_on(resource: Resource, wanted: u64) -> io::Result<()> {
    let maximum = getrlimit(resource).maximum;
    Ok(setrlimit(
        resource,
        Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum },
    )?)
}

#[derive(Default)]
struct Usage {
    time: Duration,
    memory: u64,
}

impl Usage {
    fn note(&mut self, time: Duration, memory: u64) {
        (self.time, self.memory) = (self.time.max(time), self.memory.max(memory));
    }

    fn excess(&self, output: &Capture, limits: Limits) -> Option<Ending> {
        let checks = [
            (output.total > limits.output, Ending::OutOfOutput),
            (self.memory > limits.memory, Ending::OutOfMemory),
            (self.time > limits.time, Ending::OutOfTime),
        ];
        checks.into_iter().find_map(|(is_over, ending)| is_over.then_some(ending))
    }
}

/// Waits until the child exits, or until it must be stopped, and then says why.
fn watch(
    child: Pid,
    streams: &mut [Capture; 2],
    usage: &mut Usage,
    limits: Limits,
) -> io::Result<Option<Ending>> {
    let started = Instant::now();
    // Most runs are over before the first glance, which costs a walk through every process.
    let (mut next_glance, mut nap) = (3 * GLANCE, Duration::from_micros(30));
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    while waitid(WaitId::Pid(child), peek)?.is_none() {
        // The pipes close a moment before the exit can be seen.
        let is_leaving = streams.iter().all(|stream| stream.pipe.is_none());
        read_ready(streams, if is_leaving { nap } else { GLANCE })?;
        if is_leaving {
            nap = GLANCE.min(nap * 2);
        }

        let elapsed = started.elapsed();
        if elapsed >= next_glance {
            let family = family::members();
            usage.note(
                family.iter().map(|it| it.time).sum(),
                family.iter().map(|it| it.memory).sum(),
            );
            next_glance = elapsed + GLANCE;
            // A busy machine may starve a program for a while, but hardly of nine tenths.
            let is_asleep = !family.is_empty() && usage.time < elapsed / 10;
            let patience = if is_asleep {
                limits.time + Duration::from_millis(500)
            } else {
                4 * limits.time + Duration::from_secs(2)
            };
            if elapsed > patience {
                return Ok(Some(Ending::Idle));
            }
        }
        if let Some(ending) = usage.excess(&streams[0], limits) {
            return Ok(Some(ending));
        }
    }
    Ok(None)
}

/// Reads once from each stream that becomes ready within `wait`, and says whether any did.
/// Fails if the judge has closed our standard input, on which it sends nothing during a job.
fn read_ready(streams: &mut [Capture; 2], wait: Duration) -> io::Result<bool> {
    let judge = io::stdin();
    let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref()).map(AsFd::as_fd);
    let mut polled: Vec<_> = pipes
        .chain([judge.as_fd()])
        .map(|pipe| PollFd::from_borrowed_fd(pipe, PollFlags::IN))
        .collect();
    let timeout = Timespec::try_from(wait).map_err(io::Error::other)?;
    rustix::io::retry_on_intr(|| poll(&mut polled, Some(&timeout)))?;
    let mut ready: Vec<_> = polled.iter().map(|pipe| !pipe.revents().is_empty()).collect();
    if ready.pop() == Some(true) {
        return Err(io::ErrorKind::BrokenPipe.into());
    }
    let open = streams.iter_mut().filter(|stream| stream.pipe.is_some());
    open.zip(&ready).filter(|&(_, &is_ready)| is_ready).for_each(|(stream, _)| stream.read());
    Ok(ready.contains(&true))
}
