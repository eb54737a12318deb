//! One step laid out as a picture: the grid, its caption and its legend, as a list of shapes.
//! SVG, PNG and GIF all draw this.

use gridtide_engine::Cell;

use crate::frame::Frame;
use crate::{Mark, Paint, Scene};

/// The width and height of a character.
pub(crate) const LETTER: (i32, i32) = (9, 18);
const MARGIN: i32 = 16;
const LEAST_WIDTH: i32 = 480;
const LARGEST_CELL: i32 = 48;
/// Cells smaller than this have no room for grid lines or for the forms of marks.
const DETAILED_CELL: i32 = 8;
const CAPTION_LINES: usize = 3;

pub(crate) enum Shape {
    Box {
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    },
    Disc {
        x: i32,
        y: i32,
        diameter: i32,
    },
    /// From the top left of its first character.
    Text {
        x: i32,
        y: i32,
        text: String,
        is_bold: bool,
    },
}

pub(crate) struct Drawing {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// From the bottom up, over [`Paint::Paper`].
    pub(crate) shapes: Vec<(Paint, Shape)>,
}

/// Where a cell is, and how large.
#[derive(Clone, Copy)]
struct Square {
    x: i32,
    y: i32,
    side: i32,
}

impl Drawing {
    /// The grid gets at most `longest` pixels each way, and is scaled down if it has more than
    /// `most_cells` each way. Every step of a scene gives a drawing of the same size.
    pub(crate) fn new(scene: &Scene, step: u32, longest: usize, most_cells: usize) -> Self {
        let block = scene.size.rows().max(scene.size.columns()).div_ceil(most_cells);
        let frame = Frame::new(scene, step).reduced((block, block));
        let (rows, columns) = (frame.size.rows() as i32, frame.size.columns() as i32);
        let side = (longest as i32 / rows.max(columns)).clamp(1, LARGEST_CELL);
        let width = LEAST_WIDTH.max(columns * side + 2 * MARGIN);
        let mut drawing = Self { width, height: MARGIN, shapes: Vec::new() };

        drawing.write(&format!("{} of {}", scene.step_name(step), scene.last_step), true, 1);
        drawing.height += MARGIN * 3 / 4;
        drawing
            .draw_grid(&frame, Square { x: (width - columns * side) / 2, y: drawing.height, side });
        drawing.height += rows * side + MARGIN * 3 / 4;
        drawing.write(&scene.captions.at(step), false, CAPTION_LINES);
        drawing.draw_legend(scene);
        drawing
    }

    fn add_box(&mut self, paint: Paint, (x, y): (i32, i32), (width, height): (i32, i32)) {
        self.shapes.push((paint, Shape::Box { x, y, width, height }));
    }

    /// Adds a paragraph below what is there, and takes the room of so many `lines`.
    fn write(&mut self, text: &str, is_bold: bool, lines: usize) {
        let wrapped = textwrap::wrap(text, ((self.width - 2 * MARGIN) / LETTER.0) as usize);
        for (y, line) in (self.height..).step_by(LETTER.1 as usize).zip(wrapped).take(lines) {
            self.shapes
                .push((Paint::Ink, Shape::Text { x: MARGIN, y, text: line.into_owned(), is_bold }));
        }
        self.height += lines as i32 * LETTER.1;
    }

