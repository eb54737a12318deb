//! Each cell's time as a colour, with a scale.

use std::io::{self, Write};

use gridtide_engine::{Cell, Times};

use crate::drawing::{Drawing, TextStyle};
use crate::frame::Frame;
use crate::paint::Rgb;
use crate::sizing::{LINE_HEIGHT, Layout, MARGIN};
use crate::{Mark, Paint, Scene, StillFormat, When};

/// Neighbours of one colour are drawn together, so the colours are only so many.
const COLOURS: i64 = 128;
const MOST_TICKS: i32 = 8;

/// The times of a scene's cells, from light for the earliest to dark for the latest.
pub struct HeatMap<'a> {
    /// Where the walls and the markers are.
    pub scene: &'a Scene,
    pub times: &'a Times,
    /// What the times are, with their unit.
    pub title: String,
    /// What a cell that has no time is called, unless it is a wall.
    pub never: String,
}

impl HeatMap<'_> {
    /// Writes a picture, which is so many pixels wide if a `width` is given.
    pub fn write(
        &self,
        format: StillFormat,
        width: Option<u32>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let drawing = self.draw(Layout::new(self.scene.size, format.room(), width));
        format.write(drawing, &self.title, out)
    }

    fn draw(&self, layout: Layout) -> Drawing {
        let frame = Frame::new(self.scene, 0).scaled_down(layout.block, layout.block);
        let latest = self.times.as_slice().iter().copied().max().unwrap_or(0).max(0);
        let is_wall = |cell| frame.backdrop(cell) == Paint::Rock;
        let time = |cell| self.earliest(cell, layout.block).filter(|_| !is_wall(cell));

        let mut drawing = Drawing::with_heading(&self.title, layout);
        let first = drawing.add_cells(&frame, |cell| match time(cell) {
            Some(time) => colour(time, latest),
            None => if is_wall(cell) { Paint::Ink } else { Paint::Ground }.rgb(),
        });
        let number_room = drawing.text_width(&latest.to_string()).max(layout.pixels(LINE_HEIGHT));
        if layout.block == 1 && layout.side > number_room {
            for (cell, time) in frame.size.cells().filter_map(|cell| Some((cell, time(cell)?))) {
                let ink = if time > latest / 2 { Paint::Paper } else { Paint::Ink };
                drawing.add_label(ink.rgb(), first.of(cell), &time.to_string(), false);
            }
        }
        drawing.add_marks(&frame, first, |mark| mark == Mark::Badge);
        add_scale(&mut drawing, latest);

        let entries = self.scene.layers.iter().filter_map(|layer| match layer.look() {
            (Paint::Rock, ..) => Some((&*layer.name, (Paint::Ink, Mark::Fill, ""))),
            look @ (_, Mark::Badge, _) if layer.when == When::Since => Some((&*layer.name, look)),
            _ => None,
        });
        let has_never = frame.size.cells().any(|cell| !is_wall(cell) && time(cell).is_none());
        let never = has_never.then_some((&*self.never, (Paint::Ground, Mark::Fill, "")));
        drawing.add_legend(entries.chain(never));
        drawing
    }

    /// The least time in the `block` of cells that one `square` of the picture stands for.
    fn earliest(&self, square: Cell, block: usize) -> Option<i32> {
        let rows = self.times.as_slice().chunks(self.times.size().columns());
        let rows = rows.skip(square.row * block).take(block);
        let times = rows.flat_map(|row| row[square.column * block..].iter().take(block));
        times.copied().filter(|&time| time != Times::NEVER).min()
    }
}

/// The palette changes steadily in lightness. Its darkest end is left out, being too like walls.
fn colour(time: i32, latest: i32) -> Rgb {
    let level = i64::from(time) * (COLOURS - 1) / i64::from(latest.max(1));
    colorous::PLASMA.eval_continuous(1.0 - 0.85 * level as f64 / (COLOURS - 1) as f64).into_array()
}

/// Adds a bar of the colours from time 0 to the `latest`, with round times under it.
fn add_scale(drawing: &mut Drawing, latest: i32) {
    let [line, tick, thin] = [LINE_HEIGHT, 4, 1].map(|points| drawing.layout.pixels(points));
    let widest_label = drawing.text_width(&latest.to_string());
    let left = drawing.layout.pixels(MARGIN).max(widest_label / 2 + tick);
    let (width, times) = (i64::from(drawing.layout.width - 2 * left), i64::from(latest) + 1);
    let top = drawing.height;

    let colours = Vec::from_iter((0..width).map(|x| colour((x * times / width) as i32, latest)));
    let mut x = left;
    for run in colours.chunk_by(Rgb::eq) {
        drawing.add_box(run[0], (x, top), (run.len() as i32, line));
        x += run.len() as i32;
    }

    let middle_of = |time: i32| left + ((2 * i64::from(time) + 1) * width / (2 * times)) as i32;
    let has_room = |time, later| middle_of(later) - middle_of(time) >= widest_label + 2 * tick;
    let mut round_steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_i32.pow(power)));
    let step = round_steps.find(|&step| latest / step <= MOST_TICKS && has_room(0, step));
    let round_times = (0..latest).step_by(step.unwrap_or(i32::MAX) as usize);
    for time in round_times.filter(|&time| has_room(time, latest)).chain([latest]) {
        let (ink, x) = (Paint::Ink.rgb(), middle_of(time));
        let style = TextStyle { is_centred: true, ..TextStyle::default() };
        drawing.add_box(ink, (x - thin / 2, top + line), (thin, tick));
        drawing.add_text(ink, (x, top + line + tick), &time.to_string(), style);
    }
    drawing.height += 2 * line + 3 * tick;
}
