//! One step as PNG, or the whole replay as GIF. A pixel is the index of its [`Paint`].

use std::convert::Infallible;
use std::io::{self, Write};

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_9X18, FONT_9X18_BOLD};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle};
use embedded_graphics::text::{Baseline, Text};

use crate::drawing::{Drawing, Shape};
use crate::{Paint, Scene};

/// A longer replay is sampled down to this many frames.
const MOST_FRAMES: u32 = 60;

/// Writes `step` of `scene`.
///
/// # Errors
/// Those of `out`.
pub fn write_png(scene: &Scene, step: u32, out: &mut impl Write) -> io::Result<()> {
    let canvas = Canvas::of(Drawing::new(scene, step, 1000, 1000));
    let mut encoder = png::Encoder::new(out, canvas.size.width, canvas.size.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    Ok(writer.finish()?)
}

/// Writes a looping replay of `scene`, or just the one `step`.
///
/// # Errors
/// Those of `out`.
pub fn write_gif(scene: &Scene, step: Option<u32>, out: &mut impl Write) -> io::Result<()> {
    let steps: Vec<_> =
        step.map_or_else(|| scene.sample_steps(MOST_FRAMES).collect(), |step| vec![step]);
    let draw = |step| Canvas::of(Drawing::new(scene, step, 560, 750));
    let Size { width, height } = draw(steps[0]).size;
    let (width, height) = (width as u16, height as u16);
    let mut encoder =
        gif::Encoder::new(out, width, height, &palette()).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    for (index, &step) in steps.iter().enumerate() {
        // In hundredths of a second: about eight seconds in all, and a rest at the end.
        let delay = if index + 1 == steps.len() { 300 } else { (800 / steps.len() as u16).min(90) };
        let frame = gif::Frame {
            width,
            height,
            delay,
            buffer: draw(step).pixels.into(),
            ..gif::Frame::default()
        };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

fn palette() -> Vec<u8> {
    Paint::ALL.into_iter().flat_map(Paint::light).collect()
}

struct Canvas {
    size: Size,
    pixels: Vec<u8>,
}

impl Canvas {
    fn of(drawing: Drawing) -> Self {
        let size = Size::new(drawing.width as u32, drawing.height as u32);
        let mut canvas =
            Self { size, pixels: vec![Paint::Paper as u8; (size.width * size.height) as usize] };
        for (paint, shape) in drawing.shapes {
            let index = Gray8::new(paint as u8);
            let Ok(()) = match shape {
                Shape::Box { x, y, width, height } => canvas.fill_solid(
                    &Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32)),
                    index,
                ),
                Shape::Disc { x, y, diameter } => Circle::new(Point::new(x, y), diameter as u32)
                    .into_styled(PrimitiveStyle::with_fill(index))
                    .draw(&mut canvas),
                Shape::Text { x, y, text, is_bold } => {
                    let style = MonoTextStyle::new(
                        if is_bold { &FONT_9X18_BOLD } else { &FONT_9X18 },
                        index,
                    );
                    Text::with_baseline(&text, Point::new(x, y), style, Baseline::Top)
                        .draw(&mut canvas)
                        .map(drop)
                }
            };
        }
        canvas
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(point, index) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            self.pixels[point.y as usize * self.size.width as usize + point.x as usize] =
                index.luma();
        }
        Ok(())
    }
}
