//! Why an input could not be read, and where.

use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::OnceLock;
use std::{fmt, io};

use gridtide_messages::{Arg, Message, SystemError, ToArg, ToMessage, Wording};

use crate::faults::ReadFault;

pub(crate) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A position in the input, with an excerpt of its line. Every method takes constant time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) before: String,
    pub(crate) after: String,
}

impl Place {
    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The character within the line, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The text just before the position, and the text from it on. Each is cut with `…` if it is
    /// long. They are as the input has them, so they may hold control characters.
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.before, &self.after)
    }

    /// The excerpt in one piece, and the bytes in it of the character at this position. At the end
    /// of a line that range is empty. Not part of the stable API.
    #[doc(hidden)]
    pub fn snippet(&self) -> (String, Range<usize>) {
        let start = self.before.len();
        let length = self.after.chars().next().map_or(0, char::len_utf8);
        (format!("{}{}", self.before, self.after), start..start + length)
    }
}

/// What kind of fault a [`ReadError`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The system could not supply the input.
    Io,
    /// There is not enough memory for the grid.
    OutOfMemory,
    /// There is no grid.
    Empty,
    /// The input is not text.
    Binary,
    /// The header or the number of cases is not as the problem has it.
    BadHeader,
    /// The grid has more than 2^32 cells.
    TooLarge,
    /// The header gives the rows and the columns the wrong way round.
    SidesExchanged,
    /// A character is not in the problem's legend.
    UnknownCharacter,
    /// A row has too few cells.
    ShortRow,
    /// A row has too many cells.
    LongRow,
    /// The case ends too soon.
    MissingRow,
    /// Something other than a header follows the last row.
    ExtraRow,
    /// There are too few or too many of a marker, such as a swan.
    MarkerCount,
    /// The input can be read in two ways.
    Ambiguous,
    /// The input is readable, but not in the judge's exact format and limits.
    NotStrict,
    /// A line that should give a cell's row and column does not, or gives one outside the grid.
    BadPlace,
    /// The rules cannot be applied to this grid, as when a clipped stamp has no centre.
    Unsuitable,
}

/// Why input could not be read, where, and what to do about it.
///
/// No method takes longer for a larger input. The English is made when it is first asked for.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    fault: ReadFault,
    place: Option<Place>,
    message: OnceLock<String>,
    help: OnceLock<Option<String>>,
    /// The system's or the engine's own error, which is only ever read.
    source: AssertUnwindSafe<Option<Box<dyn std::error::Error + Send + Sync>>>,
}

impl ReadError {
    /// The kind of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.fault.kind()
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        self.0.message.get_or_init(|| Wording::english().say(self))
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.get_or_init(|| Wording::english().help(self)).as_deref()
    }

    /// Where it is, unless it concerns the input as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }
}

impl ReadFault {
    pub(crate) fn at(self, place: &Place) -> ReadError {
        let mut error = ReadError::from(self);
        error.0.place = Some(place.clone());
        error
    }

    fn engine_error(&self) -> Option<&gridtide_engine::Error> {
        match self {
            Self::OutOfMemory { error }
            | Self::BeyondEngine { error }
            | Self::BeyondExplaining { error }
            | Self::BeyondClipping { error }
            | Self::Unsuitable { error }
            | Self::NoCells { error, .. } => Some(error),
            _ => None,
        }
    }

    fn kind(&self) -> ReadErrorKind {
        use ReadErrorKind as Kind;
        match self {
            Self::Io { .. } => Kind::Io,
            Self::OutOfMemory { .. } => Kind::OutOfMemory,
            Self::Empty { .. } | Self::EmptyList { .. } => Kind::Empty,
            Self::Binary => Kind::Binary,
            Self::NotARowAndHeader { .. }
            | Self::NotTheHeader { .. }
            | Self::NotAHeaderOrRow { .. }
            | Self::NoCells { .. }
            | Self::ZeroNumber { .. }
            | Self::CommaInHeader
            | Self::NotTheCaseCount => Kind::BadHeader,
            Self::BeyondEngine { .. }
            | Self::BeyondExplaining { .. }
            | Self::BeyondClipping { .. }
            | Self::EndlessBlanks
            | Self::TooManyCases { .. }
            | Self::TooManyCells { .. } => Kind::TooLarge,
            Self::SidesExchanged { .. } => Kind::SidesExchanged,
            Self::NotUtf8 { .. } | Self::UnknownCharacter { .. } | Self::UnknownValue { .. } => {
                Kind::UnknownCharacter
            }
            Self::ShortRow { .. } => Kind::ShortRow,
            Self::LongRow { .. } | Self::EndlessRow { .. } => Kind::LongRow,
            Self::MissingCase { .. }
            | Self::MissingZeros
            | Self::MissingPlace { .. }
            | Self::NotSquare { .. }
            | Self::WrongHeight { .. }
            | Self::MissingRow { .. }
            | Self::UnevenGrids { .. } => Kind::MissingRow,
            Self::ExtraCase { .. } | Self::SecondCase | Self::ExtraRow { .. } => Kind::ExtraRow,
            Self::TooFewMarkers { .. } | Self::TooManyMarkers { .. } => Kind::MarkerCount,
            Self::CellsBeforeHeader
            | Self::CellsBeforeFence
            | Self::HeaderOrRow { .. }
            | Self::EmptyField => Kind::Ambiguous,
            Self::NotStrict { .. } | Self::BeyondJudge { .. } => Kind::NotStrict,
            Self::NotAPlace | Self::CommaInPlace | Self::PlaceOutside { .. } => Kind::BadPlace,
            Self::Unsuitable { .. } => Kind::Unsuitable,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())
    }
}

impl std::error::Error for ReadError {
    /// The [`io::Error`] or the engine's [`Error`](gridtide_engine::Error) behind it, if any.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.0.source.as_deref()?)
    }
}

impl ToMessage for ReadError {
    fn to_message(&self) -> Message {
        self.0.fault.to_message()
    }
}

impl ToArg for ReadError {
    fn to_arg(&self) -> Arg {
        self.0.fault.to_arg()
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
        let (message, help) = (OnceLock::new(), OnceLock::new());
        let source = AssertUnwindSafe(fault.engine_error().map(|error| error.clone().into()));
        Self(Box::new(Details { fault, place: None, message, help, source }))
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        // The stable English has the system's own words, which only `Other` keeps.
        let english = ReadFault::Io { error: SystemError::Other { text: error.to_string() } };
        let mut read_error = Self::from(ReadFault::Io { error: (&error).into() });
        *read_error.0.source = Some(error.into());
        read_error.0.message.get_or_init(|| english.to_string());
        read_error
    }
}

impl From<gridtide_engine::Error> for ReadError {
    fn from(error: gridtide_engine::Error) -> Self {
        ReadFault::from(error).into()
    }
}
