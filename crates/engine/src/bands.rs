//! Sharing the rows of a large plane among threads.

use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::Settings;

/// Calls `work` on bands of `words` that hold whole rows of `pitch`, each with its first row.
pub(crate) fn for_each(
    words: &mut [u64],
    pitch: usize,
    settings: &Settings,
    work: impl Fn(usize, &mut [u64]) + Sync,
) {
    let threads = settings.threads.get().min(words.len() / settings.switches.words_per_thread);
    if threads <= 1 {
        return work(0, words);
    }
    let band_rows = (words.len() / pitch).div_ceil(threads);
    let bands = Mutex::new((0..).step_by(band_rows).zip(words.chunks_mut(band_rows * pitch)));
    let next_band = || bands.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || std::iter::from_fn(next_band).for_each(|(row, band)| work(row, band));
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others take its band.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
