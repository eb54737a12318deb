//! Whether a case might be one that the real problem rules out.
//!
//! Samples show what a problem allows, but not what it promises. A failure on a case that is like
//! them is worth more than one on a case that is not, so the search and the shrinker prefer it.

use std::collections::BTreeSet;

use gridtide_engine::Size;
use gridtide_problems::kit::Input;

/// A way in which a case is unlike all the samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Its answer is of another kind, such as -1 or 0 where theirs are positive.
    Answer,
    /// It has a single row or column.
    Thin,
    /// It has a longer side.
    Large,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Negative,
    Zero,
    Positive,
    /// What stands for infinity.
    Huge,
    Word,
}

/// What the samples are like.
pub(crate) struct Precedent {
    kinds: BTreeSet<Kind>,
    /// Their shortest and longest side, if nothing else has said what sizes are allowed.
    sides: Option<(usize, usize)>,
}

impl Precedent {
    pub(crate) fn new(answers: &[String], sizes: Option<Vec<Size>>) -> Self {
        let sides = sizes.and_then(|sizes| {
            let sides = sizes.iter().flat_map(|size| [size.rows(), size.columns()]);
            sides.clone().min().zip(sides.max())
        });
        Self { kinds: answers.iter().flat_map(|answer| kinds(answer)).collect(), sides }
    }

    /// Whether two outputs are each just a way of saying something that no sample's answer says.
    pub(crate) fn is_moot(&self, expected: &str, output: &str) -> bool {
        let is_strange = |answer| {
            kinds(answer).count() <= 1
                && kinds(answer).all(|kind| kind != Kind::Positive && !self.kinds.contains(&kind))
        };
        !self.kinds.is_empty() && is_strange(expected) && is_strange(output)
    }

    pub(crate) fn doubt(&self, input: &Input, expected: &str) -> Option<Doubt> {
        let sides =
            || input.cases.iter().flat_map(|case| [case.size().rows(), case.size().columns()]);
        match self.sides {
            _ if !self.kinds.is_empty()
                && kinds(expected).any(|kind| !self.kinds.contains(&kind)) =>
            {
                Some(Doubt::Answer)
            }
            Some((2.., _)) if sides().any(|side| side == 1) => Some(Doubt::Thin),
            Some((_, longest)) if sides().any(|side| side > longest) => Some(Doubt::Large),
            _ => None,
        }
    }
}

fn kinds(answer: &str) -> impl Iterator<Item = Kind> {
    answer.split_ascii_whitespace().map(|word| match word.parse::<i64>() {
        Ok(..0) => Kind::Negative,
        Ok(0) => Kind::Zero,
        Ok(..900_000_000) => Kind::Positive,
        Ok(_) => Kind::Huge,
        Err(_) => Kind::Word,
    })
}
