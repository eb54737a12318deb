//! One step of a scene, at a size that fits somewhere.

use std::ops::Range;

use gridtide_engine::{Cell, Size};

use crate::{Layer, Mark, NEVER, Over, Paint, Scene, When};

/// Which layers show in each cell, a bit for each.
pub(crate) struct Frame<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) size: Size,
    shown: Vec<u16>,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(scene: &'a Scene, step: u32) -> Self {
        let size = scene.size;
        let mut shown = vec![0; size.area() as usize];
        let mut fills_below = 0;
        for (index, layer) in scene.layers.iter().enumerate() {
            let active_steps = match layer.when {
                When::Since => 0..step + 1,
                When::Until => step..NEVER,
                When::At => step..step + 1,
                When::Toggled => 0..step,
            };
            for (bits, &is_on) in shown.iter_mut().zip(&layer.at_first) {
                *bits |= u16::from(is_on) << index;
            }
            if layer.stamp == [(0, 0)] {
                for (bits, step) in shown.iter_mut().zip(&layer.steps) {
                    *bits ^= u16::from(active_steps.contains(step)) << index;
                }
            } else {
                toggle_stamps(&mut shown, size, layer, active_steps, 1 << index);
            }
            if layer.over != Over::Anything {
                let is_misplaced = |bits| (bits & fills_below != 0) != (layer.over == Over::Fill);
                for bits in shown.iter_mut().filter(|bits| is_misplaced(**bits)) {
                    *bits &= !(1 << index);
                }
            }
            fills_below |= u16::from(layer.mark == Mark::Fill) << index;
        }
        Self { scene, size, shown }
    }

    /// A frame with one cell for each block of `height` by `width` cells. That cell has the
    /// block's commonest terrain, and every mark that is anywhere in the block.
    pub(crate) fn scaled_down(self, height: usize, width: usize) -> Self {
        if (height, width) == (1, 1) {
            return self;
        }
        let layers = self.scene.layers.iter().enumerate();
        let fills: u16 = layers.map(|(i, layer)| u16::from(layer.mark == Mark::Fill) << i).sum();
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let size =
            Size::new(rows.div_ceil(height), columns.div_ceil(width)).expect("a smaller grid");
        let summarise = |cell: Cell| {
            // Each cell votes for its top fill, counted from 1, or with 0 for the ground.
            let (mut votes, mut marks) = ([0_u32; 17], 0);
            for row in self.shown.chunks(columns).skip(cell.row * height).take(height) {
                for bits in row[cell.column * width..].iter().take(width) {
                    votes[16 - (bits & fills).leading_zeros() as usize] += 1;
                    marks |= bits & !fills;
                }
            }
            let winner = (0..=self.scene.layers.len()).max_by_key(|&fill| votes[fill]).unwrap_or(0);
            if winner == 0 { marks } else { marks | (1 << (winner - 1)) }
        };
        Self { scene: self.scene, size, shown: size.cells().map(summarise).collect() }
    }

    pub(crate) fn shows(&self, layer: usize, cell: Cell) -> bool {
        self.size.contains(cell)
            && self.shown[cell.row * self.size.columns() + cell.column] & (1 << layer) != 0
    }

    /// The layers that show in `cell`, from the top down.
    pub(crate) fn layers_at(&self, cell: Cell) -> impl Iterator<Item = &'a Layer> {
        let layers = self.scene.layers.iter().enumerate().rev();
        layers.filter(move |&(index, _)| self.shows(index, cell)).map(|(_, layer)| layer)
    }

    /// The colour of the whole of `cell`, under any smaller marks.
    pub(crate) fn backdrop(&self, cell: Cell) -> Paint {
        let top = self.layers_at(cell).find(|layer| matches!(layer.mark, Mark::Fill | Mark::Solid));
        top.map_or(self.scene.ground.paint, |layer| layer.paint)
    }
}

/// Inverts `bit` under the stamp of each cell of `layer` that has one of the `active_steps`.
///
/// A run of the stamp's cells reaches a cell from a range of columns, whose parity follows from
/// that before its two ends. So a long run costs no more than a short one.
fn toggle_stamps(shown: &mut [u16], size: Size, layer: &Layer, active_steps: Range<u32>, bit: u16) {
    let runs = layer.stamp.chunk_by(|a, b| *b == (a.0, a.1 + 1));
    let ends: Vec<_> =
        runs.flat_map(|run| [(run[0].0, run[0].1 - 1), run[run.len() - 1]]).collect();
    let margin = ends.iter().map(|(_, right)| right.unsigned_abs()).max().unwrap_or(0);
    // The parity of a row's active cells before each column, with a margin on both sides.
    let mut odd_before = vec![0; size.columns() + 2 * margin];
    for (row, steps) in layer.steps.chunks(size.columns()).enumerate() {
        let mut parity = 0;
        for (before, step) in odd_before[margin..].iter_mut().zip(steps) {
            *before = parity;
            parity ^= bit * u16::from(active_steps.contains(step));
        }
        odd_before[margin + size.columns()..].fill(parity);
        for &(down, right) in &ends {
            let row = row.wrapping_add_signed(down);
            if row < size.rows() {
                let cells = &mut shown[row * size.columns()..][..size.columns()];
                let parities = &odd_before[margin.wrapping_add_signed(-right)..];
                cells.iter_mut().zip(parities).for_each(|(bits, parity)| *bits ^= parity);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_toggle_the_cells_that_their_offsets_would_one_by_one() {
        let size = Size::new(4, 9).unwrap();
        let index = |cell: Cell| cell.row * size.columns() + cell.column;
        let steps = || size.cells().map(|cell| (cell, (index(cell) * index(cell) % 7) as u64));
        let row = |offsets: Range<isize>| offsets.map(|right| (0, right)).collect();
        let scattered = vec![(-1, -2), (-1, -1), (0, 0), (0, 2), (1, 3), (5, 0)];
        for stamp in [row(0..4), row(-3..2), row(-12..12), scattered] {
            let mut expected = [0; 36];
            for (cell, _) in steps().filter(|&(_, step)| step < 2) {
                for &(down, right) in &stamp {
                    let row = cell.row.wrapping_add_signed(down);
                    let cell = Cell::new(row, cell.column.wrapping_add_signed(right));
                    if size.contains(cell) {
                        expected[index(cell)] ^= 4;
                    }
                }
            }
            let plain = Layer::new(String::new(), (Paint::Water, Mark::Fill, ""), size, steps());
            let mut shown = [0; 36];
            toggle_stamps(&mut shown, size, &Layer { stamp, ..plain }, 0..2, 4);
            assert_eq!(shown, expected);
        }
    }
}
