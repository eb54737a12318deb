//! Maps and images as grids of dark and light cells.
//!
//! This is a part of the `gridtide` command, not a stable API.

mod moving_ai;
mod netpbm;
mod png_image;

use std::io::{self, BufReader, Read};

use gridtide_engine::{BitGrid, Cell, MAX_CELLS, Size};
use gridtide_problems::as_utf8;

/// So many bytes from the start of a file tell its [`Kind`].
pub const SIGNATURE_BYTES: usize = 40;

/// What a file holds, if it is not a problem's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A `.map` of the Moving AI benchmarks.
    MovingAi,
    /// A PNG image.
    Png,
    /// A PBM, PGM or PPM image, plain or raw.
    Netpbm,
    /// An image of this kind, which is not read.
    Unsupported(&'static str),
}

/// How to tell dark from light.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// A cell is dark if its grey, from 0 to 255, is less than this.
    pub threshold: u8,
    /// Whether to exchange the two afterwards.
    pub invert: bool,
    /// A header that claims more cells is refused.
    pub most_cells: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { threshold: 128, invert: false, most_cells: MAX_CELLS }
    }
}

/// Why a map could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It is not what it starts as, or it ends too soon.
    #[error("this {0} is damaged: {1}")]
    Damaged(&'static str, String),
    /// Its header claims too much.
    #[error(
        "this map is too large: its header claims {rows} rows of {columns} cells, but the limit here is {limit} cells"
    )]
    #[expect(missing_docs, reason = "the message says it")]
    TooLarge { rows: u64, columns: u64, limit: u64 },
    /// It is an image of another kind.
    #[error("this is a {0} image, which gridtide does not read")]
    Unsupported(&'static str),
    /// The system could not supply it.
    #[error("cannot read the map: {0}")]
    Io(#[from] io::Error),
    /// It has no cells, or there is no memory for them.
    #[error(transparent)]
    Engine(#[from] gridtide_engine::Error),
}

impl Kind {
    /// The kind of the file that starts with these bytes.
    pub fn of(start: &[u8]) -> Option<Self> {
        let mut text = Vec::new();
        as_utf8(start).and_then(|mut it| it.read_to_end(&mut text)).ok()?;
        text.make_ascii_lowercase();
        let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        match (start, first, second) {
            ([0x89, b'P', b'N', b'G', ..], ..) => Some(Self::Png),
            ([0xFF, 0xD8, 0xFF, ..], ..) => Some(Self::Unsupported("JPEG")),
            ([b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..], ..) => Some(Self::Unsupported("GIF")),
            (_, b"type", b"octile") => Some(Self::MovingAi),
            (_, [b'p', b'1'..=b'6'], [] | [b'#' | b'0'..=b'9', ..])
            | (_, [b'p', b'1'..=b'6', b'#', ..], _) => Some(Self::Netpbm),
            _ => None,
        }
    }

    /// The dark cells of `input`. Memory is a bit for each cell that is really there.
    ///
    /// # Errors
    /// If it is not a whole map of this kind, within the limit.
    pub fn read(self, input: impl Read, options: Options) -> Result<BitGrid, Error> {
        match self {
            Self::MovingAi => moving_ai::read(BufReader::new(as_utf8(input)?), options),
            Self::Png => png_image::read(input, options),
            Self::Netpbm => netpbm::read(BufReader::new(as_utf8(input)?), options),
            Self::Unsupported(name) => Err(Error::Unsupported(name)),
        }
    }
}

/// A grid that is being filled in from greys.
struct Canvas {
    dark: BitGrid,
    options: Options,
}

impl Canvas {
    fn new(rows: u64, columns: u64, options: Options) -> Result<Self, Error> {
        if rows.saturating_mul(columns) > options.most_cells {
            return Err(Error::TooLarge { rows, columns, limit: options.most_cells });
        }
        // The system only finds memory for the parts of it that are written to.
        Ok(Self { dark: BitGrid::new(Size::new(rows as usize, columns as usize)?)?, options })
    }

    fn size(&self) -> Size {
        self.dark.size()
    }

    fn paint(&mut self, cell: Cell, grey: u8) {
        if (grey < self.options.threshold) != self.options.invert {
            self.dark.set(cell, true);
        }
    }
}

/// How light a colour looks.
fn grey(red: u8, green: u8, blue: u8) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}
