//! Why a map or an image cannot be read, or makes no puzzle.

use std::io;

use gridtide_engine::Size;
use gridtide_messages::{SystemError, messages};
use gridtide_read::ReadError;

use crate::legend::LegendFault;

#[derive(Debug)]
pub enum PuzzleError {
    /// The file with this name cannot be read.
    Map(String, MapError),
    /// The file with this name is not a text in its legend's letters.
    Text(String, ReadError),
    Setup(SetupFault),
    Engine(gridtide_engine::Error),
}

messages! {
    pub enum MapError {
        NotAMap,
        NotText,
        TextTooLarge,
        DamagedMap { line: u64, fault: MovingAiFault },
        DamagedImage { fault: ImageFault },
        TooLarge { rows: u64, columns: u64, limit: u64 },
        Unsupported { format: &'static str },
        Io { error: SystemError },
        Engine { error: gridtide_engine::Error },
    }

    /// What is wrong with a line of a Moving AI map.
    pub enum MovingAiFault {
        BadHeader,
        NoSize,
        TooFewRows { found: usize, rows: u64 },
        TooManyRows { rows: u64 },
        WrongWidth { found: usize, columns: u64 },
        UnknownLetter { column: usize, letter: String },
        EndlessBlanks,
    }

    /// What is wrong with a PNG or Netpbm image.
    pub enum ImageFault {
        BadWhite { white: u64 },
        AboveWhite { value: u64, white: u64 },
        NotABit,
        NotANumber,
        TooFewPixels,
        TooManyPixels,
        EndlessBlanks,
        TooFewRows,
        RowsTooLong,
        EndsTooSoon,
        /// `detail` is the PNG decoder's own English.
        BadPng { detail: String },
    }

    /// What is wrong with the maps and markers as a whole. A `marker` is a flag with its value,
    /// such as `--start 3,4`.
    pub enum SetupFault {
        NeedsOneMap { problem: String },
        NeedsTwoImages { problem: String },
        Legend { fault: LegendFault },
        NoStamp,
        NoSwans,
        NoStart,
        SeveralStarts { count: usize, first: String, second: String },
        NoGoal,
        NeedlessGoal,
        NoSuchColour { marker: String },
        SameColour { colour: String },
        DotInWall { marker: String, cell: String },
        RockSizeDiffers { map: Size, rock: Size },
        SourceOnMarker { marker: String },
        Outside { marker: String, size: Size, rows: usize, columns: usize },
        OutsideCells { marker: String, size: Size, pixels: usize, scaled: String },
        OnWall { marker: String },
        OnWallNearOpenCell { marker: String, nearest: String },
    }
}

impl From<SetupFault> for PuzzleError {
    fn from(fault: SetupFault) -> Self {
        Self::Setup(fault)
    }
}

impl From<gridtide_engine::Error> for PuzzleError {
    fn from(error: gridtide_engine::Error) -> Self {
        Self::Engine(error)
    }
}

impl From<ImageFault> for MapError {
    fn from(fault: ImageFault) -> Self {
        Self::DamagedImage { fault }
    }
}

impl From<io::Error> for MapError {
    fn from(error: io::Error) -> Self {
        Self::Io { error: error.into() }
    }
}

impl From<gridtide_engine::Error> for MapError {
    fn from(error: gridtide_engine::Error) -> Self {
        Self::Engine { error }
    }
}
