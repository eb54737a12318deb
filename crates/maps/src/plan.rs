//! Reading a file of any kind as a plan, and finding its markers.

use std::fmt;
use std::io::Read;

use gridtide_engine::{BitGrid, Cell};
use gridtide_messages::messages;
use gridtide_read::{Place, ReadErrorKind};

use crate::canvas::{Image, Patch};
use crate::dots::Dot;
use crate::legend::{Letter, Role};
use crate::text_map::{TextGrid, TextMap};
use crate::{Colour, Kind, MapError, Options, PuzzleError, SetupFault, as_value};

/// A file that should hold a map.
pub struct MapFile<'a, R> {
    /// What errors call the file.
    pub name: &'a str,
    /// What [`Kind::of`] says of the file's start.
    pub kind: Option<Kind>,
    pub bytes: R,
}

/// Where something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    At(Cell),
    /// Wherever the image has this colour.
    Drawn(Colour),
}

messages! {
    pub enum MapWarning {
        UnusedColours { patches: Vec<Patch> },
        ShutIn { colour: String, cell: String },
        SkippedSpaces,
        SkippedTitle,
    }
}

/// Is told of a warning about the file with a name, and perhaps a place in it.
pub type Warn<'a> = &'a mut dyn FnMut(&str, Option<&Place>, MapWarning);

/// One grid of a map: its dark cells, and what is drawn or written on it.
pub(crate) struct Plan {
    pub(crate) dark: BitGrid,
    drawn: Vec<(Colour, Vec<Dot>)>,
    written: Vec<(Role, Vec<Cell>)>,
}

impl<R: Read> MapFile<'_, R> {
    pub(crate) fn read_image(self, options: Options, warn: Warn) -> Result<Plan, PuzzleError> {
        let image = self.kind.ok_or(MapError::NotAMap).and_then(|it| it.read(self.bytes, options));
        let Image { dark, marked, unused } =
            image.map_err(|error| PuzzleError::Map(self.name.to_owned(), error))?;
        if !unused.is_empty() {
            warn(self.name, None, MapWarning::UnusedColours { patches: unused });
        }
        let dots = |(colour, cells): &(Colour, BitGrid)| (*colour, Dot::all(cells));
        let drawn: Vec<_> = marked.iter().map(dots).collect();
        let is_marked = |cell| marked.iter().any(|(_, cells)| cells.get(cell));
        for (colour, dots) in drawn.iter().filter(|_| options.dark_is_wall) {
            if let Some(dot) = dots.iter().find(|dot| dot.is_shut_in(&dark, is_marked)) {
                let (colour, cell) = (colour.to_string(), as_value(dot.middle(&dark)));
                warn(self.name, None, MapWarning::ShutIn { colour, cell });
            }
        }
        Ok(Plan { dark, drawn, written: Vec::new() })
    }

    /// Reads a text with so many `grids`.
    pub(crate) fn read_text(
        self,
        letters: Vec<Letter>,
        grids: usize,
        options: Options,
        warn: Warn,
    ) -> Result<Vec<Plan>, PuzzleError> {
        let map = TextMap::new(self.bytes, letters);
        let map = map.map_err(|error| PuzzleError::Map(self.name.to_owned(), error))?;
        let read = map.read(grids, options.most_cells);
        let kind = read.as_ref().err().map(|error| error.kind());
        if matches!(kind, Some(ReadErrorKind::ShortRow | ReadErrorKind::LongRow))
            && map.skips_spaces()
        {
            warn(self.name, None, MapWarning::SkippedSpaces);
        }
        let (grids, titles) =
            read.map_err(|error| PuzzleError::Text(self.name.to_owned(), error))?;
        titles.iter().for_each(|title| warn(self.name, Some(title), MapWarning::SkippedTitle));
        let plan = |TextGrid { dark, marks }| Plan { dark, drawn: Vec::new(), written: marks };
        Ok(grids.into_iter().map(plan).collect())
    }
}

impl Plan {
    /// The cells whose letters have this `role`.
    pub(crate) fn written(&self, role: Role) -> impl Iterator<Item = Cell> {
        self.written
            .iter()
            .filter(move |(own, _)| *own == role)
            .flat_map(|(_, cells)| cells)
            .copied()
    }

    /// A cell for each dot of the `marker` of `flag`.
    pub(crate) fn middles(&self, flag: &str, marker: Marker) -> Result<Vec<Cell>, SetupFault> {
        Ok(match marker {
            Marker::At(cell) => vec![cell],
            Marker::Drawn(colour) => {
                self.dots(flag, colour)?.iter().map(|dot| dot.middle(&self.dark)).collect()
            }
        })
    }

    /// Every cell of the `marker` of `flag`. No dot may be lost to the walls that share its cells.
    pub(crate) fn area(&self, flag: &str, marker: Marker) -> Result<Vec<Cell>, SetupFault> {
        let Marker::Drawn(colour) = marker else { return self.middles(flag, marker) };
        let mut cells = Vec::new();
        for dot in self.dots(flag, colour)? {
            if dot.open_cells(&self.dark).next().is_none() {
                let (marker, cell) =
                    (format!("--{flag} {marker}"), as_value(dot.middle(&self.dark)));
                return Err(SetupFault::DotInWall { marker, cell });
            }
            cells.extend(dot.open_cells(&self.dark));
        }
        Ok(cells)
    }

    fn dots(&self, flag: &str, colour: Colour) -> Result<&[Dot], SetupFault> {
        let drawn = self.drawn.iter().find(|(own, dots)| *own == colour && !dots.is_empty());
        let dots = drawn.map(|(_, dots)| &dots[..]);
        dots.ok_or_else(|| SetupFault::NoSuchColour { marker: format!("--{flag} {colour}") })
    }
}

impl fmt::Display for Marker {
    /// As the flags take it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::At(cell) => f.write_str(&as_value(cell)),
            Self::Drawn(colour) => colour.fmt(f),
        }
    }
}
