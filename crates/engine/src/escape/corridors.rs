//! Running ahead down a corridor.
//!
//! In a corridor the front is one cell, so every step away from the den costs a whole level. But
//! whoever enters a corridor first may claim all of it at once: anyone who came in at the far end
//! could only reach this end, which is already taken. Only the junction at the far end must wait
//! for its proper level.

use super::Forest;
use super::tiles::{Patch, Tile, TileView, Tiles};
use crate::Error;
use crate::memory::Zeroed;

/// The cells that have at most two open neighbours, and where nothing starts or ends.
#[inline(always)]
pub(super) fn find<const W: usize>(forest: &Forest) -> Result<Tiles, Error> {
    let (size, pitch) = (forest.rock.size(), forest.rock.pitch());
    let mut rows = Zeroed::new(3 * pitch + 2)?;
    let (above, rows) = rows.split_at_mut(pitch);
    // A word of rock lies at each end of `here`.
    let (below, here) = rows.split_at_mut(pitch);
    let mut corridors = Tiles::from_rows::<W>(size, |row, corridors| {
        if row >= size.rows() {
            return corridors.fill(0);
        }
        forest.open_cells(row.wrapping_sub(1), above);
        forest.open_cells(row, &mut here[1..=pitch]);
        forest.open_cells(row + 1, below);
        let springs = forest.water.row(row);
        for (i, corridors) in corridors.iter_mut().enumerate() {
            let left = here[i + 1] << 1 | here[i] >> 63;
            let right = here[i + 1] >> 1 | here[i + 2] << 63;
            let (up, down) = (above[i], below[i]);
            let junctions = up & down & (left | right) | left & right & (up | down);
            *corridors = !(junctions | springs[i]);
        }
    })?;
    for cell in size.neighbours(forest.den).chain([forest.den, forest.start]) {
        corridors.view().clear(Tile::<W>::patch(cell));
    }
    Ok(corridors)
}

/// Claims the corridor that starts at the one cell of `entrance`. Returns the cell beyond it and
/// the steps to there, or `None` at a dead end.
#[inline(always)]
pub(super) fn run<const W: usize>(
    entrance: Patch,
    corridors: &TileView,
    unclaimed: &mut TileView,
) -> Option<(Patch, u64)> {
    let (mut head, mut steps) = (entrance, 0);
    loop {
        let lane = corridors.around(head) & unclaimed.around(head);
        if head.cells & lane == 0 {
            return Some((head, steps));
        }
        let mut run = head.cells;
        loop {
            let longer = run | Tile::<W>::neighbours(run) & lane;
            if longer == run {
                break;
            }
            run = longer;
        }
        unclaimed.clear(head.with(run));
        steps += u64::from(run.count_ones());

        let mut exit = unclaimed.keep(head.with(Tile::<W>::neighbours(run)));
        for beyond in Tile::<W>::crossings(head.with(run)) {
            let beyond = unclaimed.keep(beyond);
            exit = std::hint::select_unpredictable(beyond.cells != 0, beyond, exit);
        }
        if exit.cells == 0 {
            return None;
        }
        head = exit;
    }
}
