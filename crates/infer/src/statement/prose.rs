//! Bounds that are written in words, such as `N과 M은 100보다 작거나 같은 자연수이다`.

use gridtide_schema::Bound::{self, Least, Most};

use super::formulas::Comparison;
use super::{pattern, text};

/// Each phrase with the bounds that it gives, in which `X` stands for a number or a name. Where
/// two overlap, the earlier is meant.
const PHRASES: &[(&str, &[(Bound, &str)])] = &[
    ("X ?(<=) ?[가-힣][가-힣 ]*<= ?X", &[(Least, "<="), (Most, "<=")]),
    ("X ?(부터|에서|과|와|~) ?X ?(까지의 (정수|자연수|수)|사이)", &[(Least, "<="), (Most, "<=")]),
    (
        r"(between|from) X (and|to) X|in the range \[?X(, | to |\.\.)X",
        &[(Least, "<="), (Most, "<=")],
    ),
    (
        "X ?U ?(보다(는)? (작거나 같|같거나 작|크지 않)|이하|[을를] (넘지|초과하지) ?않|[을를] 넘[을기] 수 없)",
        &[(Most, "<=")],
    ),
    ("X ?U ?(보다(는)? (크거나 같|같거나 크|작지 않)|이상)", &[(Least, "<=")]),
    ("X ?U ?(보다 작|미만)", &[(Most, "<")]),
    ("X ?U ?(보다 [크큰]|초과)", &[(Least, "<")]),
    (
        concat!(
            "(최대|at most|up to|no (more|greater|larger) than|not exceed(ing)?",
            "|less than or equal to) X ?U",
        ),
        &[(Most, "<=")],
    ),
    ("(최소|at least|no (less|fewer) than|greater than or equal to) X ?U", &[(Least, "<=")]),
    ("less than X", &[(Most, "<")]),
];
const NUMBER: &str = r"(?P<x#>-?\b(\d+|[A-Z]\d?|[a-z]\d?)([-+*^](\d+|[A-Za-z]))*\b)";
const UNIT: &str = "(?P<unit>개|마리|명|번|칸)?";
const NAME: &str = r"\b[A-Za-z][A-Za-z0-9]{0,2}\b";

/// The bounds that one clause gives to its subject.
#[derive(Default)]
pub(super) struct Range {
    pub(super) subject: String,
    /// The sign and the term of each bound.
    pub(super) least: Option<(&'static str, String)>,
    pub(super) most: Option<(&'static str, String)>,
    /// Whether a unit shows that it is about a number of things.
    pub(super) is_count: bool,
    names: Vec<String>,
}

impl Range {
    pub(super) fn comparisons(&self, subject: &str) -> Vec<Comparison> {
        let least = self.least.iter().map(|(sign, least)| Comparison::new(least, sign, subject));
        least
            .chain(self.most.iter().map(|(sign, most)| Comparison::new(subject, sign, most)))
            .collect()
    }
}

/// The bounds on what has a name, and the ranges of what has none.
pub(super) fn ranges(text: &str) -> (Vec<Comparison>, Vec<Range>) {
    let numbered = |phrase: &str| {
        let parts = phrase.replace('U', UNIT);
        let parts = parts.split('X').enumerate().map(|(index, part)| match index {
            0 => part.to_owned(),
            _ => NUMBER.replace('#', &index.to_string()) + part,
        });
        pattern(&parts.collect::<String>())
    };
    let phrases: Vec<_> =
        PHRASES.iter().map(|&(phrase, bounds)| (numbered(phrase), bounds)).collect();
    let (mut comparisons, mut unnamed) = (Vec::new(), Vec::new());
    for (subject, clause) in text::sentences(text).into_iter().flat_map(clauses) {
        let (mut range, mut rest) =
            (Range { subject: subject.to_owned(), ..Range::default() }, clause.to_owned());
        for (phrase, bounds) in &phrases {
            let Some(found) = phrase.captures(&rest) else { continue };
            let terms = (1..=4).filter_map(|index| found.name(&format!("x{index}")));
            for (&(bound, sign), term) in bounds.iter().zip(terms) {
                let end = if bound == Least { &mut range.least } else { &mut range.most };
                end.get_or_insert((sign, term.as_str().to_owned()));
            }
            range.is_count |= found.name("unit").is_some();
            rest = phrase.replace(&rest, "¶").into_owned();
        }
        range.least = range.least.take().or_else(|| implied_least(&rest, &range));
        range.names = names(subject, &rest);
        // `길이가 9 이하인` has its subject just before the bound.
        range.subject +=
            rest.split('¶').next().filter(|it| it.ends_with("가 ")).unwrap_or_default();
        match range.names.as_slice() {
            _ if range.least.is_none() && range.most.is_none() => {}
            [] => unnamed.push(range),
            names => comparisons.extend(names.iter().flat_map(|name| range.comparisons(name))),
        }
    }
    (comparisons, unnamed)
}

/// Each topic of a Korean sentence with what is said of it. Any other sentence is its own subject.
fn clauses(sentence: &str) -> Vec<(&str, &str)> {
    // After these syllables the same ending makes a verb into an adjective.
    let particle = pattern("[^않같있없지하되작많적오가내는뺀넓낮높][은는] ");
    let (parting, mut starts) = (pattern("[고며데],? "), vec![(0, 0)]);
    for topic in particle.find_iter(sentence) {
        let after_last = starts[starts.len() - 1].1;
        let start = parting
            .find_iter(&sentence[after_last..topic.start().max(after_last)])
            .filter(|it| !sentence[..after_last + it.end()].ends_with("그리고 "))
            .last();
        starts.push((start.map_or(after_last, |it| after_last + it.end()), topic.end()));
    }
    let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([sentence.len()]);
    let clause = |(&(start, said), end): (&(usize, usize), usize)| match said {
        0 => (&sentence[..end], &sentence[..end]),
        _ => (&sentence[start..said], &sentence[said..end]),
    };
    starts.iter().zip(ends).map(clause).collect()
}

fn implied_least(clause: &str, range: &Range) -> Option<(&'static str, String)> {
    let says = |words| pattern(words).is_match(clause) || pattern(words).is_match(&range.subject);
    match &range.most {
        Some((sign, most)) if says("절[댓대]값|absolute value") => {
            Some((sign, format!("-{most}")))
        }
        _ if says("음이 아닌|non-?negative") => Some(("<=", "0".to_owned())),
        Some(_) if says("자연수|양의 정수|positive") => Some(("<=", "1".to_owned())),
        _ => None,
    }
}

/// The names that a clause is about. In `clause`, a `¶` stands where each bound was.
fn names(subject: &str, clause: &str) -> Vec<String> {
    let list = format!("{NAME}(( ?,|과|와| and|,? 그리고|, and) ?{NAME})*");
    let is_topic = pattern("[은는] $").is_match(subject);
    let found =
        match is_topic {
            true => pattern(&format!("(?P<list>{list})(의 (값|크기|범위))? ?[은는] $"))
                .captures(subject),
            false => pattern(&format!(
                "(?P<list>{list}),? (is|are|will be|must be|[가이]) [^¶]{{0,40}}¶"
            ))
            .captures(clause)
            .or_else(|| {
                pattern(&format!("¶[^¶.]{{0,8}}(정수|자연수) (?P<list>{list})")).captures(clause)
            }),
        };
    let list = found.as_ref().map_or("", |found| &found["list"]);
    pattern(NAME)
        .find_iter(list)
        .map(|it| it.as_str().to_owned())
        .filter(|it| it != "and")
        .collect()
}
