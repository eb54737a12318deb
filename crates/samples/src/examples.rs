//! Samples that are a function's arguments, as LeetCode and Programmers show them.

use gridtide_infer::{Examples, Statement, plain_text};
use gridtide_report::Diagnostic;

use crate::SampleText;

/// The examples of some files.
pub(crate) struct Pasted {
    /// A name for each argument.
    pub(crate) names: Vec<String>,
    /// Each sample, with the name of its file.
    pub(crate) samples: Vec<(String, gridtide_schema::Sample)>,
    /// Present if a file has the constraints too.
    pub(crate) statement: Option<Statement>,
}

/// The examples in `files`. `None` if they are a program's inputs: nothing in them says otherwise,
/// and no reference has `parameters`.
pub(crate) fn read_all(
    files: &[SampleText],
    parameters: Option<Vec<String>>,
) -> Result<Option<Pasted>, Diagnostic> {
    let texts = files.iter().map(SampleText::plain).collect::<Result<Vec<_>, _>>()?;
    if parameters.is_none() && !texts.iter().any(|text| Examples::are_in(text)) {
        return Ok(None);
    }
    let (mut names, mut all) = (Vec::new(), Vec::new());
    let mut count = parameters.as_ref().map(Vec::len);
    for (file, text) in files.iter().zip(&texts) {
        let mut examples = file.examples(text, count)?;
        if let Some((_, first)) = all.first() {
            examples.require_like(first).map_err(|bad| Diagnostic::at(&bad, &file.name, None))?;
        }
        file.output.as_ref().inspect(|outputs| examples.add_outputs(outputs));
        count = Some(examples.samples[0].input.lines().count());
        names = std::cmp::max_by_key(examples.names, names, Vec::len);
        all.extend(examples.samples.into_iter().map(|sample| (file.name.clone(), sample)));
    }
    let numbered = (1..=count.unwrap_or(0)).map(|number| format!("argument{number}")).collect();
    let names = [Some(names), parameters].into_iter().flatten().find(|it| Some(it.len()) == count);
    let statement = texts.iter().find(|text| Statement::is_in(text)).map(|it| Statement::new(it));
    Ok(Some(Pasted { names: names.unwrap_or(numbered), samples: all, statement }))
}

impl SampleText {
    /// Its first example, as one JSON value a line, for a function with so many `parameters`.
    pub fn as_arguments(&self, parameters: usize) -> Result<String, Diagnostic> {
        Ok(self.examples(&self.plain()?, Some(parameters))?.samples.swap_remove(0).input)
    }

    fn plain(&self) -> Result<String, Diagnostic> {
        plain_text(&self.bytes).map_err(|fault| Diagnostic::at(&fault, &self.name, None))
    }

    fn examples(&self, text: &str, parameters: Option<usize>) -> Result<Examples, Diagnostic> {
        let examples = Examples::read(text, parameters);
        examples.map_err(|bad| Diagnostic::in_text(&bad, &self.name, text, bad.span.clone()))
    }
}
