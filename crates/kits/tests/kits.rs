//! Shapes make valid cases that are what they claim, and mistakes are wrong in their own ways.

use gridtide_engine::Size;
use gridtide_format::{Case, Framing, Input};
use gridtide_hunt::{Dice, Inputs, Origin, Task};
use gridtide_kits::Kit;
use gridtide_messages::Wording;
use gridtide_problems::{Problem, Reader};
use gridtide_read::CaseReader;

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn kit(name: &str) -> Kit {
    Kit::of(Problem::named(name).unwrap())
}

fn every_kit() -> impl Iterator<Item = Kit> {
    Problem::all().map(Kit::of)
}

fn answer(kit: &Kit, case: &Case) -> Option<u64> {
    kit.problem.unwrap().puzzle(case).unwrap().solve().unwrap().answer()
}

/// The sketches, and every shape at every size up to 9×9, or as near as the limits allow.
fn small_inputs(kit: &Kit) -> Vec<Input> {
    let format = &kit.format;
    let mut inputs: Vec<_> = kit.samples.iter().chain(&kit.edge_cases).cloned().collect();
    let sizes = size(9, 9).cells().map(|cell| format.nearest(cell.row + 1, cell.column + 1));
    let (mut dice, rounds) =
        (Dice::new(1, 0), if format.is_square || format.header.is_empty() { 2 } else { 6 });
    for size in sizes.filter(|&size| format.has_room(size)) {
        for shape in (0..rounds).flat_map(|_| &kit.shapes).copied().chain(kit.extremes) {
            inputs.push(kit.make(shape, size, &mut dice).into());
        }
    }
    inputs
}

#[test]
fn every_case_is_valid_and_reads_back_as_itself() {
    for kit in every_kit() {
        let Kit { format, name, .. } = &kit;
        let long = [size(1, 1500), size(1500, 1), size(1030, 2), size(50, 50)];
        let long = long.into_iter().filter(|&size| format.can_state(size) && format.has_room(size));
        let large = long.flat_map(|size| kit.all_shapes().map(move |shape| (shape, size)));
        let large = large.map(|(shape, size)| kit.make(shape, size, &mut Dice::new(2, 0)).into());
        for input in small_inputs(&kit).into_iter().chain(large) {
            let (text, size) = (format.text(&input), input.size());
            let is_within_limits = format.nearest(size.rows(), size.columns()) == size;
            let read = CaseReader::new(format, text.as_bytes()).strict(is_within_limits).input();
            let read = read.unwrap_or_else(|error| panic!("{name}: {error}\n{text}"));
            let contents = |case: &Case| (case.grids.clone(), case.numbers.clone());
            assert!(read.cases.iter().map(contents).eq(input.cases.iter().map(contents)), "{text}");
            assert_eq!(format.text(&read), text);
            let is_admitted = || input.cases.iter().all(|case| kit.admits(case));
            assert!(!is_within_limits || is_admitted(), "{name}: {text}");
            assert!(input.cases.len() == 1 || format.framing != Framing::Single);

            let problem = kit.problem.unwrap();
            let puzzles = input.cases.iter().map(|case| problem.puzzle(case).unwrap());
            let read = Reader::new(problem, text.as_bytes()).map(Result::unwrap);
            assert!(read.eq(puzzles), "{text}");
        }
    }
}

#[test]
fn the_textbook_solver_agrees_with_the_engine() {
    for kit in every_kit() {
        for input in small_inputs(&kit) {
            let right = kit.solve(&input).unwrap();
            let by_the_book = kit.solve_by_the_book(&input).unwrap();
            for output in [&kit.output_of(kit.solver, &input).unwrap(), &by_the_book, &right] {
                assert!(kit.agree(&right, output), "{}: {input:?}", kit.name);
                assert_eq!(kit.complaint(&input, output), None, "{}: {input:?}", kit.name);
            }
        }
    }
}

