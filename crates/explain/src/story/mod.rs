//! For each family, the layers and the sentences that tell its answer.

pub(crate) mod escape;
pub(crate) mod flip;
pub(crate) mod thaw;

use gridtide_engine::{Cell, Times};
use gridtide_render::Layer;

/// Each cell that has a time, with it.
fn timed(times: &Times) -> impl Iterator<Item = (Cell, u64)> {
    times.size().cells().filter_map(|cell| Some((cell, times.get(cell)?)))
}

/// The `cells`, all with one `step`.
fn all_at(step: u64, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = (Cell, u64)> {
    cells.into_iter().map(move |cell| (cell, step))
}

/// How many cells of `layer` have each step up to `last_step`.
fn arrivals(layer: &Layer, last_step: u32) -> Vec<u32> {
    let mut counts = vec![0; last_step as usize + 1];
    layer
        .steps
        .iter()
        .filter(|&&step| step <= last_step)
        .for_each(|&step| counts[step as usize] += 1);
    counts
}
