//! Checking a proof a cell at a time. It reads the puzzle's cells and calls no solver, and it is
//! meant to be short enough to trust by reading.

mod escape;
mod flip;
mod thaw;

use gridtide_engine::{Cell, EscapeQuestion, Size};
use gridtide_problems::{Problem, Puzzle, retell};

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

/// What a proof without a flaw has shown.
#[derive(Debug)]
pub struct Verified {
    /// In words.
    pub statement: String,
    /// Whether that includes the second half: that nothing does better.
    pub is_whole: bool,
}

impl Verified {
    fn whole(statement: impl Into<String>) -> Self {
        Self { statement: statement.into(), is_whole: true }
    }

    fn fewest(answer: Option<i64>) -> Self {
        Self::whole(answer.map_or("it cannot be done".to_owned(), |it| {
            format!("it can be done in {it}, and not in fewer")
        }))
    }
}

/// Checks that `proof` shows its answer to `puzzle` to be possible, and that nothing does better.
/// Linear in the cells and in the proof.
///
/// # Errors
/// The first thing in it that is not so.
pub fn verify(problem: &Problem, puzzle: &Puzzle, proof: &Proof) -> Result<Verified, Flaw> {
    let (Claim { answer, forever, rows, columns, .. }, size) = (&proof.claim, puzzle.size());
    require!(
        proof.claim.problem == problem.name(),
        "it is for {}, not for {}",
        proof.claim.problem,
        problem.name()
    );
    let is_same = (*rows, *columns) == (size.rows() as i64, size.columns() as i64);
    require!(is_same, "it is for a {rows}×{columns} grid, but this one is {size}");
    let asks_for_wait =
        matches!(puzzle, Puzzle::Escape(it) if it.question() == EscapeQuestion::LongestWait);
    require!(
        !forever || (asks_for_wait && answer.is_none()),
        "`forever` is only for a longest wait that has no end"
    );
    let checked = match (puzzle, &proof.witness) {
        (Puzzle::Thaw(lake), Witness::Thaw(witness)) => thaw::check(lake, *answer, witness),
        (Puzzle::Escape(forest), Witness::Escape(witness)) => {
            escape::check(forest, *answer, *forever, witness)
        }
        (Puzzle::Flip(matrices), Witness::Flip(witness)) => flip::check(matrices, *answer, witness),
        _ => Err(Flaw("it is for another family of rules".to_owned())),
    };
    checked.map_err(|Flaw(words)| Flaw(retell(problem, &words)))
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

/// Whether a cell is one of these.
fn members(size: Size, cells: &[Cell]) -> impl Fn(Cell) -> bool + use<> {
    let mut is_member = chart(size, false);
    cells.iter().for_each(|cell| is_member[cell.row][cell.column] = true);
    move |cell| is_member[cell.row][cell.column]
}
