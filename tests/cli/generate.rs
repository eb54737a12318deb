use gridtide::Problem;
use gridtide_problems::Exercise;

use crate::gridtide;

#[test]
fn what_it_writes_is_in_the_judges_exact_format() {
    assert!(gridtide(&["gen", "flip", "--size", "7x50"], "").out.starts_with("7 50\n"));
    assert!(
        gridtide(&["gen", "building-fire", "--size", "7x50", "--cases", "3"], "")
            .out
            .starts_with("3\n50 7\n")
    );
    assert!(gridtide(&["gen", "bulbs", "--size", "7"], "").out.starts_with("7\n"));
    for problem in Problem::all().map(Problem::name) {
        let written = gridtide(&["gen", problem], "").out;
        assert_eq!(gridtide(&["solve", problem, "--strict"], written).status, Some(0));
    }
}

/// People keep seeds in their notes and scripts, so a change of these is a change for them.
#[test]
fn a_seed_means_the_same_grid_everywhere() {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let digest = |problem: &'static Problem| {
        let written =
            |shape| gridtide(&["gen", problem.name(), "--seed=5", "--shape", shape], "").out;
        let texts: String =
            Exercise::of(problem).kit.shapes.iter().map(|shape| written(shape.name)).collect();
        texts.bytes().fold(0xcbf2_9ce4_8422_2325, fnv)
    };
    assert_eq!(
        Problem::all().map(digest).collect::<Vec<_>>(),
        [
            6944695702729991001,
            8247061702724701432,
            12491107464999798600,
            5569732576532625754,
            13211497353839017944,
            9767085733212700481,
            9806793703584956358,
            4283168759173321496,
            15837560983283112902,
            2793652526571079025,
            10892085972157374881,
            3817323682722456674,
            10114603478007310328,
            15392232256485824984,
            12821768640479174089
        ]
    );
    assert_ne!(
        gridtide(&["gen", "flip", "--seed=1"], "").out,
        gridtide(&["gen", "flip", "--seed=2"], "").out
    );
}

#[test]
fn impossible_requests_are_refused() {
    gridtide(&["gen", "thaw", "--size", "1x1"], "").refuses("no room for the markers");
    gridtide(&["gen", "tomato", "--size", "1x1"], "").refuses("no room");
    gridtide(&["gen", "mecho", "--size", "3x4"], "").refuses("cannot have a 3×4 grid");
    gridtide(&["gen", "fire", "--cases", "2"], "").refuses("has one case");
    gridtide(&["gen", "thaw", "--size", "0x4"], "").refuses("at least one row");
    gridtide(&["gen", "thaw", "--size", "70000x70000"], "").refuses("2^32");
    gridtide(&["gen", "thaw", "--shape", "lake"], "").refuses("its shapes are ponds, ");
}
