//! The problem that `test`, `gen` and `export` work on: from the catalogue, a file, or samples.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridtide::{Problem, Size};
use gridtide_problems::custom::{Description, Referees};
use gridtide_problems::{Exercise, without_byte_order_mark};

use crate::failure::{Failure, Message};

/// Far more than any problem file or sample needs.
const MOST_BYTES: u64 = 16 << 20;

pub enum Source {
    Catalogue(&'static Problem),
    Described { name: String, description: Box<Description> },
}

impl Source {
    /// `word` is a name from the catalogue, or else the path of a problem file.
    pub fn named(word: &Path) -> Result<Self, Failure> {
        match Problem::named(&word.to_string_lossy()) {
            Ok(problem) => Ok(Self::Catalogue(problem)),
            Err(_) if word.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) => {
                Ok(from_file(word)?)
            }
            Err(unknown) => Err(unknown.into()),
        }
    }

    pub fn exercise(&self) -> Exercise {
        match self {
            Self::Catalogue(problem) => Exercise::of(problem),
            Self::Described { name, description } => description.exercise(name),
        }
    }

    /// Its own programs, with another `reference` if one is given.
    pub fn referees(&self, reference: Option<&PathBuf>) -> Referees {
        let own = self.description().map(|it| it.referees.clone()).unwrap_or_default();
        Referees { reference: reference.cloned().or(own.reference), ..own }
    }

    pub fn description(&self) -> Option<&Description> {
        match self {
            Self::Catalogue(_) => None,
            Self::Described { description, .. } => Some(description),
        }
    }
}

fn from_file(path: &Path) -> Result<Source, Message> {
    let text = as_text(read_whole(path)?);
    let mut description = Description::from_toml(&text).map_err(|fault| {
        Message::new(&fault)
            .in_text(&path.to_string_lossy(), &text, fault.offset)
            .help("`gridtide new` writes a problem file with a comment on each key")
    })?;
    let Referees { reference, validator, checker } = &mut description.referees;
    for program in [reference, validator, checker].into_iter().flatten() {
        *program = path.parent().unwrap_or(Path::new("")).join(&*program);
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Source::Described { name, description: Box::new(description) })
}

/// The problem that the `samples` are inputs of, with grids up to `most` if that is given.
pub fn infer(samples: &[PathBuf], most: Option<Size>) -> Result<Description, Message> {
    let texts = samples.iter().map(|path| read_whole(path)).collect::<Result<Vec<_>, _>>()?;
    let mut description = Description::infer(&texts).map_err(|fault| {
        let (name, message) = (samples[fault.sample].to_string_lossy(), Message::new(&fault));
        let text = as_text(texts[fault.sample].clone());
        let offset = |line: usize| text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let message = match fault.line {
            Some(line) => message.in_text(&name, &text, offset(line)),
            None => message.at(&name, None),
        };
        message.help("a sample is one input: a header with the size on one line, then one or two grids, and nothing else")
    })?;
    if let Some(size) = most {
        description
            .limit_size(size)
            .map_err(|reason| Message::new(reason).help("give another --max-size"))?;
    }
    Ok(description)
}

/// With LF for every kind of line end.
fn as_text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&without_byte_order_mark(bytes))
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

pub fn read_whole(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| {
        match file.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 {
            ..=MOST_BYTES => Ok(()),
            _ => Err(io::Error::other("it is larger than 16 MiB")),
        }
    });
    read.map_err(|error| {
        Message::new(format!("cannot read {}: {error}", path.display()))
            .help("check the name of the file")
    })?;
    Ok(bytes)
}
