//! What a reader gives back.

use serde::{Deserialize, Serialize};

use super::options::ReadOptions;
use crate::Error;
use crate::puzzle::{MAX_BYTES, Puzzle};

/// Everything that was found in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The puzzles that could be read, in order.
    pub puzzles: Vec<Puzzle>,
    /// What could not be read, and what was assumed. Past 100 of a severity, one more counts the rest.
    pub problems: Vec<Problem>,
    /// The first line of each puzzle.
    pub(crate) lines: Vec<usize>,
    /// What the text was taken for. The Sudoku reader leaves it open if the text may as well be a graph.
    pub(crate) form: Option<Detected>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Detected {
    Sudoku,
    Dimacs,
    Dot,
    GraphMl,
    Json,
    Table(Sample),
}

/// The first rows of a table, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Sample {
    pub rows: Vec<Vec<String>>,
    /// The size of the whole table.
    pub row_count: usize,
    pub column_count: usize,
    /// The row that is the header, if there is one. Those above it are a title.
    pub header_row: usize,
    pub options: ReadOptions,
    /// Whether the options are only likely, so that the table was not read.
    pub is_question: bool,
}

/// Something in a text that its author should know about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Problem {
    /// Where it is, from 1.
    pub line: usize,
    /// A sentence that says what and where.
    pub message: String,
    /// Whether a puzzle was lost.
    pub severity: Severity,
}

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Severity {
    /// A puzzle could not be read, or there was none.
    Error,
    /// The reader assumed something.
    Notice,
}

impl Problem {
    /// An error. Its `cause` follows `Line 5`, or stands alone after a colon if the line is 0 and so not known.
    pub(super) fn at(line: usize, cause: impl AsRef<str>) -> Self {
        let cause = cause.as_ref();
        let message = match cause.strip_prefix(": ").and_then(|cause| cause.split_at_checked(1)) {
            Some((first, rest)) if line == 0 => format!("{}{rest}.", first.to_uppercase()),
            _ => format!("Line {line}{cause}."),
        };
        Self { line: line.max(1), message, severity: Severity::Error }
    }
}

impl Reading {
    /// The reading of an input of more than [`MAX_BYTES`].
    pub(crate) fn too_large() -> Self {
        Self::refusal(&format!("The input is larger than the limit of {} MB.", MAX_BYTES >> 20))
    }

    pub(super) fn refusal(message: &str) -> Self {
        Self::lost(None, Problem { line: 1, message: message.into(), severity: Severity::Error })
    }

    pub(super) fn lost(form: Option<Detected>, error: Problem) -> Self {
        Self { form, problems: vec![error], ..Self::default() }
    }

    /// The puzzles, of which there is at least one, or else the first error.
    pub(crate) fn into_puzzles(self) -> Result<Vec<Puzzle>, Error> {
        match self.problems.into_iter().find(|problem| problem.severity == Severity::Error) {
            Some(Problem { line, message, .. }) => Err(Error::Read { line, message }),
            None => Ok(self.puzzles),
        }
    }
}
