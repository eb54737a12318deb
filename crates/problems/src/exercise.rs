use std::time::Duration;

use gridtide_engine::{Error, Size};

use crate::format::Format;
use crate::kit::{Case, Dice, Film, Input, Kit, Rule, Shape};
use crate::{Complaint, Problem, Style, retell, route};

/// All that it takes to test programs for a problem, whether or not it is in the catalogue.
#[derive(Debug)]
pub struct Exercise {
    /// What reports call it.
    pub name: String,
    /// Its inputs.
    pub format: Format,
    /// The cases worth trying, and the known mistakes.
    pub kit: Kit,
    /// The judge's limit on CPU time.
    pub time_limit: Duration,
    /// The judge's limit on memory, in bytes.
    pub memory_limit: u64,
    /// The problem, if gridtide can solve it itself.
    pub problem: Option<&'static Problem>,
}

impl Exercise {
    /// The exercise of solving `problem`.
    pub fn of(problem: &'static Problem) -> Self {
        Self {
            name: problem.name.to_owned(),
            format: problem.format.clone(),
            kit: (problem.kit)(),
            time_limit: problem.time_limit(),
            memory_limit: problem.memory_limit(),
            problem: Some(problem),
        }
    }

    /// A case of this `shape`, which is valid if `size` is. The same dice give the same case everywhere.
    ///
    /// # Panics
    /// Unless the format [has room](Format::has_room) at `size`.
    pub fn make(&self, shape: &Shape, size: Size, dice: &mut Dice) -> Case {
        (self.kit.adapt)(&self.format, shape.draw, size, dice)
    }

    /// Whether the judge could have `case`.
    pub fn admits(&self, case: &Case) -> bool {
        self.format.breach(case).is_none() && self.can_pose(case)
    }

    /// What the judge's cases keep to, beyond their format.
    pub fn promise(&self) -> Option<&'static str> {
        Some(self.problem?.promise?.words)
    }

    /// Whether `case` makes sense, within the limits or not.
    pub fn can_pose(&self, case: &Case) -> bool {
        let (format, promise) = (&self.format, self.problem.and_then(|problem| problem.promise));
        format.can_state(case.size())
            && format.has_room(case.size())
            && promise.is_none_or(|promise| (promise.is_kept)(case))
    }

    /// `text`, which is in the family's words, in this problem's.
    pub fn retell(&self, text: &str) -> String {
        self.problem.map_or_else(|| text.to_owned(), |problem| retell(problem, text))
    }

    /// A right output for `input`, if gridtide can work one out.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self, input: &Input) -> Result<Option<String>, Error> {
        let Some(problem) = self.problem else { return Ok(None) };
        let output = |(index, case): (usize, &Case)| problem.output(&case.puzzle(problem)?, index);
        let outputs = input.cases.iter().enumerate().map(output).collect::<Result<Vec<_>, _>>()?;
        Ok(Some(outputs.join("\n")))
    }

    /// What a program that follows `rule` prints for `input`, if that can be told.
    pub fn predict(&self, rule: Rule, input: &Input) -> Option<String> {
        let problem = self.problem?;
        let output = |(index, case): (usize, &Case)| {
            let answer = rule(&problem.family, case, &mut Film::unwatched())?;
            Some(problem.spelling.in_full(&answer, case.size(), index))
        };
        Some(input.cases.iter().enumerate().map(output).collect::<Option<Vec<_>>>()?.join("\n"))
    }

    /// Whether two outputs come to the same conclusion. Blanks and line ends do not matter.
    pub fn agree(&self, one: &str, other: &str) -> bool {
        match self.problem {
            Some(problem) => problem.spelling.agree(one, other),
            None => one.split_ascii_whitespace().eq(other.split_ascii_whitespace()),
        }
    }

    /// Checks a program's `output` for `input`, given one that is right.
    ///
    /// # Errors
    /// Why it is wrong.
    pub fn check(&self, input: &Input, right: &str, output: &str) -> Result<(), Complaint> {
        if !self.agree(right, output) {
            return Err(Complaint { reason: None, habit: None });
        }
        if self.problem.is_none_or(|problem| problem.spelling.style != Style::Route) {
            return Ok(());
        }
        match output.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["YES", ref rest @ ..] => route::check(&input.cases[0].grids[0], rest),
            [_] => Ok(()),
            _ => Err(Complaint { reason: None, habit: None }),
        }
    }
}
