use std::time::Duration;

use gridtide_engine::{Error, Outcome, Settings};

use crate::format::Format;
use crate::kit::{Case, Kit};
use crate::words::Glossary;
use crate::{Family, Puzzle, ReadError, Reader, Spelling};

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
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) origin: &'static str,
    pub(crate) question: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) time_limit: Duration,
    pub(crate) memory_limit_mib: u64,
    pub(crate) format: Format,
    pub(crate) promise: Option<Promise>,
    pub(crate) family: Family,
    pub(crate) spelling: Spelling,
    pub(crate) glossary: Glossary,
    pub(crate) kit: fn() -> Kit,
}

/// Something that the judge's cases keep to, and that no format can say.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Promise {
    pub(crate) words: &'static str,
    pub(crate) is_kept: fn(&Case) -> bool,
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

    /// The number of `outcome`, or the judge's word for there being none.
    pub fn spell(&self, outcome: Outcome) -> String {
        self.spelling.briefly(outcome)
    }

    /// Solves `puzzle`, and gives all that the judge expects for it, without the final newline. For
    /// most problems that is just what [`spell`](Self::spell) gives. `index` counts the cases from 0.
    ///
    /// # Errors
    /// Those of [`Puzzle::solve`], or of `explain` if the judge wants a route or the presses.
    ///
    /// ```
    /// # use gridtide_problems::Problem;
    /// let monsters = Problem::named("monsters")?;
    /// let maze = monsters.parse("3 4\n####\n#A..\n####\n")?;
    /// assert_eq!(monsters.output(&maze, 0)?, "YES\n2\nRR");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn output(&self, puzzle: &Puzzle, index: usize) -> Result<String, Error> {
        let answer = self.spelling.solve(puzzle, &Settings::default())?;
        Ok(self.spelling.in_full(&answer, puzzle.size(), index))
    }
}
