//! The separate dots of one colour.

use std::collections::HashSet;

use gridtide_engine::{BitGrid, Cell};

/// A dot of fewer cells was not drawn with an outline.
const LEAST_OUTLINED: usize = 9;
/// How many cells may lie between a dot and its outline, where the two are blended.
const SOFT_EDGE: usize = 2;

/// Marked cells that touch, if only at corners.
pub(crate) struct Dot(Vec<Cell>);

impl Dot {
    /// The dots of the `marked` cells, in the order of their first cells.
    pub(crate) fn all(marked: &BitGrid) -> Vec<Self> {
        let (mut left, mut dots) = (marked.clone(), Vec::new());
        for first in marked.ones() {
            let (mut cells, mut waiting) = (Vec::new(), vec![first]);
            while let Some(cell) = waiting.pop() {
                if marked.size().contains(cell) && left.get(cell) {
                    left.set(cell, false);
                    cells.push(cell);
                    let around = |at: usize| at.saturating_sub(1)..=at + 1;
                    for row in around(cell.row) {
                        waiting.extend(around(cell.column).map(|column| Cell::new(row, column)));
                    }
                }
            }
            dots.extend((!cells.is_empty()).then_some(Self(cells)));
        }
        dots
    }

    /// Its cells that are not `dark`. A cell of several pixels may hold both a marker and a wall.
    pub(crate) fn open_cells(&self, dark: &BitGrid) -> impl Iterator<Item = Cell> {
        self.0.iter().copied().filter(|&cell| !dark.get(cell))
    }

    /// Whether `dark` cells close round it, as an outline does, with no other marker inside.
    pub(crate) fn is_shut_in(&self, dark: &BitGrid, is_marked: impl Fn(Cell) -> bool) -> bool {
        if self.0.len() < LEAST_OUTLINED {
            return false;
        }
        let (mut seen, mut front) = (HashSet::<_>::from_iter(self.0.clone()), self.0.clone());
        for _ in 0..=SOFT_EDGE {
            let beside = front.iter().flat_map(|&cell| dark.size().neighbours(cell));
            front = beside.filter(|&cell| !dark.get(cell) && seen.insert(cell)).collect();
            if front.iter().any(|&cell| is_marked(cell)) {
                return false;
            }
        }
        front.is_empty()
    }

    /// The cell nearest to its centre, which is not `dark` unless all are.
    pub(crate) fn middle(&self, dark: &BitGrid) -> Cell {
        let count = self.0.len() as u128;
        let mean = |of: fn(&Cell) -> usize| {
            ((self.0.iter().map(|cell| of(cell) as u128).sum::<u128>() + count / 2) / count)
                as usize
        };
        let centre = Cell::new(mean(|cell| cell.row), mean(|cell| cell.column));
        let nearest =
            self.0.iter().min_by_key(|&&cell| (dark.get(cell), cell.distance(centre), cell));
        *nearest.expect("a dot has a cell")
    }
}
