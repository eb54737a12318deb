//! A puzzle's reasons, from which each part of an explanation is made when it is asked for.

use std::io;
use std::path::PathBuf;

use gridtide_engine::Cell;
use gridtide_explain::{Explanation, OutputKind, Whose};
use gridtide_messages::{Locale, Wording};
use gridtide_problems::PuzzleProof;
use gridtide_render::{PictureFormat, PictureOptions, WIDTHS};
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::error::{value_error, wording};
use crate::memory::require_room;
use crate::puzzle::{Puzzle, answer};
use crate::rules::Argument;
use crate::{arrays, interrupt};

#[pyclass(frozen, module = "gridtide._native")]
pub struct Reasons {
    puzzle: Py<Puzzle>,
    proof: PuzzleProof,
    wording: Wording,
}

#[pymethods]
impl Reasons {
    #[new]
    #[pyo3(signature = (puzzle, lang, /))]
    fn new(py: Python, puzzle: Py<Puzzle>, lang: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let locales = Vec::from_iter(Locale::all().map(|locale| (locale.code(), locale)));
        let chosen = lang.map(|value| Argument { name: "lang", value }.one_of(&locales));
        let wording = puzzle.get().problem.wording(chosen.unwrap_or(Ok(wording().locale()))?);
        let proof = interrupt::run(py, |settings| puzzle.get().puzzle.explain_with(settings))?;
        Ok(Self { puzzle, proof, wording })
    }

    fn answer(&self, py: Python) -> PyResult<Py<PyAny>> {
        answer(py, self.proof.outcome())
    }

    fn is_proven(&self) -> bool {
        self.proof.outcome().is_proven()
    }

    /// The cells that achieve the answer, or else those that rule out a better one.
    #[pyo3(signature = (*, of_barrier))]
    fn cells<'py>(
        &self,
        py: Python<'py>,
        of_barrier: bool,
    ) -> PyResult<Bound<'py, PyArray2<usize>>> {
        let [moves, barrier]: [&[Cell]; 2] = match &self.proof {
            PuzzleProof::Thaw(proof) => [proof.route(), proof.wall()],
            PuzzleProof::Escape(proof) => [proof.route(), proof.cut_off()],
            PuzzleProof::Flip(proof) if proof.odd_set().is_empty() => [proof.presses(), &[]],
            PuzzleProof::Flip(proof) => [&[], proof.odd_set()],
            _ => [&[], &[]],
        };
        arrays::of_cells(py, if of_barrier { barrier } else { moves })
    }

    #[pyo3(signature = (*, of_reach))]
    fn times<'py>(&self, py: Python<'py>, of_reach: bool) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let whose = if of_reach { Whose::Reach } else { Whose::Spread };
        arrays::of_times(py, self.explanation().times(Some(whose)).map_err(value_error)?.times)
    }

    /// The headline, and then the reasons.
    fn sentences(&self, py: Python) -> PyResult<Vec<String>> {
        let scene = self.with_room(py, None, |explanation| explanation.scene(&self.wording))?;
        Ok([scene.headline].into_iter().chain(scene.reasons).collect())
    }

    /// The bytes of a file with this `name`.
    #[pyo3(signature = (name, width, /))]
    fn file<'py>(
        &self,
        py: Python<'py>,
        name: PathBuf,
        width: Option<&Bound<PyAny>>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let width = width.map(|value| Argument { name: "width", value }.within(WIDTHS));
        let (width, mut out) = (width.transpose()?, Vec::new());
        match OutputKind::of(&name).map_err(value_error)? {
            OutputKind::Proof => self.with_room(py, None, |explanation| {
                serde_json::to_writer(&mut out, &explanation.proof()).map_err(io::Error::from)
            }),
            OutputKind::Picture(format) => {
                let pixels = (format != PictureFormat::Page).then(|| width.unwrap_or(2500));
                self.with_room(py, pixels, |explanation| {
                    let (scene, source) = (explanation.scene(&self.wording), "Python");
                    let options = PictureOptions { step: None, width };
                    format.write(&scene, options, source, &self.wording, &mut out)
                })
            }
            OutputKind::Table(format) => {
                let table = self.explanation().times(Some(Whose::Spread)).map_err(value_error)?;
                self.with_room(py, None, |_| table.write(format, &mut out))
            }
        }??;
        arrays::bytes(py, &out)
    }
}

impl Reasons {
    fn explanation(&self) -> Explanation<'_> {
        let Puzzle { problem, puzzle } = self.puzzle.get();
        Explanation::new(problem, puzzle, &self.proof)
    }

    /// Runs `work`, which may draw a picture so many `pixels` each way, if there is memory for it.
    fn with_room<T: Send>(
        &self,
        py: Python,
        pixels: Option<u32>,
        work: impl FnOnce(Explanation) -> T + Send,
    ) -> PyResult<T> {
        // About twice the most that mazes, noise, single rows and single columns were seen to take.
        let (size, pixels) =
            (self.puzzle.get().puzzle.size(), u64::from(pixels.unwrap_or(0)).pow(2));
        let picture = 8 * pixels + 192 * size.area().min(pixels);
        require_room((6 << 20) + 96 * size.area() + 192 * size.rows() as u64 + picture)?;
        Ok(py.detach(|| work(self.explanation())))
    }
}
