//! Which cases to try, in which order. Each follows from the seed and its number alone.

use gridtide_engine::Size;
use gridtide_problems::format::Framing;
use gridtide_problems::kit::{Dice, Input, Shape};

use crate::generator::Generator;

/// Where a case comes from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// The user gave it.
    Given,
    /// It is one of the problem's samples.
    Sample,
    /// It aims at a known trap.
    Aimed,
    /// It is one of all the tiniest cases.
    Tiny,
    /// It is a random case of this shape.
    Random(&'static Shape),
    /// It has this shape, at the judge's limits.
    AtLimits(&'static Shape),
    /// It has a great many small cases.
    Crowd,
}

/// Each use of randomness has dice of its own, so that none disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Search,
    Shrink,
    Diagnose,
    AtLimits,
}

impl Purpose {
    pub(crate) fn dice(self, seed: u64, number: usize) -> Dice {
        Dice::new(seed, (self as u64) << 56 | number as u64)
    }
}

/// A crowd has the most cases that the format allows, up to this.
const LARGEST_CROWD: usize = 100;

pub(crate) struct Plan<'a> {
    generator: Generator<'a>,
    seed: u64,
    fixed: Vec<(Origin, Input)>,
    random: usize,
    at_limits: Vec<WorstCase>,
}

#[derive(Clone, Copy)]
enum WorstCase {
    Large {
        shape: &'static Shape,
        size: Size,
        /// Its number among the cases of this shape and size.
        round: usize,
    },
    Crowd,
}

impl<'a> Plan<'a> {
    /// A plan of exactly so many `cases`.
    pub(crate) fn new(generator: Generator<'a>, seed: u64, cases: usize) -> Self {
        let kit = &generator.0.kit;
        let from =
            |origin, inputs: &'a [Input]| inputs.iter().map(move |input| (origin, input.clone()));
        let mut fixed: Vec<_> = from(Origin::Sample, &kit.samples)
            .chain(from(Origin::Aimed, &kit.aimed))
            .take(cases)
            .collect();
        let mut at_limits = worst_cases(generator);
        at_limits.truncate((cases - fixed.len()) / 3);
        let rest = cases - fixed.len() - at_limits.len();
        fixed.extend(
            generator.tiniest().take((rest / 8).min(5000)).map(|case| (Origin::Tiny, case.into())),
        );
        Self { generator, seed, random: cases - fixed.len() - at_limits.len(), fixed, at_limits }
    }

    /// Just the one input.
    pub(crate) fn given(generator: Generator<'a>, input: Input) -> Self {
        Self { fixed: vec![(Origin::Given, input)], ..Self::new(generator, 0, 0) }
    }

    pub(crate) fn len(&self) -> usize {
        self.first_large() + self.at_limits.len()
    }

    /// The cases from this number on are to be timed alone.
    pub(crate) fn first_large(&self) -> usize {
        self.fixed.len() + self.random
    }

    /// The numbers of the cases at the limits, with the thin ones of the second shape last.
    pub(crate) fn worst_first(&self) -> Vec<usize> {
        let (exercise, mut numbers) =
            (self.generator.0, Vec::from_iter(self.first_large()..self.len()));
        numbers.sort_by_key(|number| match self.at_limits[number - self.first_large()] {
            WorstCase::Large { shape, size, .. } => {
                size != exercise.format.largest() && shape.name != exercise.kit.shapes[0].name
            }
            WorstCase::Crowd => false,
        });
        numbers
    }

    pub(crate) fn case(&self, number: usize) -> (Origin, Input) {
        let (generator, dice) = (self.generator, &mut Purpose::Search.dice(self.seed, number));
        if let Some(index) = number.checked_sub(self.first_large()) {
            return self.worst_case(self.at_limits[index], dice);
        }
        let Some(index) = number.checked_sub(self.fixed.len()) else {
            return self.fixed[number].clone();
        };
        // Small first, so that a fault that shows on a small case is found on one.
        let size = match 100 * index / self.random {
            ..30 => generator.size_within(16, dice),
            30..65 => generator.size_up_to(7, dice),
            65..87 => generator.size_up_to(14, dice),
            87..98 => generator.size_up_to(40, dice),
            _ => generator.size_up_to(200, dice),
        };
        let shape = generator.shape(dice);
        (Origin::Random(shape), generator.followed(generator.0.make(shape, size, dice), dice))
    }

    fn worst_case(&self, worst: WorstCase, dice: &mut Dice) -> (Origin, Input) {
        let (generator, exercise) = (self.generator, self.generator.0);
        let WorstCase::Large { shape, size, round } = worst else {
            let case = |_| generator.case(generator.size_up_to(12, dice), dice);
            return (
                Origin::Crowd,
                Input {
                    cases: (0..exercise.format.most_cases.min(LARGEST_CROWD)).map(case).collect(),
                },
            );
        };
        // A scan by rows meets a long channel very differently when it is turned, so every second
        // round is the one before it on its side.
        let can_turn = size.rows() == size.columns() && exercise.format.pins.is_empty();
        let dice = &mut Purpose::AtLimits.dice(self.seed, if can_turn { round / 2 } else { round });
        let case = exercise.make(shape, size, dice);
        (
            Origin::AtLimits(shape),
            if can_turn && round % 2 == 1 { case.transposed() } else { case }.into(),
        )
    }
}

/// Long thin cases, which are quick, and then every shape in turn at the largest size.
fn worst_cases(generator: Generator) -> Vec<WorstCase> {
    let (format, shapes) = (&generator.0.format, &generator.0.kit.shapes);
    let (largest, least) = (format.largest(), format.nearest(0, 0));
    let (rows, columns) = (largest.rows(), largest.columns());
    let thin = [(least.rows(), columns), (rows, least.columns()), (3, columns), (rows, 3)];
    let thin = thin.into_iter().filter_map(|(rows, columns)| generator.size(rows, columns));
    let thin = thin.filter(|&size| size != largest).flat_map(|size| {
        shapes.iter().take(2).map(move |&shape| WorstCase::Large { shape, size, round: 0 })
    });
    // Many rounds are for luck, which is only cheap where the limits are low.
    let most_rounds = if largest.area() > 100_000 { 2 } else { usize::MAX };
    let rounds = 0..shapes.iter().map(|shape| shape.at_limits).max().unwrap_or(0).min(most_rounds);
    let full = rounds.flat_map(|round| {
        let due = shapes.iter().filter(move |shape| shape.at_limits > round);
        due.map(move |&shape| WorstCase::Large { shape, size: largest, round })
    });
    (format.framing != Framing::Single)
        .then_some(WorstCase::Crowd)
        .into_iter()
        .chain(thin)
        .chain(full)
        .collect()
}
