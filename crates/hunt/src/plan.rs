//! Which inputs to try, in which order. Each follows from the seed and its number alone.

use crate::{Dice, Importance, Inputs, LargeInput, Scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Given,
    /// It broke the program in an earlier test.
    Earlier,
    Sample,
    EdgeCase,
    /// It is one of all the tiniest inputs.
    Tiny,
    /// It is a random input of the shape with this name.
    Random(&'static str),
    /// It has the shape with this name, at the judge's limits.
    AtLimits(&'static str),
    ManyCases,
    /// A user's generator printed it for these arguments.
    Generated {
        seed: usize,
        size: usize,
    },
    /// It is a small change of an input that a user's validator accepts.
    Variant,
}

/// Each use of randomness has dice of its own, so that none disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Search,
    Shrink,
    Diagnose,
    AtLimits,
    Vary,
    Survey,
}

impl Purpose {
    pub(crate) fn dice(self, seed: u64, number: usize) -> Dice {
        Dice::new(seed, (self as u64) << 56 | number as u64)
    }
}

/// The fixed inputs, then random ones of growing size, and then the large ones.
pub(crate) struct Plan<'a, T: Inputs> {
    task: &'a T,
    seed: u64,
    fixed: Vec<(Origin, T::Input)>,
    random: usize,
    large: Vec<LargeInput<'a, T::Input>>,
}

impl<'a, T: Inputs> Plan<'a, T> {
    /// A plan of exactly `count` inputs. From two on, some are `large`, and up to a third.
    pub(crate) fn new(
        task: &'a T,
        seed: u64,
        count: usize,
        large: Vec<LargeInput<'a, T::Input>>,
    ) -> Self {
        let large = most_important(large, count.div_ceil(3).min(count - 1));
        let samples = task.samples().iter().map(|input| (Origin::Sample, input.clone()));
        let edge_cases = task.edge_cases().iter().map(|input| (Origin::EdgeCase, input.clone()));
        let mut fixed: Vec<_> = samples.chain(edge_cases).take(count - large.len()).collect();
        let tiny = ((count - fixed.len() - large.len()) / 8).min(5000);
        fixed.extend(task.tiniest().take(tiny).map(|input| (Origin::Tiny, input)));
        Self { task, seed, random: count - fixed.len() - large.len(), fixed, large }
    }

    /// A plan of the samples and then only random inputs, which a generator is to make.
    pub(crate) fn for_generator(task: &'a T, seed: u64, count: usize) -> Self {
        let samples = task.samples().iter().map(|input| (Origin::Sample, input.clone()));
        let fixed: Vec<_> = samples.take(count).collect();
        Self { task, seed, random: count - fixed.len(), fixed, large: Vec::new() }
    }

    pub(crate) fn given(task: &'a T, input: T::Input) -> Self {
        let (origin, make) = (Origin::Given, Box::new(move |_: &mut Dice| input.clone()));
        let given = LargeInput { origin, importance: Importance::First, shared_dice: None, make };
        Self { task, seed: 0, fixed: Vec::new(), random: 0, large: vec![given] }
    }

    pub(crate) fn len(&self) -> usize {
        self.first_large() + self.large.len()
    }

    /// The inputs from this number on are to be timed one at a time.
    pub(crate) fn first_large(&self) -> usize {
        self.fixed.len() + self.random
    }

    /// The numbers of the inputs before the random ones whose origin `is_wanted`.
    pub(crate) fn fixed_numbers(&self, is_wanted: fn(Origin) -> bool) -> Vec<usize> {
        (0..self.fixed.len()).filter(|&number| is_wanted(self.fixed[number].0)).collect()
    }

    /// The numbers of the large inputs, with the minor ones last.
    pub(crate) fn large_by_importance(&self) -> Vec<usize> {
        let mut numbers = Vec::from_iter(self.first_large()..self.len());
        numbers.sort_by_key(|number| {
            self.large[number - self.first_large()].importance == Importance::Minor
        });
        numbers
    }

    pub(crate) fn input(&self, number: usize) -> (Origin, T::Input) {
        let dice = &mut Purpose::Search.dice(self.seed, number);
        if let Some(index) = number.checked_sub(self.first_large()) {
            let large = &self.large[index];
            let mut shared = large.shared_dice.map(|it| Purpose::AtLimits.dice(self.seed, it));
            return (large.origin, (large.make)(shared.as_mut().unwrap_or(dice)));
        }
        let Some(scale) = self.scale(number) else { return self.fixed[number].clone() };
        let (shape, input) = self.task.random(scale, dice);
        (Origin::Random(shape), self.task.add_cases(input, dice))
    }

    /// The scale of the input with this `number`, if it is a random one.
    pub(crate) fn scale(&self, number: usize) -> Option<Scale> {
        let index = number.checked_sub(self.fixed.len()).filter(|&index| index < self.random)?;
        // Small first, so that a fault that shows on a small input is found on one.
        Some(match 100 * index as u64 / self.random as u64 {
            ..30 => Scale::Size(16),
            30..65 => Scale::Length(7),
            65..87 => Scale::Length(14),
            87..98 => Scale::Length(40),
            _ => Scale::Length(200),
        })
    }

    pub(crate) fn dice(&self, purpose: Purpose, number: usize) -> Dice {
        purpose.dice(self.seed, number)
    }
}

/// So many of the `inputs`, still in their order.
fn most_important<I>(inputs: Vec<LargeInput<I>>, count: usize) -> Vec<LargeInput<I>> {
    let mut numbered: Vec<_> = inputs.into_iter().enumerate().collect();
    numbered.sort_by_key(|(_, input)| input.importance);
    numbered.truncate(count);
    numbered.sort_by_key(|(number, _)| *number);
    numbered.into_iter().map(|(_, input)| input).collect()
}
