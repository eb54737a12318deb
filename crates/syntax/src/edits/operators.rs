//! Another operator, a missing or a needless operand, and a test turned round.

use tree_sitter::Node;

use super::constants::{TEXTS, value_of};
use super::offsets::is_number;
use super::{Edits, Proposer, replaced, rewritten};
use crate::Dialect;
use crate::statements::{ASSIGNMENTS, CALLS, base_of, callee, is_condition};
use crate::tree::{children, field, has_parent, is, tokens};

pub(super) const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const LOGICAL: &[&str] = &["and", "or", "&&", "||"];
const BINARY: &[&str] =
    &["binary_operator", "binary_expression", "boolean_operator", "comparison_operator"];

/// An operator, and those that are meant where it is written.
const MEANT: &[(&str, &[(&str, f64)])] = &[
    ("<", &[("<=", 1.3), (">", 0.3), (">=", 0.15), ("==", 0.1), ("!=", 0.1)]),
    ("<=", &[("<", 1.3), (">=", 0.3), (">", 0.15), ("==", 0.15)]),
    (">", &[(">=", 1.5), ("<", 0.3), ("<=", 0.15), ("==", 0.1), ("!=", 0.1)]),
    (">=", &[(">", 1.5), ("<=", 0.3), ("<", 0.15), ("==", 0.15)]),
    ("==", &[("!=", 0.5), (">=", 0.5), ("<=", 0.35), (">", 0.1), ("<", 0.1)]),
    ("!=", &[("==", 0.7), (">", 0.2), ("<", 0.2)]),
    ("===", &[("!==", 0.5), (">=", 0.5), ("<=", 0.35), ("==", 0.5)]),
    ("!==", &[("===", 0.7), (">", 0.2), ("<", 0.2), ("!=", 0.5)]),
    ("in", &[("not in", 0.4)]),
    ("not in", &[("in", 0.4)]),
    ("and", &[("or", 0.6)]),
    ("or", &[("and", 0.6)]),
    ("&&", &[("||", 0.6)]),
    ("||", &[("&&", 0.6)]),
    ("+", &[("-", 0.4), ("*", 0.1)]),
    ("-", &[("+", 0.4)]),
    ("*", &[("+", 0.2), ("/", 0.05)]),
    ("/", &[("//", 1.5), ("%", 0.2), ("*", 0.1)]),
    ("//", &[("%", 0.3), ("/", 0.1), ("*", 0.1)]),
    ("%", &[("//", 0.2), ("/", 0.2), ("&", 0.1)]),
    ("&", &[("|", 0.3), ("%", 0.3), ("^", 0.2)]),
    ("|", &[("&", 0.3), ("^", 0.3)]),
    ("^", &[("|", 0.3), ("&", 0.3)]),
    ("=", &[("+=", 0.25), ("|=", 0.05), ("&=", 0.05)]),
    ("+=", &[("=", 0.3), ("-=", 0.3), ("*=", 0.05)]),
    ("-=", &[("+=", 0.4), ("=", 0.1)]),
    ("*=", &[("+=", 0.3)]),
    ("/=", &[("//=", 1.5)]),
    ("|=", &[("&=", 0.3), ("^=", 0.3)]),
    ("&=", &[("|=", 0.3)]),
    ("^=", &[("|=", 0.3), ("=", 0.2)]),
    ("++", &[("--", 0.1)]),
    ("--", &[("++", 0.2)]),
];

/// The operator of a binary expression, or the first of a chain of comparisons.
pub(super) fn operator_of(node: Node) -> Option<Node> {
    field(node, &["operator", "operators"]).filter(|_| is(node, BINARY))
}

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let kinds = [
        other_operators,
        fewer_operands,
        fewer_elements,
        negation,
        equality,
        lower_bound,
        regrouping,
    ];
    kinds.iter().flat_map(|kind| kind(proposer, node)).collect()
}

fn other_operators<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    if !(is(node, BINARY) || is(node, ASSIGNMENTS) || node.kind() == "update_expression") {
        return Vec::new();
    }
    let operands = children(node);
    let has_text = operands.iter().any(|&it| is(it, TEXTS));
    let is_statement = has_parent(node, &["expression_statement"]);
    let is_plain_assignment = is_statement
        && operands.len() == 2
        && !operands[0].kind().contains("pattern")
        && !is(operands[1], ASSIGNMENTS);
    let fits = |old: &str, new: &str| match (old, new) {
        (_, "//" | "//=") => proposer.is_python(),
        ("=", "+=") => {
            is_plain_assignment && (is_number(proposer, operands[0]) || proposer.is_python())
        }
        ("=", _) => {
            is_plain_assignment && operator_of(operands[1]).is_some_and(|it| is(it, COMPARISONS))
        }
        _ => !has_text || matches!(new, "==" | "!=" | "===" | "!==" | "in" | "not in" | "="),
    };
    let mut edits = Vec::new();
    for sign in tokens(node) {
        let meant = MEANT.iter().filter(|it| it.0 == sign.kind()).flat_map(|it| it.1);
        let meant = meant.filter(|it| fits(sign.kind(), it.0));
        edits.extend(meant.map(|&(new, weight)| replaced(weight, sign, new)));
        if sign.kind() == "=="
            && is_statement
            && operands.len() == 2
            && operands[0].kind() != "call"
        {
            edits.push(replaced(5.0, sign, "="));
        }
        if sign.kind() == "=" && !proposer.is_python() && is_condition(node) {
            edits.push(replaced(5.0, sign, "=="));
        }
    }
    edits
}

