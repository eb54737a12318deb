//! What the samples have in common. Whatever might be a promise becomes a guess, and every
//! variable gets limits within which to try beyond its guesses.

mod arrays;
mod census;
mod coordinates;
mod counts;
mod lengths;
mod numbers;

use std::collections::BTreeSet;

use gridtide_engine::Size;
use gridtide_schema::{Certainty, Roles};

use crate::statement::{Statement, Topic};
use crate::theory::Theory;

/// Returns the topics of the `statement` for which a promise was found.
pub(crate) fn add(
    theory: &mut Theory,
    statement: Option<&Statement>,
    most_size: Option<Size>,
) -> BTreeSet<Topic> {
    let mut finder = Finder { theory, statement, settled: BTreeSet::new() };
    finder.bound_coordinates();
    let roles = &Roles::of(&finder.theory.schema);
    finder.lengths(roles, most_size);
    for variable in (0..finder.theory.schema.variables.len()).filter(|&it| !roles.is_length(it)) {
        match finder.theory.schema.variables[variable].rank() {
            0 => finder.number(variable, roles),
            _ => finder.array(variable, roles),
        }
    }
    finder.relate_coordinates(roles);
    finder.settled
}

struct Finder<'a> {
    theory: &'a mut Theory,
    statement: Option<&'a Statement>,
    settled: BTreeSet<Topic>,
}

impl Finder<'_> {
    fn is_spoken_of(&self, topic: Topic) -> bool {
        self.statement.is_some_and(|statement| statement.speaks_of(topic))
    }

    /// Adds a promise that the samples keep. It is stated if the statement speaks of its `topic`.
    fn propose(&mut self, text: &str, topic: Topic) -> bool {
        if self.is_spoken_of(topic) { self.settle(text, topic) } else { self.theory.guess(text) }
    }

    /// States a promise that the samples keep, as what the statement means by its `topic`.
    fn settle(&mut self, text: &str, topic: Topic) -> bool {
        let holds = self.theory.add(text, Certainty::Stated);
        self.settled.extend(holds.then_some(topic));
        holds
    }
}
