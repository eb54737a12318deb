//! Inferring a problem, with what its user says of it.

use std::path::PathBuf;

use gridtide_custom::SchemaProblem;
use gridtide_engine::{MAX_EXPLAINED_CELLS, Size};
use gridtide_hunt::{Error, Program, Referees};
use gridtide_infer::{Evidence, Inference, NotUnderstood, Statement};
use gridtide_messages::messages;
use gridtide_report::{Assumptions, Diagnostic};
use gridtide_schema::{
    Certainty, Facts, Roles, Sample, Schema, SchemaFault, SchemaTask, Unordered,
};

use crate::SampleText;
use crate::examples::{self, Pasted};

messages! {
    enum LikeFault {
        NoGridFits { size: Size },
        NoFunction,
        SampleBreaks { promise: String, sample: usize },
    }
}

/// What a user says of a problem, beside its samples.
#[derive(Default)]
pub struct Hints {
    pub statement: Option<String>,
    /// The name of the function to call.
    pub function: Option<String>,
    pub unordered: Option<Unordered>,
    pub promises: Vec<String>,
    pub max_size: Option<Size>,
    pub referees: Referees<PathBuf>,
}

/// A problem as its samples suggest it.
pub struct Inferred<P> {
    pub problem: SchemaProblem,
    pub task: SchemaTask,
    pub assumptions: Assumptions,
    /// Present if they had to be built for it.
    pub referees: Option<Referees<P>>,
}

impl Hints {
    /// The problem that has these `samples`, of which there must be one, and whose reference may be
    /// a function with `parameters`. `build` gives the programs that may bear witness to its
    /// layout, for a task with its limits.
    pub fn infer<P: Program, E: From<Diagnostic> + From<Error>>(
        &self,
        samples: &[SampleText],
        parameters: Option<Vec<String>>,
        build: impl FnOnce(&SchemaTask) -> Result<Referees<P>, E>,
    ) -> Result<Inferred<P>, E> {
        match examples::read_all(samples, parameters)? {
            Some(pasted) => Ok(self.infer_function(pasted)?),
            None => self.infer_program(samples, build),
        }
    }

    fn infer_function<P>(&self, pasted: Pasted) -> Result<Inferred<P>, Diagnostic> {
        let (files, samples): (Vec<_>, _) = pasted.samples.into_iter().unzip();
        let evidence = &self.evidence(samples, pasted.statement);
        let inference = evidence.as_arguments(&pasted.names);
        let inference = inference.map_err(|(at, it)| Diagnostic::at(&it, &files[at], None))?;
        let facts = Statement::facts_of_function(evidence.statement.as_ref());
        let problem = self.without_layout(evidence, facts);
        self.complete(problem, Some(inference), evidence, Statement::facts_of_function(None))
    }

    fn infer_program<P: Program, E: From<Diagnostic> + From<Error>>(
        &self,
        texts: &[SampleText],
        build: impl FnOnce(&SchemaTask) -> Result<Referees<P>, E>,
    ) -> Result<Inferred<P>, E> {
        let samples = texts.iter().map(SampleText::as_input).collect::<Result<_, _>>()?;
        let evidence = &self.evidence(samples, None);
        let readings = match evidence.readings() {
            Ok(readings) => Some(readings),
            Err(_) if self.referees.generator.is_some() => None,
            Err(refusal @ NotUnderstood { sample, .. }) => {
                let (name, text) = (&texts[sample].name, &evidence.samples[sample].input);
                return Err(Diagnostic::in_text(&refusal, name, text, refusal.span.clone()).into());
            }
        };
        let facts = evidence.statement.as_ref().map_or_else(Facts::default, Statement::facts);
        let problem = self.without_layout(evidence, facts);
        let referees = build(&self.task(&problem)?)?;
        let inference = readings.map(|readings| readings.choose(&referees)).transpose()?;
        let inferred = self.complete(problem, inference, evidence, Facts::default())?;
        Ok(Inferred { referees: Some(referees), ..inferred })
    }

