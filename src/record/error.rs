//! Why a record cannot be read or written. Text that is quoted from a file is a [`Name`], so it is
//! short and safe to show.

use crate::{
    games::{Illegal, RuleError},
    text::Name,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordError {
    Io(String),
    TooLarge,
    NoMoves,
    /// It ends in the middle of something that begins on this line.
    Truncated {
        line: usize,
    },
    Unreadable {
        line: usize,
        text: Name,
    },
    BoardSize(Name),
    NewerVersion,
    Rule(RuleError),
    /// Counted from 1.
    Illegal {
        number: usize,
        text: Name,
        why: Illegal,
    },
    /// Stones that do not alternate, or that are set up rather than played.
    OutOfTurn {
        number: usize,
    },
    GomokuOnly,
}

/// Why a [`Collection`](super::Collection) cannot give a game. It has the causes that
/// [`RecordError`] cannot grow to hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    Record(RecordError),
    NoSuchGame {
        number: usize,
        count: usize,
    },
    /// The move with this number, counted from 1, is a pass, and play goes on after it.
    Pass {
        number: usize,
    },
    /// A `.parlor` file breaks the rules of JSON on this line, which begins with `text`.
    NotJson {
        line: usize,
        text: Name,
        /// In the JSON parser's words.
        cause: String,
    },
    /// A `.parlor` file lacks this key.
    MissingKey(&'static str),
    /// A key of a `.parlor` file has a value that it cannot have.
    BadValue {
        line: usize,
        key: &'static str,
        value: Name,
    },
}

impl RecordError {
    pub(super) fn unreadable(line: usize, text: &str) -> Self {
        Self::Unreadable { line, text: Name::new(text) }
    }
}

impl From<RecordError> for ReadError {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl ReadError {
    /// The nearest cause that a [`RecordError`] can name.
    pub(super) fn nearest(self) -> RecordError {
        match self {
            Self::Record(error) => error,
            Self::NoSuchGame { .. } => RecordError::NoMoves,
            Self::Pass { number } => RecordError::OutOfTurn { number },
            Self::NotJson { line, text, .. } => RecordError::Unreadable { line, text },
            Self::MissingKey(key) => RecordError::unreadable(1, key),
            Self::BadValue { line, key, .. } => RecordError::unreadable(line, key),
        }
    }
}
