//! Searches for an input that breaks a program, shrinks that input, names the mistake, and
//! finds its line.
//!
//! It sees a problem only as a [`Task`] and a program only as a [`Program`], so it needs no grid,
//! no operating system, no thread and no clock. Start reading at [`hunt`].

mod checker;
mod confirm;
mod diagnose;
mod dice;
mod doubt;
mod error;
mod examiner;
mod function;
mod likeness;
mod locate;
mod memo;
mod near_limit;
mod other_faults;
mod plan;
mod program;
mod referee;
mod report;
mod run;
mod search;
mod shrink;
mod source;
mod supply;
mod survey;
mod tally;
mod task;
mod test_set;

pub use checker::is_for_kattis;
pub use diagnose::{CrashSite, Finding, Growth, HotLine, Measurement, SlownessHint, Trend};
pub use dice::Dice;
pub use doubt::{Doubt, HUGE};
use error::Result;
pub use error::{Error, SearchError};
pub use function::Function;
pub use likeness::WrongAnswers;
pub use locate::{EditOutcome, Ground, Location, Progress, Suspect, locate};
pub use memo::Memo;
pub use near_limit::{NearLimit, Stopwatch, Yardstick};
pub use plan::Origin;
pub use program::{Arguments, Effort, Job, Program, ProgramInfo, Runs, Start};
pub use referee::{Dropped, Referees};
pub use report::{CompileError, Conclusion, Counterexample, Fault, Report, Trial};
pub use run::{Ending, Limits, Run, Verdict, is_more_than_verdict, same_words};
pub use search::{Options, check_references, hunt};
pub use shrink::{halvings, stretches};
pub use source::{Clues, CountedJob, Edit, EditCosts, Editor, Line, Meter, Probe, Trace, Variants};
pub use tally::{Stage, Tally};
pub use task::{
    Complaint, Goal, Importance, Inputs, JudgeLimits, LargeInput, Mistake, Pass, Scale,
    SizeSuspect, Task, Validity,
};
pub use test_set::{TestCase, test_set};
