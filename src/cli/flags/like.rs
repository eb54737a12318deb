//! The flags that describe a problem from outside the catalogue, and inferring it from them.

use std::path::{Path, PathBuf};

use gridtide::Size;
use gridtide_hunt::Referees;
use gridtide_runner::{Executable, parameters_of};
use gridtide_samples::{Hints, Inferred};
use gridtide_schema::{SchemaTask, Unordered};

use super::values;
use crate::failure::Failure;
use crate::files::{given, samples};

#[derive(clap::Args)]
pub struct LikeFlags {
    #[arg(long, value_name = "SAMPLE")]
    pub like: Vec<PathBuf>,
    #[arg(long, value_name = "REFERENCE")]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "like")]
    statement: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    #[arg(long, value_name = "DEPTH", value_parser = values::unordered())]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "outer")]
    unordered: Option<Unordered>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    promise: Vec<String>,
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    #[arg(requires = "like", hide_short_help = true)]
    max_size: Option<Size>,
    #[arg(long, value_name = "PROGRAM", hide_short_help = true)]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM", hide_short_help = true)]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM", hide_short_help = true)]
    checker: Option<PathBuf>,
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

    /// The first flag that is given and that only a schema has a use for.
    pub fn flag_for_schemas(&self) -> Option<&'static str> {
        let flags = [
            ("--promise", !self.promise.is_empty()),
            ("--unordered", self.unordered.is_some()),
            ("--function", self.function.is_some()),
        ];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }

    /// The problem that the files are `samples` of. `build` gives the programs that may bear
    /// witness to its layout, for a task with its limits.
    pub fn infer<'a>(
        &self,
        samples: &[PathBuf],
        build: impl FnOnce(&SchemaTask) -> Result<Referees<Executable<'a>>, Failure>,
    ) -> Result<Inferred<Executable<'a>>, Failure> {
        let reference = self.against.first();
        let parameters = reference.and_then(|it| parameters_of(it, self.function.as_deref()));
        let samples: Vec<_> =
            samples.iter().map(|it| samples::read(it)).collect::<Result<_, _>>()?;
        let statement = self.statement().map(given::read).transpose()?;
        Hints { statement, ..self.hints() }.infer(&samples, parameters, build)
    }

    /// What the flags themselves say of the problem.
    pub fn hints(&self) -> Hints {
        Hints {
            statement: None,
            function: self.function.clone(),
            unordered: self.unordered,
            promises: self.promise.clone(),
            max_size: self.max_size,
            referees: self.referees(Referees::default()),
        }
    }
}
