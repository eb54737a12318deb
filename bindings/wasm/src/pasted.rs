//! A problem from outside the catalogue, as the reader has pasted it.

use gridtide_hunt::{Error, Referees, Task};
use gridtide_report::{Assumptions, Diagnostic};
use gridtide_samples::{Hints, Inferred, SampleText};
use gridtide_schema::{SchemaTask, Unordered};
use gridtide_source::Calls;
use serde::Deserialize;

use crate::Host;
use crate::program::{Submission, WorkerProgram};
use crate::test::{Refusal, TestFault};

/// What errors call the accepted solution.
const REFERENCE: &str = "accepted";

#[derive(Deserialize)]
pub(crate) struct Pasted {
    samples: Vec<Sample>,
    statement: String,
    reference: Submission,
    /// One on each line.
    promises: String,
    /// The name of an [`Unordered`], or else empty.
    unordered: String,
    function: String,
}

#[derive(Deserialize)]
struct Sample {
    /// What errors call it, in the reader's language.
    name: String,
    input: String,
    output: String,
}

/// All that a test of the problem needs.
pub(crate) struct Setup<'a> {
    pub(crate) task: SchemaTask,
    pub(crate) assumptions: Assumptions,
    pub(crate) referees: Referees<WorkerProgram<'a>>,
    /// Present if its inputs are a function's arguments.
    pub(crate) calls: Option<Calls>,
}

impl Pasted {
    pub(crate) fn set_up<'a>(&self, host: &'a dyn Host) -> Result<Setup<'a>, Refusal> {
        let (hints, code) = (self.hints(), self.reference.code(REFERENCE));
        let function = hints.function.as_deref();
        if code.text.trim().is_empty() {
            return Err(Diagnostic::from(TestFault::NoReference).into());
        }
        let parameters = code.parameters(function);
        let samples = self.samples(parameters.is_some())?;
        let Inferred { task, assumptions, referees, .. } =
            hints.infer(&samples, parameters, |task| self.referees(host, task, None))?;

        let build = |calls: &Calls| Ok(self.build(host, &task, Some(calls))?.ok());
        let calls =
            task.schema.is_arguments.then(|| Calls::new(&task, Some(code), function, build));
        let calls = calls.transpose()?;
        let referees = referees.map_or_else(|| self.referees(host, &task, calls.as_ref()), Ok)?;
        Ok(Setup { task, assumptions, referees, calls })
    }

    fn hints(&self) -> Hints {
        let given = |text: &str| Some(text.trim().to_owned()).filter(|it| !it.is_empty());
        Hints {
            statement: given(&self.statement),
            function: given(&self.function),
            unordered: Unordered::ALL.into_iter().find(|it| it.name() == self.unordered),
            promises: self.promises.lines().filter_map(given).map(unquoted).collect(),
            ..Hints::default()
        }
    }

    /// The examples of a function may be left in its statement.
    fn samples(&self, is_function: bool) -> Result<Vec<SampleText>, Diagnostic> {
        let text = |it: &Sample, input: &str| {
            SampleText::new(it.name.clone(), input.into(), [it.output.clone().into_bytes()])
        };
        let given = self.samples.iter().filter(|it| !it.input.trim().is_empty());
        match Vec::from_iter(given.map(|it| text(it, &it.input))) {
            samples if !samples.is_empty() => Ok(samples),
            _ if is_function && !self.statement.trim().is_empty() => {
                Ok(vec![SampleText::new(String::new(), self.statement.clone().into(), [])])
            }
            _ => Err(TestFault::NoSample.into()),
        }
    }

    /// The reference, or else its compiler's words.
    fn build<'a>(
        &self,
        host: &'a dyn Host,
        task: &impl Task,
        calls: Option<&Calls>,
    ) -> Result<Result<WorkerProgram<'a>, String>, Error> {
        let mut info = self.reference.info(task);
        info.limits = info.limits.for_referee();
        let built = self.reference.build(host, info, calls.map(|calls| (calls, REFERENCE)))?;
        Ok(built.map_err(|(error, _)| error.output))
    }

    fn referees<'a>(
        &self,
        host: &'a dyn Host,
        task: &impl Task,
        calls: Option<&Calls>,
    ) -> Result<Referees<WorkerProgram<'a>>, Refusal> {
        let reference = self.build(host, task, calls)?.map_err(Refusal::ReferenceRefused)?;
        Ok(Referees { references: vec![reference], ..Referees::default() })
    }
}

/// A report quotes a promise as for a shell, and it may be pasted so.
fn unquoted(promise: String) -> String {
    match shlex::split(&promise) {
        Some(mut words) if promise.starts_with('\'') && words.len() == 1 => words.remove(0),
        _ => promise,
    }
}