    /// All of the problem that does not depend on how its samples are read.
    fn without_layout(&self, evidence: &Evidence, facts: Facts) -> SchemaProblem {
        let trimmed = |sample: &Sample| Sample {
            input: format!("{}\n", sample.input.trim_matches('\n')),
            ..sample.clone()
        };
        SchemaProblem {
            schema: Schema::free_text(),
            samples: evidence.samples.iter().map(trimmed).collect(),
            facts,
            referees: self.referees.clone(),
        }
    }

    /// Gives `problem` its layout, and lists all that is assumed. Without a statement, its facts
    /// would be the `usual` ones.
    fn complete<P>(
        &self,
        mut problem: SchemaProblem,
        inference: Option<Inference>,
        evidence: &Evidence,
        usual: Facts,
    ) -> Result<Inferred<P>, Diagnostic> {
        if let Some(Inference { reading, .. }) = &inference {
            problem.schema = reading.schema.clone();
            problem.facts.unchecked = reading.unchecked.clone();
        }
        let stated = problem.facts.clone();
        self.amend(&mut problem)?;
        let mut task = self.task(&problem)?;
        let assumptions = match inference.filter(|_| !task.schema.is_free_text()) {
            Some(Inference { reading, rivals, is_doubted }) => {
                (task.rivals, task.is_layout_doubted) = (rivals, is_doubted);
                let assumptions = Assumptions::of(&task, reading.from_statement);
                match evidence.statement {
                    Some(_) => assumptions.with_statement(&stated, &usual, reading.unused),
                    None => assumptions,
                }
            }
            None => Assumptions::of(&task, 0),
        };
        Ok(Inferred { problem, task, assumptions, referees: None })
    }

    /// The user's statement takes the place of one that was `pasted` with the `samples`.
    fn evidence(&self, samples: Vec<Sample>, pasted: Option<Statement>) -> Evidence {
        Evidence {
            samples,
            statement: self.statement.as_deref().map(Statement::new).or(pasted),
            most_size: self.max_size,
            promises: self.promises.clone(),
        }
    }

    fn task(&self, problem: &SchemaProblem) -> Result<SchemaTask, Diagnostic> {
        let mut task = problem.task("inferred").ok_or(SchemaFault::Unsatisfiable)?;
        if let Some(size) = self.max_size {
            task.set_longest_side(size.rows().max(size.columns()));
            let has_sides = Roles::of(&task.schema).sides.is_some();
            if size.area() > MAX_EXPLAINED_CELLS || (has_sides && !task.can_make_any()) {
                return Err(Diagnostic::from(LikeFault::NoGridFits { size }));
            }
        }
        Ok(task)
    }

    /// Adds to `problem` what these say of it.
    pub fn amend(&self, problem: &mut SchemaProblem) -> Result<(), Diagnostic> {
        let facts = &mut problem.facts;
        facts.unordered = self.unordered.unwrap_or(facts.unordered);
        facts.function = self.function.clone().or(facts.function.take());
        if self.function.is_some() && !problem.schema.is_arguments {
            return Err(Diagnostic::from(LikeFault::NoFunction));
        }
        self.add_promises(problem)
    }

    /// States each promise, in place of any guess that says the same.
    fn add_promises(&self, problem: &mut SchemaProblem) -> Result<(), Diagnostic> {
        let schema = &mut problem.schema;
        for text in &self.promises {
            let promises = schema.parse_promises(text, Certainty::Stated);
            let promises = promises
                .map_err(|bad| Diagnostic::in_text(&bad, "--promise", text, bad.span.clone()))?;
            for (promise, _) in promises {
                let mut samples =
                    problem.samples.iter().filter_map(|it| schema.read(&it.input).ok());
                if let Some(index) = samples.position(|sample| !schema.keeps(&sample, &promise)) {
                    return Err(Diagnostic::from(LikeFault::SampleBreaks {
                        promise: promise.text,
                        sample: index + 1,
                    }));
                }
                match schema.promises.iter_mut().find(|known| known.text == promise.text) {
                    Some(known) => known.certainty = Certainty::Stated,
                    None => schema.promises.push(promise),
                }
            }
        }
        Ok(())
    }
}
