//! The search for a repair: one edit, or else a second on top of the one that helps most.

use super::candidates::{Candidate, rank};
use super::cases::Cases;
use super::screen::{Alone, BUDGET, Entry, Screen};
use super::suspects;
use super::{EditOutcome, MOST_LINES, Progress, Suspect};
use crate::doubt::weigh;
use crate::examiner::{Context, Examiner};
use crate::search::Verified;
use crate::{Counterexample, Edit, Editor, Program, Result, Task, Trial, Variants};

/// One build holds up to so many candidates, and they are screened so many at a time.
const PER_BUILD: usize = 1200;
const CHUNK: usize = 60;
/// A candidate that passes so many cases is given the rest only when it is the best that is left.
const CORE: usize = 24;
/// After a repair, other lines are sought among the candidates with this share of its score.
const RIVAL_SHARE: f64 = 0.2;
/// And for no more than so many runs.
const RIVAL_RUNS: usize = 900;
/// How far into the budget each stage may go: single edits, and those that need their own build.
const FOR_SINGLES: usize = BUDGET * 6 / 10;
const FOR_BUILDS: usize = BUDGET * 3 / 10;
/// An edit with a lower score than this is not worth a build of its own.
const LEAST_SCORE_FOR_BUILD: f64 = 0.6;
/// So many candidates get a fresh search.
const MOST_VERIFIED: usize = 5;

pub(super) struct Searched<I> {
    pub(super) lines: Vec<Suspect>,
    pub(super) fix: Option<String>,
    pub(super) other_failure: Option<Trial<I>>,
}

impl<I> Default for Searched<I> {
    fn default() -> Self {
        Self { lines: Vec::new(), fix: None, other_failure: None }
    }
}

type Verify<'a, I> = &'a dyn Fn(&dyn Program) -> Result<Verified<I>>;

/// `None` if the source cannot be edited.
pub(super) fn search<T: Task>(
    context: &Context<T>,
    found: &Counterexample<T::Input>,
    verify: Verify<T::Input>,
    show_progress: &dyn Fn(Progress),
) -> Result<Option<Searched<T::Input>>> {
    let Some(costs) = context.program.edit_costs() else { return Ok(None) };
    show_progress(Progress { is_verifying: false, done: 0, most: BUDGET });
    let Some(cases) = Cases::gather(context, found, costs)? else { return Ok(None) };
    let Some(editor) = context.program.editor(cases.clues(context.task)) else { return Ok(None) };
    let mut search = Search {
        screen: Screen::new(context, cases, show_progress),
        edits: editor.edits(),
        editor: &*editor,
        verify,
        verified: 0,
        best: None,
        rivals: Vec::new(),
        helpers: Vec::new(),
    };
    search.run()?;
    search.conclude(found).map(Some)
}

struct Search<'a, T: Task> {
    screen: Screen<'a, T>,
    editor: &'a dyn Editor,
    edits: Vec<Edit>,
    verify: Verify<'a, T::Input>,
    verified: usize,
    /// The likeliest candidate that has passed every case, and what its fresh search found.
    best: Option<(Candidate, Verified<T::Input>)>,
    /// Those of other lines that have passed every case too.
    rivals: Vec<Candidate>,
    /// The single edits that have made some failing case pass.
    helpers: Vec<Candidate>,
}

