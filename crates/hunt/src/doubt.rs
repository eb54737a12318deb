//! Whether an input might be one that the real problem rules out.
//!
//! Samples show what a problem allows, but not what it promises. A failure on a sure input, which
//! is like them in every way, is a verdict. One on any other input is only a question, so the
//! search and the shrinker prefer the failure that is least in doubt.

use std::collections::BTreeSet;

/// A way in which an input is unlike all the samples.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Its answer has this word of another kind, such as -1 or 0 where theirs are positive.
    Answer(String),
    /// It does not fit another way in which the samples can be read.
    Reading,
    /// It may break the promise with this index, which the task knows only as words.
    Unchecked(usize),
    /// It breaks the task's guess with this index. The likelier that is a promise, the heavier.
    Guess { index: usize, weight: u32 },
}

impl Doubt {
    fn weight(&self) -> u32 {
        match *self {
            Self::Answer(_) => 2,
            Self::Reading | Self::Unchecked(_) => 6,
            Self::Guess { weight, .. } => weight,
        }
    }

    /// Whether the same words of a statement would settle both.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Answer(_), Self::Answer(_))) || self == other
    }
}

/// How much is in doubt in all. It is 0 only for a sure input.
pub(crate) fn weigh(doubts: &[Doubt]) -> u32 {
    doubts.iter().map(Doubt::weight).sum()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum AnswerKind {
    Negative,
    Zero,
    Positive,
    /// A number that stands for infinity.
    Huge,
    Word,
}

/// The kinds of answer that a problem is known to have.
pub(crate) struct UsualAnswers(BTreeSet<AnswerKind>);

impl UsualAnswers {
    pub(crate) fn new<'a>(answers: impl Iterator<Item = &'a String>) -> Self {
        Self(answers.flat_map(|answer| answer.split_ascii_whitespace()).map(kind).collect())
    }

    /// Whether two outputs are each just a way of saying something that no usual answer says.
    pub(crate) fn are_both_unlike(&self, expected: &str, output: &str) -> bool {
        let is_unlike = |answer: &str| {
            let is_new = |kind| kind != AnswerKind::Positive && !self.0.contains(&kind);
            let words = answer.split_ascii_whitespace();
            words.clone().count() <= 1 && words.map(kind).all(is_new)
        };
        !self.0.is_empty() && is_unlike(expected) && is_unlike(output)
    }

    pub(crate) fn doubt(&self, expected: &str) -> Option<Doubt> {
        let is_new = |word: &&str| !self.0.is_empty() && !self.0.contains(&kind(word));
        expected.split_ascii_whitespace().find(is_new).map(|word| Doubt::Answer(word.to_owned()))
    }
}

fn kind(word: &str) -> AnswerKind {
    match word.parse::<i64>() {
        Ok(..0) => AnswerKind::Negative,
        Ok(0) => AnswerKind::Zero,
        Ok(..900_000_000) => AnswerKind::Positive,
        Ok(_) => AnswerKind::Huge,
        Err(_) => AnswerKind::Word,
    }
}
