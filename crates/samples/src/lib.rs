//! Sets up a problem from outside the catalogue: reads its samples as they were pasted, infers its
//! schema, and adds what its user says of it. It knows no file, so the playground shares it.

mod examples;
mod hints;

use gridtide_infer::tidy;
use gridtide_report::Diagnostic;
use gridtide_schema::Sample;
pub use hints::{Hints, Inferred};

/// A program's input, or a function's examples, as the user saved or pasted it.
pub struct SampleText {
    /// What errors call it.
    name: String,
    bytes: Vec<u8>,
    output: Option<String>,
}

impl SampleText {
    /// Its output is the first of the `outputs` that is text, and not blank.
    pub fn new(name: String, bytes: Vec<u8>, outputs: impl IntoIterator<Item = Vec<u8>>) -> Self {
        let texts = outputs.into_iter().filter_map(|output| tidy(&output).ok());
        let mut texts = texts.map(|text| text.trim_matches('\n').to_owned());
        Self { name, bytes, output: texts.find(|it| !it.is_empty()).map(|text| text + "\n") }
    }

    /// The sample of a whole program, with each line where the text has it.
    pub fn as_input(&self) -> Result<Sample, Diagnostic> {
        let input = tidy(&self.bytes).map_err(|fault| Diagnostic::at(&fault, &self.name, None))?;
        Ok(Sample { input, output: self.output.clone() })
    }
}
