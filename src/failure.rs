//! Errors and warnings as the user sees them.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::Style;
use gridtide::{Place, Problem, ReadError, UnknownProblem};
use unicode_width::UnicodeWidthStr;

use crate::terminal::{BAD, FAINT, NOTICE, STRONG, printable};

/// Why a verb stopped early.
pub enum Failure {
    /// Bad usage or bad input.
    Refused(Box<Message>),
    /// Whoever was reading the output has had enough.
    PipeClosed,
    /// By Ctrl-C or a signal, after cleaning up.
    Interrupted,
}

/// What is the matter, where, and what to do about it.
pub struct Message {
    text: String,
    file: Option<String>,
    place: Option<Box<Spot>>,
    help: Option<String>,
}

/// A line and a column, from 1, with the text before and after.
struct Spot {
    line: u64,
    column: u64,
    before: String,
    after: String,
}

impl Failure {
    /// Says what there is to say, and gives the exit status.
    pub fn report(self) -> u8 {
        match self {
            Self::PipeClosed => 0,
            Self::Interrupted => {
                let _ = writeln!(io::stderr(), "interrupted");
                130
            }
            Self::Refused(message) => {
                message.print("error", BAD);
                2
            }
        }
    }

    /// The exit status of a verb that passes judgement, which stands even if nobody read the report.
    pub fn judged(is_right: bool, printed: io::Result<()>) -> Result<ExitCode, Self> {
        match printed.map_err(Self::from) {
            Ok(()) | Err(Self::PipeClosed) => Ok(ExitCode::from(u8::from(!is_right))),
            Err(failure) => Err(failure),
        }
    }

    pub fn reading(file: &str, error: &ReadError) -> Self {
        let help = error.help().map(str::to_owned);
        Message { help, ..Message::new(error.message()).at(file, error.place()) }.into()
    }
}

impl Message {
    pub fn new(text: impl ToString) -> Self {
        Self { text: text.to_string(), file: None, place: None, help: None }
    }

    pub fn at(self, file: &str, place: Option<&Place>) -> Self {
        let spot = |place: &Place| {
            let (before, after) = place.excerpt();
            Spot {
                line: place.line(),
                column: place.column(),
                before: before.to_owned(),
                after: after.to_owned(),
            }
        };
        Self { file: Some(file.to_owned()), place: place.map(spot).map(Box::new), ..self }
    }

    /// At so many bytes into the `text` of a `file`.
    pub fn in_text(self, file: &str, text: &str, offset: usize) -> Self {
        const SHOWN: usize = 60;
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let line = 1 + before.matches('\n').count() as u64;
        let before: Vec<_> = before.rsplit('\n').next().unwrap_or_default().chars().collect();
        let spot = Spot {
            line,
            column: 1 + before.len() as u64,
            before: before[before.len().saturating_sub(SHOWN)..].iter().collect(),
            after: after.lines().next().unwrap_or_default().chars().take(SHOWN).collect(),
        };
        Self { file: Some(file.to_owned()), place: Some(Box::new(spot)), ..self }
    }

    pub fn help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    pub fn warn(&self) {
        self.print("warning", NOTICE);
    }

    fn print(&self, label: &str, style: Style) {
        let mut lines =
            vec![format!("{style}{label}:{style:#} {STRONG}{}{STRONG:#}", printable(&self.text))];
        let margin =
            " ".repeat(self.place.as_ref().map_or(1, |place| place.line.to_string().len()));
        if let Some(file) = &self.file {
            let place =
                self.place.as_ref().map(|place| format!(":{}:{}", place.line, place.column));
            lines.push(format!(
                "{margin}{FAINT}-->{FAINT:#} {}{}",
                printable(file),
                place.unwrap_or_default()
            ));
        }
        if let Some(place) = &self.place {
            let (before, after) = (printable(&place.before), printable(&place.after));
            lines.push(format!("{FAINT}{} |{FAINT:#} {before}{after}", place.line));
            lines.push(format!(
                "{FAINT}{margin} |{FAINT:#} {}{style}^{style:#}",
                " ".repeat(before.width())
            ));
        }
        lines.extend(
            self.help.iter().map(|help| format!("{STRONG}help:{STRONG:#} {}", printable(help))),
        );
        // With standard error gone too, there is nobody left to tell.
        let _ = writeln!(anstream::stderr(), "{}", lines.join("\n"));
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(Box::new(message))
    }
}

/// Errors from files name their file where they happen, so a bare one is from standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Message::new(format!("cannot write the output: {error}")).into(),
        }
    }
}

impl From<UnknownProblem> for Failure {
    fn from(error: UnknownProblem) -> Self {
        let names = Problem::all().map(Problem::name).collect::<Vec<_>>().join(", ");
        let help = match error.suggestion() {
_ if error.to_string().ends_with(".toml\"") => "a problem file serves `test`, `gen`, `export` and `list`; its reference gives the answers".to_owned(),
            Some(name) => format!("did you mean `{name}`? `gridtide list` shows every problem"),
            None => format!("the first argument is one of {names}; `gridtide list` describes them"),
        };
        Message::new(error).help(help).into()
    }
}
