//! Turning messages into sentences.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use include_dir::File;

use crate::{Arg, Locale, Message, ToMessage, functions};

/// The catalogue of one language, with one problem's own sentences and letters if it is
/// [about](Self::about) one. It is parsed when the first message is worded.
pub struct Wording {
    locale: Locale,
    problems: Vec<String>,
    symbols: Vec<(char, char)>,
    is_in_playground: bool,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Wording {
    pub fn new(locale: Locale) -> Self {
        let (problems, symbols, bundle) = Default::default();
        Self { locale, problems, symbols, is_in_playground: false, bundle }
    }

    /// English, about no problem in particular.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Wording> = LazyLock::new(|| Wording::new(Locale::ENGLISH));
        &ENGLISH
    }

    /// The same language, about one problem. `names` are the problem's and then those of the
    /// problems that it is based on. `symbols` pairs each letter of its family with its own.
    pub fn about<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
        symbols: impl IntoIterator<Item = (char, char)>,
    ) -> Self {
        let problems = names.into_iter().map(str::to_owned).collect();
        Self { problems, symbols: symbols.into_iter().collect(), ..Self::new(self.locale) }
    }

    /// The same, for a reader who has a page's controls in place of flags.
    pub fn in_playground(self) -> Self {
        Self { is_in_playground: true, bundle: OnceLock::new(), ..self }
    }

    /// The messages whose ids start with `prefix`, each by the rest of its id.
    pub fn all_with(&self, prefix: &str) -> BTreeMap<&'static str, String> {
        let lines = self.locale.topics().filter_map(File::contents_utf8).flat_map(str::lines);
        let names = lines.filter_map(|line| Some(line.strip_prefix(prefix)?.split_once(" =")?.0));
        names.map(|name| (name, self.say(&Message::named(format!("{prefix}{name}"))))).collect()
    }

    pub fn locale(&self) -> Locale {
        self.locale
    }

    pub fn has(&self, message: &impl ToMessage) -> bool {
        self.bundle().has_message(&message.to_message().id)
    }

    pub fn say(&self, message: &(impl ToMessage + ?Sized)) -> String {
        let message = message.to_message();
        let pattern = self.bundle().get_message(&message.id).and_then(|entry| entry.value());
        debug_assert!(pattern.is_some(), "{} is not in {:?}", message.id, self.locale);
        pattern.map_or_else(|| message.id.to_string(), |pattern| self.format(pattern, &message))
    }

    /// What to try next: the `.help` of `message`, or else that of a message inside it.
    pub fn help(&self, message: &(impl ToMessage + ?Sized)) -> Option<String> {
        let message = message.to_message();
        if let Some(help) = self.bundle().get_message(&message.id)?.get_attribute("help") {
            return Some(self.format(help.value(), &message));
        }
        message.args.iter().find_map(|(_, arg)| match arg {
            Arg::Message(inner) => self.help(inner),
            _ => None,
        })
    }

    fn format(&self, pattern: &Pattern<&str>, message: &Message) -> String {
        let args: FluentArgs =
            message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let sentence = self.bundle().format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{} in {:?}: {errors:?}", message.id, self.locale);
        sentence.into_owned()
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        match arg {
            // Fluent's numbers are floats, which would round larger ones.
            Arg::Number(number) if number.abs() < 1 << 53 => (*number as f64).into(),
            _ => self.text(arg).into(),
        }
    }

    fn text(&self, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Text(text) => text.clone(),
            Arg::Message(message) => self.say(message),
            Arg::List(items) => Vec::from_iter(items.iter().map(|it| self.text(it))).join(", "),
        }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let language = self.locale.code().parse().expect("folders are named by language code");
            let mut bundle = FluentBundle::new_concurrent(vec![language]);
            // Isolating marks are for right-to-left scripts, and terminals print them as boxes.
            bundle.set_use_isolating(false);
            functions::add(&mut bundle, self.symbols.clone());
            let own = self.problems.iter().rev().filter_map(|name| {
                self.locale.problems().find(|file| file.path().file_stem() == Some(name.as_ref()))
            });
            let playground = self.locale.playground().filter(|_| self.is_in_playground);
            for file in self.locale.topics().chain(playground).chain(own) {
                let text = file.contents_utf8().unwrap_or_default().to_owned();
                let resource = FluentResource::try_new(text).unwrap_or_else(|(partial, _)| partial);
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }
}
