//! Searching, shrinking and diagnosing, with functions in place of programs.

use std::time::Duration;

use gridtide_engine::{Cell, Outcome};
use gridtide_problems::kit::{Case, Dice, Kit};
use gridtide_problems::{Problem, Reader};

use crate::examiner::{Examiner, Subject};
use crate::plan::{Generator, Plan};
use crate::program::Language;
use crate::session::Session;
use crate::{Counterexample, Ending, Error, Limits, Origin, Run, Verdict, Watch};

/// Gets a case and its right answer, and gives what it prints or how it dies.
struct Fake<F>(&'static Problem, F);

impl<F: Fn(&Case, String) -> Result<String, Ending> + Sync> Subject for Fake<F> {
    fn run(&self, case: &Case, _: Limits, _: &dyn Fn() -> bool) -> Result<Run, Error> {
        let text = case.text();
        let read = Reader::new(self.0, text.as_bytes()).strict(true).next().unwrap();
        let right = read.expect("every case is in the judge's exact format").solve()?;
        let result = self.1(case, self.0.spell(right));
        let (ending, output) = result
            .map_or_else(|ending| (ending, String::new()), |output| (Ending::Exit(0), output));
        Ok(Run {
            ending,
            time: Duration::ZERO,
            memory: 0,
            output,
            errors: String::new(),
            has_read: true,
        })
    }
}

fn problem(name: &str) -> &'static Problem {
    Problem::named(name).unwrap()
}

/// With Java's effort, which is the least.
fn test_on(
    workers: usize,
    problem: &'static Problem,
    given: Option<Case>,
    program: impl Fn(&Case, String) -> Result<String, Ending> + Sync,
) -> Option<Counterexample> {
    let limits = Limits { time: Duration::from_secs(1), memory: 1, stack: 1, output: 1 };
    let (effort, watch, subject) =
        (Language::Java.effort(), &Watch::default(), &Fake(problem, program));
    let examiner = Examiner { problem, subject, limits, effort, seed: 7, workers, watch };
    let plan = given
        .map_or_else(|| Plan::new(problem, 7, effort.cases), |case| Plan::given(problem, case));
    Session { examiner, generator: Generator::new(problem), plan, program: None, shrinks: true }
        .run()
        .unwrap()
}

fn test(
    name: &str,
    program: impl Fn(&Case, String) -> Result<String, Ending> + Sync,
) -> Counterexample {
    test_on(2, problem(name), None, program).expect("a failure")
}

fn mistake_in(counterexample: &Counterexample) -> Option<&str> {
    counterexample.findings.iter().find_map(|finding| finding.mistake())
}

fn wrong_if(is_wrong: bool, right: String) -> Result<String, Ending> {
    Ok(if is_wrong { format!("{right}7") } else { right })
}

#[test]
fn every_known_mistake_is_caught_small_and_named() {
    for problem in Problem::all() {
        for mistake in Kit::of(problem).mistakes {
            let program = |case: &Case, _| {
                mistake.predict(case).map(|it| problem.spell(it)).ok_or(Ending::OutOfTime)
            };
            let found = test(problem.name(), program);
            assert_eq!(mistake_in(&found), Some(mistake.name), "{:?}", found.trial.case);
            assert!(
                found.trial.case.size().area() <= 16,
                "{}: {:?}",
                mistake.name,
                found.trial.case
            );
        }
    }
}

#[test]
fn a_right_program_is_accepted() {
    assert!(
        Problem::all().all(|problem| test_on(2, problem, None, |_, right| Ok(right)).is_none())
    );
}

#[test]
fn a_mistake_made_only_some_of_the_time_is_not_named() {
    for problem in Problem::all() {
        for mistake in Kit::of(problem).mistakes.iter().step_by(3) {
            let program = |case: &Case, right| match mistake.predict(case) {
                Some(outcome)
                    if !(case.size().rows() + case.size().columns()).is_multiple_of(3) =>
                {
                    Ok(problem.spell(outcome))
                }
                _ => Ok(right),
            };
            assert_eq!(mistake_in(&test(problem.name(), program)), None, "{}", mistake.name);
        }
    }
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let program =
        |case: &Case, right| wrong_if(case.grids[0].find(b'*').count() > 2 && right == "5", right);
    let [one, many] =
        [1, 7].map(|workers| test_on(workers, problem("escape"), None, program).unwrap());
    assert_eq!((one.number, one.trial.case), (many.number, many.trial.case));
}

