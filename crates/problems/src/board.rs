use gridtide_engine::{BitGrid, Cell, Error, Size};

/// One case as it was read, before any rules apply.
#[derive(Debug)]
pub struct Board {
    /// The size of each grid.
    pub size: Size,
    /// The header's further numbers.
    pub numbers: Vec<u64>,
    /// The grids.
    pub sheets: Vec<Sheet>,
}

/// One grid of a [`Board`], by its family's letters. The plainest terrain is whatever is left.
#[derive(Debug, Default)]
pub struct Sheet {
    /// Where each kind of terrain lies.
    pub layers: Vec<(u8, BitGrid)>,
    /// Where each kind of marker is.
    pub markers: Vec<(u8, Vec<Cell>)>,
}

impl Sheet {
    /// The markers with this `letter`.
    pub(crate) fn places(&self, letter: u8) -> impl Iterator<Item = Cell> {
        self.markers
            .iter()
            .filter(move |(own, _)| *own == letter)
            .flat_map(|(_, cells)| cells)
            .copied()
    }

    /// Takes the terrain with this `letter`, if there is such a kind.
    pub(crate) fn take_layer(&mut self, letter: u8) -> Option<BitGrid> {
        let index = self.layers.iter().position(|(own, _)| *own == letter)?;
        Some(self.layers.swap_remove(index).1)
    }

    /// Takes the cells with this `letter`, whether they are terrain or markers.
    pub(crate) fn take_cells(&mut self, letter: u8, size: Size) -> Result<BitGrid, Error> {
        let mut cells = self.take_layer(letter).map_or_else(|| BitGrid::new(size), Ok)?;
        self.places(letter).for_each(|cell| cells.set(cell, true));
        Ok(cells)
    }
}
