//! Reading a statement that was pasted as text, in Korean or English.
//!
//! It is searched for patterns, not understood. So nothing is taken from it that a sample
//! contradicts, and all that is taken is shown to the user.

mod alphabet;
mod bounds;
mod cells;
mod counts;
mod facts;
mod formulas;
mod legend;
mod matching;
mod prose;
mod text;
mod topics;
mod unchecked;

use std::collections::BTreeSet;

use regex_lite::Regex;
pub(crate) use topics::Topic;
pub(crate) use unchecked::Account;

pub struct Statement {
    /// The whole text, with its formulas in plain ASCII.
    text: String,
    /// The part that describes the input, or all of the text if it has no headings.
    input: String,
    output: String,
    /// The list of limits, which is also part of `input`.
    limits: String,
    comparisons: Vec<formulas::Comparison>,
    /// The bounds that it gives in words.
    ranges: Vec<prose::Range>,
    /// The names that it writes with two indices.
    grids: BTreeSet<String>,
    topics: BTreeSet<Topic>,
}

impl Statement {
    pub fn new(pasted: &str) -> Self {
        let text = text::plain_text(pasted);
        let text::Sections { input, output, limits } = text::sections(&text);
        let about_input = format!("{input}\n{limits}");
        let ranges = prose::ranges(&about_input);
        let mut comparisons = formulas::comparisons(text::before_subtasks(&text));
        for range in ranges.iter().filter(|range| !range.is_exact()) {
            comparisons.extend(range.names.iter().flat_map(|name| range.comparisons(name)));
        }
        let topics = topics::spoken_of(&text, &about_input);
        let indexed = pattern(r"\b([A-Za-z]+)(_\{[^{}]*,|\[\w+\]\[|(i,?j|r,c)\b)");
        let grids = indexed.captures_iter(pasted).map(|found| found[1].to_owned()).collect();
        Self { text, input: about_input, output, limits, comparisons, ranges, grids, topics }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a pattern")
}
