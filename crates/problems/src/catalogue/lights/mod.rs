//! Lights Out: the flip family with a plus for its stamp, clipped at the edge.

pub(super) mod bulbs;
pub(super) mod fliptile;
pub(super) mod lights_out;
mod mistakes;
mod rules;

use gridtide_engine::{Edge, Size};

use super::flip::plans::{self, Pressing};
use crate::Family;
use crate::format::Format;
use crate::kit::{Case, Dice, Draw, Grid, Kit, Lens, Waste, mistakes_but, shapes_but, sketches};

fn plus() -> Pressing {
    ("010/111/010".parse().expect("a stamp"), Edge::Clipped)
}

fn family() -> Family {
    Family::Flip { stamp: Some(plus().0), edge: Edge::Clipped }
}

/// With the mistakes but for those `left_out`.
fn kit(samples: &[&str], aimed: &[&str], left_out: &[&str]) -> Kit {
    Kit {
        samples: sketches(samples),
        aimed: sketches(aimed),
        shapes: shapes_but(plans::SHAPES, &[]),
        adapt: carry_out,
        deepest: "uniform",
        mistakes: mistakes_but(mistakes::MISTAKES, left_out, &[]),
        right_rule: |family, case, film| rules::RIGHT.solve(family, case, film),
        film_key: ("press", "These are the cells that are then still wrong."),
        blind_spots: &[],
        lens: Some(Lens {
            view: |case| plans::view(case, plus()),
            restore: |view| plans::restore(view, &plus()),
        }),
        waste: Waste {
            repeated_work: "copying or scanning the whole board for each press",
            explosion: "searching over the presses of every row. Only those of the first row are a choice, and they force the rest. If that is all that it tries, keep each row in one integer",
            heavy_cells: "copying the board for each try, or slow reading of the input",
        },
    }
}

/// The board that a plan leaves. With two grids, the target is random.
fn carry_out(format: &Format, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let plan = draw(size, dice);
    let wrong = plans::pressed(plan.grids[1].clone(), &plan.grids[0], &plus());
    if format.grids == 1 {
        return wrong.into();
    }
    let target = Grid::from_fn(size, |_| dice.pick(b"01"));
    vec![Grid::from_fn(size, |cell| wrong[cell] ^ (target[cell] & 1)), target].into()
}
