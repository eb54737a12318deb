use gridtide_engine::{Cell, Size};
use serde::Serialize;

use crate::{Captions, Paint};

/// The step of a cell that is not in a layer.
pub const NEVER: u32 = u32::MAX;

/// A grid that changes, as layers with a step for each cell. It is never a list of frames: a lake
/// of two million cells can take 1,499 days.
#[derive(Debug)]
pub struct Scene {
    /// The question.
    pub title: String,
    /// The answer, in words.
    pub headline: String,
    /// Why, in a few sentences.
    pub reasons: Vec<String>,
    /// The grid's sides.
    pub size: Size,
    /// What a step is called, with `#` for its number.
    pub unit: String,
    /// What is said of a picture that is scaled down, with `#` for the size of a block.
    pub scale_note: String,
    /// Steps count from 0 to this.
    pub last_step: u32,
    /// The step that shows the most, for when only one can be shown.
    pub poster: u32,
    /// A sentence for each step.
    pub captions: Captions,
    /// What shows where no layer does: its name, paint and glyph.
    pub ground: (String, Paint, char),
    /// From the bottom up. There are at most 16.
    pub layers: Vec<Layer>,
}

/// One kind of thing in a [`Scene`].
#[derive(Debug, Serialize)]
pub struct Layer {
    /// Its entry in the legend.
    pub name: String,
    /// Its colour.
    pub paint: Paint,
    /// Its form.
    pub mark: Mark,
    /// Its character in a terminal, unless it is left out there.
    pub glyph: Option<char>,
    /// What a cell's step means.
    pub when: When,
    /// A cell with a step stands for the cells so far down and to the right of it that are in the grid.
    pub stamp: Vec<(isize, isize)>,
    /// Words for a cell's step, which follows them, for when the reader points at the cell.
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
    /// The whole cell, as terrain.
    Fill,
    /// The whole cell, and never lost when a picture is scaled down. Nor are those that follow.
    Solid,
    /// A line that joins it to its neighbours in the layer.
    Line,
    /// A dot.
    Dot,
    /// A line round the cell and its neighbours in the layer.
    Outline,
    /// A disc with the glyph on it, large enough to see at any scale.
    Badge,
}

/// When a cell of a layer shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum When {
    /// From its step on.
    Since,
    /// Up to and at its step.
    Until,
    /// Only at its step.
    At,
    /// It changes just after its step, each time that a stamp covers it.
    Toggled,
}

impl Layer {
    /// A layer that shows the given cells from their steps on.
    pub fn new(
        name: &str,
        (paint, mark, glyph): (Paint, Mark, char),
        size: Size,
        cells: impl IntoIterator<Item = (Cell, u64)>,
    ) -> Self {
        let mut steps = vec![NEVER; size.area() as usize];
        cells
            .into_iter()
            .for_each(|(cell, step)| steps[cell.row * size.columns() + cell.column] = step as u32);
        Self {
            name: name.to_owned(),
            paint,
            mark,
            glyph: Some(glyph),
            when: When::Since,
            stamp: vec![(0, 0)],
            hover: None,
            steps,
            at_first: Vec::new(),
        }
    }

    /// The same, with `words` to go before a cell's step when the reader points at it.
    #[must_use]
    pub fn with_hover(self, words: &str) -> Self {
        Self { hover: Some(words.to_owned()), ..self }
    }

    /// Whether it never shows anything.
    pub fn is_empty(&self) -> bool {
        self.steps.iter().all(|&step| step == NEVER) && !self.at_first.contains(&true)
    }
}

impl Scene {
    /// The name of `step`, such as `Day 3`.
    pub fn step_name(&self, step: u32) -> String {
        self.unit.replace('#', &step.to_string())
    }

    /// Puts every name and sentence through `retell`.
    pub fn reword(&mut self, retell: impl Fn(&str) -> String) {
        let Captions { template, special, .. } = &mut self.captions;
        let layers = self
            .layers
            .iter_mut()
            .flat_map(|layer| layer.hover.iter_mut().chain([&mut layer.name]));
        let others = [
            &mut self.title,
            &mut self.headline,
            &mut self.unit,
            &mut self.scale_note,
            &mut self.ground.0,
            template,
        ];
        for text in layers.chain(others).chain(&mut self.reasons).chain(special.values_mut()) {
            *text = retell(text);
        }
    }

    /// Up to `most` steps, evenly spread, with the first and the last.
    pub(crate) fn sample_steps(&self, most: u32) -> impl Iterator<Item = u32> {
        let (gaps, last) = (u64::from(self.last_step.min(most - 1)), u64::from(self.last_step));
        (0..=gaps).map(move |index| (index * last / gaps.max(1)) as u32)
    }
}
