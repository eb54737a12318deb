//! Choosing a few cases that are worth nearly as much as a whole search.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use gridtide_problems::Exercise;
use gridtide_problems::custom::Referees;
use gridtide_problems::kit::Input;

use crate::generator::Generator;
use crate::plan::Plan;
use crate::referee::Referee;
use crate::{Dropped, Error, Origin, Watch};

/// The most cases in a test set.
const MOST_EXPORTED: usize = 60;
/// Of those, so many are at the limits, and so many are left for random ones.
const AT_LIMITS: usize = 22;
const RANDOM: usize = 14;
/// The cases are chosen from a plan of so many.
const POOL: usize = 2000;
/// The wrong solvers are literal, and so too slow for more cells than this.
const MOST_PREDICTED: u64 = 400;

/// One case of a test set.
#[derive(Debug)]
pub struct TestCase {
    /// Where it comes from.
    pub origin: Origin,
    /// The input.
    pub input: Input,
    /// A right output.
    pub expected: String,
    /// The names of the known mistakes that it is known to catch.
    pub catches: BTreeSet<&'static str>,
}

/// Up to 60 cases, from small to large, that between them catch every known mistake.
/// The running executable must serve as the [`launcher`](crate::launcher).
///
/// # Errors
/// If the right outputs cannot be had, or it is interrupted through `watch`.
pub fn test_set(
    exercise: &Exercise,
    referees: &Referees,
    python: &Path,
    seed: u64,
    watch: &Watch,
) -> Result<Vec<TestCase>, Error> {
    let referee = Referee::build(exercise, referees, python, watch)?;
    let plan = Plan::new(Generator(exercise), seed, POOL);
    let mut set = Selection {
        exercise,
        referee,
        plan: &plan,
        watch,
        chosen: Vec::new(),
        seen: HashSet::new(),
        dropped: None,
    };
    let small: Vec<_> = (0..plan.first_large()).map(|number| plan.case(number)).collect();
    let numbers = |is_wanted: fn(&Origin) -> bool| {
        (0..small.len()).filter(|&number| is_wanted(&small[number].0)).collect::<Vec<_>>()
    };

    set.take(numbers(|origin| matches!(origin, Origin::Sample)), 10)?;
    set.take(covering(exercise, &small)?, MOST_EXPORTED)?;
    set.take(plan.worst_first(), AT_LIMITS)?;
    let spare = MOST_EXPORTED
        .saturating_sub(RANDOM + set.chosen.len())
        .min(exercise.kit.aimed.len().max(6));
    set.take(numbers(|origin| matches!(origin, Origin::Aimed | Origin::Tiny)), spare)?;
    set.fill(&numbers(|origin| matches!(origin, Origin::Random(_))))?;

    set.chosen.sort_by_key(|(number, _)| *number);
    match set.dropped.filter(|_| set.chosen.is_empty()) {
        Some(reason) => Err(Error::AllDropped(reason)),
        None => Ok(set.chosen.into_iter().map(|(_, case)| case).collect()),
    }
}

/// The indices of the known mistakes that give a wrong output for `input`.
fn caught(exercise: &Exercise, input: &Input) -> Result<Vec<usize>, Error> {
    let mistakes = &exercise.kit.mistakes;
    if input.area() > MOST_PREDICTED || mistakes.is_empty() {
        return Ok(Vec::new());
    }
    let right = exercise.solve(input)?.unwrap_or_default();
    let is_wrong = |&index: &usize| {
        exercise.predict(mistakes[index].rule, input).is_some_and(|it| !exercise.agree(&it, &right))
    };
    Ok((0..mistakes.len()).filter(is_wrong).collect())
}

/// The numbers of a few `cases` that catch every mistake: each time, the one that catches the most.
fn covering(exercise: &Exercise, cases: &[(Origin, Input)]) -> Result<Vec<usize>, Error> {
    let small =
        |input: &Input| if input.area() <= 150 { caught(exercise, input) } else { Ok(Vec::new()) };
    let mut catches = cases.iter().map(|(_, input)| small(input)).collect::<Result<Vec<_>, _>>()?;
    let mut numbers = Vec::new();
    while let Some(best) = (0..cases.len())
        .rev()
        .max_by_key(|&number| catches[number].len())
        .filter(|&it| !catches[it].is_empty())
    {
        let done = catches[best].clone();
        catches.iter_mut().for_each(|mistakes| mistakes.retain(|mistake| !done.contains(mistake)));
        numbers.push(best);
    }
    Ok(numbers)
}

struct Selection<'a> {
    exercise: &'a Exercise,
    referee: Referee<'a>,
    plan: &'a Plan<'a>,
    watch: &'a Watch,
    /// With their numbers in the plan.
    chosen: Vec<(usize, TestCase)>,
    seen: HashSet<Input>,
    dropped: Option<Dropped>,
}

impl Selection<'_> {
    /// Takes up to `most` of the cases with these `numbers`.
    fn take(&mut self, numbers: Vec<usize>, most: usize) -> Result<(), Error> {
        let end = MOST_EXPORTED.min(self.chosen.len() + most);
        for number in numbers.into_iter().take(5 * MOST_EXPORTED) {
            if self.chosen.len() < end {
                let case = self.case(number)?;
                self.chosen.extend(case.map(|case| (number, case)));
            }
        }
        Ok(())
    }

    /// Takes one case from each of as many stretches of `numbers` as there is room for: one with an
    /// output that the set does not have yet, if it soon finds one.
    fn fill(&mut self, numbers: &[usize]) -> Result<(), Error> {
        let room = MOST_EXPORTED - self.chosen.len();
        for stretch in numbers.chunks(numbers.len().div_ceil(room.max(1)).max(1)).take(room) {
            let mut choice = None;
            for &number in stretch.iter().rev().take(8) {
                let Some(case) = self.case(number)? else { continue };
                let is_new = self.chosen.iter().all(|(_, other)| other.expected != case.expected);
                choice = Some((number, case));
                if is_new {
                    break;
                }
            }
            self.chosen.extend(choice);
        }
        Ok(())
    }

    /// `None` if it is dropped, or has been met before.
    fn case(&mut self, number: usize) -> Result<Option<TestCase>, Error> {
        if self.watch.is_interrupted() {
            return Err(Error::Interrupted);
        }
        let (origin, input) = self.plan.case(number);
        if !self.seen.insert(input.clone()) {
            return Ok(None);
        }
        let expected = self.referee.expected(&input, &|| false)?;
        let Ok(expected) = expected.inspect_err(|&reason| self.dropped = Some(reason)) else {
            return Ok(None);
        };
        let catches = caught(self.exercise, &input)?
            .into_iter()
            .map(|index| self.exercise.kit.mistakes[index].name)
            .collect();
        Ok(Some(TestCase { origin, input, expected, catches }))
    }
}
