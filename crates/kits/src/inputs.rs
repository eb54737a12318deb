//! A kit's inputs, as the search asks for them.

use gridtide_engine::{MAX_EXPLAINED_CELLS, Size};
use gridtide_format::{Case, Framing, Grid, Input};
use gridtide_hunt::{
    Dice, Error, Goal, Importance, Inputs, LargeInput, Origin, Pass, Scale, Validity,
};
use gridtide_messages::Message;
use gridtide_read::CaseReader;

use crate::{Kit, Shape};

/// An input with many cases has the most that the format allows, up to this.
const MOST_CASES: usize = 100;
/// Sizes with more cases than this are not enumerated.
const MOST_ENUMERATED: usize = 50_000;

impl Inputs for Kit {
    type Input = Input;

    fn print(&self, input: &Input) -> String {
        self.format.text(input)
    }

    fn read(&self, text: &str) -> Result<Input, Error> {
        let input =
            CaseReader::new(&self.format, text.as_bytes()).at_most(MAX_EXPLAINED_CELLS).input()?;
        match input.cases.iter().find_map(|case| self.format.violation(case)) {
            Some(violation) => Err(violation.into()),
            None => Ok(input),
        }
    }

    fn longest_side(&self) -> usize {
        self.format.largest().rows().max(self.format.largest().columns())
    }

    fn validity(&self, input: &Input) -> Validity {
        if !input.cases.iter().all(|case| self.is_well_formed(case)) {
            Validity::Invalid
        } else if input.cases.iter().any(|case| self.format.violation(case).is_some()) {
            Validity::BeyondLimits
        } else {
            Validity::Valid
        }
    }

    fn size(&self, input: &Input) -> u64 {
        input.area()
    }

    fn dimensions(&self, input: &Input) -> String {
        input.size().to_string()
    }

    fn features(&self, input: &Input) -> Vec<Message> {
        let grids = |input: &Input| {
            let grids = input.cases.iter().flat_map(|case| &case.grids);
            Vec::from_iter(grids.map(|grid| self.format.cells(grid)))
        };
        let usual = self.samples().iter().flat_map(grids).flatten().flatten();
        crate::features(&grids(input), &usual.collect())
    }

    fn samples(&self) -> &[Input] {
        &self.samples
    }

    fn edge_cases(&self) -> &[Input] {
        &self.edge_cases
    }

    fn tiniest(&self) -> impl Iterator<Item = Input> {
        let sizes = (1..=6).flat_map(move |area| {
            let rows = (1..=area).filter(move |rows| area % rows == 0);
            rows.filter_map(move |rows| self.size_if_allowed(rows, area / rows))
        });
        sizes.flat_map(|size| self.every_case(size)).filter(|it| self.admits(it)).map(Input::from)
    }

    fn random(&self, scale: Scale, dice: &mut Dice) -> (&'static str, Input) {
        let size = match scale {
            Scale::Size(cells) => self.size_within(cells, dice),
            Scale::Length(side) => self.size_up_to(side, dice),
        };
        let shape = self.random_shape(dice);
        (shape.name, self.make(shape, size, dice).into())
    }

