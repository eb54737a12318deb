//! The Draw tab: a text in the judge's format, some edits to it, and its answer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridtide_explain::Explanation;
use gridtide_format::{Case, Format, Input, Marker, UNLIMITED};
use gridtide_messages::{Arg, Message, ToArg, messages};
use gridtide_problems::Problem;
use gridtide_read::CaseReader;
use gridtide_render::page;
use gridtide_report::Diagnostic;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::board::{Edit, LONGEST_SIDE};
use crate::words::Words;

/// The catalogue's largest case has 2000×2000.
const MOST_READ: u64 = 4_000_000;

/// By problem. A wording parses its messages when it is first used, and each stroke needs them.
static WORDS: LazyLock<BTreeMap<&str, Words>> =
    LazyLock::new(|| Problem::all().map(|it| (it.name(), Words::about(Some(it)))).collect());

messages! {
    /// What a drawing still needs, or why the judge would not have it.
    enum DrawHint {
        TooFew { symbol: Arg, missing: usize },
        TooMany { symbol: Arg, extra: usize },
        BeyondJudge { limit: Message },
    }
}

#[derive(Deserialize)]
pub(crate) struct Request {
    problem: String,
    text: String,
    /// The index of the case to edit and to explain.
    case: usize,
    edits: Vec<Edit>,
}

/// The input in a `text`, however many of each marker it has.
pub(crate) fn read_unfinished(text: &str, format: &Format) -> Result<Input, Diagnostic> {
    let any = |marker: &Marker| marker.symbol.clone().times(0..=UNLIMITED);
    let format = Format { markers: format.markers.iter().map(any).collect(), ..format.clone() };
    let input = CaseReader::new(&format, text.as_bytes()).at_most(MOST_READ).input();
    input.map_err(|error| Diagnostic::at(&error, "", error.place()))
}

/// The first marker of which `case` has too few or too many.
pub(crate) fn unfinished(case: &Case, format: &Format) -> Option<Diagnostic> {
    format.markers.iter().find_map(|Marker { symbol, count }| {
        let (found, symbol) = (case.grids[0].count(symbol.letter), symbol.to_arg());
        match (count.start().saturating_sub(found), found.saturating_sub(*count.end())) {
            (0, 0) => None,
            (0, extra) => Some(DrawHint::TooMany { symbol, extra }.into()),
            (missing, _) => Some(DrawHint::TooFew { symbol, missing }.into()),
        }
    })
}

impl Request {
    pub(crate) fn reply(self) -> Json {
        let problem = Problem::named(&self.problem).expect("a problem of the catalogue");
        let (format, words) = (problem.format(), &WORDS[problem.name()]);
        let html = |hint: Diagnostic| words.html(|wording| hint.document(wording));
        let mut input = match read_unfinished(&self.text, format) {
            Ok(input) => input,
            Err(hint) => return json!({"text": self.text, "hint": html(hint)}),
        };
        let index = self.case.min(input.cases.len() - 1);
        self.edits.iter().for_each(|edit| edit.apply(&mut input.cases[index], format));

        let case = &input.cases[index];
        let (answer, hint) = match answer(problem, case, index, words) {
            Ok(answer) => (Some(answer), beyond_judge(problem, case)),
            Err(hint) => (None, Some(hint)),
        };
        let (rows, columns) = (case.size().rows(), case.size().columns());
        let cells = |grid| format.cells(grid);
        let grids = case.grids.iter().filter(|_| rows.max(columns) <= LONGEST_SIDE).map(cells);
        json!({
            "text": format.text(&input),
            "board": {
                "case": index,
                "cases": input.cases.len(),
                "rows": rows,
                "columns": columns,
                "numbers": case.numbers,
                "grids": Vec::from_iter(grids),
            },
            "answer": answer,
            "hint": hint.map(html),
        })
    }
}

fn answer(problem: &Problem, case: &Case, index: usize, words: &Words) -> Result<Json, Diagnostic> {
    unfinished(case, problem.format()).map_or(Ok(()), Err)?;
    let puzzle = problem.puzzle(case)?;
    let proof = puzzle.explain()?;
    let explanation = Explanation::new(problem, &puzzle, &proof);
    Ok(words.each(|wording| {
        let scene = explanation.scene(wording);
        json!({
            "output": explanation.short_output(index),
            "headline": scene.headline,
            "replay": page::data(&scene, scene.poster, wording).expect("writing to memory"),
        })
    }))
}

fn beyond_judge(problem: &Problem, case: &Case) -> Option<Diagnostic> {
    let limit = problem.format().broken_limit(case, problem.promise())?;
    Some(DrawHint::BeyondJudge { limit }.into())
}