impl<T: Task> Search<'_, T> {
    fn run(&mut self) -> Result<()> {
        let cases = &self.screen.cases;
        let all = rank(&self.edits, cases, &[], &|at| cases.all[at].trial.failed());
        let (alone, shared): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| self.edits[it.edits[0]].needs_build);
        // Where runs are costly, the likeliest edits should have the budget, whatever they need.
        let (costly, likeliest) =
            (self.screen.least_cost() > 1, shared.first().map_or(0.0, |it| it.score));
        let (early, late): (Vec<_>, Vec<_>) =
            alone.into_iter().partition(|it| costly && it.score >= likeliest);
        self.try_alone(early)?;
        self.try_together(shared, self.screen.spent + FOR_SINGLES)?;
        self.try_alone(late)?;

        match suspects::best_base(&self.helpers, &self.screen.cases).cloned() {
            Some(base) if self.best.is_none() => self.try_second_edits(&base),
            _ => Ok(()),
        }
    }

    fn try_second_edits(&mut self, base: &Candidate) -> Result<()> {
        let cases = &self.screen.cases;
        let mut pairs = rank(&self.edits, cases, &base.edits, &|at| base.has_failed(at));
        pairs.retain(|it| it.edits.iter().all(|&edit| !self.edits[edit].needs_build));
        pairs.truncate(PER_BUILD);
        let unsolved = (0..cases.all.len()).filter(|&at| base.has_failed(at));
        self.screen.lead_with(cases.cheapest(unsolved));
        self.try_together(pairs, BUDGET.max(self.screen.spent + PER_BUILD))
    }

    fn try_alone(&mut self, candidates: Vec<Candidate>) -> Result<()> {
        let limit = self.screen.spent + FOR_BUILDS;
        for candidate in candidates.into_iter().filter(|it| it.score >= LEAST_SCORE_FOR_BUILD) {
            if self.best.is_some() || self.screen.spent >= limit {
                break;
            }
            self.screen.spent += self.screen.cases.costs.runs_per_build;
            if let Some(program) = self.editor.build(&candidate.edits)? {
                self.try_build(&Alone(program), vec![(0, candidate)], usize::MAX)?;
            }
        }
        Ok(())
    }

    fn try_together(&mut self, mut candidates: Vec<Candidate>, limit: usize) -> Result<()> {
        candidates.truncate(FOR_SINGLES / self.screen.least_cost().min(4));
        for batch in candidates.chunks(PER_BUILD) {
            if self.best.is_some()
                || self.screen.spent + self.screen.cases.costs.runs_per_build >= limit
            {
                break;
            }
            let edits: Vec<_> = batch.iter().map(|it| &it.edits[..]).chain([&[][..]]).collect();
            let Some(variants) = self.editor.build_all(&edits)? else { continue };
            if self.screen.passes_unedited(&*variants, batch.len())? {
                break;
            }
            let entries = batch.iter().cloned().enumerate().filter(|it| variants.holds(it.0));
            self.try_build(&*variants, entries.collect(), limit)?;
        }
        Ok(())
    }

    /// Screens the `entries` of one build, until the budget is spent up to `limit`.
    fn try_build(
        &mut self,
        variants: &dyn Variants,
        mut entries: Vec<Entry>,
        mut limit: usize,
    ) -> Result<()> {
        let chunk = (CHUNK / self.screen.least_cost()).max(4);
        for entries in entries.chunks_mut(chunk) {
            if self.best.as_ref().is_some_and(|it| entries[0].1.score < RIVAL_SHARE * it.0.score) {
                break;
            }
            let mut core = self.screen.order();
            core.truncate(CORE);
            self.screen.run(variants, entries, &core, (0, limit))?;
            for entry in
                entries.iter_mut().filter(|it| core.iter().all(|&case| it.1.has_passed(case)))
            {
                self.examine(variants, entry)?;
            }
            if self.best.is_some() {
                limit = limit.min(self.screen.spent + RIVAL_RUNS);
            }
        }
        entries.retain(|it| it.1.edits.len() == 1 && !it.1.results.is_empty());
        if self.best.is_none() {
            self.helpers.extend(suspects::measure(&mut self.screen, variants, entries)?);
        }
        Ok(())
    }

    /// Takes a candidate through all the cases. The first to pass them gets a fresh search.
    fn examine(&mut self, variants: &dyn Variants, entry: &mut Entry) -> Result<()> {
        let mut known = self.best.iter().map(|it| &it.0).chain(&self.rivals);
        if known.any(|it| it.line == entry.1.line) || self.rivals.len() + 1 == MOST_LINES {
            return Ok(());
        }
        let (all, entries) = (self.screen.order(), std::slice::from_mut(entry));
        self.screen.run(variants, entries, &all, (0, 2 * BUDGET))?;
        let candidate = entries[0].1.clone();
        match all.iter().all(|&case| candidate.has_passed(case)) {
            true if self.best.is_some() => self.rivals.push(candidate),
            true if self.verified < MOST_VERIFIED => self.verify(candidate)?,
            _ => {}
        }
        Ok(())
    }

    /// A failure in a fresh search becomes one of the cases, unless it is in more doubt than they
    /// are, or over a limit: the program may be too slow as well as wrong.
    fn verify(&mut self, candidate: Candidate) -> Result<()> {
        let Some(program) = self.editor.build(&candidate.edits)? else { return Ok(()) };
        let (verified, context) = ((self.verify)(&*program)?, self.screen.context);
        let doubt = |it: &Trial<_>| weigh(&context.doubts(&it.input, &it.expected));
        self.verified += 1;
        let killer = match &verified {
            Verified::Failed(it)
                if doubt(it) <= doubt(&self.screen.cases.all[0].trial)
                    && !it.verdict.is_over_limit() =>
            {
                Examiner::new(context).try_one(it.input.clone())?
            }
            _ => None,
        };
        match killer {
            Some(trial) => self.screen.add(trial),
            None => self.best = Some((candidate, verified)),
        }
        Ok(())
    }

    fn conclude(self, found: &Counterexample<T::Input>) -> Result<Searched<T::Input>> {
        let cases = &self.screen.cases;
        let Some((best, verified)) = &self.best else {
            return Ok(Searched {
                lines: suspects::rank(&self.helpers, cases),
                ..Searched::default()
            });
        };
        let lines: Vec<_> = best.edits.iter().map(|&it| self.edits[it].line).collect();
        let outcome = |line: usize| match (verified, &lines[..]) {
            (Verified::Failed(it), _) => {
                EditOutcome::PassesAtHand { cases: best.results.len(), verdict: it.verdict.name() }
            }
            (&Verified::Passed(cases), &[one, two]) if one == two => {
                EditOutcome::RepairsTwice { cases }
            }
            (&Verified::Passed(cases), &[one, two]) => {
                EditOutcome::RepairsWith { cases, other: one + two - line }
            }
            (&Verified::Passed(cases), _) => EditOutcome::Repairs { cases },
        };
        let rivals = self.rivals.iter().filter(|it| it.edits.len() == 1);
        let rivals = rivals
            .map(|it| Suspect::of(it.line, EditOutcome::AlsoPasses { cases: it.results.len() }));
        let is_fixed = matches!(verified, Verified::Passed(_));
        let has_others = !found.others.is_empty();
        let other_failure = match best.edits[..] {
            [first, _] if is_fixed && !has_others => self.other_failure(first)?,
            _ => None,
        };
        let edited = lines.iter().map(|&line| Suspect::of(line, outcome(line)));
        let fix = self.editor.text(&best.edits).filter(|_| is_fixed);
        Ok(Searched { lines: edited.chain(rivals).collect(), fix, other_failure })
    }

    /// The smallest failure that the `first` of two edits treats otherwise than the counterexample,
    /// once a cold run has confirmed it.
    fn other_failure(&self, first: usize) -> Result<Option<Trial<T::Input>>> {
        let Screen { context, cases, .. } = &self.screen;
        let Some(helper) = self.helpers.iter().find(|it| it.edits == [first]) else {
            return Ok(None);
        };
        let differs =
            |&at: &usize| helper.results.get(&at).is_some_and(|&it| it != helper.has_passed(0));
        let inputs = cases.failing().filter(differs).map(|at| &cases.all[at].trial.input);
        let Some(input) = inputs.min_by_key(|it| context.task.size(it)) else { return Ok(None) };
        Ok(Examiner::new(context).cold().try_one(input.clone())?.filter(Trial::failed))
    }
}
