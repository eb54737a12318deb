use std::fmt;
use std::num::NonZeroUsize;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use fearless_simd::Level;

use crate::Error;

/// How to solve. No setting changes the answer, and every method takes constant time.
///
/// ```
/// # use std::num::NonZeroUsize;
/// # use gridtide_engine::{BitGrid, Cell, Outcome, Progress, Settings, Size, Thaw};
/// let progress = Progress::default();
/// let settings = Settings::default().threads(NonZeroUsize::MIN).report_to(&progress);
///
/// let ice = BitGrid::new(Size::new(1, 101)?)?;
/// let lake = Thaw::new(ice, [Cell::new(0, 0), Cell::new(0, 100)])?;
/// assert_eq!(lake.solve_with(&settings)?, Outcome::Solved(50));
/// assert_eq!(progress.at_least(), 50);
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) threads: NonZeroUsize,
    pub(crate) progress: Option<Progress>,
    pub(crate) cancel: Option<CancelTest>,
    pub(crate) simd: Level,
    pub(crate) thresholds: Thresholds,
}

impl Default for Settings {
    /// One thread, no progress reports, and no cancelling.
    fn default() -> Self {
        let (simd, thresholds) = (Level::new(), Thresholds::MEASURED);
        Self { threads: NonZeroUsize::MIN, progress: None, cancel: None, simd, thresholds }
    }
}

impl Settings {
    /// Allows up to this many threads. Small grids use one regardless.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps `progress` up to date while solving, for another thread to watch.
    #[must_use]
    pub fn report_to(self, progress: &Progress) -> Self {
        Self { progress: Some(progress.clone()), ..self }
    }

    /// Stops with [`Error::Cancelled`] once `is_cancelled` returns `true`. The solving thread asks
    /// it after at most a few passes over the grid, and up to millions of times a second, so it
    /// should be as cheap as reading a flag or the clock. Quick work may end without asking.
    ///
    /// ```
    /// # use std::time::Instant;
    /// # use gridtide_engine::{BitGrid, Cell, Error, Settings, Size, Thaw};
    /// let deadline = Instant::now();
    /// let settings = Settings::default().cancel_when(move || Instant::now() >= deadline);
    ///
    /// let ice = BitGrid::new(Size::new(1, 101)?)?;
    /// let lake = Thaw::new(ice, [Cell::new(0, 0), Cell::new(0, 100)])?;
    /// assert_eq!(lake.solve_with(&settings), Err(Error::Cancelled));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn cancel_when(self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let test = CancelTest(Arc::new(AssertUnwindSafe(Box::new(is_cancelled))));
        Self { cancel: Some(test), ..self }
    }

    /// Asks whether to go on.
    ///
    /// # Errors
    /// [`Error::Cancelled`].
    #[doc(hidden)]
    #[inline(always)]
    pub fn check(&self) -> Result<(), Error> {
        match &self.cancel {
            Some(CancelTest(test)) if (test.0)() => Err(Error::Cancelled),
            _ => Ok(()),
        }
    }

    /// Reports progress, and asks whether to go on.
    #[inline(always)]
    pub(crate) fn report_at_least(&self, answer: u64) -> Result<(), Error> {
        if let Some(progress) = &self.progress {
            progress.0.store(answer, Ordering::Relaxed);
        }
        self.check()
    }
}

/// The caller's own test. Settings stay unwind safe with it, since they keep no state of a solve.
#[derive(Clone)]
pub(crate) struct CancelTest(Arc<AssertUnwindSafe<Box<dyn Fn() -> bool + Send + Sync>>>);

impl fmt::Debug for CancelTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CancelTest")
    }
}

/// Asks whether to go on, in a loop whose turns are too short to ask in each.
pub(crate) struct Checks<'a> {
    settings: &'a Settings,
    work_left: usize,
}

impl<'a> Checks<'a> {
    pub(crate) fn new(settings: &'a Settings) -> Self {
        Self { settings, work_left: 0 }
    }

    /// Counts `work` that takes about as long as a visit to so many cells.
    #[inline(always)]
    pub(crate) fn count(&mut self, work: usize) -> Result<(), Error> {
        let Some(left) = self.work_left.checked_sub(work) else {
            self.work_left = 1 << 12;
            return self.settings.check();
        };
        self.work_left = left;
        Ok(())
    }
}

/// How far a solve has come. Clones share one value. See [`Settings`] for an example.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// If the puzzle has an answer, it is known to be at least this. Constant time.
    pub fn at_least(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    /// Starts again from 0, for another puzzle.
    #[doc(hidden)]
    pub fn reset(&self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

/// The thresholds at which a solver changes its strategy. Tests move these to force each one on
/// small grids.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// Tracing shores gives way to sweeping the lake after this many words per 4096 cells.
    pub(crate) steps_before_sweep: u64,
    /// Before an escape search, so many words per 4096 cells go to looking for a wall round the
    /// den.
    pub(crate) steps_to_find_wall: u64,
    /// The escape search gives way to the race after this many thin levels per 2^20 cells.
    pub(crate) thin_levels_before_race: u64,
    /// The escape search gives way to the race if more tiles per 2^20 cells than this have water.
    pub(crate) wet_tiles_before_race: u64,
    /// A wave takes so many steps one by one before it looks for a way to take many at a time,
    /// which must then be good for at least as many.
    pub(crate) steps_in_turn: u64,
    /// A pass over a plane starts a thread only if each gets at least this many words.
    pub(crate) words_per_thread: usize,
    /// With more quiet patterns than this, the search for the fewest clipped presses only samples.
    pub(crate) most_patterns_for_exact_search: usize,
    /// With up to so many quiet patterns, that search counts the presses of each solution in turn.
    pub(crate) most_patterns_to_count_through: usize,
    /// Lights Out is chased with each row in one word up to so many columns, which is at most 64.
    pub(crate) most_columns_in_a_word: usize,
    /// From so many columns on, quiet patterns are chased one at a time and not side by side.
    pub(crate) columns_for_lone_patterns: usize,
    /// From so many rows on, an elimination clears several columns at once.
    pub(crate) rows_for_grouped_elimination: usize,
}

impl Thresholds {
    pub(crate) const MEASURED: Self = Self {
        steps_before_sweep: 32,
        steps_to_find_wall: 2,
        thin_levels_before_race: 128,
        wet_tiles_before_race: 2048,
        steps_in_turn: 32,
        words_per_thread: 1 << 18,
        most_patterns_for_exact_search: 32,
        most_patterns_to_count_through: 10,
        most_columns_in_a_word: 64,
        columns_for_lone_patterns: 512,
        rows_for_grouped_elimination: 128,
    };
}
