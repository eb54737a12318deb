//! Problems of the catalogue, from their judges' text.

use std::io::{self, Read, Write};

use gridtide_engine::{Error, Outcome, Settings};
use gridtide_format::Framing;
use gridtide_messages::messages;
use gridtide_problems::{Problem, Puzzle, Reader};
use gridtide_read::ReadError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};

use crate::arrays::bytes;
use crate::error::{placed, read_error, warn};
use crate::interrupt;
use crate::puzzle::answer;
use crate::rules::{self, Argument, Expected};

messages! {
    enum TextNote { SkippedTitle }
}

#[pyfunction]
#[pyo3(signature = (problem, text, strict, rules, /))]
pub fn solve(
    problem: &Bound<PyAny>,
    text: &Bound<PyAny>,
    strict: &Bound<PyAny>,
    rules: &Bound<PyDict>,
) -> PyResult<Py<PyAny>> {
    let (py, problem) = (rules.py(), rules::problem(&problem.to_string(), rules)?);
    let is_single = problem.format().framing == Framing::Single;
    let outcomes = solve_each(&problem, text, strict, is_single, |_, puzzle, settings| {
        puzzle.solve_with(settings)
    })?;
    if is_single {
        return answer(py, outcomes[0]);
    }
    let answers = PyList::empty(py);
    outcomes.into_iter().try_for_each(|outcome| answers.append(answer(py, outcome)?))?;
    Ok(answers.into_any().unbind())
}

#[pyfunction]
#[pyo3(signature = (problem, text, strict, rules, /))]
pub fn output<'py>(
    problem: &Bound<PyAny>,
    text: &Bound<PyAny>,
    strict: &Bound<PyAny>,
    rules: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyBytes>> {
    let (py, problem) = (rules.py(), rules::problem(&problem.to_string(), rules)?);
    let (spelling, mut out) = (problem.spelling(), Buffer::default());
    let outcomes = solve_each(&problem, text, strict, false, |index, puzzle, settings| {
        let answer = spelling.solve(puzzle, settings)?;
        let written = spelling.write(&mut out, &answer, index).and_then(|()| writeln!(out));
        written.map(|()| answer.outcome).map_err(|_| Error::OutOfMemory)
    })?;
    outcomes.into_iter().try_for_each(|outcome| answer(py, outcome).map(drop))?;
    bytes(py, &out.0)
}

/// Calls `solve` with the index of each case of `text`, which may have to be a single one.
fn solve_each(
    problem: &Problem,
    text: &Bound<PyAny>,
    strict: &Bound<PyAny>,
    is_single: bool,
    mut solve: impl FnMut(usize, &Puzzle, &Settings) -> Result<Outcome, Error> + Send,
) -> PyResult<Vec<Outcome>> {
    let (py, strict) = (text.py(), Argument { name: "strict", value: strict }.truth()?);
    let text = match (text.cast::<PyString>(), text.cast::<PyBytes>()) {
        (Ok(text), _) => text.encode_utf8()?,
        (_, Ok(bytes)) => bytes.clone(),
        _ => return Err(Argument { name: "text", value: text }.unexpected(Expected::Text, false)),
    };
    let text = text.as_bytes();
    let solved = interrupt::interruptible(py, |settings| {
        let mut reader = Reader::new(problem, Cancellable { text, settings }).strict(strict);
        let mut outcomes = Vec::new();
        while let Some(puzzle) = match is_single {
            true => outcomes.is_empty().then(|| reader.only_case()),
            false => reader.next(),
        } {
            outcomes.try_reserve(1).map_err(Error::from)?;
            outcomes.push(solve(outcomes.len(), &puzzle?, settings)?);
        }
        Ok::<_, ReadError>((outcomes, reader.skipped_titles().to_vec()))
    });
    let (outcomes, titles) = solved?.map_err(read_error)?;
    titles.iter().try_for_each(|title| warn(py, placed(title, &TextNote::SkippedTitle)))?;
    Ok(outcomes)
}

/// Text whose reading fails once it has been cancelled.
struct Cancellable<'a> {
    text: &'a [u8],
    settings: &'a Settings,
}

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.settings.check().map_err(io::Error::other)?;
        self.text.read(buffer)
    }
}

/// Bytes in memory, whose writing fails where a `Vec` would abort.
#[derive(Default)]
struct Buffer(Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
