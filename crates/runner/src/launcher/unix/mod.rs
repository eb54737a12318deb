//! A running program on Unix: a process group, and pipes that are polled.

mod descendants;
mod proc;
mod ps;

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStdin, Command};
use std::time::Duration;

use gridtide_hunt::{Ending, Limits};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process_group, setrlimit,
    waitid,
};
use wait4::Wait4;

use super::capture::{Capture, read_once};
use super::running::{Finished, Running, Usage};

pub(super) struct Process {
    child: Child,
    streams: [Stream; 2],
    /// How long to wait for the exit once the pipes have closed.
    nap: Duration,
}

struct Stream {
    /// `None` once the pipe has closed.
    pipe: Option<File>,
    capture: Capture,
}

impl Running for Process {
    fn set_apart(launcher: &mut Command) {
        launcher.process_group(0);
    }

    fn most_stack() -> u64 {
        getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX)
    }

    fn start(command: &mut Command, limits: Limits) -> io::Result<Self> {
        descendants::adopt_orphans();
        pass_on(Resource::Stack, limits.stack)?;
        pass_on(Resource::Core, 0)?;
        let mut child = command.process_group(0).spawn()?;
        let output = Stream::new(child.stdout.take(), limits.output);
        let streams = [output, Stream::new(child.stderr.take(), limits.errors)];
        Ok(Self { child, streams, nap: Duration::from_micros(30) })
    }

    fn has_exited(&mut self, wait: Duration) -> io::Result<bool> {
        // The pipes close a moment before the exit can be seen.
        let is_leaving = self.streams.iter().all(|stream| stream.pipe.is_none());
        read_ready(&mut self.streams, if is_leaving { self.nap } else { wait })?;
        if is_leaving {
            self.nap = wait.min(self.nap * 2);
        }
        is_over(&self.child)
    }

    fn printed(&self) -> usize {
        self.streams[0].capture.total
    }

    fn take_output(&mut self) -> String {
        self.streams[0].capture.take_text()
    }

    fn input(&mut self) -> Option<&mut ChildStdin> {
        self.child.stdin.as_mut()
    }

    fn usage(&self) -> Option<Usage> {
        descendants::usage()
    }

    fn end(self) -> io::Result<Finished> {
        let Self { mut child, mut streams, .. } = self;
        // Where orphans cannot be adopted, those in other groups are found only through the child.
        if !is_over(&child).unwrap_or(false) {
            descendants::kill();
        }
        // Before the child is reaped, so that its number cannot have passed to someone else.
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        let _ = child.kill();
        let accounts = child.wait4();
        descendants::kill_and_reap();
        let wait4::ResUse { status, rusage } = accounts?;
        let mut has_more = true;
        while has_more && !streams[0].capture.is_too_long() {
            has_more = read_ready(&mut streams, Duration::ZERO)?;
        }
        let exit = Ending::Exit(status.code().unwrap_or(-1));
        let ending = status.signal().map_or(exit, Ending::Signal);
        let (time, memory) = (rusage.utime + rusage.stime, rusage.maxrss);
        let usage = Usage { time, memory, is_asleep: None };
        Ok(Finished { ending, usage, streams: streams.map(|stream| stream.capture) })
    }
}

impl Stream {
    fn new(pipe: Option<impl Into<OwnedFd>>, whole: usize) -> Self {
        Self { pipe: pipe.map(|pipe| File::from(pipe.into())), capture: Capture::new(whole) }
    }

    /// Reads once. The pipe must be ready.
    fn read(&mut self) {
        self.pipe.take_if(|pipe| !read_once(pipe, |bytes| self.capture.keep(bytes)));
    }
}

/// Whether the `child` has exited. It is not reaped.
fn is_over(child: &Child) -> io::Result<bool> {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(waitid(WaitId::Pid(Pid::from_child(child)), peek)?.is_some())
}

/// Sets a limit of the launcher's own, for its children to inherit.
fn pass_on(resource: Resource, wanted: u64) -> io::Result<()> {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(wanted)));
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// Reads once from each stream that becomes ready within `wait`, and says whether any did.
/// Fails if gridtide has closed our standard input, on which it sends nothing during a job.
fn read_ready(streams: &mut [Stream; 2], wait: Duration) -> io::Result<bool> {
    let requests = io::stdin();
    let pipes = streams.iter().filter_map(|stream| stream.pipe.as_ref()).map(AsFd::as_fd);
    let to_read = |pipe| PollFd::from_borrowed_fd(pipe, PollFlags::IN);
    let mut polled: Vec<_> = pipes.chain([requests.as_fd()]).map(to_read).collect();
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
