//! The edited programs, in the order in which they are worth trying.

use std::collections::BTreeMap;

use super::cases::{Case, Cases};
use crate::Edit;

/// Coverage is weak evidence, so the least suspicious code keeps this share of its weight.
const LEAST_SUSPICION: f64 = 0.3;
/// A second edit is so many times as likely on the line of the first.
const ON_SAME_LINE: f64 = 5.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    /// The indices of its edits.
    pub(super) edits: Vec<usize>,
    /// The line of the last of those.
    pub(super) line: usize,
    /// How likely it is to be what was meant, before any run.
    pub(super) score: f64,
    /// Whether it passed, for each case that it was run on.
    pub(super) results: BTreeMap<usize, bool>,
}

impl Candidate {
    pub(super) fn has_passed(&self, case: usize) -> bool {
        self.results.get(&case) == Some(&true)
    }

    pub(super) fn has_failed(&self, case: usize) -> bool {
        self.results.get(&case) == Some(&false)
    }
}

/// A candidate for each of the `edits` that could change a case that is `unsolved`, the likeliest
/// first. Each also has the edits of the `base`.
pub(super) fn rank<I: Clone + Eq>(
    edits: &[Edit],
    cases: &Cases<I>,
    base: &[usize],
    unsolved: &dyn Fn(usize) -> bool,
) -> Vec<Candidate> {
    let traced = cases.all.iter().enumerate().filter(|(_, it)| !it.coverage.is_empty());
    let (failing, passing): (Vec<_>, Vec<_>) = traced.partition(|&(at, _)| unsolved(at));
    let share_of = |cases: &[(usize, &Case<I>)], probe: usize| {
        cases.iter().filter(|it| it.1.coverage[probe]).count() as f64 / cases.len().max(1) as f64
    };
    // Ochiai's measure, with as much weight on the failing cases as on the passing ones.
    let suspicion = |probe: usize| match (share_of(&failing, probe), share_of(&passing, probe)) {
        (0.0, _) if base.is_empty() => 0.0,
        (0.0, _) => LEAST_SUSPICION,
        (failing, passing) => LEAST_SUSPICION + failing / (failing + passing).sqrt(),
    };
    let nearness = |edit: &Edit| match base.iter().any(|&it| edits[it].line == edit.line) {
        true => ON_SAME_LINE,
        false => 1.0,
    };
    let candidate = |(index, edit): (usize, &Edit)| Candidate {
        edits: [base, &[index]].concat(),
        line: edit.line,
        score: edit.weight * edit.probe.map_or(1.0, suspicion) * nearness(edit),
        results: BTreeMap::new(),
    };
    let others = edits.iter().enumerate().filter(|it| !base.contains(&it.0));
    let mut candidates: Vec<_> = others.map(candidate).filter(|it| it.score > 0.0).collect();
    candidates.sort_by(|one, other| other.score.total_cmp(&one.score));
    candidates
}