    fn draw_grid(&mut self, frame: &Frame, first: Square) {
        let side = first.side;
        let square = |cell: Cell| Square {
            x: first.x + cell.column as i32 * side,
            y: first.y + cell.row as i32 * side,
            side,
        };
        let gap = i32::from(side >= DETAILED_CELL);
        for row in 0..frame.size.rows() {
            let paints: Vec<_> = (0..frame.size.columns())
                .map(|column| frame.backdrop(Cell::new(row, column)))
                .collect();
            let Square { mut x, y, .. } = square(Cell::new(row, 0));
            for run in paints.chunk_by(|a, b| a == b && gap == 0) {
                self.add_box(run[0], (x, y), (run.len() as i32 * side - gap, side - gap));
                x += run.len() as i32 * side;
            }
        }
        let marks = frame
            .scene
            .layers
            .iter()
            .enumerate()
            .filter(|(_, layer)| !matches!(layer.mark, Mark::Fill | Mark::Solid));
        for (index, layer) in marks {
            for cell in frame.size.cells().filter(|&cell| frame.shows(index, cell)) {
                let joins = [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| {
                    frame.shows(
                        index,
                        Cell::new(
                            cell.row.wrapping_add_signed(down),
                            cell.column.wrapping_add_signed(right),
                        ),
                    )
                });
                self.draw_mark((layer.paint, layer.mark, layer.glyph), square(cell), joins);
            }
        }
    }

    /// `joins` says whether the cells above, left, right and below are in the same layer.
    fn draw_mark(
        &mut self,
        (paint, mark, glyph): (Paint, Mark, Option<char>),
        square: Square,
        joins: [bool; 4],
    ) {
        let Square { x, y, side } = square;
        let centred = |size: i32| (x + (side - size) / 2, y + (side - size) / 2);
        let disc = |diameter: i32| Shape::Disc {
            x: centred(diameter).0,
            y: centred(diameter).1,
            diameter,
        };
        match mark {
            Mark::Badge => {
                self.shapes.push((paint, disc((side * 3 / 4).max(LETTER.1 + 1))));
                let (x, y) = (centred(LETTER.0).0, centred(LETTER.1).1);
                self.shapes.push((
                    Paint::Paper,
                    Shape::Text { x, y, text: glyph.into_iter().collect(), is_bold: true },
                ));
            }
            Mark::Line => {
                let thickness = (side / 5).max(2);
                let (left, top) = centred(thickness);
                self.add_box(
                    paint,
                    (left, top),
                    (thickness + side * i32::from(joins[2]), thickness),
                );
                self.add_box(
                    paint,
                    (left, top),
                    (thickness, thickness + side * i32::from(joins[3])),
                );
            }
            Mark::Dot if side >= DETAILED_CELL => {
                self.shapes.push((paint, disc((side * 2 / 5).max(5))))
            }
            Mark::Outline if side >= DETAILED_CELL => {
                let thin = (side / 14).max(2);
                let edges = [
                    ((x, y), (side, thin)),
                    ((x, y), (thin, side)),
                    ((x + side - thin, y), (thin, side)),
                    ((x, y + side - thin), (side, thin)),
                ];
                for ((corner, size), _) in
                    edges.into_iter().zip(joins).filter(|&(_, is_joined)| !is_joined)
                {
                    self.add_box(paint, corner, size);
                }
            }
            _ => self.add_box(paint, (x, y), (side, side)),
        }
    }

    fn draw_legend(&mut self, scene: &Scene) {
        const LINE: i32 = LETTER.1 + 6;
        let layers =
            scene.layers.iter().map(|layer| (&*layer.name, (layer.paint, layer.mark, layer.glyph)));
        let mut x = MARGIN;
        for (name, look) in
            [(&*scene.ground.0, (scene.ground.1, Mark::Fill, None))].into_iter().chain(layers)
        {
            let width = LINE + name.len() as i32 * LETTER.0;
            if x + width > self.width - MARGIN {
                (x, self.height) = (MARGIN, self.height + LINE);
            }
            let y = self.height;
            match look.1 {
                Mark::Line => self.add_box(look.0, (x, y + 7), (LETTER.1, 4)),
                _ => self.draw_mark(look, Square { x, y, side: LETTER.1 }, [false; 4]),
            }
            self.shapes.push((
                Paint::Ink,
                Shape::Text { x: x + LINE, y, text: name.to_owned(), is_bold: false },
            ));
            x += width + MARGIN;
        }
        self.height += LETTER.1 + MARGIN;
    }
}
