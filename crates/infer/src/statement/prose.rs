//! Bounds that are written in words, such as `N과 M은 100보다 작거나 같은 자연수이다`.

use gridtide_schema::Bound::{self, Least, Most};
use regex_lite::Regex;

use super::formulas::Comparison;
use super::{pattern, text};

/// Each phrase with the bounds that it gives, in which `X` stands for a number or a name and `U`
/// for a unit. Where two overlap, the earlier is meant.
const PHRASES: &[(&str, &[(Bound, &str)])] = &[
    ("X ?(<=) ?(?P<subject>[가-힣][가-힣 ]*)<= ?X", &[(Least, "<="), (Most, "<=")]),
    (
        "X ?(부터|에서|과|와|~) ?X ?(까지의 (정수|자연수|수|숫자|범위)|까지 (차례대로 )?매겨|사이)",
        &[(Least, "<="), (Most, "<=")],
    ),
    (
        r"(between|from) X (and|to) X|in the range \[?X(, | to |\.\.)X",
        &[(Least, "<="), (Most, "<=")],
    ),
    (
        concat!(
            "X ?U? ?(보다(는)? (작거나 같|같거나 작|크지 않|많지 않)",
            "|이하|[을를] (넘지|초과하지) ?않|[을를] 넘[을기] 수 없)",
        ),
        &[(Most, "<=")],
    ),
    ("X ?U? ?(보다(는)? (크거나 같|같거나 크|작지 않)|이상)", &[(Least, "<=")]),
    ("X ?U? ?(보다 작|미만)", &[(Most, "<")]),
    ("X ?U? ?(보다 [크큰]|초과)", &[(Least, "<")]),
    (
        concat!(
            "(최대|많아야|at most|up to|no (more|greater|larger) than|not exceed(ing)?",
            "|less than or equal to) X ?U?",
        ),
        &[(Most, "<=")],
    ),
    (
        "(최소한?|적어도|at least|no (less|fewer) than|greater than or equal to) X ?U?",
        &[(Least, "<=")],
    ),
    ("less than X", &[(Most, "<")]),
    ("X ?U(씩만?|만|가|뿐)? ?(이[다며고]|존재|있|주어|등장|,)", &[(Least, "<="), (Most, "<=")]),
    ("(?P<unit>exactly|only) X", &[(Least, "<="), (Most, "<=")]),
];
const NUMBER: &str = r"(?P<x#>-?\b(\d+|[A-Z]\d?|[a-z]\d?)([-+*^](\d+|[A-Za-z]))*\b)";
const UNIT: &str = "(?P<unit>개|마리|명|번|칸|곳|군데)";
const NAME: &str = r"\b[A-Za-z][A-Za-z0-9]{0,2}\b";

/// Numbers of things that are spelt out, each with what replaces it.
const NUMERALS: &[(&str, &str)] = &[
    ("(^| )한 ?(개|마리|명|번|곳|군데)", "${1}1$2"),
    ("(^| )두 ?(개|마리|명|번|곳|군데)", "${1}2$2"),
    ("(^| )세 ?(개|마리|명|번|곳|군데)", "${1}3$2"),
    ("([^중의]) 하나", "$1 1개"),
    ("유일하", "1개이"),
    (r"\b(one|once)\b", "1"),
    (r"\b(two|twice)\b", "2"),
];

/// The bounds that one clause gives to its subject.
#[derive(Default)]
pub(super) struct Range {
    pub(super) sentence: String,
    pub(super) subject: String,
    /// What stands between the subject and the first bound, as `벽이` in `지도에는 벽이 2개 있다`.
    pub(super) lead: String,
    /// The sign and the term of each bound.
    pub(super) least: Option<(&'static str, String)>,
    pub(super) most: Option<(&'static str, String)>,
    /// Whether it is about a number of things.
    pub(super) is_count: bool,
    /// The variables that it is about, if it names them.
    pub(super) names: Vec<String>,
}

impl Range {
    pub(super) fn comparisons(&self, subject: &str) -> Vec<Comparison> {
        let least = self.least.iter().map(|(sign, least)| Comparison::new(least, sign, subject));
        least
            .chain(self.most.iter().map(|(sign, most)| Comparison::new(subject, sign, most)))
            .collect()
    }

    pub(super) fn is_exact(&self) -> bool {
        self.least == self.most
    }
}

pub(super) fn ranges(sentences: &[&str]) -> Vec<Range> {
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
    let mut ranges = Vec::new();
    for &sentence in sentences {
        let in_figures = text::respelt(sentence, NUMERALS);
        // A formula has its own subject, whatever the topic of the sentence is.
        let formula = &phrases[0].0;
        let formulas = formula.find_iter(&in_figures).map(|it| ("", it.as_str()));
        let rest = formula.replace_all(&in_figures, "");
        let found = formulas.chain(clauses(&rest)).map(|it| range(it, &phrases));
        let bounded = found.filter(|it| it.least.is_some() || it.most.is_some());
        ranges.extend(bounded.map(|it| Range { sentence: sentence.to_owned(), ..it }));
    }
    ranges
}

fn range((subject, clause): (&str, &str), phrases: &[(Regex, &[(Bound, &'static str)])]) -> Range {
    let (mut range, mut rest) =
        (Range { subject: subject.to_owned(), ..Range::default() }, clause.to_owned());
    for (phrase, bounds) in phrases {
        let Some(found) = phrase.captures(&rest) else { continue };
        let terms = (1..=4).filter_map(|index| found.name(&format!("x{index}")));
        for (&(bound, sign), term) in bounds.iter().zip(terms.cycle()) {
            let end = if bound == Least { &mut range.least } else { &mut range.most };
            end.get_or_insert((sign, term.as_str().to_owned()));
        }
        range.subject.extend(found.name("subject").map(|it| it.as_str()));
        range.is_count |= found.name("unit").is_some();
        rest = phrase.replace(&rest, "¶").into_owned();
    }
    range.is_count |= pattern("(개수|의 수)[은는]? ?$").is_match(&range.subject);
    range.least = range.least.take().or_else(|| implied_least(&rest, &range));
    range.names = names(subject, &rest);
    range.lead = rest.split('¶').next().unwrap_or_default().to_owned();
    // `길이가 9 이하인` has its subject just before the bound.
    range.subject.extend(range.lead.ends_with("가 ").then_some(range.lead.as_str()));
    // A clause with no topic is its own subject, but its bounds are no part of that.
    if subject == clause {
        range.subject = rest;
    }
    range
}

/// Each topic of a Korean sentence with what is said of it. Any other sentence is its own subject.
fn clauses(sentence: &str) -> Vec<(&str, &str)> {
    // After these syllables the same ending makes a verb into an adjective.
    let particle = pattern("[^않같있없지하되작많적오가내는뺀넓낮높또개][은는] ");
    let (parting, mut starts) = (pattern("[고며데],? |개, "), vec![(0, 0)]);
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
        _ if says("음이 아닌|또는 0|0 또는 (자연수|양의)|non-?negative") => {
            Some(("<=", "0".to_owned()))
        }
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
