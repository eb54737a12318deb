use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Dropped;

/// What a test is busy with.
#[derive(Clone, Copy, Debug, Default)]
pub enum Stage {
    /// Compiling.
    #[default]
    Building,
    /// Trying cases, of which there are so many.
    Searching(usize),
    /// Shrinking a failing case, which now has this size.
    Shrinking(gridtide_engine::Size),
    /// Looking for the mistake.
    Diagnosing,
}

/// Running totals over a test.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// What it is busy with.
    pub stage: Stage,
    /// Runs of the program so far.
    pub runs: usize,
    /// Runs that ended well with the right answer.
    pub right: usize,
    /// Runs that ended well with a wrong one.
    pub wrong: usize,
    /// Cases of the search that were left out, for each of [`Dropped::ALL`].
    pub dropped: [usize; Dropped::ALL.len()],
    /// The least CPU time of any right run: about the cost of starting the program.
    pub quickest: Option<Duration>,
    /// The most CPU time of any right run.
    pub slowest: Duration,
    /// The most resident bytes of any right run.
    pub largest: u64,
}

/// Lets other threads follow a test, and stop it.
#[derive(Debug, Default)]
pub struct Watch {
    tally: Mutex<Tally>,
    is_interrupted: AtomicBool,
}

impl Watch {
    /// The totals so far.
    pub fn tally(&self) -> Tally {
        *self.update()
    }

    /// Makes the test stop its programs, clean up and return [`Error::Interrupted`](crate::Error).
    pub fn interrupt(&self) {
        self.is_interrupted.store(true, Ordering::Relaxed);
    }

    /// Whether [`interrupt`](Self::interrupt) has been called.
    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Ordering::Relaxed)
    }

    pub(crate) fn update(&self) -> MutexGuard<'_, Tally> {
        lock(&self.tally)
    }
}

/// A panic in one thread ends the whole test, so what it left behind does not matter.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
