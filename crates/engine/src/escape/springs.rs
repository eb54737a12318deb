//! The cells that are water from the start, handed out as the search's level reaches them.
//!
//! A spring's level is its distance from the den. There may be billions, so they wait by the tile,
//! and only the tiles that the search gets to are ever sorted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Forest;
use super::front::Patches;
use super::tiles::{Patch, Tile};
use crate::memory::Zeroed;
use crate::{Cell, Error};

pub(super) struct Springs<const W: usize> {
    den: Cell,
    /// Each tile's springs, by the distance of the tile's nearest cell.
    waiting: BinaryHeap<Reverse<(u64, Patch)>>,
    /// Tiles that the level is passing through, each with the cells that it has passed.
    opening: Vec<(Patch, u64)>,
}

impl<const W: usize> Springs<W> {
    #[inline(always)]
    pub(super) fn find(forest: &Forest) -> Result<Self, Error> {
        let mut springs = Self { den: forest.den, waiting: BinaryHeap::new(), opening: Vec::new() };
        let across = forest.water.pitch() * Tile::<W>::HEIGHT;
        let (mut rows, mut tiles) = (Zeroed::new(across)?, Zeroed::new(across)?);
        let mut waiting = Vec::new();
        for (row, band) in (1..).zip(forest.water.words().chunks(across)) {
            if band.iter().fold(0, |any, word| any | word) == 0 {
                continue;
            }
            rows[..band.len()].copy_from_slice(band);
            rows[band.len()..].fill(0);
            Tile::<W>::cut(&rows, &mut tiles);
            for (column, &cells) in (1..).zip(&*tiles).filter(|&(_, &cells)| cells != 0) {
                let patch = Patch { cells, row, column };
                waiting.try_reserve(1)?;
                waiting.push(Reverse((springs.nearest_cell(patch).distance(forest.den), patch)));
            }
        }
        springs.waiting = waiting.into();
        Ok(springs)
    }

    /// No spring starts below this level.
    #[inline(always)]
    pub(super) fn next_level(&self) -> Option<u64> {
        if self.opening.is_empty() { self.waiting.peek().map(|next| next.0.0) } else { Some(0) }
    }

    /// Adds the springs up to `level`. Call it at every second level from [`Self::next_level`].
    pub(super) fn release(&mut self, level: u64, water: &mut Patches) -> Result<(), Error> {
        let grown = |cells: u64| cells | Tile::<W>::neighbours(cells);
        while let Some(&Reverse((distance, patch))) = self.waiting.peek()
            && distance <= level
        {
            self.waiting.pop();
            let nearest = Tile::<W>::patch(self.nearest_cell(patch)).cells;
            self.opening.try_reserve(1)?;
            self.opening.push((patch, if distance < level { grown(nearest) } else { nearest }));
        }
        water.reserve(self.opening.len())?;
        self.opening.retain_mut(|(patch, passed)| {
            water.push(patch.with(patch.cells & *passed));
            patch.cells &= !*passed;
            *passed = grown(grown(*passed));
            patch.cells != 0
        });
        Ok(())
    }

    fn nearest_cell(&self, tile: Patch) -> Cell {
        let (first, last) = (Tile::<W>::cell(tile.with(1)), Tile::<W>::cell(tile.with(1 << 63)));
        let Cell { row, column } = self.den;
        Cell::new(row.clamp(first.row, last.row), column.clamp(first.column, last.column))
    }
}
