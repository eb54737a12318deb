//! What it takes to test a solution to a problem: cases worth trying, and the known mistakes.

mod case;
mod dice;
mod grid;
pub(crate) mod terrain;

use gridtide_engine::{Error, Outcome, Size};

pub use case::Case;
pub use dice::Dice;
pub use grid::Grid;

use crate::Problem;

/// One problem's test material.
#[derive(Debug)]
pub struct Kit {
    /// Ordinary cases to start with. `/` separates rows, and a space separates grids.
    pub samples: &'static [&'static str],
    /// Small cases that each aim at a trap, written in the same way.
    pub aimed: &'static [&'static str],
    /// The generators.
    pub shapes: &'static [Shape],
    /// The name of the shape that takes the most steps to solve.
    pub(crate) deepest: &'static str,
    /// The known wrong rules.
    pub mistakes: &'static [Mistake],
    /// The right rule, done as literally as the wrong ones so that their films can be compared.
    pub right_rule: Rule,
    /// What one step of a film is called, and what its letters mean beyond the format's.
    pub film_key: (&'static str, &'static str),
    /// Known faults that depend only on the size of the grid.
    pub blind_spots: &'static [BlindSpot],
    /// Another view of a case, in which dropping rows and cells keeps more of its character.
    pub lens: Option<Lens>,
    /// The usual causes of running out of time or memory.
    pub waste: Waste,
}

impl Kit {
    /// The kit of `problem`.
    pub fn of(problem: &Problem) -> &Self {
        &problem.kit
    }

    /// The shape with this name, in any case.
    pub fn shape(&self, name: &str) -> Option<&'static Shape> {
        self.shapes.iter().find(|shape| shape.name.eq_ignore_ascii_case(name))
    }

    /// The shape that takes the most steps to solve.
    pub fn deepest_shape(&self) -> &'static Shape {
        self.shape(self.deepest).expect("a kit has its deepest shape")
    }
}

/// A named way to make cases, at any size that has room for the markers.
#[derive(Debug)]
pub struct Shape {
    /// What `gridtide gen --shape` calls it.
    pub name: &'static str,
    /// What it looks like and what it is for, in a line.
    pub about: &'static str,
    /// Its share of the random cases, against the other shapes'.
    pub weight: usize,
    /// How many cases of it are tried at the judge's limits.
    pub at_limits: usize,
    pub(crate) draw: fn(Size, &mut Dice) -> Case,
}

impl Shape {
    /// A valid case. The same dice give the same case everywhere.
    ///
    /// # Panics
    /// If `size` has fewer cells than [`Format::fewest_cells`](crate::format::Format::fewest_cells).
    pub fn make(&self, size: Size, dice: &mut Dice) -> Case {
        (self.draw)(size, dice)
    }

    /// Whether there is memory to [`make`](Self::make) a case of `size`.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn check_memory(size: Size) -> Result<(), Error> {
        // No shape holds more than three grids of bytes at once.
        let bytes = usize::try_from(3 * size.area()).map_err(|_| Error::OutOfMemory)?;
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(bytes)?;
        std::hint::black_box(trial);
        Ok(())
    }
}

/// A solver for small cases. It gives `None` where a program with its rule might do anything.
pub type Rule = fn(&Case, &mut Film) -> Option<Outcome>;

/// A wrong rule that people really follow.
#[derive(Debug)]
pub struct Mistake {
    /// A stable name. Mistakes that differ only in a detail share one.
    pub name: &'static str,
    /// What the program does, and what the rules say instead.
    pub explanation: &'static str,
    /// The wrong solver.
    pub rule: Rule,
}

impl Mistake {
    /// What a program with this mistake answers, if that can be told.
    pub fn predict(&self, case: &Case) -> Option<Outcome> {
        (self.rule)(case, &mut Film(None))
    }
}

/// A [`Mistake`] whose solver is the `RIGHT` `Rules` in scope, with the given fields changed.
macro_rules! mistake {
    ($name:expr, $explanation:expr, $($field:ident: $value:expr),+) => {
        Mistake {
            name: $name,
            explanation: $explanation,
            rule: |case, film| Rules { $($field: $value,)+ ..RIGHT }.solve(case, film),
        }
    };
}
pub(crate) use mistake;

/// The grid at each step of a [`Rule`], if anyone is watching.
#[derive(Debug)]
pub struct Film(Option<Vec<Grid>>);

impl Film {
    /// Runs `rule`, and returns its answer and the grid at step 0, 1, and so on.
    pub fn shoot(rule: Rule, case: &Case) -> (Option<Outcome>, Vec<Grid>) {
        let mut film = Self(Some(Vec::new()));
        (rule(case, &mut film), film.0.unwrap_or_default())
    }

    pub(crate) fn record(&mut self, frame: impl FnOnce() -> Grid) {
        if let Some(frames) = &mut self.0 {
            frames.push(frame());
        }
    }
}

/// A fault that makes a program crash at some sizes, whatever the cells.
#[derive(Debug)]
pub struct BlindSpot {
    /// A stable name.
    pub name: &'static str,
    /// What the program does, and what to do instead.
    pub explanation: &'static str,
    /// The sizes at which it shows.
    pub covers: fn(Size) -> bool,
}

/// Two functions that undo each other.
#[derive(Debug)]
pub struct Lens {
    /// From a case to the view.
    pub view: fn(&Case) -> Case,
    /// From the view to a case.
    pub restore: fn(&Case) -> Case,
}

/// The usual cause of each way of being too slow or too large.
#[derive(Debug)]
pub struct Waste {
    /// Time grows faster than the cells.
    pub repeated_work: &'static str,
    /// Time or memory leaps at some small size.
    pub explosion: &'static str,
    /// Time or memory grows with the cells, but each cell costs too much.
    pub heavy_cells: &'static str,
}
