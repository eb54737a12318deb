//! What it takes to test a solution to a problem: cases worth trying, and the known mistakes.

mod case;
mod dice;
mod grid;
pub(crate) mod terrain;

use gridtide_engine::Size;

pub use case::{Case, Input};
pub use dice::Dice;
pub use grid::Grid;

use crate::format::Format;
use crate::{Answer, Family};

/// One problem's test material. Its sentences are in the words of the problem's family.
#[derive(Debug)]
pub struct Kit {
    /// Ordinary inputs to start with.
    pub samples: Vec<Input>,
    /// Small inputs that each aim at a trap.
    pub aimed: Vec<Input>,
    /// The generators.
    pub shapes: Vec<&'static Shape>,
    /// Makes a case of this problem from what a shape of its family draws.
    pub(crate) adapt: fn(&Format, Draw, Size, &mut Dice) -> Case,
    /// The name of the shape that takes the most steps to solve.
    pub(crate) deepest: &'static str,
    /// The known wrong rules.
    pub mistakes: Vec<Mistake>,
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

pub(crate) type Draw = fn(Size, &mut Dice) -> Case;

/// For a problem whose cases are just what its family's shapes draw.
pub(crate) fn as_drawn(_: &Format, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    draw(size, dice)
}

/// An input for each [sketch](Case::sketch). A comma separates the cases of one input.
pub(crate) fn sketches(sketches: &[&str]) -> Vec<Input> {
    let input = |sketch: &&str| Input { cases: sketch.split(", ").map(Case::sketch).collect() };
    sketches.iter().map(input).collect()
}

/// The family's `shapes`, but for those with the names `left_out`.
pub(crate) fn shapes_but(shapes: &'static [Shape], left_out: &[&str]) -> Vec<&'static Shape> {
    shapes.iter().filter(|shape| !left_out.contains(&shape.name)).collect()
}

/// The family's `mistakes`, but for those with the names `left_out`, and then a problem's `own`.
pub(crate) fn mistakes_but(
    mistakes: &[Mistake],
    left_out: &[&str],
    own: &[Mistake],
) -> Vec<Mistake> {
    mistakes
        .iter()
        .filter(|mistake| !left_out.contains(&mistake.name))
        .chain(own)
        .copied()
        .collect()
}

impl Kit {
    /// The shape with this name, in any case.
    pub fn shape(&self, name: &str) -> Option<&'static Shape> {
        self.shapes.iter().copied().find(|shape| shape.name.eq_ignore_ascii_case(name))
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
    pub(crate) draw: Draw,
}

/// A solver for small cases. It gives `None` where a program with its rule might do anything.
pub type Rule = fn(&Family, &Case, &mut Film) -> Option<Answer>;

/// A wrong rule that people really follow.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// A stable name. Mistakes that differ only in a detail share one.
    pub name: &'static str,
    /// What the program does, and what the rules say instead.
    pub explanation: &'static str,
    /// The wrong solver.
    pub rule: Rule,
}

/// A slip in printing, which a checker can recognise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// A stable name.
    pub name: &'static str,
    /// What the program does, and what to do instead.
    pub explanation: &'static str,
}

/// A [`Mistake`] whose solver is the `RIGHT` `Rules` in scope, with the given fields changed.
macro_rules! mistake {
    ($name:expr, $explanation:expr, $($field:ident: $value:expr),+) => {
        Mistake {
            name: $name,
            explanation: $explanation,
            rule: |family, case, film| Rules { $($field: $value,)+ ..RIGHT }.solve(family, case, film),
        }
    };
}
pub(crate) use mistake;

/// The grid at each step of a [`Rule`], if anyone is watching.
#[derive(Debug)]
pub struct Film(Option<Vec<Grid>>);

impl Film {
    /// The grid at step 0, 1, and so on, as `rule` solves `case`.
    pub fn shoot(rule: Rule, family: &Family, case: &Case) -> Vec<Grid> {
        let mut film = Self(Some(Vec::new()));
        rule(family, case, &mut film);
        film.0.unwrap_or_default()
    }

    pub(crate) fn unwatched() -> Self {
        Self(None)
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
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// From a case to the view, if it has one.
    pub view: fn(&Case) -> Option<Case>,
    /// From the view to a case.
    pub restore: fn(&Case) -> Case,
}

/// The usual cause of each way of being too slow or too large.
#[derive(Clone, Copy, Debug)]
pub struct Waste {
    /// Time grows faster than the cells.
    pub repeated_work: &'static str,
    /// Time or memory leaps at some small size.
    pub explosion: &'static str,
    /// Time or memory grows with the cells, but each cell costs too much.
    pub heavy_cells: &'static str,
}
