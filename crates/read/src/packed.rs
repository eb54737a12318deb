//! Cases as the reader gives them: a bit for each cell and kind of terrain.

use gridtide_engine::{BitGrid, Cell, Error, Size};
use gridtide_format::{Case, Format, Grid, Layout};

/// One case with its cells as bits, before any rules apply.
#[derive(Debug)]
pub struct PackedCase {
    pub size: Size,
    /// The header's further numbers.
    pub numbers: Vec<u64>,
    pub grids: Vec<PackedGrid>,
}

/// One grid of a [`PackedCase`], by its family's letters. The plainest terrain is whatever is left.
#[derive(Debug, Default)]
pub struct PackedGrid {
    pub layers: Vec<(u8, BitGrid)>,
    pub markers: Vec<(u8, Vec<Cell>)>,
}

impl PackedCase {
    pub fn new(case: &Case, format: &Format) -> Result<Self, Error> {
        let size = case.size();
        let mut grids = Vec::new();
        for grid in &case.grids {
            let mut packed = PackedGrid::default();
            for letter in format.terrain[1..].iter().map(|symbol| symbol.letter) {
                packed.layers.push((letter, BitGrid::from_fn(size, |cell| grid[cell] == letter)?));
            }
            for letter in format.markers.iter().map(|marker| marker.symbol.letter) {
                let cells = match format.layout {
                    Layout::Places => case.places(letter).collect(),
                    _ => grid.find(letter).collect(),
                };
                packed.markers.push((letter, cells));
            }
            grids.push(packed);
        }
        Ok(Self { size, numbers: case.numbers.clone(), grids })
    }

    /// The same case with a letter for each cell.
    pub fn unpack(&self, format: &Format) -> Case {
        let unpack = |PackedGrid { layers, markers }: &PackedGrid| {
            let mut grid = Grid::from_fn(self.size, |cell| {
                let layer = layers.iter().find(|(_, layer)| layer.get(cell));
                layer.map_or(format.terrain[0].letter, |(letter, _)| *letter)
            });
            for (letter, cells) in markers {
                cells.iter().for_each(|&cell| grid[cell] = *letter);
            }
            grid
        };
        let listed_first = match format.layout {
            Layout::Places => self.grids[0].markers[0].1.clone(),
            _ => Vec::new(),
        };
        let grids = self.grids.iter().map(unpack).collect();
        Case { grids, numbers: self.numbers.clone(), listed_first }
    }
}

impl PackedGrid {
    pub fn places(&self, letter: u8) -> impl Iterator<Item = Cell> {
        let kinds = self.markers.iter().filter(move |(own, _)| *own == letter);
        kinds.flat_map(|(_, cells)| cells).copied()
    }

    /// Takes the markers with this `letter`.
    pub fn take_places(&mut self, letter: u8) -> Vec<Cell> {
        let kind = self.markers.iter_mut().find(|(own, _)| *own == letter);
        kind.map(|(_, cells)| std::mem::take(cells)).unwrap_or_default()
    }

    /// Takes the terrain with this `letter`, if there is such a kind.
    pub fn take_layer(&mut self, letter: u8) -> Option<BitGrid> {
        let index = self.layers.iter().position(|(own, _)| *own == letter)?;
        Some(self.layers.swap_remove(index).1)
    }

    /// Takes the cells with this `letter`, whether they are terrain or markers.
    pub fn take_cells(&mut self, letter: u8, size: Size) -> Result<BitGrid, Error> {
        let mut cells = self.take_layer(letter).map_or_else(|| BitGrid::new(size), Ok)?;
        self.places(letter).for_each(|cell| cells.set(cell, true));
        Ok(cells)
    }
}
