use std::time::Duration;

use crate::format::{Field, Format, Layout, Symbol};
use crate::kit::Kit;
use crate::{Problem, Spelling};

pub(in crate::catalogue) fn problem() -> Problem {
    Problem {
        name: "lights-out",
        aliases: &["14939"],
        origin: "BOJ 14939",
        question: "How few presses switch off a 10×10 board of lights?",
        rules: "\
A press flips one light and those that share a side with it. Print the fewest
presses that leave every light off, or -1 if none do.",
        time_limit: Duration::from_secs(1),
        memory_limit_mib: 128,
        format: Format {
            header: Vec::new(),
            ..Format::plain(
                10..=10,
                [Symbol::written("#", b'0', "off"), Symbol::written("O", b'1', "on")],
            )
        },
        promise: None,
        family: super::family(),
        spelling: Spelling::number_or("-1"),
        glossary: &[],
        kit,
    }
}

/// Every 10×10 board has exactly one solution, so there is nothing to choose between.
fn kit() -> Kit {
    let sample = format!("0100000000/1110000000/0100000011/{}0000000011", "0000000000/".repeat(6));
    super::kit(&[&sample], &[], &["keeps-any-solution", "wrong-tie-break"])
}

pub(in crate::catalogue) fn of_any_size() -> Problem {
    Problem {
        name: "lights-out-n",
        aliases: &["14927"],
        origin: "BOJ 14927",
        question: "How few presses switch off a square board of lights?",
        time_limit: Duration::from_secs(4),
        memory_limit_mib: 512,
        format: Format {
            header: vec![Field::Side],
            layout: Layout::Spaced,
            is_square: true,
            ..Format::plain(2..=18, [Symbol::new(b'0', "off"), Symbol::new(b'1', "on")])
        },
        kit: || {
            let aimed = [
                "00/00",
                "11/11",
                "10/00",
                "1000/0000/0000/0000",
                "1111/1111/1111/1111",
                "0001/0011/0001/0000",
            ];
            super::kit(&["010/111/011", "1100/1001/0011/0001"], &aimed, &["wrong-tie-break"])
        },
        ..problem()
    }
}
