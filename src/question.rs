//! What `explain` and `verify` are asked about: a problem under some rules, and its cases.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use gridtide::{MAX_EXPLAINED_CELLS, Problem, Puzzle, ReadError};
use gridtide_problems::count;
use gridtide_problems::format::{Format, Framing};

use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::map::MapFlags;
use crate::rules::Rules;

#[derive(clap::Args)]
pub struct Flags {
    /// Take only this case of a file with several, counted from 1
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    map: MapFlags,
}

pub struct Question<'a> {
    pub problem: Cow<'static, Problem>,
    pub inputs: Vec<Input>,
    flags: &'a Flags,
}

impl<'a> Question<'a> {
    /// Opens the `files`, and reads nothing yet.
    pub fn new(name: &str, files: &[PathBuf], flags: &'a Flags) -> Result<Self, Failure> {
        let problem = flags.rules.problem(name)?;
        Ok(Self { inputs: Input::open_all(files, problem.name())?, problem, flags })
    }

    /// Whether `path` is one of the files that are read.
    pub fn reads(&self, path: &Path) -> bool {
        let is_rock = |rock: &PathBuf| same_file::is_same_file(rock, path).unwrap_or(false);
        self.inputs.iter().any(|input| input.is_at(path))
            || self.flags.map.rock_map.as_ref().is_some_and(is_rock)
    }

    /// Each case that is asked about, with its place in the input from 0. There is at least one.
    pub fn cases(&self) -> Result<Vec<(usize, Puzzle)>, Failure> {
        let (input, wanted) = (&self.inputs[0], self.flags.case.map(|number| number.get() - 1));
        let puzzles =
            match self.flags.map.puzzle(&self.problem, &self.inputs, MAX_EXPLAINED_CELLS)? {
                Some(puzzle) => vec![puzzle],
                None => {
                    let mut reader =
                        input.reader(&self.problem, NonZeroUsize::MIN).at_most(MAX_EXPLAINED_CELLS);
                    let puzzles: Result<_, ReadError> =
                        match (Format::of(&self.problem).framing, wanted) {
                            (Framing::Single, None) => {
                                reader.only_case().map(|puzzle| vec![puzzle])
                            }
                            _ => reader
                                .by_ref()
                                .take(wanted.map_or(usize::MAX, |index| index + 1))
                                .collect(),
                        };
                    input.warn_of_titles(reader.skipped_titles());
                    puzzles.map_err(|error| Failure::reading(&input.name, &error))?
                }
            };
        let found = puzzles.len();
        match puzzles.into_iter().enumerate().skip(wanted.unwrap_or(0)).collect::<Vec<_>>() {
            cases if cases.is_empty() => {
                Err(Message::new(format!("there is no case {}", wanted.unwrap_or(0) + 1))
                    .at(&input.name, None)
                    .help(format!("the input has {}", count(found, "case")))
                    .into())
            }
            cases => Ok(cases),
        }
    }
}
