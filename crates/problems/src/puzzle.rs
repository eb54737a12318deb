//! A case of any family, as the engine takes it.

use gridtide_engine::{
    Error, Escape, EscapeProof, Flip, FlipProof, Outcome, Settings, Size, Thaw, ThawProof,
};

/// One case of any problem, ready to solve. See [`Problem`](crate::Problem) for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// Melting ice.
    Thaw(Thaw),
    /// A race against a flood.
    Escape(Escape),
    /// Toggling blocks.
    Flip(Flip),
}

impl Puzzle {
    /// The sides of its grid. Constant time.
    pub fn size(&self) -> Size {
        match self {
            Self::Thaw(lake) => lake.water().size(),
            Self::Escape(forest) => forest.rock().size(),
            Self::Flip(matrices) => matrices.from().size(),
        }
    }

    /// Solves it, at the cost of [`Thaw::solve`], [`Escape::solve`] or [`Flip::solve`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.solve_with(&Settings::default())
    }

    /// As [`solve`](Self::solve), with other [`Settings`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn solve_with(&self, settings: &Settings) -> Result<Outcome, Error> {
        match self {
            Self::Thaw(lake) => lake.solve_with(settings),
            Self::Escape(forest) => forest.solve_with(settings),
            Self::Flip(matrices) => matrices.solve_with(settings),
        }
    }

    /// The answer with its reasons, at the cost of [`Thaw::explain`], [`Escape::explain`] or
    /// [`Flip::explain`].
    ///
    /// # Errors
    /// [`Error::TooLargeToExplain`] or [`Error::OutOfMemory`].
    ///
    /// ```
    /// # use gridtide_engine::Outcome;
    /// # use gridtide_problems::{Problem, PuzzleProof};
    /// let proof = Problem::named("thaw")?.parse("LXXXL")?.explain()?;
    /// assert_eq!(proof.outcome(), Outcome::Solved(2));
    /// let PuzzleProof::Thaw(proof) = proof else { panic!("another family") };
    /// assert_eq!(proof.melt_days().as_slice(), [0, 1, 2, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self) -> Result<PuzzleProof, Error> {
        self.explain_with(&Settings::default())
    }

    /// As [`explain`](Self::explain), with other [`Settings`].
    ///
    /// # Errors
    /// Those of [`explain`](Self::explain), or [`Error::Cancelled`].
    pub fn explain_with(&self, settings: &Settings) -> Result<PuzzleProof, Error> {
        match self {
            Self::Thaw(lake) => lake.explain_with(settings).map(PuzzleProof::Thaw),
            Self::Escape(forest) => forest.explain_with(settings).map(PuzzleProof::Escape),
            Self::Flip(matrices) => matrices.explain_with(settings).map(PuzzleProof::Flip),
        }
    }
}

/// The reasons for the answer to a [`Puzzle`] of the same variant. See [`Puzzle::explain`].
#[derive(Debug)]
#[non_exhaustive]
pub enum PuzzleProof {
    /// Why a thaw takes its days.
    Thaw(ThawProof),
    /// How the hedgehog gets away, or why it cannot.
    Escape(EscapeProof),
    /// The presses, or why none will do.
    Flip(FlipProof),
}

impl PuzzleProof {
    /// The answer. Constant time.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Thaw(proof) => proof.outcome(),
            Self::Escape(proof) => proof.outcome(),
            Self::Flip(proof) => proof.outcome(),
        }
    }
}
