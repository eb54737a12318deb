use std::time::Duration;

use gridtide_engine::Thaw;

use crate::format::{Format, Marker, Symbol};
use crate::{Problem, Puzzle};

pub(super) static THAW: Problem = Problem {
    name: "thaw",
    aliases: &["3197"],
    origin: "BOJ 3197, Swan Lake",
    question: "On which day does melting ice let two swans meet?",
    rules: "\
Each day, all ice that shares a side with water melts at once. A swan's cell is
water; the outside is not. Swans cross any stretch of water in no time, but never
diagonally. Print the days until they can meet, or 0 if they already can.",
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    format: Format {
        grids: 1,
        terrain: &[Symbol::new(b'X', "ice"), Symbol::new(b'.', "water")],
        markers: &[Marker { symbol: Symbol::new(b'L', "swan"), count: 2 }],
        longest_side: 1500,
        no_answer: "-1",
    },
    pose: |board| {
        let ([water], swans) = board.into_parts();
        Thaw::new(water, swans).map(Puzzle::Thaw)
    },
};
