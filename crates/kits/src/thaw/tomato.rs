//! The kit for `tomato`.

use gridtide_engine::{Cell, Outcome, Size};
use gridtide_format::{Case, Grid};
use gridtide_hunt::Dice;
use gridtide_problems::Problem;

use super::mistakes::MISTAKES;
use super::solver::{Goal, MeltingWater, RIGHT};
use crate::parts::{Draw, mistake, sketches};
use crate::terrain::{OPEN, winding};
use crate::{Kit, Shape, WrongRule};

pub(crate) fn kit(problem: &'static Problem) -> Kit {
    let shared = [
        "melts-in-place",
        "melts-diagonally",
        "rows-wrap-around",
        "outside-melts-ice",
        "one-day-too-many",
    ];
    let shared = MISTAKES.iter().filter(|mistake| shared.contains(&mistake.name));
    Kit {
        samples: sketches(&["XXXXX/X##XX/XXX#.", ".#XX/X#X./XXXX", "X#XX/#XX./XXXX"]),
        edge_cases: sketches(&[
            "../..",
            ".#/#.",
            "XX/XX",
            "X#/#.",
            ".X/XX",
            "X#/##",
            ".#/##",
            ".XXX./#####",
            ".#X/XXX",
        ]),
        extremes: EXTREMES,
        adapt: with_empty_cells,
        mistakes: shared.chain(OWN_MISTAKES).copied().collect(),
        ..super::kit(problem).without_shapes(&["checkerboard", "stripes"])
    }
}

const EXTREMES: &[Shape] = &[
    Shape::extreme("longest", |size, _| {
        let (channel, [end, _]) = winding(size, size.columns() == 1);
        channel.map(|letter| if letter == OPEN { b'X' } else { b'#' }).with(*b".", [end]).into()
    }),
    Shape::extreme("fullest", |size, _| all_but_a_corner(size, b'.', b'X')),
    Shape::extreme("deepest", |size, _| all_but_a_corner(size, b'X', b'.')),
];

fn all_but_a_corner(size: Size, all: u8, corner: u8) -> Case {
    Grid::from_fn(size, |_| all).with([corner], [Cell::new(0, 0)]).into()
}

/// Either the lake's ice is the unripe fruit, or its channels are and only a swan or two are ripe.
fn with_empty_cells(_: &Kit, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let lake = draw(size, dice).grids.swap_remove(0);
    let is_channels = lake.count(b'.') as u64 * 5 > size.area() * 2 && dice.percent(80);
    let (percent_empty, mut swans_left) = (dice.pick(&[0, 0, 10, 30]), dice.pick(&[1, 1, 2, 2, 2]));
    let fruit = |letter| match letter {
        b'L' if swans_left == 0 => b'X',
        b'L' => {
            swans_left -= 1;
            b'.'
        }
        b'.' if is_channels => b'X',
        b'X' if is_channels || dice.percent(percent_empty) => b'#',
        _ => letter,
    };
    lake.map(fruit).into()
}

const OWN_MISTAKES: &[WrongRule] = &[
    mistake!("only-one-source", melting: MeltingWater::FirstSource),
    mistake!("only-one-source", melting: MeltingWater::LastSource),
    mistake!("day-zero-not-tested", first_day_tested: 1),
    mistake!("one-day-too-few", miscount: -1),
    mistake!("never-is-not-checked", goal: Goal::NothingMelts),
    mistake!("empty-counts-as-unripe", goal: Goal::AllIsWater),
    mistake!("nothing-unripe-mishandled", with_rock_alone: Some(Outcome::Impossible)),
    mistake!("nothing-unripe-mishandled", with_rock_alone: Some(Outcome::Solved(1))),
    mistake!("crosses-empty-cells", ice: b"X#"),
];
