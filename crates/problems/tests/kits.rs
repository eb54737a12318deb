//! Shapes make valid cases that are what they claim, and mistakes are wrong in their own ways.

use gridtide_engine::{Outcome, Size};
use gridtide_problems::format::Format;
use gridtide_problems::kit::{Case, Dice, Film, Grid, Kit, Shape};
use gridtide_problems::{Problem, Reader};

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn shape(problem: &str, name: &str) -> (&'static Problem, &'static Shape) {
    let problem = Problem::named(problem).unwrap();
    (problem, Kit::of(problem).shape(name).unwrap())
}

/// The sketches, and every shape at every size up to 9×9.
fn small_cases(problem: &Problem) -> Vec<Case> {
    let kit = Kit::of(problem);
    let mut cases: Vec<_> =
        kit.samples.iter().chain(kit.aimed).map(|sketch| Case::sketch(sketch)).collect();
    let sizes = size(9, 9).cells().map(|cell| size(cell.row + 1, cell.column + 1));
    let mut dice = Dice::new(1, 0);
    for size in sizes.filter(|size| size.area() >= Format::of(problem).fewest_cells()) {
        cases.extend(
            kit.shapes.iter().flat_map(|shape| [(); 4].map(|()| shape.make(size, &mut dice))),
        );
    }
    cases
}

#[test]
fn every_case_is_valid_and_reads_back_as_itself() {
    for problem in Problem::all() {
        let long = [size(1, 1500), size(1500, 1), size(1030, 2), size(50, 50)];
        let shapes = Kit::of(problem).shapes.iter();
        let large =
            shapes.flat_map(|shape| long.map(|size| shape.make(size, &mut Dice::new(2, 0))));
        for case in small_cases(problem).into_iter().chain(large) {
            let (text, size) = (case.text(), case.size());
            let mut reader =
                Reader::new(problem, text.as_bytes()).strict(size.rows().max(size.columns()) <= 50);
            assert_eq!(Case::read(&mut reader).unwrap(), case);
        }
    }
}

#[test]
fn the_unbent_rules_agree_with_the_engine() {
    for problem in Problem::all() {
        for case in small_cases(problem) {
            assert_eq!(
                Film::shoot(Kit::of(problem).right_rule, &case).0,
                case.solve(problem).ok(),
                "{case:?}"
            );
        }
    }
}

#[test]
fn mistakes_with_different_names_behave_differently() {
    for problem in Problem::all() {
        let cases = small_cases(problem);
        let mut habits =
            vec![("right", cases.iter().map(|case| case.solve(problem).ok()).collect::<Vec<_>>())];
        for mistake in Kit::of(problem).mistakes {
            let answers: Vec<_> = cases.iter().map(|case| mistake.predict(case)).collect();
            for (other, others) in habits.iter().filter(|(name, _)| *name != mistake.name) {
                let differences = answers
                    .iter()
                    .zip(others)
                    .filter(|(a, b)| a.is_some() && b.is_some() && a != b);
                assert!(differences.count() >= 3, "{} is too like {other}", mistake.name);
            }
            habits.push((mistake.name, answers));
        }
    }
}

/// The wrong answers here were worked out on paper from each mistake's description.
#[test]
fn mistakes_give_the_wrong_answers_that_they_describe() {
    let table = [
        ("thaw", "swan-cell-does-not-melt", "LXXL/.XXX", "3"),
        ("thaw", "day-zero-not-tested", "L.L", "1"),
        ("thaw", "labelling-starts-from-ice", "XL/LX", "0"),
        ("thaw", "melts-in-place", "LXXXL", "1"),
        ("thaw", "swims-diagonally", "XL/LX", "0"),
        ("thaw", "melts-diagonally", "LXX/XXX/XXL", "1"),
        ("escape", "water-moves-second", "S.D/X*X", "2"),
        ("escape", "drowns-before-leaving", "*SD", "KAKTUS"),
        ("escape", "rocks-stop-nothing", "SXD", "2"),
        ("escape", "water-crosses-rock", "SX*/..D", "KAKTUS"),
        ("escape", "never-flooded-counts-as-flooded", "S.D", "KAKTUS"),
        ("escape", "only-one-source", "*..S.D/XXXX*X", "2"),
        ("escape", "sources-flood-in-turn", "*..S.D/XXXX*X", "2"),
        ("escape", "water-floods-den", "S.D*", "KAKTUS"),
        ("escape", "gives-up-after-shortest-route", "X*X/S.D/.X./...", "KAKTUS"),
        ("flip", "small-is-impossible", "01 01", "-1"),
        ("flip", "no-final-comparison", "000/000/000 000/000/001", "0"),
        ("flip", "scan-stops-early", "000/000/000 111/111/111", "-1"),
    ];
    for (problem, name, sketch, wrong) in table {
        let problem = Problem::named(problem).unwrap();
        let mistake =
            Kit::of(problem).mistakes.iter().find(|mistake| mistake.name == name).unwrap();
        let answer = mistake.predict(&Case::sketch(sketch)).map(|outcome| problem.spell(outcome));
        assert_eq!(answer.as_deref().unwrap_or("none"), wrong, "{name}");
    }
}

#[test]
fn planted_answers_are_there() {
    let out_of_100 = |problem, name, holds: &dyn Fn(&Problem, Case) -> bool| {
        let (problem, shape) = shape(problem, name);
        (0..100)
            .filter(|&seed| holds(problem, shape.make(size(7, 8), &mut Dice::new(seed, 0))))
            .count()
    };
    let answer = |problem: &Problem, case: &Case| case.solve(problem).unwrap().answer();
    let dried = |case: &Case| {
        let forest = &case.grids[0];
        Case::from(Grid::from_fn(case.size(), |cell| {
            if forest[cell] == b'*' { b'.' } else { forest[cell] }
        }))
    };
    assert_eq!(out_of_100("flip", "presses", &|flip, case| answer(flip, &case).is_some()), 100);
    assert_eq!(out_of_100("flip", "overhang", &|flip, case| answer(flip, &case).is_none()), 100);
    assert_eq!(
        out_of_100("flip", "every-press", &|flip, case| answer(flip, &case) == Some(5 * 6)),
        100
    );
    assert_eq!(
        out_of_100("thaw", "corners", &|thaw, case| case.solve(thaw) == Ok(Outcome::Solved(6))),
        100
    );
    assert!(
        out_of_100("escape", "detour", &|escape, case| answer(escape, &case)
            > answer(escape, &dried(&case)))
            > 70
    );
    assert!(
        (30..80).contains(
            &out_of_100("escape", "race", &|escape, case| answer(escape, &case).is_some())
        )
    );
}

#[test]
fn the_press_view_of_flip_undoes_itself() {
    let flip = Problem::named("flip").unwrap();
    let lens = Kit::of(flip).lens.as_ref().unwrap();
    assert_eq!(
        (lens.view)(&Case::sketch("0100/0000/0000 1101/1001/1001")),
        Case::sketch("0100/0000/0000 1100/0000/0000")
    );
    assert!(small_cases(flip).iter().all(|case| (lens.restore)(&(lens.view)(case)) == *case));
}
