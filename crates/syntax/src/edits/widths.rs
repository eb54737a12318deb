//! Numbers that need more than 32 bits.

use tree_sitter::Node;

use super::operators::operator_of;
use super::{Edits, Proposer};
use crate::Dialect;
use crate::change::{Action, Change};
use crate::statements::DECLARATIONS;
use crate::tree::{field, fills, has_parent, is, within};

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    if !proposer.clues.has_large_numbers || !proposer.source.dialect.is_typed() {
        return Vec::new();
    }
    let long = if proposer.source.dialect == Dialect::Java { "long" } else { "long long" };
    let retyped =
        |it: Node, text: String| Change { range: it.byte_range(), action: Action::Retype(text) };
    if is(node, DECLARATIONS) || node.kind() == "field_declaration" {
        let is_int = |it: &Node| it.kind().ends_with("_type") && proposer.text(*it) == "int";
        let ints = within(node).filter(is_int).filter(|&it| !has_parent(it, &["cast_expression"]));
        let changes: Vec<_> = ints.map(|it| retyped(it, long.to_owned())).collect();
        let is_counter = fills(node, &["init", "initializer"]);
        return Vec::from_iter(
            (!changes.is_empty()).then_some((if is_counter { 0.3 } else { 2.0 }, changes)),
        );
    }
    let is_product = |it: Node| operator_of(it).is_some_and(|sign| is(sign, &["*", "<<"]));
    let first = field(node, &["left"]).filter(|&it| is_product(node) && operator_of(it).is_none());
    let first =
        first.filter(|&it| !["cout", "cerr"].iter().any(|name| proposer.text(it).ends_with(name)));
    Vec::from_iter(
        first.map(|it| (2.0, vec![retyped(it, format!("({long}) {}", proposer.text(it)))])),
    )
}
