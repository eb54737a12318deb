//! A picture as a list of boxes, discs and text, which SVG, PNG and GIF all draw.

use gridtide_engine::Cell;
use textwrap::WordSeparator;
use unicode_width::UnicodeWidthStr;

use crate::frame::Frame;
use crate::paint::Rgb;
use crate::sizing::{LETTER_WIDTH, LINE_HEIGHT, Layout, MARGIN};
use crate::{Look, Mark, Paint, Scene, rulers};

/// The side of the smallest cell that has room for grid lines and for the forms of marks.
const DETAILED_CELL: i32 = 8;
const CAPTION_LINES: usize = 3;

/// Something to draw in one colour. Its top is at `y`, and its left at `x` unless it is centred.
pub(crate) enum Element {
    Box { x: i32, y: i32, width: i32, height: i32 },
    Disc { x: i32, y: i32, diameter: i32 },
    Text { x: i32, y: i32, text: String, style: TextStyle },
}

#[derive(Clone, Copy, Default)]
pub(crate) struct TextStyle {
    pub(crate) is_bold: bool,
    pub(crate) is_centred: bool,
    pub(crate) is_small: bool,
}

/// It is laid out from the top down, so its `height` is also where the next part goes.
pub(crate) struct Drawing {
    pub(crate) layout: Layout,
    pub(crate) height: i32,
    /// What to draw over [`Paint::Paper`], from the bottom up.
    pub(crate) elements: Vec<(Rgb, Element)>,
}

/// Where a cell is, and how large.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) side: i32,
}

impl Square {
    /// The square of `cell`, in a grid whose first cell has this one.
    pub(crate) fn of(self, cell: Cell) -> Self {
        let (x, y) =
            (self.x + cell.column as i32 * self.side, self.y + cell.row as i32 * self.side);
        Self { x, y, ..self }
    }
}

impl Drawing {
    /// The grid at `step`, with its caption and its legend. Every step has the same size.
    pub(crate) fn of_step(scene: &Scene, step: u32, layout: Layout) -> Self {
        let frame = Frame::new(scene, step).scaled_down(layout.block, layout.block);
        let mut drawing = Self::with_heading(&scene.heading_of(step), layout);
        rulers::make_room(&mut drawing);
        let first = drawing.add_cells(&frame, |cell| frame.backdrop(cell).rgb());
        rulers::add(&mut drawing, scene.size, first);
        drawing.add_marks(&frame, first, |mark| !matches!(mark, Mark::Fill | Mark::Solid));
        drawing.add_paragraph(&scene.captions.at(step), false, CAPTION_LINES);
        let ground = (&*scene.ground.name, (scene.ground.paint, Mark::Fill, ""));
        let layers = scene.layers.iter().map(|layer| (&*layer.name, layer.look()));
        drawing.add_legend([ground].into_iter().chain(layers));
        drawing
    }

    pub(crate) fn with_heading(heading: &str, layout: Layout) -> Self {
        let mut drawing = Self { layout, height: layout.pixels(MARGIN), elements: Vec::new() };
        drawing.add_paragraph(heading, true, 1);
        drawing.height += layout.pixels(MARGIN * 3 / 4);
        drawing
    }

    pub(crate) fn add_box(&mut self, colour: Rgb, (x, y): (i32, i32), (width, height): (i32, i32)) {
        self.elements.push((colour, Element::Box { x, y, width, height }));
    }

    fn add_disc(&mut self, colour: Rgb, (x, y): (i32, i32), diameter: i32) {
        self.elements.push((colour, Element::Disc { x, y, diameter }));
    }

    pub(crate) fn add_text(
        &mut self,
        colour: Rgb,
        (x, y): (i32, i32),
        text: &str,
        style: TextStyle,
    ) {
        self.elements.push((colour, Element::Text { x, y, text: text.to_owned(), style }));
    }

    /// Adds `text` in the middle of a `square`.
    pub(crate) fn add_label(&mut self, colour: Rgb, square: Square, text: &str, is_bold: bool) {
        let Square { x, y, side } = square;
        let place = (x + side / 2, y + (side - self.layout.pixels(LINE_HEIGHT)) / 2);
        let style = TextStyle { is_bold, is_centred: true, is_small: false };
        self.add_text(colour, place, text, style);
    }

    /// The room that `text` is given. It is enough for a font of any system.
    pub(crate) fn text_width(&self, text: &str) -> i32 {
        self.layout.pixels(text.width() as i32 * LETTER_WIDTH)
    }

    /// Adds `text`, wrapped at spaces, in the room of exactly so many `lines`.
    fn add_paragraph(&mut self, text: &str, is_bold: bool, lines: usize) {
        let (margin, line_height) = (self.layout.pixels(MARGIN), self.layout.pixels(LINE_HEIGHT));
        let options =
            textwrap::Options::new(self.layout.letters()).word_separator(WordSeparator::AsciiSpace);
        let style = TextStyle { is_bold, ..TextStyle::default() };
        for (row, line) in (0..).zip(textwrap::wrap(text, options)).take(lines) {
            self.add_text(
                Paint::Ink.rgb(),
                (margin, self.height + row * line_height),
                &line,
                style,
            );
        }
        self.height += lines as i32 * line_height;
    }

