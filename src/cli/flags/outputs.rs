//! The flags that name the files of `explain`, and writing those.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridtide_explain::{Explanation, OutputKind, Proof, TimesTitle, Whose};
use gridtide_messages::{Wording, messages};
use gridtide_render::{PictureFormat, PictureOptions, Scene, StillFormat};
use gridtide_report::{json, printable};

use super::values;
use crate::failure::{Failure, warn};
use crate::files::output::OutputFile;

messages! {
    enum OutputNote {
        Wrote { path: PathBuf },
        WroteTimes { path: PathBuf, title: TimesTitle },
        NotAStill { path: PathBuf },
        Unused { flag: &'static str },
    }
}

#[derive(clap::Args)]
pub struct OutputFlags {
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    heat_map: Vec<PathBuf>,
    #[arg(long, value_name = "WHOSE", value_parser = whose())]
    times: Option<Whose>,
    #[arg(long, value_name = "PIXELS", value_parser = values::width)]
    width: Option<u32>,
}

fn whose() -> impl TypedValueParser<Value = Whose> {
    let named = |name| if name == "spread" { Whose::Spread } else { Whose::Reach };
    PossibleValuesParser::new(["spread", "reach"]).map(named)
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Out(OutputKind),
    HeatMap(StillFormat),
}

impl Content {
    fn has_times(self) -> bool {
        matches!(self, Self::Out(OutputKind::Table(_)) | Self::HeatMap(_))
    }

    fn has_width(self) -> bool {
        use PictureFormat::{Gif, Still};
        matches!(self, Self::Out(OutputKind::Picture(Still(_) | Gif)) | Self::HeatMap(_))
    }
}

pub struct Outputs<'a> {
    flags: &'a OutputFlags,
    files: Vec<(&'a Path, OutputFile, Content)>,
    /// What the times were, once any have been written.
    title: Option<TimesTitle>,
}

impl OutputFlags {
    /// Checks the files, of which none may be one that `is_input`, and writes nothing yet.
    pub fn open(&self, is_input: impl Fn(&Path) -> bool) -> Result<Outputs<'_>, Failure> {
        let outs = self
            .out
            .iter()
            .map(|path| (path, OutputKind::of(path).map(Content::Out).map_err(Failure::of)));
        let heat_maps = self.heat_map.iter().map(|path| match PictureFormat::of(path) {
            Some(PictureFormat::Still(format)) => (path, Ok(Content::HeatMap(format))),
            _ => (path, Err(Failure::of(OutputNote::NotAStill { path: path.clone() }))),
        });
        let mut files = Vec::new();
        for (path, content) in outs.chain(heat_maps) {
            files.push((&**path, OutputFile::new(path, is_input(path))?, content?));
        }
        let outputs = Outputs { flags: self, files, title: None };
        if self.times.is_some() && !outputs.any(Content::has_times) {
            warn(OutputNote::Unused { flag: "times" });
        }
        if self.width.is_some() && !outputs.any(Content::has_width) {
            warn(OutputNote::Unused { flag: "width" });
        }
        Ok(outputs)
    }
}

impl Outputs<'_> {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn have_proofs(&self) -> bool {
        self.any(|content| content == Content::Out(OutputKind::Proof))
    }

    /// Whether any file has room for only one case.
    pub fn show_one_case(&self) -> bool {
        self.any(|content| content != Content::Out(OutputKind::Proof))
    }

    fn any(&self, test: impl Fn(Content) -> bool) -> bool {
        self.files.iter().any(|&(.., content)| test(content))
    }

    /// Writes all but the proofs. A page says that the grid is from `source`.
    pub fn write_case(
        &mut self,
        explanation: &Explanation,
        scene: &Scene,
        step: Option<u32>,
        source: &str,
        wording: &Wording,
    ) -> Result<(), Failure> {
        let table = self.any(Content::has_times).then(|| explanation.times(self.flags.times));
        let (table, width) = (table.transpose().map_err(Failure::of)?, self.flags.width);
        self.title = table.map(|table| table.title);
        for (_, file, content) in &self.files {
            match (*content, table) {
                (Content::Out(OutputKind::Picture(format)), _) => {
                    let options = PictureOptions { step, width };
                    file.write(|out| format.write(scene, options, source, wording, out))?
                }
                (Content::Out(OutputKind::Table(format)), Some(table)) => {
                    file.write(|out| table.write(format, out))?
                }
                (Content::HeatMap(format), Some(table)) => {
                    file.write(|out| table.heat_map(scene, wording).write(format, width, out))?
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub fn write_proofs(&self, proofs: &[Proof]) -> Result<(), Failure> {
        let mut files = self.files.iter().filter(|(.., it)| *it == Content::Out(OutputKind::Proof));
        files.try_for_each(|(_, file, _)| {
            file.write(|out| match proofs {
                [proof] => json::write_line(out, proof),
                proofs => json::write_line(out, &proofs),
            })
        })
    }

    /// A line about each file that was written.
    pub fn notes(&self, wording: &Wording) -> impl Iterator<Item = String> {
        self.files.iter().map(|&(path, _, content)| {
            let note = match (path.to_owned(), content, self.title) {
                (path, Content::Out(OutputKind::Table(_)), Some(title)) => {
                    OutputNote::WroteTimes { path, title }
                }
                (path, ..) => OutputNote::Wrote { path },
            };
            printable(&wording.say(&note))
        })
    }
}
