//! A test set as text, and how its outputs are to be compared.

use gridtide_hunt::{JudgeLimits, Origin, Task, TestCase};
use gridtide_kits::Kit;
use gridtide_messages::Wording;
use gridtide_problems::{Problem, Style};
use gridtide_schema::{Facts, Schema, SchemaTask, Unordered};

use super::notes;
use crate::text::capitalised;
use crate::{Subject, printable};

pub struct TestSet<'a> {
    pub(super) problem: Definition<'a>,
    pub(super) cases: Vec<Case>,
    pub(super) has_checker: bool,
}

/// What says which inputs a problem has.
#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Format(&'a Kit),
    /// The schema is the file's own, even if the task takes any text from a generator.
    Schema(&'a SchemaTask, &'a Schema),
}

#[derive(Clone)]
pub(super) struct Case {
    pub(super) name: String,
    pub(super) purpose: String,
    pub(super) input: String,
    pub(super) output: String,
    pub(super) is_sample: bool,
}

/// What it takes to tell a right output from a wrong one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comparison {
    Words,
    Decimals {
        tolerance: f64,
        has_integers: bool,
    },
    /// A function's answers, or a program's that may come in any order.
    Values {
        tolerance: f64,
        unordered: Unordered,
        is_json: bool,
    },
    Route,
    Checker,
}

impl<'a> TestSet<'a> {
    /// The `cases` of `task`, each with its purpose in that `wording`.
    pub fn new<T: Subject>(
        problem: Definition<'a>,
        task: &T,
        cases: &[TestCase<T::Input>],
        has_checker: bool,
        wording: &Wording,
    ) -> Self {
        let printed = |(index, case): (usize, &TestCase<T::Input>)| Case {
            name: notes::name(index, case),
            purpose: notes::purpose(task, case, wording),
            input: task.print(&case.input),
            output: format!("{}\n", case.expected),
            is_sample: case.origin == Origin::Sample,
        };
        Self { problem, cases: cases.iter().enumerate().map(printed).collect(), has_checker }
    }

    pub(super) fn comparison(&self) -> Comparison {
        let is_json = matches!(self.problem, Definition::Schema(_, schema) if schema.is_arguments);
        match self.problem.facts() {
            _ if self.has_checker => Comparison::Checker,
            _ if self.problem.has_routes() => Comparison::Route,
            Some(&Facts { tolerance, unordered, .. })
                if is_json || unordered != Unordered::Nothing =>
            {
                Comparison::Values { tolerance, unordered, is_json }
            }
            Some(facts) if self.numbers().any(|word| word.contains('.')) => {
                let has_integers = self.numbers().any(|word| !word.contains('.'));
                Comparison::Decimals { tolerance: facts.tolerance, has_integers }
            }
            _ => Comparison::Words,
        }
    }

    /// The numbers in the outputs, as they are written.
    pub(super) fn numbers(&self) -> impl Iterator<Item = &str> {
        let is_gap = |it: char| it.is_ascii_whitespace() || "[,]".contains(it);
        let words = self.cases.iter().flat_map(move |case| case.output.split(is_gap));
        words.filter(|word| word.parse().is_ok_and(f64::is_finite))
    }

    /// Whether the problem says that several outputs are right, and nothing can tell which.
    pub(super) fn lacks_checker(&self) -> bool {
        !self.has_checker && self.problem.facts().is_some_and(|it| it.allows_several_outputs)
    }
}

impl<'a> Definition<'a> {
    pub(super) fn name(self) -> &'a str {
        match self {
            Self::Format(kit) => &kit.name,
            Self::Schema(task, _) => &task.name,
        }
    }

    /// The name as a heading: `Lights Out` for `lights-out`.
    pub(super) fn title(self) -> String {
        let name = printable(self.name());
        let words = name.split(['-', '_', ' ']).filter(|word| !word.is_empty());
        let title = Vec::from_iter(words.map(capitalised)).join(" ");
        if title.is_empty() { name } else { title }
    }

    pub(super) fn limits(self) -> JudgeLimits {
        match self {
            Self::Format(kit) => kit.judge_limits(None),
            Self::Schema(task, _) => task.judge_limits(None),
        }
    }

    pub(super) fn catalogue_entry(self) -> Option<&'static Problem> {
        if let Self::Format(kit) = self { kit.problem } else { None }
    }

    pub(super) fn facts(self) -> Option<&'a Facts> {
        if let Self::Schema(task, _) = self { Some(&task.facts) } else { None }
    }

    pub(super) fn has_routes(self) -> bool {
        self.catalogue_entry().is_some_and(|problem| problem.spelling().style == Style::Route)
    }
}
