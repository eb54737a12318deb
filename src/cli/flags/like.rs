//! The flags that describe a problem from outside the catalogue, and inferring it from them.

use std::path::{Path, PathBuf};

use gridtide::{MAX_EXPLAINED_CELLS, Size};
use gridtide_custom::{SchemaProblem, decode};
use gridtide_hunt::Referees;
use gridtide_infer::{Evidence, Inference, NotUnderstood, Statement};
use gridtide_messages::messages;
use gridtide_report::{Assumptions, Diagnostic};
use gridtide_runner::{Executable, read_small_file};
use gridtide_schema::{Certainty, Facts, Roles, Sample, Schema, SchemaTask};

use super::values;
use crate::failure::Failure;
use crate::files::problem::schema_task;
use crate::files::samples;

messages! {
    enum LikeFault {
        NoGridFits { size: Size },
        SampleBreaks { promise: String, sample: usize },
    }
}

#[derive(clap::Args)]
pub struct LikeFlags {
    #[arg(long, value_name = "SAMPLE")]
    pub like: Vec<PathBuf>,
    #[arg(long, value_name = "REFERENCE")]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "like")]
    statement: Option<PathBuf>,
    #[arg(long, value_name = "RxC", value_parser = values::size, requires = "like")]
    max_size: Option<Size>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub promise: Vec<String>,
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,
}

/// A problem as its samples suggest it.
pub struct Inferred<'a> {
    pub problem: SchemaProblem,
    pub task: SchemaTask,
    pub assumptions: Assumptions,
    pub referees: Referees<Executable<'a>>,
}

impl LikeFlags {
    /// The programs that the flags name, and for the rest the problem's `own`.
    pub fn referees(&self, own: Referees<PathBuf>) -> Referees<PathBuf> {
        Referees {
            references: if self.against.is_empty() { own.references } else { self.against.clone() },
            validator: self.validator.clone().or(own.validator),
            checker: self.checker.clone().or(own.checker),
            generator: self.generator.clone().or(own.generator),
        }
    }

    pub fn statement(&self) -> Option<&Path> {
        self.statement.as_deref()
    }

    /// The problem that the files are `samples` of. `build` gives the programs that may bear
    /// witness to its layout, for a task with its limits.
    pub fn infer<'a>(
        &self,
        samples: &[PathBuf],
        build: impl FnOnce(&SchemaTask) -> Result<Referees<Executable<'a>>, Failure>,
    ) -> Result<Inferred<'a>, Failure> {
        let evidence = &self.evidence(samples)?;
        let readings = match evidence.readings() {
            Ok(readings) => Some(readings),
            Err(_) if self.generator.is_some() => None,
            Err(refusal @ NotUnderstood { sample, .. }) => {
                let (name, text) =
                    (samples[sample].to_string_lossy(), &evidence.samples[sample].input);
                return Err(Diagnostic::in_text(&refusal, &name, text, refusal.span.clone()).into());
            }
        };
        let mut problem = self.without_layout(evidence);
        let referees = build(&self.task(&problem)?)?;
        let inference = readings.map(|readings| readings.choose(&referees)).transpose()?;
        if let Some(Inference { reading, .. }) = &inference {
            problem.schema = reading.schema.clone();
            problem.facts.unchecked = reading.unchecked.clone();
        }
        self.add_promises(&mut problem)?;
        let mut task = self.task(&problem)?;
        let assumptions = match inference.filter(|_| !task.schema.is_free_text()) {
            Some(inference) => self.assumptions(&mut task, inference),
            None => Assumptions::of(&task, 0),
        };
        Ok(Inferred { problem, task, assumptions, referees })
    }

    /// All of the problem that does not depend on how its samples are read.
    fn without_layout(&self, evidence: &Evidence) -> SchemaProblem {
        let trimmed = |sample: &Sample| Sample {
            input: format!("{}\n", sample.input.trim_matches('\n')),
            ..sample.clone()
        };
        SchemaProblem {
            schema: Schema::free_text(),
            samples: evidence.samples.iter().map(trimmed).collect(),
            facts: evidence.statement.as_ref().map_or_else(Facts::default, Statement::facts),
            referees: self.referees(Referees::default()),
        }
    }

    /// Tells `task` what is in doubt about its layout, and lists all that it assumes.
    fn assumptions(&self, task: &mut SchemaTask, inference: Inference) -> Assumptions {
        let Inference { reading, rivals, is_doubted } = inference;
        (task.rivals, task.is_layout_doubted) = (rivals, is_doubted);
        let assumptions = Assumptions::of(task, reading.from_statement);
        match self.statement {
            Some(_) => assumptions.with_statement(&task.facts, reading.unused),
            None => assumptions,
        }
    }

    fn evidence(&self, samples: &[PathBuf]) -> Result<Evidence, Failure> {
        let statement = self.statement().map(read_small_file).transpose().map_err(Failure::of)?;
        Ok(Evidence {
            samples: samples.iter().map(|path| samples::read(path)).collect::<Result<_, _>>()?,
            statement: statement.map(|bytes| Statement::new(&decode(&bytes))),
            most_size: self.max_size,
            promises: self.promise.clone(),
        })
    }

    fn task(&self, problem: &SchemaProblem) -> Result<SchemaTask, Failure> {
        let mut task = schema_task("inferred", problem)?;
        if let Some(size) = self.max_size {
            task.set_longest_side(size.rows().max(size.columns()));
            let has_sides = Roles::of(&task.schema).sides.is_some();
            if size.area() > MAX_EXPLAINED_CELLS || (has_sides && !task.can_make_any()) {
                return Err(Failure::of(LikeFault::NoGridFits { size }));
            }
        }
        Ok(task)
    }

    /// States what `--promise` says, in place of any guess that says the same.
    pub fn add_promises(&self, problem: &mut SchemaProblem) -> Result<(), Failure> {
        let schema = &mut problem.schema;
        for text in &self.promise {
            let promises = schema.parse_promises(text, Certainty::Stated);
            let promises = promises
                .map_err(|bad| Diagnostic::in_text(&bad, "--promise", text, bad.span.clone()))?;
            for (promise, _) in promises {
                let mut samples =
                    problem.samples.iter().filter_map(|it| schema.read(&it.input).ok());
                if let Some(index) = samples.position(|sample| !schema.keeps(&sample, &promise)) {
                    return Err(Failure::of(LikeFault::SampleBreaks {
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
