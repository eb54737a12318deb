//! Sources that hold only a function, as LeetCode and Programmers take them.
//!
//! Each language has a *harness*. That reads one JSON value a line, calls the function with them,
//! and prints its answer as JSON. What the function itself prints goes to standard error. So to the
//! search, a function is a program like any other.

mod entry;
mod outline;

use std::path::PathBuf;

use gridtide_hunt::{Dice, Error, Job, Program, Scale, Task};
use gridtide_messages::messages;
use outline::Outline;
pub use outline::{Function, Parameter};
use serde_json::Value as Json;

use crate::Code;

messages! {
    pub enum CallError {
        OtherLanguage { path: PathBuf },
        NoFunction { path: PathBuf },
        NoSuchFunction { path: PathBuf, name: String },
        OtherParameters { path: PathBuf, name: String, parameters: Vec<String>, arguments: usize },
        Tie { path: PathBuf, names: Vec<String> },
        LinkedType { path: PathBuf, parameter: String },
    }
}

/// What it takes to find and to call a language's functions.
pub struct Callable {
    /// Whether a program starts in a function called `main`.
    pub has_main: bool,
    /// Whether a method lists its object as its first parameter.
    pub lists_self: bool,
    /// The names through which programs read standard input.
    pub readers: &'static [&'static str],
    /// The files of a program that makes a call: first the source, and last the one to start.
    pub harness: fn(&str, &Call) -> Files,
}

/// Names and texts.
pub type Files = Vec<(String, String)>;

/// How the functions of one problem are called.
#[derive(Clone, Default)]
pub struct Calls {
    /// The arguments of one call.
    arguments: Vec<Json>,
    /// The name that the user gave.
    wanted: Option<String>,
    /// The reference, and the name of its function.
    usual: Option<(PathBuf, String)>,
    /// The argument that is the answer once the call is over, if the reference returns nothing.
    changed: Option<usize>,
}

/// What a harness is to do.
#[derive(Clone)]
pub struct Call {
    pub function: Function,
    changed: Option<usize>,
    /// Why there is nothing to call, unless the compiler refuses the source and so says it better.
    pub fault: Option<CallError>,
}

impl Call {
    /// The index of the argument that is the answer, or -1 if the returned value is.
    pub fn answer(&self) -> isize {
        self.changed.map_or(-1, usize::cast_signed)
    }

    /// The class, the function and the answer, as the arguments of a harness's `run`.
    pub fn settings(&self) -> String {
        let Function { name, class, .. } = &self.function;
        let [class, name] = [class.as_deref().unwrap_or_default(), name].map(Json::from);
        format!("{class}, {name}, {}", self.answer())
    }
}

impl Code<'_> {
    /// The names of the parameters of its function, unless it is a whole program.
    pub fn parameters(self, wanted: Option<&str>) -> Option<Vec<String>> {
        let outline = Outline::of(self).filter(|it| !it.is_program)?;
        let entry = *outline.likeliest(outline.candidates(), wanted.as_slice()).first()?;
        Some(entry.parameters.iter().map(|it| it.name.clone()).collect())
    }
}

impl Calls {
    /// The calls of a `task` whose inputs are arguments, as its `reference` takes them. `build`
    /// gives the reference with some such calls, unless the compiler refuses it.
    pub fn new<P: Program>(
        task: &impl Task,
        reference: Option<Code>,
        wanted: Option<&str>,
        build: impl Fn(&Self) -> Result<Option<P>, Error>,
    ) -> Result<Self, Error> {
        let made = task.random(Scale::Length(5), &mut Dice::new(0, 0)).1;
        let inputs: Vec<_> =
            task.samples().iter().chain([&made]).map(|it| task.print(it)).collect();
        let (arguments, wanted) = (values_in(&inputs[0]), wanted.map(str::to_owned));
        let mut calls = Self { arguments, wanted, ..Self::default() };
        // What is wrong with the reference is said when it is built.
        let Some(source) = reference else { return Ok(calls) };
        let Ok(Some(Call { function, .. })) = calls.of(source) else { return Ok(calls) };
        let returned = (function.is_void != Some(true)).then_some(None);
        let changed = calls.lists().map(Some).filter(|_| function.is_void != Some(false));
        let choices: Vec<_> = returned.into_iter().chain(changed).collect();
        calls.usual = Some((source.path.to_owned(), function.name));
        calls.changed = choices.first().copied().flatten();
        for &changed in choices.iter().filter(|_| choices.len() > 1) {
            let choice = Self { changed, ..calls.clone() };
            if build(&choice)?.map_or(Ok(true), |it| choice.gives_answers(&it, &inputs))? {
                return Ok(choice);
            }
        }
        Ok(calls)
    }

