//! A kit's answers and known mistakes, as the search asks for them.

use std::time::Duration;

use gridtide_engine::Size;
use gridtide_format::{Case, Input};
use gridtide_hunt::{
    Complaint, Dice, Error, JudgeLimits, Mistake, SearchError, SizeSuspect, Task, same_words,
};
use gridtide_problems::{Judge, Style};

use crate::{Kit, SizeMistake, route};

/// What `judge` allows a program in `language`, for a problem with these limits.
pub fn judge_limits(
    judge: &Judge,
    language: Option<&str>,
    time: Duration,
    memory: u64,
) -> JudgeLimits {
    let allowance = judge.allowance(language);
    JudgeLimits {
        time: allowance.time(time),
        memory: allowance.memory(memory),
        stack: allowance.stack(),
    }
}

impl Task for Kit {
    fn judge_limits(&self, language: Option<&str>) -> JudgeLimits {
        judge_limits(self.judge, language, self.time_limit, self.memory_limit)
    }

    fn has_solver(&self) -> bool {
        self.problem.is_some()
    }

    fn solve(&self, input: &Input) -> Result<String, Error> {
        let problem = self.problem.ok_or(SearchError::NoReference)?;
        let output = |(index, case): (usize, &Case)| problem.output(&problem.puzzle(case)?, index);
        let outputs = input.cases.iter().enumerate().map(output).collect::<Result<Vec<_>, _>>()?;
        Ok(outputs.join("\n"))
    }

    fn solve_by_the_book(&self, input: &Input) -> Option<String> {
        self.output_of(self.quick_solver.unwrap_or(self.solver), input)
    }

    fn agree(&self, one: &str, other: &str) -> bool {
        match self.problem {
            Some(problem) => problem.spelling().agree(one, other),
            None => same_words(one, other),
        }
    }

    fn complaint(&self, input: &Input, output: &str) -> Option<Complaint> {
        self.problem.filter(|problem| problem.spelling().style == Style::Route)?;
        match output.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["YES", ref rest @ ..] => route::complaint(&input.cases[0].grids[0], rest),
            [_] => None,
            _ => Some(Complaint::default()),
        }
    }

    fn no_answer(&self) -> &str {
        self.problem.map_or("-1", |problem| problem.spelling().no_answer)
    }

    fn wrong_rules(&self) -> Vec<Mistake> {
        self.mistakes.iter().map(|rule| Mistake(rule.name)).collect()
    }

    fn predict(&self, rule: usize, input: &Input) -> Option<String> {
        self.output_of(self.mistakes[rule].solver, input)
    }

    fn size_suspects(
        &self,
        input: &Input,
        has_crashed: bool,
        most: u64,
    ) -> Vec<SizeSuspect<'_, Input>> {
        let size = input.size();
        let known = self.size_mistakes.iter().filter(|it| has_crashed && (it.covers)(size));
        let mut suspects: Vec<_> = known.map(|it| self.crash_suspect(it, size)).collect();
        if size.area() <= most {
            suspects.extend(self.one_short(size).or_else(|| self.sides_exchanged(size)));
        }
        suspects
    }

    fn halved(&self, model: Option<(&str, &Input)>, times: i32, dice: &mut Dice) -> Option<Input> {
        let (shape, top) = match model {
            Some((shape, input)) => (self.shape(shape)?, input.size()),
            None => (self.shape(self.deepest).expect("a shape of the kit"), self.format.largest()),
        };
        let scaled = |side: usize| (side as f64 / 2_f64.sqrt().powi(times)).ceil() as usize;
        let size = self.size_near(scaled(top.rows()), scaled(top.columns()));
        Some(self.make(shape, size, dice).into())
    }
}

impl Kit {
    /// A crash may need more than its size, such as a cell to press or one long side. So half of
    /// the affected cases have the `failing` size, and half of all cases have random cells.
    fn crash_suspect(
        &self,
        mistake: &'static SizeMistake,
        failing: Size,
    ) -> SizeSuspect<'_, Input> {
        let uniform = self.shape("uniform").expect("a shape of every kit");
        let input = move |is_affected: bool, dice: &mut Dice| {
            let small = self.size_if_allowed(dice.between(1, 7), dice.between(1, 7));
            let small = small.filter(|&size| (mistake.covers)(size) == is_affected)?;
            let size = if is_affected && dice.percent(50) { failing } else { small };
            let shape = if dice.percent(50) { uniform } else { self.random_shape(dice) };
            Some(self.make(shape, size, dice).into())
        };
        SizeSuspect {
            mistake: Mistake(mistake.name),
            affected: Box::new(move |dice| input(true, dice)),
            unaffected: Box::new(move |dice| input(false, dice)),
        }
    }

    /// Suspected if a side of the failing `size` is at the limit.
    fn one_short(&self, size: Size) -> Option<SizeSuspect<'_, Input>> {
        let limit = self.format.largest();
        let rows = size.rows().min(limit.rows() - 1).max(1);
        let columns = size.columns().min(limit.columns() - 1).max(1);
        let shorter = move |_: &mut Dice| self.size_if_allowed(rows, columns);
        ((rows, columns) != (size.rows(), size.columns()))
            .then(|| self.suspect(Mistake("array-one-short"), move |_| Some(size), shorter))
    }

    /// Suspected if the failing `size` is not square.
    fn sides_exchanged(&self, size: Size) -> Option<SizeSuspect<'_, Input>> {
        let is_oblong = |size: &Size| size.rows() != size.columns();
        let oblong = move |dice: &mut Dice| {
            self.size_if_allowed(dice.between(3, 9), dice.between(3, 9)).filter(is_oblong)
        };
        let square = |dice: &mut Dice| {
            let side = dice.between(2, 9);
            self.size_if_allowed(side, side)
        };
        let name = if self.format.is_width_first() { "width-first" } else { "sides-exchanged" };
        is_oblong(&size).then(|| self.suspect(Mistake(name), oblong, square))
    }

    /// `affected` and `unaffected` try to draw sizes at which `mistake` shows and does not.
    fn suspect<'a>(
        &'a self,
        mistake: Mistake,
        affected: impl Fn(&mut Dice) -> Option<Size> + 'a,
        unaffected: impl Fn(&mut Dice) -> Option<Size> + 'a,
    ) -> SizeSuspect<'a, Input> {
        let input = |size, dice: &mut Dice| Input::from(self.random_case(size, dice));
        SizeSuspect {
            mistake,
            affected: Box::new(move |dice| Some(input(affected(dice)?, dice))),
            unaffected: Box::new(move |dice| Some(input(unaffected(dice)?, dice))),
        }
    }
}
