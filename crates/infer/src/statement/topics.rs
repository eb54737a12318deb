//! The promises that a statement makes in words.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::{Statement, pattern};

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
    /// Nothing leads off the grid.
    Inside,
    Odd,
    /// A way leads off the grid.
    Outside,
    PowerOfThree,
    PowerOfTwo,
    Route,
    Symmetric,
}

const EXACTLY: &str = concat!(
    r"[^중의] 하나(만|씩|이[다며고]| 존재| 있| 주어)|[한두] ?(개|번|마리|곳|명)|\b[12]개|유일",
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
    (Topic::Always, false, "항상|언제나|반드시|보장|빈칸이[다고며]|always|guarantee"),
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
        "(서로|모두) 다[르른]|다르다|중복|한 번씩|같은 [^.]*(없|않)|겹치|distinct|different|no two|unique",
    ),
    (Topic::Ends, true, "(시작|출발|도착|처음)[^.]*(항상|언제나|반드시)|(start|first)[^.]*always"),
    (Topic::Even, false, r"짝수|\beven\b"),
    (Topic::ExactlyOne, false, EXACTLY),
    (Topic::Increasing, false, "증가|오름차순|increasing|ascending|sorted"),
    (Topic::Inside, true, "(밖으로 나가|벗어나)는[^.]*(않|없)|never (leads?|points?) o(ut|ff)"),
    (Topic::Odd, false, r"홀수|\bodd\b"),
    (Topic::Outside, false, "(바깥|밖)[^.]*(경로|길)|(path|way|route)[^.]* outside"),
    (Topic::PowerOfThree, false, r"3의 (거듭)?제곱|3[*^][a-z] ?꼴|power of (3|three)"),
    (Topic::PowerOfTwo, false, r"2의 (거듭)?제곱|2[*^][a-z] ?꼴|power of (2|two)"),
    (
        Topic::Route,
        true,
        concat!(
            "(이동|도착|도달|탈출|갈)[할 ]*수 있는 (경우|입력)만|(항상|언제나|반드시)[^.]{0,30}(경로|도착|도달|이동이 가능)",
            "|(경로|방법|길)[이은가는 ]*(항상|반드시)[^.]{0,9}존재",
            "|(always|guarantee)[^.]{0,40}(reach|path|route)",
        ),
    ),
    (Topic::Symmetric, true, "대칭|양방향|symmetric"),
];

pub(super) fn spoken_of(whole: &str, about_input: &str) -> BTreeSet<Topic> {
    let is_found = |&&(topic, is_anywhere, _): &&(Topic, bool, _)| {
        topic.words().is_match(if is_anywhere { whole } else { about_input })
    };
    TOPICS.iter().filter(is_found).map(|&(topic, ..)| topic).collect()
}

impl Topic {
    pub(super) fn words(self) -> Regex {
        let (.., words) = TOPICS.iter().find(|it| it.0 == self).expect("each topic has words");
        pattern(&format!("(?i){words}"))
    }
}

impl Statement {
    pub(crate) fn speaks_of(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }
}
