//! Builds of a program after edits: one at a time, or many behind switches.

use gridtide_hunt::{Clues, CountedJob, Edit, Editor, Error, Meter, Program, Runs, Variants};
use gridtide_syntax::{Change, Proposal, Source, Switched};

use crate::Rebuild;
use crate::probes::with_settings;

/// A build with switches is tried so often, each time without the edits that the compiler refused.
const MOST_ATTEMPTS: usize = 7;

/// What [`Program::editor`] gives.
pub fn editor(program: &impl Rebuild, clues: Clues) -> Option<Box<dyn Editor + '_>> {
    let source = program.code()?.parse()?;
    Some(Box::new(SourceEditor { program, proposals: source.edits(&clues), source, clues }))
}

struct SourceEditor<'a, P> {
    program: &'a P,
    source: Source,
    proposals: Vec<Proposal>,
    clues: Clues,
}

struct Switches<P> {
    program: P,
    switched: Switched,
}

impl<P> SourceEditor<'_, P> {
    fn changes(&self, candidate: &[usize]) -> Vec<Change> {
        candidate.iter().flat_map(|&edit| self.proposals[edit].changes.clone()).collect()
    }
}

impl<P: Rebuild> Editor for SourceEditor<'_, P> {
    fn edits(&self) -> Vec<Edit> {
        self.proposals.iter().map(|proposal| proposal.edit).collect()
    }

    fn text(&self, candidate: &[usize]) -> Option<String> {
        self.source.with_changes(&self.changes(candidate))
    }

    fn build(&self, candidate: &[usize]) -> Result<Option<Box<dyn Program + '_>>, Error> {
        let Some(text) = self.text(candidate) else { return Ok(None) };
        Ok(self.program.rebuild(text, None)?.ok().map(|it| Box::new(it) as _))
    }

    fn build_all(&self, candidates: &[&[usize]]) -> Result<Option<Box<dyn Variants + '_>>, Error> {
        let mut candidates: Vec<_> = candidates.iter().map(|it| Some(self.changes(it))).collect();
        for _ in 0..MOST_ATTEMPTS {
            let switched = Switched::new(&self.source, &candidates, &self.clues.have_run);
            let errors = match self.program.rebuild(switched.text.clone(), Some(Meter::Nothing))? {
                Ok(program) => return Ok(Some(Box::new(Switches { program, switched }))),
                Err(errors) => errors,
            };
            let lines = self.program.code().into_iter().flat_map(|it| it.lines_named_in(&errors));
            let blamed = switched.blamed(&Vec::from_iter(lines), &candidates);
            if blamed.is_empty() {
                break;
            }
            blamed.into_iter().for_each(|index| candidates[index] = None);
        }
        Ok(None)
    }
}

impl<P: Program> Variants for Switches<P> {
    fn holds(&self, candidate: usize) -> bool {
        self.switched.choices[candidate].is_some()
    }

    fn run(&self, jobs: Vec<(usize, CountedJob)>) -> Runs<'_> {
        let job = |(candidate, job): (usize, _)| {
            let choices = self.switched.choices[candidate].as_deref().unwrap_or_default();
            with_settings(job, Meter::Nothing, 0, choices)
        };
        self.program.run(jobs.into_iter().map(job).collect())
    }
}
