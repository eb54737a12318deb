//! A case as a textbook method works through it: what is in its queues, and what it has decided.
//!
//! A step is half of a day or a minute, or one decision, so that each picture has one idea.

mod forced;
mod ponds;
mod queues;
#[cfg(test)]
mod tests;
mod turns;

use gridtide_engine::{Size, Thaw, ThawProof, ThawQuestion};
use gridtide_messages::{ToMessage, Wording, messages};
use gridtide_problems::{Family, Problem};
use gridtide_render::{Captions, Ground, Layer, Scene, When};

use crate::story::{ANY_STEP, SceneBuilder, Steps, Summary};
use crate::{Explanation, Reasons};

/// Every step has a sentence of its own, so there cannot be millions. The judges' largest cases
/// of `thaw`, `escape` and `flip` all fit.
const MOST_STEPS: u64 = 10_000;
/// On a longer side, the badges of neighbouring cells would overlap.
const LONGEST_BADGED_SIDE: usize = 50;

/// A textbook method that a scene can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// thaw: one queue melts the ice, and another carries the swan's search over to the next day.
    Queues,
    /// thaw: the ponds get labels, which merge where they touch.
    Ponds,
    /// escape: the water takes its half of each minute, and then the hedgehog.
    Turns,
    /// flip: each block in reading order is decided by its top left cell.
    Forced,
}

messages! {
    pub enum MethodError {
        OtherProblem { method: &'static str, problem: String, methods: Vec<&'static str> },
        NoMethods { problem: String },
        NeedsPlainLake,
        NeedsPlainRace,
        NeedsSolidBlock,
        TooManyPonds { most: usize },
        TooLargeToLabel { side: usize },
        TooManySteps { steps: u64, most: u64 },
    }

    /// The names of the steps of any method.
    enum MethodLabel {
        Step { step: &'static str },
        StepOf { step: &'static str, last: u32 },
    }
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Queues, Self::Ponds, Self::Turns, Self::Forced];

    /// What `--method` calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Queues => "queues",
            Self::Ponds => "ponds",
            Self::Turns => "turns",
            Self::Forced => "forced",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|method| method.name() == name)
    }

    /// The methods for `problem`. Its rules or the size of a case may still rule one out.
    pub fn of(problem: &Problem) -> &'static [Self] {
        match problem.family() {
            // These two speak of swans and ice, which the family's other problems do not have.
            Family::Thaw(..) if problem.name() == "thaw" => &[Self::Queues, Self::Ponds],
            Family::Thaw(..) => &[],
            Family::Escape { .. } => &[Self::Turns],
            Family::Flip { .. } => &[Self::Forced],
        }
    }
}

impl Explanation<'_> {
    /// The same case as `method` solves it. `wording` should be the [problem's](Problem::wording).
    pub fn method_scene(&self, method: Method, wording: &Wording) -> Result<Scene, MethodError> {
        let builder = &SceneBuilder { problem: self.problem, wording, size: self.size };
        let (methods, problem) = (Method::of(self.problem), self.problem.name().to_owned());
        let scene = match (method, &self.reasons) {
            _ if methods.is_empty() => Err(MethodError::NoMethods { problem }),
            (Method::Queues, Reasons::Thaw(lake, proof)) => queues::scene(builder, lake, proof),
            (Method::Ponds, Reasons::Thaw(lake, proof)) => ponds::scene(builder, lake, proof),
            (Method::Turns, Reasons::Escape(forest, proof)) => turns::scene(builder, forest, proof),
            (Method::Forced, Reasons::Flip(flip, proof)) => forced::scene(builder, flip, proof),
            _ => {
                let methods = methods.iter().map(|method| method.name()).collect();
                Err(MethodError::OtherProblem { method: method.name(), problem, methods })
            }
        };
        Ok(Scene { output: self.scene_output(), ..scene? })
    }
}

/// The day on which the swans meet, if the lake has the judge's own rules.
fn meeting_day(lake: &Thaw, proof: &ThawProof) -> Result<u64, MethodError> {
    let has_rock = lake.water().size().cells().any(|cell| lake.is_rock(cell));
    let is_plain =
        lake.question() == ThawQuestion::SwansMeet && lake.swans().count() == 2 && !has_rock;
    proof.outcome().answer().filter(|_| is_plain).ok_or(MethodError::NeedsPlainLake)
}

/// `step` as the last of a scene, unless it is too late for that.
fn last_step(step: u64) -> Result<u32, MethodError> {
    if step > MOST_STEPS {
        return Err(MethodError::TooManySteps { steps: step, most: MOST_STEPS });
    }
    Ok(step as u32)
}

fn has_room_for_badges(size: Size) -> bool {
    size.rows().max(size.columns()) <= LONGEST_BADGED_SIDE
}

/// `layer`, with each cell shown only at its step.
fn briefly(layer: Layer) -> Layer {
    Layer { when: When::At, ..layer }
}

/// The scene of steps 0 to `last`. `caption` gives the sentence of each step before the last.
fn assemble<M: ToMessage>(
    builder: &SceneBuilder,
    summary: Summary<M>,
    last: u32,
    caption: impl Fn(usize) -> M,
    ground: Ground,
    layers: Vec<Layer>,
) -> Scene {
    let special = (0..last).map(|step| (step, builder.say(caption(step as usize)))).collect();
    let heading = MethodLabel::StepOf { step: ANY_STEP, last };
    let steps = Steps { last, name: MethodLabel::Step { step: ANY_STEP }, heading };
    let captions = Captions { special, ..Captions::default() };
    // A method is followed from its start, and its last step shows little of it.
    Scene { poster: 0, ..builder.scene(summary, steps, captions, ground, layers) }
}
