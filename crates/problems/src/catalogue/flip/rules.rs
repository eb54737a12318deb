//! The greedy scan, with rules that can be bent. Pairs are for the rows, then the columns.

use gridtide_engine::{Cell, Outcome};

use super::presses::press;
use crate::kit::{Case, Film};

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// A matrix with a side under this is too small to press.
    pub(super) least_side: usize,
    /// The answer for such a matrix, if it is not compared with its target.
    pub(super) too_small: Option<Outcome>,
    pub(super) block: usize,
    pub(super) first: [usize; 2],
    /// How many of the last rows and columns no press starts in.
    pub(super) margin: [usize; 2],
    /// Whether the final comparison sees a cell with so many rows below it and columns to its right.
    pub(super) compares: fn(usize, usize) -> bool,
}

pub(super) const RIGHT: Rules = Rules {
    least_side: 3,
    too_small: None,
    block: 3,
    first: [0, 0],
    margin: [2, 2],
    compares: |_, _| true,
};

impl Rules {
    /// The film has the matrix after each press.
    pub(super) fn solve(self, case: &Case, film: &mut Film) -> Option<Outcome> {
        let (mut matrix, target, size) = (case.grids[0].clone(), &case.grids[1], case.size());
        let beyond = |cell: Cell| (size.rows() - 1 - cell.row, size.columns() - 1 - cell.column);
        film.record(|| matrix.clone());
        if size.rows().min(size.columns()) < self.least_side {
            return Some(self.too_small.unwrap_or((matrix == *target).then_some(0).into()));
        }
        let mut presses = 0;
        for cell in size.cells() {
            let has_begun = cell.row >= self.first[0] && cell.column >= self.first[1];
            let fits = beyond(cell).0 >= self.margin[0] && beyond(cell).1 >= self.margin[1];
            if has_begun && fits && matrix[cell] != target[cell] {
                press(&mut matrix, cell, self.block);
                film.record(|| matrix.clone());
                presses += 1;
            }
        }
        let mut compared =
            size.cells().filter(|&cell| (self.compares)(beyond(cell).0, beyond(cell).1));
        Some(compared.all(|cell| matrix[cell] == target[cell]).then_some(presses).into())
    }
}
