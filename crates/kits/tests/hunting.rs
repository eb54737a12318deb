//! Searching, shrinking and diagnosing, with functions in place of programs.

use std::cell::Cell as Counter;

use gridtide_engine::Cell;
use gridtide_format::{Case, Input};
use gridtide_hunt::{
    Conclusion, Counterexample, Dice, Ending, Finding, Function, Inputs, Options, Origin, Referees,
    Task, Verdict, hunt,
};
use gridtide_kits::Kit;
use gridtide_messages::{Locale, Message, Wording};
use gridtide_problems::Problem;
use gridtide_read::CaseReader;

/// Gets an input and its right output, and gives what it prints or how it dies.
trait Fake: Fn(&Input, String) -> Result<String, Ending> {}
impl<F: Fn(&Input, String) -> Result<String, Ending>> Fake for F {}

fn kit(name: &str) -> Kit {
    Kit::of(Problem::named(name).unwrap())
}

fn hunt_on(
    parallel_jobs: usize,
    kit: &Kit,
    options: Options<Input>,
    program: impl Fake,
) -> Conclusion<Input> {
    let mut program = Function::new(|text: &str| {
        let input = CaseReader::new(&kit.format, text.as_bytes()).strict(true).input().unwrap();
        program(&input, kit.solve(&input).unwrap())
    });
    program.info.parallel_jobs = parallel_jobs;
    let options = Options { seed: 7, ..options };
    hunt(kit, &program, &Referees::<Function>::default(), &options, &|_| ()).unwrap().conclusion
}

fn test_on(
    parallel_jobs: usize,
    kit: &Kit,
    given: Option<Case>,
    program: impl Fake,
) -> Option<Counterexample<Input>> {
    let options = Options { input: given.map(Input::from), ..Options::default() };
    match hunt_on(parallel_jobs, kit, options, program) {
        Conclusion::Failed(found) => Some(*found),
        _ => None,
    }
}

fn test(name: &str, program: impl Fake) -> Counterexample<Input> {
    test_on(2, &kit(name), None, program).expect("a failure")
}

fn mistake_in(counterexample: &Counterexample<Input>) -> Option<&str> {
    counterexample.findings.iter().find_map(|finding| finding.mistake())
}

fn wrong_if(is_wrong: bool, right: String) -> Result<String, Ending> {
    Ok(if is_wrong { format!("{right}7") } else { right })
}

