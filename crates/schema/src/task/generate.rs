//! An input of the shape and the size that a user asks for.

use gridtide_engine::Size;
use gridtide_hunt::Dice;
use gridtide_kits::Shape;
use gridtide_messages::messages;

use crate::make::{Maker, Order};
use crate::rule::{Relation, Rule};
use crate::{Certainty, SchemaTask, Tree};

messages! {
    pub enum CannotGenerate { NoLayout, NoSides, OneCase, NoInput, TooLarge }
}

impl SchemaTask {
    /// So many `cases` that keep the promises, and the guesses if they can. A `size` need not be
    /// within the limits. Without one, the lengths are near 10.
    pub fn generate(
        &self,
        shape: &'static Shape,
        size: Option<Size>,
        cases: usize,
        seed: u64,
    ) -> Result<Tree, CannotGenerate> {
        if self.schema.is_free_text() {
            return Err(CannotGenerate::NoLayout);
        }
        let mut order = Order { length: 10, ..Order::largest(shape) };
        if let Some(size) = size {
            let is_free =
                |sides: &[usize; 2]| sides[0] != sides[1] || size.rows() == size.columns();
            let sides = self.roles.sides.filter(is_free).ok_or(CannotGenerate::NoSides)?;
            order = Order::up_to(10, shape).with_sides(sides, [size.rows(), size.columns()]);
        }
        let is_fixed = |variable| order.fixed.iter().any(|it| it.0 == variable);
        let still_applies = |rule: &&Rule| !rule.variables().into_iter().all(is_fixed);
        let guesses = self.schema.guesses().filter(|(_, guess)| !self.limits_lengths(guess));
        let guesses: Vec<_> = guesses.flat_map(|(_, guess)| &guess.rules).collect();
        let makers = [&guesses[..], &[]].map(|guesses| {
            let rules = self.schema.stated_rules().chain(guesses.iter().copied());
            Maker::new(&self.schema, &self.roles, rules.filter(still_applies))
        });
        let case = |number| {
            let dice = &mut Dice::new(seed, number as u64);
            makers.iter().find_map(|maker| maker.make(&order, dice)).ok_or(CannotGenerate::NoInput)
        };
        let mut tree = case(0)?;
        for number in 1..cases {
            let block = self.schema.case_block().ok_or(CannotGenerate::OneCase)?;
            tree.append_cases(&self.schema, block, case(number)?);
        }
        Ok(tree)
    }

    /// Whether `tree` keeps every promise and guess, but for the limits on its sides and its cases,
    /// and guesses that there are no more of a symbol than the samples have.
    pub fn keeps_all_but_limits(&self, tree: &Tree) -> bool {
        let is_side = |it| self.roles.sides.is_some_and(|sides| sides.contains(&it));
        let is_free = |it| is_side(it) || self.schema.counts_cases(it);
        self.schema.promises.iter().all(|promise| {
            promise.rules.iter().all(|rule| {
                let caps_count = |it| matches!(rule.count_in(it), Some((_, Relation::AtMost, _)));
                rule.variables().into_iter().all(is_free)
                    || (promise.certainty == Certainty::Guessed
                        && rule.variables().into_iter().any(caps_count))
                    || rule.is_kept(&self.schema, tree)
            })
        })
    }
}
