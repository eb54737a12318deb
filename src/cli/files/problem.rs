//! The problem that a verb is given by name: from the catalogue, or from a problem file.

use std::path::{Path, PathBuf};

use gridtide::Problem;
use gridtide_custom::{FormatProblem, ProblemFile, SchemaProblem, decode, is_problem_file};
use gridtide_hunt::Referees;
use gridtide_kits::Kit;
use gridtide_messages::{Message, ToMessage, messages};
use gridtide_report::Diagnostic;
use gridtide_runner::{Calls, Runner, read_small_file};
use gridtide_schema::{SchemaFault, SchemaTask};

use crate::failure::Failure;

messages! {
    enum NoSuchProblem {
        IsFile { error: Message },
        OtherNumber { number: String },
        Misspelt { error: Message, meant: String },
        Unknown { error: Message, names: Vec<&'static str> },
    }
}

pub fn from_catalogue(name: &str) -> Result<&'static Problem, Failure> {
    Problem::named(name).map_err(|unknown| {
        let (error, names) = (unknown.to_message(), Problem::all().map(Problem::name).collect());
        Failure::of(match unknown.suggestion() {
            _ if is_problem_file(Path::new(name)) => NoSuchProblem::IsFile { error },
            // The next number is another problem altogether.
            _ if name
                .trim_start_matches(char::is_alphabetic)
                .trim_start_matches(['-', '_'])
                .parse::<u32>()
                .is_ok() =>
            {
                NoSuchProblem::OtherNumber { number: name.to_owned() }
            }
            Some(meant) => NoSuchProblem::Misspelt { error, meant: meant.to_owned() },
            None => NoSuchProblem::Unknown { error, names },
        })
    })
}

pub enum AnyProblem {
    Catalogue(&'static Problem),
    Format { name: String, problem: Box<FormatProblem> },
    Schema { name: String, problem: Box<SchemaProblem> },
}

/// A problem as the search takes it.
pub enum AnyTask {
    Kit(Box<Kit>),
    Schema(Box<SchemaTask>),
}

impl AnyProblem {
    /// `word` is the path of a problem file, or else a name from the catalogue.
    pub fn named(word: &Path) -> Result<Self, Failure> {
        if !is_problem_file(word) {
            return from_catalogue(&word.to_string_lossy()).map(Self::Catalogue);
        }
        let text = decode(&read_small_file(word).map_err(Failure::of)?);
        let (file, folder) = (word.to_string_lossy(), word.parent().unwrap_or(Path::new("")));
        let problem = ProblemFile::from_toml(&text, folder)
            .map_err(|error| Diagnostic::in_text(&error, &file, &text, error.span.clone()))?;
        let name = word.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(match problem {
            ProblemFile::Version1(problem) => Self::Format { name, problem: problem.into() },
            ProblemFile::Version2(problem) => Self::Schema { name, problem: problem.into() },
        })
    }

    pub fn task(&self) -> Result<AnyTask, Failure> {
        Ok(match self {
            Self::Catalogue(problem) => AnyTask::Kit(Kit::of(problem).into()),
            Self::Format { name, problem } => AnyTask::Kit(problem.kit(name).into()),
            Self::Schema { name, problem } => AnyTask::Schema(schema_task(name, problem)?.into()),
        })
    }

    pub fn referees(&self) -> Referees<PathBuf> {
        match self {
            Self::Catalogue(_) => Referees::default(),
            Self::Format { problem, .. } => problem.referees.clone(),
            Self::Schema { problem, .. } => problem.referees.clone(),
        }
    }
}

pub fn schema_task(name: &str, problem: &SchemaProblem) -> Result<SchemaTask, Failure> {
    problem.task(name).ok_or_else(|| Failure::of(SchemaFault::Unsatisfiable))
}

/// How to call the functions of `task`, if its inputs are their arguments.
pub fn calls(
    runner: Runner,
    task: &SchemaTask,
    referees: &Referees<PathBuf>,
) -> Result<Option<Calls>, Failure> {
    let reference = referees.references.first().map(PathBuf::as_path);
    let calls = || runner.calls_of(task, reference, task.facts.function.as_deref());
    Ok(task.schema.is_arguments.then(calls).transpose()?)
}
