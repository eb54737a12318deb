//! Maps and images as grids of dark and light cells, and the puzzles that are made of them.

mod canvas;
mod colour;
mod dots;
mod error;
mod legend;
mod moving_ai;
mod netpbm;
mod plan;
mod png_image;
mod puzzle;
mod spaces;
mod text_map;
mod unsupported;

use std::io::{BufReader, Read};
use std::num::NonZeroUsize;

use gridtide_engine::{Cell, MAX_CELLS};
use gridtide_read::as_utf8;

pub use canvas::Image;
pub use colour::Colour;
pub use error::{MapError, PuzzleError, SetupFault};
pub use legend::Legend;
pub use plan::{MapFile, MapWarning, Marker, Warn};
pub use puzzle::{Markers, build_puzzle};

/// So many bytes from the start of a file tell its [`Kind`].
pub const SIGNATURE_BYTES: usize = 40;

/// What a file holds, if it is not a problem's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A `.map` of the Moving AI benchmarks.
    MovingAi,
    Png,
    /// A PBM, PGM or PPM image, plain or raw.
    Netpbm,
    /// An image of this kind, which is not read.
    Unsupported(&'static str),
}

/// How to make cells of pixels.
#[derive(Clone, Copy, Debug)]
pub struct Options<'a> {
    /// A pixel is dark if its grey, from 0 to 255, is less than this.
    pub threshold: u8,
    pub invert: bool,
    /// A cell is so many pixels each way. It is dark if any of them is, so no wall is lost.
    pub cell_size: NonZeroUsize,
    /// Whether only the pixel in its middle decides instead.
    pub by_middle: bool,
    /// Whether dark cells stop a marker for good, as ice does not.
    pub dark_is_wall: bool,
    /// The colours of markers, which are never dark.
    pub colours: &'a [Colour],
    /// A header that claims more cells is refused.
    pub most_cells: u64,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            threshold: 128,
            invert: false,
            cell_size: NonZeroUsize::MIN,
            by_middle: false,
            dark_is_wall: false,
            colours: &[],
            most_cells: MAX_CELLS,
        }
    }
}

impl Kind {
    /// The kind of the file that starts with these bytes.
    pub fn of(start: &[u8]) -> Option<Self> {
        let mut text = Vec::new();
        as_utf8(start).read_to_end(&mut text).ok()?;
        text.make_ascii_lowercase();
        let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        match (start, first, second) {
            ([0x89, b'P', b'N', b'G', ..], ..) => Some(Self::Png),
            _ if let Some(format) = unsupported::format_of(start) => {
                Some(Self::Unsupported(format))
            }
            (_, b"type", b"octile") => Some(Self::MovingAi),
            (_, [b'p', b'1'..=b'6'], [] | [b'#' | b'0'..=b'9', ..])
            | (_, [b'p', b'1'..=b'6', b'#', ..], _) => Some(Self::Netpbm),
            _ => None,
        }
    }

    /// The cells of `input`. Memory is a bit for each that is really there, and for each colour.
    pub fn read(self, input: impl Read, options: Options) -> Result<Image, MapError> {
        match self {
            Self::MovingAi => moving_ai::read(BufReader::new(as_utf8(input)), options),
            Self::Png => png_image::read(input, options),
            Self::Netpbm => netpbm::read(BufReader::new(as_utf8(input)), options),
            Self::Unsupported(format) => Err(MapError::Unsupported { format }),
        }
    }
}

/// `ROW,COLUMN` from 1, as the flags take it.
fn as_value(cell: Cell) -> String {
    format!("{},{}", cell.row + 1, cell.column + 1)
}
