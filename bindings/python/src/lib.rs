//! `gridtide._native`: turns Python's arguments into puzzles, and results into Python's values.
//! The package around it has the signatures and the docs that users see.

mod arrays;
mod error;
mod explanation;
mod grid;
mod interrupt;
mod memory;
mod places;
mod puzzle;
mod rules;
mod text;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use super::*;
    #[pymodule_export]
    use crate::explanation::Reasons;
    #[pymodule_export]
    use crate::puzzle::{Puzzle, arrival_times};
    #[pymodule_export]
    use crate::text::{output, solve};

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        error::load_wording();
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
