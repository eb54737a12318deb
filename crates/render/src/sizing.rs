//! How large a picture, its cells and its text are.
//!
//! Lengths are in points, of which the narrowest picture has 480. A picture that has more pixels
//! has more of them to a point, so that its text stays readable.

use std::ops::RangeInclusive;

use gridtide_engine::Size;

/// The widths that a picture may be given, in pixels.
pub const WIDTHS: RangeInclusive<u32> = 320..=8192;

/// The room for a Latin letter. A Hangul syllable has twice as much.
pub(crate) const LETTER_WIDTH: i32 = 9;
pub(crate) const FONT_SIZE: i32 = 15;
pub(crate) const SMALL_FONT_SIZE: i32 = 11;
pub(crate) const LINE_HEIGHT: i32 = 18;
/// How far a line's baseline is below its top.
pub(crate) const BASELINE: i32 = 14;
pub(crate) const MARGIN: i32 = 16;
const NARROWEST: i32 = 480;
const WIDEST: i32 = 1000 + 2 * MARGIN;
const LARGEST_CELL: i32 = 48;

/// What a kind of file allows a grid, each way, unless a width is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) pixels_per_point: i32,
    pub(crate) points: i32,
    pub(crate) cells: usize,
    /// Whether a greater width makes room for more cells.
    pub(crate) grows: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(crate) width: i32,
    pub(crate) pixels_per_point: f32,
    /// Each square of the picture stands for so many cells each way.
    pub(crate) block: usize,
    /// The side of such a square, in pixels.
    pub(crate) side: i32,
}

impl Layout {
    /// For a grid of `size`. A `width` is kept exactly, and the grid is no higher than that.
    pub(crate) fn new(size: Size, room: Room, width: Option<u32>) -> Self {
        let longer_side = size.rows().max(size.columns());
        let fit = |most_pixels: i32, most_cells: usize| {
            let block = longer_side.div_ceil(most_cells.min(most_pixels as usize));
            (block, most_pixels / longer_side.div_ceil(block) as i32)
        };
        if let Some(width) = width {
            let [narrow, wide] = [NARROWEST, WIDEST].map(|points| width as f32 / points as f32);
            let pixels_per_point = wide.max(2.0).min(narrow);
            let inside = width as i32 - 2 * (MARGIN as f32 * pixels_per_point).ceil() as i32;
            let (block, side) = fit(inside, if room.grows { usize::MAX } else { room.cells });
            return Self { width: width as i32, pixels_per_point, block, side };
        }
        let pixels = |points: i32| points * room.pixels_per_point;
        let (block, side) = fit(pixels(room.points), room.cells);
        let side = side.min(pixels(LARGEST_CELL));
        let width = size.columns().div_ceil(block) as i32 * side + pixels(2 * MARGIN);
        let pixels_per_point = room.pixels_per_point as f32;
        Self { width: width.max(pixels(NARROWEST)), pixels_per_point, block, side }
    }

    pub(crate) fn pixels(self, points: i32) -> i32 {
        (points as f32 * self.pixels_per_point).round() as i32
    }

    /// How many Latin letters fit in a line.
    pub(crate) fn letters(self) -> usize {
        ((self.width as f32 / self.pixels_per_point) as usize - 2 * MARGIN as usize)
            / LETTER_WIDTH as usize
    }
}
