//! A file format as data. Reading, writing, validating and shrinking all follow from it.

use crate::Problem;

/// A header `ROWS COLUMNS`, then one or more grids of that size, a character to a cell.
#[derive(Debug)]
pub struct Format {
    /// How many grids a case has.
    pub grids: usize,
    /// The cells that may occur any number of times. The first also lies under the markers.
    pub terrain: &'static [Symbol],
    /// The cells that occur an exact number of times.
    pub markers: &'static [Marker],
    /// The judge's limit on both rows and columns.
    pub longest_side: usize,
    /// What the judge expects where there is no answer.
    pub no_answer: &'static str,
}

/// A character and its meaning.
#[derive(Clone, Copy, Debug)]
pub struct Symbol {
    /// The character as the judge writes it.
    pub letter: u8,
    /// What it stands for, as a noun.
    pub meaning: &'static str,
}

/// A symbol of which each case has exactly `count`.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    /// Its character and meaning.
    pub symbol: Symbol,
    /// How many there must be.
    pub count: usize,
}

impl Symbol {
    pub(crate) const fn new(letter: u8, meaning: &'static str) -> Self {
        Self { letter, meaning }
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "`{}` ({})", char::from(self.letter), self.meaning)
    }
}

impl Format {
    /// The format of `problem`.
    pub fn of(problem: &Problem) -> &Self {
        &problem.format
    }

    /// The terrain, then the markers.
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> {
        self.terrain.iter().copied().chain(self.markers.iter().map(|marker| marker.symbol))
    }

    /// Each marker's letter, as often as a case has it.
    pub fn marker_letters(&self) -> impl Iterator<Item = u8> {
        self.markers
            .iter()
            .flat_map(|marker| std::iter::repeat_n(marker.symbol.letter, marker.count))
    }

    /// The fewest cells that a case can have.
    pub fn fewest_cells(&self) -> u64 {
        self.marker_letters().count().max(1) as u64
    }

    /// Every symbol with its meaning, as a list for a sentence.
    pub fn legend(&self) -> String {
        self.symbols().map(|symbol| symbol.to_string()).collect::<Vec<_>>().join(", ")
    }
}
