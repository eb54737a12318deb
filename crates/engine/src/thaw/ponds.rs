//! Does one pond hold all the swans?
//!
//! Going down the rows, each run of water is joined to those that it touches in the row above, as
//! in a union-find. Only those two rows are kept. A pond that reaches no further is complete, and
//! the first such pond with a swan in it settles the question.

use crate::grid::Plane;
use crate::settings::Checks;
use crate::{Cell, Error, Settings};

struct Run {
    start: usize,
    end: usize,
    /// A later run of the same pond, or this one if it is the last.
    leader: usize,
    /// For the last run of a pond, the swans in all of it.
    swans: usize,
}

/// Whether `water` joins the `swans`, which must be on it and in reading order.
pub(super) fn joins(water: &Plane, swans: &[Cell], settings: &Settings) -> Result<bool, Error> {
    let (mut runs, mut swans_ahead) = (Vec::<Run>::new(), swans);
    let mut checks = Checks::new(settings);
    for row in 0..water.size().rows() {
        checks.count(runs.len())?;
        let (above, mut touched) = (runs.len(), 0);
        for (start, end) in runs_of(water.row(row)) {
            let is_here = |swan: &&Cell| swan.row == row && swan.column < end;
            let (leader, swans) = (runs.len(), swans_ahead.iter().take_while(is_here).count());
            swans_ahead = &swans_ahead[swans..];
            runs.try_reserve(1)?;
            runs.push(Run { start, end, leader, swans });
            while touched < above && runs[touched].start < end {
                if runs[touched].end > start {
                    join_to_last(&mut runs, touched);
                }
                if runs[touched].end > end {
                    break;
                }
                touched += 1;
            }
        }
        if let Some(complete) = runs.drain(..above).find(|run| run.swans > 0) {
            return Ok(complete.swans == swans.len());
        }
        runs.iter_mut().for_each(|run| run.leader -= above);
    }
    Ok(runs.iter().any(|run| run.swans == swans.len()))
}

/// Makes the pond of the run at `index` a part of that of the last run.
fn join_to_last(runs: &mut [Run], mut index: usize) {
    let last = runs.len() - 1;
    while index != last {
        runs[last].swans += std::mem::take(&mut runs[index].swans);
        let leader = std::mem::replace(&mut runs[index].leader, last);
        index = if leader == index { last } else { leader };
    }
}

/// The first column of each run of set bits, and the column after it.
fn runs_of(words: &[u64]) -> impl Iterator<Item = (usize, usize)> {
    let (mut index, mut edges, mut carry) = (0, 0_u64, 0);
    let mut next_edge = move || {
        while edges == 0 && index <= words.len() {
            let word = words.get(index).copied().unwrap_or(0);
            (edges, carry, index) = (word ^ (word << 1 | carry), word >> 63, index + 1);
        }
        let column = (edges != 0).then(|| 64 * (index - 1) + edges.trailing_zeros() as usize);
        edges &= edges.wrapping_sub(1);
        column
    };
    std::iter::from_fn(move || next_edge().zip(next_edge()))
}
