mod mistakes;
mod rules;
mod shapes;

use std::time::Duration;

use gridtide_engine::Escape;

use crate::format::{Format, Marker, Symbol};
use crate::kit::{Kit, Waste};
use crate::{Problem, Puzzle};

pub(super) static ESCAPE: Problem = Problem {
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
        grids: 1,
        terrain: &[
            Symbol::new(b'.', "empty"),
            Symbol::new(b'X', "rock"),
            Symbol::new(b'*', "water"),
        ],
        markers: &[
            Marker { symbol: Symbol::new(b'S', "hedgehog"), count: 1 },
            Marker { symbol: Symbol::new(b'D', "den"), count: 1 },
        ],
        longest_side: 50,
        no_answer: "KAKTUS",
    },
    kit: Kit {
        samples: &["*..X./XX.X./...../S.X.D", "S..X./.X.../...XD/*.X..", "S...D/...../..*.."],
        aimed: &[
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
        ],
        shapes: shapes::SHAPES,
        deepest: "open",
        mistakes: mistakes::MISTAKES,
        right_rule: |case, film| rules::RIGHT.solve(case, film),
        film_key: ("minute", "`S` is every cell that the hedgehog can newly reach."),
        blind_spots: &[],
        lens: None,
        waste: Waste {
            repeated_work: "spreading the water from every wet cell, or searching again, at every step. Spread only from the newest cells",
            explosion: "marking a cell when it is taken from the queue, not when it is added, so that \
    it is added once for every route to it. Trying every route by recursion does the same",
            heavy_cells: "copying the grid for each state, or slow reading of the input",
        },
    },
    pose: |board| {
        let ([rock, water], [start, den]) = board.into_parts();
        Escape::new(rock, water, start, den).map(Puzzle::Escape)
    },
};
