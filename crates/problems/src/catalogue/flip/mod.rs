mod mistakes;
pub(super) mod pancakes;
pub(super) mod plans;
mod presses;
mod rules;
mod shapes;

use std::time::Duration;

use gridtide_engine::{Edge, Stamp};

use crate::format::{Format, Symbol};
use crate::kit::{BlindSpot, Kit, Waste, as_drawn, sketches};
use crate::{Family, Problem, Spelling};

pub(super) fn flip() -> Problem {
    Problem {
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
            ..Format::plain(1..=50, [Symbol::new(b'0', "off"), Symbol::new(b'1', "on")])
        },
        promise: None,
        family: Family::Flip { stamp: Some(Stamp::block()), edge: Edge::Inside },
        spelling: Spelling::number_or("-1"),
        glossary: &[],
        kit,
    }
}

pub(super) fn kit() -> Kit {
    Kit {
        samples: sketches(&["0000/0110/0000 1001/1111/1001", "010/101/010/000 010/101/010/100"]),
        aimed: sketches(&[
            "0 0",
            "0 1",
            "01 01",
            "00/00 10/00",
            "0/1/0 0/1/0",
            "000/000 111/111",
            "00/00/00 11/11/11",
            "000/000/000 111/111/111",
            "101/010/101 101/010/101",
            "000/000/000 000/000/001",
            "000/000/000 000/000/100",
            "000/000/000 001/000/000",
            "000/000/000 000/010/000",
            "000/000/000 000/011/011",
            "0000/0000/0000 0111/0111/0111",
            "000/000/000/000 000/111/111/111",
            "0000/0000/0000/0000 0000/0000/0000/0001",
            "0000/0000/0000/0000 1001/0000/0000/1001",
        ]),
        shapes: shapes::SHAPES.iter().collect(),
        adapt: as_drawn,
        deepest: "every-press",
        mistakes: mistakes::MISTAKES.to_vec(),
        right_rule: |family, case, film| rules::RIGHT.solve(family, case, film),
        film_key: ("press", "This is the first matrix as it then stands."),
        blind_spots: &[BlindSpot {
            name: "indexes-outside-small-matrix",
            explanation: "It crashes only when a side is under 3. No block fits there, so check that \
    a press lies inside before making it, and beware of N-2 in an unsigned type.",
            covers: |size| size.rows() < 3 || size.columns() < 3,
        }],
        lens: Some(presses::PRESSES),
        waste: Waste {
            repeated_work: "comparing or copying the whole matrix after every press. One comparison at the end is enough",
            explosion: "searching over sequences or sets of presses. There is no choice to search: the first wrong cell decides each press",
            heavy_cells: "copying the matrix for each press, or slow reading of the input",
        },
    }
}
