//! A text map in the letters of a legend. The one text reader reads it, by a format made for it.

use std::io::Read;

use gridtide_engine::{BitGrid, Cell};
use gridtide_format::{Format, Symbol};
use gridtide_read::{CaseReader, PackedGrid, Place, ReadError, as_utf8};

use crate::MapError;
use crate::legend::{Letter, Role};
use crate::spaces::{self, SPACE, rows};

/// The most bytes of such a map, and the most cells once its short lines are filled up.
pub(crate) const MOST_BYTES: usize = 1 << 28;

/// One grid of a text map.
pub(crate) struct TextGrid {
    pub(crate) dark: BitGrid,
    /// The cells of each letter that is neither open nor dark.
    pub(crate) marks: Vec<(Role, Vec<Cell>)>,
}

/// A text map as the reader is to have it.
pub(crate) struct TextMap {
    text: String,
    /// The first stands for an open cell.
    letters: Vec<Letter>,
}

impl TextMap {
    /// Spaces are cells if the `letters` have one, or if the map has no other open cell.
    pub(crate) fn new(input: impl Read, mut letters: Vec<Letter>) -> Result<Self, MapError> {
        let mut bytes = Vec::new();
        as_utf8(input).take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MOST_BYTES {
            return Err(MapError::TextTooLarge);
        }
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        drop(bytes);

        letters.sort_by_key(|letter| letter.role != Role::Open);
        let is_open =
            |character| letters.iter().any(|it| it.text == character && it.role == Role::Open);
        let has_space = spaces::names_space(&letters);
        let has_open_cell = || rows(&text, &letters).any(|(_, row)| row.chars().any(is_open));
        let meaning = letters.iter().find(|it| it.role == Role::Open).map_or("", |it| it.meaning);
        if has_space || !has_open_cell() {
            text = spaces::make_visible(&text, &letters)?;
            letters.iter_mut().filter(|it| it.text == ' ').for_each(|it| it.text = SPACE);
            if !has_space {
                letters.insert(0, Letter { text: SPACE, role: Role::Open, meaning });
            }
        }
        Ok(Self { text, letters })
    }

    /// Whether the reader will skip a space within a row.
    pub(crate) fn skips_spaces(&self) -> bool {
        let has_cells_as_spaces = self.letters.iter().any(|letter| letter.text == SPACE);
        !has_cells_as_spaces && rows(&self.text, &self.letters).any(|(_, row)| row.contains(' '))
    }

    /// So many `grids`, and the lines that were skipped as a title.
    pub(crate) fn read(
        &self,
        grids: usize,
        most_cells: u64,
    ) -> Result<(Vec<TextGrid>, Vec<Place>), ReadError> {
        let symbol =
            |(index, it): (u8, &Letter)| Symbol::written(&it.text.to_string(), index, it.meaning);
        let terrain = Vec::from_iter((0..).zip(&self.letters).map(symbol));
        // Only a strict reader would hold the map to these sides.
        let format = Format { grids, ..Format::plain(1..=1 << 14, terrain) };
        let mut reader = CaseReader::new(&format, self.text.as_bytes()).drawn().at_most(most_cells);
        let case = reader.only()?;
        let grid = |PackedGrid { layers, .. }| {
            let mut grid = TextGrid { dark: BitGrid::new(case.size)?, marks: Vec::new() };
            for (index, cells) in layers {
                match self.letters[usize::from(index)].role {
                    Role::Open => {}
                    Role::Dark => cells.ones().for_each(|cell| grid.dark.set(cell, true)),
                    role => grid.marks.push((role, cells.ones().collect())),
                }
            }
            Ok(grid)
        };
        let grids = case.grids.into_iter().map(grid).collect::<Result<_, ReadError>>()?;
        Ok((grids, reader.skipped_titles().to_vec()))
    }
}
