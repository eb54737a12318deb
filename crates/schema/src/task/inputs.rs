//! A schema's inputs. Half of the random ones are sure: they keep every guess. Most others are
//! bold, and give up one.

use gridtide_hunt::{
    Dice, Doubt, Error, Goal, Importance, Inputs, LargeInput, Origin, Pass, Scale, Validity,
};
use gridtide_kits::{GENERIC_SHAPES, Shape, features, random_shape};
use gridtide_messages::Message;

use crate::make::{Maker, Order, tiniest};
use crate::rule::{Rule, Test};
use crate::{Certainty, Promise, SchemaTask, Tree, Value};

/// An input with many cases has the most that the promises allow, up to this.
const MOST_CASES: usize = 100;

pub(super) fn order(scale: Scale, dice: &mut Dice) -> Order {
    let length = match scale {
        Scale::Size(values) => dice.pick(&[2, 3, values.isqrt(), values.isqrt() + 1]),
        Scale::Length(length) => length,
    };
    Order::up_to(length, random_shape(GENERIC_SHAPES, dice))
}

impl Inputs for SchemaTask {
    type Input = Tree;

    fn print(&self, tree: &Tree) -> String {
        self.schema.print(tree)
    }

    fn read(&self, text: &str) -> Result<Tree, Error> {
        Ok(self.schema.read(text)?)
    }

    fn longest_side(&self) -> usize {
        self.longest_side
    }

    fn validity(&self, tree: &Tree) -> Validity {
        if self.schema.broken(tree).is_some() { Validity::Invalid } else { Validity::Valid }
    }

    fn doubts(&self, tree: &Tree) -> Vec<Doubt> {
        self.doubts_about(tree)
    }

    fn general_doubts(&self) -> Vec<Doubt> {
        let unchecked = (0..self.facts.unchecked.len()).map(Doubt::Unchecked);
        self.is_layout_doubted.then_some(Doubt::Reading).into_iter().chain(unchecked).collect()
    }

    /// A grid that is not written counts with its sides, so that a smaller one is a step forward.
    fn size(&self, tree: &Tree) -> u64 {
        let size = |(variable, values): (usize, &Vec<Value>)| match self.roles.is_length(variable) {
            true if self.roles.shapes_layout[variable] => 0,
            true => values
                .iter()
                .filter_map(Value::integer)
                .map(i64::unsigned_abs)
                .fold(0, u64::saturating_add),
            false => values.iter().map(|value| value.cells().len() as u64).sum(),
        };
        tree.values.iter().enumerate().map(size).fold(0, u64::saturating_add)
    }

    fn dimensions(&self, tree: &Tree) -> String {
        let arrays =
            tree.values.iter().filter_map(|values| values.iter().max_by_key(|it| it.cells().len()));
        let sides =
            match (arrays.map(Value::sides).find(|sides| sides.len() > 1), self.sides_of(tree)) {
                (Some(written), _) => written.to_vec(),
                (_, Some(sides)) => sides.to_vec(),
                _ => return self.size(tree).to_string(),
            };
        sides.iter().map(usize::to_string).collect::<Vec<_>>().join("×")
    }

    fn features(&self, tree: &Tree) -> Vec<Message> {
        let grids = |tree| Vec::from_iter(self.schema.grids(tree).map(|(_, rows)| rows));
        let usual = self.samples().iter().flat_map(grids).flatten().flatten();
        features(&grids(tree), &usual.collect())
    }

    fn samples(&self) -> &[Tree] {
        &self.samples
    }

    fn tiniest(&self) -> impl Iterator<Item = Tree> {
        tiniest(self.stated_maker())
    }

    fn random(&self, scale: Scale, dice: &mut Dice) -> (&'static str, Tree) {
        let (order, guesses) = (order(scale, dice), Vec::from_iter(self.schema.guesses()));
        let bold = match dice.below(100) {
            _ if guesses.is_empty() => None,
            ..50 => None,
            50..88 => self.breaking(dice.pick(&guesses), &order, dice),
            // Some faults need two things that no sample has, such as one cell and no wall.
            _ => self.stated_maker().make(&order, dice),
        };
        (order.shape.name, bold.unwrap_or_else(|| self.made(|_| true, &order, dice)))
    }

