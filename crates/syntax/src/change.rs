//! The pieces of which an edit is made, and the text after them.

use std::ops::Range;

use tree_sitter::Node;

use crate::Source;
use crate::statements::{is_in_block, is_statement};
use crate::tree::children;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub(crate) range: Range<usize>,
    pub(crate) action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Replace(String),
    /// As `Replace`, but a variable gets another type, so all of its uses are compiled anew.
    Retype(String),
    /// The range is a statement, which goes.
    Remove,
    /// The range is a statement, and this one joins it. Its lines have no indentation of their own.
    Insert(Side, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Side {
    Before,
    After,
}

/// Some bytes of a text, and what takes their place.
pub(crate) type Patch = (Range<usize>, String);

impl Change {
    pub(crate) fn replace(node: Node, text: impl Into<String>) -> Self {
        Self { range: node.byte_range(), action: Action::Replace(text.into()) }
    }

    pub(crate) fn remove(statement: Node) -> Self {
        Self { range: statement.byte_range(), action: Action::Remove }
    }

    pub(crate) fn insert(side: Side, anchor: Node, statement: String) -> Self {
        Self { range: anchor.byte_range(), action: Action::Insert(side, statement) }
    }
}

impl Source {
    /// The text after the `changes`, as a person would make them. `None` if two overlap.
    pub fn with_changes(&self, changes: &[Change]) -> Option<String> {
        let patches = changes.iter().map(|it| self.tidy_patch(it)).collect();
        Some(self.patched(0..self.text.len(), patches)?.replace('\n', self.line_end))
    }

    /// The `range` of the text after the `patches`. `None` if two overlap, or one lies outside.
    pub(crate) fn patched(&self, range: Range<usize>, mut patches: Vec<Patch>) -> Option<String> {
        patches.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut text, mut next) = (String::new(), range.start);
        for (range, new) in patches {
            text.extend([self.text.get(next..range.start)?, &new]);
            next = range.end;
        }
        Some(text + self.text.get(next..range.end)?)
    }

    /// A patch that keeps to the range of the `change`.
    pub(crate) fn patch(&self, Change { range, action }: &Change) -> Patch {
        let Range { start, end } = *range;
        let (side, statement) = match action {
            Action::Replace(text) | Action::Retype(text) => return (start..end, text.clone()),
            Action::Remove => return (start..end, self.dialect.nothing().to_owned()),
            Action::Insert(side, statement) => (side, statement),
        };
        let separator = match self.starts_line(start) {
            true => ["\n", self.indentation(start)].concat(),
            false => if self.dialect.is_python() { "; " } else { " " }.to_owned(),
        };
        let statement = statement.replace('\n', &separator);
        match side {
            Side::Before => (start..start, statement + &separator),
            Side::After => (end..end, separator + &statement),
        }
    }

    /// A removed statement takes its lines with it, and a comment stays beside its statement.
    fn tidy_patch(&self, change: &Change) -> Patch {
        let (Range { start, end }, (range, text)) = (change.range.clone(), self.patch(change));
        let rest = self.after(end);
        let ends_line = ["#", "//"].iter().any(|it| rest.trim().starts_with(it));
        if !self.starts_line(start) || !(ends_line || rest.trim().is_empty()) {
            return (range, text);
        }
        let end = end + rest.len();
        match change.action {
            Action::Insert(Side::After, _) => (end..end, text),
            Action::Remove if self.has_company(&change.range) => {
                // The line end before it goes, since a statement may be put at the one after it.
                match start - self.before(start).len() {
                    0 => (0..self.text.len().min(end + 1), String::new()),
                    line => (line - 1..end, String::new()),
                }
            }
            _ => (range, text),
        }
    }

    /// Whether the block of the statement at `range` can do without it.
    fn has_company(&self, range: &Range<usize>) -> bool {
        let statement = self.around(range).find(|&it| is_statement(it));
        let block = statement.filter(|&it| is_in_block(it)).and_then(|it| it.parent());
        block.is_some_and(|block| !self.dialect.is_python() || children(block).len() > 1)
    }

    /// The text of `statement` with its indentation taken from every line.
    pub(crate) fn unindented(&self, statement: Node) -> String {
        let indentation = self.indentation(statement.start_byte());
        let lines = self.text_of(statement).lines();
        Vec::from_iter(lines.map(|line| line.strip_prefix(indentation).unwrap_or(line))).join("\n")
    }
}
