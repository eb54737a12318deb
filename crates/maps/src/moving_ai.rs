//! Moving AI maps: four lines, `type octile`, `height H`, `width W` and `map`, and then the rows.

use std::io::{BufRead, Read};

use gridtide_engine::Cell;

use crate::canvas::{Canvas, Image};
use crate::error::MovingAiFault;
use crate::{MapError, Options};

/// The most bytes that a line may have besides its cells, and the most blank lines in a row.
const SPARE_BYTES: u64 = 4096;

struct Lines<R> {
    input: R,
    text: Vec<u8>,
    number: u64,
}

pub(crate) fn read(input: impl BufRead, options: Options) -> Result<Image, MapError> {
    let mut lines = Lines { input, text: Vec::new(), number: 0 };
    let (mut rows, mut columns) = (None, None);
    for _ in 0..4 {
        let line = String::from_utf8_lossy(lines.next(0)?).to_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["height", number] => rows = number.parse::<u128>().ok(),
            ["width", number] => columns = number.parse::<u128>().ok(),
            ["type", _] | ["map"] => {}
            _ => return Err(lines.damaged(MovingAiFault::BadHeader)),
        }
    }
    let (rows, columns) = rows.zip(columns).ok_or_else(|| lines.damaged(MovingAiFault::NoSize))?;
    let [rows, columns] = [rows, columns].map(|side| side.try_into().unwrap_or(u64::MAX));
    let mut canvas = Canvas::new(rows, columns, options)?;

    for row in 0..canvas.size.rows() {
        let cells = lines.next(columns)?;
        match cells.len() {
            0 => return Err(lines.damaged(MovingAiFault::TooFewRows { found: row, rows })),
            found if found as u64 == columns => {}
            found => return Err(lines.damaged(MovingAiFault::WrongWidth { found, columns })),
        }
        for (column, &letter) in cells.iter().enumerate() {
            match letter.to_ascii_uppercase() {
                b'.' | b'G' | b'S' => canvas.paint(Cell::new(row, column), [u8::MAX; 3], u8::MAX),
                b'@' | b'O' | b'T' | b'W' => canvas.paint(Cell::new(row, column), [0; 3], u8::MAX),
                _ => {
                    let letter = letter.escape_ascii().to_string();
                    let fault = MovingAiFault::UnknownLetter { column: column + 1, letter };
                    return Err(lines.damaged(fault));
                }
            }
        }
    }
    match lines.next(0)? {
        [] => Ok(canvas.finish()),
        _ => Err(lines.damaged(MovingAiFault::TooManyRows { rows })),
    }
}

impl<R: BufRead> Lines<R> {
    /// The next line that is not blank, trimmed, and cut if it is far longer than `cells`. It is
    /// empty at the end.
    fn next(&mut self, cells: u64) -> Result<&[u8], MapError> {
        for _ in 0..SPARE_BYTES {
            self.text.clear();
            self.number += 1;
            let mut line = self.input.by_ref().take(cells + SPARE_BYTES);
            while let buffer @ [_, ..] = line.fill_buf()? {
                let end = buffer.iter().position(|byte| b"\r\n".contains(byte));
                let part = &buffer[..end.map_or(buffer.len(), |end| end + 1)];
                self.text.try_reserve(part.len()).map_err(gridtide_engine::Error::from)?;
                self.text.extend(part);
                let length = part.len();
                line.consume(length);
                if end.is_some() {
                    break;
                }
            }
            if self.text.ends_with(b"\r") && self.input.fill_buf()?.starts_with(b"\n") {
                self.input.consume(1);
            }
            if self.text.is_empty() || !self.text.trim_ascii().is_empty() {
                return Ok(self.text.strip_suffix(&[0x1A]).unwrap_or(&self.text).trim_ascii());
            }
        }
        Err(self.damaged(MovingAiFault::EndlessBlanks))
    }

    fn damaged(&self, fault: MovingAiFault) -> MapError {
        MapError::DamagedMap { line: self.number, fault }
    }
}
