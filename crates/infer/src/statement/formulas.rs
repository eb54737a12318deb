//! Bounds that are written as formulas, such as `1 <= N, M <= 50, 0 <= K < N`.

use std::fmt;

use super::pattern;
use crate::theory::is_constant;

/// `left < right` or `left <= right`, in the statement's own names.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Comparison {
    pub(super) left: String,
    pub(super) sign: &'static str,
    pub(super) right: String,
}

impl Comparison {
    pub(super) fn new(left: &str, sign: &'static str, right: &str) -> Self {
        Self { left: left.to_owned(), sign, right: right.to_owned() }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {}", self.left, self.sign, self.right)
    }
}

pub(super) fn comparisons(text: &str) -> Vec<Comparison> {
    let operand = r"(min ?\([^()]*\)|\|\w+\||\b\w+\b)";
    let term = format!(r"-?{operand}( ?[-+*/^] ?{operand})*");
    let list = format!(r"{term}( ?, ?{term})*");
    let (chain, sign, term) =
        (pattern(&format!("{list}( ?[<>]=? ?{list})+")), pattern("[<>]=?"), pattern(&term));
    let mut all = Vec::new();
    for chain in chain.find_iter(text).map(|found| found.as_str()) {
        let terms = |list| term.find_iter(list).map(|it| it.as_str().replace(' ', "")).collect();
        let lists: Vec<Vec<_>> = sign.split(chain).map(terms).collect();
        for (place, sign) in sign.find_iter(chain).enumerate() {
            let (lefts, rights) = operands(&lists, place);
            for (left, right) in
                lefts.iter().flat_map(|left| rights.iter().map(move |it| (left, it)))
            {
                let (less, greater) =
                    if sign.as_str().starts_with('<') { (left, right) } else { (right, left) };
                all.extend(spelt_out(less, if sign.len() == 2 { "<=" } else { "<" }, greater));
            }
        }
    }
    all
}

/// What the sign after the list at `place` compares. A comma may also part two chains.
fn operands(lists: &[Vec<String>], place: usize) -> (&[String], &[String]) {
    let is_names = |list: &[String]| !list.iter().any(|term| is_constant(term));
    let (before, after) = (&lists[place], &lists[place + 1]);
    // `x1 <= x2, y1 <= y2` is two comparisons.
    if let [first, middle, last] = lists
        && middle.len() == 2
        && [first.last(), last.first()].iter().flatten().all(|term| !is_constant(term))
    {
        return (&before[before.len() - 1..], &after[..1]);
    }
    let names_before = before.iter().rev().take_while(|term| !is_constant(term)).count();
    let lefts = &before[before.len() - names_before.max(1)..];
    let is_middle = place + 2 < lists.len() || is_constant(&lefts[0]);
    (lefts, if is_middle && is_names(after) { after } else { &after[..1] })
}

/// The comparison without `min(…)` and `|…|`.
fn spelt_out(less: &str, sign: &'static str, greater: &str) -> Vec<Comparison> {
    if let Some(terms) = greater.strip_prefix("min(").and_then(|it| it.strip_suffix(')')) {
        return terms.split(',').flat_map(|term| spelt_out(less, sign, term)).collect();
    }
    match less.strip_prefix('|').and_then(|it| it.strip_suffix('|')) {
        Some(name) => vec![
            Comparison::new(&format!("-{greater}"), sign, name),
            Comparison::new(name, sign, greater),
        ],
        None if greater.contains('|') => Vec::new(),
        None => vec![Comparison::new(less, sign, greater)],
    }
}
