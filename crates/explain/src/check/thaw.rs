use std::collections::VecDeque;

use gridtide_engine::{Cell, Thaw, ThawQuestion};

use super::{Flaw, Verified, cells, chart, members, require, walk};
use crate::proof::ThawWitness;

const NEVER: i64 = i64::MAX;

pub(super) fn check(
    lake: &Thaw,
    answer: Option<i64>,
    witness: &ThawWitness,
) -> Result<Verified, Flaw> {
    let size = lake.water().size();
    let (route, wall) =
        (cells(&witness.route, size, "the route")?, cells(&witness.wall, size, "the wall")?);
    require!(answer.is_none_or(|day| (0..NEVER).contains(&day)), "the answer is not a day");
    require!(answer.is_some() || route.is_empty(), "it has a route, but says that there is none");
    let melt_days = melt_days(lake);
    let melts = |cell: Cell| melt_days[cell.row][cell.column];

    let day = answer.unwrap_or(NEVER);
    let is_water = |step, cell| {
        require!(melts(cell) <= day, "step {step} of the route, {cell}, is still ice on day {day}");
        Ok(())
    };
    let is_network = lake.question() == ThawQuestion::SwansMeet && lake.swans().count() > 2;
    match is_network {
        true => route.iter().enumerate().try_for_each(|(step, &cell)| is_water(step, cell))?,
        false => walk(&route, is_water)?,
    }
    require!(day > 0 || wall.is_empty(), "there is a wall, but no day before day 0");
    for &cell in &wall {
        require!(!lake.is_rock(cell), "{cell} of the wall is rock");
        require!(melts(cell) >= day, "{cell} of the wall is already water on day {}", melts(cell));
    }

    if lake.question() == ThawQuestion::IceGone {
        for cell in size.cells().filter(|&cell| !lake.is_rock(cell)) {
            require!(melts(cell) <= day, "{cell} is still ice on day {day}");
        }
        require!(day == 0 || !wall.is_empty(), "it shows no ice that lasts so long");
    } else {
        check_meeting(lake, answer, &route, &wall)?;
    }
    Ok(Verified::fewest(answer))
}

/// The route joins the swans, and there is no way round the wall and the rock.
fn check_meeting(
    lake: &Thaw,
    answer: Option<i64>,
    route: &[Cell],
    wall: &[Cell],
) -> Result<(), Flaw> {
    let size = lake.water().size();
    let (on_route, in_wall) = (members(size, route), members(size, wall));
    let are_joined = |is_open: &dyn Fn(Cell) -> bool| {
        let (mut is_seen, mut stack) = (chart(size, false), Vec::from_iter(lake.swans().next()));
        while let Some(cell) = stack.pop() {
            if is_open(cell) && !std::mem::replace(&mut is_seen[cell.row][cell.column], true) {
                stack.extend(size.neighbours(cell));
            }
        }
        lake.swans().all(|swan| is_seen[swan.row][swan.column])
    };
    let needs_route = answer.is_some() && lake.swans().count() > 1;
    require!(
        !needs_route || are_joined(&on_route),
        "the route does not lead from one swan to every other"
    );
    if answer != Some(0) {
        let sooner = answer.map_or(String::new(), |day| format!(" before day {day}"));
        let is_open = |cell| !in_wall(cell) && !lake.is_rock(cell);
        require!(
            !are_joined(&is_open),
            "the wall does not part the swans, so they might meet{sooner}"
        );
    }
    Ok(())
}

/// Ice melts one day after the first of its neighbours.
fn melt_days(lake: &Thaw) -> Vec<Vec<i64>> {
    let (size, mut queue) = (lake.water().size(), lake.water().ones().collect::<VecDeque<_>>());
    let mut days = chart(size, NEVER);
    queue.iter().for_each(|cell| days[cell.row][cell.column] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in size.neighbours(cell) {
            if days[next.row][next.column] == NEVER && !lake.is_rock(next) {
                days[next.row][next.column] = days[cell.row][cell.column] + 1;
                queue.push_back(next);
            }
        }
    }
    days
}
