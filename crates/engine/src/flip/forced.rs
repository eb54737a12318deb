//! Presses of any stamp that must lie inside.
//!
//! The first wrong cell can only be fixed by the press that has it under the stamp's first cell:
//! any other press that covers it would spoil an earlier cell for good.

use super::{Flip, Stamp};
use crate::grid::Plane;
use crate::settings::Checks;
use crate::{Cell, Error, Settings};

pub(super) fn count(puzzle: &Flip, settings: &Settings) -> Result<Option<u64>, Error> {
    let stamp =
        if puzzle.from.is_transposed() { puzzle.stamp.transposed() } else { puzzle.stamp.clone() };
    let size = puzzle.from.plane().size();
    let (from, to) = (puzzle.from.plane().words(), puzzle.to.plane().words());
    let mut wrong = Plane::from_fn(size, |index| from[index] ^ to[index])?;
    let pitch = wrong.pitch();
    let (wrong, word_masks) = (wrong.words_mut(), word_masks(&stamp, pitch)?);

    let (mut presses, mut checks) = (0, Checks::new(settings));
    for row in 0..size.rows() {
        for word in 0..pitch {
            while let cells @ 1.. = wrong[row * pitch + word] {
                let column = 64 * word + cells.trailing_zeros() as usize;
                let Some(corner) = stamp.corner_to_fix(Cell::new(row, column), size) else {
                    return Ok(None);
                };
                let masks = &word_masks[corner.column % 64];
                checks.count(masks.len())?;
                for &(offset, cells) in masks {
                    wrong[corner.row * pitch + corner.column / 64 + offset] ^= cells;
                }
                presses += 1;
            }
        }
    }
    Ok(Some(presses))
}

/// For each bit of a word at which the stamp's corner can lie, the words that a press changes:
/// their offsets from the corner's word, and the cells to invert in them.
fn word_masks(stamp: &Stamp, pitch: usize) -> Result<[Vec<(usize, u64)>; 64], Error> {
    let mut masks = [const { Vec::<(usize, u64)>::new() }; 64];
    for (shift, words) in masks.iter_mut().enumerate() {
        for Cell { row, column } in stamp.at(Cell::new(0, shift)) {
            let (offset, bit) = (row * pitch + column / 64, 1 << (column % 64));
            words.try_reserve(1)?;
            match words.last_mut() {
                Some((last, cells)) if *last == offset => *cells |= bit,
                _ => words.push((offset, bit)),
            }
        }
    }
    Ok(masks)
}
