//! Another variable, and two things that have changed places.

use tree_sitter::Node;

use super::{Edits, Proposer, replaced};
use crate::Dialect;
use crate::change::Change;
use crate::statements::{MEMBERS, SUBSCRIPTS, is_condition, is_iterable, is_simple, is_target};
use crate::tree::{children, field, fills, has_parent, is, within};
use crate::variables::Variable;

/// The kinds of node whose parts are in an order that matters.
const SEQUENCES: &[&str] = &[
    "argument_list",
    "arguments",
    "tuple",
    "list",
    "array",
    "expression_list",
    "pattern_list",
    "tuple_pattern",
    "array_pattern",
    "initializer_list",
    "array_initializer",
    "structured_binding_declarator",
];
/// In a longer sequence, only neighbours are exchanged.
const LONGEST_SHUFFLED: usize = 4;
const MEMBER_PAIRS: &[[&str; 2]] = &[["first", "second"], ["x", "y"], ["r", "c"]];

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    match proposer.variables.used_by(node) {
        Some(variable) => other_variables(proposer, node, variable),
        None if is_simple(node) || is_condition(node) || is_iterable(node) => {
            throughout(proposer, node)
        }
        None if has_parent(node, MEMBERS) && node.prev_named_sibling().is_some() => {
            other_members(proposer, node)
        }
        None => exchanges(proposer, node),
    }
}

/// The variables that could stand at `place` for `variable`, each with its likeness.
fn alternatives<'a, 'b>(
    proposer: &'b Proposer<'a>,
    place: Node<'a>,
    variable: &Variable<'a>,
) -> Vec<(f64, &'b Variable<'a>)> {
    let is_written = is_target(place);
    let is_needed = is_written && variable.starts_unset;
    let may_stand = |other: &&Variable| {
        other.name != variable.name
            && !is_needed
            && !proposer.effects.names.contains(other.name)
            && (!is_written || proposer.variables.is_assigned(other.name, place))
    };
    let known = proposer.variables.known_at(place).into_iter().filter(may_stand);
    known
        .map(|other| (variable.likeness(other), other))
        .filter(|&(likeness, _)| likeness > 0.0)
        .collect()
}

fn other_variables<'a>(proposer: &Proposer<'a>, node: Node<'a>, variable: &Variable<'a>) -> Edits {
    if variable.first == node {
        return Vec::new();
    }
    let is_filled = node.prev_sibling().is_some_and(|it| is(it, &["&", ">>"]));
    let is_read = !is_target(node) && !is_filled && variable.is_number();
    let math = proposer.source.dialect.math();
    let mut edits = Vec::new();
    for (likeness, other) in alternatives(proposer, node, variable) {
        edits.push(replaced(0.6 * likeness * likeness.sqrt(), node, other.name));
        for name in ["min", "max"].into_iter().filter(|_| is_read && likeness == 1.0) {
            edits.push(replaced(
                0.03,
                node,
                format!("{math}{name}({}, {})", variable.name, other.name),
            ));
        }
    }
    edits.extend(["0", "1"].into_iter().filter(|_| is_read).map(|it| replaced(0.04, node, it)));
    edits
}

/// One variable for another wherever it stands in a statement, or each for the other.
fn throughout<'a>(proposer: &Proposer<'a>, statement: Node<'a>) -> Edits {
    let variable_of = |it| Some((it, proposer.variables.used_by(it)?));
    let uses: Vec<_> = within(statement).filter_map(variable_of).collect();
    let places_of = |name| uses.iter().filter(move |it| it.1.name == name).map(|it| it.0);
    let renamed = |old, new: &'a str| places_of(old).map(move |it| Change::replace(it, new));
    let mut edits = exchanges(proposer, statement);
    for &(first, variable) in uses.iter().filter(|it| places_of(it.1.name).next() == Some(it.0)) {
        for (likeness, other) in alternatives(proposer, first, variable) {
            let (old, new) = (variable.name, other.name);
            if places_of(old).count() > 1 {
                edits.push((0.3 * likeness * likeness, renamed(old, new).collect()));
            }
            let is_safe = |it| !is_target(it) || proposer.variables.is_assigned(old, it);
            if places_of(new).next().is_some_and(|it| it.start_byte() > first.start_byte())
                && places_of(new).all(is_safe)
            {
                edits.push((
                    0.4 * likeness * likeness,
                    renamed(old, new).chain(renamed(new, old)).collect(),
                ));
            }
        }
    }
    edits
}

fn other_members(proposer: &Proposer, member: Node) -> Edits {
    let name = proposer.text(member);
    let mut others = proposer.variables.fields_beside(name);
    if proposer.source.dialect != Dialect::Java && others.is_empty() {
        others.extend(MEMBER_PAIRS.iter().filter(|pair| pair.contains(&name)).flatten());
    }
    others.into_iter().map(|other| replaced(0.5, member, other)).collect()
}

/// Two indices, two sides of a new array, or two parts of a sequence, each in the other's place.
fn exchanges(proposer: &Proposer, node: Node) -> Edits {
    let index =
        |it: Node<'_>| children(it).pop().map(|it| it.byte_range()).filter(|_| is(it, SUBSCRIPTS));
    let exchanged = |weight: f64, one: std::ops::Range<usize>, other: std::ops::Range<usize>| {
        let text = &proposer.source.text;
        let new = [&text[other.clone()], &text[one.end..other.start], &text[one.clone()]].concat();
        super::rewritten(weight, one.start..other.end, new)
    };
    if let Some((inner, outer)) = node.named_child(0).and_then(index).zip(index(node)) {
        return vec![exchanged(0.7, inner, outer)];
    }
    let mut parts = children(node);
    let weight = match node.kind() {
        "array_creation_expression" => {
            parts.retain(|it| it.kind() == "dimensions_expr");
            0.7
        }
        // What is read with `cin >> a >> b`.
        "binary_expression" if field(node, &["operator"]).is_some_and(|it| it.kind() == ">>") => {
            parts[0] = field(parts[0], &["right"]).unwrap_or(parts[1]);
            parts.dedup();
            0.7
        }
        _ if is(node, SEQUENCES)
            && (fills(node, &["left"]) || node.kind().ends_with("declarator")) =>
        {
            0.55
        }
        _ if is(node, SEQUENCES) => 0.25,
        _ => return Vec::new(),
    };
    parts.retain(|it| !is(*it, &["keyword_argument", "list_splat", "lambda"]));
    let reach = if parts.len() <= LONGEST_SHUFFLED { parts.len() } else { 2 };
    let pairs = (0..parts.len())
        .flat_map(|one| (one + 1..parts.len().min(one + reach)).map(move |other| (one, other)));
    let is_plausible = |&(one, other): &(usize, usize)| {
        let kind = |at: usize| proposer.variables.used_by(parts[at]).map(|it| &it.kind);
        parts[one].kind() == parts[other].kind() && kind(one) == kind(other)
    };
    pairs
        .filter(is_plausible)
        .map(|(one, other)| exchanged(weight, parts[one].byte_range(), parts[other].byte_range()))
        .collect()
}
