use std::fmt;
use std::str::FromStr;

use super::Edge;
use crate::{Cell, Error, Size};

const MOST_CELLS: u64 = 1 << 16;
const LONGEST_CLIPPED_SIDE: usize = 31;

gridtide_messages::messages! {
    /// Why a stamp is refused. [`Error::BadStamp`] says the same, but only in English.
    #[derive(Copy, Eq)]
    pub enum StampFault { NotBinaryRows, UnevenRows, NoCells, TooLarge, NoCentre, TooLongToClip }
}

impl std::error::Error for StampFault {}

impl From<StampFault> for Error {
    fn from(fault: StampFault) -> Self {
        // The variant holds static text, so it cannot come from the catalogue.
        Self::BadStamp(match fault {
            StampFault::NotBinaryRows => "a stamp is rows of 0 and 1 with / between them",
            StampFault::UnevenRows => "the rows of a stamp must have one length",
            StampFault::NoCells => "a stamp needs at least one 1",
            StampFault::TooLarge => "a stamp may have at most 65,536 cells",
            StampFault::NoCentre => "a clipped stamp needs odd sides, so that it has a centre",
            StampFault::TooLongToClip => "a clipped stamp may have sides of at most 31",
        })
    }
}

/// The cells that one press inverts, within a rectangle of up to 65,536 cells.
/// Every method is linear in those at worst.
///
/// ```
/// # use gridtide_engine::{Cell, Stamp};
/// let corner: Stamp = "11/10".parse()?;
/// assert_eq!(corner.cells(), [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 0)]);
/// assert_eq!(corner.to_string(), "11/10");
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    size: Size,
    cells: Vec<Cell>,
}

impl Stamp {
    /// The cells of a rectangle for which `is_set`.
    ///
    /// # Errors
    /// [`Error::BadStamp`] if there are none, or the rectangle is too large.
    pub fn from_fn(size: Size, is_set: impl Fn(Cell) -> bool) -> Result<Self, Error> {
        Ok(Self::build(size, is_set)?)
    }

    /// As [`FromStr`], with a fault that can be worded in any language.
    #[doc(hidden)]
    pub fn parse(text: &str) -> Result<Self, StampFault> {
        let rows: Vec<_> = text.split('/').map(|row| row.trim().as_bytes()).collect();
        if rows.iter().any(|row| row.is_empty() || row.iter().any(|digit| !b"01".contains(digit))) {
            return Err(StampFault::NotBinaryRows);
        }
        if rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(StampFault::UnevenRows);
        }
        let size = Size::new(rows.len(), rows[0].len()).map_err(|_| StampFault::TooLarge)?;
        Self::build(size, |cell| rows[cell.row][cell.column] == b'1')
    }

    /// As [`from_fn`](Self::from_fn), with a fault that can be worded in any language.
    #[doc(hidden)]
    pub fn build(size: Size, is_set: impl Fn(Cell) -> bool) -> Result<Self, StampFault> {
        if size.area() > MOST_CELLS {
            return Err(StampFault::TooLarge);
        }
        let cells: Vec<_> = size.cells().filter(|&cell| is_set(cell)).collect();
        if cells.is_empty() { Err(StampFault::NoCells) } else { Ok(Self { size, cells }) }
    }

    /// The full 3×3 block.
    pub fn block() -> Self {
        let size = Size::new(3, 3).expect("a valid size");
        Self { size, cells: size.cells().collect() }
    }

    /// The sides of the stamp's rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells of the rectangle that a press inverts, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How far down and to the right each inverted cell is from the cell that names a press.
    pub fn offsets(&self, edge: Edge) -> impl Iterator<Item = (isize, isize)> {
        let middle = |side: usize| if edge == Edge::Clipped { side as isize / 2 } else { 0 };
        let (top, left) = (middle(self.size.rows()), middle(self.size.columns()));
        self.cells.iter().map(move |cell| (cell.row as isize - top, cell.column as isize - left))
    }

    /// Checks that the stamp can be used with [`Edge::Clipped`].
    ///
    /// # Errors
    /// [`Error::BadStamp`].
    #[doc(hidden)]
    pub fn require_clippable(&self) -> Result<(), Error> {
        self.clipping_fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Why the stamp cannot be used with [`Edge::Clipped`], if it cannot.
    #[doc(hidden)]
    pub fn clipping_fault(&self) -> Option<StampFault> {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        if rows % 2 == 0 || columns % 2 == 0 {
            Some(StampFault::NoCentre)
        } else if rows.max(columns) > LONGEST_CLIPPED_SIDE {
            Some(StampFault::TooLongToClip)
        } else {
            None
        }
    }

    /// Whether a press inverts the whole rectangle.
    pub(super) fn is_solid(&self) -> bool {
        self.cells.len() as u64 == self.size.area()
    }

    /// The stretches of cells that lie side by side, in reading order: each one's first cell, and
    /// the cell just after its last.
    pub(super) fn runs(&self) -> Vec<[Cell; 2]> {
        let runs = self.cells.chunk_by(|a, b| *b == Cell::new(a.row, a.column + 1));
        runs.map(|run| [run[0], Cell::new(run[0].row, run[0].column + run.len())]).collect()
    }

    /// Whether the stamp lies inside a matrix of `size` when its top left cell is at `corner`.
    pub(super) fn fits(&self, corner: Cell, size: Size) -> bool {
        corner.row + self.size.rows() <= size.rows()
            && corner.column + self.size.columns() <= size.columns()
    }

    /// The cells that the stamp inverts when its top left cell is at `corner`.
    pub(super) fn at(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        self.cells.iter().map(move |at| Cell::new(corner.row + at.row, corner.column + at.column))
    }

    /// The top left cell of the press that has `cell` under its first, if that press fits.
    pub(super) fn corner_to_fix(&self, cell: Cell, size: Size) -> Option<Cell> {
        let first = self.cells[0];
        let row = cell.row.checked_sub(first.row)?;
        let corner = Cell::new(row, cell.column.checked_sub(first.column)?);
        self.fits(corner, size).then_some(corner)
    }

    pub(super) fn transposed(&self) -> Self {
        self.moved(self.size.transposed(), Cell::transposed)
    }

    pub(super) fn upside_down(&self) -> Self {
        let (bottom, right) = (self.size.rows() - 1, self.size.columns() - 1);
        self.moved(self.size, |cell| Cell::new(bottom - cell.row, right - cell.column))
    }

    fn moved(&self, size: Size, to: impl Fn(Cell) -> Cell) -> Self {
        let mut cells: Vec<_> = self.cells.iter().copied().map(to).collect();
        cells.sort();
        Self { size, cells }
    }
}

impl FromStr for Stamp {
    type Err = Error;

    /// Reads rows of `0` and `1` with `/` between them.
    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::parse(text)?)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.cells().try_for_each(|cell| {
            let slash = if cell.row > 0 && cell.column == 0 { "/" } else { "" };
            write!(f, "{slash}{}", u8::from(self.cells.binary_search(&cell).is_ok()))
        })
    }
}
