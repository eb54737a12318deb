//! Reading a statement that was pasted as text, in Korean or English.
//!
//! It is searched for patterns, not understood. So nothing is taken from it that a sample
//! contradicts, and all that is taken is shown to the user.

mod alphabet;
mod bounds;
mod facts;
mod formulas;
mod matching;
mod prose;
mod text;
mod topics;

use std::collections::BTreeSet;

use regex_lite::Regex;
pub(crate) use topics::Topic;

pub struct Statement {
    /// The whole text, with its formulas in plain ASCII.
    text: String,
    /// The part that describes the input, or all of the text if it has no headings.
    input: String,
    output: String,
    comparisons: Vec<formulas::Comparison>,
    /// Ranges that words give to something that has no name.
    unnamed: Vec<prose::Range>,
    /// The names that it writes with two indices.
    grids: BTreeSet<String>,
    topics: BTreeSet<Topic>,
}

impl Statement {
    pub fn new(pasted: &str) -> Self {
        let text = text::plain_text(pasted);
        let text::Sections { input, output, limits } = text::sections(&text);
        let about_input = format!("{input}\n{limits}");
        let (mut comparisons, unnamed) = prose::ranges(&about_input);
        comparisons.splice(..0, formulas::comparisons(text::before_subtasks(&text)));
        let topics = topics::spoken_of(&text, &about_input);
        let indexed = pattern(r"\b([A-Za-z]+)(_\{[^{}]*,|\[\w+\]\[)");
        let grids = indexed.captures_iter(pasted).map(|found| found[1].to_owned()).collect();
        Self { text, input: about_input, output, comparisons, unnamed, grids, topics }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a pattern")
}
