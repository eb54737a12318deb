//! The one input that `test --input` names.

use std::io::{Cursor, Read};
use std::path::Path;

use gridtide::MAX_EXPLAINED_CELLS;
use gridtide_custom::decode;
use gridtide_format::Input;
use gridtide_hunt::{Inputs, Validity};
use gridtide_kits::Kit;
use gridtide_messages::messages;
use gridtide_read::CaseReader;
use gridtide_report::Diagnostic;
use gridtide_runner::read_small_file;
use gridtide_schema::{SchemaTask, Tree};

use super::input::{InputFile, warn_of_titles};
use super::samples;
use crate::failure::{Failure, warn};

messages! {
    enum GivenInput { Invalid, BreaksPromise { promise: String } }
}

pub fn read(path: &Path) -> Result<String, Failure> {
    Ok(decode(&read_small_file(path).map_err(Failure::of)?))
}

/// The input at `path`, whose `text` may have been [`read`] already.
pub fn for_kit(path: &Path, text: Option<String>, kit: &Kit) -> Result<Input, Failure> {
    let mut file = None;
    let text: Box<dyn Read> = match text {
        Some(text) => Box::new(Cursor::new(text)),
        None => Box::new(&*file.insert(InputFile::open(path)?)),
    };
    let name = path.to_string_lossy();
    let mut reader = CaseReader::new(&kit.format, text).at_most(MAX_EXPLAINED_CELLS);
    let input = reader.input();
    warn_of_titles(&name, reader.skipped_titles());
    let input = input.map_err(|error| Failure::reading(&name, error))?;
    match kit.validity(&input) {
        Validity::Invalid => Err(Failure::in_file(&name, GivenInput::Invalid)),
        _ => Ok(input),
    }
}

/// The limits may be narrower than the real ones, so an input beyond them is still tried.
pub fn for_schema(path: &Path, task: &SchemaTask) -> Result<Tree, Failure> {
    let text = match task.schema.arguments() {
        Some(parameters) => samples::read(path)?.as_arguments(parameters)?,
        None => samples::read(path)?.as_input()?.input,
    };
    let name = path.to_string_lossy();
    let tree = task.schema.read(&text);
    let tree =
        tree.map_err(|misfit| Diagnostic::in_text(&misfit, &name, &text, misfit.span.clone()))?;
    if let Some(promise) = task.schema.broken(&tree).map(|promise| promise.text.clone()) {
        warn(Diagnostic::at(&GivenInput::BreaksPromise { promise }, &name, None));
    }
    Ok(tree)
}
