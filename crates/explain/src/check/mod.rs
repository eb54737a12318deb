//! Checking a proof a cell at a time. It reads the puzzle's cells and calls no solver, and it is
//! meant to be short enough to trust by reading.

mod escape;
mod flip;
mod thaw;

use gridtide_engine::{Cell, Size};
use gridtide_problems::{Problem, Puzzle};

use crate::proof::{Claim, Place, Proof, Witness};

/// The first illegal step or false claim in a proof.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Flaw(String);

/// Returns a [`Flaw`] with the given words unless the condition holds.
macro_rules! require {
    ($holds:expr, $($words:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(Flaw(format!($($words)+)));
        }
    };
}
use require;

/// Checks that `proof` shows its answer to `puzzle` to be possible, and that nothing does better.
/// Linear in the cells and in the proof.
///
/// # Errors
/// The first thing in it that is not so.
pub fn verify(problem: &Problem, puzzle: &Puzzle, proof: &Proof) -> Result<(), Flaw> {
    let Claim { answer, rows, columns, .. } = proof.claim;
    let fits = |size: Size| {
        let is_same = (rows, columns) == (size.rows() as i64, size.columns() as i64);
        require!(is_same, "it is for a {rows}×{columns} grid, but this one is {size}");
        Ok(())
    };
    match (puzzle, &proof.witness) {
        (Puzzle::Thaw(lake), Witness::Thaw(witness)) => {
            fits(lake.water().size()).and_then(|()| thaw::check(lake, answer, witness))
        }
        (Puzzle::Escape(forest), Witness::Escape(witness)) => {
            fits(forest.rock().size()).and_then(|()| escape::check(forest, answer, witness))
        }
        (Puzzle::Flip(matrices), Witness::Flip(witness)) => {
            fits(matrices.from().size()).and_then(|()| flip::check(matrices, answer, witness))
        }
        _ => Err(Flaw(format!("it is for {}, not for {}", proof.claim.problem, problem.name()))),
    }
}

/// The `places` as cells, if they all lie inside.
fn cells(places: &[Place], size: Size, what: &str) -> Result<Vec<Cell>, Flaw> {
    let cell = |&[row, column]: &Place| {
        let is_inside = (1..=size.rows() as i64).contains(&row)
            && (1..=size.columns() as i64).contains(&column);
        require!(is_inside, "{what} has row {row}, column {column}, which is outside the grid");
        Ok(Cell::new(row as usize - 1, column as usize - 1))
    };
    places.iter().map(cell).collect()
}

/// Checks that each step of `route` crosses one side, and that each cell `is_legal` at its step.
fn walk(route: &[Cell], is_legal: impl Fn(usize, Cell) -> Result<(), Flaw>) -> Result<(), Flaw> {
    for (step, &cell) in route.iter().enumerate() {
        let previous = route[step.saturating_sub(1)];
        require!(
            step == 0 || previous.distance(cell) == 1,
            "step {step} of the route goes from {previous} to {cell}, which is not beside it"
        );
        is_legal(step, cell)?;
    }
    Ok(())
}

/// A value for each cell.
fn chart<T: Clone>(size: Size, value: T) -> Vec<Vec<T>> {
    vec![vec![value; size.columns()]; size.rows()]
}
