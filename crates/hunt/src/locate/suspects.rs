//! Ranking lines by how much their edits help, when none repairs the program.

use std::collections::BTreeMap;

use super::candidates::Candidate;
use super::cases::Cases;
use super::screen::{Entry, Screen};
use super::{EditOutcome, Suspect};
use crate::{Result, Task, Variants};

/// So many of the likeliest candidates that fail the counterexample are given another failing case,
/// since the counterexample may need two edits.
const GIVEN_ANOTHER: usize = 400;
/// Help is measured on so many failing and passing cases, and then for the best on the second.
const FIRST_SAMPLE: [usize; 2] = [8, 10];
const SECOND_SAMPLE: [usize; 2] = [40, 80];
const MOST_IN_SECOND: usize = 8;
/// Measuring the candidates of one build may take so many runs.
const RUNS: usize = 1500;
/// To break a share of the passing cases is so many times as bad as to cure a share of the failing
/// ones is good.
const HARM: f64 = 1.2;
/// With less help than the first, no line is given. With less than the second, no further one is.
const LEAST_HELP: [f64; 2] = [0.25, 0.1];
/// Where edits of several lines help about as much, the fault is seldom on the best of them.
const LEAST_LEAD: f64 = 0.2;

/// How many of the failing and of the passing cases a candidate was run on, and how it did.
#[derive(Clone, Copy)]
struct Tally {
    cured: usize,
    failing: usize,
    broken: usize,
    passing: usize,
}

impl Tally {
    fn of<I: Clone + Eq>(candidate: &Candidate, cases: &Cases<I>) -> Self {
        let count = |is_failing: bool, has_passed: bool| {
            let results = candidate.results.iter();
            results
                .filter(|&(&at, &it)| {
                    it == has_passed && cases.all[at].trial.failed() == is_failing
                })
                .count()
        };
        let (cured, broken) = (count(true, true), count(false, false));
        Self {
            cured,
            failing: cured + count(true, false),
            broken,
            passing: broken + count(false, true),
        }
    }

    /// Up to 1, for a candidate that passes many cases and fails none. Few runs count against it.
    fn help(self) -> f64 {
        self.cured as f64 / (self.failing + 1) as f64
            - HARM * (self.broken as f64 + 0.5) / (self.passing + 2) as f64
    }
}

/// The `entries` that help most, after runs that show how much.
pub(super) fn measure<T: Task>(
    screen: &mut Screen<T>,
    variants: &dyn Variants,
    mut entries: Vec<Entry>,
) -> Result<Vec<Candidate>> {
    let limit = screen.spent + RUNS;
    let (failing, passing) =
        (Vec::from_iter(screen.cases.failing()), Vec::from_iter(screen.cases.passing()));
    let first = |cases: &[usize], count: usize| cases[..count.min(cases.len())].to_vec();
    let likeliest = entries.len().min(GIVEN_ANOTHER);
    screen.run(variants, &mut entries[..likeliest], &first(&failing, 2), (2, limit))?;
    entries.retain(|it| failing.iter().any(|&case| it.1.has_passed(case)));

    let mut breakers = screen.order();
    breakers.retain(|case| passing.contains(case));
    screen.run(variants, &mut entries, &first(&breakers, FIRST_SAMPLE[1]), (1, limit))?;
    entries.retain(|it| Tally::of(&it.1, &screen.cases).broken <= 2);
    screen.run(variants, &mut entries, &first(&failing, FIRST_SAMPLE[0]), (usize::MAX, limit))?;

    let merit = |it: &Entry| merit(&it.1, &screen.cases);
    entries.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    let mut per_line = BTreeMap::<usize, usize>::new();
    entries
        .retain(|it| *per_line.entry(it.1.line).and_modify(|count| *count += 1).or_default() < 2);
    entries.truncate(MOST_IN_SECOND);
    let sample = [first(&failing, SECOND_SAMPLE[0]), first(&passing, SECOND_SAMPLE[1])].concat();
    screen.run(variants, &mut entries, &sample, (usize::MAX, screen.spent + RUNS))?;
    Ok(entries.into_iter().map(|it| it.1).collect())
}

/// A candidate's help, with a little weight on how likely its edit was.
fn merit<I: Clone + Eq>(candidate: &Candidate, cases: &Cases<I>) -> f64 {
    Tally::of(candidate, cases).help() * candidate.score.powf(0.1)
}

fn by_merit<'a, I: Clone + Eq>(
    helpers: &'a [Candidate],
    cases: &Cases<I>,
) -> Vec<(&'a Candidate, Tally)> {
    let mut helpers: Vec<_> = helpers.iter().collect();
    helpers.sort_by(|one, other| merit(other, cases).total_cmp(&merit(one, cases)));
    helpers.into_iter().map(|it| (it, Tally::of(it, cases))).collect()
}

/// The candidate that most likely mends one of two faults.
pub(super) fn best_base<'a, I: Clone + Eq>(
    helpers: &'a [Candidate],
    cases: &Cases<I>,
) -> Option<&'a Candidate> {
    let helpers = by_merit(helpers, cases);
    let harmless = helpers.iter().find(|it| it.1.broken == 0);
    harmless.or(helpers.first()).filter(|it| it.1.help() > 0.0).map(|it| it.0)
}

/// The lines of the `helpers` that help enough, the best first, if that one stands out.
pub(super) fn rank<I: Clone + Eq>(helpers: &[Candidate], cases: &Cases<I>) -> Vec<Suspect> {
    let suspect = |(candidate, Tally { cured, failing, broken, passing }): (&Candidate, Tally)| {
        let outcome = match broken {
            0 => EditOutcome::Helps { cured, failing },
            _ => EditOutcome::MostlyHelps { cured, failing, broken, passing },
        };
        Suspect::of(candidate.line, outcome)
    };
    let mut helpers = by_merit(helpers, cases);
    let is_thin = helpers.first().is_none_or(|(best, tally)| {
        let others = helpers.iter().filter(|it| it.0.line != best.line).map(|it| it.1.help());
        tally.help() < LEAST_HELP[0].max(others.fold(0.0, f64::max) + LEAST_LEAD)
    });
    helpers.retain(|it| !is_thin && it.1.help() >= LEAST_HELP[1]);
    helpers.into_iter().map(suspect).collect()
}
