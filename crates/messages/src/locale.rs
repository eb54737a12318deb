//! The human languages. Each is a folder under `locales/`, named by its language code.

use include_dir::{Dir, File, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// A human language that has a catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale(&'static str);

impl Locale {
    /// The language of JSON, of `Display`, and of readers whose own has no catalogue.
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.dirs().filter_map(|folder| folder.path().to_str().map(Self))
    }

    /// The language of a system's locale, such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn find(name: &str) -> Option<Self> {
        let code = name.split(['_', '-', '.']).next()?;
        Self::all().find(|locale| locale.0 == code)
    }

    /// The language of the locale that the environment's variables name, or else the `system`.
    pub fn of_environment(system: impl FnOnce() -> Option<String>) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let name = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(system);
        name.and_then(|name| Self::find(&name)).unwrap_or(Self::ENGLISH)
    }

    /// The language code, such as `ko`.
    pub fn code(self) -> &'static str {
        self.0
    }

    /// The files that hold the messages common to all problems.
    pub(crate) fn topics(self) -> impl Iterator<Item = &'static File<'static>> {
        files_in(self.0)
    }

    /// The files in which problems have sentences of their own, each named after its problem.
    pub(crate) fn problems(self) -> impl Iterator<Item = &'static File<'static>> {
        files_in(&format!("{}/problems", self.0))
    }

    /// The files with the playground's own sentences, for those that speak of flags or files.
    pub(crate) fn playground(self) -> impl Iterator<Item = &'static File<'static>> {
        files_in(&format!("{}/playground", self.0))
    }
}

fn files_in(folder: &str) -> impl Iterator<Item = &'static File<'static>> + use<> {
    let files = LOCALES.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"))
}
