use std::io::{self, Write};

use gridtide_engine::{BitGrid, Cell, Error, Outcome, Size};

use super::Grid;
use crate::board::Board;
use crate::format::Format;
use crate::{Problem, Puzzle, ReadError, Reader};

/// One input of a problem, as letters. Its grids all have one size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// As many as the format says.
    pub grids: Vec<Grid>,
}

impl From<Grid> for Case {
    fn from(grid: Grid) -> Self {
        Self { grids: vec![grid] }
    }
}

impl Case {
    /// From a sketch such as `LX/XL`, in which `/` separates rows and a space separates grids.
    ///
    /// # Panics
    /// If the sketch is empty or ragged.
    pub fn sketch(sketch: &str) -> Self {
        let grid = |sketch: &str| {
            let rows: Vec<_> = sketch.split('/').map(str::as_bytes).collect();
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged: {sketch}");
            let size = Size::new(rows.len(), rows[0].len()).expect("a sketch has cells");
            Grid::from_fn(size, |cell| rows[cell.row][cell.column])
        };
        Self { grids: sketch.split(' ').map(grid).collect() }
    }

    /// The one case that `reader` holds.
    ///
    /// # Errors
    /// If it does not hold exactly one valid case.
    pub fn read(reader: &mut Reader) -> Result<Self, ReadError> {
        let (Board { layers, markers }, format) = (reader.only_board()?, reader.format());
        let grid = |layers: &[BitGrid]| {
            let kind =
                |cell| layers.iter().position(|layer| layer.get(cell)).map_or(0, |at| at + 1);
            Grid::from_fn(layers[0].size(), |cell| format.terrain[kind(cell)].letter)
        };
        let mut grids: Vec<_> = layers.chunks(format.terrain.len() - 1).map(grid).collect();
        format.marker_letters().zip(markers).for_each(|(letter, cell)| grids[0][cell] = letter);
        Ok(Self { grids })
    }

    /// Its sides.
    pub fn size(&self) -> Size {
        self.grids[0].size()
    }

    /// The same with rows and columns exchanged.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let turn = |grid: &Grid| {
            Grid::from_fn(grid.size().transposed(), |cell| grid[Cell::new(cell.column, cell.row)])
        };
        Self { grids: self.grids.iter().map(turn).collect() }
    }

    /// Where the markers are, in the order of [`Format::marker_letters`].
    pub fn markers(&self, format: &Format) -> Vec<Cell> {
        format.markers.iter().flat_map(|marker| self.grids[0].find(marker.symbol.letter)).collect()
    }

    /// Writes it in the judge's exact format.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{} {}", self.size().rows(), self.size().columns())?;
        let mut rows = self.grids.iter().flat_map(Grid::rows);
        rows.try_for_each(|row| out.write_all(row).and_then(|()| out.write_all(b"\n")))
    }

    /// What [`write`](Self::write) writes.
    pub fn text(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory");
        String::from_utf8(bytes).expect("letters are ASCII")
    }

    /// The case as the engine takes it.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    ///
    /// # Panics
    /// If it is not a valid case of `problem`.
    pub fn puzzle(&self, problem: &Problem) -> Result<Puzzle, Error> {
        let format = &problem.format;
        let layers = self.grids.iter().flat_map(|grid| {
            let layer =
                move |letter| BitGrid::from_fn(grid.size(), move |cell| grid[cell] == letter);
            format.terrain[1..].iter().map(move |symbol| layer(symbol.letter))
        });
        (problem.pose)(Board {
            layers: layers.collect::<Result<_, _>>()?,
            markers: self.markers(format),
        })
    }

    /// The right answer. Errors and panics are those of [`puzzle`](Self::puzzle).
    pub fn solve(&self, problem: &Problem) -> Result<Outcome, Error> {
        self.puzzle(problem)?.solve()
    }
}
