//! The search on a problem that has no grid and no solver: the sum of a list of numbers.

use std::time::Duration;

use gridtide_hunt::{
    Conclusion, Dice, Doubt, Dropped, Ending, Error, Function, Goal, Inputs, JudgeLimits, Options,
    Pass, Referees, Report, Scale, SearchError, Task, Validity, hunt,
};

const THIN: Doubt = Doubt::Guess { index: 0, weight: 3 };
const LONG: Doubt = Doubt::Guess { index: 1, weight: 1 };

struct Sums {
    samples: Vec<Vec<i64>>,
    has_variants: bool,
}

impl Task for Sums {
    fn judge_limits(&self, _: Option<&str>) -> JudgeLimits {
        JudgeLimits { time: Duration::from_secs(1), memory: 256 << 20, stack: None }
    }

    fn sample_output(&self, sample: usize) -> Option<&str> {
        [None, Some("8")][sample]
    }
}

impl Inputs for Sums {
    type Input = Vec<i64>;

    fn print(&self, list: &Vec<i64>) -> String {
        list.iter().map(|number| format!("{number} ")).collect()
    }

    fn validity(&self, list: &Vec<i64>) -> Validity {
        if list.is_empty() { Validity::Invalid } else { Validity::Valid }
    }

    fn size(&self, list: &Vec<i64>) -> u64 {
        list.len() as u64
    }

    /// The samples have two to four numbers.
    fn doubts(&self, list: &Vec<i64>) -> Vec<Doubt> {
        [(list.len() < 2, THIN), (list.len() > 4, LONG)]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect()
    }

    fn variant(&self, list: &Vec<i64>, dice: &mut Dice) -> Option<Vec<i64>> {
        let mut list = list.clone();
        let place = dice.below(list.len());
        list[place] += dice.pick(&[-1, 1]);
        Some(list).filter(|_| self.has_variants)
    }

    fn samples(&self) -> &[Vec<i64>] {
        &self.samples
    }

    fn random(&self, scale: Scale, dice: &mut Dice) -> (&'static str, Vec<i64>) {
        let (Scale::Size(most) | Scale::Length(most)) = scale;
        ("any", (0..dice.between(1, most)).map(|_| dice.below(19) as i64 - 9).collect())
    }

    fn passes(&self, _: &Vec<i64>, goal: Goal) -> Vec<Pass<'_, Vec<i64>>> {
        vec![Box::new(move |list, places| {
            let edit = |place: usize| {
                let mut list = list.clone();
                match goal {
                    Goal::Surer => return None,
                    Goal::Smaller => drop(list.remove(place)),
                    Goal::Plainer | Goal::Tidier => list[place] -= list[place].signum(),
                }
                Some(list)
            };
            places.filter(|&place| place < list.len()).map(edit).collect()
        })]
    }
}

/// A program that prints the sum, except what `bug` says for the list and its sum.
fn sum_but(
    bug: impl Fn(&[i64], i64) -> Option<Result<i64, Ending>> + 'static,
) -> Function<'static> {
    Function::new(move |text| {
        let list: Vec<i64> = text.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let sum = list.iter().sum();
        bug(&list, sum).unwrap_or(Ok(sum)).map(|answer| answer.to_string())
    })
}

fn against(reference: Function) -> Referees<Function> {
    Referees { references: vec![reference], ..Referees::default() }
}

fn sums() -> Sums {
    Sums { samples: vec![vec![1, 2], vec![4, -1, 3, 2]], has_variants: false }
}

fn test(program: &Function, referees: &Referees<Function>) -> Result<Report<Vec<i64>>, Error> {
    hunt(&sums(), program, referees, &Options::default(), &|_| ())
}