#[test]
fn every_known_mistake_is_caught_small_and_named() {
    let mut misses = Vec::new();
    // The two that are left out have the kit of `fire`, and other formats.
    for kit in Problem::all().filter(|it| !["fire", "fire-uva"].contains(&it.name())).map(Kit::of) {
        // A border all round, or a square, takes more cells than the three original problems need.
        let most_cells = match &*kit.name {
            "thaw" | "escape" | "flip" => 16,
            _ => kit.format.nearest(0, 0).area().max(36),
        };

        for mistake in &kit.mistakes {
            let program =
                |input: &Input, _| kit.output_of(mistake.solver, input).ok_or(Ending::OutOfTime);
            let found = test_on(2, &kit, None, program);
            if found.as_ref().is_none_or(|it| {
                mistake_in(it) != Some(mistake.name) || it.trial.input.area() > most_cells
            }) {
                let found = found.as_ref().map(|it| (mistake_in(it), &it.trial.input.cases));
                misses.push(format!("{} {}: {found:?}", kit.name, mistake.name));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
#[ignore = "takes about 20 s"]
fn slow_a_right_program_is_accepted() {
    for problem in Problem::all() {
        assert!(test_on(2, &Kit::of(problem), None, |_, right| Ok(right)).is_none());
    }
}

#[test]
fn a_mistake_made_only_some_of_the_time_is_not_named() {
    for kit in ["thaw", "escape", "flip", "tomato"].map(kit) {
        for mistake in kit.mistakes.iter().step_by(3) {
            let program = |input: &Input, right| match kit.output_of(mistake.solver, input) {
                Some(output)
                    if !(input.size().rows() + input.size().columns()).is_multiple_of(3) =>
                {
                    Ok(output)
                }
                _ => Ok(right),
            };
            assert_eq!(mistake_in(&test(&kit.name, program)), None, "{}", mistake.name);
        }
    }
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let program = |input: &Input, right| {
        wrong_if(input.cases[0].grids[0].count(b'*') > 2 && right == "5", right)
    };
    let [one, many] = [1, 7].map(|cores| test_on(cores, &kit("escape"), None, program).unwrap());
    assert_eq!((one.number, one.trial.input), (many.number, many.trial.input));
}

#[test]
fn a_large_case_shrinks_to_the_least_that_fails() {
    let shrunk = |name, shape: &str, least: u64| {
        let kit = kit(name);
        let case =
            kit.make(kit.shape(shape).unwrap(), kit.format.nearest(30, 40), &mut Dice::new(3, 0));
        let program = |_: &Input, right: String| {
            wrong_if(right.parse().is_ok_and(|answer: u64| answer >= least), right)
        };
        test_on(2, &kit, Some(case), program).unwrap().trial
    };
    // `LXXXL`, `S..D`, two cradles in the corners of a 3×3 world, and two blocks in a 3×4 matrix.
    assert_eq!(shrunk("thaw", "corners", 2).input.area(), 5);
    assert_eq!(shrunk("escape", "open", 3).input.area(), 4);
    assert_eq!(shrunk("civilization", "corners", 2).input.area(), 9);
    let two_presses = shrunk("flip", "presses", 2);
    assert_eq!((two_presses.input.area(), &*two_presses.expected), (12, "2"));
    assert_eq!(two_presses.input.cases[0].grids[0].find(b'1').collect::<Vec<Cell>>(), []);
}

#[test]
fn a_fault_between_cases_shrinks_to_two_and_is_named() {
    let after_fire = |input: &Input, right: String| {
        let is_spoilt =
            input.cases.split_last().unwrap().1.iter().any(|case| case.grids[0].count(b'*') > 0);
        wrong_if(is_spoilt, right)
    };
    let found = test("fire-uva", after_fire);
    assert_eq!((mistake_in(&found), found.trial.input.area()), (Some("state-left-over"), 2 + 1));

    let first_only = test("pancakes", |_, right| Ok(right.lines().next().unwrap().to_owned()));
    assert_eq!(
        (mistake_in(&first_only), first_only.trial.input.cases.len()),
        (Some("later-cases-unanswered"), 2)
    );
}

#[test]
fn a_route_that_is_printed_backwards_is_named() {
    let backwards = |_: &Input, right: String| match right.rsplit_once('\n') {
        Some((start, letters)) => {
            Ok(format!("{start}\n{}", letters.chars().rev().collect::<String>()))
        }
        None => Ok(right),
    };
    assert_eq!(mistake_in(&test("monsters", backwards)), Some("route-backwards"));
}

#[test]
fn shrinking_keeps_the_verdict() {
    let program = |case: &Input, right| match case.size().area() {
        ..=6 => wrong_if(true, right),
        _ => Err(Ending::Signal(11)),
    };
    let found = test("thaw", program);
    assert_eq!(found.trial.verdict, Verdict::RuntimeError);
    assert!((7..=9).contains(&found.trial.input.size().area()));
}

#[test]
fn faults_of_size_and_of_printing_are_named() {
    let sides = |case: &Input| (case.size().rows(), case.size().columns());
    let named = |name, program: &dyn Fake| mistake_in(&test(name, program)).map(str::to_owned);
    let crash_if = |crashes: bool, right| if crashes { Err(Ending::Exit(1)) } else { Ok(right) };
    let findings = [
        named("escape", &|case, right| crash_if(sides(case).0 > sides(case).1, right)),
        named("escape", &|case, right| crash_if(sides(case).1 == 50, right)),
        named("tomato", &|case, right| crash_if(sides(case).0 > sides(case).1, right)),
        named("flip", &|case, right| crash_if(sides(case).0 < 3, right)),
        named("thaw", &|_, right| Ok(format!("Days: {right}"))),
        named("escape", &|_, right| Ok(right.replace("KAKTUS", "CACTUS"))),
        named("escape", &|case, right| wrong_if(sides(case).0 == 1, right)),
    ];
    let names = [
        "sides-exchanged",
        "array-one-short",
        "width-first",
        "indexes-outside-small-matrix",
        "extra-output",
        "no-answer-misprinted",
    ];
    assert_eq!(findings.iter().flatten().collect::<Vec<_>>(), names);
    for name in names.into_iter().chain([
        "state-left-over",
        "later-cases-unanswered",
        "nonzero-exit-status",
    ]) {
        let explanation = Message::named(format!("mistake-{name}"));
        assert!(
            Locale::all().all(|it| kit("flip").problem.unwrap().wording(it).has(&explanation)),
            "{name}"
        );
    }
}

#[test]
fn a_crash_that_needs_a_cell_to_press_is_still_put_down_to_the_small_matrix() {
    // As with `range(max(1, n - 2))` for the rows, for the columns, or for both.
    for (least_rows, least_columns) in [(1, 1), (1, 0), (0, 1)] {
        let program = |input: &Input, right| {
            let (size, grids) = (input.size(), &input.cases[0].grids);
            let rows = size.rows().saturating_sub(2).max(least_rows);
            let columns = size.columns().saturating_sub(2).max(least_columns);
            let mut scanned = size.cells().filter(|it| it.row < rows && it.column < columns);
            let presses = scanned.any(|cell| grids[0][cell] != grids[1][cell]);
            let is_small = size.rows().min(size.columns()) < 3;
            if is_small && presses { Err(Ending::Exit(1)) } else { Ok(right) }
        };
        assert_eq!(mistake_in(&test("flip", program)), Some("indexes-outside-small-matrix"));
    }
}

#[test]
fn what_a_loop_prints_before_the_answer_is_named() {
    for name in ["thaw", "fire-uva", "monsters", "fliptile"] {
        let counting = |input: &Input, right: String| {
            let counts: String = (1..input.size().rows()).map(|row| format!("{row}\n")).collect();
            Ok(counts + &right)
        };
        assert_eq!(mistake_in(&test(name, counting)), Some("extra-output"), "{name}");
    }
    let does_not_stop = |_: &Input, right: String| Ok(format!("1\n{right}"));
    assert_eq!(mistake_in(&test("escape", does_not_stop)), None);
}

#[test]
fn every_budget_from_two_has_a_case_at_the_limits() {
    for (name, cases) in [("escape", 2), ("escape", 5), ("escape", 40), ("lights-out-n", 3)] {
        let (kit, cases) = (kit(name), cases.try_into().ok());
        let slow = |input: &Input, right| {
            if input.size() == kit.format.largest() { Err(Ending::OutOfTime) } else { Ok(right) }
        };
        let conclusion = hunt_on(2, &kit, Options { cases, ..Options::default() }, slow);
        assert_eq!(conclusion.verdict(), Verdict::TimeLimit, "{name} {cases:?}");
    }
}

#[test]
fn a_timeout_that_does_not_happen_again_is_forgiven() {
    let runs = Counter::new(0);
    let program = |_: &Input, right| match runs.replace(runs.get() + 1) {
        5 => Err(Ending::OutOfTime),
        _ => Ok(right),
    };
    assert!(test_on(1, &kit("flip"), None, program).is_none());
}

#[test]
fn the_longest_channel_is_tried_both_ways_whatever_the_seed() {
    let thaw = kit("thaw");
    let mut channels = thaw.large();
    channels.retain(|input| input.origin == Origin::AtLimits("channel"));
    assert_eq!(channels.iter().map(|it| it.shared_dice).collect::<Vec<_>>(), [Some(0); 2]);
    for seed in 0..3 {
        let inputs = channels.iter().map(|channel| (channel.make)(&mut Dice::new(seed, 0)));
        let mut ice_in_top_row: Vec<_> = inputs
            .map(|input| input.cases[0].grids[0].find(b'X').filter(|cell| cell.row == 0).count())
            .collect();
        ice_in_top_row.sort();
        assert!(matches!(ice_in_top_row[..], [0..=1, 300..=1500]), "{ice_in_top_row:?}");
    }
}

#[test]
fn a_search_has_exactly_the_cases_asked_for() {
    for (name, cases) in [("escape", 1), ("fire-uva", 30), ("flip", 100), ("bulbs", 3000)] {
        let options = Options { cases: cases.try_into().ok(), ..Options::default() };
        let conclusion = hunt_on(2, &kit(name), options, |_, right| Ok(right));
        assert!(
            matches!(conclusion, Conclusion::Accepted { cases: tried, .. } if tried == cases),
            "{name}"
        );
    }
}

/// The verdict and the mistake of each counterexample.
fn faults(found: &Counterexample<Input>) -> Vec<(Verdict, Option<&str>)> {
    let others = found.others.iter().map(|it| (&it.trial, &it.findings));
    let all = [(&found.trial, &found.findings)].into_iter().chain(others);
    all.map(|(trial, findings)| (trial.verdict, findings.iter().find_map(|it| it.mistake())))
        .collect()
}

#[test]
fn a_second_fault_does_not_lose_the_name_of_the_first() {
    for (name, mistake) in [
        ("escape", "water-moves-second"),
        ("escape", "rocks-stop-nothing"),
        ("thaw", "swan-cell-does-not-melt"),
        ("flip", "no-final-comparison"),
    ] {
        let kit = kit(name);
        let solver = kit.mistakes.iter().find(|it| it.name == mistake).unwrap().solver;
        let program = |input: &Input, right| match (input.size().rows(), input.size().columns()) {
            (6, 6..) => Err(Ending::Exit(1)),
            (5, 5..) => Ok("none".to_owned()),
            _ => Ok(kit.output_of(solver, input).unwrap_or(right)),
        };
        let found = test(name, program);
        let mut faults = faults(&found);
        faults.sort_by_key(|it| (it.0.name(), it.1));
        let wrong = Verdict::WrongAnswer;
        assert_eq!(faults, [(Verdict::RuntimeError, None), (wrong, None), (wrong, Some(mistake))]);
    }
}

#[test]
fn a_program_that_mostly_gives_one_answer_is_not_taken_for_a_known_mistake() {
    for (name, usual) in [("escape", "KAKTUS"), ("flip", "-1"), ("tomato", "-1"), ("thaw", "0")] {
        let program = |input: &Input, right| {
            Ok(if input.area().is_multiple_of(7) { right } else { usual.to_owned() })
        };
        assert_eq!(faults(&test(name, program)), [(Verdict::WrongAnswer, None)], "{name}");
    }
}

#[test]
fn what_the_crashing_inputs_share_is_said_only_if_they_do() {
    let shared = |crashes: &dyn Fn(&Input) -> bool| {
        let found = test(
            "escape",
            |input, right| if crashes(input) { Err(Ending::Exit(1)) } else { Ok(right) },
        );
        found.findings.iter().find_map(|finding| match finding {
            Finding::OnlyWhen { feature, .. } => Some(Wording::english().say(feature)),
            _ => None,
        })
    };
    let count = |input: &Input, letter| input.cases[0].grids[0].count(letter);
    assert_eq!(shared(&|it| it.size().rows() == 1).unwrap(), "the grid has one row");
    assert_eq!(shared(&|it| count(it, b'*') == 0).unwrap(), "the grid has no `*`");
    assert!(shared(&|it| it.area() > 2000).unwrap().starts_with("the input is large"));
    assert_eq!(shared(&|it| (it.area() as usize + count(it, b'.')).is_multiple_of(3)), None);
}
