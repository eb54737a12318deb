use std::fmt;

use gridtide_messages::{Arg, Message, ToArg};

use crate::Error;

/// The most cells that one grid may have, in any proportions.
pub const MAX_CELLS: u64 = 1 << 32;

/// A place in a grid, counted from 0 at the top left. It is displayed counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// How many rows lie above it.
    pub row: usize,
    /// How many columns lie to its left.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`. Constant time.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The cell with its row and column exchanged. Constant time.
    #[must_use]
    pub fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    /// The steps to `other` when nothing is in the way. Constant time.
    pub fn distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) as u64 + self.column.abs_diff(other.column) as u64
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row as u128 + 1, self.column as u128 + 1)
    }
}

impl ToArg for Cell {
    /// The row and the column, counted from 1, in the reader's language.
    fn to_arg(&self) -> Arg {
        let from_one = |index: usize| Arg::Number(index as i128 + 1);
        let (row, column) = (from_one(self.row), from_one(self.column));
        Arg::Message(Message::named("cell-position").with("row", row).with("column", column))
    }
}

/// The sides of a grid of 1 to [`MAX_CELLS`] cells. Every method takes constant time.
///
/// ```
/// # use gridtide_engine::{Cell, Error, Size};
/// let size = Size::new(3, 4)?;
/// assert_eq!(size.area(), 12);
/// assert_eq!(size.neighbours(Cell::new(0, 0)).count(), 2);
/// assert_eq!(Size::new(65_536, 65_537), Err(Error::TooLarge));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    columns: usize,
}

impl Size {
    /// Checks the sides.
    ///
    /// # Errors
    /// [`Error::Empty`] or [`Error::TooLarge`]. On a 32-bit target, [`Error::OutOfMemory`] for a
    /// side of 2^31 or more.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        match (rows as u64).saturating_mul(columns as u64) {
            0 => Err(Error::Empty),
            // The solvers round sides up and add to them, which must not overflow a `usize`.
            1..=MAX_CELLS if isize::try_from(rows.max(columns)).is_err() => Err(Error::OutOfMemory),
            1..=MAX_CELLS => Ok(Self { rows, columns }),
            _ => Err(Error::TooLarge),
        }
    }

    /// The height.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    #[inline]
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells.
    pub fn area(self) -> u64 {
        self.rows as u64 * self.columns as u64
    }

    /// Whether `cell` lies inside.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Whether `cell` is in the first or last row or column.
    pub fn is_on_border(self, cell: Cell) -> bool {
        [0, self.rows - 1].contains(&cell.row) || [0, self.columns - 1].contains(&cell.column)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| Cell::new(row, at)))
    }

    /// The cells inside that share a side with `cell`, in reading order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let step = move |(down, right)| {
            Cell::new(cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right))
        };
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(step).into_iter().filter(move |&c| self.contains(c))
    }

    /// The size with rows and columns exchanged.
    #[must_use]
    pub fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    pub(crate) fn require_inside(self, cell: Cell) -> Result<(), Error> {
        if self.contains(cell) { Ok(()) } else { Err(Error::Outside(cell, self)) }
    }

    pub(crate) fn require_length(self, length: usize) -> Result<(), Error> {
        if length as u64 == self.area() { Ok(()) } else { Err(Error::WrongLength(length, self)) }
    }

    pub(crate) fn require_same(self, other: Self) -> Result<(), Error> {
        if self == other { Ok(()) } else { Err(Error::SizesDiffer(self, other)) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.columns)
    }
}

impl ToArg for Size {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}
