//! A drawing as pixels, with smooth edges to its discs and its text.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};

use crate::Paint;
use crate::drawing::{Drawing, Element, TextStyle};
use crate::paint::Rgb;
use crate::sizing::{BASELINE, FONT_SIZE, Layout, SMALL_FONT_SIZE};

/// Noto Sans KR, cut down to Latin-1 and the 2,350 common Hangul syllables. See `LICENSE-NOTO`.
static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(rwml_fonts::noto_sans_kr_subset()).expect("a valid font")
});
/// Edges have only so many shades, so that a GIF's palette has room for them.
const SHADES: f32 = 8.0;

/// Whether PNG and GIF can draw `character`. Any other comes out as `?`.
pub fn can_draw(character: char) -> bool {
    !character.is_control() && FONT.glyph_id(character).0 != 0
}

pub(crate) struct Canvas {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pub(crate) pixels: Vec<Rgb>,
}

impl Canvas {
    pub(crate) fn new(Drawing { layout, height, elements }: Drawing) -> Self {
        let pixels = vec![Paint::Paper.rgb(); layout.width as usize * height as usize];
        let mut canvas = Self { width: layout.width, height, pixels };
        for (colour, element) in elements {
            match element {
                Element::Box { x, y, width, height } => canvas.fill(colour, x, y, width, height),
                Element::Disc { x, y, diameter } => canvas.draw_disc(colour, x, y, diameter),
                Element::Text { x, y, text, style } => {
                    canvas.draw_text(colour, (x, y), &text, style, layout)
                }
            }
        }
        canvas
    }

    fn fill(&mut self, colour: Rgb, x: i32, y: i32, width: i32, height: i32) {
        let [left, right] = [x, x + width].map(|x| x.clamp(0, self.width) as usize);
        for row in y.max(0)..self.height.min(y + height) {
            self.pixels[row as usize * self.width as usize..][left..right].fill(colour);
        }
    }

    fn draw_disc(&mut self, colour: Rgb, x: i32, y: i32, diameter: i32) {
        let radius = diameter as f32 / 2.0;
        for (down, right) in (0..diameter).flat_map(|down| (0..diameter).map(move |at| (down, at)))
        {
            let from_centre = (down as f32 + 0.5 - radius).hypot(right as f32 + 0.5 - radius);
            self.blend(colour, x + right, y + down, radius + 0.5 - from_centre);
        }
    }

    fn draw_text(
        &mut self,
        colour: Rgb,
        at: (i32, i32),
        text: &str,
        style: TextStyle,
        layout: Layout,
    ) {
        let size = if style.is_small { SMALL_FONT_SIZE } else { FONT_SIZE };
        let em = size as f32 * layout.pixels_per_point;
        let font = FONT.as_scaled(em * FONT.height_unscaled() / FONT.units_per_em().unwrap_or(1.0));
        let glyphs = text.chars().map(|it| font.glyph_id(if can_draw(it) { it } else { '?' }));
        // The font has no bold, so bold text is drawn again a little to the right.
        let offsets: &[f32] = if style.is_bold { &[0.0, em / 50.0, em / 25.0] } else { &[0.0] };
        let advance = |glyph| font.h_advance(glyph) + offsets[offsets.len() - 1];
        let width: f32 = glyphs.clone().map(advance).sum();
        let mut x = at.0 as f32 - if style.is_centred { width / 2.0 } else { 0.0 };
        let baseline = (at.1 + layout.pixels(BASELINE)) as f32;
        for glyph in glyphs {
            for offset in offsets {
                let placed =
                    glyph.with_scale_and_position(font.scale(), point(x + offset, baseline));
                let Some(outline) = font.outline_glyph(placed) else { continue };
                let corner = outline.px_bounds().min;
                outline.draw(|right, down, cover| {
                    let (x, y) = (corner.x as i32 + right as i32, corner.y as i32 + down as i32);
                    self.blend(colour, x, y, cover);
                });
            }
            x += advance(glyph);
        }
    }

    /// Covers this share of a pixel with `colour`.
    fn blend(&mut self, colour: Rgb, x: i32, y: i32, cover: f32) {
        if (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            let cover = (cover.clamp(0.0, 1.0) * SHADES).round() / SHADES;
            let pixel = &mut self.pixels[y as usize * self.width as usize + x as usize];
            for (old, new) in pixel.iter_mut().zip(colour) {
                *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover).round() as u8;
            }
        }
    }
}
