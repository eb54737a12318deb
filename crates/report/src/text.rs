//! Colours, quantities, and text that is safe to print.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use gridtide_messages::messages;
pub(crate) use gridtide_render::terminal::{BOLD, FAINT};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

messages! {
    /// A number with its unit.
    pub enum Quantity { Seconds { seconds: String }, Mib { mib: u64 } }
}

pub(crate) fn seconds(time: Duration) -> Quantity {
    let milliseconds = (time.as_secs_f64() * 1000.0).round().max(1.0);
    Quantity::Seconds { seconds: (milliseconds / 1000.0).to_string() }
}

pub(crate) fn mib(bytes: u64) -> Quantity {
    Quantity::Mib { mib: bytes.div_ceil(1 << 20) }
}

/// With a capital first letter, as a title or a sentence of its own begins.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether a terminal might obey `character`, or reorder or break a line at it.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of someone else's text, with nothing in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let visible = |character: char| match character {
        '\t' => ' ',
        // The Control Pictures block has a sign for each of these.
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or('?'),
        _ if is_control(character) => '\u{fffd}',
        _ => character,
    };
    text.chars().map(visible).collect()
}

/// `text` as a shell takes it for one word.
pub(crate) fn shell_word(text: &str) -> String {
    let text = printable(text);
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
