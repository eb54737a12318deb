//! Another number, text or truth value.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::{Edits, Proposer, replaced};
use crate::change::Change;
use crate::statements::{
    SUBSCRIPTS, condition_of, is_condition, is_simple, is_statement, is_target,
};
use crate::tree::{ancestors, field, fills, has_parent, is, within};
use crate::{Dialect, Source};

pub(super) const NUMBERS: &[&str] = &[
    "integer",
    "float",
    "number",
    "number_literal",
    "decimal_integer_literal",
    "decimal_floating_point_literal",
    "preproc_arg",
];
pub(super) const TEXTS: &[&str] =
    &["string", "string_literal", "char_literal", "character_literal"];
/// From here on, a number is probably a size or stands for infinity.
const LARGE: i64 = 20;
const FEW: i64 = 5;
/// So many of a source's other constants are tried in place of one.
const MOST_OTHERS: usize = 6;
const LONGEST_TEXT: usize = 40;

/// The different small numbers and short texts of a source, each in the order of the text.
pub(super) struct Literals<'a> {
    numbers: Vec<i64>,
    texts: Vec<&'a str>,
}

impl<'a> Literals<'a> {
    pub(super) fn of(source: &'a Source) -> Self {
        let mut literals = Self { numbers: Vec::new(), texts: Vec::new() };
        for node in within(source.root()).filter(|&it| !has_parent(it, &["preproc_include"])) {
            let number = value_of(source, node).filter(|it| !literals.numbers.contains(it));
            let text = content_of(source, node).filter(|it| !literals.texts.contains(it));
            literals.numbers.extend(number);
            literals
                .texts
                .extend(text.filter(|it| !it.contains(['"', '\'', '%']) && *it != "__main__"));
        }
        literals
    }
}

/// The value of a whole number, however it is written.
pub(super) fn value_of(source: &Source, node: Node) -> Option<i64> {
    let text = source.text_of(node).trim().trim_end_matches(['l', 'L']).replace('_', "");
    let value = text.parse::<f64>().ok().filter(|it| is(node, NUMBERS) && it.abs() < 1e15)?;
    (!text.contains('.')).then_some(value as i64)
}

/// What stands between the quotes of a short, plain text.
fn content_of<'a>(source: &'a Source, node: Node) -> Option<&'a str> {
    let text = source.text_of(node);
    let content = text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    let is_plain = content.len() <= LONGEST_TEXT && !content.starts_with(&text[..1]);
    (is(node, TEXTS) && is_plain).then_some(content)
}

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    let source = proposer.source;
    let is_endless_loop = ancestors(node)
        .find(|&it| is_statement(it))
        .is_some_and(|it| it.kind() == "while_statement" && condition_of(it).is_none());
    let is_signed = has_parent(node, &["unary_operator", "unary_expression"]);
    let negated = node.named_child(0).filter(|_| node.child(0).is_some_and(|it| it.kind() == "-"));
    match (value_of(source, node), negated.and_then(|it| value_of(source, it))) {
        _ if is_endless_loop => Vec::new(),
        _ if node.parent().is_none() => respelling(proposer, node),
        _ if is_simple(node) || is_condition(node) => throughout(proposer, node),
        (Some(value), _) if !is_signed => numbers(proposer, node, value),
        (_, Some(value)) => numbers(proposer, node, -value),
        _ if is(node, &["true", "false"]) => {
            let words = if proposer.is_python() { ["True", "False"] } else { ["true", "false"] };
            let flipped = replaced(0.7, node, words[usize::from(node.kind() == "true")]);
            let words = proposer.clues.expected_words.iter().filter(|_| !source.dialect.is_typed());
            words.map(|word| replaced(0.3, node, format!("\"{word}\""))).chain([flipped]).collect()
        }
        _ => content_of(source, node).map_or(Vec::new(), |it| texts(proposer, node, it)),
    }
}

