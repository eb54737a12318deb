//! Colours, safe text and the status line.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use gridtide_render::terminal::Window;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

/// Whether a terminal might obey it, or reorder or break a line at it.
pub fn is_control(character: char) -> bool {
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

/// The size of the terminal. Off one, `COLUMNS` and `LINES` say, or else it is 80 by 54.
pub fn window() -> Window {
    let measured = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    let stated = |name| std::env::var(name).ok()?.parse::<u16>().ok();
    let side = |measured: Option<u16>, name, usual| {
        measured.or(stated(name)).filter(|&side| side > 0).map_or(usual, usize::from)
    };
    Window {
        width: side(measured.map(|size| size.0), "COLUMNS", 80),
        height: side(measured.map(|size| size.1), "LINES", 54),
    }
}

/// `text` folded to a width that is easy to read.
pub fn paragraph(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(window().width.min(100))
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// Does `work` while a line on standard error keeps up with what `describe` says. The line appears
/// only on a terminal and only if the work takes long enough to wonder about, and is then erased.
pub fn with_status<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    let paint = move || {
        let (mut wait, mut width) = (Duration::from_millis(400), 0);
        while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            let text = describe();
            width = width.max(text.chars().count());
            let _ = write!(io::stderr(), "{text:width$}\r");
            wait = Duration::from_millis(100);
        }
        if width > 0 {
            let _ = write!(io::stderr(), "{:width$}\r", "");
        }
    };
    thread::scope(|scope| {
        let _working = working;
        // The work matters more than its status line.
        let _ = thread::Builder::new().spawn_scoped(scope, paint);
        work()
    })
}

pub fn seconds(time: Duration) -> String {
    format!("{} s", (time.as_secs_f64() * 1000.0).round() / 1000.0)
}

pub fn mib(bytes: u64) -> String {
    format!("{} MiB", bytes.div_ceil(1 << 20))
}
