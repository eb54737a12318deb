//! The reader's language.

use std::sync::LazyLock;

use gridtide_messages::{Locale, ToMessage, Wording};
use gridtide_report::printable;

/// The language that `--lang` names, or else that of the system's locale.
pub fn detect() -> Locale {
    let from_flag = flag().and_then(|code| Locale::find(&code));
    from_flag.unwrap_or_else(|| Locale::of_environment(sys_locale::get_locale))
}

/// The catalogue of the reader's language.
pub fn wording() -> &'static Wording {
    static WORDING: LazyLock<Wording> = LazyLock::new(|| Wording::new(detect()));
    &WORDING
}

pub fn locale() -> Locale {
    wording().locale()
}

/// `message` on one line that is safe to print.
pub fn say(message: &impl ToMessage) -> String {
    printable(&wording().say(message))
}

/// The value of `--lang`, even if the rest of the command line does not parse.
fn flag() -> Option<String> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.take_while(|word| word != "--");
    while let Some(word) = words.next() {
        if word == "--lang" {
            return words.next();
        } else if let Some(code) = word.strip_prefix("--lang=") {
            return Some(code.to_owned());
        }
    }
    None
}