fn numbers<'a>(proposer: &Proposer<'a>, node: Node<'a>, value: i64) -> Edits {
    let is_index = ancestors(node).skip(1).take(2).any(|it| is(it, SUBSCRIPTS));
    let is_term = fills(node, &["right"])
        && node.prev_sibling().is_some_and(|it| is(it, &["+", "-", "+=", "-="]));
    let is_exponent = node.prev_sibling().is_some_and(|it| is(it, &["**", "<<"]));
    let is_size = value.abs() >= LARGE || is_exponent;
    let growth = if proposer.clues.is_about_size { 3.0 } else { 0.25 };

    let near = if value.abs() < LARGE { 1.0 } else { 0.25 };
    let mut values = vec![(near, value + 1), (near, value - 1), (0.3 * near, -value)];
    values.extend([(0.4, 0), (0.3, 1), (0.3, -1), (0.15, value + 2), (0.15, value - 2)]);
    let others = proposer.literals.numbers.iter().filter(|it| (it.abs() >= LARGE) == is_size);
    values.extend(others.take(MOST_OTHERS).map(|&other| (0.1, other)));
    let expected = proposer.clues.expected_words.iter().filter_map(|word| word.parse().ok());
    values.extend(expected.filter(|_| !is_index && !is_term).map(|it| (0.2, it)));
    let is_wide = !proposer.source.dialect.is_typed() || value.abs() >= 1_000_000_000;
    let largest = 10_i64.pow(if is_wide { 18 } else { 9 });
    match (is_size, is_exponent) {
        (true, true) => values.extend([(growth, 2 * value), (growth / 2.0, value + 3)]),
        (true, false) => values.extend([
            (1.2 * growth, value + value.signum()),
            (growth, value + 10 * value.signum()),
            (growth, 2 * value),
            (growth, 10 * value),
            (0.8 * growth, largest * value.signum()),
            (0.5 * growth, 1000 * value),
        ]),
        // A bound that was made small for a trial.
        _ if value >= FEW => values.extend([(0.15, 10 * value + 1), (0.1, 2 * value)]),
        _ => values.extend(fills(node, &["right", "value"]).then_some((0.05, -largest))),
    }
    // Where a term would become 0 or change its sign, another kind of edit says that better.
    values.retain(|&(_, new)| new != value && (!is_term || new > 0));
    // Java does not narrow a number by itself.
    let is_int =
        proposer.source.dialect == Dialect::Java && !proposer.text(node).ends_with(['l', 'L']);
    values.retain(|&(_, new)| !is_int || i32::try_from(new).is_ok());
    let is_after_sign = node.prev_sibling().is_some_and(|it| is(it, &["+", "-"]));
    let written = |new: i64| match new {
        _ if proposer.source.dialect.is_typed() && i32::try_from(new).is_err() => format!("{new}L"),
        ..0 if is_after_sign => format!("({new})"),
        _ => new.to_string(),
    };
    let mut edits: Edits =
        values.into_iter().map(|(weight, new)| replaced(weight, node, written(new))).collect();

    let is_run_time = node.kind() != "preproc_arg";
    let variables = proposer
        .variables
        .known_at(node)
        .into_iter()
        .filter(|it| is_run_time && it.fits_any_number());
    let target = node.parent().and_then(|it| field(it, &["left"])).filter(|&it| is_target(it));
    let variables = variables.filter(|it| Some(it.name) != target.map(|it| proposer.text(it)));
    edits.extend(
        variables.map(|it| replaced(if is_index || is_term { 0.03 } else { 0.06 }, node, it.name)),
    );
    edits
}

/// A number that stands two or three times in a statement, changed in all its places.
fn throughout<'a>(proposer: &Proposer<'a>, statement: Node<'a>) -> Edits {
    let mut places = BTreeMap::<i64, Vec<Node>>::new();
    for node in within(statement) {
        value_of(proposer.source, node)
            .into_iter()
            .for_each(|it| places.entry(it).or_default().push(node));
    }
    let known = proposer.variables.known_at(statement);
    let variables =
        known.iter().filter(|it| it.fits_any_number()).map(|it| (0.1, it.name.to_owned()));
    let mut edits = Vec::new();
    for (value, nodes) in places.iter().filter(|it| (2..=3).contains(&it.1.len())) {
        let near = [value + 1, value - 1]
            .into_iter()
            .filter(|&it| it >= 0)
            .map(|it| (0.6, it.to_string()));
        for (weight, new) in near.chain(variables.clone().filter(|_| *value > 1)) {
            edits.push((weight, nodes.iter().map(|&it| Change::replace(it, &new)).collect()));
        }
    }
    edits
}

fn texts(proposer: &Proposer, node: Node, content: &str) -> Edits {
    let is_module =
        ancestors(node).nth(2).is_some_and(|it| proposer.text(it).starts_with("require("));
    if has_parent(node, &["expression_statement", "preproc_include"])
        || is_module
        || content == "__main__"
    {
        return Vec::new();
    }
    let (quote, is_letter) = (&proposer.text(node)[..1], node.kind().starts_with("char"));
    let fits = |new: &str| !is_letter || new.trim_start_matches('\\').chars().count() == 1;
    let word = content.trim_end_matches("\\n").trim();
    let is_alike = |new: &str| new.len() == content.len() || content.is_empty();

    let expected = proposer.clues.expected_words.iter().filter(|_| !word.is_empty()).map(|new| {
        let weight = if new.eq_ignore_ascii_case(word) { 5.0 } else { 0.8 };
        (weight, content.replacen(word, new, 1))
    });
    let others = proposer.literals.texts.iter().map(|&it| it.to_owned());
    let others = others
        .chain(proposer.clues.input_letters.iter().map(char::to_string).filter(|it| is_alike(it)));
    let others = others.filter(|it| it.len() == 1 || !is_alike("_")).take(2 * MOST_OTHERS);
    let others = others.map(|new| (if is_alike(&new) { 0.5 } else { 0.2 }, new));
    let formats = [
        (0.3, format!("{content}\\n")),
        (0.2, format!("{content} ")),
        (0.1, String::new()),
        (1.0, content.replace("%d", "%lld")),
    ];
    let news = expected.chain(others).chain(formats).filter(|(_, new)| fits(new));
    news.map(|(weight, new)| replaced(weight, node, format!("{quote}{new}{quote}"))).collect()
}

/// Every word of the output that differs from an expected one only in its case, all at once.
fn respelling(proposer: &Proposer, root: Node) -> Edits {
    let respelt = |node| {
        let word = content_of(proposer.source, node)?.trim_end_matches("\\n").trim();
        let mut expected = proposer.clues.expected_words.iter();
        let new = expected.find(|it| *it != word && it.eq_ignore_ascii_case(word))?;
        Some(Change::replace(node, proposer.text(node).replacen(word, new, 1)))
    };
    let changes: Vec<_> = within(root).filter_map(respelt).collect();
    Vec::from_iter((changes.len() > 1).then_some((5.0, changes)))
}
