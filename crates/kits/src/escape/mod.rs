//! The kit for `escape`, from which those of its relatives start.

pub(crate) mod border;
mod extremes;
pub(crate) mod mecho;
mod mistakes;
mod shapes;
mod solver;

use gridtide_problems::Problem;

use crate::Kit;
use crate::parts::sketches;

pub(crate) fn kit(problem: &'static Problem) -> Kit {
    family_kit(problem).with_mistakes(&[], mistakes::AT_DEN)
}

fn family_kit(problem: &'static Problem) -> Kit {
    Kit {
        samples: sketches(&[
            "*..X./XX.X./...../S.X.D",
            "S..X./.X.../...XD/*.X..",
            "S...D/...../..*..",
        ]),
        edge_cases: sketches(&[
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
        extremes: extremes::TO_DEN,
        deepest: "open",
        mistakes: mistakes::MISTAKES.to_vec(),
        solver: |family, case, timeline| solver::RIGHT.solve(family, case, timeline),
        ..Kit::for_problem(problem)
    }
}
