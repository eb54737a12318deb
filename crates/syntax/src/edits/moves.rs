//! A statement that belongs inside a block, outside of it, or after the next.

use tree_sitter::Node;

use super::constants::NUMBERS;
use super::flow::can_leave;
use super::{Edits, Proposer};
use crate::change::{Change, Side};
use crate::statements::{
    DECLARATIONS, JUMPS, LOOPS, blocks_of, has_room_beside, is_compound, is_function, is_in_block,
    is_simple, is_statement, loop_around, statements_of,
};
use crate::tree::{ancestors, children, field, is, within};
use crate::variables::Variable;

/// What is set up before a loop may stand so many statements before it.
const FARTHEST_SET_UP: usize = 5;
const LONGEST_MOVED: usize = 600;

/// Where a statement could go: a weight, and the side of another statement.
type Place<'a> = (f64, Side, Node<'a>);

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    if !is_statement(node) || !has_room_beside(node) || node.byte_range().len() > LONGEST_MOVED {
        return Vec::new();
    }
    let siblings = node.parent().map(statements_of).unwrap_or_default();
    let later = &siblings[siblings.partition_point(|it| it.start_byte() <= node.start_byte())..];
    if is(node, DECLARATIONS) {
        return resets(proposer, node, later);
    }
    if !can_leave(proposer, node) {
        return Vec::new();
    }
    let next = later.first().filter(|_| !is(node, JUMPS)).map(|&it| (0.15, Side::After, it));
    let places =
        [outwards(node, &siblings), into_earlier(node, &siblings), into_later(node, later)];
    let text = proposer.source.unindented(node);
    let fits = |&(_, side, anchor): &Place| {
        let leaves_loop = |it: Node| is(it, &["break_statement", "continue_statement"]);
        let is_on_own_line = proposer.source.starts_line(anchor.start_byte());
        let known = proposer.variables.known_at(anchor);
        let stays_known = |it: &Variable| {
            let is_own = node.byte_range().contains(&it.first.start_byte());
            match known.iter().find(|other| other.name == it.name) {
                Some(other) => other.first == it.first,
                None => {
                    is_own
                        || (side == Side::After && it.origin == anchor && is(anchor, DECLARATIONS))
                }
            }
        };
        let mut used = within(node).filter_map(|it| proposer.variables.used_by(it));
        has_room_beside(anchor)
            && (proposer.is_python() || used.all(stays_known))
            && !(side == Side::After && is(anchor, JUMPS))
            && (is_on_own_line || (is_simple(node) && !text.contains('\n')))
            && (loop_around(anchor).is_some() || !within(node).any(leaves_loop))
    };
    let share = if is_simple(node) { 1.0 } else { 0.5 };
    let moved = |(weight, side, anchor): Place| {
        (share * weight, vec![Change::remove(node), Change::insert(side, anchor, text.clone())])
    };
    places.into_iter().flatten().chain(next).filter(fits).map(moved).collect()
}

/// The last statement of a block goes after it, or after the one around that. Any goes before it.
fn outwards<'a>(node: Node<'a>, siblings: &[Node]) -> Vec<Place<'a>> {
    let around = ancestors(node).skip(1).take_while(|&it| !is_function(it));
    let mut around = around.filter(|&it| is_compound(it) && is_in_block(it));
    let Some(owner) = around.next() else { return Vec::new() };
    let (is_first, is_last) = (siblings.first() == Some(&node), siblings.last() == Some(&node));
    let outer = around.next().filter(|_| is_last).map(|it| (0.2, Side::After, it));
    let before = (if is_first { 0.3 } else { 0.08 }, Side::Before, owner);
    let after = (if is_last { 0.7 } else { 0.1 }, Side::After, owner);
    [before, after].into_iter().chain(outer).collect()
}

/// A statement goes to the end of a block that ends just before it, or of one in that.
fn into_earlier<'a>(node: Node, siblings: &[Node<'a>]) -> Vec<Place<'a>> {
    let earlier = siblings.iter().rev().find(|it| it.start_byte() < node.start_byte());
    let lasts = |it: Node<'a>| {
        let blocks = if is_compound(it) { blocks_of(it) } else { Vec::new() };
        Vec::from_iter(blocks.into_iter().filter_map(|block| statements_of(block).pop()))
    };
    let near = earlier.map(|&it| lasts(it)).unwrap_or_default();
    let deep = near.iter().flat_map(|&it| lasts(it)).map(|it| (0.2, Side::After, it));
    near.iter().map(|&it| (0.6, Side::After, it)).chain(deep).collect()
}

/// A statement goes to the start of a loop that follows it or of one in that, or into a branch.
fn into_later<'a>(node: Node, later: &[Node<'a>]) -> Vec<Place<'a>> {
    let near = later.iter().take(FARTHEST_SET_UP).enumerate();
    let owners =
        near.filter(|&(at, &it)| is(it, LOOPS) || (at == 0 && is_compound(it) && is_simple(node)));
    let first = |(_, &owner): (usize, &Node<'a>)| {
        statements_of(*blocks_of(owner).first()?).first().copied()
    };
    let firsts: Vec<_> = owners.filter_map(first).collect();
    let inner = firsts.iter().enumerate().filter(|it| is(*it.1, LOOPS)).filter_map(first);
    let inner = inner.map(|it| (0.15, Side::Before, it));
    firsts.iter().map(|&it| (0.3, Side::Before, it)).chain(inner).collect()
}

/// A variable that is declared before a loop gets its first value again in each round.
fn resets<'a>(proposer: &Proposer<'a>, declaration: Node<'a>, later: &[Node<'a>]) -> Edits {
    let mut edits = Vec::new();
    for declarator in children(declaration) {
        let is_fresh = |it: &Node| {
            is(*it, NUMBERS) || is(*it, &["true", "false"]) || it.kind().contains("creation")
        };
        let name =
            field(declarator, &["name", "declarator"]).filter(|it| it.kind() == "identifier");
        let Some((name, value)) = name.zip(field(declarator, &["value"]).filter(is_fresh)) else {
            continue;
        };
        let (name, value) = (proposer.text(name), proposer.text(value));
        let places = into_later(declaration, later)
            .into_iter()
            .filter(|it| loop_around(it.2) != loop_around(declaration));
        let places =
            places.filter(|it| has_room_beside(it.2) && !proposer.effects.names.contains(name));
        let reset = |(weight, side, anchor): Place| {
            (weight, vec![Change::insert(side, anchor, format!("{name} = {value};"))])
        };
        edits.extend(places.map(reset));
    }
    edits
}