fn fewer_operands<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let (Some(sign), &[left, right]) = (operator_of(node), &children(node)[..]) else {
        return Vec::new();
    };
    if has_parent(node, &["expression_statement"]) {
        return Vec::new();
    }
    let is_one = |it| value_of(proposer.source, it) == Some(1);
    let [without_right, without_left] = match sign.kind() {
        _ if is(sign, LOGICAL) => [0.3, 0.3],
        "+" | "-" if is_one(right) => [1.1, 0.0],
        "+" if is_one(left) => [0.0, 1.1],
        "+" | "*" => [0.15, 0.15],
        "-" | "/" | "//" | "%" => [0.15, 0.03],
        _ => return Vec::new(),
    };
    let exchanged = [
        proposer.text(right),
        &proposer.source.text[left.end_byte()..right.start_byte()],
        proposer.text(left),
    ];
    let is_ordered = is(sign, &["-", "&&", "and", "||", "or"])
        && operator_of(left).is_none_or(|it| !is(it, &["+", "-"]));
    vec![
        replaced(without_right, node, proposer.text(left)),
        replaced(without_left, node, proposer.text(right)),
        replaced(if is_ordered { 0.1 } else { 0.0 }, node, exchanged.concat()),
    ]
}

/// A list without one or half of its elements, such as directions that are not allowed.
fn fewer_elements<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let elements = children(node);
    if !is(node, &["list", "array"]) || !(3..=9).contains(&elements.len()) {
        return Vec::new();
    }
    let kept = |is_kept: &dyn Fn(usize) -> bool| {
        let texts =
            (0..elements.len()).filter(|&at| is_kept(at)).map(|at| proposer.text(elements[at]));
        replaced(0.15, node, format!("[{}]", Vec::from_iter(texts).join(", ")))
    };
    let (half, mut edits) = (elements.len() / 2, Vec::new());
    for side in [0, 1] {
        edits.extend([kept(&|at| at % 2 == side), kept(&|at| at / half == side)]);
    }
    edits.into_iter().chain((0..elements.len()).map(|gone| kept(&|at| at != gone))).collect()
}

fn negation<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let is_negation = node.child(0).is_some_and(|it| is(it, &["not", "!", "-"]));
    if let Some(operand) = node.named_child(0).filter(|_| is_negation && node.child_count() == 2) {
        return vec![replaced(0.4, node, proposer.text(operand))];
    }
    let is_tested =
        is_condition(node) || node.parent().and_then(operator_of).is_some_and(|it| is(it, LOGICAL));
    let (not, text) = (if proposer.is_python() { "not " } else { "!" }, proposer.text(node));
    match operator_of(node) {
        None if is_tested => vec![replaced(0.4, node, format!("{not}{text}"))],
        Some(sign) if is(sign, LOGICAL) && is_condition(node) => {
            vec![replaced(0.1, node, format!("{not}({text})"))]
        }
        _ => Vec::new(),
    }
}

/// In Java, `==` does not compare the values of two strings or boxed numbers.
fn equality<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let (Some(sign), &[left, right]) = (operator_of(node), &children(node)[..]) else {
        return Vec::new();
    };
    let is_object = |it: Node<'a>| {
        let kind = proposer.variables.used_by(base_of(it)).map(|it| &*it.kind);
        let is_element =
            callee(it).is_some_and(|name| is(it, CALLS) && proposer.text(name) == "get");
        is_element
            || it.kind() == "string_literal"
            || kind.is_some_and(|it| it.starts_with(char::is_uppercase))
    };
    let applies = proposer.source.dialect == Dialect::Java
        && is(sign, &["==", "!="])
        && is_object(left)
        && is_object(right);
    let not = if sign.kind() == "!=" { "!" } else { "" };
    let new = format!("{not}{}.equals({})", proposer.text(left), proposer.text(right));
    Vec::from_iter(applies.then(|| replaced(3.0, node, new)))
}

/// The other half of a test that an index is inside the grid.
fn lower_bound<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let (Some(sign), &[index, _]) = (operator_of(node), &children(node)[..]) else {
        return Vec::new();
    };
    let (text, name) = (proposer.text(node), proposer.text(index));
    let new = match (sign.kind(), proposer.is_python()) {
        _ if !is_number(proposer, index) => return Vec::new(),
        ("<" | "<=", true) => format!("0 <= {text}"),
        ("<" | "<=", false) => format!("{name} >= 0 && {text}"),
        (">" | ">=", true) => format!("({name} < 0 or {text})"),
        (">" | ">=", false) => format!("({name} < 0 || {text})"),
        _ => return Vec::new(),
    };
    vec![replaced(0.2, node, new)]
}

/// `(a + b) * c` for `a + b * c`, and `a * (b + c)` for `a * b + c`.
fn regrouping<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let (Some(sign), &[left, right]) = (operator_of(node), &children(node)[..]) else {
        return Vec::new();
    };
    let is_like = |it: Node| {
        operator_of(it).is_some_and(|inner| {
            let is_arithmetic = |it| {
                !is(it, COMPARISONS)
                    && !is(it, LOGICAL)
                    && !is(it, &["<<", ">>", "in", "not in", "is"])
            };
            inner.kind() != sign.kind()
                && ((is(inner, LOGICAL) && is(sign, LOGICAL))
                    || (is_arithmetic(inner) && is_arithmetic(sign)))
        })
    };
    let first = field(left, &["right"])
        .filter(|_| is_like(left))
        .map(|it| it.start_byte()..right.end_byte());
    let second = field(right, &["left"])
        .filter(|_| is_like(right))
        .map(|it| left.start_byte()..it.end_byte());
    let grouped = |range: std::ops::Range<usize>| {
        rewritten(0.25, range.clone(), format!("({})", &proposer.source.text[range]))
    };
    first.into_iter().chain(second).map(grouped).collect()
}
