//! Finding the way through the lines that are not rows.

use super::line::{Header, Line};
use super::scanner::Scanner;
use super::source::{LOOKAHEAD, SHORT_LINE};
use super::text::{CTRL_Z, Role, chars, plain};
use super::{ReadError, faults};

impl Scanner<'_> {
    /// Moves to the next line that is not blank or a fence, and says what it is.
    pub(super) fn next_content(&mut self) -> Result<Option<Line>, ReadError> {
        while !self.at_end()? {
            let line = self
                .source
                .peek_line(0)?
                .map_or(Line::Other, |text| Line::of(text, &self.alphabet));
            match line {
                Line::Blank | Line::Fence if self.strict => {
                    return self.fail(faults::not_strict("this line is not part of the grid"));
                }
                Line::Blank => {}
                Line::Fence => self.fences += 1,
                _ if self.strict || self.skip_to_content()? => return Ok(Some(line)),
                _ => {}
            }
            self.source.next_line()?;
        }
        Ok(None)
    }

    /// What the first line with content after this short one is, if it is near.
    pub(super) fn peek_next_content(&mut self) -> Result<Option<Line>, ReadError> {
        let mut offset = self.source.peek_line(0)?.map_or(0, <[u8]>::len) + 1;
        while offset + SHORT_LINE + 2 < LOOKAHEAD && self.source.peek(offset + 1)?.len() > offset {
            let Some(text) = self.source.peek_line(offset)? else { return Ok(Some(Line::Other)) };
            match Line::of(text, &self.alphabet) {
                Line::Blank | Line::Fence => offset += text.len() + 1,
                line => return Ok(Some(line)),
            }
        }
        Ok(None)
    }

    /// Whether the present line, which is a [`Line::Pair`], is a header rather than one of many pairs.
    pub(super) fn pair_is_header(&mut self, pair: Header) -> Result<bool, ReadError> {
        let next_is_pair = matches!(self.peek_next_content()?, Some(Line::Pair(_)));
        Ok(pair.rows > 0 && pair.columns > 0 && !next_is_pair)
    }

    /// Why the present line cannot be a row, if it is short and cannot be one.
    pub(super) fn prose_fault(&mut self) -> Result<Option<ReadError>, ReadError> {
        let Some(text) = self.source.peek_line(0)?.map(<[u8]>::to_vec) else { return Ok(None) };
        let is_stranger = |&c: &char| c != CTRL_Z && self.alphabet.role(c) == Role::Unknown;
        let Some(stranger) = chars(&text).find(is_stranger) else { return Ok(None) };
        if self.source.window().iter().take(SHORT_LINE).any(|&byte| byte == 0) {
            return Ok(Some(faults::binary().at(self.source.place())));
        }
        let starts_with_number =
            chars(&text).filter_map(plain).find(|&c| c != '-').is_some_and(|c| c.is_ascii_digit());
        // In a grid of digits, a number is more likely to be a row with a slip in it.
        let cells = chars(&text).filter(|&c| self.alphabet.role(c).is_cell()).count();
        if starts_with_number && cells <= chars(&text).filter(is_stranger).count() {
            return Ok(Some(faults::bad_header().at(self.source.place())));
        }
        while let Some((character, bytes)) = self.source.peek_char()?
            && character != stranger
        {
            self.source.advance(bytes, 1);
        }
        Ok(Some(self.stranger(stranger)))
    }

    /// Passes indentation, and says whether the line holds anything else. A line may be too long
    /// for [`Line::of`], and blank all the same.
    fn skip_to_content(&mut self) -> Result<bool, ReadError> {
        while let Some((character, bytes)) = self.source.peek_char()? {
            if self.alphabet.role(character) != Role::Blank {
                self.is_quoted = self.alphabet.role(character) == Role::Quote;
                return Ok(!self.at_end()?);
            }
            self.source.advance(bytes, 1);
        }
        Ok(false)
    }
}
