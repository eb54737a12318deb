//! The smallest piece of a source around a change that can be chosen while the program runs.

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::Node;

use crate::change::{Action, Change, Side};
use crate::statements::{
    DECLARATIONS, function_around, is_condition, is_function, is_iterable, is_statement,
};
use crate::tree::{ancestors, children, field, fills, has_parent, is, within};
use crate::{Dialect, Source};

/// A longer piece than this is not copied for each of its edits.
const LONGEST: usize = 4000;
const LISTS: &[&str] = &["initializer_list", "array_initializer", "argument_list"];
const DECLARATORS: &[&str] = &["init_declarator", "variable_declarator"];

/// Sites are ordered as they start in the text, and one that holds another comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Site {
    start: usize,
    end: Reverse<usize>,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    /// The place on one side of a statement, where there is none as yet.
    Beside(Side),
    /// A statement that must not run. It has no alternatives.
    Trap,
    /// One statement, or a declaration with all that follows it in its block.
    Statement,
    Condition,
    Value,
    /// In Python, what parts a statement from an earlier one on its line. It has no alternatives.
    Separator,
}

impl Site {
    pub(super) fn new(Range { start, end }: Range<usize>, form: Form) -> Self {
        Self { start, end: Reverse(end), form }
    }

    pub(super) fn trap(statement: Node) -> Self {
        Self::new(statement.byte_range(), Form::Trap)
    }

    /// `None` if the `change` must be known when the source is compiled.
    pub(crate) fn of(source: &Source, change: &Change) -> Option<Self> {
        let takes_values = match change.action {
            Action::Insert(side, _) => {
                return Some(Self::new(change.range.clone(), Form::Beside(side)));
            }
            Action::Replace(_) => true,
            Action::Retype(_) | Action::Remove => false,
        };
        let site = |node: Node| match () {
            _ if is_condition(node) => Some(Self::new(node.byte_range(), Form::Condition)),
            _ if takes_values && (is_iterable(node) || is_initial_value(source, node)) => {
                Some(Self::new(node.byte_range(), Form::Value))
            }
            _ if !is_statement(node) || node.has_error() => None,
            _ if is(node, DECLARATIONS) => {
                let last = children(node.parent()?).pop()?;
                Some(Self::new(node.start_byte()..last.end_byte(), Form::Statement))
            }
            _ => Some(Self::new(node.byte_range(), Form::Statement)),
        };
        let is_border = |it: Node| {
            is_function(it) && !it.kind().starts_with("lambda") && it.kind() != "arrow_function"
        };
        let mut around = source.around(&change.range).take_while(|&it| !is_border(it));
        around.find_map(site).filter(|it| it.range().len() <= LONGEST)
    }

    pub(super) fn range(&self) -> Range<usize> {
        self.start..self.end.0
    }

    pub(super) fn holds(&self, other: &Self) -> bool {
        self.start <= other.start && other.end.0 <= self.end.0
    }

    /// Whether an alternative of this site would hide the `other`.
    pub(super) fn takes_in(&self, other: &Self) -> bool {
        let is_beside = |it: &Self| matches!(it.form, Form::Beside(_));
        !is_beside(self)
            && self.holds(other)
            && (!is_beside(other) || self.range() != other.range())
    }

    /// The cast that gives every alternative of a number's first value the same type.
    pub(super) fn cast(&self, source: &Source) -> Option<String> {
        let declarator = source.around(&self.range()).find(|it| it.byte_range() != self.range())?;
        let is_plain =
            is(declarator, DECLARATORS) && declarator.named_child(0)?.kind() == "identifier";
        let kind = field(declarator.parent()?, &["type"])
            .filter(|_| is_plain && declarator.named_child_count() == 2)?;
        let numbers =
            ["integral_type", "floating_point_type", "primitive_type", "sized_type_specifier"];
        is(kind, &numbers).then(|| format!("({})", source.text_of(kind)))
    }

    /// The blanks before its statement, once that has a line of its own.
    pub(super) fn indentation(&self, source: &Source) -> String {
        let statement = source.around(&self.range()).find(|&it| is_statement(it));
        statement.map_or(String::new(), |it| indentation_of(source, it))
    }
}

/// In Python, a block on the line of its header goes a blank deeper than that header.
pub(super) fn indentation_of(source: &Source, statement: Node) -> String {
    let block = statement.parent().unwrap_or(statement);
    let first = children(block).first().map_or(0, Node::start_byte);
    match block.parent().filter(|_| !source.starts_line(first)) {
        Some(header) => format!("{} ", source.indentation(header.start_byte())),
        None => source.indentation(first).to_owned(),
    }
}

/// Whether `node` is a variable's first value, or an element or an argument of that.
fn is_initial_value(source: &Source, node: Node) -> bool {
    let whole = ancestors(node).find(|&it| !has_parent(it, LISTS)).unwrap_or(node);
    let is_value = has_parent(whole, DECLARATORS) && fills(whole, &["value"]);
    is_value && node.is_named() && !is(node, LISTS) && !must_be_constant(source, whole)
}

fn must_be_constant(source: &Source, value: Node) -> bool {
    let [_, declarator, declaration] = Vec::from_iter(ancestors(value).take(3))[..] else {
        return true;
    };
    let says = |node: Node, word: &str| {
        let words = children(node)
            .into_iter()
            .filter(|it| it.kind().ends_with("ifier") || it.kind() == "modifiers");
        words.into_iter().any(|it| source.text_of(it).contains(word))
    };
    let is_needed_early = |usage: Node| {
        let early = ["array_declarator", "template_argument_list", "switch_label", "enumerator"];
        let in_constant =
            |it: Node| it != declaration && it.kind() == "declaration" && says(it, "const");
        let mut around = ancestors(usage).take_while(|&it| it != declarator);
        has_parent(usage, &["case_statement"]) || around.any(|it| is(it, &early) || in_constant(it))
    };
    let name = source.names_in(declarator).next();
    let mut uses = within(source.root()).filter(|&it| Some(source.text_of(it)) == name);
    match source.dialect {
        Dialect::C => function_around(value).is_none() || says(declaration, "static"),
        _ if says(declaration, "constexpr") => true,
        _ => {
            (says(declaration, "const") || says(declaration, "final")) && uses.any(is_needed_early)
        }
    }
}
