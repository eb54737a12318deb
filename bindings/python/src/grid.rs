//! Packing a 2-D array of any strides into a bit grid, in one pass over it.

use gridtide_engine::{BitGrid, Error, GridBuilder, Settings, Size};
use gridtide_messages::messages;
use numpy::ndarray::{ArrayView1, ArrayView2, ArrayViewMut1, Axis};
use numpy::prelude::*;
use numpy::{Element, PyArray2};
use pyo3::prelude::*;

use crate::arrays::Array;
use crate::error::value_error;
use crate::interrupt;

/// A row is packed in pieces of so many cells, which is a whole number of words.
const PIECE: usize = 1 << 12;
/// Rows of fewer cells cost more to start than to pack.
const SHORT_ROW: usize = 16;

messages! {
    pub enum GridFault {
        NotTwoAxes { name: &'static str, shape: String },
        BadSize { name: &'static str, shape: String, error: Error },
        OtherShape { name: &'static str, shape: String, rows: usize, columns: usize },
    }
}

impl Array<'_> {
    /// The size of the grid that this is.
    pub fn size(&self) -> PyResult<Size> {
        let name = self.name;
        let &[rows, columns] = self.items.shape() else {
            return Err(value_error(GridFault::NotTwoAxes { name, shape: self.shape()? }));
        };
        Size::new(rows, columns).or_else(|error| {
            Err(value_error(GridFault::BadSize { name, shape: self.shape()?, error }))
        })
    }

    /// The cells that are not zero, in a grid that must have this `size`.
    pub fn pack(&self, size: Size) -> PyResult<BitGrid> {
        if self.size()? != size {
            let (name, shape, rows, columns) =
                (self.name, self.shape()?, size.rows(), size.columns());
            return Err(value_error(GridFault::OtherShape { name, shape, rows, columns }));
        }
        // Neither a sign nor the order of its bytes changes whether an integer is zero.
        match self.items.dtype().itemsize() {
            1 => self.pack_as::<u8>(),
            2 => self.pack_as::<u16>(),
            4 => self.pack_as::<u32>(),
            _ => self.pack_as::<u64>(),
        }
    }

    fn pack_as<T: Element + Copy + Default + PartialEq>(&self) -> PyResult<BitGrid> {
        let py = self.items.py();
        let items = self.items.call_method1("view", (T::get_dtype(py),))?;
        let items = items.cast_into::<PyArray2<T>>()?.try_readonly()?;
        let cells = items.as_array();
        let cost_along = |axis| {
            let (length, stride) = (cells.len_of(Axis(axis)), cells.stride_of(Axis(axis)));
            (SHORT_ROW.saturating_sub(length), stride != 1, stride.unsigned_abs())
        };
        let is_by_columns = cost_along(0) < cost_along(1);
        interrupt::run(py, |settings| match is_by_columns {
            true => pack_rows(cells.t(), settings)?.transposed(),
            false => pack_rows(cells, settings),
        })
    }
}

fn pack_rows<T: Copy + Default + PartialEq>(
    cells: ArrayView2<T>,
    settings: &Settings,
) -> Result<BitGrid, Error> {
    let size = Size::new(cells.nrows(), cells.ncols())?;
    let (mut builder, mut gathered) = (GridBuilder::default(), [T::default(); PIECE]);
    builder.expect(size.columns(), Some(size.rows()));
    builder.trust_promise()?;
    let mut pieces = 0;
    for row in cells.rows() {
        for piece in row.axis_chunks_iter(Axis(0), PIECE) {
            pieces += 1_u64;
            if pieces % 64 == 0 {
                settings.check()?;
            }
            builder.push_cells(in_order(piece.view(), &mut gathered))?;
        }
    }
    builder.finish(size)
}

/// The cells of `piece` side by side: where they are if they lie so, or else in the `buffer`.
fn in_order<'a, T: Copy>(piece: ArrayView1<'a, T>, buffer: &'a mut [T]) -> &'a [T] {
    let buffer = &mut buffer[..piece.len()];
    match (piece.to_slice(), piece.to_slice_memory_order()) {
        (Some(cells), _) => return cells,
        (None, Some(mirrored)) => {
            buffer.iter_mut().zip(mirrored.iter().rev()).for_each(|(to, from)| *to = *from)
        }
        (None, None) => ArrayViewMut1::from(&mut *buffer).assign(&piece),
    }
    buffer
}
