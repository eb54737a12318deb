//! One step of a scene, at a size that fits somewhere.

use gridtide_engine::{Cell, Size};

use crate::{Layer, Mark, NEVER, Paint, Scene, When};

/// Which layers show in each cell, a bit for each.
pub(crate) struct Frame<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) size: Size,
    shown: Vec<u16>,
}

impl<'a> Frame<'a> {
    pub(crate) fn new(scene: &'a Scene, step: u32) -> Self {
        let (size, mut shown) = (scene.size, vec![0; scene.size.area() as usize]);
        for (index, layer) in scene.layers.iter().enumerate() {
            let (first, last) = match layer.when {
                When::Since => (0, step + 1),
                When::Until => (step, NEVER),
                When::At => (step, step + 1),
                When::Toggled => (0, step),
            };
            shown
                .iter_mut()
                .zip(&layer.at_first)
                .for_each(|(shown, &on)| *shown |= u16::from(on) << index);
            let (rows, columns) = (size.rows() as isize, size.columns() as isize);
            for &(down, right) in &layer.stamp {
                let (left, width) = ((-right).max(0), (columns - right.abs()).max(0) as usize);
                for row in ((-down).max(0)..rows - down.max(0)).filter(|_| width > 0) {
                    let steps = &layer.steps[(row * columns + left) as usize..][..width];
                    let shown = &mut shown[((row + down) * columns + left + right) as usize..];
                    for (shown, step) in shown.iter_mut().zip(steps) {
                        *shown ^= u16::from((first..last).contains(step)) << index;
                    }
                }
            }
        }
        Self { scene, size, shown }
    }

    /// One cell for each `block`, with its commonest terrain and every mark that is anywhere in it.
    pub(crate) fn reduced(self, block: (usize, usize)) -> Self {
        if block == (1, 1) {
            return self;
        }
        let is_fill =
            |(index, layer): (usize, &Layer)| u16::from(layer.mark == Mark::Fill) << index;
        let fills: u16 = self.scene.layers.iter().enumerate().map(is_fill).sum();
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let size =
            Size::new(rows.div_ceil(block.0), columns.div_ceil(block.1)).expect("a smaller grid");
        let summarise = |cell: Cell| {
            // Votes go to the top fill, counted from 1, or to the ground.
            let (mut votes, mut marks) = ([0_u32; 17], 0);
            for row in self.shown.chunks(columns).skip(cell.row * block.0).take(block.0) {
                for shown in row[cell.column * block.1..].iter().take(block.1) {
                    votes[16 - (shown & fills).leading_zeros() as usize] += 1;
                    marks |= shown & !fills;
                }
            }
            let winner = (0..=self.scene.layers.len()).max_by_key(|&fill| votes[fill]).unwrap_or(0);
            marks | (1_u32 << winner >> 1) as u16
        };
        Self { scene: self.scene, size, shown: size.cells().map(summarise).collect() }
    }

    pub(crate) fn shows(&self, layer: usize, cell: Cell) -> bool {
        self.size.contains(cell)
            && self.shown[cell.row * self.size.columns() + cell.column] >> layer & 1 == 1
    }

    /// The layers that show in `cell`, from the top down.
    pub(crate) fn layers_at(&self, cell: Cell) -> impl Iterator<Item = &'a Layer> {
        let layers = self.scene.layers.iter().enumerate().rev();
        layers.filter(move |&(index, _)| self.shows(index, cell)).map(|(_, layer)| layer)
    }

    /// The colour of the whole of `cell`, under any smaller marks.
    pub(crate) fn backdrop(&self, cell: Cell) -> Paint {
        let top = self.layers_at(cell).find(|layer| matches!(layer.mark, Mark::Fill | Mark::Solid));
        top.map_or(self.scene.ground.1, |layer| layer.paint)
    }
}
