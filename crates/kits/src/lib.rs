//! What it takes to test programs for a problem: generators, a textbook solver and known mistakes.
//!
//! [`Kit::of`] gives them for a problem of the catalogue, and [`Kit::generic`] for any format.
//! A [`Kit`] is the [`Task`](gridtide_hunt::Task) that the search works on.

mod catalogue;
mod cells;
mod edit;
mod escape;
mod features;
mod flip;
mod generate;
mod generic;
mod inputs;
mod kit;
mod lights;
mod parts;
mod passes;
mod route;
mod sizes;
mod task;
mod terrain;
mod thaw;

pub use features::features;
pub use generate::{GenerateError, Generator, find_shape};
pub use generic::{GENERIC_SHAPES, paint};
pub use kit::Kit;
pub use parts::{
    PressView, Shape, SizeMistake, Solver, Timeline, TimelineLabel, WrongRule, random_shape,
};
pub use task::judge_limits;
