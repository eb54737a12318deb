//! A program's source, as its author saved it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::{EUC_KR, UTF_8};
use gridtide_source::{Call, Code};

use crate::{LANGUAGES, Language, RunnerError};

#[derive(Clone)]
pub(crate) struct SourceFile {
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    /// What a judge would get if the file were pasted into its form.
    pub(crate) text: String,
    /// Present if it is only a function, which a harness is to call.
    pub(crate) call: Option<Call>,
    /// Present if probes or switches have been put into it.
    pub(crate) probing: Option<Probing>,
}

/// How a source with probes is to be built.
#[derive(Clone, Copy)]
pub(crate) struct Probing {
    /// Whether its speed matters more than that of its build.
    pub(crate) is_measured: bool,
    /// The index of the other standard or flags that the source needed without probes.
    pub(crate) fallback: Option<usize>,
}

impl SourceFile {
    pub(crate) fn read(path: &Path) -> Result<Self, RunnerError> {
        let language = Language::of_file(path).ok_or_else(|| RunnerError::UnknownLanguage {
            path: path.to_owned(),
            extensions: LANGUAGES.iter().map(|it| format!(".{}", it.extensions[0])).collect(),
        })?;
        let bytes = read_small_file(path)?;
        // Korean Windows saves in CP949, which goes by this name. A byte order mark overrides both.
        let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { EUC_KR };
        let text = encoding.decode(&bytes).0.into_owned();
        Ok(Self { path: path.to_owned(), language, text, call: None, probing: None })
    }

    pub(crate) fn code(&self) -> Code<'_> {
        Code { path: &self.path, text: &self.text, language: self.language.editable.as_ref() }
    }

    /// A program in the same language that does nothing.
    pub(crate) fn emptied(&self) -> Self {
        Self { text: self.language.empty_program.to_owned(), call: None, ..self.clone() }
    }

    pub(crate) fn folder(&self) -> PathBuf {
        let path = std::path::absolute(&self.path).unwrap_or_default();
        path.parent().map(Path::to_owned).unwrap_or_default()
    }

    /// `text` with the user's name for the file in place of its `copy`'s.
    pub(crate) fn rename(&self, copy: &Path, text: &str) -> String {
        let [old, new] = [copy, &self.path].map(|it| it.file_name().unwrap_or_default().display());
        let text = text.replace(&*copy.to_string_lossy(), &self.path.to_string_lossy());
        // A frame of a stack trace has only the file's name.
        text.replace(&format!("({old}:"), &format!("({new}:"))
    }
}

/// The bytes of a source, a sample or the like, which may have up to 16 MiB.
pub fn read_small_file(path: &Path) -> Result<Vec<u8>, RunnerError> {
    const MOST: usize = 16 << 20;
    let (mut bytes, path) = (Vec::new(), path.to_owned());
    match File::open(&path).and_then(|file| file.take(MOST as u64 + 1).read_to_end(&mut bytes)) {
        Ok(..=MOST) => Ok(bytes),
        Ok(_) => Err(RunnerError::TooLarge { path }),
        Err(error) => Err(RunnerError::Unreadable { path, cause: error.into() }),
    }
}
