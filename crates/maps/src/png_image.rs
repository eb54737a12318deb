//! A PNG of any colour type, a row at a time.

use std::io::ErrorKind::{UnexpectedEof, Unsupported};
use std::io::{self, BufReader, Read, Seek};

use gridtide_engine::Cell;
use png::{DecodingError, Transformations};

use crate::canvas::{Canvas, Image};
use crate::colour::Rgb;
use crate::error::ImageFault;
use crate::{MapError, Options};

/// The first row and column of each pass of an interlaced image, and the steps between them.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [0, 4, 8, 8],
    [4, 0, 8, 4],
    [0, 2, 4, 4],
    [2, 0, 4, 2],
    [0, 1, 2, 2],
    [1, 0, 2, 1],
];

pub(crate) fn read(input: impl Read, options: Options) -> Result<Image, MapError> {
    let mut decoder = png::Decoder::new(BufReader::new(Unseekable(input)));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info()?;
    let passes: &[_] = if header.interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    let mut canvas = Canvas::new(header.height.into(), header.width.into(), options)?;
    let mut reader = decoder.read_info()?;
    let (size, samples) = (canvas.size, reader.output_color_type().0.samples());

    for &[top, left, down, right] in passes.iter().filter(|pass| pass[1] < size.columns()) {
        for row in (top..size.rows()).step_by(down) {
            let pixels = reader.next_row()?.ok_or(ImageFault::TooFewRows)?;
            let columns = (left..size.columns()).step_by(right);
            for (column, pixel) in columns.zip(pixels.data().chunks(samples)) {
                let (colour, opacity) = colour_and_opacity(pixel);
                canvas.paint(Cell::new(row, column), colour, opacity);
            }
        }
    }
    // The last checksum comes after the last row.
    reader.finish()?;
    Ok(canvas.finish())
}

fn colour_and_opacity(pixel: &[u8]) -> (Rgb, u8) {
    match *pixel {
        [red, green, blue, opacity] => ([red, green, blue], opacity),
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [grey, opacity] => ([grey; 3], opacity),
        _ => ([pixel[0]; 3], u8::MAX),
    }
}

impl From<DecodingError> for MapError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) if error.kind() != UnexpectedEof => error.into(),
            DecodingError::IoError(_) => ImageFault::EndsTooSoon.into(),
            DecodingError::LimitsExceeded => ImageFault::RowsTooLong.into(),
            error => {
                let detail = error.to_string().trim_end_matches('.').to_owned();
                ImageFault::BadPng { detail }.into()
            }
        }
    }
}

/// The decoder asks for an input that can seek, but never seeks, so a pipe will do.
struct Unseekable<R>(R);

impl<R: Read> Read for Unseekable<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<R> Seek for Unseekable<R> {
    fn seek(&mut self, _: io::SeekFrom) -> io::Result<u64> {
        Err(Unsupported.into())
    }
}
