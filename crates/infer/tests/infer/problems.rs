//! A problem of each layout, from its samples to a counterexample. Each solution also checks its
//! input, so it is the validator too.

use std::collections::HashSet;

use gridtide_hunt::{Conclusion, Dice, Ending, Function, Inputs, Options, Referees, Scale, hunt};
use gridtide_schema::{Facts, SchemaTask};

use crate::evidence;

/// The lines of an input. Each method gives `None` unless the next is as the problem promises.
struct Input<'a>(std::str::Lines<'a>);

impl Input<'_> {
    fn row(&mut self, length: usize) -> Option<Vec<usize>> {
        let row: Vec<_> =
            self.0.next()?.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        (row.len() == length).then_some(row)
    }

    fn line<const N: usize>(&mut self) -> Option<[usize; N]> {
        self.row(N)?.try_into().ok()
    }

    fn grid(&mut self, rows: usize, columns: usize) -> Option<Vec<Vec<usize>>> {
        (0..rows).map(|_| self.row(columns)).collect()
    }
}

/// A solution, which has a fault if its second argument says so.
type Solution = fn(&mut Input, bool) -> Option<Vec<usize>>;

/// The sum of each rectangle. The fault is to stop at its second row.
fn rectangles(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let [side, queries] = input.line()?;
    let grid = input.grid(side, side)?;
    let sum = |_| {
        let [top, left, bottom, right] =
            input.line().filter(|it| it[0] <= it[2] && it[1] <= it[3])?;
        let rows =
            grid.get(top.checked_sub(1)?..bottom)?.iter().take(if is_faulty { 2 } else { side });
        rows.map(|row| Some(row.get(left.checked_sub(1)?..right)?.iter().sum::<usize>())).sum()
    };
    (0..queries).map(sum).collect()
}

/// In each case, how many listed cells have a listed cell to their left. The fault is to look only
/// at cells that were listed before.
fn plants(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let [cases] = input.line()?;
    let case = |_| {
        let [width, height, count] = input.line()?;
        let cells = input.grid(count, 2)?;
        let is_valid = HashSet::<&Vec<_>>::from_iter(&cells).len() == count
            && cells.iter().all(|cell| cell[0] < width && cell[1] < height);
        let has_left = |&at: &usize| {
            let known = if is_faulty { &cells[..at] } else { &cells };
            known.contains(&vec![cells[at][0].wrapping_sub(1), cells[at][1]])
        };
        is_valid.then(|| 1 + (0..count).filter(has_left).count())
    };
    (0..cases).map(case).collect()
}

/// How many free cells lie from the start to the next wall on its right, which there always is.
/// The fault is to take a wall below the start for that.
fn corridor(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let ([rows, columns], [row, column]) = (input.line()?, input.line()?);
    let grid = input.grid(rows, columns)?;
    let length =
        grid.get(row)?.get(column..)?.iter().position(|&cell| cell == 1).filter(|&it| it > 0)?;
    Some(vec![if is_faulty && grid.get(row + 1)?[column] == 1 { 1 } else { length }])
}

/// How many ones have a one above them in the stack. The fault is to look in the first layer only.
fn stack(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let [columns, rows, layers] = input.line()?;
    let (cells, area) = (input.grid(rows * layers, columns)?.concat(), rows * columns);
    let below = |at: usize| cells[if is_faulty { at % area } else { at - area }];
    Some(vec![1 + (area..cells.len()).filter(|&at| cells[at] + below(at) == 2).count()])
}

/// For each level, the sum of the first 2^level cells of the diagonal. The fault is 2×level.
fn levels(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let [exponent, count] = input.line()?;
    let (grid, levels) = (input.grid(1 << exponent, 1 << exponent)?, input.row(count)?);
    let sum = |level: usize| {
        (0..if is_faulty { 2 * level } else { 1 << level }).map(|at| grid[at][at]).sum()
    };
    levels.into_iter().map(|level| (level <= exponent).then(|| sum(level))).collect()
}

/// The column of a walker after its moves, which stop at the edges. The fault is to wrap round.
fn moves(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let ([side], [count]) = (input.line()?, input.line()?);
    let mut column = 0;
    for _ in 0..count {
        let (steps, way) = input.0.next()?.split_once(' ')?;
        let steps: usize = steps.parse().ok()?;
        column = match way {
            "R" if is_faulty => (column + steps) % side,
            "R" => (column + steps).min(side - 1),
            _ => column.checked_sub(steps).filter(|_| way == "L").or((way == "L").then_some(0))?,
        };
    }
    Some(vec![column + 1])
}

