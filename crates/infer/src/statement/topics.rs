//! The promises that a statement makes in words.

use std::collections::BTreeSet;

use gridtide_schema::Atom;

use super::{Statement, pattern, text};

/// So many sentences are put to the user at most.
const MOST_UNCHECKED: usize = 3;
const LONGEST_QUOTED: usize = 160;

/// Something that a statement may promise. Its words say only that it speaks of such a thing, and
/// the samples say what the promise is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    /// Any promise at all.
    Promise,
    Always,
    AtLeastOne,
    Border,
    Count,
    Diagonal,
    Distinct,
    /// The cells at which a way starts and ends.
    Ends,
    Even,
    ExactlyOne,
    Increasing,
    Odd,
    PowerOfThree,
    PowerOfTwo,
    Route,
    Symmetric,
}

const EXACTLY: &str = concat!(
    r"하나(만|씩|이[다며고]| 존재| 있| 주어)|[한두] ?(개|번|마리|곳|명)|\b[12]개|유일",
    "|exactly (one|two|once)|only one|a single",
);

/// The words for each topic, and whether they count outside the part about the input.
const TOPICS: &[(Topic, bool, &str)] = &[
    (
        Topic::Promise,
        true,
        concat!(
            "항상|언제나|반드시|보장|적어도|최소한|하나 이상|개 이상|경우만|입력만|주어지지 않|경우는 없",
            "|always|guarantee|at least|assume|never",
        ),
    ),
    (Topic::Always, false, "항상|언제나|반드시|보장|빈 ?칸이[다고]|always|guarantee"),
    (Topic::AtLeastOne, false, "적어도|최소한|하나 이상|개 이상|at least"),
    (
        Topic::Border,
        true,
        "가장자리|테두리|둘러[싸쌓]|외곽|가장 (북|바깥)|border|boundar|surround|perimeter",
    ),
    (Topic::Count, false, r"개수|의 수|number of"),
    (Topic::Diagonal, true, "대각|자기 자신|diagonal"),
    (
        Topic::Distinct,
        false,
        "서로 다[르른]|모두 다[르른]|중복|같은 [^.]*(없|않)|겹치|distinct|different|no two|unique",
    ),
    (Topic::Ends, true, "(시작|출발|도착|처음)[^.]*(항상|언제나|반드시)|(start|first)[^.]*always"),
    (Topic::Even, false, r"짝수|\beven\b"),
    (Topic::ExactlyOne, false, EXACTLY),
    (Topic::Increasing, false, "증가|오름차순|increasing|ascending|sorted"),
    (Topic::Odd, false, r"홀수|\bodd\b"),
    (Topic::PowerOfThree, false, r"3의 (거듭)?제곱|3\^?[a-z] ?꼴|power of (3|three)"),
    (Topic::PowerOfTwo, false, r"2의 (거듭)?제곱|2\^?[a-z] ?꼴|power of (2|two)"),
    (
        Topic::Route,
        true,
        concat!(
            "(이동|도착|도달|탈출|갈)[할 ]*수 있는 (경우|입력)만|(항상|언제나|반드시)[^.]{0,30}(경로|도착|도달)",
            "|(경로|방법|길)[이은가는 ]*(항상|반드시)[^.]{0,9}존재",
            "|(always|guarantee)[^.]{0,40}(reach|path|route)",
        ),
    ),
    (Topic::Symmetric, true, "대칭|양방향|symmetric"),
];

pub(super) fn spoken_of(whole: &str, about_input: &str) -> BTreeSet<Topic> {
    let is_found = |&&(_, is_anywhere, words): &&(_, bool, &str)| {
        pattern(&format!("(?i){words}")).is_match(if is_anywhere { whole } else { about_input })
    };
    TOPICS.iter().filter(is_found).map(|&(topic, ..)| topic).collect()
}

impl Statement {
    /// The sentences that seem to promise something, but on none of the topics that are `settled`.
    pub(crate) fn other_promises(&self, settled: &BTreeSet<Topic>) -> Vec<String> {
        let anywhere =
            pattern("주어지지 않|만 (주어|입력)|같은.*경우는 없|보장[된한]|guarantee|may assume");
        let in_input = pattern(
            r"꼴|항상|언제나|반드시|(않는다|없다|있다|존재한다|다르다)\.?$|always|never|will not|no two",
        );
        let describes = pattern(
            r"(수도?|이루어져|되어|들어|쓰여|하나씩|포함하고) (있|없)다\.?$|넘지 않|<=|이하",
        );
        let known = TOPICS.iter().filter(|(topic, ..)| settled.contains(topic));
        let known: Vec<_> = known.map(|(.., words)| pattern(words)).collect();
        let is_promise = |sentence: &&str| {
            let is_about_input = self.input.contains(sentence) && !describes.is_match(sentence);
            (anywhere.is_match(sentence) || (is_about_input && in_input.is_match(sentence)))
                && !known.iter().any(|words| words.is_match(sentence))
        };
        let sentences =
            text::sentences(text::before_subtasks(&self.text)).into_iter().filter(is_promise);
        sentences.take(MOST_UNCHECKED).map(|it| it.chars().take(LONGEST_QUOTED).collect()).collect()
    }

    pub(crate) fn speaks_of(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    /// Those of the `symbols` that a sentence says there is just one or two of.
    pub(crate) fn counted_symbols(&self, symbols: &[Atom]) -> Vec<Atom> {
        let exactly = pattern(EXACTLY);
        let sentences: Vec<_> =
            text::sentences(&self.input).into_iter().filter(|it| exactly.is_match(it)).collect();
        let is_counted = |symbol: &Atom| {
            let symbol = regex_lite::escape(&symbol.to_string());
            let alone = pattern(&format!(r#"(^|[ '"‘“(]){symbol}(['"’”),]|[은는이가와과의] )"#));
            sentences.iter().any(|sentence| alone.is_match(sentence))
        };
        symbols.iter().take(30).copied().filter(is_counted).collect()
    }

    /// The cells such as `(1, 2)` that its part about the input names.
    pub(crate) fn named_cells(&self) -> Vec<[String; 2]> {
        let cell = pattern(r"\( ?([1-9]|[A-Z]) ?, ?([1-9]|[A-Z]) ?\)");
        cell.captures_iter(&self.input).map(|found| found.extract().1.map(str::to_owned)).collect()
    }
}
