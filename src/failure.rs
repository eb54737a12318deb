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
    place: Option<Box<Place>>,
    help: Option<String>,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Self::PipeClosed => ExitCode::SUCCESS,
            Self::Interrupted => ExitCode::from(130),
            Self::Refused(message) => {
                message.print("error", BAD);
                ExitCode::from(2)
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
        Self { file: Some(file.to_owned()), place: place.cloned().map(Box::new), ..self }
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
            " ".repeat(self.place.as_ref().map_or(1, |place| place.line().to_string().len()));
        if let Some(file) = &self.file {
            let place =
                self.place.as_ref().map(|place| format!(":{}:{}", place.line(), place.column()));
            lines.push(format!(
                "{margin}{FAINT}-->{FAINT:#} {}{}",
                printable(file),
                place.unwrap_or_default()
            ));
        }
        if let Some(place) = &self.place {
            let (before, after) = (printable(place.excerpt().0), printable(place.excerpt().1));
            lines.push(format!("{FAINT}{} |{FAINT:#} {before}{after}", place.line()));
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
            Some(name) => format!("did you mean `{name}`? `gridtide list` shows every problem"),
            None => format!("the first argument is one of {names}; `gridtide list` describes them"),
        };
        Message::new(error).help(help).into()
    }
}
