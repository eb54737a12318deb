//! Getting NumPy arrays from arguments, and making them for results.

use gridtide_engine::{Cell, Size, Times};
use gridtide_messages::messages;
use numpy::prelude::*;
use numpy::{Element, PyArray2, PyUntypedArray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::{type_error, value_error};

messages! {
    enum ArrayFault {
        Ragged { name: &'static str },
        Masked { name: &'static str },
        NotAnArray { name: &'static str, kind: String },
        NotIntegers { name: &'static str, dtype: String },
    }
}

/// An argument as an array of booleans or integers, with the name that errors call it by.
pub struct Array<'py> {
    pub name: &'static str,
    pub items: Bound<'py, PyUntypedArray>,
}

impl<'py> Array<'py> {
    /// An array is not copied unless its items are out of alignment.
    pub fn new(name: &'static str, value: &Bound<'py, PyAny>) -> PyResult<Self> {
        let py = value.py();
        // `asarray` would drop the mask, and let a flood through cells that nobody knows.
        if value.hasattr("filled")?
            && py.import("numpy.ma")?.call_method1("is_masked", (value,))?.is_truthy()?
        {
            return Err(value_error(ArrayFault::Masked { name }));
        }
        let items = match py.import("numpy")?.call_method1("asarray", (value,)) {
            Err(cause) if cause.is_instance_of::<PyValueError>(py) => {
                let error = value_error(ArrayFault::Ragged { name });
                error.set_cause(py, Some(cause));
                return Err(error);
            }
            items => items?.cast_into::<PyUntypedArray>()?,
        };
        // NumPy makes floats of an empty list.
        if !b"biu".contains(&items.dtype().kind()) && !items.is_empty() {
            return Err(type_error(match items.ndim() {
                0 => ArrayFault::NotAnArray { name, kind: value.get_type().name()?.to_string() },
                _ => ArrayFault::NotIntegers { name, dtype: items.dtype().to_string() },
            }));
        }
        let items =
            if items.is_aligned() { items } else { items.call_method0("copy")?.cast_into()? };
        Ok(Self { name, items })
    }

    pub fn is_boolean(&self) -> bool {
        self.items.dtype().kind() == b'b'
    }

    /// The shape as Python writes it.
    pub fn shape(&self) -> PyResult<String> {
        Ok(self.items.getattr("shape")?.to_string())
    }
}

/// An array that is yet to be filled. NumPy allocates it, so too little memory is a `MemoryError`.
pub fn empty<T: Element>(py: Python, shape: (usize, usize)) -> PyResult<Bound<PyArray2<T>>> {
    Ok(py.import("numpy")?.call_method1("empty", (shape, T::get_dtype(py)))?.cast_into()?)
}

pub fn shape_of(size: Size) -> (usize, usize) {
    (size.rows(), size.columns())
}

pub fn of_times<'py>(py: Python<'py>, times: &Times) -> PyResult<Bound<'py, PyArray2<i32>>> {
    let array = empty(py, shape_of(times.size()))?;
    array.readwrite().as_slice_mut()?.copy_from_slice(times.as_slice());
    Ok(array)
}

/// A row for each of the `cells`.
pub fn of_cells<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Bound<'py, PyArray2<usize>>> {
    let array = empty(py, (cells.len(), 2))?;
    for (pair, cell) in array.readwrite().as_slice_mut()?.as_chunks_mut().0.iter_mut().zip(cells) {
        *pair = [cell.row, cell.column];
    }
    Ok(array)
}

/// Unlike `PyBytes::new`, this does not panic if there is too little memory.
pub fn bytes<'py>(py: Python<'py>, content: &[u8]) -> PyResult<Bound<'py, PyBytes>> {
    PyBytes::new_with(py, content.len(), |bytes| {
        bytes.copy_from_slice(content);
        Ok(())
    })
}
