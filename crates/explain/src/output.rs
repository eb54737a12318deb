//! The files that an explanation can be written to.

use std::path::{Path, PathBuf};

use gridtide_messages::messages;
use gridtide_render::PictureFormat;

use crate::TableFormat;

messages! {
    pub enum OutputKindError { UnknownExtension { path: PathBuf } }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    /// The [`Proof`](crate::Proof), as JSON.
    Proof,
    Picture(PictureFormat),
    /// A [`TimeTable`](crate::TimeTable).
    Table(TableFormat),
}

impl OutputKind {
    /// The kind that the extension of `path` names, in upper or lower case.
    pub fn of(path: &Path) -> Result<Self, OutputKindError> {
        let unknown = || OutputKindError::UnknownExtension { path: path.to_owned() };
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Ok(Self::Proof),
            Some("npy") => Ok(Self::Table(TableFormat::Npy)),
            Some("csv") => Ok(Self::Table(TableFormat::Csv)),
            _ => PictureFormat::of(path).map(Self::Picture).ok_or_else(unknown),
        }
    }
}