    /// Many cases, then long thin ones, and then every shape in turn at the largest size.
    fn large(&self) -> Vec<LargeInput<'_, Input>> {
        let mut inputs = Vec::new();
        if self.format.framing != Framing::Single {
            inputs.push(self.many_cases());
        }
        let (largest, least) = (self.format.largest(), self.format.nearest(0, 0));
        let (rows, columns) = (largest.rows(), largest.columns());
        let thin = [(least.rows(), columns), (rows, least.columns()), (3, columns), (rows, 3)];
        let thin =
            thin.into_iter().filter_map(|(rows, columns)| self.size_if_allowed(rows, columns));
        for size in thin.filter(|&size| size != largest) {
            inputs.extend(self.shapes.iter().take(2).map(|shape| self.at_limits(shape, size, 0)));
        }
        // Many rounds are for luck, which is only cheap where the limits are low.
        let rounds = self.shapes.iter().map(|shape| shape.at_limits).max().unwrap_or(0);
        let rounds = if largest.area() > 100_000 { rounds.min(2) } else { rounds };
        for round in 0..rounds {
            let due = self.shapes.iter().filter(|shape| shape.at_limits > round);
            inputs.extend(due.map(|shape| self.at_limits(shape, largest, round)));
        }
        inputs
    }

    fn extremes(&self) -> Vec<LargeInput<'_, Input>> {
        let at_limits = |shape| self.at_limits(shape, self.format.largest(), 0);
        let first = |shape| LargeInput { importance: Importance::First, ..at_limits(shape) };
        self.extremes.iter().map(first).collect()
    }

    fn passes(&self, input: &Input, goal: Goal) -> Vec<Pass<'_, Input>> {
        self.passes_towards(input, goal)
    }

    fn smaller_variant(&self, input: &Input, dice: &mut Dice) -> Option<Input> {
        self.cut_and_changed(input, dice)
    }

    fn without_a_symbol(&self, input: &Input, dice: &mut Dice) -> Option<Input> {
        let (mut input, terrain) = (input.clone(), &self.format.terrain);
        let [old, new] = [(); 2].map(|()| terrain[dice.below(terrain.len())].letter);
        for grid in input.cases.iter_mut().flat_map(|case| &mut case.grids) {
            *grid = grid.clone().map(|letter| if letter == old { new } else { letter });
        }
        Some(input).filter(|it| old != new && self.validity(it) == Validity::Valid)
    }

    fn case_count(&self, input: &Input) -> usize {
        input.cases.len()
    }

    fn keep_cases(&self, input: &Input, is_kept: impl Fn(usize) -> bool) -> Input {
        let kept = input.cases.iter().enumerate().filter(|&(index, _)| is_kept(index));
        Input { cases: kept.map(|(_, case)| case.clone()).collect() }
    }

    /// The later cases are mostly no larger, so that what the first leaves behind lies in and
    /// around them.
    fn add_cases(&self, mut input: Input, dice: &mut Dice) -> Input {
        if self.format.framing == Framing::Single {
            return input;
        }
        let first = input.size();
        for _ in 0..dice.pick(&[0, 1, 1, 2, 3]).min(self.format.most_cases - 1) {
            let mut side = |side: usize| dice.between(side.div_ceil(2), side + 1);
            let size = self.size_near(side(first.rows()), side(first.columns()));
            input.cases.push(self.random_case(size, dice));
        }
        input
    }
}

impl Kit {
    pub(crate) fn random_shape(&self, dice: &mut Dice) -> &'static Shape {
        crate::random_shape(self.shapes.iter().copied(), dice)
    }

    pub(crate) fn random_case(&self, size: Size, dice: &mut Dice) -> Case {
        self.make(self.random_shape(dice), size, dice)
    }

    /// Every way to fill grids of this `size` with the format's letters, unless there are too many.
    fn every_case(&self, size: Size) -> impl Iterator<Item = Case> {
        let letters: Vec<_> = self.format.symbols().map(|symbol| symbol.letter).collect();
        let count = letters.len().checked_pow(self.format.grids as u32 * size.area() as u32);
        (0..count.filter(|&count| count <= MOST_ENUMERATED).unwrap_or(0)).map(move |mut digits| {
            let mut next_letter = |_| {
                let letter = letters[digits % letters.len()];
                digits /= letters.len();
                letter
            };
            let grids = (0..self.format.grids).map(|_| Grid::from_fn(size, &mut next_letter));
            let numbers = self.format.numbers().map(|number| *number.range.start()).collect();
            Case { numbers, ..grids.collect::<Vec<_>>().into() }
        })
    }

    fn many_cases(&self) -> LargeInput<'_, Input> {
        let make = Box::new(|dice: &mut Dice| {
            let case = |_| self.random_case(self.size_up_to(12, dice), dice);
            Input { cases: (0..self.format.most_cases.min(MOST_CASES)).map(case).collect() }
        });
        LargeInput {
            origin: Origin::ManyCases,
            importance: Importance::Full,
            shared_dice: None,
            make,
        }
    }

    /// `round` counts the cases of this shape and size. A scan by rows meets a long channel very
    /// differently when it is turned, so every second round is the one before it on its side.
    fn at_limits(&self, shape: &'static Shape, size: Size, round: usize) -> LargeInput<'_, Input> {
        let can_turn = size.rows() == size.columns() && self.format.pins.is_empty();
        let importance = match size == self.format.largest() {
            true if shape.name == self.deepest && round == 0 => Importance::First,
            true => Importance::Full,
            false if shape.name == self.shapes[0].name => Importance::Partial,
            false => Importance::Minor,
        };
        LargeInput {
            origin: Origin::AtLimits(shape.name),
            importance,
            shared_dice: Some(if can_turn { round / 2 } else { round }),
            make: Box::new(move |dice| {
                let case = self.make(shape, size, dice);
                Input::from(if can_turn && round % 2 == 1 { case.transposed() } else { case })
            }),
        }
    }
}
