//! Finding where each case starts and ends.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;

use gridtide_engine::MAX_CELLS;
use gridtide_format::{Format, Framing, Input, Layout, Promise};
use gridtide_messages::{Message, ToMessage};

use crate::buffer::Buffer;
use crate::error::{Place, ReadError, ReadErrorKind, Result};
use crate::faults::{Deviation, InputLimit, LineCount, ReadFault, SizeSource};
use crate::line::{Line, Numbers, bare_numbers, has_thousands_comma};
use crate::packed::PackedCase;
use crate::scanner::Scanner;
use crate::{case, header};

/// More lines of prose than this before a grid are not a title.
const MOST_TITLE_LINES: usize = 20;

/// A caller that limits the cells keeps every case in memory, so the cases are limited too.
const MOST_KEPT_CASES: u64 = 100_000;

/// The cases in a stream of text of any [`Format`], before any rules apply.
pub struct CaseReader<'a> {
    scanner: Scanner<'a>,
    promise: Option<Promise>,
    position: Position,
    titles: Vec<Place>,
    /// How many cases the first line promises, and how many have been read.
    promised: Option<u64>,
    read: u64,
    cells_read: u64,
}

enum Position {
    Start,
    AtHeader(Numbers),
    /// At the first row of a case without a header above it.
    AtRow(Line),
    /// After a good case, at a fault that is not that case's.
    AtFault(ReadError),
    End,
}

impl<'a> CaseReader<'a> {
    pub fn new(format: &'a Format, input: impl Read + 'a) -> Self {
        Self {
            scanner: Scanner::new(Buffer::new(Box::new(input)), format),
            promise: None,
            position: Position::Start,
            titles: Vec::new(),
            promised: None,
            read: 0,
            cells_read: 0,
        }
    }

    /// Says that the input is `file`, whose rows may then be read on so many `threads`.
    pub fn use_file(&mut self, file: &'a File, threads: NonZeroUsize) {
        self.scanner.buffer.file = file.metadata().is_ok_and(|it| it.is_file()).then_some(file);
        self.scanner.threads = threads.get();
    }

