use std::time::Duration;

use gridtide_engine::Escape;

use crate::format::{Format, Marker, Symbol};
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
    pose: |board| {
        let ([rock, water], [start, den]) = board.into_parts();
        Escape::new(rock, water, start, den).map(Puzzle::Escape)
    },
};
