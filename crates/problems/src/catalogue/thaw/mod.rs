pub(super) mod civilization;
mod mistakes;
mod rules;
mod shapes;
pub(super) mod tomato;

use std::time::Duration;

use gridtide_engine::ThawQuestion;

use crate::format::{Format, Symbol};
use crate::kit::{Kit, Waste, as_drawn, sketches};
use crate::{Family, Problem, Spelling};

pub(super) fn thaw() -> Problem {
    Problem {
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
            markers: vec![Symbol::new(b'L', "swan").times(2..=2)],
            ..Format::plain(1..=1500, [Symbol::new(b'X', "ice"), Symbol::new(b'.', "water")])
        },
        promise: None,
        family: Family::Thaw(ThawQuestion::SwansMeet),
        spelling: Spelling::number_or("-1"),
        glossary: &[],
        kit,
    }
}

fn kit() -> Kit {
    Kit {
        samples: sketches(&["L.XXX./.XXXX./XXXX.L", "..XXXXX../.LXXXXXX./XXX.XXXXX/XXX.XXXXL"]),
        aimed: sketches(&[
            "LXXL/.XXX",
            "L.L",
            "LL",
            "L/L",
            "XL/LX",
            "LXL",
            "LXXXL",
            "L/X/X/X/L",
            "LXX/XXX/XXL",
            "XXL/XXX/LXX",
            "L.X/XX./XXL",
            "LXXX.XXXL",
            "L/X/./X/./X/L",
            "LXXXL/.X.X.",
            "XXXL/LXXX",
            "LXL/.X./...",
            "...../.XXX./.XLX./.XXX./L....",
            "XXXXX/XLXXX/XXXXX/XXXLX/XXXXX",
            "LXXXXXL/XXXXXXX/X.XXX.X/XX.X.XX",
        ]),
        shapes: shapes::SHAPES.iter().collect(),
        adapt: as_drawn,
        deepest: "corners",
        mistakes: mistakes::MISTAKES.to_vec(),
        right_rule: |family, case, film| rules::RIGHT.solve(family, case, film),
        film_key: ("day", "`~` is the water that the first swan can reach."),
        blind_spots: &[],
        lens: None,
        waste: Waste {
            repeated_work: "searching, scanning or relabelling the whole lake again every day. Keep a queue \
    of the ice that melts next, and let the swan go on from where it stopped",
            explosion: "a cell that enters a queue again and again. Mark it when it is added, not when it is taken out",
            heavy_cells: "an object, list or set for each cell, a heap where a queue would do, or slow reading of the input",
        },
    }
}
