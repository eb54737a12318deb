//! Choosing a few inputs that are worth nearly as much as a whole search.

use std::collections::{BTreeSet, HashSet};

use crate::plan::Plan;
use crate::referee::Referee;
use crate::supply::Supply;
use crate::{Dropped, Error, Origin, Program, Referees, Result, SearchError, Start, Task};

const MOST_CHOSEN: usize = 60;
const MOST_LARGE: usize = 22;
/// So many places in a test set are kept for random inputs.
const KEPT_FOR_RANDOM: usize = 14;
/// The inputs are chosen from a plan of so many.
const POOL: usize = 2000;
/// The wrong solvers are literal, and so too slow for a larger input than this.
const LARGEST_PREDICTED: u64 = 400;
/// No larger input than this is chosen for the mistakes that it catches.
const LARGEST_COVERING: u64 = 150;

#[derive(Debug)]
pub struct TestCase<I> {
    pub origin: Origin,
    pub input: I,
    /// A right output.
    pub expected: String,
    /// The names of the known mistakes that it is known to catch.
    pub catches: BTreeSet<&'static str>,
}

/// Up to 60 inputs, from small to large, that between them catch every known mistake.
pub fn test_set<T: Task>(
    task: &T,
    referees: &Referees<impl Program>,
    seed: u64,
    is_interrupted: &dyn Fn() -> bool,
) -> Result<Vec<TestCase<T::Input>>> {
    let plan = match referees.generator {
        Some(_) => Plan::for_generator(task, seed, POOL),
        None => Plan::new(task, seed, POOL, task.large()),
    };
    let samples = plan.fixed_numbers(|origin| origin == Origin::Sample);
    let small_ones = plan.fixed_numbers(|origin| origin != Origin::Sample);
    let random = Vec::from_iter(samples.len() + small_ones.len()..plan.first_large());
    let covering = covering(task, &plan)?;
    let (referee, chosen, seen) = (Referee::new(task, referees), Vec::new(), HashSet::new());
    referee.check_references()?;
    let large = plan.large_by_importance();
    let supply = Supply::new(task, plan, referees.generator.as_ref().map(|it| it as &dyn Program));
    let mut set = Selection { task, referee, supply, is_interrupted, chosen, seen, dropped: None };

    set.take(samples, 10)?;
    set.take(covering, MOST_CHOSEN)?;
    set.take(large, MOST_LARGE)?;
    let spare = MOST_CHOSEN.saturating_sub(KEPT_FOR_RANDOM + set.chosen.len());
    set.take(small_ones, spare.min(task.edge_cases().len().max(6)))?;
    set.fill(&random)?;

    set.chosen.sort_by_key(|(number, _)| *number);
    match set.dropped {
        Some(reason) if set.chosen.is_empty() => Err(SearchError::AllDropped { reason }.into()),
        _ => Ok(set.chosen.into_iter().map(|(_, case)| case).collect()),
    }
}

/// The indices of the wrong rules that fail on `input`, unless that is larger than `most`.
fn caught<T: Task>(task: &T, input: &T::Input, most: u64) -> Result<Vec<usize>> {
    let rules = 0..task.wrong_rules().len();
    if task.size(input) > most || rules.is_empty() {
        return Ok(Vec::new());
    }
    let right = task.solve(input)?;
    let fails =
        |&rule: &usize| task.predict(rule, input).is_some_and(|it| !task.agree(&it, &right));
    Ok(rules.filter(fails).collect())
}

/// The numbers of a few inputs that catch every wrong rule: each time, the one that catches most.
fn covering<T: Task>(task: &T, plan: &Plan<T>) -> Result<Vec<usize>> {
    let small = 0..if task.wrong_rules().is_empty() { 0 } else { plan.first_large() };
    let catches = small.map(|number| caught(task, &plan.input(number).1, LARGEST_COVERING));
    let mut catches = catches.collect::<Result<Vec<_>, _>>()?;
    let mut numbers = Vec::new();
    while let Some(best) = (0..catches.len()).rev().max_by_key(|&number| catches[number].len())
        && !catches[best].is_empty()
    {
        let done = catches[best].clone();
        catches.iter_mut().for_each(|rules| rules.retain(|rule| !done.contains(rule)));
        numbers.push(best);
    }
    Ok(numbers)
}

struct Selection<'a, T: Task> {
    task: &'a T,
    referee: Referee<'a, T>,
    supply: Supply<'a, T>,
    is_interrupted: &'a dyn Fn() -> bool,
    /// The inputs so far, with their numbers in the plan.
    chosen: Vec<(usize, TestCase<T::Input>)>,
    seen: HashSet<T::Input>,
    /// The reason for the latest input that was dropped.
    dropped: Option<Dropped>,
}

impl<T: Task> Selection<'_, T> {
    /// Takes up to `most` of the inputs with these `numbers`.
    fn take(&mut self, numbers: Vec<usize>, most: usize) -> Result<()> {
        let end = MOST_CHOSEN.min(self.chosen.len() + most);
        for number in numbers.into_iter().take(5 * MOST_CHOSEN) {
            if self.chosen.len() < end {
                let case = self.case(number)?;
                self.chosen.extend(case.map(|case| (number, case)));
            }
        }
        Ok(())
    }

    /// Takes one input from each of as many stretches of `numbers` as there is room for: one with
    /// an output that the set does not have yet, if it soon finds one.
    fn fill(&mut self, numbers: &[usize]) -> Result<()> {
        let room = MOST_CHOSEN - self.chosen.len();
        for stretch in numbers.chunks(numbers.len().div_ceil(room.max(1)).max(1)).take(room) {
            let mut choice = None;
            let sure =
                stretch.iter().rev().filter(|&&it| self.is_sure(&self.supply.plan.input(it).1));
            for &number in Vec::from_iter(sure.take(8)) {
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

    /// A test set has no way to ask a question.
    fn is_sure(&self, input: &T::Input) -> bool {
        self.referee.has_validator() || self.task.doubts(input).is_empty()
    }

    /// The input with this `number`, unless it is in doubt, is dropped or has been met before.
    fn case(&mut self, number: usize) -> Result<Option<TestCase<T::Input>>> {
        if (self.is_interrupted)() {
            return Err(Error::Interrupted);
        }
        let mut supplied = self.supply.inputs(number..number + 1, &self.referee, Start::Cold)?;
        let (origin, input) = supplied.remove(0);
        if !self.is_sure(&input) || !self.seen.insert(input.clone()) {
            return Ok(None);
        }
        match self.referee.expected(std::slice::from_ref(&input), Start::Cold)?.remove(0) {
            Ok(expected) => {
                let rules = self.task.wrong_rules();
                let caught = caught(self.task, &input, LARGEST_PREDICTED)?;
                let catches = caught.into_iter().map(|rule| rules[rule].0).collect();
                Ok(Some(TestCase { origin, input, expected, catches }))
            }
            Err(reason) => {
                self.dropped = Some(reason);
                Ok(None)
            }
        }
    }
}
