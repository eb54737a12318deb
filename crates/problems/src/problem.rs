use std::time::Duration;

use gridtide_engine::{Error, Outcome};

use crate::board::Board;
use crate::format::Format;
use crate::kit::Kit;
use crate::{Puzzle, ReadError, Reader};

/// A judge problem: a family of rules, a file format and the judge's limits.
///
/// The methods that only describe it take constant time.
///
/// ```
/// # use gridtide_engine::Outcome;
/// # use gridtide_problems::Problem;
/// let escape = Problem::named("escape")?;
/// let outcome = escape.parse("2 3\nS.D\nX*X\n")?.solve()?;
/// assert_eq!(outcome, Outcome::Impossible);
/// assert_eq!(escape.spell(outcome), "KAKTUS");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Problem {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) origin: &'static str,
    pub(crate) question: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) time_limit: Duration,
    pub(crate) memory_limit_mib: u64,
    pub(crate) format: Format,
    pub(crate) kit: Kit,
    pub(crate) pose: fn(Board) -> Result<Puzzle, Error>,
}

impl Problem {
    /// Its name in the catalogue, such as `thaw`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// Its other names, such as the judge's number.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().copied()
    }

    /// Where it was set.
    pub fn origin(&self) -> &str {
        self.origin
    }

    /// What it asks, in one line.
    pub fn question(&self) -> &str {
        self.question
    }

    /// Its rules, in a few lines.
    pub fn rules(&self) -> &str {
        self.rules
    }

    /// The judge's limit on a solution's time.
    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// The judge's limit on a solution's memory, in bytes.
    pub fn memory_limit(&self) -> u64 {
        self.memory_limit_mib << 20
    }

    /// Reads text that holds one case, as tolerantly as a [`Reader`]. Linear in the text.
    ///
    /// # Errors
    /// If the text is not exactly one valid case.
    pub fn parse(&self, text: impl AsRef<[u8]>) -> Result<Puzzle, ReadError> {
        Reader::new(self, text.as_ref()).only_case()
    }

    /// What the judge expects for `outcome`, without the final newline.
    pub fn spell(&self, outcome: Outcome) -> String {
        outcome
            .answer()
            .map_or_else(|| self.format.no_answer.to_owned(), |answer| answer.to_string())
    }
}
