//! The language of a report.
//!
//! Everything is worded in English where it is found out, and translated only on its way to a
//! person. So JSON is the same in every language, and no other crate knows of any.

mod particles;
mod phrasebook;
#[cfg(test)]
mod tests;

use gridtide::Problem;
use gridtide_problems::retell;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    /// English
    En,
    /// 한국어
    Ko,
}

impl Language {
    /// The `wanted` one, or else that of the locale.
    pub fn chosen(wanted: Option<Self>) -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = || {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(variable)
                .or_else(sys_locale::get_locale)
        };
        let is_korean =
            || locale().is_some_and(|name| name.split(['_', '-', '.']).next() == Some("ko"));
        wanted.unwrap_or_else(|| if is_korean() { Self::Ko } else { Self::En })
    }
}

/// Speaks of one problem in one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub language: Language,
    pub problem: Option<&'a Problem>,
}

impl Voice<'_> {
    /// `text`, in the language. What the phrasebook lacks stays in English.
    pub fn say(self, text: impl AsRef<str>) -> String {
        let korean =
            (self.language == Language::Ko).then(|| phrasebook::translate(text.as_ref())).flatten();
        korean.map_or_else(|| text.as_ref().to_owned(), |korean| particles::resolve(&korean))
    }

    /// The same for `text` that is in the words and letters of the problem's family.
    pub fn tell(self, text: &str) -> String {
        let retold = |text: &str| {
            self.problem.map_or_else(|| text.to_owned(), |problem| retell(problem, text))
        };
        // Retelling turns `<water>` into `<fire>`, which is then looked up.
        let korean = (self.language == Language::Ko).then(|| phrasebook::translate(text)).flatten();
        korean.map_or_else(
            || retold(text),
            |korean| particles::resolve(&phrasebook::fill_nouns(&retold(&korean))),
        )
    }
}
