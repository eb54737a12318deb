//! Draws a [`Scene`]: in a terminal, as a page, or as a picture. It knows no problem and no
//! language: a scene brings its own sentences, and the labels of controls come from the catalogue.
//!
//! This is a part of the `gridtide` command, not a stable API.

mod canvas;
mod captions;
mod drawing;
mod frame;
mod heat_map;
pub mod page;
mod paint;
mod picture_format;
mod player;
mod raster;
mod rulers;
mod scene;
mod sizing;
pub mod svg;
pub mod terminal;

pub use canvas::can_draw;
pub use captions::Captions;
pub use heat_map::HeatMap;
pub use paint::Paint;
pub use picture_format::{PictureFormat, PictureOptions, StillFormat};
pub use player::{Control, Player};
pub use scene::{Ground, Layer, Look, Mark, NEVER, Over, Scene, StepError, When};
pub use sizing::WIDTHS;
