use std::time::Duration;

use gridtide_engine::Size;

use super::rules::{Goal, RIGHT, Rules};
use super::{mistakes, shapes};
use crate::Problem;
use crate::format::{Field, Format, Layout, Symbol};
use crate::kit::{Case, Dice, Draw, Kit, Mistake, mistake, mistakes_but, shapes_but, sketches};

const MOST_CRADLES: usize = 100_000;

pub(in crate::catalogue) fn problem() -> Problem {
    Problem {
        name: "civilization",
        aliases: &["14868"],
        origin: "BOJ 14868, KOI 2017",
        question: "In which year have all the spreading civilizations joined?",
        rules: "\
Each year, every civilization spreads to all cells that share a side with it.
Civilizations that overlap or share a side are joined. Print the first year in
which all are joined, or 0 if they already are.",
        time_limit: Duration::from_secs(2),
        memory_limit_mib: 512,
        format: Format {
            header: vec![Field::Side, Field::Count(b'L')],
            layout: Layout::Places,
            is_square: true,
            markers: vec![Symbol::new(b'L', "cradle").times(1..=MOST_CRADLES)],
            ..Format::plain(2..=2000, [Symbol::new(b'X', "wilderness")])
        },
        glossary: &[
            ("swans'", "cradles'"),
            ("swans", "cradles"),
            ("swan", "cradle"),
            ("ice", "wilderness"),
            ("water", "settled land"),
            ("lake", "world"),
            ("ponds", "realms"),
            ("pond", "realm"),
            ("thaw", "spread"),
            ("has melted", "has been settled"),
            ("to melt", "to be settled"),
            ("melted", "was settled"),
            ("ice melts", "land is settled"),
            ("melts", "settles"),
            ("meltings", "spreads"),
            ("melting", "spreading"),
            ("on day", "in year"),
            ("on one day", "in one year"),
            ("days", "years"),
            ("day", "year"),
            ("today", "this year"),
            ("tomorrow's", "next year's"),
            ("yesterday's", "last year's"),
        ],
        kit,
        ..super::thaw()
    }
}

fn kit() -> Kit {
    let not_here = [
        "swan-cell-does-not-melt",
        "one-swan-cell-does-not-melt",
        "labelling-starts-from-ice",
        "only-swans-ponds-melt",
        "only-one-pond-melts",
    ];
    Kit {
        samples: sketches(&["LXXXL/XXXXX/XXXXX/XLXXX/XXXXL", "XLXX/XXXX/XXXL/LXXX"]),
        aimed: sketches(&[
            "LX/XX",
            "LL/XX",
            "LX/XL",
            "LL/LL",
            "LXL/XXX/XXX",
            "LLX/XXX/XXL",
            "LXXL/XXXX/XXXX/XXXX",
        ]),
        shapes: shapes_but(shapes::SHAPES, &["shores", "channel", "maze"]),
        adapt: water_becomes_cradles,
        mistakes: mistakes_but(mistakes::MISTAKES, &not_here, TRAPS),
        ..super::kit()
    }
}

fn water_becomes_cradles(_: &Format, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let world = draw(size, dice).grids.swap_remove(0);
    let mut cradles: Vec<_> = world.find(b'L').chain(world.find(b'.')).collect();
    dice.shuffle(&mut cradles);
    cradles.truncate(MOST_CRADLES);
    let mut world = world.map(|_| b'X');
    cradles.iter().for_each(|&cradle| world[cradle] = b'L');
    Case { listed_first: cradles, ..world.into() }
}

const TRAPS: &[Mistake] = &[
    mistake!(
        "joins-only-on-overlap",
        "Two realms are joined only when one spreads into the other. They are joined as soon as \
         they share a side, so after each year look at the neighbours of the new cells too.",
        goal: Goal::PondsOverlap
    ),
    mistake!(
        "stops-at-first-join",
        "It stops when any two realms join. Count the realms, and go on until one is left.",
        goal: Goal::AnyTwoSwans
    ),
    mistake!(
        "only-two-are-checked",
        "It stops when the first two cradles are joined. All of them must be.",
        goal: Goal::FirstTwoSwans
    ),
];
