//! The languages that need no compiler, and so run in a browser too.

mod javascript;
mod python;

use gridtide_hunt::Effort;
pub use javascript::JAVASCRIPT;
pub use python::PYTHON;

use crate::{Call, Editable, Files};

/// What is true of such a language wherever it runs.
pub struct Script {
    /// What reports call it, and judges list their allowances under.
    pub name: &'static str,
    pub effort: Effort,
    pub editable: Editable,
    /// The name and the text of the library that probes call.
    pub probes: (&'static str, &'static str),
    /// The name and the text of the one file of a whole program.
    main: fn(&str) -> (String, String),
}

impl Script {
    /// The files that run a `source`, or that make a `call` of it: first the source, and last the
    /// one to start.
    pub fn files(&self, source: &str, call: Option<&Call>) -> Files {
        match call.zip(self.editable.callable.as_ref()) {
            Some((call, callable)) => (callable.harness)(source, call),
            None => vec![(self.main)(source)],
        }
    }
}
