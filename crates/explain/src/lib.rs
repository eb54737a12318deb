//! From an answer's reasons to what people keep and look at: a proof file, a scene and a table of
//! times.
//!
//! This is a part of the `gridtide` command, not a stable API. The proof format is stable.

mod check;
mod method;
mod output;
mod proof;
mod story;
mod times;

pub use check::{Flaw, Verified, verify};
use gridtide_engine::{Escape, EscapeProof, Flip, FlipProof, Outcome, Size, Thaw, ThawProof};
use gridtide_messages::Wording;
use gridtide_problems::{Answer, Problem, Puzzle, PuzzleProof};
use gridtide_render::Scene;
pub use method::{Method, MethodError};
pub use output::{OutputKind, OutputKindError};
pub use proof::{Proof, ProofError};
use story::SceneBuilder;
pub use times::{TableFormat, TimeTable, TimesError, TimesTitle, Whose};

/// The most bytes of the judge's output that are worth showing above a story.
const LONGEST_SHOWN_OUTPUT: usize = 500;

/// A puzzle together with the reasons for its answer.
pub struct Explanation<'a> {
    problem: &'a Problem,
    size: Size,
    outcome: Outcome,
    reasons: Reasons<'a>,
}

enum Reasons<'a> {
    Thaw(&'a Thaw, &'a ThawProof),
    Escape(&'a Escape, &'a EscapeProof),
    Flip(&'a Flip, &'a FlipProof),
}

impl<'a> Explanation<'a> {
    /// # Panics
    /// If `proof` is not of the family of `puzzle`.
    pub fn new(problem: &'a Problem, puzzle: &'a Puzzle, proof: &'a PuzzleProof) -> Self {
        let reasons = match (puzzle, proof) {
            (Puzzle::Thaw(lake), PuzzleProof::Thaw(proof)) => Reasons::Thaw(lake, proof),
            (Puzzle::Escape(forest), PuzzleProof::Escape(proof)) => Reasons::Escape(forest, proof),
            (Puzzle::Flip(matrices), PuzzleProof::Flip(proof)) => Reasons::Flip(matrices, proof),
            _ => panic!("the proof is of another family than the puzzle"),
        };
        Self { problem, size: puzzle.size(), outcome: proof.outcome(), reasons }
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// What the judge expects for the case with this `index`, counted from 0. If that is a route
    /// or a grid too large to take in, it is just the number.
    pub fn short_output(&self, index: usize) -> String {
        let output = self.problem.spelling().in_full(&self.answer(), index);
        let is_short = output.len() <= LONGEST_SHOWN_OUTPUT;
        if is_short { output } else { self.problem.spell(self.outcome) }
    }

    /// What the judge expects, for a scene: without the label, since a scene does not know its
    /// case's number, and ending in `…` if it is long.
    fn scene_output(&self) -> String {
        let output = self.problem.spelling().unlabelled().in_full(&self.answer(), 0);
        match output.split_at_checked(LONGEST_SHOWN_OUTPUT) {
            Some((start, rest)) if !rest.is_empty() => format!("{start}…"),
            _ => output,
        }
    }

    fn answer(&self) -> Answer {
        let outcome = self.outcome();
        match &self.reasons {
            Reasons::Thaw(..) => outcome.into(),
            Reasons::Escape(_, proof) => Answer::with_route(outcome, proof.route()),
            Reasons::Flip(_, proof) => {
                Answer::with_presses(outcome, self.size, proof.presses()).unwrap_or(outcome.into())
            }
        }
    }

    /// The story of the answer, to draw. `wording` should be the [problem's](Problem::wording).
    pub fn scene(&self, wording: &Wording) -> Scene {
        let builder = &SceneBuilder { problem: self.problem, wording, size: self.size };
        let scene = match &self.reasons {
            Reasons::Thaw(lake, proof) => story::thaw::scene(builder, lake, proof),
            Reasons::Escape(forest, proof) => story::escape::scene(builder, forest, proof),
            Reasons::Flip(matrices, proof) => story::flip::scene(builder, matrices, proof),
        };
        Scene { output: self.scene_output(), ..scene }
    }
}