    /// Adds the cells of `frame` in their colours, and returns the square of the first.
    pub(crate) fn add_cells(&mut self, frame: &Frame, colour: impl Fn(Cell) -> Rgb) -> Square {
        let (Layout { width, side, .. }, size) = (self.layout, frame.size);
        let first = Square { x: (width - size.columns() as i32 * side) / 2, y: self.height, side };
        let gap = if self.is_detailed(side) { self.layout.pixels(1) } else { 0 };
        for row in 0..size.rows() {
            let colours = Vec::from_iter((0..size.columns()).map(|at| colour(Cell::new(row, at))));
            let Square { mut x, y, .. } = first.of(Cell::new(row, 0));
            for run in colours.chunk_by(|a, b| a == b && gap == 0) {
                self.add_box(run[0], (x, y), (run.len() as i32 * side - gap, side - gap));
                x += run.len() as i32 * side;
            }
        }
        self.height += size.rows() as i32 * side + self.layout.pixels(MARGIN * 3 / 4);
        first
    }

    /// Adds those layers of `frame` whose marks are `wanted`, over cells that start at `first`.
    pub(crate) fn add_marks(&mut self, frame: &Frame, first: Square, wanted: fn(Mark) -> bool) {
        let layers = frame.scene.layers.iter().enumerate();
        for (index, layer) in layers.filter(|(_, layer)| wanted(layer.mark)) {
            for cell in frame.size.cells().filter(|&cell| frame.shows(index, cell)) {
                let joins = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| {
                    let row = cell.row.wrapping_add_signed(down);
                    frame.shows(index, Cell::new(row, cell.column.wrapping_add_signed(right)))
                });
                self.add_mark(layer.look(), first.of(cell), joins);
            }
        }
    }

    fn is_detailed(&self, side: i32) -> bool {
        side >= self.layout.pixels(DETAILED_CELL)
    }

    /// Adds one cell's mark. `joins` says whether the cells above, left, right and below are in the
    /// same layer.
    fn add_mark(&mut self, (paint, mark, glyph): Look, square: Square, joins: [bool; 4]) {
        let (Square { x, y, side }, colour, layout) = (square, paint.rgb(), self.layout);
        let centred = |size: i32| (x + (side - size) / 2, y + (side - size) / 2);
        match mark {
            Mark::Badge => {
                let around_glyph = self.text_width(glyph) + layout.pixels(6);
                let diameter = (side * 3 / 4).max(layout.pixels(LINE_HEIGHT + 1)).max(around_glyph);
                // A badge that is larger than its cell may lie over walls of its own colour.
                if diameter > side + layout.pixels(1) {
                    let halo = diameter + 2 * layout.pixels(2);
                    self.add_disc(Paint::Paper.rgb(), centred(halo), halo);
                }
                self.add_disc(colour, centred(diameter), diameter);
                self.add_label(Paint::Paper.rgb(), square, glyph, true);
            }
            Mark::Line => {
                let thickness = (side / 5).max(layout.pixels(2));
                let [_, _, right, down] = joins.map(|join| thickness + side * i32::from(join));
                self.add_box(colour, centred(thickness), (right, thickness));
                self.add_box(colour, centred(thickness), (thickness, down));
            }
            Mark::Dot if self.is_detailed(side) => {
                let diameter = (side * 2 / 5).max(layout.pixels(5));
                self.add_disc(colour, centred(diameter), diameter);
            }
            Mark::Ring if self.is_detailed(side) => {
                let (diameter, hole) = (side * 3 / 4, side * 3 / 4 - 2 * (side / 5));
                self.add_disc(colour, centred(diameter), diameter);
                self.add_disc(Paint::Paper.rgb(), centred(hole), hole);
            }
            Mark::Outline if self.is_detailed(side) => {
                let thickness = (side / 11).max(layout.pixels(2));
                let edges = [
                    ((x, y), (side, thickness)),
                    ((x, y), (thickness, side)),
                    ((x + side - thickness, y), (thickness, side)),
                    ((x, y + side - thickness), (side, thickness)),
                ];
                for ((corner, size), is_joined) in edges.into_iter().zip(joins) {
                    if !is_joined {
                        self.add_box(colour, corner, size);
                    }
                }
            }
            _ => self.add_box(colour, (x, y), (side, side)),
        }
    }

    /// Ends the picture with the name and a swatch of each of the `entries`.
    pub(crate) fn add_legend<'a>(&mut self, entries: impl Iterator<Item = (&'a str, Look<'a>)>) {
        // A pitch is the room for a swatch and the gap after it, both across and down.
        let [margin, side, pitch, thickness] =
            [MARGIN, LINE_HEIGHT, LINE_HEIGHT + 6, 4].map(|it| self.layout.pixels(it));
        let mut x = margin;
        for (name, look) in entries {
            let width = pitch + self.text_width(name);
            if x + width > self.layout.width - margin {
                x = margin;
                self.height += pitch;
            }
            let y = self.height;
            match look {
                (paint, Mark::Line, _) => {
                    self.add_box(paint.rgb(), (x, y + (side - thickness) / 2), (side, thickness))
                }
                _ => self.add_mark(look, Square { x, y, side }, [false; 4]),
            }
            self.add_text(Paint::Ink.rgb(), (x + pitch, y), name, TextStyle::default());
            x += width + margin;
        }
        self.height += side + margin;
    }
}
