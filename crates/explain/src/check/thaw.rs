use gridtide_engine::{Cell, Thaw};

use super::{Flaw, cells, chart, require, walk};
use crate::proof::ThawWitness;

pub(super) fn check(lake: &Thaw, answer: Option<i64>, witness: &ThawWitness) -> Result<(), Flaw> {
    let (size, swans) = (lake.water().size(), lake.swans().collect::<Vec<_>>());
    let (route, wall) =
        (cells(&witness.route, size, "the route")?, cells(&witness.wall, size, "the wall")?);
    let day = answer.unwrap_or(-1);
    require!(day >= 0, "the answer must be a day, since swans always meet in the end");
    let melt_days = melt_days(lake);
    let melts = |cell: Cell| melt_days[cell.row][cell.column];

    // It can be done: the route is water from swan to swan.
    let ends = [route.first(), route.last()];
    require!(
        swans.iter().all(|swan| ends.contains(&Some(swan))),
        "the route does not lead from one swan to the other"
    );
    walk(&route, |step, cell| {
        require!(melts(cell) <= day, "step {step} of the route, {cell}, is still ice on day {day}");
        Ok(())
    })?;

    // It cannot be done sooner: the wall is ice on the day before, and there is no way round it.
    require!(day > 0 || wall.is_empty(), "there is a wall, but no day before day 0");
    let mut is_closed = chart(size, false);
    for &cell in &wall {
        require!(melts(cell) >= day, "{cell} of the wall is already water on day {}", day - 1);
        is_closed[cell.row][cell.column] = true;
    }
    let mut stack = if day > 0 { vec![swans[0]] } else { Vec::new() };
    while let Some(cell) = stack.pop() {
        require!(
            cell != swans[1],
            "the wall does not part the swans, so they might meet before day {day}"
        );
        let is_new = |next: &Cell| !std::mem::replace(&mut is_closed[next.row][next.column], true);
        stack.extend(size.neighbours(cell).filter(is_new));
    }
    Ok(())
}

/// A cell melts one day after the first of its neighbours. A sweep from each of two opposite
/// corners carries that everywhere.
fn melt_days(lake: &Thaw) -> Vec<Vec<i64>> {
    let size = lake.water().size();
    let mut days = chart(size, i64::MAX / 2);
    let opposite =
        |cell: Cell| Cell::new(size.rows() - 1 - cell.row, size.columns() - 1 - cell.column);
    for cell in size.cells().chain(size.cells().map(opposite)) {
        let earliest = size.neighbours(cell).map(|other| days[other.row][other.column] + 1).min();
        days[cell.row][cell.column] =
            if lake.water().get(cell) { 0 } else { earliest.unwrap_or(0) };
    }
    days
}
