//! Judges a program: builds it, searches for an input that breaks it, shrinks that input and names
//! the mistake. It knows no problem by name, and it is not a sandbox.
//!
//! This is a part of the `gridtide` command, not a stable API. Start reading at [`judge`].

mod diagnose;
mod doubt;
mod error;
mod examiner;
mod generator;
pub mod launcher;
mod plan;
mod program;
mod referee;
mod run;
mod runner;
mod search;
mod session;
mod shrink;
mod test_set;
mod watch;

#[cfg(test)]
mod tests;

pub use diagnose::{CrashSite, Finding, Growth, Trend};
pub use doubt::Doubt;
pub use error::Error;
pub use examiner::Trial;
pub use plan::Origin;
pub use program::Submission;
pub use referee::Dropped;
pub use run::{Ending, Limits, Run, Verdict};
pub use session::{Conclusion, Counterexample, Options, Report, judge};
pub use test_set::{TestCase, test_set};
pub use watch::{Stage, Tally, Watch};