    /// Many cases, two long thin ones, and each shape at the largest size: first within the
    /// guessed sizes, if there are such, and then within the stated ones.
    fn large(&self) -> Vec<LargeInput<'_, Tree>> {
        let mut inputs = Vec::from_iter(self.schema.case_block().map(|_| self.many_cases()));
        let has_guessed_sizes = self.schema.guesses().any(|(_, it)| self.limits_lengths(it));
        for is_bold in [false, true].into_iter().filter(|&is_bold| !is_bold || has_guessed_sizes) {
            let keeps = move |guess: &Promise| !(is_bold && self.limits_lengths(guess));
            let sides = self.roles.sides.filter(|[rows, columns]| rows != columns);
            let thin = sides.into_iter().flatten().map(|side| {
                let least = self.schema.limits(side, Certainty::Guessed).least.max(1);
                (
                    Order { fixed: vec![(side, least)], ..Order::largest(&GENERIC_SHAPES[0]) },
                    Importance::Partial,
                )
            });
            let twice =
                GENERIC_SHAPES.iter().filter(|it| ["scattered", "plain"].contains(&it.name));
            let full = GENERIC_SHAPES.iter().chain(twice).map(|shape: &Shape| {
                let importance =
                    if shape.name == "channel" { Importance::First } else { Importance::Full };
                (Order::largest(shape), importance)
            });
            inputs.extend(thin.chain(full).map(|(order, importance)| LargeInput {
                origin: Origin::AtLimits(order.shape.name),
                importance,
                shared_dice: None,
                make: Box::new(move |dice| self.made(keeps, &order, dice)),
            }));
        }
        inputs
    }

    fn passes(&self, tree: &Tree, goal: Goal) -> Vec<Pass<'_, Tree>> {
        self.passes_towards(tree, goal)
    }

    fn smaller_variant(&self, tree: &Tree, dice: &mut Dice) -> Option<Tree> {
        self.varied(tree, true, dice)
    }

    fn variant(&self, tree: &Tree, dice: &mut Dice) -> Option<Tree> {
        Some(self.varied(tree, false, dice).unwrap_or_else(|| tree.clone()))
    }

    fn case_count(&self, tree: &Tree) -> usize {
        self.schema.case_block().map_or(1, |block| tree.parents[block].len())
    }

    fn keep_cases(&self, tree: &Tree, is_kept: impl Fn(usize) -> bool) -> Tree {
        let mut kept = tree.clone();
        self.schema.case_block().into_iter().for_each(|it| kept.retain(&self.schema, it, &is_kept));
        kept
    }

    /// The later cases are mostly no larger, so that what the first leaves behind lies in and
    /// around them.
    fn add_cases(&self, tree: Tree, dice: &mut Dice) -> Tree {
        let length = self.sides_of(&tree).map_or(5, |[rows, columns]| rows.max(columns) + 1);
        self.with_more_cases(tree, dice.pick(&[0, 1, 1, 2, 3]), length, dice)
    }
}

impl SchemaTask {
    /// The rows and the columns of the first case.
    pub(super) fn sides_of(&self, tree: &Tree) -> Option<[usize; 2]> {
        let side = |it: usize| tree.values[it].first()?.integer()?.try_into().ok();
        let [rows, columns] = self.roles.sides?.map(side);
        Some([rows?, columns?])
    }

    /// An input that keeps the guesses that are to be `kept`, or failing that any valid one.
    fn made(&self, kept: impl Fn(&Promise) -> bool, order: &Order, dice: &mut Dice) -> Tree {
        let made = self.maker(|_, guess| kept(guess)).make(order, dice);
        made.or_else(|| self.stated_maker().make(order, dice))
            .unwrap_or_else(|| self.fallback.clone())
    }

    /// An input that is not held to one guess, and is made to break it where that can be said.
    fn breaking(
        &self,
        (guess, promise): (usize, &Promise),
        order: &Order,
        dice: &mut Dice,
    ) -> Option<Tree> {
        let Rule { block, test } = &promise.rules[dice.below(promise.rules.len())];
        let opposite = match test {
            Test::Compare(left, relation, right)
                if !left.expression.is_plural(&self.schema) && !self.schema.is_record(*block) =>
            {
                Some(Rule {
                    block: *block,
                    test: Test::Compare(left.clone(), relation.negated(), right.clone()),
                })
            }
            _ => None,
        };
        let others = self.schema.promises.iter().enumerate().filter(|&(index, _)| index != guess);
        let others = others.flat_map(|(_, promise)| &promise.rules);
        let maker =
            |opposite| Maker::new(&self.schema, &self.roles, others.clone().chain(opposite));
        maker(opposite.as_ref()).make(order, dice).or_else(|| maker(None).make(order, dice))
    }

    /// The cases of `first` and then those of `second`, if an input may have several.
    pub fn joined(&self, mut first: Tree, second: Tree) -> Tree {
        if let Some(block) = self.schema.case_block() {
            first.append_cases(&self.schema, block, second);
        }
        first
    }

    /// `tree` with up to `more` sure cases after its own, as far as that breaks no promise.
    fn with_more_cases(&self, mut tree: Tree, more: usize, length: usize, dice: &mut Dice) -> Tree {
        let Some(block) = self.schema.case_block() else { return tree };
        let counter = self.schema.counter(block).expect("cases are counted");
        let certainty = if dice.percent(75) { Certainty::Guessed } else { Certainty::Stated };
        let room = self.schema.limits(counter, certainty).most - self.case_count(&tree) as i64;
        let alone = tree.clone();
        for _ in 0..room.min(more as i64) {
            let case = self.made(|_| true, &order(Scale::Length(length), dice), dice);
            tree.append_cases(&self.schema, block, case);
        }
        if self.validity(&tree) == Validity::Valid { tree } else { alone }
    }

    fn many_cases(&self) -> LargeInput<'_, Tree> {
        let make = Box::new(|dice: &mut Dice| {
            let first = self.made(|_| true, &order(Scale::Length(12), dice), dice);
            self.with_more_cases(first, MOST_CASES - 1, 12, dice)
        });
        LargeInput {
            origin: Origin::ManyCases,
            importance: Importance::Full,
            shared_dice: None,
            make,
        }
    }
}
