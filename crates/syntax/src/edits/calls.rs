//! Another function of the library, a call too many or too few, and the form of what is printed.

use tree_sitter::Node;

use super::{Edits, Proposer, replaced};
use crate::Dialect::{self, Cpp, Java, JavaScript, Python};
use crate::statements::{ASSIGNMENTS, CALLS, SUBSCRIPTS, arguments, callee};
use crate::tree::{ancestors, children, field, fills, has_parent, is};

/// Functions that are mistaken for each other, in one language or in any.
const CONFUSED: &[(Option<Dialect>, &[&str])] = &[
    (None, &["min", "max"]),
    (None, &["floor", "ceil"]),
    (Some(Python), &["pop", "popleft"]),
    (Some(Python), &["append", "appendleft"]),
    (Some(Python), &["any", "all"]),
    (Some(Python), &["bisect_left", "bisect_right"]),
    (Some(Python), &["permutations", "combinations"]),
    (Some(Python), &["copy", "deepcopy"]),
    (Some(Java), &["poll", "pollLast"]),
    (Some(Java), &["pollFirst", "pollLast"]),
    (Some(Java), &["removeFirst", "removeLast"]),
    (Some(Java), &["addFirst", "addLast"]),
    (Some(Java), &["push", "add"]),
    (Some(Java), &["poll", "peek"]),
    (Some(Java), &["next", "nextLine"]),
    (Some(Cpp), &["front", "back"]),
    (Some(Cpp), &["push_front", "push_back"]),
    (Some(Cpp), &["pop_front", "pop_back"]),
    (Some(Cpp), &["lower_bound", "upper_bound"]),
    (Some(JavaScript), &["pop", "shift"]),
    (Some(JavaScript), &["push", "unshift"]),
    (Some(JavaScript), &["some", "every"]),
];
/// The calls that give back much of what they are given.
const WRAPPERS: &[&str] = &["abs", "min", "max", "sorted", "reversed", "set", "int", "round"];

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let Some(name) = callee(node).filter(|_| is(node, CALLS)) else {
        return if proposer.is_python() { shared_lists(proposer, node) } else { Vec::new() };
    };
    let (word, given, dialect) = (proposer.text(name), arguments(node), proposer.source.dialect);
    let groups =
        CONFUSED.iter().filter(|it| it.0.is_none_or(|it| it == dialect) && it.1.contains(&word));
    let mut edits: Edits =
        groups.flat_map(|it| it.1).map(|&other| replaced(0.8, name, other)).collect();
    if WRAPPERS.contains(&word) {
        let kept = given.iter().filter(|it| !is(**it, &["keyword_argument", "list_splat"]));
        edits.extend(kept.map(|&it| replaced(0.12, node, enclosed(proposer, node, it))));
    }
    if dialect == Java && word.starts_with("print") {
        edits.extend(["print", "println"].map(|other| replaced(0.15, name, other)));
    }
    if proposer.is_python() {
        edits.extend(in_python(proposer, node, word, &given));
    }
    edits
}

/// The text of an `argument`, for the place of its `call`.
fn enclosed(proposer: &Proposer, call: Node, argument: Node) -> String {
    let is_operand = |it: Node| it.kind().contains("binary") || it.kind().contains("conditional");
    match is_operand(argument) && call.parent().is_some_and(is_operand) {
        true => format!("({})", proposer.text(argument)),
        false => proposer.text(argument).to_owned(),
    }
}

fn in_python(proposer: &Proposer, call: Node, name: &str, given: &[Node]) -> Edits {
    let (text, Some(list)) = (proposer.text(call), field(call, &["arguments"])) else {
        return Vec::new();
    };
    let is_variable = |it: Node| it.kind() == "identifier" || is(it, SUBSCRIPTS);
    match (name, given) {
        ("pop", []) => vec![replaced(0.7, list, "(0)")],
        ("input" | "readline", []) if !has_parent(call, &["attribute"]) => {
            vec![
                replaced(0.5, call, format!("{text}.strip()")),
                replaced(0.2, call, format!("{text}.split()")),
            ]
        }
        ("input", [_]) => vec![replaced(3.0, list, "()")],
        ("range", &[end]) => vec![replaced(0.35, end, format!("1, {}", proposer.text(end)))],
        ("range", &[_, end]) => vec![replaced(0.1, list, format!("({})", proposer.text(end)))],
        ("print", &[only]) if is_variable(only) => {
            let value = proposer.text(only);
            let forms = [
                format!("*{value}"),
                format!("''.join({value})"),
                format!("int({value})"),
                format!("len({value})"),
            ];
            forms.map(|form| replaced(0.4, only, form)).into()
        }
        ("print", &[only]) if only.kind() == "list_splat" => {
            let value = proposer.text(only);
            vec![
                replaced(0.5, only, format!("{value}, sep=''")),
                replaced(0.2, only, format!("*sorted({})", &value[1..])),
            ]
        }
        ("print", &[only]) if only.kind() == "binary_operator" => {
            vec![replaced(0.3, only, format!("int({})", proposer.text(only)))]
        }
        ("print", [_, _, ..]) => {
            let without = |gone: usize| {
                let kept = given
                    .iter()
                    .enumerate()
                    .filter(|it| it.0 != gone)
                    .map(|it| proposer.text(*it.1));
                replaced(0.3, list, format!("({})", Vec::from_iter(kept).join(", ")))
            };
            (0..given.len()).map(without).collect()
        }
        _ => Vec::new(),
    }
}

/// Lists that were meant to be copies: `b = a`, and the rows of `[[0] * m] * n`.
fn shared_lists<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let text = proposer.text(node);
    let is_kept = (has_parent(node, ASSIGNMENTS) && fills(node, &["right"]))
        || ancestors(node).nth(2).and_then(callee).is_some_and(|it| proposer.text(it) == "append");
    let is_list = proposer.variables.used_by(node).is_some_and(|it| !it.is_number());
    match children(node)[..] {
        [list, count] if list.kind() == "list" && node.kind() == "binary_operator" => {
            let rows = children(list).into_iter().filter(|it| proposer.text(*it).starts_with('['));
            let each =
                |row| format!("[{} for _ in range({})]", proposer.text(row), proposer.text(count));
            rows.map(|row| replaced(3.0, node, each(row))).collect()
        }
        _ if is_kept && is_list => {
            vec![
                replaced(0.5, node, format!("{text}[:]")),
                replaced(0.4, node, format!("[row[:] for row in {text}]")),
            ]
        }
        _ if is_kept && is(node, SUBSCRIPTS) => vec![replaced(0.1, node, format!("{text}[:]"))],
        _ => Vec::new(),
    }
}
