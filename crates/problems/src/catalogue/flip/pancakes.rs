use std::time::Duration;

use gridtide_engine::{Edge, Size};

use super::plans::{self, Pressing};
use super::rules::{RIGHT, Rules};
use crate::family::row_stamp;
use crate::format::{Field, Format, Framing, Layout, Measure, Number, Symbol};
use crate::kit::{Case, Dice, Draw, Kit, Lens, Mistake, mistake, shapes_but, sketches};
use crate::{Family, Problem, Spelling, Style};

pub(in crate::catalogue) fn problem() -> Problem {
    let length = Number { name: "K".to_owned(), range: 2..=1000, at_most: vec![Measure::Columns] };
    Problem {
        name: "pancakes",
        aliases: &[],
        origin: "Code Jam 2017, Oversized Pancake Flipper",
        question: "How few flips of K pancakes in a row turn them all happy side up?",
        rules: "\
A press turns over exactly K pancakes that lie next to each other, and never hangs
over an end. For each case print `Case #x: y`, where y is the fewest presses that
leave only `+`, or IMPOSSIBLE.",
        time_limit: Duration::from_secs(20),
        memory_limit_mib: 1024,
        format: Format {
            framing: Framing::Counted,
            most_cases: 100,
            header: vec![Field::Number(length)],
            layout: Layout::OneLine,
            rows: 1..=1,
            ..Format::plain(
                2..=1000,
                [
                    Symbol::written("+", b'0', "happy side up"),
                    Symbol::written("-", b'1', "blank side up"),
                ],
            )
        },
        promise: None,
        family: Family::Flip { stamp: None, edge: Edge::Inside },
        spelling: Spelling { style: Style::Labelled, no_answer: "IMPOSSIBLE" },
        glossary: &[("the first matrix", "the row"), ("matrix", "row")],
        kit,
    }
}

fn kit() -> Kit {
    Kit {
        samples: sketches(&["110011:2, 0000:3, 10101:4", "1101011:3"]),
        aimed: sketches(&[
            "11:2",
            "00:2",
            "01:2",
            "10:2",
            "011:2",
            "101:2",
            "111:3",
            "001:3",
            "1001:3",
            "11:2, 11:2",
            "10:2, 00:2",
        ]),
        shapes: shapes_but(plans::SHAPES, &[]),
        adapt: with_a_flipper,
        mistakes: TRAPS.to_vec(),
        blind_spots: &[],
        lens: Some(Lens {
            view: |case| plans::view(case, flipper(case)),
            restore: |view| plans::restore(view, &flipper(view)),
        }),
        ..super::kit()
    }
}

fn flipper(case: &Case) -> Pressing {
    (row_stamp(case.numbers[0], case.size()).expect("a short stamp"), Edge::Inside)
}

fn with_a_flipper(_: &Format, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let length = dice.number(2..=size.columns().min(1000) as u64);
    let plan = Case { numbers: vec![length], ..draw(size, dice) };
    plan.with_grids(vec![plans::pressed(plan.grids[1].clone(), &plan.grids[0], &flipper(&plan))])
}

const TRAPS: &[Mistake] = &[
    mistake!(
        "scan-stops-early",
        "The last possible press is never made. Counting from 0, one may start at N-K.",
        overhang: [0, -1]
    ),
    mistake!(
        "scan-starts-late",
        "The scan skips the first pancake, as if it counted from 1 in a string that counts from 0.",
        first: [0, 1]
    ),
    mistake!(
        "no-final-comparison",
        "The presses are counted, but the last K-1 pancakes are never looked at. If one of them is \
         still `1`, the case is impossible.",
        compares: |_, _| false
    ),
    mistake!(
        "comparison-skips-columns",
        "The final look misses the last pancake. Look at every one.",
        compares: |_, right| right >= 1
    ),
    mistake!(
        "presses-hang-over-edge",
        "A press may hang over the end by one. Counting from 0, the last starts at N-K.",
        overhang: [0, 1]
    ),
    mistake!("block-too-small", "A press turns only K-1 pancakes.", shortfall: [0, 1]),
];
