//! Arguments that name cells: one cell, a list of them, or a mask.

use gridtide_engine::{BitGrid, Cell, Error, Size};
use gridtide_messages::messages;
use numpy::prelude::*;
use numpy::{PyArray2, PyUntypedArray};
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyIterator, PyList, PySet, PyTuple};

use crate::arrays::{Array, shape_of};
use crate::error::{engine_error, shown, value_error};
use crate::interrupt;

messages! {
    enum PlaceFault {
        NotACell { name: &'static str, value: String },
        NeitherCellsNorMask { name: &'static str, shape: String, rows: usize, columns: usize },
        CellsOrMask { name: &'static str },
        CellsOrAxes { name: &'static str },
        Outside { name: &'static str, row: i64, column: i64, size: Size },
    }
}

pub enum Places {
    List(Vec<Cell>),
    Mask(BitGrid),
}

impl Places {
    /// The cells that `value` names in a grid of `size`. `None` names none.
    pub fn new(name: &'static str, value: &Bound<PyAny>, size: Size) -> PyResult<Self> {
        if value.is_none() {
            return Ok(Self::List(Vec::new()));
        }
        let value = &as_sequence(value)?;
        let (array, (rows, columns)) = (Array::new(name, value)?, shape_of(size));
        let has_grids_shape = array.items.shape() == [rows, columns];
        match array.items.shape() {
            [0] | [0, 2] => Ok(Self::List(Vec::new())),
            [2, 2] if holds_only::<PyUntypedArray>(value) && value.is_instance_of::<PyTuple>() => {
                Err(value_error(PlaceFault::CellsOrAxes { name }))
            }
            _ if has_grids_shape && is_mask(value, &array, size)? => {
                array.pack(size).map(Self::Mask)
            }
            [2] | [_, 2] if !array.is_boolean() => cells(&array, size).map(Self::List),
            _ => {
                let shape = array.shape()?;
                Err(value_error(PlaceFault::NeitherCellsNorMask { name, shape, rows, columns }))
            }
        }
    }

    pub fn into_list(self, py: Python) -> PyResult<Vec<Cell>> {
        match self {
            Self::List(cells) => Ok(cells),
            Self::Mask(mask) => interrupt::run(py, |_| {
                let mut cells = room_for(mask.count() as usize)?;
                cells.extend(mask.ones());
                Ok(cells)
            }),
        }
    }

    pub fn into_mask(self, size: Size) -> PyResult<BitGrid> {
        match self {
            Self::Mask(mask) => Ok(mask),
            Self::List(cells) => {
                let mut mask = BitGrid::new(size).map_err(engine_error)?;
                cells.into_iter().for_each(|cell| mask.set(cell, true));
                Ok(mask)
            }
        }
    }
}

pub fn one_cell(name: &'static str, value: &Bound<PyAny>, size: Size) -> PyResult<Cell> {
    let array = Array::new(name, value)?;
    if !matches!(array.items.shape(), [2] | [1, 2]) || array.is_boolean() {
        return Err(value_error(PlaceFault::NotACell { name, value: shown(value)? }));
    }
    Ok(cells(&array, size)?[0])
}

/// NumPy takes a set or an iterator for a single object.
fn as_sequence<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let is_set = value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>();
    match is_set || value.is_instance_of::<PyIterator>() {
        true => value.py().get_type::<PyList>().call1((value,)),
        false => Ok(value.clone()),
    }
}

/// Whether an `array` with the grid's own shape is a mask. In a grid of two columns, a list of
/// cells may have that shape too.
fn is_mask(value: &Bound<PyAny>, array: &Array, size: Size) -> PyResult<bool> {
    let dtype = array.items.dtype();
    let has_type_of_indices = dtype.kind() == b'i' && dtype.itemsize() >= 4;
    if size.columns() != 2 || !has_type_of_indices {
        return Ok(true);
    }
    if holds_only::<PyTuple>(value) {
        return Ok(false);
    }
    let Ok(mut cells) = cells(array, size) else { return Ok(true) };
    cells.sort_unstable();
    let has_repeats = cells.windows(2).any(|pair| pair[0] == pair[1]);
    if has_repeats {
        Ok(true)
    } else {
        Err(value_error(PlaceFault::CellsOrMask { name: array.name }))
    }
}

fn holds_only<T: pyo3::PyTypeCheck>(value: &Bound<PyAny>) -> bool {
    let is_one = |item: PyResult<Bound<PyAny>>| item.is_ok_and(|item| item.is_instance_of::<T>());
    value.try_iter().is_ok_and(|mut items| items.all(is_one))
}

/// The pairs of integers in `array`.
fn cells(array: &Array, size: Size) -> PyResult<Vec<Cell>> {
    let pairs = array.items.call_method1("astype", ("int64",))?.call_method1("reshape", (-1, 2))?;
    let pairs = pairs.cast_into::<PyArray2<i64>>()?.try_readonly()?;
    let mut cells = room_for(pairs.shape()[0]).map_err(engine_error)?;
    for pair in pairs.as_array().rows() {
        let (name, row, column) = (array.name, pair[0], pair[1]);
        let cell = row.try_into().ok().zip(column.try_into().ok());
        let cell = cell.map(|(row, column)| Cell::new(row, column)).filter(|&it| size.contains(it));
        cells.push(
            cell.ok_or_else(|| value_error(PlaceFault::Outside { name, row, column, size }))?,
        );
    }
    Ok(cells)
}

fn room_for(count: usize) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    cells.try_reserve_exact(count)?;
    Ok(cells)
}
