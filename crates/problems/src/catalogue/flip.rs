use std::time::Duration;

use gridtide_engine::Flip;

use crate::format::{Format, Symbol};
use crate::{Problem, Puzzle};

pub(super) static FLIP: Problem = Problem {
    name: "flip",
    aliases: &["1080"],
    origin: "BOJ 1080, TopCoder MatrixTransforming",
    question: "How few 3×3 toggles turn one bit matrix into another?",
    rules: "\
A press inverts a 3×3 block that lies wholly inside the matrix. Print the fewest
presses that turn the first matrix into the second, or -1 if none do.",
    time_limit: Duration::from_secs(2),
    memory_limit_mib: 128,
    format: Format {
        grids: 2,
        terrain: &[Symbol::new(b'0', "off"), Symbol::new(b'1', "on")],
        markers: &[],
        longest_side: 50,
        no_answer: "-1",
    },
    pose: |board| {
        let ([from, to], []) = board.into_parts();
        Flip::new(from, to).map(Puzzle::Flip)
    },
};