    /// Whether to accept only the exact format and its limits.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.scanner.strict = strict;
        if strict && self.scanner.format.layout == Layout::Spaced {
            self.scanner.alphabet.packed_terrain.clear();
        }
        self
    }

    /// Reads a map that someone drew in letters of their own. Upper and lower case then differ, and
    /// a map of digits needs no header.
    #[must_use]
    pub fn drawn(mut self) -> Self {
        self.scanner.is_drawn = true;
        self.scanner.alphabet.tell_cases_apart();
        self
    }

    /// A `promise` that strict reading checks too.
    #[must_use]
    pub fn with_promise(self, promise: Option<Promise>) -> Self {
        Self { promise, ..self }
    }

    /// Refuses more than so many `cells`, in one case or in all together.
    #[must_use]
    pub fn at_most(mut self, cells: u64) -> Self {
        self.scanner.most_cells = cells.min(MAX_CELLS);
        self
    }

    /// The lines before the first case that were skipped as its title.
    pub fn skipped_titles(&self) -> &[Place] {
        &self.titles
    }

    /// Reads all that a program would be given at once.
    pub fn input(&mut self) -> Result<Input> {
        let format = self.scanner.format;
        let cases: Vec<_> = match format.framing {
            Framing::Single => vec![self.only()?.unpack(format)],
            _ => self.map(|read| read.map(|case| case.unpack(format))).collect::<Result<_, _>>()?,
        };
        if cases.is_empty() { Err(ReadFault::empty(format).into()) } else { Ok(Input { cases }) }
    }

    /// Reads the one case that the input must hold.
    pub fn only(&mut self) -> Result<PackedCase> {
        let packed = self.next_packed()?.ok_or_else(|| ReadFault::empty(self.scanner.format))?;
        match std::mem::replace(&mut self.position, Position::End) {
            Position::AtHeader(_) | Position::AtRow(_) => self.scanner.fail(ReadFault::SecondCase),
            Position::AtFault(fault) => Err(fault),
            Position::Start | Position::End => Ok(packed),
        }
    }

    fn next_packed(&mut self) -> Result<Option<PackedCase>> {
        let position = match std::mem::replace(&mut self.position, Position::End) {
            Position::Start => self.first_case()?,
            position => position,
        };
        let (format, scanner) = (self.scanner.format, &mut self.scanner);
        let start = scanner.strict.then(|| scanner.buffer.place());
        let is_fixed = || format.header.is_empty() && format.nearest(0, 0) == format.largest();
        let (packed, source) = match position {
            Position::Start | Position::End => return Ok(None),
            Position::AtFault(fault) => return Err(fault),
            Position::AtHeader(line) => (case::with_header(scanner, line)?, SizeSource::Header),
            Position::AtRow(_) if format.layout == Layout::OneLine => {
                (case::on_one_line(scanner)?, SizeSource::FirstRow)
            }
            Position::AtRow(_) if is_fixed() => {
                (case::of_fixed_size(scanner)?, SizeSource::Problem)
            }
            Position::AtRow(line) => (case::without_header(scanner, line)?, SizeSource::FirstRow),
        };
        if let Some(start) = start
            && let Some(limit) = self.broken_limit(&packed)
        {
            return Err(ReadFault::BeyondJudge { limit }.at(&start));
        }
        self.read += 1;
        self.cells_read += packed.size.area();
        let limit = self.scanner.most_cells;
        if limit < MAX_CELLS && (self.read > MOST_KEPT_CASES || self.cells_read > limit) {
            let fault = ReadFault::TooManyCases { cases: MOST_KEPT_CASES, cells: limit };
            return self.scanner.fail(fault);
        }
        // A case is only good once it is known that no row is left over.
        let Some(position) = self.next_case()? else {
            let promised = match format.layout {
                Layout::Places => LineCount::Places { places: packed.grids[0].markers[0].1.len() },
                _ => LineCount::of(packed.size, format),
            };
            return self.scanner.fail(ReadFault::ExtraRow { promised, source });
        };
        self.position = position;
        Ok(Some(packed))
    }

    /// The first of the judge's limits that the case just read breaks.
    fn broken_limit(&self, packed: &PackedCase) -> Option<Message> {
        let (format, listed) = (self.scanner.format, packed.grids[0].markers.first());
        let case = packed.unpack(format);
        if listed.is_some_and(|(letter, cells)| case.grids[0].count(*letter) != cells.len()) {
            return Some(InputLimit::DistinctPlaces.to_message());
        }
        if self.read >= format.most_cases as u64 {
            return Some(InputLimit::MostCases { most: format.most_cases }.to_message());
        }
        format.broken_limit(&case, self.promise)
    }

    fn first_case(&mut self) -> Result<Position> {
        let format = self.scanner.format;
        let has_header =
            format.layout != Layout::OneLine && !(format.header.is_empty() && self.scanner.strict);
        let header_len = if has_header { header::fields(format).len() } else { 0 };
        if format.framing == Framing::Counted {
            self.scanner.header_len = 1;
            self.scanner.is_before_count = true;
            let Some(line) = self.skip_titles()?.numbers() else {
                return self.scanner.fail(ReadFault::NotTheCaseCount);
            };
            self.scanner.pass_numbers(line)?;
            self.promised = Some(line[0]);
            self.scanner.header_len = header_len;
            self.scanner.is_before_count = false;
            let position = self.next_case()?;
            return position.map_or_else(|| self.scanner.fail(ReadFault::bad_header(format)), Ok);
        }
        self.scanner.header_len = header_len;
        let line = self.skip_titles()?;
        let needs_header = !format.header.is_empty() && has_header;
        match self.header_in(line)? {
            Some(numbers) => Ok(Position::AtHeader(numbers)),
            None if needs_header && self.scanner.strict => {
                self.scanner.fail_strict(Deviation::NoHeader)
            }
            None if needs_header && !self.scanner.may_lack_header() => {
                self.scanner.fail(ReadFault::bad_header(format))
            }
            None => Ok(Position::AtRow(line)),
        }
    }

    fn header_in(&mut self, line: Line) -> Result<Option<Numbers>> {
        match line {
            Line::Either(..) if self.scanner.format.header.is_empty() => Ok(None),
            line => self.scanner.as_header(line),
        }
    }

    /// What follows a case or the count. `None` if that can only be a row too many.
    fn next_case(&mut self) -> Result<Option<Position>> {
        let (format, line) = (self.scanner.format, self.scanner.next_content()?);
        let is_complete = self.promised.is_some_and(|promised| promised == self.read);
        let Some(line) = line else {
            let fault = match (self.promised, format.framing) {
                (Some(promised), _) if !is_complete => {
                    ReadFault::MissingCase { promised, found: self.read }
                }
                (_, Framing::ZeroEnded) => ReadFault::MissingZeros,
                _ => return Ok(Some(Position::End)),
            };
            return Ok(Some(Position::AtFault(self.scanner.error(fault))));
        };
        let is_last_line =
            matches!(line, Line::Either(..)) && self.scanner.peek_next_content()?.is_none();
        let is_single = format.framing == Framing::Single;
        let is_zero_ended = format.framing == Framing::ZeroEnded;
        let starts_with_row = format.header.is_empty() || format.layout == Layout::OneLine;
        let position = match self.header_in(line)? {
            Some(zeros) if is_zero_ended && zeros.iter().all(|&it| it == 0) => {
                self.scanner.pass_numbers(zeros)?;
                return Ok(self.scanner.next_content()?.is_none().then_some(Position::End));
            }
            Some(_) if is_last_line => return Ok(None),
            Some(it) if format.layout == Layout::Places && !self.scanner.places_follow(it)? => {
                return Ok(None);
            }
            Some(_) if is_single && self.scanner.strict => {
                return self.scanner.fail_strict(Deviation::SeveralCases);
            }
            Some(numbers) => Position::AtHeader(numbers),
            None if !is_single && starts_with_row => Position::AtRow(line),
            None => return Ok(None),
        };
        let extra = is_complete.then_some(ReadFault::ExtraCase { promised: self.read });
        Ok(Some(extra.map_or(position, |fault| Position::AtFault(self.scanner.error(fault)))))
    }

    /// Moves to the first header or row, and says which it is.
    fn skip_titles(&mut self) -> Result<Line> {
        let (format, scanner) = (self.scanner.format, &mut self.scanner);
        let empty = || ReadFault::empty(format).into();
        if scanner.strict {
            return scanner.next_content()?.ok_or_else(empty);
        }
        scanner.buffer.honour_byte_order_mark()?;
        // Prose is a title only if a header or an opening fence follows. Otherwise it is a fault.
        let (mut prose, mut fault, mut numbers) = (Vec::new(), None, 0);
        loop {
            let fences = scanner.fences;
            let next = scanner.next_content()?;
            let has_opened_fence = scanner.fences > fences.next_multiple_of(2);
            if let Some(line) = next
                && (has_opened_fence || scanner.as_header(line)?.is_some())
            {
                self.titles.append(&mut prose);
                fault = None;
            }
            let place = scanner.buffer.place();
            let text = scanner.buffer.peek_line(0)?.filter(|_| next == Some(Line::Other));
            let has_comma = text.is_some_and(has_thousands_comma);
            numbers += text.filter(|_| format.layout == Layout::Places).map_or(0, bare_numbers);
            let prose_fault = if next == Some(Line::Other) { scanner.prose_fault()? } else { None };
            match (next, prose_fault) {
                (_, Some(binary)) if binary.kind() == ReadErrorKind::Binary => return Err(binary),
                (_, Some(_)) if has_comma => return Err(ReadFault::CommaInHeader.at(&place)),
                // If a spoilt header were skipped, the first place would pass for the header.
                (_, Some(_)) if numbers > 1 => return Err(scanner.bad_header().at(&place)),
                (_, Some(new_fault)) if self.titles.len() + prose.len() < MOST_TITLE_LINES => {
                    prose.push(place);
                    fault.get_or_insert(new_fault);
                    scanner.buffer.next_line()?;
                }
                (Some(line), _) => return fault.map_or(Ok(line), Err),
                (None, _) => return Err(fault.unwrap_or_else(empty)),
            }
        }
    }
}

impl Iterator for CaseReader<'_> {
    type Item = Result<PackedCase>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_packed().transpose()
    }
}
