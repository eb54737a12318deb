//! The result of testing a program.

mod body;
mod doubts;
mod findings;
pub(crate) mod grids;
mod location;
mod outcome;
mod picture;
mod summary;

pub use body::TestReport;
pub use doubts::Guess;
pub(crate) use doubts::is_in_doubt;
pub(crate) use findings::describe;
pub use location::{LocateWarning, Located, Locating};
pub use outcome::Status;
pub use summary::Summary;
