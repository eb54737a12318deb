//! The slow path: reading any row, a character at a time.

use fearless_simd::Level;
use gridtide_engine::{Cell, Error, GridBuilder, MAX_CELLS};
use gridtide_format::{Format, Layout};

use crate::buffer::{Buffer, SHORT_LINE};
use crate::error::{ReadError, Result};
use crate::faults::{Deviation, ReadFault};
use crate::squeeze::Squeezer;
use crate::text::{Alphabet, CTRL_Z, Role, chars, first_char, is_line_end, plain};

/// After so many blanks and empty lines with no cell among them, the input is taken to be endless.
const MOST_BLANKS: u32 = 1 << 20;
/// No symbol is longer than this, even in full-width characters.
const LONGEST_WORD: usize = 64;

/// The cells of a case so far.
pub(crate) struct Draft<'a> {
    pub(crate) format: &'a Format,
    /// For the grid that is being read, each kind of terrain but the first.
    pub(crate) layers: Vec<GridBuilder>,
    /// For each kind of marker, where it has been seen.
    pub(crate) markers: Vec<Vec<Cell>>,
    /// Rows in `layers`.
    pub(crate) rows: usize,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(format: &'a Format) -> Self {
        let layers = format.terrain[1..].iter().map(|_| GridBuilder::default()).collect();
        Self { format, layers, markers: vec![Vec::new(); format.markers.len()], rows: 0 }
    }

    /// Moves a word for each kind of terrain into its layer. The first kind has none.
    fn flush(&mut self, words: &mut [u64]) -> Result<(), Error> {
        let mut pairs = self.layers.iter_mut().zip(&mut words[1..]);
        pairs.try_for_each(|(layer, word)| layer.push(std::mem::take(word)))
    }

    /// Space for the next `words` of every layer.
    pub(crate) fn room(&mut self, words: usize) -> Result<Vec<&mut [u64]>, Error> {
        self.layers.iter_mut().map(|layer| layer.room(words)).collect()
    }

    pub(crate) fn commit(&mut self, words: usize) {
        self.layers.iter_mut().for_each(|layer| layer.commit(words));
    }
}

/// What [`Scanner::row`] found.
pub(crate) struct Row {
    pub(crate) cells: usize,
    /// It stopped before a cell that there was no room for.
    pub(crate) overflows: bool,
    /// Separators before the first cell.
    pub(crate) indent: usize,
    /// Two separators stood between two cells.
    pub(crate) has_empty_field: bool,
}

