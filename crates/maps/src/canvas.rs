//! From the pixels of an image to its cells: dark ones, and those in the colours of markers.

use gridtide_engine::{BitGrid, Cell, MAX_CELLS, Size};
use gridtide_messages::messages;

use crate::colour::{Colour, Likeness, Rgb, grey, strong_name};
use crate::{MapError, Options};

/// An image or a Moving AI map, in cells.
#[derive(Debug)]
pub struct Image {
    pub dark: BitGrid,
    /// Each of the options' colours, and the cells that have a pixel of it.
    pub(crate) marked: Vec<(Colour, BitGrid)>,
    /// The strong colours that are not among those.
    pub(crate) unused: Vec<Patch>,
}

messages! {
    /// All the pixels of one named colour, and the cell of the first as the flags take it.
    pub enum Patch { Of { colour: &'static str, pixels: u64, first: String } }
}

/// What a pixel stands for.
#[derive(Clone, Copy)]
enum Ink {
    /// The colour with this index among the options'.
    Marker(usize),
    Terrain {
        is_dark: bool,
        unused: Option<&'static str>,
    },
}

impl Ink {
    /// What is transparent counts as white paper.
    fn of(colour: Rgb, opacity: u8, options: Options) -> Self {
        let on_paper =
            |value: u8| 255 - ((255 - u32::from(value)) * u32::from(opacity) / 255) as u8;
        let (seen, grey) = (colour.map(on_paper), on_paper(grey(colour)));
        let Options { threshold, invert, colours, .. } = options;
        let closest = colours.iter().map(|colour| colour.likeness(seen)).zip(0..).min();
        let (is_dark, unused) = match closest {
            Some((Likeness::Same(_), index)) => return Self::Marker(index),
            Some((Likeness::Tint, _)) => (false, None),
            // A high threshold is for grey, and not for the edge of a marker.
            Some((Likeness::Trace, _)) if !invert => (grey < threshold.min(128), None),
            _ => ((grey < threshold) != invert, strong_name(seen)),
        };
        Self::Terrain { is_dark, unused }
    }
}

/// An image that is being filled in.
pub(crate) struct Canvas<'a> {
    /// In pixels.
    pub(crate) size: Size,
    options: Options<'a>,
    dark: BitGrid,
    marked: Vec<(Colour, BitGrid)>,
    unused: Vec<(&'static str, u64, Cell)>,
    /// What each opaque grey stands for. Most pixels are one.
    greys: [Ink; 256],
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(rows: u64, columns: u64, options: Options<'a>) -> Result<Self, MapError> {
        let cell_size = options.cell_size.get() as u64;
        let cells = [rows, columns].map(|side| side.div_ceil(cell_size));
        for ([rows, columns], limit) in [(cells, options.most_cells), ([rows, columns], MAX_CELLS)]
        {
            if rows.saturating_mul(columns) > limit {
                return Err(MapError::TooLarge { rows, columns, limit });
            }
        }
        let to_size = |sides: [u64; 2]| {
            let [rows, columns] = sides.map(|side| side.try_into().unwrap_or(usize::MAX));
            Size::new(rows, columns)
        };
        // The system commits memory only for the pages that are written to.
        let blank = || BitGrid::new(to_size(cells)?);
        let marked = options.colours.iter().map(|&colour| blank().map(|cells| (colour, cells)));
        let (size, marked) = (to_size([rows, columns])?, marked.collect::<Result<_, _>>()?);
        let greys = std::array::from_fn(|grey| Ink::of([grey as u8; 3], u8::MAX, options));
        Ok(Self { greys, size, options, dark: blank()?, marked, unused: Vec::new() })
    }

    #[inline(always)]
    pub(crate) fn paint(&mut self, pixel: Cell, colour: Rgb, opacity: u8) {
        let is_grey = (colour, opacity) == ([colour[0]; 3], u8::MAX);
        let ink = match is_grey {
            true => self.greys[usize::from(colour[0])],
            false => Ink::of(colour, opacity, self.options),
        };
        match ink {
            Ink::Marker(index) => {
                let cell = self.cell_of(pixel);
                self.marked[index].1.set(cell, true);
            }
            Ink::Terrain { is_dark, unused } => {
                if is_dark && (!self.options.by_middle || self.is_middle(pixel)) {
                    self.dark.set(self.cell_of(pixel), true);
                }
                unused.into_iter().for_each(|name| self.note_unused(name, pixel));
            }
        }
    }

    pub(crate) fn finish(self) -> Image {
        let patch =
            |(colour, pixels, first)| Patch::Of { colour, pixels, first: crate::as_value(first) };
        let unused = self.unused.into_iter().map(patch).collect();
        Image { dark: self.dark, marked: self.marked, unused }
    }

    fn cell_of(&self, pixel: Cell) -> Cell {
        match self.options.cell_size.get() {
            1 => pixel,
            side => Cell::new(pixel.row / side, pixel.column / side),
        }
    }

    fn is_middle(&self, pixel: Cell) -> bool {
        let side = self.options.cell_size.get();
        let is_middle = |at: usize, end: usize| at % side == side.min(end - at / side * side) / 2;
        is_middle(pixel.row, self.size.rows()) && is_middle(pixel.column, self.size.columns())
    }

    fn note_unused(&mut self, name: &'static str, pixel: Cell) {
        match self.unused.iter_mut().find(|(known, ..)| *known == name) {
            Some((_, pixels, _)) => *pixels += 1,
            None => self.unused.push((name, 1, self.cell_of(pixel))),
        }
    }
}
