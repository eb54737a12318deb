//! Three judges' versions of running from a fire.

use std::time::Duration;

use super::border;
use super::rules::{RIGHT, Rules};
use crate::format::{Field, Format, Framing, Symbol, UNLIMITED};
use crate::kit::{Kit, Mistake, mistake, sketches};
use crate::{Family, Problem, Spelling, WayOut};

pub(in crate::catalogue) fn problem() -> Problem {
    Problem {
        name: "fire",
        aliases: &["4179", "fire3"],
        origin: "BOJ 4179, Kattis fire3",
        question: "How soon can a runner leave a burning maze?",
        rules: "\
Each minute, the runner steps across one side and the fire spreads across all of
its sides. Walls stop both. The runner may not enter a cell in the minute that it
catches fire, but may leave one. Leaving the maze from a border cell takes one
more minute. Print the fewest minutes to get out, or IMPOSSIBLE.",
        time_limit: Duration::from_secs(1),
        memory_limit_mib: 256,
        format: border::format(
            Symbol::written("J", b'S', "runner"),
            Symbol::written("F", b'*', "fire"),
        ),
        promise: None,
        family: Family::escape_by(WayOut::Outside),
        spelling: Spelling::number_or("IMPOSSIBLE"),
        glossary: &[
            ("hedgehog", "runner"),
            ("water", "fire"),
            ("flooded", "burnt"),
            ("floods", "burns"),
            ("dry", "safe"),
            ("wet", "burning"),
            ("springs", "fires"),
            ("rock", "wall"),
            ("rocks", "walls"),
            ("den's door", "exit"),
            ("den", "exit"),
            ("is home", "is out"),
            ("forest", "maze"),
        ],
        kit: || border::kit(&[], TRAPS),
    }
}

pub(in crate::catalogue) fn uva() -> Problem {
    let fire = problem();
    Problem {
        name: "fire-uva",
        aliases: &["11624"],
        origin: "UVa 11624",
        question: "How soon can a runner leave each of several burning mazes?",
        format: Format { framing: Framing::Counted, most_cases: UNLIMITED, ..fire.format },
        kit: kit_for_several_cases,
        ..fire
    }
}

pub(in crate::catalogue) fn building() -> Problem {
    Problem {
        name: "building-fire",
        aliases: &["5427", "fire2"],
        origin: "BOJ 5427, BAPC 2012",
        question: "How soon can a runner leave each of several burning buildings?",
        format: Format {
            framing: Framing::Counted,
            most_cases: 100,
            header: vec![Field::Columns, Field::Rows],
            ..border::format(Symbol::written("@", b'S', "runner"), Symbol::new(b'*', "fire"))
        },
        ..uva()
    }
}

fn kit_for_several_cases() -> Kit {
    let mut kit = border::kit(&[], TRAPS);
    kit.aimed.extend(sketches(&[
        "XXX/XS./XXX, XXX/XS./XXX",
        "XXX/XSX/XXX, S",
        "..../.S../...*/...., XXX/XSX/XXX",
        "S**/***/***, XXX/XS./XXX",
    ]));
    kit
}

const TRAPS: &[Mistake] = &[mistake!(
    "no-extra-minute",
    "The answer is always one too small. Reaching the border is not enough: stepping out of the \
     maze takes one more minute.",
    miscount: -1
)];
