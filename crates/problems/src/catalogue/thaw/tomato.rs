use std::time::Duration;

use gridtide_engine::{Size, ThawQuestion};

use super::rules::{Goal, RIGHT, Rules, Warm};
use super::{mistakes, shapes};
use crate::format::{Field, Format, Layout, Symbol};
use crate::kit::{Case, Dice, Draw, Kit, Mistake, Waste, mistake, shapes_but, sketches};
use crate::problem::Promise;
use crate::{Family, Problem};

pub(in crate::catalogue) fn problem() -> Problem {
    let terrain = [
        Symbol::written("0", b'X', "unripe"),
        Symbol::written("1", b'.', "ripe"),
        Symbol::written("-1", b'#', "empty"),
    ];
    Problem {
        name: "tomato",
        aliases: &["7576"],
        origin: "BOJ 7576",
        question: "After how many days is a whole crate of tomatoes ripe?",
        rules: "\
Each day, every unripe tomato that shares a side with a ripe one ripens. Nothing
crosses an empty cell. Print the days until all are ripe, 0 if they already are,
or -1 if some never will be.",
        time_limit: Duration::from_secs(1),
        memory_limit_mib: 256,
        format: Format {
            header: vec![Field::Columns, Field::Rows],
            layout: Layout::Spaced,
            ..Format::plain(2..=1000, terrain)
        },
        promise: Some(Promise {
            words: "there is at least one tomato",
            is_kept: |case| (case.grids[0].count(b'#') as u64) < case.size().area(),
        }),
        family: Family::Thaw(ThawQuestion::IceGone),
        glossary: &[
            ("make a detour quicker than the straight line", "compete"),
            ("ice melts", "fruit ripens"),
            ("ice", "unripe fruit"),
            ("water", "ripe fruit"),
            ("rock", "empty space"),
            ("lake", "crate"),
            ("ponds", "ripe patches"),
            ("pond", "ripe patch"),
            ("thaw", "ripening"),
            ("swans", "first ripe tomatoes"),
            ("swan to swan", "end to end"),
            ("melted", "ripened"),
            ("melts", "ripens"),
            ("meltings", "ripenings"),
            ("melt", "ripen"),
        ],
        kit,
        ..super::thaw()
    }
}

fn kit() -> Kit {
    let shared = [
        "melts-in-place",
        "melts-diagonally",
        "rows-wrap-around",
        "outside-melts-ice",
        "one-day-too-many",
    ];
    let shared = mistakes::MISTAKES.iter().filter(|mistake| shared.contains(&mistake.name));
    let family = super::kit();
    Kit {
        samples: sketches(&["XXXXX/X##XX/XXX#.", ".#XX/X#X./XXXX", "X#XX/#XX./XXXX"]),
        aimed: sketches(&[
            "../..",
            ".#/#.",
            "XX/XX",
            "X#/#.",
            ".X/XX",
            "X#/##",
            ".#/##",
            ".XXX./#####",
            ".#X/XXX",
        ]),
        shapes: shapes_but(shapes::SHAPES, &["checkerboard", "stripes"]),
        adapt: with_empty_cells,
        mistakes: shared.chain(TRAPS).copied().collect(),
        film_key: ("day", ""),
        waste: Waste {
            repeated_work: "scanning the whole crate again every day. Keep a queue of the tomatoes that have just ripened",
            ..family.waste
        },
        ..family
    }
}

/// Either the lake's ice is the unripe fruit, or its channels are and only a swan or two are ripe.
fn with_empty_cells(_: &Format, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let lake = draw(size, dice).grids.swap_remove(0);
    let is_channels = lake.count(b'.') as u64 * 5 > size.area() * 2 && dice.percent(80);
    let (percent_empty, mut swans_left) = (dice.pick(&[0, 0, 10, 30]), dice.pick(&[1, 1, 2, 2, 2]));
    let fruit = |letter| match letter {
        b'L' if swans_left == 0 => b'X',
        b'L' => {
            swans_left -= 1;
            b'.'
        }
        b'.' if is_channels => b'X',
        b'X' if is_channels || dice.percent(percent_empty) => b'#',
        _ => letter,
    };
    lake.map(fruit).into()
}

const ONE_SOURCE: &str =
    "Only one ripe tomato spreads. Put them all in the queue before the first day.";

const TRAPS: &[Mistake] = &[
    mistake!("only-one-source", ONE_SOURCE, warm: Warm::OneSource { is_first: true }),
    mistake!("only-one-source", ONE_SOURCE, warm: Warm::OneSource { is_first: false }),
    mistake!(
        "day-zero-not-tested",
        "A crate that is ripe from the start gets 1. No day has to pass, so the answer is 0.",
        first_day_tested: 1
    ),
    mistake!(
        "one-day-too-few",
        "The answer is one too small whenever a tomato has to ripen. The last one's day counts too.",
        miscount: -1
    ),
    mistake!(
        "never-is-not-checked",
        "It prints the last day on which anything ripens, even if some tomato is still unripe. \
         Look for a `X` at the end.",
        goal: Goal::NothingMelts
    ),
    mistake!(
        "empty-counts-as-unripe",
        "Any empty cell makes the answer -1. Only a `X` that is left at the end does.",
        goal: Goal::AllIsWater
    ),
    mistake!(
        "crosses-empty-cells",
        "Ripeness spreads through `#`. An empty cell holds no tomato, so it stops there.",
        ice: b"X#"
    ),
];
