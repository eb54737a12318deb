//! The one text reader. This file finds where each case starts and ends; [`case`] reads its rows.

mod between_rows;
mod case;
mod error;
mod faults;
mod line;
mod pack;
mod parallel;
mod scanner;
mod source;
mod text;
mod tidy;
mod utf16;

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;

use gridtide_engine::{MAX_CELLS, Size};

pub use error::{Place, ReadError, ReadErrorKind};
use line::{Header, Line};
use scanner::Scanner;
use source::Source;

use crate::board::Board;
use crate::format::Format;
use crate::{Problem, Puzzle};

/// More lines of prose than this before a grid are not a title.
const MOST_TITLE_LINES: usize = 20;

/// The cases in a stream of text, one [`Puzzle`] at a time.
///
/// It reads input as people really have it, such as CRLF, UTF-16, spaces between cells or no
/// header, and ends after the first error. Time is linear in the text. Memory is one or two bits
/// for each cell that has been read, and a buffer of its own.
///
/// ```
/// # use gridtide_problems::{Problem, Reader};
/// let text = "Two lakes\r\n1x3\r\nl, x, l\r\n\r\n1 2\r\nLL";
/// let mut reader = Reader::new(Problem::named("thaw")?, text.as_bytes());
/// let mut days = Vec::new();
/// for puzzle in &mut reader {
///     days.push(puzzle?.solve()?.answer());
/// }
/// assert_eq!(days, [Some(1), Some(0)]);
/// assert_eq!(reader.skipped_titles()[0].line(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    problem: &'a Problem,
    scanner: Scanner<'a>,
    position: Position,
    titles: Vec<Place>,
}

enum Position {
    Start,
    AtHeader(Header),
    End,
}

impl<'a> Reader<'a> {
    /// A reader of `problem`'s cases. Constant time: nothing is read yet.
    pub fn new(problem: &'a Problem, input: impl Read + 'a) -> Self {
        let scanner = Scanner::new(Source::new(Box::new(input)), &problem.format);
        Self { problem, scanner, position: Position::Start, titles: Vec::new() }
    }