    /// The indices of the arguments that a function can change.
    fn lists(&self) -> impl Iterator<Item = usize> + use<'_> {
        (0..self.arguments.len()).filter(|&index| self.arguments[index].is_array())
    }

    /// Whether the `reference` returns something, or changes its argument, for one of the `inputs`.
    fn gives_answers(&self, reference: &impl Program, inputs: &[String]) -> Result<bool, Error> {
        for input in inputs {
            let output =
                reference.run_one(Job::new(input.clone(), reference.info().limits))?.output;
            let unchanged = self.changed.map_or(Json::Null, |it| values_in(input).swap_remove(it));
            if output.parse().is_ok_and(|answer: Json| answer != unchanged) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The names and the texts of a whole program that calls the function in `source`.
    pub fn files_for(&self, source: Code) -> Option<Files> {
        Some((source.language?.callable.as_ref()?.harness)(source.text, &self.of(source).ok()??))
    }

    /// The call for `source`. `None` if it is a whole program, which reads the JSON by itself.
    pub fn of(&self, source: Code) -> Result<Option<Call>, CallError> {
        let path = source.path.to_owned();
        let Some(outline) = Outline::of(source) else {
            return Err(CallError::OtherLanguage { path });
        };
        let (function, fault) = match self.entry(&outline, path) {
            Ok(function) => (function.clone(), None),
            Err(CallError::NoFunction { .. }) if outline.is_program => return Ok(None),
            Err(fault) if outline.has_errors => {
                let class = Some(entry::CLASS.to_owned());
                (Function { class, ..Function::default() }, Some(fault))
            }
            Err(fault) => return Err(fault),
        };
        let own = self.lists().next().filter(|_| function.is_void == Some(true));
        Ok(Some(Call { changed: self.changed.or(own), function, fault }))
    }

    fn entry<'a>(&self, outline: &'a Outline, path: PathBuf) -> Result<&'a Function, CallError> {
        let names: Vec<_> = self
            .wanted
            .iter()
            .chain(self.usual.iter().map(|it| &it.1))
            .map(String::as_str)
            .collect();
        let mut all = outline.candidates();
        if let Some(name) = self.wanted.clone() {
            match Vec::from_iter(outline.functions.iter().filter(|it| it.name == name)) {
                named if !named.is_empty() => all = named,
                // The name may be meant for the reference alone, or for the others alone.
                _ if self.usual.as_ref().is_none_or(|it| it.0 == path || it.1 == name) => {}
                _ => return Err(CallError::NoSuchFunction { path, name }),
            }
        }
        let fitting = all.iter().copied().filter(|it| it.takes(&self.arguments)).collect();
        match (&outline.likeliest(fitting, &names)[..], outline.likeliest(all, &names).first()) {
            ([entry], _) => match entry.parameters.iter().find(|it| it.is_linked()) {
                Some(it) => Err(CallError::LinkedType { path, parameter: it.declaration.clone() }),
                None => Ok(entry),
            },
            ([], None) => Err(CallError::NoFunction { path }),
            ([], Some(Function { name, parameters, .. })) => Err(CallError::OtherParameters {
                path,
                name: name.clone(),
                parameters: parameters.iter().map(|it| it.declaration.clone()).collect(),
                arguments: self.arguments.len(),
            }),
            (tied, _) => {
                Err(CallError::Tie { path, names: tied.iter().map(|it| it.name.clone()).collect() })
            }
        }
    }
}

fn values_in(input: &str) -> Vec<Json> {
    input.lines().filter_map(|line| line.parse().ok()).collect()
}
