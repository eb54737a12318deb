//! The edits that a reader makes to a case by drawing.

use gridtide_engine::Cell;
use gridtide_format::{Case, Format, Grid};
use serde::Deserialize;

/// Each cell is an element of the page, so a larger grid is edited only as text.
pub(crate) const LONGEST_SIDE: usize = 64;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Edit {
    /// `brush` is the index of one of the format's symbols.
    Paint {
        grid: usize,
        row: usize,
        column: usize,
        brush: usize,
    },
    Rows(usize),
    Columns(usize),
    Number {
        index: usize,
        value: u64,
    },
    Clear {},
}

impl Edit {
    pub(crate) fn apply(&self, case: &mut Case, format: &Format) {
        let (size, blank) = (case.size(), format.terrain[0].letter);
        let other = |side, own| if format.is_square { side } else { own };
        match *self {
            Self::Paint { grid, row, column, brush } => {
                if let Some((grid, symbol)) =
                    case.grids.get_mut(grid).zip(format.symbols().nth(brush))
                    && size.contains(Cell::new(row, column))
                {
                    paint(grid, Cell::new(row, column), symbol.letter, format);
                }
            }
            Self::Rows(rows) => resize(case, [rows, other(rows, size.columns())], format),
            Self::Columns(columns) => resize(case, [other(columns, size.rows()), columns], format),
            Self::Number { index, value } => {
                if let Some((own, number)) =
                    case.numbers.get_mut(index).zip(format.numbers().nth(index))
                {
                    *own = value.max(*number.range.start());
                }
                format.repair(case);
            }
            Self::Clear {} => case.grids.fill(Grid::from_fn(size, |_| blank)),
        }
    }
}

/// A marker of which the grid has enough is moved instead, from the nearest place that it has.
fn paint(grid: &mut Grid, cell: Cell, letter: u8, format: &Format) {
    let is_full = format.marker(letter).is_some_and(|it| grid.count(letter) >= *it.count.end());
    let distance = |other: &Cell| other.row.abs_diff(cell.row) + other.column.abs_diff(cell.column);
    if is_full && let Some(nearest) = grid.find(letter).min_by_key(distance) {
        grid[nearest] = format.terrain[0].letter;
    }
    grid[cell] = letter;
}

/// Keeps the top left part, within the judge's limits.
fn resize(case: &mut Case, [rows, columns]: [usize; 2], format: &Format) {
    let size = format.nearest(rows.min(LONGEST_SIDE), columns.min(LONGEST_SIDE));
    for grid in &mut case.grids {
        let kept = |cell| grid.size().contains(cell).then(|| grid[cell]);
        *grid = Grid::from_fn(size, |cell| kept(cell).unwrap_or(format.terrain[0].letter));
    }
    format.repair(case);
}
