//! Another cell: both indices of a grid at once.

use std::ops::Range;

use tree_sitter::Node;

use super::{Edits, Proposer, rewritten};
use crate::Source;
use crate::statements::SUBSCRIPTS;
use crate::tree::{children, is, within};

/// So many of a source's other pairs of indices are tried in place of one.
const MOST_PAIRS: usize = 8;

/// The different pairs of indices in a source that are plain variables, such as `[ny][nx]`.
pub(super) fn pairs(source: &Source) -> Vec<&str> {
    let mut pairs = Vec::new();
    for text in within(source.root()).filter_map(indices).map(|range| &source.text[range]) {
        let is_plain = text.chars().all(|it| it.is_alphanumeric() || "[]_".contains(it));
        pairs.extend((is_plain && !pairs.contains(&text)).then_some(text));
    }
    pairs
}

/// Where the last two indices of `node` stand, with their brackets.
fn indices(node: Node) -> Option<Range<usize>> {
    let row = node.named_child(0).filter(|&it| is(node, SUBSCRIPTS) && is(it, SUBSCRIPTS))?;
    Some(children(row).first()?.end_byte()..node.end_byte())
}

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let Some(range) = indices(node) else { return Vec::new() };
    let known = proposer.variables.known_at(node);
    let is_known = |pair: &&&str| {
        let mut names = pair.split(['[', ']']).filter(|it| !it.is_empty());
        names.all(|name| known.iter().any(|it| it.name == name))
    };
    let others = proposer.pairs.iter().filter(is_known).take(MOST_PAIRS);
    others.map(|&pair| rewritten(0.6, range.clone(), pair)).collect()
}
