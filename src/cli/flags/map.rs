//! The flags that put markers on maps and images.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use gridtide::{Place, Problem, Puzzle};
use gridtide_maps::{Legend, MapFile, Marker, Markers, Options, PuzzleError, build_puzzle};
use gridtide_messages::messages;
use gridtide_report::Diagnostic;

use super::values;
use crate::failure::{Failure, warn};
use crate::files::input::InputFile;

messages! {
    enum MapFlagError {
        NotAMap { flag: &'static str, file: String },
        OtherFamily { flag: &'static str, problem: String },
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "heading-maps")]
pub struct MapFlags {
    #[arg(long, value_name = "0-255")]
    threshold: Option<u8>,
    #[arg(long)]
    invert: bool,
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<NonZeroUsize>,
    #[arg(long, value_name = "NAME=LETTERS,…", value_parser = values::legend)]
    #[arg(conflicts_with_all = ["threshold", "invert", "cell_size"])]
    legend: Option<Legend>,
    #[arg(long, value_name = "ROW,COLUMN|COLOUR", value_parser = values::marker)]
    start: Option<Marker>,
    #[arg(long, value_name = "ROW,COLUMN|COLOUR", value_parser = values::marker)]
    goal: Vec<Marker>,
    #[arg(long, value_name = "ROW,COLUMN|COLOUR", value_parser = values::marker)]
    source: Vec<Marker>,
    #[arg(long, value_name = "ROW,COLUMN|COLOUR", value_parser = values::marker)]
    swan: Vec<Marker>,
    #[arg(long, value_name = "FILE")]
    pub rock_map: Option<PathBuf>,
}

impl MapFlags {
    /// Whether `input` is read as a map, and not as a problem's text.
    pub fn is_map(&self, input: &InputFile) -> bool {
        input.kind.is_some() || self.legend.is_some()
    }

    /// The puzzle that the `inputs` make, unless they are one problem's text.
    pub fn puzzle(
        &self,
        problem: &Problem,
        inputs: &[InputFile],
        most_cells: u64,
    ) -> Result<Option<Puzzle>, Failure> {
        if let [text] = inputs
            && !self.is_map(text)
        {
            let Some((flag, _)) = self.given().next() else { return Ok(None) };
            return Err(Failure::of(MapFlagError::NotAMap { flag, file: text.name.clone() }));
        }
        let is_foreign = |family: Option<_>| family.is_some_and(|it| it != problem.family().name());
        if let Some((flag, _)) = self.given().find(|&(_, family)| is_foreign(family)) {
            let problem = problem.name().to_owned();
            return Err(Failure::of(MapFlagError::OtherFamily { flag, problem }));
        }

        let threshold = self.threshold.unwrap_or(Options::default().threshold);
        let (invert, cell_size) = (self.invert, self.cell_size.unwrap_or(NonZeroUsize::MIN));
        let options = Options { threshold, invert, cell_size, most_cells, ..Options::default() };
        let (goals, sources, swans) = (self.goal.clone(), self.source.clone(), self.swan.clone());
        let markers =
            Markers { start: self.start, goals, sources, swans, legend: self.legend.clone() };
        let rock = self.rock_map.as_deref().map(InputFile::open).transpose()?;
        let (maps, rock) = (inputs.iter().map(as_map).collect(), rock.as_ref().map(as_map));
        let warn =
            &mut |file: &str, place: Option<&Place>, it| warn(Diagnostic::at(&it, file, place));
        match build_puzzle(problem, maps, rock, &markers, options, warn) {
            Ok(puzzle) => Ok(Some(puzzle)),
            Err(PuzzleError::Map(file, error)) => Err(Failure::in_file(&file, error)),
            Err(PuzzleError::Text(file, error)) => Err(Failure::reading(&file, error)),
            Err(PuzzleError::Setup(fault)) => Err(Failure::of(fault)),
            Err(PuzzleError::Engine(error)) => Err(Failure::reading(&inputs[0].name, error)),
        }
    }

    /// Each flag that was given, with the family that it is for.
    fn given(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        let flags = [
            (self.start.is_some(), "start", Some("escape")),
            (!self.goal.is_empty(), "goal", Some("escape")),
            (!self.source.is_empty(), "source", Some("escape")),
            (!self.swan.is_empty(), "swan", Some("thaw")),
            (self.rock_map.is_some(), "rock-map", Some("thaw")),
            (self.threshold.is_some(), "threshold", None),
            (self.invert, "invert", None),
            (self.cell_size.is_some(), "cell-size", None),
        ];
        flags.into_iter().filter_map(|(is_given, name, family)| is_given.then_some((name, family)))
    }
}

fn as_map(file: &InputFile) -> MapFile<'_, &InputFile> {
    MapFile { name: &file.name, kind: file.kind, bytes: file }
}
