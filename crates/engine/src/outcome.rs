/// What solving a puzzle finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The puzzle can be solved, and this is the best number of days, minutes or presses.
    Solved(u64),
    /// The puzzle has no solution.
    Impossible,
    /// There is no longest wait: the hedgehog gets away after any.
    Forever,
    /// So many presses solve the puzzle, but the search for fewer ran out of its budget.
    AtMost(u64),
}

impl Outcome {
    /// The number, if there is one. Constant time.
    ///
    /// ```
    /// # use gridtide_engine::Outcome;
    /// assert_eq!(Outcome::Solved(6).answer(), Some(6));
    /// assert_eq!(Outcome::Impossible.answer(), None);
    /// ```
    pub fn answer(self) -> Option<u64> {
        match self {
            Self::Solved(answer) | Self::AtMost(answer) => Some(answer),
            Self::Impossible | Self::Forever => None,
        }
    }

    /// Whether nothing does better, which holds for all but [`AtMost`](Self::AtMost). Constant
    /// time.
    ///
    /// ```
    /// # use gridtide_engine::Outcome;
    /// assert!(Outcome::Solved(6).is_proven() && Outcome::Impossible.is_proven());
    /// assert!(!Outcome::AtMost(6).is_proven());
    /// ```
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::AtMost(_))
    }
}

impl From<Option<u64>> for Outcome {
    fn from(answer: Option<u64>) -> Self {
        answer.map_or(Self::Impossible, Self::Solved)
    }
}
