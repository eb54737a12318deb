use gridtide_engine::{Cell, Size};
use gridtide_messages::messages;
use serde::Serialize;

use crate::{Captions, Paint};

/// The step of a cell that is not in a layer.
pub const NEVER: u32 = u32::MAX;

/// A grid that changes, as layers with a step for each cell. It is never a list of frames: a lake
/// of two million cells can take 1,499 days.
#[derive(Debug)]
pub struct Scene {
    /// The question that the scene answers.
    pub title: String,
    pub headline: String,
    /// What the judge expects a program to print. If it is empty, the page leaves it out.
    pub output: String,
    /// Why the answer is right, in a few sentences.
    pub reasons: Vec<String>,
    pub size: Size,
    /// What a step is called, with `{step}` for its number: `Day {step}`.
    pub step_name: String,
    /// A step's name together with the last step, which is already filled in: `Day {step} of 9`.
    pub step_heading: String,
    /// What is said of a picture that is scaled down, with `{block}` for the size of a block.
    pub scale_note: String,
    /// The number of the last step. The first is 0.
    pub last_step: u32,
    /// The step that shows the most, for when only one can be shown.
    pub poster: u32,
    pub captions: Captions,
    pub ground: Ground,
    /// The layers, from the bottom up. There are at most 16.
    pub layers: Vec<Layer>,
}

messages! {
    pub enum StepError { PastTheEnd { step: u32, last: u32 } }
}

/// The terrain that shows where no layer does.
#[derive(Debug, Serialize)]
pub struct Ground {
    pub name: String,
    pub paint: Paint,
    pub glyph: String,
}

/// One kind of thing in a [`Scene`], with its name in the legend.
#[derive(Debug, Serialize)]
pub struct Layer {
    pub name: String,
    pub paint: Paint,
    pub mark: Mark,
    /// The layer's symbol, such as `#` or `-1`. A layer without one is left out in a terminal.
    pub glyph: Option<String>,
    pub when: When,
    pub over: Over,
    /// The cells that a cell with a step stands for, as offsets down and to the right. Those
    /// outside the grid are dropped, and two stamps that show at once cancel where they overlap.
    pub stamp: Vec<(isize, isize)>,
    /// What is said when the reader points at a cell, with `{step}` for the cell's step.
    pub hover: Option<String>,
    /// Each cell's step or [`NEVER`], in reading order.
    #[serde(skip)]
    pub steps: Vec<u32>,
    /// For [`When::Toggled`], whether each cell shows at first.
    #[serde(skip)]
    pub at_first: Vec<bool>,
}

/// The form in which a layer's cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The whole cell, as terrain. This is the only mark that scaling down can lose.
    Fill,
    /// The whole cell, kept when a picture is scaled down.
    Solid,
    /// A line that joins the cell to its neighbours in the layer.
    Line,
    Dot,
    /// A disc with a hole, for markers that are too many to be badges.
    Ring,
    /// A line round the cell and its neighbours in the layer.
    Outline,
    /// A disc with the glyph on it, large enough to see at any scale.
    Badge,
}

/// When a cell of a layer shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum When {
    /// From the cell's step on.
    Since,
    /// Up to and at the cell's step.
    Until,
    /// Only at the cell's step.
    At,
    /// The cell appears or disappears just after the step of each stamp that covers it.
    Toggled,
}

/// What a cell of a layer must lie on, at a step, to show then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Over {
    Anything,
    /// The bare ground.
    Ground,
    /// Any [`Mark::Fill`] lower in the scene.
    Fill,
}

/// How a layer is drawn: its colour, its form and its glyph.
pub type Look<'a> = (Paint, Mark, &'a str);

impl Layer {
    /// A layer that shows the given cells from their steps on.
    pub fn new(
        name: String,
        (paint, mark, glyph): Look,
        size: Size,
        cells: impl IntoIterator<Item = (Cell, u64)>,
    ) -> Self {
        let mut steps = vec![NEVER; size.area() as usize];
        for (cell, step) in cells {
            steps[cell.row * size.columns() + cell.column] = step as u32;
        }
        Self {
            name,
            paint,
            mark,
            glyph: Some(glyph.to_owned()),
            when: When::Since,
            over: Over::Anything,
            stamp: vec![(0, 0)],
            hover: None,
            steps,
            at_first: Vec::new(),
        }
    }

    pub(crate) fn look(&self) -> Look<'_> {
        (self.paint, self.mark, self.glyph.as_deref().unwrap_or_default())
    }

    /// Whether the layer never shows anything.
    pub fn is_empty(&self) -> bool {
        self.steps.iter().all(|&step| step == NEVER) && !self.at_first.contains(&true)
    }
}

impl Scene {
    /// Checks a step that the user asked for.
    pub fn check_step(&self, step: u32) -> Result<(), StepError> {
        let last = self.last_step;
        if step <= last { Ok(()) } else { Err(StepError::PastTheEnd { step, last }) }
    }

    /// The name of `step`, such as `Day 3`.
    pub fn name_of(&self, step: u32) -> String {
        self.step_name.replace("{step}", &step.to_string())
    }

    /// The heading of `step`, such as `Day 3 of 9`.
    pub fn heading_of(&self, step: u32) -> String {
        self.step_heading.replace("{step}", &step.to_string())
    }

    /// Up to `most` steps, evenly spread, with the first and the last.
    pub(crate) fn sample_steps(&self, most: u32) -> Vec<u32> {
        let last = u64::from(self.last_step);
        let gaps = last.min(u64::from(most) - 1);
        (0..=gaps).map(|index| (index * last / gaps.max(1)) as u32).collect()
    }
}
