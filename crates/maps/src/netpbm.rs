//! PBM, PGM and PPM: `P1` to `P3` in decimal, and `P4` to `P6` in binary. Only the first image is read.

use std::io::{BufRead, Bytes};

use gridtide_engine::BitGrid;

use crate::{Canvas, Error, Options, grey};

/// No sound image has so much blank and comment between two numbers.
const LONGEST_GAP: usize = 1 << 20;

struct Stream<R>(Bytes<R>);

pub(crate) fn read(input: impl BufRead, options: Options) -> Result<BitGrid, Error> {
    let mut stream = Stream(input.bytes());
    let (_, kind) = (stream.visible()?, stream.byte()?);
    let (columns, rows) = (stream.number()?, stream.number()?);
    let mut canvas = Canvas::new(rows, columns, options)?;
    let white = if b"14".contains(&kind) { 1 } else { stream.number()? };
    if !(1..=u16::MAX.into()).contains(&white) {
        return Err(damaged(&format!("its white is {white}, not from 1 to 65535")));
    }

    let mut eight_bits = 0;
    for cell in canvas.size().cells() {
        let mut sample = || {
            let value = match kind {
                b'1' => match stream.visible()? {
                    bit @ (b'0' | b'1') => u64::from(bit == b'0'),
                    _ => return Err(damaged("a pixel is not 0 or 1")),
                },
                b'2' | b'3' => stream.number()?,
                b'4' => {
                    eight_bits =
                        if cell.column % 8 == 0 { stream.byte()? } else { eight_bits << 1 };
                    u64::from(eight_bits < 0x80)
                }
                _ if white > 255 => u16::from_be_bytes([stream.byte()?, stream.byte()?]).into(),
                _ => stream.byte()?.into(),
            };
            match value <= white {
                true => Ok(((value * 255 + white / 2) / white) as u8),
                false => Err(damaged(&format!("a pixel is {value}, but white is {white}"))),
            }
        };
        canvas.paint(
            cell,
            if b"36".contains(&kind) { grey(sample()?, sample()?, sample()?) } else { sample()? },
        );
    }
    // A plain image that goes on was probably given the wrong size.
    match (kind <= b'3').then(|| stream.visible()) {
        Some(Ok(b'0'..=b'9')) => Err(damaged("it has more pixels than its header says")),
        _ => Ok(canvas.dark),
    }
}

fn damaged(fault: &str) -> Error {
    Error::Damaged("image", fault.to_owned())
}

impl<R: BufRead> Stream<R> {
    fn byte(&mut self) -> Result<u8, Error> {
        Ok(self.0.next().ok_or_else(|| damaged("it ends before its last pixel"))??)
    }

    /// The next byte that is not blank or in a comment.
    fn visible(&mut self) -> Result<u8, Error> {
        let mut is_comment = false;
        for _ in 0..LONGEST_GAP {
            match self.byte()? {
                b'#' => is_comment = true,
                b'\n' | b'\r' => is_comment = false,
                byte if is_comment || byte.is_ascii_whitespace() => {}
                byte => return Ok(byte),
            }
        }
        Err(damaged("there is no end to its blanks or its comment"))
    }

    /// Takes the one blank after the number too. It saturates, so one that is too long is too large.
    fn number(&mut self) -> Result<u64, Error> {
        let (mut number, mut next) = (0_u64, Some(self.visible()?));
        for digits in 0..LONGEST_GAP {
            match next {
                Some(digit @ b'0'..=b'9') => {
                    number = number.saturating_mul(10).saturating_add((digit - b'0').into())
                }
                Some(b'#') if digits > 0 => {
                    self.0
                        .by_ref()
                        .take(LONGEST_GAP)
                        .find(|byte| !matches!(byte, Ok(byte) if !b"\r\n".contains(byte)));
                    return Ok(number);
                }
                None | Some(b' ' | b'\t'..=b'\r' | 0x1A) if digits > 0 => return Ok(number),
                _ => break,
            }
            next = self.0.next().transpose()?;
        }
        Err(damaged("something else stands where a number should"))
    }
}
