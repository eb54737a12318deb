//! The two kinds of problem, as reports see them.

use std::io::{Result, Write};

use gridtide_format::Input;
use gridtide_hunt::{Counterexample, Task};
use gridtide_kits::{GENERIC_SHAPES, Kit, Shape};
use gridtide_messages::{Locale, Wording};
use gridtide_problems::Problem;
use gridtide_schema::{SchemaTask, Tree};

use crate::test::{Guess, TestReport};

/// What a report needs of a problem, beyond what the search does.
pub trait Subject: Task + Sized {
    fn name(&self) -> &str;

    fn shapes(&self) -> Vec<&'static Shape>;

    /// The problem, if it is from the catalogue.
    fn problem(&self) -> Option<&'static Problem> {
        None
    }

    fn wording(&self, locale: Locale) -> Wording {
        self.problem().map_or_else(|| Wording::new(locale), |problem| problem.wording(locale))
    }

    /// Whether `--promise` can rule inputs out.
    fn takes_promises(&self) -> bool {
        false
    }

    /// The sentences of its statement that may rule inputs out, and that nothing checks.
    fn unchecked(&self) -> &[String] {
        &[]
    }

    /// The guess with this index, which `input` breaks.
    fn guess(&self, _index: usize, _input: &Self::Input) -> Option<Guess> {
        None
    }

    fn write_pictures(
        shown: TestReport<Self>,
        out: &mut impl Write,
        found: &Counterexample<Self::Input>,
    ) -> Result<()>;
}

impl Subject for Kit {
    fn name(&self) -> &str {
        &self.name
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        self.all_shapes().collect()
    }

    fn problem(&self) -> Option<&'static Problem> {
        self.problem
    }

    fn write_pictures(
        shown: TestReport<Self>,
        out: &mut impl Write,
        found: &Counterexample<Input>,
    ) -> Result<()> {
        shown.write_story(out, found)
    }
}

impl Subject for SchemaTask {
    fn name(&self) -> &str {
        &self.name
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        GENERIC_SHAPES.iter().collect()
    }

    fn takes_promises(&self) -> bool {
        true
    }

    fn unchecked(&self) -> &[String] {
        &self.facts.unchecked
    }

    fn guess(&self, index: usize, tree: &Tree) -> Option<Guess> {
        let (question, promise) = (self.question(index, tree)?, &self.schema.promises[index]);
        Some(Guess { question, promise: promise.text.clone(), line: promise.line })
    }

    fn write_pictures(
        shown: TestReport<Self>,
        out: &mut impl Write,
        found: &Counterexample<Tree>,
    ) -> Result<()> {
        shown.write_board(out, &found.trial.input)
    }
}
