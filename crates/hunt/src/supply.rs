//! The inputs of a plan, with a user's programs taking part: a generator makes the random ones,
//! and those that a validator refuses give way to small changes of valid ones.

use std::ops::Range;

use crate::plan::{Plan, Purpose};
use crate::referee::Referee;
use crate::{
    Arguments, Ending, Error, Job, Origin, Program, Result, Scale, SearchError, Start, Task,
};

/// So many variants are tried in place of an input that the validator refuses.
const ROUNDS: usize = 4;
/// No larger input than this is kept to make variants of.
const LARGEST_VARIED: u64 = 2000;

pub(crate) struct Supply<'a, T: Task> {
    task: &'a T,
    pub(crate) plan: Plan<'a, T>,
    generator: Option<&'a dyn Program>,
    /// The samples, and the small inputs that the validator has accepted so far.
    valid: Vec<T::Input>,
}

pub(crate) type Supplied<I> = Vec<(Origin, I)>;

impl<'a, T: Task> Supply<'a, T> {
    pub(crate) fn new(task: &'a T, plan: Plan<'a, T>, generator: Option<&'a dyn Program>) -> Self {
        Self { task, plan, generator, valid: task.samples().to_vec() }
    }

    /// An input for each of the `numbers`.
    pub(crate) fn inputs(
        &mut self,
        numbers: Range<usize>,
        referee: &Referee<T>,
        start: Start,
    ) -> Result<Supplied<T::Input>> {
        let mut inputs = match self.generator {
            Some(generator) => self.generated(numbers.clone(), generator)?,
            None => numbers.clone().map(|number| self.plan.input(number)).collect(),
        };
        if referee.has_validator() && numbers.start < self.plan.first_large() {
            self.replace_invalid(&mut inputs, numbers.start, referee, start)?;
        }
        Ok(inputs)
    }

    fn generated(
        &self,
        numbers: Range<usize>,
        program: &dyn Program,
    ) -> Result<Supplied<T::Input>> {
        let orders: Vec<_> = numbers.map(|number| (number, self.seed_and_size(number))).collect();
        let job = |(seed, size): (usize, usize)| Job {
            arguments: Arguments::Words(vec![seed.to_string(), size.to_string()]),
            ..Job::new(String::new(), program.info().limits)
        };
        let mut runs = program.run(orders.iter().filter_map(|it| it.1.map(job)).collect());
        let input = |&(number, order): &(usize, Option<_>)| {
            let Some((seed, size)) = order else { return Ok(self.plan.input(number)) };
            let run = runs.next().expect("a job has a result")?;
            if run.ending != Ending::Exit(0) || run.output.trim().is_empty() {
                let last_line = run.errors.trim().lines().last().unwrap_or_default().to_owned();
                return Err(SearchError::GeneratorFailed { seed, size, last_line }.into());
            }
            match self.task.read(&run.output) {
                Err(Error::Failed(fault)) => {
                    Err(SearchError::BadlyGenerated { seed, size, fault }.into())
                }
                input => Ok((Origin::Generated { seed, size }, input?)),
            }
        };
        orders.iter().map(input).collect()
    }

    /// What to ask the generator for, if the input with this `number` is a random one.
    fn seed_and_size(&self, number: usize) -> Option<(usize, usize)> {
        let (dice, longest) =
            (&mut self.plan.dice(Purpose::Search, number), self.task.longest_side());
        let size = match self.plan.scale(number)? {
            Scale::Size(cells) => dice.between(1, cells.isqrt()),
            Scale::Length(length @ ..100) => dice.between(length / 3, length),
            Scale::Length(_) => longest,
        };
        Some((dice.below(1 << 30), size.min(longest)))
    }

    fn replace_invalid(
        &mut self,
        inputs: &mut Supplied<T::Input>,
        first_number: usize,
        referee: &Referee<T>,
        start: Start,
    ) -> Result<()> {
        let dice = &mut self.plan.dice(Purpose::Vary, first_number);
        let is_fixed = |origin| matches!(origin, Origin::Sample | Origin::Given);
        let mut open: Vec<_> = (0..inputs.len()).filter(|&at| !is_fixed(inputs[at].0)).collect();
        for _ in 0..ROUNDS {
            let candidates: Vec<_> = open.iter().map(|&at| inputs[at].1.clone()).collect();
            let mut are_valid = referee.validate(&candidates, start)?.into_iter();
            let valid = open.extract_if(.., |_| are_valid.next() == Some(true));
            let valid = valid.map(|at| &inputs[at].1);
            self.valid.extend(valid.filter(|it| self.task.size(it) <= LARGEST_VARIED).cloned());
            for &at in &open {
                let model = self.valid.get(dice.below(self.valid.len()));
                let Some(variant) = model.and_then(|it| self.task.variant(it, dice)) else {
                    return Ok(());
                };
                inputs[at] = (Origin::Variant, variant);
            }
        }
        Ok(())
    }
}