/// The position in the input, and the settings for reading it.
pub(crate) struct Scanner<'a> {
    pub(crate) buffer: Buffer<'a>,
    pub(crate) format: &'a Format,
    pub(crate) alphabet: Alphabet,
    /// For a format with spaces between its cells, if the fast path can read those.
    pub(crate) squeezer: Option<Squeezer>,
    pub(crate) strict: bool,
    /// The input is a map that someone drew, so no header is to be expected.
    pub(crate) is_drawn: bool,
    /// How many numbers make a line a header.
    pub(crate) header_len: usize,
    /// The number of cases has yet to come.
    pub(crate) is_before_count: bool,
    /// The blanks and empty lines since the last cell or header.
    pub(crate) gap: u32,
    /// The last word that was looked at.
    word: String,
    /// The most cells that the caller has any use for.
    pub(crate) most_cells: u64,
    /// The fences that have been passed. After an odd number, the text is inside one.
    pub(crate) fences: u64,
    /// The present line starts with a quotation mark.
    pub(crate) is_quoted: bool,
    pub(crate) simd: Level,
    pub(crate) threads: usize,
    /// How many bytes of rows must be tidy in a row before threads are worth starting.
    pub(crate) streak_for_threads: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(buffer: Buffer<'a>, format: &'a Format) -> Self {
        Self {
            buffer,
            format,
            alphabet: Alphabet::new(format),
            squeezer: Squeezer::new(format),
            strict: false,
            is_drawn: false,
            header_len: 0,
            is_before_count: false,
            gap: 0,
            word: String::new(),
            most_cells: MAX_CELLS,
            fences: 0,
            is_quoted: false,
            simd: Level::new(),
            threads: 1,
            streak_for_threads: 0,
        }
    }

    /// `fault` at the present position.
    pub(crate) fn error(&mut self, fault: ReadFault) -> ReadError {
        fault.at(&self.buffer.place())
    }

    pub(crate) fn fail<T>(&mut self, fault: ReadFault) -> Result<T> {
        Err(self.error(fault))
    }

    /// Reports a `deviation` from the judge's exact format at the present position.
    #[cold]
    pub(crate) fn fail_strict<T>(&mut self, deviation: Deviation) -> Result<T> {
        self.fail(ReadFault::NotStrict { deviation, layout: self.format.layout_in_words() })
    }

    #[inline]
    pub(crate) fn count_blank(&mut self) -> Result<()> {
        self.gap += 1;
        if self.gap > MOST_BLANKS { self.fail(ReadFault::EndlessBlanks) } else { Ok(()) }
    }

    /// Reads up to `most` cells of a row, and stops before the end of its line.
    pub(crate) fn row(&mut self, draft: &mut Draft, most: usize) -> Result<Row> {
        let mut row = Row { cells: 0, overflows: false, indent: 0, has_empty_field: false };
        let mut words = vec![0; self.format.terrain.len()];
        let mut separators = 0;
        while let Some((role, bytes, characters)) = self.peek_role()? {
            if !role.is_cell() {
                separators += usize::from(role == Role::Separator);
                self.buffer.advance(bytes, 1);
                self.count_blank()?;
                continue;
            }
            self.gap = 0;
            if row.cells == most {
                row.overflows = true;
                return Ok(row);
            }
            let needs_space = self.format.layout == Layout::Spaced && row.cells > 0;
            if self.strict && separators != usize::from(needs_space) {
                return self.fail_strict(Deviation::Spacing);
            }
            match std::mem::take(&mut separators) {
                indent if row.cells == 0 => row.indent = indent,
                gap => row.has_empty_field |= gap > 1,
            }
            // Room is asked for in growing steps, so a short row of unknown length stays small.
            let step = (most - row.cells).min(2 * row.cells + 1024);
            if row.cells.is_multiple_of(64)
                && let tidy @ 1.. = self.tidy_words(draft, step / 64)?
            {
                row.cells += tidy;
                continue;
            }
            match role {
                Role::Terrain(kind) => words[usize::from(kind)] |= 1 << (row.cells % 64),
                Role::Marker(kind) => self.note_marker(draft, kind, row.cells)?,
                _ => {}
            }
            self.buffer.advance(bytes, characters);
            row.cells += 1;
            if row.cells.is_multiple_of(64) {
                draft.flush(&mut words)?;
            }
        }
        if self.strict && separators > 0 {
            return self.fail_strict(Deviation::TrailingSpace);
        }
        if !row.cells.is_multiple_of(64) {
            draft.flush(&mut words)?;
        }
        Ok(row)
    }

    /// Counts the cells in the rest of the line without keeping them. `None` if over `most`.
    pub(crate) fn count_cells(&mut self, most: usize) -> Result<Option<usize>> {
        let mut cells = 0;
        while let Some((role, bytes, characters)) = self.peek_role()? {
            cells += usize::from(role.is_cell());
            if !role.is_cell() {
                self.count_blank()?;
            }
            if cells > most {
                return Ok(None);
            }
            self.buffer.advance(bytes, characters);
        }
        Ok(Some(cells))
    }

    /// Consumes the end of a line whose content has been read.
    pub(crate) fn end_line(&mut self) -> Result<()> {
        match self.buffer.peek(1)?.first() {
            Some(b'\r') if self.strict => self.fail_strict(Deviation::CarriageReturn),
            None if self.strict => self.fail_strict(Deviation::NoFinalLineEnd),
            _ => Ok(self.buffer.next_line()?),
        }
    }

    /// The role of the next cell or other character of this row, and its bytes and characters.
    #[inline]
    fn peek_role(&mut self) -> Result<Option<(Role, usize, usize)>> {
        let Some((character, bytes)) = self.buffer.peek_char()? else { return Ok(None) };
        if self.alphabet.has_words() && !self.alphabet.is_filler(character) && character != CTRL_Z {
            return self.peek_word().map(Some);
        }
        let alphabet = &self.alphabet;
        let role =
            if self.strict { alphabet.exact_role(character) } else { alphabet.role(character) };
        match role {
            Role::Header => Ok(None),
            Role::Unknown if self.at_end()? => Ok(None),
            Role::Quote if self.is_quoted => Ok(Some((Role::Blank, bytes, 1))),
            Role::Unknown | Role::Quote => Err(self.unknown_character(character)),
            role => Ok(Some((role, bytes, 1))),
        }
    }

    fn peek_word(&mut self) -> Result<(Role, usize, usize)> {
        let (text, mut bytes, mut characters) = (self.buffer.peek(LONGEST_WORD)?, 0, 0);
        self.word.clear();
        while bytes < text.len().min(LONGEST_WORD) && !is_line_end(text[bytes]) {
            let Some((character, length)) = first_char(&text[bytes..]) else { break };
            if self.alphabet.is_filler(character) || character == CTRL_Z {
                break;
            }
            let is_kept = self.strict || character.is_ascii();
            self.word.extend(if is_kept { Some(character) } else { plain(character) });
            (bytes, characters) = (bytes + length, characters + 1);
        }
        match self.alphabet.word_role(&self.word) {
            Role::Unknown => self.fail(ReadFault::unknown_value(&self.word, self.format)),
            role => Ok((role, bytes, characters)),
        }
    }

    #[cold]
    pub(crate) fn unknown_character(&mut self, character: char) -> ReadError {
        let fault = match self.alphabet.role(character) {
            Role::Unknown | Role::Quote => ReadFault::unknown_character(character, self.format),
            _ => ReadFault::NotStrict {
                deviation: Deviation::Character { character: format!("{character:?}") },
                layout: self.format.layout_in_words(),
            },
        };
        self.error(fault)
    }

    /// Whether nothing is left, or only a closing Ctrl-Z.
    pub(crate) fn at_end(&mut self) -> Result<bool> {
        match self.buffer.peek(1)?.first() {
            Some(&byte) if char::from(byte) == CTRL_Z && !self.strict => {
                let rest = self.buffer.peek(SHORT_LINE)?;
                Ok(rest.len() < SHORT_LINE && chars(rest).all(|c| c == CTRL_Z || c.is_whitespace()))
            }
            first => Ok(first.is_none()),
        }
    }

    fn note_marker(&mut self, draft: &mut Draft, kind: u8, column: usize) -> Result<()> {
        let kind = usize::from(kind);
        let (marker, seen) = (&self.format.markers[kind], &mut draft.markers[kind]);
        seen.try_reserve(1).map_err(Error::from)?;
        seen.push(Cell::new(draft.rows, column));
        // An upper limit that is not the whole count is the judge's, like those on the size.
        if seen.len() > *marker.count.end() && marker.count.start() == marker.count.end() {
            return self.fail(ReadFault::marker_count(marker, seen.len()));
        }
        Ok(())
    }
}
