//! What can be done with a program's source, wherever it runs: call its function, trace it, try
//! its edits, and read its errors. The command's runner and the playground both build on it.

mod calls;
mod code;
mod editor;
pub mod files;
mod probes;
pub mod scripts;

pub use calls::{Call, CallError, Callable, Calls, Files, Function, Parameter};
pub use code::{Code, Editable, Rebuild, reported_overflow};
pub use editor::editor;
pub use probes::trace;
