//! A text map in the letters of a legend. The one text reader reads it, by a format made for it.

use std::io::Read;

use gridtide_engine::{BitGrid, Cell};
use gridtide_format::{Format, Symbol};
use gridtide_read::{CaseReader, PackedGrid, Place, ReadError, as_utf8};

use crate::MapError;
use crate::legend::{Letter, Role};

/// The most bytes of such a map, and the most cells once its short lines are filled up.
const MOST_BYTES: usize = 1 << 28;
/// The reader skips spaces, so those that are cells are given to it as this.
const SPACE: char = '␣';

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
        let has_space = letters.iter().any(|letter| letter.text == ' ');
        let has_open_cell = || rows(&text, &letters).any(|(_, row)| row.chars().any(is_open));
        let meaning = letters.iter().find(|it| it.role == Role::Open).map_or("", |it| it.meaning);
        if has_space || !has_open_cell() {
            text = with_visible_spaces(&text, &letters)?;
            letters.iter_mut().filter(|it| it.text == ' ').for_each(|it| it.text = SPACE);
            if !has_space {
                letters.insert(0, Letter { text: SPACE, role: Role::Open, meaning });
            }
        }
        Ok(Self { text, letters })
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
        let mut reader = CaseReader::new(&format, self.text.as_bytes()).at_most(most_cells);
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

/// The lines that are mostly `letters`, with their indices and without blanks at their ends.
fn rows<'a>(text: &'a str, letters: &[Letter]) -> impl Iterator<Item = (usize, &'a str)> {
    let is_letter = |&character: &char| letters.iter().any(|letter| letter.text == character);
    let is_row = move |line: &str| {
        let visible = line.chars().filter(|character| !character.is_whitespace());
        !line.is_empty() && 2 * visible.clone().filter(is_letter).count() >= visible.count()
    };
    text.lines().map(str::trim_end).enumerate().filter(move |(_, line)| is_row(line))
}

/// `text` with its rows filled up to one length, since editors drop the spaces at a line's end.
fn with_visible_spaces(text: &str, letters: &[Letter]) -> Result<String, MapError> {
    let (mut first, mut last, mut width) = (usize::MAX, 0, 0);
    for (index, row) in rows(text, letters) {
        (first, last, width) = (first.min(index), index, width.max(row.chars().count()));
    }
    if width.saturating_mul(last.saturating_sub(first) + 1) > MOST_BYTES {
        return Err(MapError::TextTooLarge);
    }
    let mut visible = String::new();
    for (index, line) in text.lines().enumerate() {
        if (first..=last).contains(&index) {
            let (row, is_space) =
                (line.trim_end(), |it: char| it.is_whitespace() && !it.is_control());
            visible.extend(row.chars().map(|cell| if is_space(cell) { SPACE } else { cell }));
            visible.extend((row.chars().count()..width).map(|_| SPACE));
        } else {
            visible.push_str(line);
        }
        visible.push('\n');
    }
    Ok(visible)
}
