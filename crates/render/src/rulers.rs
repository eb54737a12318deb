//! The numbers of a picture's rows and columns, which count from 1 as its captions do.

use gridtide_engine::{Cell, Size};

use crate::Paint;
use crate::drawing::{Drawing, Square, TextStyle};
use crate::sizing::{LINE_HEIGHT, Layout};

/// The side of the smallest cell that is numbered. No picture has room for a hundred of those, so
/// a row's number fits in the margin.
const NUMBERED_CELL: i32 = 12;
const DIGIT_WIDTH: i32 = 7;
/// The room that the columns' numbers add above the grid.
const RULER_HEIGHT: i32 = 10;

fn has_rulers(layout: Layout) -> bool {
    layout.block == 1 && layout.side >= layout.pixels(NUMBERED_CELL)
}

/// Leaves room for the columns' numbers, if the cells are large enough to have any.
pub(crate) fn make_room(drawing: &mut Drawing) {
    if has_rulers(drawing.layout) {
        drawing.height += drawing.layout.pixels(RULER_HEIGHT);
    }
}

/// Numbers a grid that starts at `first`: every line of it, or the first and every fifth.
pub(crate) fn add(drawing: &mut Drawing, size: Size, first: Square) {
    let layout = drawing.layout;
    if !has_rulers(layout) {
        return;
    }
    let width = |number: usize| layout.pixels((number.ilog10() as i32 + 1) * DIGIT_WIDTH);
    let every = if first.side >= width(size.columns()) + layout.pixels(4) { 1 } else { 5 };
    let numbers = |last| (1..=last).filter(|number| number % every == 0 || *number == 1);
    let line = layout.pixels(LINE_HEIGHT);
    let above = numbers(size.columns()).map(|number| {
        let Square { x, y, side } = first.of(Cell::new(0, number - 1));
        (number, (x + side / 2, y - line))
    });
    let beside = numbers(size.rows()).map(|number| {
        let Square { x, y, side } = first.of(Cell::new(number - 1, 0));
        let gap = (x - width(size.rows())).min(layout.pixels(4));
        (number, (x - gap - width(number) / 2, y + (side - line) / 2 - layout.pixels(1)))
    });
    let style = TextStyle { is_centred: true, is_small: true, ..TextStyle::default() };
    for (number, place) in above.chain(beside) {
        drawing.add_text(Paint::Quiet.rgb(), place, &number.to_string(), style);
    }
}