/// The sum of the cell that a line after the grid names and the one above. The fault is in row 1.
fn after_grid(input: &mut Input, is_faulty: bool) -> Option<Vec<usize>> {
    let [rows, columns] = input.line()?;
    let (grid, [row, column]) = (input.grid(rows, columns)?, input.line()?);
    let cell = |row: usize| grid.get(row.checked_sub(1)?)?.get(column.checked_sub(1)?).copied();
    Some(vec![cell(row)? + cell(row - 1).or(cell(rows).filter(|_| is_faulty)).unwrap_or(0)])
}

/// Each has a solution, samples, a statement, and the most values of a small counterexample.
const PROBLEMS: &[(Solution, &[&str], &str, usize)] = &[
    (
        rectangles,
        &["3 2/1 2 3/4 5 6/7 8 9/1 1 2 2/2 3 3 3"],
        "N Q r1 c1 r2 c2 (1 ≤ N, Q ≤ 20) (r1 ≤ r2) (c1 ≤ c2)",
        15,
    ),
    (
        plants,
        &["2/5 3 3/0 0/1 0/4 2/2 4 1/1 3"],
        "테스트 케이스의 개수 T, W H K (1 ≤ W, H ≤ 20, 1 ≤ K ≤ 400) 위치는 서로 다르다.",
        8,
    ),
    (
        corridor,
        &["3 3/1 1/1 1 1/1 0 1/1 1 1", "4 5/1 2/1 1 1 1 1/1 1 0 0 1/1 0 0 1 1/1 1 1 1 1"],
        "N M r c (3 ≤ N, M ≤ 20) 가장자리는 벽이다.",
        16,
    ),
    (stack, &["3 2 2/0 0 1/0 1 0/1 1 1/0 0 0", "2 3 1/0 1/1 1/0 0"], "M N H (1 ≤ M, N, H ≤ 9)", 6),
    (
        levels,
        &["1 3/7 8/9 6/1 1 1", "2 1/1 2 3 4/5 6 7 8/1 2 3 4/5 6 7 8/2"],
        "N Q (1 ≤ N ≤ 4, 1 ≤ Q ≤ 9, 0 ≤ L ≤ N)",
        7,
    ),
    (moves, &["8/3/4 R/9 L/2 R"], "N K (2 ≤ N ≤ 20, 1 ≤ K ≤ 9)", 4),
    (after_grid, &["2 3/1 2 3/4 5 6/2 3"], "N M (1 ≤ N, M ≤ 9)", 5),
];

fn program(solution: Solution, is_faulty: bool) -> Function<'static> {
    Function::new(move |text| {
        let mut input = Input(text.lines());
        let answers = solution(&mut input, is_faulty).ok_or(Ending::Exit(1))?;
        Ok(answers.iter().map(|answer| format!("{answer}\n")).collect())
    })
}

fn is_valid(solution: Solution, text: &str) -> bool {
    let mut input = Input(text.lines());
    solution(&mut input, false).is_some() && input.0.next().is_none()
}

#[test]
fn a_faulty_program_gets_a_small_valid_counterexample_and_a_right_one_none() {
    for (number, &(solution, samples, statement, most)) in PROBLEMS.iter().enumerate() {
        let referees =
            Referees { references: vec![program(solution, false)], ..Referees::default() };
        let evidence = evidence(samples, Some(statement));
        let schema = evidence.readings().unwrap().choose(&referees).unwrap().reading.schema;
        let task = SchemaTask::new("", schema, &evidence.samples, Facts::default()).unwrap();
        let test = |is_faulty| {
            hunt(&task, &program(solution, is_faulty), &referees, &Options::default(), &|_| ())
        };

        let right = test(false).unwrap();
        assert!(matches!(right.conclusion, Conclusion::Accepted { .. }), "{number}");
        let made = (0..200).map(|seed| task.random(Scale::Length(9), &mut Dice::new(seed, 0)).1);
        let sure = made.filter(|tree| task.doubts(tree).is_empty()).map(|tree| task.print(&tree));
        assert!(sure.clone().count() > 80, "{number}");
        sure.for_each(|text| assert!(is_valid(solution, &text), "{number}: {text}"));
        let Conclusion::Failed(found) = test(true).unwrap().conclusion else { panic!("{number}") };
        let text = task.print(&found.trial.input);
        assert!(is_valid(solution, &text), "{number}: {text}");
        assert!(found.number >= samples.len() && found.doubts.is_empty(), "{number}: {found:?}");
        assert!(text.split_whitespace().count() <= most, "{number}: {text}");
    }
}
