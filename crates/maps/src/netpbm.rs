//! PBM, PGM and PPM: `P1` to `P3` in decimal, and `P4` to `P6` in binary. Only the first image is
//! read.

use std::io::{BufRead, Bytes};

use crate::canvas::{Canvas, Image};
use crate::error::ImageFault;
use crate::{MapError, Options};

/// The most bytes of blanks and comments between two numbers.
const LONGEST_GAP: usize = 1 << 20;

struct Stream<R>(Bytes<R>);

pub(crate) fn read(input: impl BufRead, options: Options) -> Result<Image, MapError> {
    let mut stream = Stream(input.bytes());
    let _letter_p = stream.visible()?;
    let kind = stream.byte()?;
    let (columns, rows) = (stream.number()?, stream.number()?);
    let mut canvas = Canvas::new(rows, columns, options)?;
    let white = if b"14".contains(&kind) { 1 } else { stream.number()? };
    if !(1..=u16::MAX.into()).contains(&white) {
        return Err(ImageFault::BadWhite { white }.into());
    }

    let mut packed_bits = 0;
    for cell in canvas.size.cells() {
        let mut sample = || -> Result<u8, MapError> {
            let value = match kind {
                b'1' => match stream.visible()? {
                    bit @ (b'0' | b'1') => u64::from(bit == b'0'),
                    _ => return Err(ImageFault::NotABit.into()),
                },
                b'2' | b'3' => stream.number()?,
                b'4' => {
                    packed_bits =
                        if cell.column % 8 == 0 { stream.byte()? } else { packed_bits << 1 };
                    u64::from(packed_bits < 0x80)
                }
                _ if white > 255 => u16::from_be_bytes([stream.byte()?, stream.byte()?]).into(),
                _ => stream.byte()?.into(),
            };
            if value > white {
                return Err(ImageFault::AboveWhite { value, white }.into());
            }
            Ok(((value * 255 + white / 2) / white) as u8)
        };
        let has_colour = b"36".contains(&kind);
        let colour = if has_colour { [sample()?, sample()?, sample()?] } else { [sample()?; 3] };
        canvas.paint(cell, colour, u8::MAX);
    }
    // A plain image that goes on was probably given the wrong size.
    let is_plain = kind <= b'3';
    if is_plain && matches!(stream.visible(), Ok(b'0'..=b'9')) {
        return Err(ImageFault::TooManyPixels.into());
    }
    Ok(canvas.finish())
}

impl<R: BufRead> Stream<R> {
    fn byte(&mut self) -> Result<u8, MapError> {
        Ok(self.0.next().ok_or(ImageFault::TooFewPixels)??)
    }

    /// The next byte that is not blank or in a comment.
    fn visible(&mut self) -> Result<u8, MapError> {
        let mut is_comment = false;
        for _ in 0..LONGEST_GAP {
            match self.byte()? {
                b'#' => is_comment = true,
                b'\n' | b'\r' => is_comment = false,
                byte if is_comment || byte.is_ascii_whitespace() => {}
                byte => return Ok(byte),
            }
        }
        Err(ImageFault::EndlessBlanks.into())
    }

    /// Reads a number and the one blank or comment after it. A number that overflows is `u64::MAX`.
    fn number(&mut self) -> Result<u64, MapError> {
        let (mut number, mut next) = (0_u64, Some(self.visible()?));
        for digits in 0..LONGEST_GAP {
            match next {
                Some(digit @ b'0'..=b'9') => {
                    number = number.saturating_mul(10).saturating_add((digit - b'0').into())
                }
                Some(b'#') if digits > 0 => {
                    let mut comment = self.0.by_ref().take(LONGEST_GAP);
                    comment.find(|byte| matches!(byte, Ok(b'\r' | b'\n') | Err(_)));
                    return Ok(number);
                }
                None | Some(b' ' | b'\t'..=b'\r' | 0x1A) if digits > 0 => return Ok(number),
                _ => break,
            }
            next = self.0.next().transpose()?;
        }
        Err(ImageFault::NotANumber.into())
    }
}
