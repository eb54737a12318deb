//! The mistakes that a problem file can have.

use std::ops::Range;

use gridtide_format::Violation;
use gridtide_messages::{Message, ToMessage, messages};

pub(super) type Result<T> = std::result::Result<T, BadFile>;

/// A mistake in a problem file.
#[derive(Debug)]
pub struct BadFile {
    /// The bytes of the file's text that hold the mistake.
    pub span: Range<usize>,
    pub(super) fault: Box<FileFault>,
}

impl ToMessage for BadFile {
    fn to_message(&self) -> Message {
        match &*self.fault {
            // It has advice of its own.
            FileFault::InSchema { fault } => fault.clone(),
            fault => Message::named("bad-problem-file").with("fault", fault),
        }
    }
}

messages! {
    /// What is wrong with a part of a problem file.
    pub enum FileFault {
        /// `detail` is the TOML parser's own English.
        Syntax { detail: String },
        UnknownKey { key: String, known: Vec<String> },
        MissingKey { key: &'static str },
        WrongType { expected: TomlType },
        OtherVersion { found: i64, supported: i64 },
        NotOneOf { choices: Vec<&'static str> },
        OutOfRange { least: String, most: String },
        NotLimits,
        ReversedLimits,
        TooManyCells,
        NoRoom,
        BadSymbol,
        RepeatedSymbol,
        UnknownSymbol,
        TooManySymbols,
        CellsOrValues,
        OnlyMarkers,
        LongHeader { most: usize },
        UnknownHeaderField,
        BadNumberName,
        UnusedNumber,
        SideNotInHeader,
        ZeroEndedWithoutHeader,
        SideButNotSquare,
        SquareLimitsDiffer,
        SampleBreaksLimit { violation: Violation },
        InSchema { fault: Message },
        SampleMisfit { reason: Message },
        SampleBreaksPromise { promise: String, line: usize },
        UnreadableSample { line: u64, column: u64, error: Message },
    }

    pub enum TomlType { String, Integer, Number, Boolean, Array, Table }
}
