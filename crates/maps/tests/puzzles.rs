//! Maps and markers as puzzles.

use gridtide_engine::{Cell, Outcome};
use gridtide_maps::{Kind, MapError, MapFile, Marker, Markers, Options, PuzzleError, build_puzzle};
use gridtide_messages::Wording;
use gridtide_problems::Problem;

const WALL: &str = "P1 3 2 010 000";

fn solve(
    problem: &str,
    maps: &[&'static str],
    rock: Option<&'static str>,
    markers: &Markers,
) -> Result<Outcome, PuzzleError> {
    let file = |text: &'static str| {
        let bytes = text.as_bytes();
        MapFile { name: text, kind: Kind::of(bytes), bytes }
    };
    let (problem, maps) = (Problem::named(problem).unwrap(), maps.iter().copied().map(file));
    let (options, warn) = (Options::default(), &mut |_: &str, _: Option<&_>, it| panic!("{it}"));
    let puzzle = build_puzzle(problem, maps.collect(), rock.map(file), markers, options, warn);
    Ok(puzzle?.solve().unwrap())
}

/// Markers for both families, in the top row.
fn between(first: usize, second: usize) -> Markers {
    let [start, goal] = [first, second].map(|column| Marker::At(Cell::new(0, column)));
    Markers {
        start: Some(start),
        goals: vec![goal],
        swans: vec![start, goal],
        ..Markers::default()
    }
}

#[test]
fn dark_is_rock_or_ice_or_a_one() {
    let (ends, dam) = (between(0, 2), "P1 3 2 010 010");
    assert_eq!(solve("escape", &[WALL], None, &ends).unwrap(), Outcome::Solved(4));
    assert_eq!(solve("thaw", &[WALL], None, &ends).unwrap(), Outcome::Solved(0));
    assert_eq!(solve("thaw", &[dam], None, &ends).unwrap(), Outcome::Solved(1));
    assert_eq!(solve("thaw", &[WALL], Some(dam), &ends).unwrap(), Outcome::Impossible);
    let images = ["P1 3 3 000 000 000", "P1 3 3 111 111 111"];
    assert_eq!(solve("flip", &images, None, &ends).unwrap(), Outcome::Solved(1));
}

#[test]
fn a_text_is_refused_by_its_name() {
    let error = solve("thaw", &[WALL], Some("1 2"), &between(0, 2)).unwrap_err();
    assert!(matches!(error, PuzzleError::Map(name, MapError::NotAMap) if name == "1 2"));
}

#[test]
fn a_setup_that_does_not_suit_is_refused_with_advice() {
    let flooded = Markers { sources: vec![Marker::At(Cell::new(0, 2))], ..between(0, 2) };
    let table = [
        ("flip", None, between(0, 2), "flip takes two images"),
        ("pancakes", None, between(0, 2), "give a --stamp"),
        ("thaw", None, Markers::default(), "no swans"),
        ("thaw", None, between(0, 3), "--swan 1,4 is outside the 2×3 map"),
        ("thaw", Some("P1 1 1 0"), between(0, 2), "one is 2×3 and the other is 1×1"),
        ("thaw", Some("P1 3 2 111 111"), between(0, 2), "--swan 1,1 is on a wall; dark is"),
        ("escape", None, Markers::default(), "no start"),
        ("escape", None, Markers { goals: vec![], ..between(0, 2) }, "no goal"),
        ("escape", None, between(0, 1), "--goal 1,2 is on a wall; the nearest open cell is 1,1"),
        ("escape", None, flooded, "--source 1,3 is also the start or a goal"),
        ("fire", None, between(0, 2), "there is no --goal"),
    ];
    for (problem, rock, markers, words) in table {
        let Err(PuzzleError::Setup(fault)) = solve(problem, &[WALL], rock, &markers) else {
            panic!("not refused: {words}");
        };
        let said = format!("{fault}; {}", Wording::english().help(&fault).unwrap());
        assert!(said.contains(words), "{said}");
    }
}
