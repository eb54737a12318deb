//! Reads a program's source with tree-sitter, and writes it again: with one of its small
//! [edits](Source::edits), with thousands of them behind [switches](Switched), or with
//! [probes](Source::with_probes) that count what runs. It only turns text into text.

mod change;
mod dialect;
mod edits;
mod effects;
mod probes;
mod source;
mod statements;
mod switches;
pub mod tree;
mod variables;

pub use change::Change;
pub use dialect::Dialect;
pub use edits::Proposal;
pub use source::Source;
pub use switches::Switched;
