use std::time::Duration;

use gridtide_engine::{EscapeQuestion, Size};

use super::mistakes::MISTAKES;
use super::rules::{Danger, RIGHT, Rules};
use crate::format::{Field, Format, Number, Symbol, UNLIMITED};
use crate::kit::terrain::{OPEN, Reach, Times, dig};
use crate::kit::{
    Case, Dice, Draw, Kit, Mistake, Waste, mistake, mistakes_but, shapes_but, sketches,
};
use crate::problem::Promise;
use crate::{Family, Problem, Spelling, WayOut};

pub(in crate::catalogue) fn problem() -> Problem {
    let speed = Number { name: "speed".to_owned(), range: 1..=1000, at_most: Vec::new() };
    Problem {
        name: "mecho",
        aliases: &[],
        origin: "IOI 2009",
        question: "How long can a bear stay at the honey, and still get home before the bees?",
        rules: "\
The bear waits for some whole minutes, and then takes up to SPEED steps a minute,
each across a side. At the end of each minute the bees spread across all of their
sides. Trees stop both, and the bees never enter the home. The bear is caught if
it ever shares a cell with bees. Print the longest safe wait, or -1 if none is.",
        time_limit: Duration::from_secs(1),
        memory_limit_mib: 64,
        format: Format {
            header: vec![Field::Side, Field::Number(speed)],
            is_square: true,
            markers: vec![
                Symbol::written("M", b'S', "bear").times(1..=1),
                Symbol::new(b'D', "home").times(1..=1),
                Symbol::written("H", b'*', "hive").times(1..=UNLIMITED),
            ],
            ..Format::plain(
                2..=800,
                [Symbol::written("G", b'.', "grass"), Symbol::written("T", b'X', "tree")],
            )
        },
        promise: Some(Promise {
            words: "grass leads from the bear to its home, and to a hive",
            is_kept: has_routes,
        }),
        family: Family::Escape {
            way_out: WayOut::Den,
            speed: None,
            question: EscapeQuestion::LongestWait,
        },
        spelling: Spelling::number_or("-1"),
        glossary: &[
            ("hedgehog", "bear"),
            ("water", "swarm"),
            ("flooded", "overrun"),
            ("floods", "overruns"),
            ("flows", "flies"),
            ("dry", "safe"),
            ("wet", "overrun"),
            ("springs", "hives"),
            ("rock", "wood"),
            ("rocks", "trees"),
            ("den", "home"),
        ],
        kit,
    }
}

fn kit() -> Kit {
    let not_here = [
        "never-flooded-counts-as-flooded",
        "floods-all-at-once",
        "water-stands-still",
        "sources-flood-in-turn",
        "one-minute-too-many",
        "one-minute-too-few",
    ];
    let family = super::kit();
    Kit {
        samples: sketches(&["XXXXX/S...D/X...X/X...X/X*..X:2", "S...D/...../...../...../..*..:3"]),
        aimed: sketches(&[
            "SD/*X:1",
            "S./*D:1",
            "S./*D:2",
            "S.D*/.X../..../*...:1",
            "S.D/.X./*..:1",
            "S.D/.X./*..:1000",
            "S.D/X*X/XXX:1",
            "DS./XX./*..:1",
        ]),
        shapes: shapes_but(super::shapes::SHAPES, &["sealed"]),
        adapt: with_routes_and_a_speed,
        deepest: "corridor",
        mistakes: mistakes_but(MISTAKES, &not_here, TRAPS),
        film_key: ("wait", "`S` is every cell that the hedgehog can reach after so long a wait."),
        waste: Waste {
            repeated_work: "trying every wait in turn. A shorter wait is never worse, so bisect",
            ..family.waste
        },
        ..family
    }
}

/// Whether the grass around the bear touches both the home and a hive.
fn has_routes(case: &Case) -> bool {
    let forest = &case.grids[0];
    let reach = Times::never(case.size())
        .spread(forest.find(b'S'), Reach::Sides, |from, _, _| b".S".contains(&forest[from]));
    [b'D', b'*'].iter().all(|&letter| forest.find(letter).any(|cell| reach.at(cell).is_some()))
}

fn with_routes_and_a_speed(_: &Format, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let mut case = Case {
        numbers: vec![dice.number(1..=1000).min(dice.pick(&[3, 6, 1000]))],
        ..draw(size, dice)
    };
    let [bear, home] =
        [b'S', b'D'].map(|letter| case.grids[0].find(letter).next().expect("a marker"));
    while !has_routes(&case) {
        let (forest, hive) = (&mut case.grids[0], dice.edgy_cell(size));
        if forest.count(b'*') > 0 {
            // Hives are in the way too, so after a failure they give way to one new one.
            *forest = forest.clone().map(|letter| if letter == b'*' { OPEN } else { letter });
            dig(forest, bear, home);
            dig(forest, hive, bear);
        }
        if ![bear, home].contains(&hive) {
            forest[hive] = b'*';
        }
    }
    case
}

const TRAPS: &[Mistake] = &[
    mistake!(
        "start-not-checked",
        "The bear may wait until after the bees have reached it. Its own cell must be safe when it leaves.",
        danger: Danger::NotAtStart
    ),
    mistake!(
        "steps-round-up",
        "Every step counts as taken at the end of its minute. The bees move only after the last \
         one, so step k is safe if wait + k / SPEED, rounded down, is less than their time.",
        danger: Danger::PartsOfMinutesRoundUp
    ),
    mistake!("speed-ignored", "The bear takes one step a minute. It may take up to SPEED.", speed: |_| 1),
    mistake!(
        "no-escape-is-zero",
        "A bear that cannot get home even at once gets 0. The answer is then -1, so test the wait 0 too.",
        hopeless_wait: Some(0)
    ),
    mistake!(
        "one-minute-too-many",
        "The answer is the first wait that is too long, not the last that is safe.",
        miscount: 1
    ),
];
