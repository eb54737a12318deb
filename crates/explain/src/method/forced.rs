//! A flip by its forced presses. Step k looks at the kth block in reading order, before it is
//! pressed, and the last step compares the whole matrix with its target.

use gridtide_engine::{Cell, Edge, Flip, FlipProof};
use gridtide_messages::messages;
use gridtide_render::{Layer, Mark, Paint, Scene, When};

use super::{MethodError, assemble, briefly, last_step};
use crate::story::{SceneBuilder, Summary};

messages! {
    enum ForcedLabel { Right, Decided, Wrong, Lost, Block, Press, Leave }

    enum ForcedStory {
        Solved { presses: usize },
        Impossible,
        LastChance,
        Press { cell: Cell },
        Leave { cell: Cell },
        AllRight { presses: usize },
        StillWrong { cells: usize },
    }
}

pub(super) fn scene(
    builder: &SceneBuilder,
    matrices: &Flip,
    proof: &FlipProof,
) -> Result<Scene, MethodError> {
    use ForcedLabel::*;
    let (size, block, presses) = (builder.size, matrices.stamp(), proof.presses());
    if matrices.edge() != Edge::Inside || block.cells().len() as u64 != block.size().area() {
        return Err(MethodError::NeedsSolidBlock);
    }
    // The blocks' top left cells are so many rows of so many columns.
    let rows = (size.rows() + 1).saturating_sub(block.size().rows());
    let columns = (size.columns() + 1).saturating_sub(block.size().columns());
    let last = last_step((rows * columns) as u64)?;
    let corner_at = |step: usize| Cell::new(step / columns, step % columns);
    let with_step = |cell: Cell| (cell, (cell.row * columns + cell.column) as u64);
    let corners = || (0..last as usize).map(corner_at).map(with_step);
    let pressed = || presses.iter().copied().map(with_step);
    let is_pressed = |cell: Cell| {
        presses.binary_search_by_key(&(cell.row, cell.column), |it| (it.row, it.column)).is_ok()
    };
    // A cell is decided once the last block that covers it is.
    let decided = size.cells().map(|cell| {
        let last_block = || Cell::new(cell.row.min(rows - 1), cell.column.min(columns - 1));
        (cell, if last == 0 { 0 } else { with_step(last_block()).1 + 1 })
    });

    let differs = |cell| matrices.from().get(cell) != matrices.to().get(cell);
    let at_first: Vec<_> = size.cells().map(differs).collect();
    let mut at_last = at_first.clone();
    for (corner, cell) in presses.iter().flat_map(|a| block.cells().iter().map(move |b| (a, b))) {
        at_last[(corner.row + cell.row) * size.columns() + corner.column + cell.column] ^= true;
    }
    let lost = decided.clone().zip(&at_last).filter_map(|(it, &is_wrong)| is_wrong.then_some(it));

    let free = |glyph| builder.free_glyph(&[glyph]);
    let stamp: Vec<_> = block.offsets(Edge::Inside).collect();
    let wrong = builder.layer(Wrong, (Paint::Water, Mark::Fill, free("x")), pressed());
    let outline = builder.layer(Block, (Paint::Route, Mark::Outline, ""), corners());
    let left_alone = corners().filter(|&(cell, _)| !is_pressed(cell));
    let layers = vec![
        builder.layer(Decided, (Paint::Trodden, Mark::Fill, free("=")), decided),
        Layer { when: When::Toggled, stamp: stamp.clone(), at_first, ..wrong },
        builder.layer(Lost, (Paint::Barrier, Mark::Dot, free("#")), lost),
        briefly(Layer { stamp, glyph: None, ..outline }),
        briefly(builder.layer(Press, (Paint::Route, Mark::Badge, free("P")), pressed())),
        briefly(builder.layer(Leave, (Paint::Ink, Mark::Badge, free("N")), left_alone)),
    ];

    let caption = |step| match corner_at(step) {
        cell if is_pressed(cell) => ForcedStory::Press { cell },
        cell => ForcedStory::Leave { cell },
    };
    let presses = presses.len();
    let (headline, ending) = match at_last.iter().filter(|&&is_wrong| is_wrong).count() {
        0 => (ForcedStory::Solved { presses }, ForcedStory::AllRight { presses }),
        cells => (ForcedStory::Impossible, ForcedStory::StillWrong { cells }),
    };
    let summary = Summary { headline, reasons: vec![ForcedStory::LastChance], ending };
    let ground = builder.ground(Right, Paint::Ground, free("."));
    Ok(assemble(builder, summary, last, caption, ground, layers))
}
