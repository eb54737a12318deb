//! The problem file, as `docs/problem-files.md` describes it. Every later gridtide must still read
//! every version.

mod entry;
mod error;
mod version1;
mod version2;
mod write;

use std::path::{Path, PathBuf};
use std::time::Duration;

use entry::Table;
pub use error::BadFile;
use error::{FileFault, Result};
use gridtide_hunt::Referees;
use gridtide_schema::Facts;
use toml_edit::Document;

use crate::{FormatProblem, SchemaProblem};

/// The version that is written.
const VERSION: i64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum ProblemFile {
    Version1(FormatProblem),
    Version2(SchemaProblem),
}

impl ProblemFile {
    /// Reads the `text` of a problem file. The paths of its programs start from its `folder`.
    pub fn from_toml(text: &str, folder: &Path) -> Result<Self> {
        let document = Document::parse(text).map_err(|error| {
            let detail = error.message().trim().replace('\n', "; ");
            let fault = Box::new(FileFault::Syntax { detail });
            BadFile { span: error.span().unwrap_or_default(), fault }
        })?;
        let file = &Table { value: document.as_table(), span: 0..0 };
        // The version comes first, since each has keys of its own.
        let version = file.required("version")?;
        match version.integer(i64::MIN..=i64::MAX)? {
            1 => version1::read(file, folder).map(Self::Version1),
            VERSION => version2::read(file, text, folder).map(Self::Version2),
            found => Err(version.error(FileFault::OtherVersion { found, supported: VERSION })),
        }
    }
}

/// Whether `path` ends in `.toml`, as the name of a problem file must.
pub fn is_problem_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// The limits on time and memory, with the usual facts for the rest.
fn limits(file: &Table) -> Result<Facts> {
    let mut facts = Facts::default();
    if let Some(seconds) = file.get("time-limit") {
        facts.time_limit = Duration::from_secs_f64(seconds.number(0.001..=86_400.0)?);
    }
    if let Some(mib) = file.get("memory-limit") {
        facts.memory_limit_mib = mib.integer(1..=1_000_000)? as u64;
    }
    Ok(facts)
}

fn referees(file: &Table, folder: &Path) -> Result<Referees<PathBuf>> {
    let program = |key| file.get(key).map(|it| Ok(folder.join(it.text()?.value))).transpose();
    let references = match file.get("reference").filter(|entry| entry.value.is_array()) {
        Some(several) => several.texts()?.iter().map(|it| folder.join(it.value)).collect(),
        None => Vec::from_iter(program("reference")?),
    };
    Ok(Referees {
        references,
        validator: program("validator")?,
        checker: program("checker")?,
        generator: program("generator")?,
    })
}