fn failure(program: &Function, referees: &Referees<Function>) -> (Vec<i64>, Vec<Doubt>) {
    match test(program, referees).unwrap().conclusion {
        Conclusion::Failed(found) => (found.trial.input, found.doubts),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_failure_unlike_the_samples_is_doubted() {
    let right = &against(sum_but(|_, _| None));
    let crash_if_negative = sum_but(|_, sum| (sum < 0).then_some(Err(Ending::Exit(1))));
    let (mut list, doubts) = failure(&crash_if_negative, right);
    list.sort();
    assert_eq!((list, doubts), (vec![-1, 0], vec![Doubt::Answer("-1".into())]));
    let wrong_if_single = sum_but(|list, sum| (list.len() == 1 && sum > 0).then_some(Ok(99)));
    assert_eq!(failure(&wrong_if_single, right), (vec![1], vec![THIN]));
    let (list, doubt) =
        failure(&sum_but(|list, sum| (list.len() > 4 && sum > 0).then_some(Ok(999))), right);
    assert_eq!((list.len(), doubt), (5, vec![LONG]));
}

#[test]
fn a_stack_that_is_smaller_than_the_judges_is_not_blamed() {
    let deep = sum_but(|list, _| (list.len() > 3).then_some(Err(Ending::ShallowStack)));
    let report = test(&deep, &against(sum_but(|_, _| None))).unwrap();
    assert!(matches!(report.conclusion, Conclusion::Accepted { .. }));
    assert!(report.tally.dropped[&Dropped::ShallowStack] > 0);
}

#[test]
fn a_sure_failure_is_preferred_and_is_not_shrunk_into_doubt() {
    let program = sum_but(|list, sum| (sum < 0 || list.contains(&9)).then_some(Ok(999)));
    let (mut list, doubt) = failure(&program, &against(sum_but(|_, _| None)));
    list.sort();
    assert_eq!((list, doubt), (vec![0, 9], vec![]));
}

#[test]
fn a_validator_leaves_nothing_in_doubt() {
    let validator = sum_but(|list, _| list.contains(&-1).then_some(Err(Ending::Exit(1))));
    let referees = Referees { validator: Some(validator), ..against(sum_but(|_, _| None)) };
    let (list, doubt) = failure(&sum_but(|_, sum| (sum < 0).then_some(Ok(0))), &referees);
    assert_eq!((list, doubt), (vec![-2], vec![]));
}

#[test]
fn two_ways_of_saying_what_no_sample_says_are_not_a_failure() {
    let reference = against(sum_but(|_, sum| (sum <= 0).then_some(Ok(-1))));
    let report = test(&sum_but(|_, sum| (sum <= 0).then_some(Ok(0))), &reference).unwrap();
    assert!(matches!(report.conclusion, Conclusion::Accepted { cases: 400, .. }));
    assert_eq!(report.tally.dropped[&Dropped::UnlikeSamples], 400 - report.tally.runs);
    assert!(report.tally.runs < 300);
}

#[test]
fn a_reference_that_prints_its_infinity_has_no_answer() {
    let reference = against(sum_but(|list, _| (list.len() == 3).then_some(Ok(987_654_321))));
    let report = test(&sum_but(|_, _| None), &reference).unwrap();
    assert!(matches!(report.conclusion, Conclusion::Accepted { .. }));
    assert!(report.tally.dropped[&Dropped::UnlikeSamples] > 0);
}

#[test]
fn an_answer_that_overflows_is_not_taken_for_a_lack_of_one() {
    let of_three = |answer: i64| sum_but(move |list, _| (list.len() == 3).then_some(Ok(answer)));
    let wide = 15_000_000_001;
    let (list, doubts) = failure(&of_three((wide as i32).into()), &against(of_three(wide)));
    assert_eq!((list.len(), doubts), (3, vec![Doubt::Answer(wide.to_string())]));
    for infinity in [10_000_000_003, (1 << 60) - 1] {
        let report = test(&of_three(-1), &against(of_three(infinity))).unwrap();
        assert!(matches!(report.conclusion, Conclusion::Accepted { .. }), "{infinity}");
    }
}

#[test]
fn a_negative_answer_other_than_minus_one_is_an_answer() {
    let never_negative = sum_but(|_, sum| (sum < 0).then_some(Ok(0)));
    let (list, doubts) = failure(&never_negative, &against(sum_but(|_, _| None)));
    assert_eq!((list.iter().sum::<i64>(), doubts), (-2, vec![Doubt::Answer("-2".into())]));
}

#[test]
fn a_reference_that_always_crashes_gives_no_verdict() {
    let broken = against(sum_but(|_, _| Some(Err(Ending::Signal(11)))));
    let task = Sums { samples: vec![vec![1, 2]], ..sums() };
    let result = hunt(&task, &sum_but(|_, _| None), &broken, &Options::default(), &|_| ());
    let all_dropped = SearchError::AllDropped { reason: Dropped::ReferenceCrashed };
    assert_eq!(result.err(), Some(all_dropped.into()));
}

#[test]
fn of_two_failures_in_doubt_the_one_in_less_is_reported() {
    let program =
        sum_but(|list, sum| (sum > 0 && matches!(list.len(), 1 | 30..)).then_some(Ok(999)));
    assert_eq!(failure(&program, &against(sum_but(|_, _| None))).1, [LONG]);
}

#[test]
fn a_reference_that_is_wrong_on_a_sample_stops_the_test() {
    let mut referees = against(sum_but(|_, _| None));
    referees.references.push(sum_but(|list, _| list.contains(&-1).then_some(Ok(10))));
    let (expected, got) = ("8".to_owned(), "10".to_owned());
    let wrong = SearchError::WrongReference { number: 2, sample: 2, expected, got };
    assert_eq!(test(&sum_but(|_, _| None), &referees).err(), Some(wrong.into()));
}

#[test]
fn a_case_on_which_the_references_disagree_is_dropped() {
    let unless_seven = |answer| sum_but(move |list, _| list.contains(&7).then_some(Ok(answer)));
    let referees =
        Referees { references: vec![unless_seven(1), unless_seven(2)], ..Referees::default() };
    let report = test(&unless_seven(3), &referees).unwrap();
    assert!(matches!(report.conclusion, Conclusion::Accepted { .. }));
    assert!(report.tally.dropped[&Dropped::ReferencesDisagree] > 50);
}

#[test]
fn small_changes_to_valid_cases_replace_those_that_a_validator_refuses() {
    let is_valid =
        |list: &[i64]| list.len() > 1 && list[0] > 0 && list.iter().all(|it| (-1..7).contains(it));
    let validator = sum_but(move |list, _| (!is_valid(list)).then_some(Err(Ending::Exit(1))));
    let referees = Referees { validator: Some(validator), ..against(sum_but(|_, _| None)) };
    let dropped = |has_variants| {
        let task = Sums { has_variants, ..sums() };
        let report = hunt(&task, &sum_but(|_, _| None), &referees, &Options::default(), &|_| ());
        report.unwrap().tally.dropped_total()
    };
    assert!(dropped(false) > 360 && dropped(true) < 20, "{} {}", dropped(false), dropped(true));
}
