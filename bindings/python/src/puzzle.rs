//! Puzzles that are made of arrays.

use std::borrow::Cow;

use gridtide_engine::{BitGrid, Cell, Error, Outcome, Size, ThawQuestion, arrival_times_into};
use gridtide_messages::messages;
use gridtide_problems::{Family, Problem, WayOut};
use gridtide_read::{PackedCase, PackedGrid};
use numpy::PyArray2;
use numpy::prelude::*;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arrays::{self, Array, shape_of};
use crate::error::{as_tuple, engine_error, value_error, warn};
use crate::places::{Places, one_cell};
use crate::{interrupt, rules};

messages! {
    enum PuzzleFault {
        Overlap { one: &'static str, other: &'static str, cell: String },
        NoSwans,
        NoGoal,
        NeedlessGoal,
        NotProven { presses: u64 },
    }
}

#[pyclass(frozen, module = "gridtide._native")]
pub struct Puzzle {
    pub problem: Cow<'static, Problem>,
    pub puzzle: gridtide_problems::Puzzle,
}

#[pymethods]
impl Puzzle {
    #[staticmethod]
    #[pyo3(signature = (water, swans, rock, rules, /))]
    fn thaw(
        water: &Bound<PyAny>,
        swans: &Bound<PyAny>,
        rock: Option<&Bound<PyAny>>,
        rules: &Bound<PyDict>,
    ) -> PyResult<Self> {
        let (py, problem) = (rules.py(), rules::problem("thaw", rules)?);
        let (size, water) = first_grid("water", water)?;
        let swans = Places::new("swans", swans, size)?.into_list(py)?;
        if swans.is_empty() && *problem.family() == Family::Thaw(ThawQuestion::SwansMeet) {
            return Err(value_error(PuzzleFault::NoSwans));
        }
        let mut layers = vec![(b'.', water)];
        if let Some(rock) = rock {
            let rock = Array::new("rock", rock)?.pack(size)?;
            require_apart(("swans", &swans), ("rock", &rock))?;
            layers.push((b'#', rock));
        }
        let grid = PackedGrid { layers, markers: vec![(b'L', swans)] };
        Self::new(py, problem, size, vec![grid], ["water", "rock"])
    }

    #[staticmethod]
    #[pyo3(signature = (blocked, sources, start, goal, rules, /))]
    fn escape(
        blocked: &Bound<PyAny>,
        sources: &Bound<PyAny>,
        start: &Bound<PyAny>,
        goal: &Bound<PyAny>,
        rules: &Bound<PyDict>,
    ) -> PyResult<Self> {
        let (py, problem) = (rules.py(), rules::problem("escape", rules)?);
        let (size, blocked) = first_grid("blocked", blocked)?;
        let sources = Places::new("sources", sources, size)?.into_mask(size)?;
        let start = vec![one_cell("start", start, size)?];
        let goal = Places::new("goal", goal, size)?.into_list(py)?;
        match (matches!(problem.family(), Family::Escape { way_out: WayOut::Den, .. }), &goal[..]) {
            (true, []) => return Err(value_error(PuzzleFault::NoGoal)),
            (false, [_, ..]) => return Err(value_error(PuzzleFault::NeedlessGoal)),
            _ => {}
        }
        for cells in [("start", &start[..]), ("goal", &goal)] {
            require_apart(cells, ("blocked", &blocked))?;
            require_apart(cells, ("sources", &sources))?;
        }
        let layers = vec![(b'X', blocked), (b'*', sources)];
        let grid = PackedGrid { layers, markers: vec![(b'S', start), (b'D', goal)] };
        Self::new(py, problem, size, vec![grid], ["blocked", "sources"])
    }

    #[staticmethod]
    #[pyo3(signature = (a, b, rules, /))]
    fn flip(a: &Bound<PyAny>, b: &Bound<PyAny>, rules: &Bound<PyDict>) -> PyResult<Self> {
        let problem = rules::problem("flip", rules)?;
        let (size, a) = first_grid("a", a)?;
        let matrix = |ones| PackedGrid { layers: vec![(b'1', ones)], markers: Vec::new() };
        let grids = vec![matrix(a), matrix(Array::new("b", b)?.pack(size)?)];
        Self::new(rules.py(), problem, size, grids, ["a", "b"])
    }

    fn solve(&self, py: Python) -> PyResult<Py<PyAny>> {
        answer(py, interrupt::run(py, |settings| self.puzzle.solve_with(settings))?)
    }
}

impl Puzzle {
    /// `layers` names the two arguments that may not overlap.
    fn new(
        py: Python,
        problem: Cow<'static, Problem>,
        size: Size,
        grids: Vec<PackedGrid>,
        layers: [&'static str; 2],
    ) -> PyResult<Self> {
        let case = PackedCase { size, numbers: Vec::new(), grids };
        let puzzle = py.detach(|| problem.family().build_puzzle(case));
        Ok(Self { puzzle: puzzle.map_err(|error| naming(layers, error))?, problem })
    }
}

#[pyfunction]
#[pyo3(signature = (blocked, sources, /))]
pub fn arrival_times<'py>(
    blocked: &Bound<'py, PyAny>,
    sources: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArray2<i32>>> {
    let (py, blocked) = (blocked.py(), Array::new("blocked", blocked)?);
    let size = blocked.size()?;
    size.require_timeable().map_err(engine_error)?;
    let sources = Places::new("sources", sources, size)?.into_mask(size)?;
    let (blocked, array) = (blocked.pack(size)?, arrays::empty(py, shape_of(size))?);
    let mut borrowed = array.readwrite();
    let times = borrowed.as_slice_mut()?;
    interrupt::interruptible(py, |settings| {
        arrival_times_into(&blocked, &sources, times, settings)
    })?
    .map_err(|error| naming(["blocked", "sources"], error))?;
    Ok(array)
}

/// A number, `None` or infinity, with a warning if it is not proven.
pub fn answer(py: Python, outcome: Outcome) -> PyResult<Py<PyAny>> {
    if let Outcome::AtMost(presses) = outcome {
        warn(py, PuzzleFault::NotProven { presses })?;
    }
    match outcome {
        Outcome::Forever => f64::INFINITY.into_py_any(py),
        _ => outcome.answer().into_py_any(py),
    }
}

/// The argument whose size the others must have.
fn first_grid(name: &'static str, value: &Bound<PyAny>) -> PyResult<(Size, BitGrid)> {
    let array = Array::new(name, value)?;
    let size = array.size()?;
    Ok((size, array.pack(size)?))
}

fn require_apart(
    (one, cells): (&'static str, &[Cell]),
    (other, grid): (&'static str, &BitGrid),
) -> PyResult<()> {
    let shared = cells.iter().find(|&&cell| grid.get(cell));
    shared.map_or(Ok(()), |&cell| Err(naming([one, other], Error::Occupied(cell))))
}

/// The engine's `error`, which names these two arguments if they share a cell.
fn naming([one, other]: [&'static str; 2], error: Error) -> PyErr {
    match error {
        Error::Occupied(cell) => {
            value_error(PuzzleFault::Overlap { one, other, cell: as_tuple(cell) })
        }
        _ => engine_error(error),
    }
}
