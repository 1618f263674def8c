//! Why a file was refused, and where.

use std::fmt::{self, Display};

use crate::life::{RuleError, TooLarge};
use crate::task::Progress;
use crate::words::one_line;

/// Why a file cannot be read or written. It prints with the line and column, where there are any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatError {
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

impl FormatError {
    pub(crate) fn new(message: impl Display) -> Self {
        Self { message: one_line(&message.to_string()), line: None, column: None }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// Places it at a byte of `text`.
    pub(crate) fn at_byte(self, text: &str, byte: usize) -> Self {
        let before = &text[..text.floor_char_boundary(byte)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        self.at(memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1, line.chars().count() + 1)
    }

    /// Reports progress, and fails if the work is cancelled.
    pub(crate) fn poll(progress: &Progress, done: usize, total: usize) -> Result<(), Self> {
        progress.report(done as u64, total as u64);
        if progress.is_cancelled() { Err(Self::new("cancelled")) } else { Ok(()) }
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column of the fault, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }
}

impl Display for FormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: {}", self.message),
            (Some(line), None) => write!(f, "line {line}: {}", self.message),
            _ => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for FormatError {}

impl From<TooLarge> for FormatError {
    fn from(limit: TooLarge) -> Self {
        Self::new(limit)
    }
}

impl From<RuleError> for FormatError {
    fn from(error: RuleError) -> Self {
        Self::new(error)
    }
}
