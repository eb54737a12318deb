//! Working without the GIL, in a way that Ctrl-C can stop.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use gridtide_engine::{Error, Settings};
use pyo3::prelude::*;

use crate::error::engine_error;
use crate::memory::require_room;

/// Looking for signals takes the GIL, which may mean a wait for another thread.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// Runs `work` with settings that cancel it if a signal's handler raises, and then raises that.
pub fn interruptible<T: Send>(py: Python, work: impl FnOnce(&Settings) -> T + Send) -> PyResult<T> {
    require_room(0)?;
    let raised = Arc::new(OnceLock::new());
    let (noted, last_look) = (Arc::clone(&raised), Mutex::new(Instant::now()));
    let settings = Settings::default().cancel_when(move || {
        if let Ok(mut last_look) = last_look.lock()
            && last_look.elapsed() >= BETWEEN_LOOKS
        {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                noted.get_or_init(|| error);
            }
            *last_look = Instant::now();
        }
        noted.get().is_some()
    });
    let result = py.detach(|| work(&settings));
    raised.get().map_or(Ok(result), |error| Err(error.clone_ref(py)))
}

/// [`interruptible`], for `work` whose errors are the engine's.
pub fn run<T: Send>(
    py: Python,
    work: impl FnOnce(&Settings) -> Result<T, Error> + Send,
) -> PyResult<T> {
    interruptible(py, work)?.map_err(engine_error)
}
