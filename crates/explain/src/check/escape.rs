//! If every cell's time is one more than that of its earliest neighbour, then all the times are
//! true: following earlier neighbours must end at a source, and no route can beat them. So both
//! tables can be checked without any search.

use gridtide_engine::{Cell, Escape};

use super::{Flaw, cells, require, walk};
use crate::proof::{EscapeWitness, Table};

pub(super) fn check(
    forest: &Escape,
    answer: Option<i64>,
    witness: &EscapeWitness,
) -> Result<(), Flaw> {
    let (size, den) = (forest.rock().size(), forest.den());
    for table in [&witness.water, &witness.hedgehog] {
        let fits =
            table.len() == size.rows() && table.iter().all(|row| row.len() == size.columns());
        require!(fits, "a table of times is not {size}");
    }
    let at = |table: &Table, cell: Cell| table[cell.row][cell.column].map(i64::from);
    let (water, hedgehog) = (|cell| at(&witness.water, cell), |cell| at(&witness.hedgehog, cell));
    let after_neighbours = |table, cell| {
        size.neighbours(cell)
            .filter(|&other| other != den)
            .filter_map(|other| Some(at(table, other)? + 1))
            .min()
    };
    let is_safe =
        |cell, minute| !forest.rock().get(cell) && water(cell).is_none_or(|flood| minute < flood);

    for cell in size.cells() {
        let can_flood = !forest.rock().get(cell) && cell != den;
        let due = if forest.water().get(cell) {
            Some(0)
        } else {
            after_neighbours(&witness.water, cell).filter(|_| can_flood)
        };
        require!(
            water(cell) == due,
            "it has the water reach {cell} {}, which should be {}",
            when(water(cell)),
            when(due)
        );
    }

    // It can be done: the route is dry, and takes as long as the answer says.
    let route = cells(&witness.route, size, "the route")?;
    walk(&route, |minute, cell| {
        require!(
            is_safe(cell, minute as i64),
            "at minute {minute} the route enters {cell}, which is rock or water by then"
        );
        Ok(())
    })?;
    if let Some(minutes) = answer {
        require!(
            route.first() == Some(&forest.start()) && route.last() == Some(&den),
            "the route does not lead from the hedgehog to the den"
        );
        require!(
            route.len() as i64 - 1 == minutes,
            "the route takes {} minutes, not {minutes}",
            route.len() - 1
        );
    }
    require!(answer.is_some() || route.is_empty(), "it has a route, but says that there is none");
    let margins =
        || (0..).zip(&route).filter_map(|(minute, &cell)| Some((cell, water(cell)? - minute)));
    let least = margins().map(|(_, minutes)| minutes).min();
    require!(
        witness.margin.map(|margin| margin.minutes) == least,
        "the narrowest margin is not the one that it gives"
    );
    if let Some(margin) = witness.margin {
        let cell = cells(&[margin.cell], size, "the margin")?[0];
        require!(
            margins().any(|it| it == (cell, margin.minutes)),
            "the narrowest margin is not at {cell}"
        );
    }

    // It cannot be done sooner, or at all: these are the first minutes at which the hedgehog can be anywhere.
    for cell in size.cells() {
        let due = if cell == forest.start() {
            Some(0)
        } else {
            after_neighbours(&witness.hedgehog, cell).filter(|&minute| is_safe(cell, minute))
        };
        require!(
            hedgehog(cell) == due,
            "it has the hedgehog reach {cell} {}, which should be {}",
            when(hedgehog(cell)),
            when(due)
        );
    }
    require!(
        hedgehog(den) == answer,
        "the hedgehog first reaches the den {}, not {}",
        when(hedgehog(den)),
        when(answer)
    );
    let is_lost = |&cell: &Cell| {
        water(cell).is_some()
            && hedgehog(cell).is_none()
            && after_neighbours(&witness.hedgehog, cell).is_some()
    };
    let lost = size.cells().filter(is_lost).filter(|_| answer.is_none());
    require!(
        lost.eq(cells(&witness.cut_off, size, "`cut_off`")?),
        "`cut_off` is not where the water cuts the hedgehog off"
    );
    Ok(())
}

fn when(minute: Option<i64>) -> String {
    minute.map_or("at no time".to_owned(), |minute| format!("at minute {minute}"))
}
