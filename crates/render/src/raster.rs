//! One drawing as PNG, or many as GIF.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::Paint;
use crate::canvas::Canvas;
use crate::drawing::Drawing;
use crate::paint::Rgb;
use crate::sizing::Room;

pub(crate) const PNG_ROOM: Room =
    Room { pixels_per_point: 2, points: 1000, cells: 2000, grows: true };
pub(crate) const GIF_ROOM: Room =
    Room { pixels_per_point: 1, points: 750, cells: 750, grows: true };

pub(crate) fn write_png(drawing: Drawing, out: &mut impl Write) -> io::Result<()> {
    let canvas = Canvas::new(drawing);
    let mut encoder = png::Encoder::new(out, canvas.width as u32, canvas.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.pixels.as_flattened())?;
    Ok(writer.finish()?)
}

/// Writes a looping replay of the `frames`, which have one size. There must be one.
pub(crate) fn write_gif(
    frames: impl ExactSizeIterator<Item = Drawing>,
    out: impl Write,
) -> io::Result<()> {
    let (count, mut canvases) = (frames.len() as u16, frames.map(Canvas::new).peekable());
    let first = canvases.peek().expect("a first frame");
    let (width, height) = (first.width as u16, first.height as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    for (number, canvas) in (1..).zip(canvases) {
        // Delays are in hundredths of a second: about eight seconds in all, and a rest at the end.
        let delay = if number == count { 300 } else { (800 / count).min(90) };
        let (palette, indices) = indexed(&canvas.pixels);
        let (palette, buffer) = (Some(palette.into_flattened()), indices.into());
        let frame = gif::Frame { width, height, delay, palette, buffer, ..gif::Frame::default() };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// A palette, and the place of each pixel in it. Paints keep their exact colours, so that frames do
/// not flicker. Once the palette is full, the shade of an edge gives way to the nearest.
fn indexed(pixels: &[Rgb]) -> (Vec<Rgb>, Vec<u8>) {
    let (mut palette, mut places, mut indices) = (Paint::palette(), HashMap::new(), Vec::new());
    for run in pixels.chunk_by(Rgb::eq) {
        let index = *places.entry(run[0]).or_insert_with(|| {
            if palette.len() < 256 && !palette.contains(&run[0]) {
                palette.push(run[0]);
            }
            let differences = |colour: Rgb| (0..3).map(move |at| colour[at].abs_diff(run[0][at]));
            (0..palette.len()).min_by_key(|&index| differences(palette[index]).max()).unwrap_or(0)
        });
        indices.resize(indices.len() + run.len(), index as u8);
    }
    (palette, indices)
}