#[test]
fn mistakes_with_different_names_behave_differently() {
    let mut too_alike = Vec::new();
    for kit in every_kit() {
        let inputs = small_inputs(&kit);
        let mut behaviours =
            vec![("right", inputs.iter().map(|input| kit.solve(input).ok()).collect::<Vec<_>>())];
        for mistake in &kit.mistakes {
            let outputs: Vec<_> =
                inputs.iter().map(|input| kit.output_of(mistake.solver, input)).collect();
            for (other, others) in behaviours.iter().filter(|(name, _)| *name != mistake.name) {
                let pairs =
                    outputs.iter().zip(others).filter_map(|(a, b)| a.as_ref().zip(b.as_ref()));
                if pairs.filter(|(a, b)| !kit.agree(a, b)).count() < 3 {
                    too_alike.push(format!("{}: {} is too like {other}", kit.name, mistake.name));
                }
            }
            behaviours.push((mistake.name, outputs));
        }
    }
    assert!(too_alike.is_empty(), "{too_alike:#?}");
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
        ("escape", "drowned-walks-on", ".*./S.D/.X./...", "KAKTUS"),
        ("flip", "small-is-impossible", "01 01", "-1"),
        ("flip", "no-final-comparison", "000/000/000 000/000/001", "0"),
        ("flip", "scan-stops-early", "000/000/000 111/111/111", "-1"),
        ("fire", "no-extra-minute", "XXX/XS./XXX", "1"),
        ("fire", "start-on-border-missed", "S", "IMPOSSIBLE"),
        ("fire", "border-side-missed", "XXX/XS./XXX", "IMPOSSIBLE"),
        ("mecho", "start-not-checked", "SD/*X:1", "none"),
        ("mecho", "speed-ignored", "S...D/XX.XX/XX*XX:3", "-1"),
        ("mecho", "no-escape-is-zero", "S.D/X*X/XXX:1", "0"),
        ("civilization", "joins-only-on-overlap", "LL/XX", "1"),
        ("civilization", "stops-at-first-join", "LLX/XXX/XXL", "0"),
        ("tomato", "never-is-not-checked", ".X/#X/X#", "2"),
        ("tomato", "nothing-unripe-mishandled", ".#/##", "-1"),
        ("tomato", "only-one-source", ".XXX./#####", "3"),
        ("tomato", "crosses-empty-cells", ".#X/###", "2"),
        ("bulbs", "first-row-never-pressed", "000 110", "-1"),
        ("fliptile", "wrong-tie-break", "11", "1 0"),
        ("pancakes", "scan-stops-early", "011:2", "Case #1: IMPOSSIBLE"),
    ];
    for (problem, name, sketch, wrong) in table {
        let kit = kit(problem);
        let mistake = kit.mistakes.iter().find(|mistake| mistake.name == name).unwrap();
        let output = kit.output_of(mistake.solver, &Case::sketch(sketch).into());
        assert_eq!(output.as_deref().unwrap_or("none"), wrong, "{name}");
    }
}

#[test]
fn planted_answers_are_there() {
    let out_of_100 = |problem, shape, holds: &dyn Fn(&Kit, Case) -> bool| {
        let kit = kit(problem);
        let (shape, size) = (kit.shape(shape).unwrap(), kit.format.nearest(7, 8));
        (0..100).filter(|&seed| holds(&kit, kit.make(shape, size, &mut Dice::new(seed, 0)))).count()
    };
    let is_solvable = &|kit: &Kit, case| answer(kit, &case).is_some();
    let dried = |case: &Case| {
        Case::from(case.grids[0].clone().map(|it| if it == b'*' { b'.' } else { it }))
    };
    for problem in ["flip", "fliptile", "bulbs", "pancakes"] {
        assert_eq!(out_of_100(problem, "presses", is_solvable), 100);
    }
    assert_eq!(out_of_100("flip", "overhang", is_solvable), 0);
    let has_answer = |wanted| move |kit: &Kit, case| answer(kit, &case) == Some(wanted);
    assert_eq!(out_of_100("flip", "every-press", &has_answer(5 * 6)), 100);
    assert_eq!(out_of_100("thaw", "corners", &has_answer(6)), 100);
    let is_delayed = &|kit: &Kit, case| answer(kit, &case) > answer(kit, &dried(&case));
    assert!(out_of_100("escape", "detour", is_delayed) > 70);
    for problem in ["escape", "fire", "monsters", "mecho"] {
        assert!((25..90).contains(&out_of_100(problem, "race", is_solvable)), "{problem}");
    }
}

