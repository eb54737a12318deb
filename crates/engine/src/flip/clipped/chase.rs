//! Chasing the lights: once the presses in a strip along the border are chosen, the rest are
//! forced.
//!
//! Going in reading order, the last press that can change a cell is the one that has it under the
//! stamp's first cell. For Lights Out that is the press just below it:
//!
//! ```text
//! ? ? ? ?     free: under the first cell they would have a cell outside
//! . . . .     each fixes the cell above it
//! . . . .
//! ! ! ! !     outside the board, so none of these may be needed: they are the conditions
//! ```
//!
//! There are as many conditions as free presses. To run several chases at once, each cell takes a
//! bit for each, which is that chase's *lane*.

use super::bits::{Bits, first_word};
use super::lines::{Layout, Run};
use crate::flip::{Edge, Flip, Stamp};
use crate::{Error, Settings, Size};

pub(super) struct Chase {
    /// The board's size, transposed if that makes the strip shorter.
    size: Size,
    is_transposed: bool,
    /// The stamp's first offset, and its others.
    first: (isize, isize),
    others: Vec<(isize, isize)>,
}

impl Chase {
    pub(super) fn new(size: Size, stamp: &Stamp) -> Self {
        let upright = Self::oriented(size, stamp, false);
        let transposed = Self::oriented(size.transposed(), &stamp.transposed(), true);
        // A single column is the same chase either way, and fills whole words as a row.
        let is_better = transposed.strip() < upright.strip() || size.columns() == 1;
        if is_better { transposed } else { upright }
    }

    fn oriented(size: Size, stamp: &Stamp, is_transposed: bool) -> Self {
        let (rows, columns) = (size.rows() as isize, size.columns() as isize);
        let mut offsets = stamp
            .offsets(Edge::Clipped)
            .filter(|(down, right)| down.abs() < rows && right.abs() < columns);
        // If no cell of the stamp can land on the board, every press is free.
        let first = offsets.next().unwrap_or((-rows, 0));
        Self { size, is_transposed, first, others: offsets.collect() }
    }

    /// The number of free presses, which is also that of the conditions.
    pub(super) fn strip(&self) -> usize {
        let rows = self.size.rows() - self.first.0.unsigned_abs();
        let columns = self.size.columns() - self.first.1.unsigned_abs();
        self.size.area() as usize - rows * columns
    }

    /// Whether the stamp is a cell and the four beside it, and all of them can land on the board.
    pub(super) fn is_lights_out(&self) -> bool {
        self.first == (-1, 0) && self.others == [(0, -1), (0, 0), (0, 1), (1, 0)]
    }

    /// The cells in which the matrices of `puzzle` differ, as the chase has them.
    pub(super) fn wrong_cells(&self, puzzle: &Flip) -> Result<Bits, Error> {
        let size = puzzle.from.plane().size();
        let mut wrong = Bits::zeros(size.area() as usize)?;
        for plane in [puzzle.from.plane(), puzzle.to.plane()] {
            for row in 0..size.rows() {
                wrong.add_range(row * size.columns(), plane.row(row), 0..size.columns());
            }
        }
        let lie_alike = puzzle.from.is_transposed() == self.is_transposed;
        if lie_alike { Ok(wrong) } else { wrong.transposed(size) }
    }

    /// A `board` of the chase in the puzzle's own reading order.
    pub(super) fn upright(&self, board: Bits) -> Result<Bits, Error> {
        if self.is_transposed { board.transposed(self.size) } else { Ok(board) }
    }

    /// The presses outside the board that follow from the `free` ones, in so many `lanes`.
    pub(super) fn conditions(
        &self,
        lanes: usize,
        free: &Bits,
        wrong: Option<&Bits>,
        settings: &Settings,
    ) -> Result<Bits, Error> {
        self.run(Run { lanes, free, wrong, presses: &mut [] }, settings)
    }

    /// The presses on the board that follow from the `free` ones.
    pub(super) fn presses(
        &self,
        free: &Bits,
        wrong: &Bits,
        settings: &Settings,
    ) -> Result<Bits, Error> {
        let mut presses = [Bits::zeros(self.size.area() as usize)?];
        self.run(Run { lanes: 1, free, wrong: Some(wrong), presses: &mut presses }, settings)?;
        let [presses] = presses;
        Ok(presses)
    }

    /// How many [`quiet_patterns`](Self::quiet_patterns) are best chased together.
    pub(super) fn patterns_at_once(&self, settings: &Settings) -> usize {
        let is_wide = self.size.columns() >= settings.thresholds.columns_for_lone_patterns;
        if is_wide || self.is_lights_out() { 1 } else { 64 }
    }

    /// The presses that follow on a blank board from each of up to 64 `strips` of free ones.
    pub(super) fn quiet_patterns(
        &self,
        strips: &[Bits],
        settings: &Settings,
    ) -> Result<Vec<Bits>, Error> {
        let lanes = strips.len().next_power_of_two();
        let (mut free, mut patterns) = (Bits::zeros(self.strip() * lanes)?, Vec::new());
        for (lane, strip) in strips.iter().enumerate() {
            strip.ones().for_each(|press| free.flip(press * lanes + lane));
            patterns.push(Bits::compact_zeros(self.size.area() as usize)?);
        }
        self.run(Run { lanes, free: &free, wrong: None, presses: &mut patterns }, settings)?;
        Ok(patterns)
    }

    fn run(&self, run: Run, settings: &Settings) -> Result<Bits, Error> {
        settings.check()?;
        let mut outside = Bits::zeros(self.strip() * run.lanes)?;
        let is_narrow = self.size.columns() <= settings.thresholds.most_columns_in_a_word;
        if is_narrow && self.is_lights_out() {
            outside.words_mut()[0] = self.run_narrow_lights_out(run);
        } else {
            let layout = Layout::new(self.size, self.first, &self.others, run.lanes);
            layout.chase(run, &mut outside, settings)?;
        }
        Ok(outside)
    }

    /// The chase as textbooks have it, with each row in a word. Lights Out needs only one lane.
    fn run_narrow_lights_out(&self, Run { free, wrong, presses, .. }: Run) -> u64 {
        let columns = self.size.columns();
        let (mut above, mut here) = (0, first_word(free.words(), 0..columns));
        for start in (0..self.size.rows()).map(|row| row * columns) {
            if let [presses] = presses {
                presses.add_range(start, &[here], 0..columns);
            }
            let wrong = wrong.map_or(0, |wrong| first_word(wrong.words(), start..start + columns));
            let below = wrong ^ above ^ here << 1 ^ here ^ here >> 1;
            (above, here) = (here, below & u64::MAX >> (64 - columns));
        }
        here
    }
}
