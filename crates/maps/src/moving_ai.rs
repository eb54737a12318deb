//! Four lines, `type octile`, `height H`, `width W` and `map`, and then the rows.

use std::io::{BufRead, Read};

use gridtide_engine::{BitGrid, Cell};
use gridtide_problems::count;

use crate::{Canvas, Error, Options};

/// A line may have so much besides its cells.
const SPARE_BYTES: u64 = 4096;

struct Lines<R> {
    input: R,
    text: Vec<u8>,
    number: u64,
}

pub(crate) fn read(input: impl BufRead, options: Options) -> Result<BitGrid, Error> {
    let mut lines = Lines { input, text: Vec::new(), number: 0 };
    let (mut rows, mut columns) = (None, None);
    for _ in 0..4 {
        let line = String::from_utf8_lossy(lines.next(0)?).to_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["height", number] => rows = number.parse::<u128>().ok(),
            ["width", number] => columns = number.parse::<u128>().ok(),
            ["type", _] | ["map"] => {}
            _ => return Err(lines.damaged("it should be `height H`, `width W` or `map`")),
        }
    }
    let (rows, columns) =
        rows.zip(columns).ok_or_else(|| lines.damaged("no height and width have been given"))?;
    let side = |side: u128| side.try_into().unwrap_or(u64::MAX);
    let mut canvas = Canvas::new(side(rows), side(columns), options)?;

    for row in 0..canvas.size().rows() {
        let cells = lines.next(side(columns))?;
        if cells.len() != canvas.size().columns() {
            let fault = match cells.len() {
                0 => format!("it ends after {}, but the header says {rows}", count(row, "row")),
                cells => {
                    format!("this row has {}, but the header says {columns}", count(cells, "cell"))
                }
            };
            return Err(lines.damaged(&fault));
        }
        for (column, &letter) in cells.iter().enumerate() {
            match letter.to_ascii_uppercase() {
                b'.' | b'G' | b'S' => canvas.paint(Cell::new(row, column), u8::MAX),
                b'@' | b'O' | b'T' | b'W' => canvas.paint(Cell::new(row, column), 0),
                _ => {
                    let fault = format!(
                        "column {} is `{}`, not one of `.GS` or `@OTW`",
                        column + 1,
                        letter.escape_ascii()
                    );
                    return Err(lines.damaged(&fault));
                }
            }
        }
    }
    match lines.next(0)? {
        [] => Ok(canvas.dark),
        _ => Err(lines.damaged(&format!("it has more rows than the header's {rows}"))),
    }
}

impl<R: BufRead> Lines<R> {
    /// The next line that is not blank, trimmed, and cut if it is far longer than `cells`. It is
    /// empty at the end.
    fn next(&mut self, cells: u64) -> Result<&[u8], Error> {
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
        Err(self.damaged("there is no end to the blank lines"))
    }

    fn damaged(&self, fault: &str) -> Error {
        Error::Damaged("map", format!("at line {}, {fault}", self.number))
    }
}