    /// As [`new`](Self::new), from the file's present position. If it is a regular file, large
    /// grids are read on up to so many `threads`.
    ///
    /// ```
    /// # use std::io::{Seek, Write};
    /// # use gridtide_problems::{Problem, Reader};
    /// # let mut file = tempfile::tempfile()?;
    /// # file.write_all(b"1 2\nLL\n")?;
    /// # file.rewind()?;
    /// let cores = std::thread::available_parallelism()?;
    /// let cases = Reader::from_file(Problem::named("thaw")?, &file, cores);
    /// assert_eq!(cases.count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_file(problem: &'a Problem, file: &'a File, threads: NonZeroUsize) -> Self {
        let mut reader = Self::new(problem, file);
        reader.scanner.source.file = file.metadata().is_ok_and(|it| it.is_file()).then_some(file);
        reader.scanner.threads = threads.get();
        reader
    }

    /// Whether to accept only one case, in the judge's exact format and limits. Constant time.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.scanner.strict = strict;
        self
    }

    /// The lines before the first case that were skipped as its title. Constant time.
    pub fn skipped_titles(&self) -> &[Place] {
        &self.titles
    }

    /// Refuses a case of more than so many `cells`, at its header if it has one. Constant time.
    #[must_use]
    pub fn at_most(mut self, cells: u64) -> Self {
        self.scanner.most_cells = cells.min(MAX_CELLS);
        self
    }

    /// Reads the one case that the input must hold. Linear in the text.
    ///
    /// # Errors
    /// If the rest of the input is not exactly one valid case.
    ///
    /// ```
    /// # use gridtide_problems::{Problem, ReadErrorKind, Reader};
    /// let mut reader = Reader::new(Problem::named("flip").unwrap(), &b"900 900\n"[..]).at_most(2500);
    /// assert_eq!(reader.only_case().unwrap_err().kind(), ReadErrorKind::TooLarge);
    /// ```
    pub fn only_case(&mut self) -> Result<Puzzle, ReadError> {
        Ok((self.problem.pose)(self.only_board()?)?)
    }

    pub(crate) fn format(&self) -> &'a Format {
        self.scanner.format
    }

    pub(crate) fn only_board(&mut self) -> Result<Board, ReadError> {
        let board = self.next_board()?.ok_or_else(|| faults::empty(self.scanner.format))?;
        match self.position {
            Position::AtHeader(_) => self.scanner.fail(faults::second_case()),
            _ => Ok(board),
        }
    }

    fn next_board(&mut self) -> Result<Option<Board>, ReadError> {
        let header = match std::mem::replace(&mut self.position, Position::End) {
            Position::End => return Ok(None),
            Position::AtHeader(header) => header,
            Position::Start => {
                let first = self.skip_titles()?;
                match self.as_header(first)? {
                    Some(header) => header,
                    None => return case::without_header(&mut self.scanner, first).map(Some),
                }
            }
        };
        let (board, size) = case::with_header(&mut self.scanner, header)?;
        self.position = self.after_case(size)?;
        Ok(Some(board))
    }

    /// Moves to the first header or row, and says which it is.
    fn skip_titles(&mut self) -> Result<Line, ReadError> {
        let scanner = &mut self.scanner;
        if scanner.strict {
            return match scanner.next_content()? {
                None => Err(faults::empty(scanner.format)),
                Some(Line::Header(header) | Line::Pair(header)) => Ok(Line::Header(header)),
                Some(_) => {
                    scanner.fail(faults::not_strict("the first line should be just the header"))
                }
            };
        }
        scanner.source.honour_byte_order_mark()?;
        // Prose is a title only if a header or an opening fence follows. Otherwise it is this fault.
        let (mut prose, mut fault) = (Vec::new(), None);
        loop {
            let fences = scanner.fences;
            let next = scanner.next_content()?;
            let has_opened_fence = scanner.fences > fences.next_multiple_of(2);
            let has_header = match next {
                Some(Line::Pair(header)) => scanner.pair_is_header(header)?,
                _ => matches!(next, Some(Line::Header(_))),
            };
            if next.is_some() && (has_header || has_opened_fence) {
                self.titles.append(&mut prose);
                fault = None;
            }
            let place = scanner.source.place();
            match (next, if next == Some(Line::Other) { scanner.prose_fault()? } else { None }) {
                (_, Some(binary)) if binary.kind() == ReadErrorKind::Binary => return Err(binary),
                (_, Some(new_fault)) if self.titles.len() + prose.len() < MOST_TITLE_LINES => {
                    prose.push(place);
                    fault.get_or_insert(new_fault);
                    scanner.source.next_line()?;
                }
                (Some(line), _) => return fault.map_or(Ok(line), Err),
                (None, _) => return Err(fault.unwrap_or_else(|| faults::empty(scanner.format))),
            }
        }
    }

    fn as_header(&mut self, line: Line) -> Result<Option<Header>, ReadError> {
        Ok(match line {
            Line::Header(header) => Some(header),
            Line::Pair(header) => self.scanner.pair_is_header(header)?.then_some(header),
            _ => None,
        })
    }

    /// A case is only good once it is known that no row is left over.
    fn after_case(&mut self, size: Size) -> Result<Position, ReadError> {
        let Some(line) = self.scanner.next_content()? else { return Ok(Position::End) };
        let is_last_row =
            matches!(line, Line::Pair(_)) && self.scanner.peek_next_content()?.is_none();
        match self.as_header(line)? {
            Some(_) if self.scanner.strict => {
                self.scanner.fail(faults::not_strict("a file holds one case"))
            }
            Some(header) if !is_last_row => Ok(Position::AtHeader(header)),
            _ => self.scanner.fail(faults::extra_row(size, self.scanner.format)),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Puzzle, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.next_board().transpose()?;
        Some(board.and_then(|board| Ok((self.problem.pose)(board)?)))
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("problem", &self.problem.name).finish_non_exhaustive()
    }
}
