//! Replies in every language at once, so that the reader can switch without asking again.

use gridtide_messages::{Locale, ToMessage, Wording};
use gridtide_problems::Problem;
use gridtide_report::Document;
use serde_json::Value as Json;

pub(crate) struct Words(Vec<Wording>);

impl Words {
    pub(crate) fn about(problem: Option<&Problem>) -> Self {
        let wording = |locale| problem.map_or(Wording::new(locale), |it| it.wording(locale));
        Self(Locale::all().map(|locale| wording(locale).in_playground()).collect())
    }

    /// What `say` gives for each language, by that language's code.
    pub(crate) fn each<'a, T: Into<Json>>(&'a self, say: impl Fn(&'a Wording) -> T) -> Json {
        self.0.iter().map(|wording| (wording.locale().code(), say(wording))).collect()
    }

    pub(crate) fn say(&self, message: &impl ToMessage) -> Json {
        self.each(|wording| wording.say(message))
    }

    pub(crate) fn html<'a>(&'a self, document: impl Fn(&'a Wording) -> Document<'a>) -> Json {
        self.each(|wording| html(document(wording)))
    }
}

pub(crate) fn html(document: Document) -> String {
    document.fragment().expect("writing to memory")
}
