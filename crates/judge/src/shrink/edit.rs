//! Small changes that keep a case valid. Each makes it smaller or plainer, so shrinking must end.

use std::ops::Range;

use gridtide_engine::{Cell, Size};
use gridtide_problems::format::Format;
use gridtide_problems::kit::{Case, Grid};

#[derive(Clone, Debug)]
pub(super) enum Edit {
    /// Removes rows and columns. A marker among them moves to the nearest cell that is left.
    Drop { rows: Range<usize>, columns: Range<usize> },
    /// In some cells of one grid, counted in reading order, no terrain comes after `kind`.
    Flatten { grid: usize, cells: Range<usize>, kind: usize },
    /// A marker changes places with what is in another cell.
    Move { from: Cell, to: Cell },
    /// All that is left is one plain line of this size, with two markers at its ends.
    Straighten { size: Size, markers: [Cell; 2] },
}

impl Edit {
    /// The edited case, unless it has no room for its markers.
    pub(super) fn apply(&self, case: &Case, format: &Format) -> Option<Case> {
        match self {
            Self::Drop { rows, columns } => drop_lines(case, rows, columns, format),
            Self::Flatten { grid, cells, kind } => {
                let (mut case, columns) = (case.clone(), case.size().columns());
                for cell in cells.clone().map(|place| Cell::new(place / columns, place % columns)) {
                    let letter = &mut case.grids[*grid][cell];
                    if format.terrain[*kind..].iter().any(|symbol| symbol.letter == *letter) {
                        *letter = format.terrain[*kind].letter;
                    }
                }
                Some(case)
            }
            &Self::Straighten { size, markers } => {
                let mut line = Grid::from_fn(size, |_| format.terrain[0].letter);
                line[Cell::new(0, 0)] = case.grids[0][markers[0]];
                line[Cell::new(size.rows() - 1, size.columns() - 1)] = case.grids[0][markers[1]];
                Some(line.into())
            }
            &Self::Move { from, to } => {
                let mut case = case.clone();
                let grid = &mut case.grids[0];
                (grid[from], grid[to]) = (grid[to], grid[from]);
                Some(case)
            }
        }
    }
}

fn drop_lines(
    case: &Case,
    rows: &Range<usize>,
    columns: &Range<usize>,
    format: &Format,
) -> Option<Case> {
    let size =
        Size::new(case.size().rows() - rows.len(), case.size().columns() - columns.len()).ok()?;
    let before =
        |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
    let after = |at: usize, gone: &Range<usize>| at - at.saturating_sub(gone.start).min(gone.len());
    let cut = |grid: &Grid| {
        Grid::from_fn(size, |cell| {
            grid[Cell::new(before(cell.row, rows), before(cell.column, columns))]
        })
    };
    let mut smaller = Case { grids: case.grids.iter().map(cut).collect() };

    let is_lost = |cell: &Cell| rows.contains(&cell.row) || columns.contains(&cell.column);
    for marker in case.markers(format).into_iter().filter(is_lost) {
        let (place, taken) = (
            Cell::new(after(marker.row, rows), after(marker.column, columns)),
            smaller.markers(format),
        );
        let nearest = size
            .cells()
            .filter(|cell| !taken.contains(cell))
            .min_by_key(|cell| cell.distance(place))?;
        smaller.grids[0][nearest] = case.grids[0][marker];
    }
    Some(smaller)
}

/// Stretches of `length` within `0..total`: all of them side by side, or `most` spread evenly.
fn stretches(total: usize, length: usize, most: usize) -> impl Iterator<Item = Range<usize>> {
    let count = if length <= total { total.div_ceil(length).min(most) } else { 0 };
    (0..count)
        .rev()
        .map(move |index| index * (total - length) / (count - 1).max(1))
        .map(move |start| start..start + length)
}

/// Runs of a large case are dear, so fewer places in it are tried.
fn places_to_try(size: Size) -> usize {
    if size.area() <= 400 { 16 } else { 3 }
}

pub(super) fn drops(case: &Case, length: usize) -> Vec<Edit> {
    let (size, most) = (case.size(), places_to_try(case.size()));
    let rows = stretches(size.rows(), length, most).map(|rows| Edit::Drop { rows, columns: 0..0 });
    rows.chain(
        stretches(size.columns(), length, most).map(|columns| Edit::Drop { rows: 0..0, columns }),
    )
    .collect()
}

/// A row and a column at once, for faults that depend on the proportions.
pub(super) fn double_drops(case: &Case) -> Vec<Edit> {
    let size = case.size();
    let with_columns = |rows: Range<usize>| {
        stretches(size.columns(), 1, 3)
            .map(move |columns| Edit::Drop { rows: rows.clone(), columns })
    };
    stretches(size.rows(), 1, 3).flat_map(with_columns).collect()
}

/// The markers as far apart as they are, but in a row, which dropping lines can never arrive at.
pub(super) fn straightenings(case: &Case, format: &Format) -> Vec<Edit> {
    let [a, b] = case.markers(format)[..] else { return Vec::new() };
    let row = Size::new(1, a.distance(b) as usize + 1).ok();
    let smaller = row.filter(|row| format.grids == 1 && row.area() < case.size().area());
    smaller.map(|size| Edit::Straighten { size, markers: [a, b] }).into_iter().collect()
}

pub(super) fn flattenings(case: &Case, format: &Format, length: usize) -> Vec<Edit> {
    let area = case.size().area() as usize;
    let mut edits = Vec::new();
    for grid in 0..format.grids {
        for kind in 0..format.terrain.len() - 1 {
            let places = stretches(area, length.min(area), 8 * places_to_try(case.size()));
            edits.extend(places.map(|cells| Edit::Flatten { grid, cells, kind }));
        }
    }
    edits
}

/// Each marker one step nearer to all the others.
pub(super) fn moves(case: &Case, format: &Format) -> Vec<Edit> {
    let markers = case.markers(format);
    let mut edits = Vec::new();
    for &from in &markers {
        let spread = |cell: Cell| {
            markers
                .iter()
                .filter(|&&other| other != from)
                .map(|other| other.distance(cell))
                .sum::<u64>()
        };
        let nearer = case
            .size()
            .neighbours(from)
            .filter(|to| spread(*to) < spread(from) && !markers.contains(to));
        edits.extend(nearer.map(|to| Edit::Move { from, to }));
    }
    edits
}