#[test]
fn a_large_case_shrinks_to_the_least_that_fails() {
    let shrunk = |name, shape: &str, least: u64| {
        let problem = problem(name);
        let size = Generator::new(problem).size(30, 40).unwrap();
        let shape = Kit::of(problem).shape(shape).unwrap();
        let case = shape.make(size, &mut Dice::new(3, 0));
        let program = |_: &Case, right: String| {
            wrong_if(right.parse().is_ok_and(|answer: u64| answer >= least), right)
        };
        test_on(2, problem, Some(case), program).unwrap().trial.case
    };
    // `LXXXL`, `S..D`, and two blocks in a 3×4 matrix.
    assert_eq!(shrunk("thaw", "corners", 2).size().area(), 5);
    assert_eq!(shrunk("escape", "open", 3).size().area(), 4);
    let two_presses = shrunk("flip", "presses", 2);
    assert_eq!(two_presses.size().area(), 12);
    assert_eq!(two_presses.solve(problem("flip")), Ok(Outcome::Solved(2)));
    assert_eq!(two_presses.grids[0].find(b'1').collect::<Vec<Cell>>(), []);
}

#[test]
fn shrinking_keeps_the_verdict() {
    let program = |case: &Case, right| match case.size().area() {
        ..=6 => wrong_if(true, right),
        _ => Err(Ending::Signal(11)),
    };
    let found = test("thaw", program);
    assert_eq!(found.trial.verdict, Verdict::RuntimeError);
    assert!((7..=9).contains(&found.trial.case.size().area()));
}

#[test]
fn faults_of_size_and_of_printing_are_named() {
    let sides = |case: &Case| (case.size().rows(), case.size().columns());
    let named = |name, program: &(dyn Fn(&Case, String) -> Result<String, Ending> + Sync)| {
        mistake_in(&test(name, program)).map(str::to_owned)
    };
    let crash_if = |crashes: bool, right| if crashes { Err(Ending::Exit(1)) } else { Ok(right) };
    let findings = [
        named("escape", &|case, right| crash_if(sides(case).0 > sides(case).1, right)),
        named("escape", &|case, right| crash_if(sides(case).1 == 50, right)),
        named("flip", &|case, right| crash_if(sides(case).0 < 3, right)),
        named("thaw", &|_, right| Ok(format!("Days: {right}"))),
        named("escape", &|_, right| Ok(right.replace("KAKTUS", "CACTUS"))),
        named("escape", &|case, right| wrong_if(sides(case).0 == 1, right)),
    ];
    let names = [
        "sides-exchanged",
        "array-one-short",
        "indexes-outside-small-matrix",
        "extra-output",
        "no-answer-misprinted",
    ];
    assert_eq!(findings.iter().flatten().collect::<Vec<_>>(), names);
}

#[test]
fn a_timeout_that_does_not_happen_again_is_forgiven() {
    let runs = std::sync::atomic::AtomicUsize::new(0);
    let program = |_: &Case, right| match runs.fetch_add(1, std::sync::atomic::Ordering::Relaxed) {
        5 => Err(Ending::OutOfTime),
        _ => Ok(right),
    };
    assert!(test_on(1, problem("flip"), None, program).is_none());
}

#[test]
fn the_longest_channel_is_tried_both_ways_whatever_the_seed() {
    for seed in 0..3 {
        let plan = Plan::new(problem("thaw"), seed, 400);
        let cases = (plan.first_large()..plan.len()).map(|number| plan.case(number));
        let channels = cases.filter(
            |(origin, _)| matches!(origin, Origin::AtLimits(shape) if shape.name == "channel"),
        );
        let mut ice_in_top_row: Vec<_> = channels
            .map(|(_, case)| case.grids[0].find(b'X').filter(|cell| cell.row == 0).count())
            .collect();
        ice_in_top_row.sort();
        assert!(matches!(ice_in_top_row[..], [0..=1, 300..=1500]), "{ice_in_top_row:?}");
    }
}

#[test]
fn a_plan_has_exactly_the_cases_asked_for() {
    for (problem, cases) in
        Problem::all().flat_map(|problem| [1, 30, 100, 3000].map(|cases| (problem, cases)))
    {
        assert_eq!(Plan::new(problem, 0, cases).len(), cases);
    }
}
