//! The kit for `mecho`.

use gridtide_engine::Size;
use gridtide_format::Case;
use gridtide_hunt::Dice;
use gridtide_problems::Problem;

use super::solver::{Danger, RIGHT};
use crate::parts::{Draw, mistake, sketches};
use crate::terrain::{OPEN, dig};
use crate::{Kit, WrongRule, cells};

pub(crate) fn kit(problem: &'static Problem) -> Kit {
    let left_out = [
        "never-flooded-counts-as-flooded",
        "floods-all-at-once",
        "water-stands-still",
        "sources-flood-in-turn",
        "one-minute-too-many",
        "one-minute-too-few",
    ];
    Kit {
        samples: sketches(&["XXXXX/S...D/X...X/X...X/X*..X:2", "S...D/...../...../...../..*..:3"]),
        edge_cases: sketches(&[
            "SD/*X:1",
            "S./*D:1",
            "S./*D:2",
            "S.D*/.X../..../*...:1",
            "S.D/.X./*..:1",
            "S.D/.X./*..:1000",
            "S.D/X*X/XXX:1",
            "DS./XX./*..:1",
        ]),
        adapt: with_routes_and_a_speed,
        extremes: super::extremes::WAITING,
        deepest: "corridor",
        quick_solver: Some(|family, case, _| RIGHT.bisect_wait(family, case)),
        ..super::family_kit(problem)
            .without_shapes(&["sealed"])
            .with_mistakes(&left_out, OWN_MISTAKES)
    }
}

/// Adds a speed, and clears the way from the bear to its home and to a hive if there is none.
fn with_routes_and_a_speed(kit: &Kit, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let speed = dice.number(1..=1000).min(dice.pick(&[3, 6, 1000]));
    let mut case = Case { numbers: vec![speed], ..draw(size, dice) };
    let [bear, home] =
        [b'S', b'D'].map(|letter| case.grids[0].find(letter).next().expect("a marker"));
    let promise = kit.promise().expect("the bear is promised its routes");
    while !(promise.is_kept)(&case) {
        let (forest, hive) = (&mut case.grids[0], cells::often_on_edge(size, dice));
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

const OWN_MISTAKES: &[WrongRule] = &[
    mistake!("start-not-checked", danger: Danger::NotAtStart),
    mistake!("steps-round-up", danger: Danger::PartsOfMinutesRoundUp),
    mistake!("speed-ignored", speed: |_| 1),
    mistake!("no-escape-is-zero", hopeless_wait: Some(0)),
    mistake!("one-minute-too-many", miscount: 1),
];
