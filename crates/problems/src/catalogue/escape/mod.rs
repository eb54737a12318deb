mod border;
pub(super) mod fire;
pub(super) mod mecho;
mod mistakes;
pub(super) mod monsters;
mod rules;
mod shapes;

use std::time::Duration;

use crate::format::{Format, Symbol};
use crate::kit::{Kit, Waste, as_drawn, sketches};
use crate::{Family, Problem, Spelling, WayOut};

pub(super) fn escape() -> Problem {
    Problem {
        name: "escape",
        aliases: &["3055"],
        origin: "BOJ 3055, COCI 2006 Slikar",
        question: "How soon can a hedgehog reach its den ahead of a flood?",
        rules: "\
Each minute, the hedgehog steps across one side and the water spreads across all
of its sides. Rock stops both, and the water never enters the den. The hedgehog
may not enter a cell in the minute that it floods, but may leave one. Print the
fewest minutes to the den, or KAKTUS if it cannot get there.",
        time_limit: Duration::from_secs(1),
        memory_limit_mib: 128,
        format: Format {
            markers: vec![
                Symbol::new(b'S', "hedgehog").times(1..=1),
                Symbol::new(b'D', "den").times(1..=1),
            ],
            ..Format::plain(
                1..=50,
                [Symbol::new(b'.', "empty"), Symbol::new(b'X', "rock"), Symbol::new(b'*', "water")],
            )
        },
        promise: None,
        family: Family::escape_by(WayOut::Den),
        spelling: Spelling::number_or("KAKTUS"),
        glossary: &[],
        kit,
    }
}

fn kit() -> Kit {
    Kit {
        samples: sketches(&[
            "*..X./XX.X./...../S.X.D",
            "S..X./.X.../...XD/*.X..",
            "S...D/...../..*..",
        ]),
        aimed: sketches(&[
            "SD",
            "D/S",
            "S.D",
            "SXD",
            "*SD",
            "*S.D",
            "S.D*",
            "S*D",
            "S.D/X*X",
            "S..D/XX.X/XX*X",
            "SX*/..D",
            "SX/XD",
            "S..D/XXX*",
            "*..S.D/XXXX*X",
            "X*XXXX/D.S..*",
            "S....D*",
            "X*X/S.D/.X./...",
            "*D...S",
            "S/././D/*",
            "*X./XS./..D",
            "DX./.X./..S",
            "XXS/DXX",
        ]),
        shapes: shapes::SHAPES.iter().collect(),
        adapt: as_drawn,
        deepest: "open",
        mistakes: mistakes::MISTAKES.to_vec(),
        right_rule: |family, case, film| rules::RIGHT.solve(family, case, film),
        film_key: ("minute", "`S` is every cell that the hedgehog can newly reach."),
        blind_spots: &[],
        lens: None,
        waste: Waste {
            repeated_work: "spreading the water from every wet cell, or searching again, at every step. Spread only from the newest cells",
            explosion: "marking a cell when it is taken from the queue, not when it is added, so that \
    it is added once for every route to it. Trying every route by recursion does the same",
            heavy_cells: "copying the grid for each state, or slow reading of the input",
        },
    }
}
