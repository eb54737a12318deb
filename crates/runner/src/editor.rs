//! Builds of a program after edits: one at a time, or many behind switches.

use gridtide_hunt::{Clues, CountedJob, Edit, Editor, Error, Meter, Program, Runs, Variants};
use gridtide_syntax::{Change, Proposal, Source, Switched};

use crate::Executable;
use crate::probed::with_settings;

/// A build with switches is tried so often, each time without the edits that the compiler refused.
const MOST_ATTEMPTS: usize = 7;

pub(crate) struct SourceEditor<'a, 'b> {
    program: &'a Executable<'b>,
    source: Source,
    proposals: Vec<Proposal>,
    clues: Clues,
}

struct Switches<'a> {
    program: Executable<'a>,
    switched: Switched,
}

impl<'a, 'b> SourceEditor<'a, 'b> {
    pub(crate) fn of(program: &'a Executable<'b>, clues: Clues) -> Option<Self> {
        let source = program.parse()?;
        Some(Self { program, proposals: source.edits(&clues), source, clues })
    }

    fn changes(&self, candidate: &[usize]) -> Vec<Change> {
        candidate.iter().flat_map(|&edit| self.proposals[edit].changes.clone()).collect()
    }
}

impl Editor for SourceEditor<'_, '_> {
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
            let lines = self.program.source.iter().flat_map(|it| it.lines_named_in(&errors));
            let blamed = switched.blamed(&Vec::from_iter(lines), &candidates);
            if blamed.is_empty() {
                break;
            }
            blamed.into_iter().for_each(|index| candidates[index] = None);
        }
        Ok(None)
    }
}

impl Variants for Switches<'_> {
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
