//! Which cases to try, in which order. Each follows from the seed and its number alone.

use gridtide_engine::Size;
use gridtide_problems::Problem;
use gridtide_problems::format::Format;
use gridtide_problems::kit::{Case, Dice, Grid, Kit, Shape};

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

pub(crate) struct Plan {
    generator: Generator,
    seed: u64,
    fixed: Vec<(Origin, Case)>,
    random: usize,
    at_limits: Vec<WorstCase>,
}

#[derive(Clone, Copy)]
struct WorstCase {
    shape: &'static Shape,
    size: Size,
    /// Its number among the cases of this shape and size.
    round: usize,
}

impl Plan {
    /// A plan of exactly so many `cases`.
    pub(crate) fn new(problem: &'static Problem, seed: u64, cases: usize) -> Self {
        let generator = Generator::new(problem);
        let sketches = |origin, sketches: &'static [&str]| {
            sketches.iter().map(move |sketch| (origin, Case::sketch(sketch)))
        };
        let mut fixed: Vec<_> = sketches(Origin::Sample, generator.kit.samples)
            .chain(sketches(Origin::Aimed, generator.kit.aimed))
            .take(cases)
            .collect();
        let mut at_limits = generator.worst_cases();
        at_limits.truncate((cases - fixed.len()) / 3);
        let rest = cases - fixed.len() - at_limits.len();
        fixed.extend(
            tiniest(generator.format).take((rest / 8).min(5000)).map(|case| (Origin::Tiny, case)),
        );
        Self { generator, seed, random: cases - fixed.len() - at_limits.len(), fixed, at_limits }
    }

    /// Just the one case.
    pub(crate) fn given(problem: &'static Problem, case: Case) -> Self {
        Self { fixed: vec![(Origin::Given, case)], ..Self::new(problem, 0, 0) }
    }

    pub(crate) fn len(&self) -> usize {
        self.first_large() + self.at_limits.len()
    }

    /// The cases from this number on are to be timed alone.
    pub(crate) fn first_large(&self) -> usize {
        self.fixed.len() + self.random
    }

    pub(crate) fn case(&self, number: usize) -> (Origin, Case) {
        let dice = &mut Purpose::Search.dice(self.seed, number);
        if let Some(index) = number.checked_sub(self.first_large()) {
            // A scan by rows meets a long channel very differently when it is turned, so every
            // second round is the one before it on its side.
            let WorstCase { shape, size, round } = self.at_limits[index];
            let case = shape.make(size, &mut Purpose::AtLimits.dice(self.seed, round / 2));
            return (
                Origin::AtLimits(shape),
                if round % 2 == 1 { case.transposed() } else { case },
            );
        }
        let Some(index) = number.checked_sub(self.fixed.len()) else {
            return self.fixed[number].clone();
        };
        // Small first, so that a fault that shows on a small case is found on one.
        let size = match 100 * index / self.random {
            ..30 => self.generator.size_within(16, dice),
            30..65 => self.generator.size_up_to(7, dice),
            65..87 => self.generator.size_up_to(14, dice),
            87..98 => self.generator.size_up_to(40, dice),
            _ => self.generator.size_up_to(200, dice),
        };
        let shape = self.generator.shape(dice);
        (Origin::Random(shape), shape.make(size, dice))
    }
}

/// Random sizes and shapes within a problem's limits.
#[derive(Clone, Copy)]
pub(crate) struct Generator {
    pub(crate) kit: &'static Kit,
    pub(crate) format: &'static Format,
}

impl Generator {
    pub(crate) fn new(problem: &'static Problem) -> Self {
        Self { kit: Kit::of(problem), format: Format::of(problem) }
    }

    /// The size, if a case can have it.
    pub(crate) fn size(self, rows: usize, columns: usize) -> Option<Size> {
        Size::new(rows, columns).ok().filter(|size| size.area() >= self.format.fewest_cells())
    }

    /// Mostly with room to move in, and now and then thin.
    pub(crate) fn size_up_to(self, side: usize, dice: &mut Dice) -> Size {
        let most = side.min(self.format.longest_side);
        loop {
            let least = if dice.percent(20) { 1 } else { (most / 4).max(3).min(most) };
            let (a, b) =
                (dice.between(least, most), dice.between(least, if least == 1 { 2 } else { most }));
            if let Some(size) = dice.pick(&[self.size(a, b), self.size(b, a)]) {
                return size;
            }
        }
    }

    /// With at most so many `cells`, and mostly with not many fewer.
    pub(crate) fn size_within(self, cells: usize, dice: &mut Dice) -> Size {
        loop {
            let short = dice.between(1, cells.isqrt()).max(dice.between(1, cells.isqrt()));
            let long = dice.between(short, cells / short).max(dice.between(short, cells / short));
            if let Some(size) = dice.pick(&[self.size(short, long), self.size(long, short)]) {
                return size;
            }
        }
    }

    pub(crate) fn shape(self, dice: &mut Dice) -> &'static Shape {
        let tickets =
            || self.kit.shapes.iter().flat_map(|shape| std::iter::repeat_n(shape, shape.weight));
        tickets().nth(dice.below(tickets().count())).expect("a kit has shapes")
    }

    pub(crate) fn case(self, size: Size, dice: &mut Dice) -> Case {
        self.shape(dice).make(size, dice)
    }

    /// Long thin cases, which are quick, and then every shape in turn at the largest size.
    fn worst_cases(self) -> Vec<WorstCase> {
        let (side, shapes) = (self.format.longest_side, self.kit.shapes);
        let thin = [(1, side), (side, 1), (3, side), (side, 3)]
            .map(|(rows, columns)| self.size(rows, columns));
        let thin = thin.into_iter().flatten().flat_map(|size| {
            shapes.iter().take(2).map(move |shape| WorstCase { shape, size, round: 0 })
        });
        let rounds = 0..shapes.iter().map(|shape| shape.at_limits).max().unwrap_or(0);
        let square = rounds.flat_map(|round| {
            let due = shapes.iter().filter(move |shape| shape.at_limits > round);
            due.filter_map(move |shape| {
                Some(WorstCase { shape, size: self.size(side, side)?, round })
            })
        });
        thin.chain(square).collect()
    }
}

/// Every valid case of up to six cells, the smallest first.
fn tiniest(format: &'static Format) -> impl Iterator<Item = Case> {
    let letters: Vec<_> = format.symbols().map(|symbol| symbol.letter).collect();
    let sizes = (1..=6).flat_map(|area| {
        (1..=area).filter(move |rows| area % rows == 0).map(move |rows| (rows, area / rows))
    });
    let cases =
        sizes.filter_map(|(rows, columns)| Size::new(rows, columns).ok()).flat_map(move |size| {
            let letters = letters.clone();
            (0..letters.len().pow((format.grids as u64 * size.area()) as u32)).map(
                move |mut digits| {
                    let mut next_letter = |_| {
                        let letter = letters[digits % letters.len()];
                        digits /= letters.len();
                        letter
                    };
                    Case {
                        grids: (0..format.grids)
                            .map(|_| Grid::from_fn(size, &mut next_letter))
                            .collect(),
                    }
                },
            )
        });
    cases.filter(|case| {
        format
            .markers
            .iter()
            .all(|marker| case.grids[0].find(marker.symbol.letter).count() == marker.count)
    })
}
