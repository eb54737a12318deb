//! One more or one less, and other corrections of a number's value.

use tree_sitter::Node;

use super::constants::{TEXTS, value_of};
use super::operators::{COMPARISONS, operator_of};
use super::{Edits, Proposer, replaced};
use crate::statements::{
    ASSIGNMENTS, CALLS, MEMBERS, SUBSCRIPTS, base_of, callee, is_condition, is_simple, is_target,
};
use crate::tree::{ancestors, children, field, fills, is, within};

/// The functions and members that give a number, whatever they are given.
const COUNTS: &[&str] =
    &["len", "size", "length", "min", "max", "abs", "int", "sum", "count", "first", "second"];
const READERS: &[&str] = &["nextInt", "nextLong", "parseInt", "parseLong"];
const LISTS: &[&str] =
    &["tuple", "list", "expression_list", "initializer_list", "array_initializer", "array"];
/// The operators whose operands need brackets around a sum.
const PRODUCTS: &[&str] = &["*", "/", "//", "%", "<<", "**"];

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let Some(weight) = weight_of_place(proposer, node).filter(|_| is_number(proposer, node)) else {
        return Vec::new();
    };
    let (text, math) = (proposer.text(node), proposer.source.dialect.math());
    let is_factor = node.parent().and_then(operator_of).is_some_and(|it| is(it, PRODUCTS));
    let whole = |new: String| if is_factor { format!("({new})") } else { new };
    let last_term =
        field(node, &["right"]).filter(|_| operator_of(node).is_some_and(|it| is(it, &["+", "-"])));

    let mut news = Vec::new();
    if last_term.and_then(|it| value_of(proposer.source, it)).is_none() {
        news.extend([(1.0, whole(format!("{text} + 1"))), (0.5, whole(format!("{text} - 1")))]);
    }
    let single = if operator_of(node).is_some() { format!("({text})") } else { text.to_owned() };
    news.extend([
        (0.08, format!("{math}abs({text})")),
        (0.08, format!("{math}max(0, {text})")),
        (0.06, whole(format!("2 * {single}"))),
        (0.05, whole(format!("-{single}"))),
    ]);
    let terms = terms_beside(proposer, node).into_iter().filter(|_| last_term.is_none());
    news.extend(terms.map(|term| (0.5, whole(format!("{text} {term}")))));
    let known = proposer.variables.known_at(node);
    let moduli = known.iter().filter(|it| it.name.eq_ignore_ascii_case("mod"));
    news.extend(moduli.map(|it| (0.6, whole(format!("{single} % {}", it.name)))));
    let mut edits: Edits =
        news.into_iter().map(|(share, new)| replaced(share * weight, node, new)).collect();
    edits.extend(best_so_far(proposer, node));
    edits
}

/// The constant terms of the statement around `node`, such as `- 8`. What is subtracted from one
/// coordinate may be missing from the other.
fn terms_beside(proposer: &Proposer, node: Node) -> Vec<String> {
    let term = |sum| {
        let sign = operator_of(sum).filter(|&it| is(it, &["+", "-"]))?;
        let value = value_of(proposer.source, field(sum, &["right"])?).filter(|&it| it > 1)?;
        Some(format!("{} {value}", sign.kind()))
    };
    let statement = ancestors(node).find(|&it| is_simple(it) || is_condition(it));
    statement.into_iter().flat_map(within).filter_map(term).collect()
}

/// `x = max(x, value)` for `x = value`.
fn best_so_far<'a>(proposer: &Proposer<'a>, value: Node<'a>) -> Edits {
    let assignment = value.parent().filter(|&it| is(it, ASSIGNMENTS) && fills(value, &["right"]));
    let is_plain = |it: &Node| {
        value.prev_sibling().is_some_and(|sign| sign.kind() == "=")
            && !it.kind().contains("pattern")
            && !proposer.variables.used_by(*it).is_some_and(|it| it.starts_unset)
    };
    let Some(target) = assignment.and_then(|it| field(it, &["left"])).filter(is_plain) else {
        return Vec::new();
    };
    let (math, [old, new]) =
        (proposer.source.dialect.math(), [target, value].map(|it| proposer.text(it)));
    ["max", "min"].map(|name| replaced(0.3, value, format!("{math}{name}({old}, {new})"))).into()
}

/// How often a number is off by one where `node` stands. `None` if it is only a part of a sum.
fn weight_of_place(proposer: &Proposer, node: Node) -> Option<f64> {
    let parent = node.parent().filter(|_| !is_target(node))?;
    let call = ancestors(node).nth(2).filter(|&it| is(it, CALLS)).and_then(callee);
    let is_beside_text = || children(parent).into_iter().any(|it| is(it, TEXTS));
    let is_beside_list = || children(parent).into_iter().any(|it| it.kind() == "list");
    Some(match (parent.kind(), operator_of(parent)) {
        ("argument_list" | "arguments", _) => match call.map(|it| proposer.text(it)) {
            Some("range") => 1.2,
            Some("len" | "map" | "list") => return None,
            _ => 0.35,
        },
        ("slice" | "dimensions_expr" | "array_declarator", _) if node.prev_sibling().is_some() => {
            0.8
        }
        ("slice" | "subscript_argument_list", _) => 0.4,
        _ if is(parent, SUBSCRIPTS) && node.prev_named_sibling().is_some() => 0.4,
        _ if is(parent, ASSIGNMENTS) || fills(node, &["value"]) && !is(parent, SUBSCRIPTS) => 0.5,
        ("return_statement", _) => 0.5,
        _ if is(parent, LISTS) => 0.25,
        (_, Some(_)) if is_beside_text() => return None,
        (_, Some(sign)) if is(sign, COMPARISONS) || is(sign, &["in", "not in"]) => 0.25,
        (_, Some(_)) if is_beside_list() => 0.8,
        (_, Some(sign)) if is(sign, PRODUCTS) => 0.15,
        _ => return None,
    })
}

/// Whether `node` may be a number, and binds more tightly than a sum or is one.
pub(super) fn is_number<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> bool {
    let variable = |it| proposer.variables.used_by(it);
    let is_count = |name: Option<Node>| name.is_some_and(|it| COUNTS.contains(&proposer.text(it)));
    match operator_of(node) {
        Some(sign) => {
            let operands = children(node);
            is(sign, &["+", "-", "*", "/", "//", "%", "**"])
                && !operands.iter().any(|&it| is(it, TEXTS) || it.kind() == "list")
        }
        None if is(node, SUBSCRIPTS) => {
            variable(base_of(node)).is_some_and(|it| it.holds_numbers())
        }
        None if is(node, CALLS) => {
            is_count(callee(node))
                || callee(node).is_some_and(|it| READERS.contains(&proposer.text(it)))
        }
        None if is(node, MEMBERS) && !fills(node, &["function"]) => {
            let member = children(node).pop();
            let is_field =
                member.is_some_and(|it| proposer.variables.is_number_field(proposer.text(it)));
            is_field || is_count(member) || !proposer.source.dialect.is_typed()
        }
        None if node.kind() == "parenthesized_expression" => {
            children(node).first().is_some_and(|&it| is_number(proposer, it))
        }
        None => variable(node).is_some_and(|it| it.is_number()),
    }
}
