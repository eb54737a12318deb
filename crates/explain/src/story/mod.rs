//! For each family, the layers and the sentences that tell its answer.

pub(crate) mod escape;
pub(crate) mod flip;
pub(crate) mod thaw;

use gridtide_engine::{Cell, Size, Times};
use gridtide_messages::{Arg, ToMessage, Wording, messages};
use gridtide_problems::Problem;
use gridtide_render::{Captions, Ground, Layer, Look, Mark, Paint, Scene};

const SPARE_GLYPHS: [&str; 3] = [">", "^", "/"];

/// With more markers than this, badges would hide the grid.
const MOST_BADGES: usize = 40;
/// What stands for a step's number in the templates of a [`Scene`].
pub(crate) const ANY_STEP: &str = "{step}";

messages! {
    /// What is said of the picture of any family.
    enum SceneNote { ScaledDown { block: &'static str } }
}

/// The answer in words, the reasons for it, and the caption of the last step.
pub(crate) struct Summary<M> {
    pub(crate) headline: M,
    pub(crate) reasons: Vec<M>,
    pub(crate) ending: M,
}

/// Two numbers for each step, for its caption.
type Series = [Vec<u32>; 2];

/// The steps of a story, and the templates that name one.
pub(crate) struct Steps<M> {
    pub(crate) last: u32,
    pub(crate) name: M,
    pub(crate) heading: M,
}

/// Builds the parts of a scene in one problem's words and letters.
pub(crate) struct SceneBuilder<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) wording: &'a Wording,
    pub(crate) size: Size,
}

impl SceneBuilder<'_> {
    pub(crate) fn say(&self, message: impl ToMessage) -> String {
        self.wording.say(&message)
    }

    /// How the problem writes its family's `letter`, or else a [free glyph](Self::free_glyph).
    pub(crate) fn own_glyph(&self, letter: u8, choices: &[&'static str]) -> &str {
        let symbol = self.problem.format().symbol(letter);
        symbol.map_or_else(|| self.free_glyph(choices), |symbol| &symbol.text)
    }

    /// The first of the `choices`, or else a spare glyph, that the problem's input never has in
    /// upper or lower case.
    pub(crate) fn free_glyph(&self, choices: &[&'static str]) -> &'static str {
        let symbols = || self.problem.format().symbols();
        let is_free = |glyph: &&str| !symbols().any(|it| it.text.eq_ignore_ascii_case(glyph));
        choices.iter().chain(&SPARE_GLYPHS).copied().find(is_free).unwrap_or("?")
    }

    /// The colour that stands in for `paint` where what spreads is not water. Blue and red still
    /// face each other.
    fn paint(&self, paint: Paint) -> Paint {
        match paint {
            _ if !self.problem.spreads_red() => paint,
            Paint::Water => Paint::Ember,
            Paint::Trodden => Paint::Shallows,
            Paint::Route => Paint::Ink,
            _ => paint,
        }
    }

    /// A layer that shows the `cells` from their steps on.
    pub(crate) fn layer(
        &self,
        name: impl ToMessage,
        (paint, mark, glyph): Look,
        cells: impl IntoIterator<Item = (Cell, u64)>,
    ) -> Layer {
        Layer::new(self.say(name), (self.paint(paint), mark, glyph), self.size, cells)
    }

    /// `layer` with a sentence for the reader who points at one of its cells.
    fn with_hover(&self, layer: Layer, hover: impl ToMessage) -> Layer {
        Layer { hover: Some(self.say(hover)), ..layer }
    }

    /// A layer of `cells` that always show, as badges if they are few.
    pub(crate) fn markers(&self, name: impl ToMessage, glyph: &str, cells: &[Cell]) -> Layer {
        let mark = if cells.len() <= MOST_BADGES { Mark::Badge } else { Mark::Ring };
        self.layer(name, (Paint::Ink, mark, glyph), all_at(0, cells))
    }

    pub(crate) fn ground(&self, name: impl ToMessage, paint: Paint, glyph: &str) -> Ground {
        Ground { name: self.say(name), paint, glyph: glyph.to_owned() }
    }

    /// Captions that put each step's entries in the two `series` into `sentence`.
    fn captions<M: ToMessage>(&self, series: Series, sentence: impl Fn([Arg; 2]) -> M) -> Captions {
        let template = |singulars: usize| {
            let number = |index: usize| match singulars & (1 << index) {
                0 => Arg::Text(format!("{{{index}}}")),
                _ => Arg::Number(1),
            };
            self.say(sentence([number(0), number(1)]))
        };
        let templates = (0..1 << series.len()).map(template).collect();
        Captions { templates, series: series.into(), ..Captions::default() }
    }

    /// The scene, without those `layers` that never show. Its poster is its last step.
    pub(crate) fn scene(
        &self,
        summary: Summary<impl ToMessage>,
        steps: Steps<impl ToMessage>,
        mut captions: Captions,
        ground: Ground,
        mut layers: Vec<Layer>,
    ) -> Scene {
        captions.special.insert(steps.last, self.say(summary.ending));
        layers.retain(|layer| !layer.is_empty());
        Scene {
            title: self.say(self.problem.question_message()),
            headline: self.say(summary.headline),
            output: String::new(),
            reasons: summary.reasons.into_iter().map(|reason| self.say(reason)).collect(),
            size: self.size,
            step_name: self.say(steps.name),
            step_heading: self.say(steps.heading),
            scale_note: self.say(SceneNote::ScaledDown { block: "{block}" }),
            last_step: steps.last,
            poster: steps.last,
            captions,
            ground,
            layers,
        }
    }
}

/// Each cell that has a time, with it.
pub(crate) fn timed(times: &Times) -> impl Iterator<Item = (Cell, u64)> {
    times.size().cells().filter_map(|cell| Some((cell, times.get(cell)?)))
}

/// The `cells`, all with one `step`.
fn all_at(step: u64, cells: &[Cell]) -> impl Iterator<Item = (Cell, u64)> {
    cells.iter().map(move |&cell| (cell, step))
}

/// How many cells of `layer` have each step up to `last_step`.
pub(crate) fn arrivals(layer: &Layer, last_step: u32) -> Vec<u32> {
    let mut counts = vec![0; last_step as usize + 1];
    for &step in layer.steps.iter().filter(|&&step| step <= last_step) {
        counts[step as usize] += 1;
    }
    counts
}
