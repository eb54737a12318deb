//! Messages as Python's exceptions and warnings, in the language of the locale.

use std::ffi::CString;
use std::sync::LazyLock;

use gridtide_engine::{Cell, Error};
use gridtide_messages::{Locale, Message, ToMessage, Wording, messages, shortened};
use gridtide_read::{ReadError, ReadErrorKind};
use pyo3::exceptions::{PyMemoryError, PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

messages! {
    enum PythonNote {
        Placed { line: u64, column: u64, message: Message },
        WithHelp { message: Message, help: String },
    }
}

static WORDING: LazyLock<Wording> =
    LazyLock::new(|| Wording::new(Locale::of_environment(sys_locale::get_locale)));

static OUT_OF_MEMORY: LazyLock<String> = LazyLock::new(|| say(&Error::OutOfMemory));

/// Parses the catalogue now, since that would abort if it were left until memory has run out.
pub fn load_wording() {
    LazyLock::force(&OUT_OF_MEMORY);
}

pub fn wording() -> &'static Wording {
    &WORDING
}

fn say(message: &impl ToMessage) -> String {
    match WORDING.help(message) {
        Some(help) => WORDING.say(&PythonNote::WithHelp { message: message.to_message(), help }),
        None => WORDING.say(message),
    }
}

pub fn value_error(cause: impl ToMessage) -> PyErr {
    PyValueError::new_err(say(&cause))
}

pub fn type_error(cause: impl ToMessage) -> PyErr {
    PyTypeError::new_err(say(&cause))
}

pub fn engine_error(error: Error) -> PyErr {
    match error {
        Error::OutOfMemory => PyMemoryError::new_err(OUT_OF_MEMORY.as_str()),
        _ => value_error(error),
    }
}

pub fn read_error(error: ReadError) -> PyErr {
    match (error.kind(), error.place()) {
        (ReadErrorKind::OutOfMemory, _) => engine_error(Error::OutOfMemory),
        (_, Some(place)) => value_error(placed(place, &error)),
        (_, None) => value_error(error),
    }
}

pub fn placed(place: &gridtide_read::Place, message: &impl ToMessage) -> Message {
    let (line, column, message) = (place.line(), place.column(), message.to_message());
    PythonNote::Placed { line, column, message }.to_message()
}

/// Warns at the line that called the package.
pub fn warn(py: Python, warning: impl ToMessage) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(say(&warning))?, 2)
}

/// A cell as Python writes it, counted from 0.
pub fn as_tuple(Cell { row, column }: Cell) -> String {
    format!("({row}, {column})")
}

/// The start of a value's `repr`.
pub fn shown(value: &Bound<PyAny>) -> PyResult<String> {
    Ok(shortened(&value.repr()?.to_string_lossy(), 60))
}
