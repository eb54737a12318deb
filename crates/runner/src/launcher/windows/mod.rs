//! A running program on Windows: a job object, and a thread for each pipe.

mod system;

use std::io::{self, Read};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdin, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use gridtide_hunt::{Ending, Limits};

use super::capture::{Capture, read_once};
use super::running::{Finished, Running, Usage};
use system::JobObject;

pub(super) struct Process {
    child: Child,
    job: JobObject,
    streams: [Stream; 2],
    /// Tells of output, and is cut off once both pipes have closed.
    arrivals: Receiver<()>,
}

/// Anonymous pipes cannot be polled, so each has a reader that lasts until it closes.
struct Stream {
    capture: Arc<Mutex<Capture>>,
    reader: JoinHandle<()>,
}

impl Running for Process {
    fn set_apart(launcher: &mut Command) {
        launcher.creation_flags(CREATE_NEW_PROCESS_GROUP);
    }

    /// A program's stack is fixed when it is linked, and no usual runtime has more than this.
    fn most_stack() -> u64 {
        8 << 20
    }

    fn start(command: &mut Command, limits: Limits) -> io::Result<Self> {
        system::forbid_error_dialogs();
        let job = JobObject::new()?;
        // Suspended, so that it cannot start anything before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if let Err(error) = job.adopt(&child).and_then(|()| system::resume(&child)) {
            let _ = child.kill();
            return Err(error);
        }
        let (arrival, arrivals) = mpsc::sync_channel(1);
        let output = Stream::new(child.stdout.take(), limits.output, arrival.clone())?;
        let streams = [output, Stream::new(child.stderr.take(), limits.errors, arrival)?];
        Ok(Self { child, job, streams, arrivals })
    }

    fn has_exited(&mut self, wait: Duration) -> io::Result<bool> {
        system::check_open(&io::stdin())?;
        let is_leaving = self.arrivals.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected);
        system::has_exited(&self.child, if is_leaving { wait } else { Duration::ZERO })
    }

    fn printed(&self) -> usize {
        lock(&self.streams[0].capture).total
    }

    fn take_output(&mut self) -> String {
        lock(&self.streams[0].capture).take_text()
    }

    fn input(&mut self) -> Option<&mut ChildStdin> {
        self.child.stdin.as_mut()
    }

    fn usage(&self) -> Option<Usage> {
        let memories = self.job.members().into_iter().filter_map(|it| system::memory(&it));
        let memory = memories.map(|memory| memory.WorkingSetSize as u64).sum();
        Some(Usage { time: self.job.time().ok()?, memory, is_asleep: None })
    }

    fn end(mut self) -> io::Result<Finished> {
        // The job's own peak counts pages that were never touched, which judges do not.
        let memory = system::memory(&self.child).map_or(0, |it| it.PeakWorkingSetSize as u64);
        let members = self.job.members();
        self.job.kill()?;
        // Killing only begins their end, and until it is over they hold on to their files.
        for member in members {
            system::has_exited(&member, Duration::from_secs(10))?;
        }
        let ending = ending(self.child.wait()?.code().unwrap_or(-1));
        let usage = Usage { time: self.job.time()?, memory, is_asleep: None };
        Ok(Finished { ending, usage, streams: self.streams.map(Stream::finish) })
    }
}

impl Stream {
    fn new(
        pipe: Option<impl Read + Send + 'static>,
        whole: usize,
        arrival: SyncSender<()>,
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::NotConnected)?;
        let capture = Arc::new(Mutex::new(Capture::new(whole)));
        let shared = Arc::clone(&capture);
        let reader = thread::Builder::new().spawn(move || {
            while read_once(&mut pipe, |bytes| lock(&shared).keep(bytes)) {
                // A notice that is still waiting says as much.
                let _ = arrival.try_send(());
            }
        })?;
        Ok(Self { capture, reader })
    }

    fn finish(self) -> Capture {
        let _ = self.reader.join();
        std::mem::take(&mut lock(&self.capture))
    }
}

/// A crash is given as the signal that a judge, which runs Linux, would report for it.
fn ending(code: i32) -> Ending {
    Ending::Signal(match code {
        status::STATUS_ILLEGAL_INSTRUCTION | status::STATUS_PRIVILEGED_INSTRUCTION => 4,
        // Despite its name, the first is how `abort` ends a program.
        status::STATUS_STACK_BUFFER_OVERRUN | status::STATUS_HEAP_CORRUPTION => 6,
        status::STATUS_FLOAT_DENORMAL_OPERAND..=status::STATUS_INTEGER_OVERFLOW => 8,
        status::STATUS_ACCESS_VIOLATION => 11,
        _ => return Ending::Exit(code),
    })
}

/// A panic in one thread ends the launcher, so what it left behind does not matter.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
