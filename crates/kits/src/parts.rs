//! The parts of a [`Kit`].

use gridtide_engine::Size;
use gridtide_format::{Case, Grid, Input};
use gridtide_hunt::Dice;
use gridtide_messages::{Message, ToMessage, messages};
use gridtide_problems::{Answer, Family};

/// Makes a case of a size, in the letters of a family.
pub(crate) type Draw = fn(Size, &mut Dice) -> Case;

/// An input for each [sketch](Case::sketch). A comma separates the cases of one input.
pub(crate) fn sketches(sketches: &[&str]) -> Vec<Input> {
    let input = |sketch: &&str| Input { cases: sketch.split(", ").map(Case::sketch).collect() };
    sketches.iter().map(input).collect()
}

/// A named way to make cases, at any size that has room for the markers.
#[derive(Debug)]
pub struct Shape {
    /// What `gridtide gen --shape` calls it.
    pub name: &'static str,
    /// Its share of the random cases, against the other shapes'.
    pub(crate) weight: usize,
    /// How many cases of it are tried at the judge's limits.
    pub(crate) at_limits: usize,
    pub(crate) draw: Draw,
}

impl Shape {
    pub const fn new(name: &'static str, weight: usize, at_limits: usize, draw: Draw) -> Self {
        Self { name, weight, at_limits, draw }
    }

    /// One of a kit's [extremes](crate::Kit::extremes).
    pub(crate) const fn extreme(name: &'static str, draw: Draw) -> Self {
        Self::new(name, 0, 1, draw)
    }

    pub fn names<'a>(shapes: impl IntoIterator<Item = &'a Self>) -> Vec<&'static str> {
        shapes.into_iter().map(|shape| shape.name).collect()
    }
}

/// One of the `shapes`, each as likely as its weight says.
pub fn random_shape(
    shapes: impl IntoIterator<Item = &'static Shape>,
    dice: &mut Dice,
) -> &'static Shape {
    let weighted = shapes.into_iter().flat_map(|it| std::iter::repeat_n(it, it.weight));
    dice.pick(&weighted.collect::<Vec<_>>())
}

/// The message `shape-NAME` says what the shape looks like, and what it is for.
impl ToMessage for Shape {
    fn to_message(&self) -> Message {
        Message::named(format!("shape-{}", self.name))
    }
}

/// A solver for small cases. It gives `None` where a program with its rule might do anything.
pub type Solver = fn(&Family, &Case, &mut Timeline) -> Option<Answer>;

/// A wrong rule that people really follow.
#[derive(Clone, Copy, Debug)]
pub struct WrongRule {
    /// The stable name of the mistake. Rules that differ only in a detail share one.
    pub name: &'static str,
    pub solver: Solver,
}

/// A [`WrongRule`] whose solver is the `RIGHT` one in scope, with the given fields changed.
macro_rules! mistake {
    ($name:expr, $($field:ident: $value:expr),+) => {
        $crate::WrongRule {
            name: $name,
            solver: |family, case, timeline| {
                let mut solver = RIGHT;
                $(solver.$field = $value;)+
                solver.solve(family, case, timeline)
            },
        }
    };
}
pub(crate) use mistake;

/// The grid at each step of a [`Solver`]. A disabled one keeps nothing.
#[derive(Debug)]
pub struct Timeline(Option<Vec<Grid>>);

impl Timeline {
    /// The grid at step 0, 1, and so on, as `solver` solves `case`.
    pub fn record(solver: Solver, family: &Family, case: &Case) -> Vec<Grid> {
        let mut timeline = Self(Some(Vec::new()));
        solver(family, case, &mut timeline);
        timeline.0.unwrap_or_default()
    }

    pub(crate) fn disabled() -> Self {
        Self(None)
    }

    pub(crate) fn push(&mut self, frame: impl FnOnce() -> Grid) {
        if let Some(frames) = &mut self.0 {
            frames.push(frame());
        }
    }
}

/// A fault that makes a program crash at some sizes, whatever the cells.
#[derive(Debug)]
pub struct SizeMistake {
    pub name: &'static str,
    /// The sizes at which it shows.
    pub covers: fn(Size) -> bool,
}

/// A case seen as the presses that solve it. The two functions undo each other.
#[derive(Clone, Copy, Debug)]
pub struct PressView {
    /// From a case to the view, if it has one.
    pub view: fn(&Case) -> Option<Case>,
    pub restore: fn(&Case) -> Case,
}

messages! {
    /// The words beside a frame of a [`Timeline`]. Each family has its own.
    pub enum TimelineLabel {
        /// The name of a frame, such as `day 3`.
        Step { step: usize },
        /// What its letters mean beyond the format's. This may be empty.
        Key,
    }
}