/// The answers are worked out on paper. A corridor has every second row, and a cell between two.
#[test]
fn the_limits_have_the_longest_answer_the_fullest_queue_and_the_deepest_recursion() {
    let at_limits = |problem, shape| {
        let kit = kit(problem);
        let mut inputs = kit.large().into_iter().chain(kit.extremes());
        let input = inputs.rfind(|input| input.origin == Origin::AtLimits(shape)).unwrap();
        let case = (input.make)(&mut Dice::new(0, 0)).cases.remove(0);
        assert!(kit.admits(&case) && case.size() == kit.format.largest(), "{problem} {shape}");
        (answer(&kit, &case), case.grids[0].clone())
    };
    let longest = [
        ("thaw", "corners", 1499),
        ("civilization", "corners", 1999),
        ("tomato", "longest", 500 * 1000 + 500 - 1),
        ("escape", "corridor", 25 * 50 + 25 - 1),
        ("monsters", "longest", 499 * 998 + 499),
        ("fire", "longest", 499 * 998 + 499 + 1),
        ("fire-uva", "longest", 499 * 998 + 499 + 1),
        ("building-fire", "longest", 499 * 998 + 499 + 1),
        ("mecho", "longest", 400 * 800 + 400 - 3),
        ("flip", "every-press", 48 * 48),
        ("bulbs", "every-press", 100_000),
        ("pancakes", "longest", 999),
    ];
    for (problem, shape, steps) in longest {
        // The hedgehog may start a step along its corridor.
        let found = at_limits(problem, shape).0.unwrap();
        assert!(found == steps || (problem, found + 1) == ("escape", steps), "{problem}: {found}");
    }
    // So many cells start in the queue, or lie in one open area.
    let crowded = [
        ("thaw", "water", b'.', 1500 * 1500 - 2),
        ("civilization", "deepest", b'L', 100_000),
        ("tomato", "fullest", b'.', 1000 * 1000 - 1),
        ("tomato", "deepest", b'X', 1000 * 1000 - 1),
        ("escape", "fullest", b'*', 50 * 50 - 2),
        ("monsters", "fullest", b'*', 998 * 998 - 2),
        ("fire", "deepest", b'.', 998 * 998),
        ("mecho", "fullest", b'*', 800 * 800 - 2),
        ("mecho", "deepest", b'.', 800 * 800 - 3),
    ];
    for (problem, shape, letter, cells) in crowded {
        assert_eq!(at_limits(problem, shape).1.count(letter), cells, "{problem} {shape}");
    }
}

#[test]
fn a_press_view_undoes_itself() {
    let press_view = kit("flip").press_view.unwrap();
    assert_eq!(
        (press_view.view)(&Case::sketch("0100/0000/0000 1101/1001/1001")),
        Some(Case::sketch("0100/0000/0000 1100/0000/0000"))
    );
    for kit in every_kit() {
        let Some(press_view) = kit.press_view else { continue };
        for case in small_inputs(&kit).iter().flat_map(|input| &input.cases) {
            match (press_view.view)(case) {
                Some(view) => assert_eq!((press_view.restore)(&view), *case),
                None => assert_eq!(answer(&kit, case), None),
            }
        }
    }
}

#[test]
fn any_safe_route_is_right_and_the_first_bad_step_is_named() {
    let (monsters, maze) =
        (kit("monsters"), Input::from(Case::sketch("XX.XX/X...X/XS.X*/XX.../XXXXX")));
    let right = monsters.solve(&maze).unwrap();
    for output in ["YES\n3\nURU\n", "YES 3 RUU", "YES\n5\nUDRUU"] {
        assert!(monsters.agree(&right, output) && monsters.complaint(&maze, output).is_none());
    }
    assert!(!monsters.agree(&right, "NO"));
    let wrong = [
        ("YES", "`YES` should be followed by", ""),
        ("YES 0", "not on the border", ""),
        ("YES 1 L", "step 1 walks into the wall", ""),
        ("YES 4 RDRR", "step 3 enters row 4, column 4", ""),
        ("YES 3 UxU", "step 2 is 'x'", ""),
        ("YES 3 UUR", "step 2 walks into the wall", "route-backwards"),
        ("YES 3 DRD", "step 1 walks into the wall", "directions-mixed-up"),
        ("YES 4 RUUU", "step 4 leaves the grid", "extra-minute"),
        ("YES 4 RUU", "gives the length 4", "extra-minute"),
        (&format!("YES 27 {}RUU", "UD".repeat(12)), "more steps than the 25 cells", ""),
    ];
    for (output, words, mistake) in wrong {
        let complaint = monsters.complaint(&maze, output).unwrap();
        let reason = Wording::english().say(&complaint.reason.unwrap());
        assert!(reason.contains(words), "{output}: {reason}");
        assert_eq!(complaint.mistake.map_or("", |it| it.0), mistake, "{output}");
    }
}

#[test]
fn a_problem_without_a_kit_has_that_of_its_base_in_its_own_format() {
    let (own, base) = (kit("building-fire"), kit("fire-uva"));
    assert_eq!((&own.samples, &own.edge_cases), (&base.samples, &base.edge_cases));
    assert_eq!(own.name, "building-fire");
    assert_eq!(own.format.text(&Case::sketch("S*").into()), "1\n2 1\n@*\n");
}
