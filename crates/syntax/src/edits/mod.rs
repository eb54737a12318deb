//! The small edits that might repair a program.
//!
//! Each has a weight: an estimate of how often such an edit repairs a real program, for each time
//! that it can be made. So the heaviest of several repairs is the one most likely meant.

mod calls;
mod cells;
mod constants;
mod flow;
mod moves;
mod names;
mod offsets;
mod operators;
mod widths;

use std::collections::HashMap;
use std::ops::Range;

use gridtide_hunt::{Clues, Edit};
use tree_sitter::Node;

use crate::change::{Action, Change};
use crate::effects::Effects;
use crate::statements::{DECLARATIONS, IMPORTS, function_around, is_function, is_statement};
use crate::switches::Site;
use crate::tree::{self, ancestors, descendants, field, is};
use crate::variables::Variables;
use crate::{Dialect, Source};

/// Beyond so many edits, a source is mostly a table.
const MOST_EDITS: usize = 60_000;
/// How the names of functions start that people paste to read and print quickly.
const PLUMBING: &[&str] = &["next", "read", "hasnext", "skip", "flush", "isprintable", "isspace"];
/// What is left of the weight of an edit in pasted code.
const IN_PLUMBING: f64 = 0.03;
const IN_HELPER_CLASS: f64 = 0.3;

pub struct Proposal {
    pub edit: Edit,
    pub changes: Vec<Change>,
}

/// What each kind of edit works with.
struct Proposer<'a> {
    source: &'a Source,
    clues: &'a Clues,
    variables: Variables<'a>,
    effects: Effects<'a>,
    literals: constants::Literals<'a>,
    pairs: Vec<&'a str>,
    missing: Vec<&'static str>,
}

/// The edits of one node: each with its weight.
type Edits = Vec<(f64, Vec<Change>)>;

impl Source {
    /// The edits of the code that has run, in the order of the text.
    pub fn edits(&self, clues: &Clues) -> Vec<Proposal> {
        let proposer = Proposer {
            source: self,
            clues,
            variables: Variables::of(self),
            effects: Effects::of(self),
            literals: constants::Literals::of(self),
            pairs: cells::pairs(self),
            missing: self.missing_functions(),
        };
        let probed = self.probed();
        let probes: HashMap<_, _> = probed.iter().map(Node::id).zip(0..).collect();
        let first_probe =
            |node: Node| tree::within(node).find_map(|it| probes.get(&it.id()).copied());
        let has_run = |probe: usize| clues.have_run.get(probe) != Some(&false);

        let is_entered = |&it: &Node| {
            let is_idle = is_function(it) && first_probe(it).is_some_and(|probe| !has_run(probe));
            !is_idle && !is(it, IMPORTS) && !self.is_compile_time(it) && !it.is_error()
        };
        let (mut proposals, mut seen) = (Vec::<Proposal>::new(), HashMap::new());
        for node in descendants(self.root(), is_entered) {
            let own = |it: Node| {
                probes
                    .get(&it.id())
                    .copied()
                    .or_else(|| first_probe(it).filter(|_| is_statement(it)))
            };
            let probe = ancestors(node)
                .take_while(|&it| it == node || !is(it, tree::FUNCTIONS))
                .find_map(own);
            // A statement that never runs may only be in the wrong place.
            if proposals.len() > MOST_EDITS || (!probe.is_none_or(has_run) && !is_statement(node)) {
                continue;
            }
            for (weight, changes) in proposer.edits_of(node) {
                let weight = weight * proposer.discount(node);
                let at = *seen.entry(changes.clone()).or_insert(proposals.len());
                if let Some(known) = proposals.get_mut(at) {
                    known.edit.weight = known.edit.weight.max(weight);
                    continue;
                }
                let needs_build = changes.iter().any(|it| Site::of(self, it).is_none());
                let line = self.line_of_edit(node, &changes[0]);
                let probe = probe.filter(|&it| has_run(it));
                proposals
                    .push(Proposal { edit: Edit { line, probe, weight, needs_build }, changes });
            }
        }
        proposals
    }

    /// The functions that edits call and this source cannot. GCC reports such a name only once, and
    /// a linker gives no line, so they cannot be left for a build to sort out.
    fn missing_functions(&self) -> Vec<&'static str> {
        let has = |words: &[&str]| words.iter().any(|it| self.text.contains(it));
        let is_function = !has(&["#include"]);
        let is_there = |name| match self.dialect {
            Dialect::C => name == "abs(",
            Dialect::Cpp if name == "abs(" => is_function || has(&["bits/", "iostream", "stdlib"]),
            Dialect::Cpp => is_function || has(&["using namespace std"]),
            _ => true,
        };
        let is_called = |name| has(&[&format!(" {name}"), &format!("={name}")]);
        ["min(", "max(", "abs("].into_iter().filter(|&it| !is_there(it) && !is_called(it)).collect()
    }

    /// The line of the `first` change of an edit. One that repeats a declaration, which is its
    /// `node`, has the line of that.
    fn line_of_edit(&self, node: Node, first: &Change) -> usize {
        let is_reset = is(node, DECLARATIONS) && matches!(first.action, Action::Insert(..));
        let at = if is_reset { node.start_byte() } else { first.range.start };
        self.text[..at].matches('\n').count() + 1
    }
}

impl<'a> Proposer<'a> {
    fn edits_of(&self, node: Node<'a>) -> Edits {
        let kinds = [
            constants::edits,
            offsets::edits,
            names::edits,
            cells::edits,
            operators::edits,
            calls::edits,
            flow::edits,
            moves::edits,
            widths::edits,
        ];
        let mut edits: Edits = kinds.iter().flat_map(|kind| kind(self, node)).collect();
        let is_allowed = |it: &Change| !self.effects.forbids(&it.range) && !self.is_useless(it);
        edits.retain(|(weight, changes)| *weight > 0.0 && changes.iter().all(is_allowed));
        edits
    }

    /// Whether `change` leaves the text as it is, or calls a function that the source lacks.
    fn is_useless(&self, Change { range, action }: &Change) -> bool {
        let Action::Replace(text) = action else { return false };
        *text == self.source.text[range.clone()] || self.missing.iter().any(|it| text.contains(it))
    }

    /// Code that people paste from one solution to the next is seldom at fault.
    fn discount(&self, node: Node) -> f64 {
        let name = function_around(node).and_then(|it| field(it, &["name", "declarator"]));
        let name = name.map_or(String::new(), |it| self.text(it).to_lowercase());
        let class = ancestors(node).find(|&it| is(it, tree::CLASSES));
        let is_main = |class: Node| {
            self.source.names_in(class).any(|name| ["main", "solve", "Solution"].contains(&name))
        };
        match class.is_some_and(|it| !is_main(it)) {
            _ if PLUMBING.iter().any(|start| name.starts_with(start)) && class.is_some() => {
                IN_PLUMBING
            }
            true => IN_HELPER_CLASS,
            false => 1.0,
        }
    }

    fn text(&self, node: Node) -> &'a str {
        self.source.text_of(node)
    }

    fn is_python(&self) -> bool {
        self.source.dialect.is_python()
    }
}

fn replaced(weight: f64, node: Node, text: impl Into<String>) -> (f64, Vec<Change>) {
    (weight, vec![Change::replace(node, text)])
}

fn rewritten(weight: f64, range: Range<usize>, text: impl Into<String>) -> (f64, Vec<Change>) {
    (weight, vec![Change { range, action: Action::Replace(text.into()) }])
}
