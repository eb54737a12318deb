//! The kinds of file that a scene can be written to.

use std::io::{self, Write};
use std::path::Path;

use gridtide_messages::Wording;

use crate::drawing::Drawing;
use crate::sizing::{Layout, Room};
use crate::{Scene, page, raster, svg};

/// A longer replay is sampled down to this many frames.
const MOST_FRAMES: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// An HTML page that plays the scene.
    Page,
    Still(StillFormat),
    Gif,
}

/// The formats that hold one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StillFormat {
    Svg,
    Png,
}

/// What to show of a scene, and how large.
#[derive(Clone, Copy, Debug, Default)]
pub struct PictureOptions {
    /// Without a step, a GIF has the whole replay and the other formats show the poster.
    pub step: Option<u32>,
    /// In pixels, and one of [`WIDTHS`](crate::WIDTHS). A page takes the screen's instead.
    pub width: Option<u32>,
}

impl PictureFormat {
    /// The format that the extension of `path` names, in upper or lower case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "html" | "htm" => Some(Self::Page),
            "svg" => Some(Self::Still(StillFormat::Svg)),
            "png" => Some(Self::Still(StillFormat::Png)),
            "gif" => Some(Self::Gif),
            _ => None,
        }
    }

    /// Writes `scene`. A page also says that the grid is from `source`.
    ///
    /// # Panics
    /// May panic if the step does not pass [`Scene::check_step`].
    pub fn write(
        self,
        scene: &Scene,
        PictureOptions { step, width }: PictureOptions,
        source: &str,
        wording: &Wording,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let shown = step.unwrap_or(scene.poster);
        let draw = |step, room| Drawing::of_step(scene, step, Layout::new(scene.size, room, width));
        match self {
            Self::Page => page::write(scene, shown, source, wording, out),
            Self::Still(format) => format.write(draw(shown, format.room()), &scene.headline, out),
            Self::Gif => {
                let steps = step.map_or_else(|| scene.sample_steps(MOST_FRAMES), |step| vec![step]);
                raster::write_gif(steps.into_iter().map(|step| draw(step, raster::GIF_ROOM)), out)
            }
        }
    }
}

impl StillFormat {
    pub(crate) fn room(self) -> Room {
        match self {
            Self::Svg => svg::ROOM,
            Self::Png => raster::PNG_ROOM,
        }
    }

    pub(crate) fn write(
        self,
        drawing: Drawing,
        title: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        match self {
            Self::Svg => svg::write(drawing, title, out),
            Self::Png => raster::write_png(drawing, out),
        }
    }
}
