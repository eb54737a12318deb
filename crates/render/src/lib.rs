//! Draws a [`Scene`]: in a terminal, as a page, or as a picture. It knows no problem.
//!
//! This is a part of the `gridtide` command, not a stable API.

mod captions;
mod drawing;
mod frame;
pub mod page;
mod paint;
pub mod raster;
mod scene;
pub mod svg;
pub mod terminal;

pub use captions::Captions;
pub use paint::Paint;
pub use scene::{Layer, Mark, NEVER, Scene, When};
