//! One value of an input.

use std::fmt;
use std::ops::RangeInclusive;

use gridtide_messages::{Arg, ToArg};
use tinystr::TinyAsciiStr;

/// An integer, or a letter or a short word. A packed digit is an integer too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Atom {
    Integer(i64),
    Word(TinyAsciiStr<15>),
}

impl Atom {
    /// `None` for a word that is long or not ASCII. `007` is a word, so that it is printed alike.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('-').unwrap_or(text);
        match text.parse() {
            Ok(value) if text == "0" || !digits.starts_with(['0', '+']) => {
                Some(Self::Integer(value))
            }
            _ => text.parse().ok().filter(|_| !text.is_empty()).map(Self::Word),
        }
    }

    /// One for each ASCII character in `codes`.
    pub fn characters(codes: RangeInclusive<u8>) -> Vec<Self> {
        codes.filter_map(|code| Self::parse(&char::from(code).to_string())).collect()
    }

    pub fn integer(self) -> Option<i64> {
        match self {
            Self::Integer(value) => Some(value),
            Self::Word(_) => None,
        }
    }

    /// As a promise writes it: `7` or `"#"`.
    pub fn literal(self) -> String {
        match self {
            Self::Integer(value) => value.to_string(),
            Self::Word(word) if word.contains('"') => format!("'{word}'"),
            Self::Word(word) => format!("\"{word}\""),
        }
    }

    pub(crate) fn is_one_character(self) -> bool {
        match self {
            Self::Integer(value) => (0..=9).contains(&value),
            Self::Word(word) => word.len() == 1,
        }
    }
}

impl From<usize> for Atom {
    fn from(count: usize) -> Self {
        Self::Integer(count as i64)
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(value) => value.fmt(out),
            Self::Word(word) => word.as_str().fmt(out),
        }
    }
}

impl ToArg for Atom {
    fn to_arg(&self) -> Arg {
        self.to_string().to_arg()
    }
}
