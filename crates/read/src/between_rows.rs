//! Reading the lines that are not rows: blanks, code fences, titles and headers.

use gridtide_format::{Framing, Layout};

use crate::buffer::{LOOKAHEAD, SHORT_LINE};
use crate::error::{ReadError, Result};
use crate::faults::{Deviation, ReadFault};
use crate::header::Header;
use crate::line::{Line, Numbers, has_thousands_comma};
use crate::scanner::Scanner;
use crate::text::{CTRL_Z, Role, chars, plain};

/// Whether a short line so many bytes ahead can be looked at.
fn is_near(offset: usize) -> bool {
    offset + SHORT_LINE + 2 < LOOKAHEAD
}

impl Scanner<'_> {
    /// Moves to the next line that is not blank or a fence, and says what it is.
    pub(crate) fn next_content(&mut self) -> Result<Option<Line>> {
        while !self.at_end()? {
            let text = self.buffer.peek_line(0)?;
            let line = text.map_or(Line::Other, |it| Line::of(it, &self.alphabet, self.header_len));
            match line {
                Line::Blank | Line::Fence if self.strict => {
                    return self.fail_strict(Deviation::StrayLine);
                }
                Line::Blank => {}
                Line::Fence => self.fences += 1,
                _ if self.strict || self.skip_to_content()? => return Ok(Some(line)),
                _ => {}
            }
            self.gap += self.buffer.peek_line(0)?.map_or(0, <[u8]>::len) as u32;
            self.buffer.next_line()?;
            self.count_blank()?;
        }
        Ok(None)
    }

    /// What the first line with content after this short one is, if it is near.
    pub(crate) fn peek_next_content(&mut self) -> Result<Option<Line>> {
        let mut offset = self.offset_of_next_line()?;
        self.peek_content(&mut offset)
    }

    /// Whether the lines after this `header` are the places that it counts, as far as they are
    /// near. A header looks like a place, so nothing else tells a case from places too many.
    pub(crate) fn places_follow(&mut self, header: Numbers) -> Result<bool> {
        let Ok(Header { size, count, .. }) = Header::of(&header, self.format.largest(), self)
        else {
            return Ok(false);
        };
        let is_within = |number, side: usize| (1..=side as u64).contains(&number);
        let is_place =
            |it: Numbers| is_within(it[0], size.rows()) && is_within(it[1], size.columns());
        let mut offset = self.offset_of_next_line()?;
        for _ in 0..count {
            match self.peek_content(&mut offset)? {
                Some(line) if line.numbers().is_some_and(is_place) => {}
                None if !is_near(offset) => break,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn offset_of_next_line(&mut self) -> Result<usize> {
        Ok(self.buffer.peek_line(0)?.map_or(0, <[u8]>::len) + 1)
    }

    /// What the first line with content from `offset` on is, if it is near. `offset` passes it.
    fn peek_content(&mut self, offset: &mut usize) -> Result<Option<Line>> {
        while is_near(*offset) && self.buffer.peek(*offset + 1)?.len() > *offset {
            let Some(text) = self.buffer.peek_line(*offset)? else { return Ok(Some(Line::Other)) };
            *offset += text.len() + 1;
            match Line::of(text, &self.alphabet, self.header_len) {
                Line::Blank | Line::Fence => {}
                line => return Ok(Some(line)),
            }
        }
        Ok(None)
    }

    /// The numbers of the present `line`, if it is a header rather than one of many rows like it.
    pub(crate) fn as_header(&mut self, line: Line) -> Result<Option<Numbers>> {
        let Line::Either(numbers, cells) = line else { return Ok(line.numbers()) };
        if self.strict || !self.may_lack_header() {
            return Ok(Some(numbers));
        }
        let next_is_alike =
            matches!(self.peek_next_content()?, Some(Line::Either(_, next)) if next == cells);
        let is_header = !numbers.contains(&0) && (!next_is_alike || *numbers == [cells as u64]);
        Ok(is_header.then_some(numbers))
    }

    /// Whether the rows alone would say all that the header does, and are not easily taken for it.
    pub(crate) fn may_lack_header(&self) -> bool {
        let format = self.format;
        let is_like_a_side = |text: &str| text.parse().is_ok_and(|value: u64| value > 1);
        format.framing == Framing::Single
            && format.layout != Layout::Places
            && format.numbers().next().is_none()
            && (format.grids == 1 || format.markers.is_empty())
            && (self.is_drawn || !format.symbols().any(|symbol| is_like_a_side(&symbol.text)))
    }

    /// The fault of a line that is not the header or the number of cases that it should be.
    pub(crate) fn bad_header(&self) -> ReadFault {
        if self.is_before_count {
            ReadFault::NotTheCaseCount
        } else {
            ReadFault::bad_header(self.format)
        }
    }

    /// The rest of the line, if that is so many numbers.
    pub(crate) fn peek_numbers(&mut self, count: usize) -> Result<Option<Numbers>> {
        let Some(text) = self.buffer.peek_line(0)? else { return Ok(None) };
        match Numbers::parse(text, &self.alphabet, count) {
            None if has_thousands_comma(text) => self.fail(match self.format.layout {
                Layout::Places => ReadFault::CommaInPlace,
                _ => ReadFault::CommaInHeader,
            }),
            numbers => Ok(numbers),
        }
    }

    /// Consumes the rest of a line that holds these `numbers`.
    pub(crate) fn pass_numbers(&mut self, numbers: Numbers) -> Result<()> {
        self.gap = 0;
        if self.strict {
            let exact = numbers.to_string();
            if self.buffer.peek_line(0)? != Some(exact.as_bytes()) {
                return self.fail_strict(Deviation::InexactNumbers { exact });
            }
            self.buffer.advance(exact.len(), exact.len());
        }
        self.end_line()
    }

    /// Why the present line cannot be a row, if it is short and cannot be one.
    pub(crate) fn prose_fault(&mut self) -> Result<Option<ReadError>> {
        let Some(text) = self.buffer.peek_line(0)?.map(<[u8]>::to_vec) else { return Ok(None) };
        let is_unknown = |&c: &char| {
            c != CTRL_Z
                && self.alphabet.role(c) == Role::Unknown
                && !(self.alphabet.has_words() && c.is_ascii_digit())
        };
        let Some(unknown) = chars(&text).find(is_unknown) else { return Ok(None) };
        if self.buffer.window().iter().take(SHORT_LINE).any(|&byte| byte == 0) {
            return Ok(Some(self.error(ReadFault::Binary)));
        }
        let starts_with_number =
            chars(&text).filter_map(plain).find(|&c| c != '-').is_some_and(|c| c.is_ascii_digit());
        // In a grid of digits, a number is more likely to be a row with a slip in it.
        let cells = chars(&text).filter(|&c| self.alphabet.role(c).is_cell()).count();
        if starts_with_number && cells <= chars(&text).filter(is_unknown).count() {
            return Ok(Some(self.error(self.bad_header())));
        }
        while let Some((character, bytes)) = self.buffer.peek_char()?
            && character != unknown
        {
            self.buffer.advance(bytes, 1);
        }
        Ok(Some(self.unknown_character(unknown)))
    }

    /// Passes indentation, and says whether the line holds anything else. A line may be too long
    /// for [`Line::of`], and blank all the same.
    fn skip_to_content(&mut self) -> Result<bool> {
        while let Some((character, bytes)) = self.buffer.peek_char()? {
            if self.alphabet.role(character) != Role::Blank {
                self.is_quoted = self.alphabet.role(character) == Role::Quote;
                return Ok(!self.at_end()?);
            }
            self.buffer.advance(bytes, 1);
            self.count_blank()?;
        }
        Ok(false)
    }
}
