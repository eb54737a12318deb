//! The result of testing a program.

mod board;
mod doubts;
mod findings;
mod outcome;
mod picture;
mod summary;
mod terminal;

pub use doubts::Guess;
pub use outcome::Status;
pub use summary::Summary;
pub use terminal::TestReport;
