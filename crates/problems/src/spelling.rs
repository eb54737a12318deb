//! How a judge wants an answer printed, and whether a program's output is right.

use std::io::{self, Write};

use gridtide_engine::{BitGrid, Cell, Error, Outcome, Settings, Size, Step};

use crate::Puzzle;

/// An outcome, with the route or the presses if the output is to show them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub outcome: Outcome,
    pub route: Vec<Step>,
    pub presses: Option<BitGrid>,
}

impl Answer {
    /// With the route that leads through these `cells`.
    pub fn with_route(outcome: Outcome, cells: &[Cell]) -> Self {
        let route = cells.windows(2).filter_map(|pair| Step::between(pair[0], pair[1])).collect();
        Self { route, ..outcome.into() }
    }

    /// With presses on these `cells` of a board of `size`.
    pub fn with_presses(outcome: Outcome, size: Size, cells: &[Cell]) -> Result<Self, Error> {
        let mut presses = BitGrid::new(size)?;
        cells.iter().for_each(|&cell| presses.set(cell, true));
        Ok(Self { presses: Some(presses), ..outcome.into() })
    }
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, route: Vec::new(), presses: None }
    }
}

/// How an answer is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub style: Style,
    pub no_answer: &'static str,
}

/// What is printed for a case that has an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Number,
    /// `Case #1: `, and the number or the lack of one.
    Labelled,
    /// `YES`, the steps of a route, and its letters from `UDLR`. Any dry route is right.
    Route,
    /// A grid with spaces, with 1 for each press.
    Presses,
}

impl Spelling {
    pub(crate) const fn number_or(no_answer: &'static str) -> Self {
        Self { style: Style::Number, no_answer }
    }

    /// The same, without the label that numbers a case.
    pub fn unlabelled(self) -> Self {
        match self.style {
            Style::Labelled => Self::number_or(self.no_answer),
            _ => self,
        }
    }

    /// Solves `puzzle` as far as the output needs.
    pub fn solve(self, puzzle: &Puzzle, settings: &Settings) -> Result<Answer, Error> {
        Ok(match (self.style, puzzle) {
            (Style::Route, Puzzle::Escape(forest)) => {
                let (outcome, route) = forest.route(settings)?;
                Answer { route, ..outcome.into() }
            }
            (Style::Presses, Puzzle::Flip(board)) => {
                let (outcome, presses) = board.presses(settings)?;
                Answer { presses: Some(presses), ..outcome.into() }
            }
            _ => puzzle.solve_with(settings)?.into(),
        })
    }

    /// The number alone, or the word for having none.
    pub(crate) fn briefly(self, outcome: Outcome) -> String {
        match outcome.answer() {
            Some(answer) => answer.to_string(),
            None if outcome == Outcome::Forever => "FOREVER".to_owned(),
            None => self.no_answer.to_owned(),
        }
    }

    /// The output for the case with this `index`, from 0, without the final newline.
    pub fn in_full(self, answer: &Answer, index: usize) -> String {
        let mut output = Vec::new();
        self.write(&mut output, answer, index).expect("writing to memory");
        String::from_utf8(output).expect("the output is ASCII")
    }

    /// As [`in_full`](Self::in_full), a piece at a time.
    pub fn write(self, out: &mut impl Write, answer: &Answer, index: usize) -> io::Result<()> {
        let outcome = answer.outcome;
        match (self.style, outcome.answer(), &answer.presses) {
            (Style::Labelled, ..) => write!(out, "Case #{}: {}", index + 1, self.briefly(outcome)),
            (Style::Route, Some(_), _) => write_route(out, &answer.route),
            (Style::Presses, Some(_), Some(presses)) => write_presses(out, presses),
            _ => out.write_all(self.briefly(outcome).as_bytes()),
        }
    }

    /// Whether two outputs come to the same conclusion, whatever their routes.
    pub fn agree(self, one: &str, other: &str) -> bool {
        let words = if self.style == Style::Route { 1 } else { usize::MAX };
        one.split_ascii_whitespace().take(words).eq(other.split_ascii_whitespace().take(words))
    }
}

fn write_route(out: &mut impl Write, route: &[Step]) -> io::Result<()> {
    let letter = |step: &Step| match step {
        Step::Up => b'U',
        Step::Left => b'L',
        Step::Right => b'R',
        Step::Down => b'D',
    };
    writeln!(out, "YES\n{}", route.len())?;
    route
        .chunks(1 << 16)
        .try_for_each(|steps| out.write_all(&Vec::from_iter(steps.iter().map(letter))))
}

fn write_presses(out: &mut impl Write, presses: &BitGrid) -> io::Result<()> {
    let size = presses.size();
    let mut line = vec![[b' '; 2]; size.columns()];
    line[0][0] = b'\n';
    for row in 0..size.rows() {
        for (column, [_, digit]) in line.iter_mut().enumerate() {
            *digit = b'0' + u8::from(presses.get(Cell::new(row, column)));
        }
        out.write_all(&line.as_flattened()[usize::from(row == 0)..])?;
    }
    Ok(())
}
