//! What a log says, before it is known how it counts.

use crate::graph::{Board, Vertex};
use crate::named::named_enum;

/// What `None` and `.` stand for.
pub(super) const NO_COLOR: i32 = -1;

named_enum! {
    /// What kind of text it is.
    #[derive(Default)]
    pub(crate) enum LogForm as "form" {
        /// Steps, as a program prints them.
        Steps = "steps",
        /// Our own CSV or a bare link, which leave no doubt about how they count.
        #[default]
        Ours = "ours",
        /// A finished coloring, whose order means nothing.
        Answer = "answer",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub form: LogForm,
    pub steps: Vec<Written>,
    pub wordings: Vec<Wording>,
    /// How many steps of the run come before it. Only our own CSV can tell.
    pub steps_before: u64,
    /// How many lines have no step, and the first of them.
    pub skipped: u32,
    pub first_skipped: u32,
    pub last_line: u32,
}

/// A step as the log has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    /// From 1; 0 if a link has not kept it.
    pub line: u32,
    pub place: Place,
    pub color: i32,
    /// An index into the transcript's wordings.
    pub wording: u8,
}

/// How a step tells its vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Named(Vertex),
    /// A position, unless the graph's names are numbers.
    Number(u32),
    /// The positions of a row and a column.
    Cell(u16, u16),
    /// Shaped like the page's names, yet none of them: `r0c3`, `v0`.
    Unknown,
}

/// The lines that have the same words around their steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wording {
    pub words: String,
    /// The first such line.
    pub sample: String,
}

impl Place {
    /// Its vertex, if positions count from `first`.
    pub fn vertex(self, first: u8, board: &Board) -> Option<Vertex> {
        let index = |position: u32, count| {
            position.checked_sub(first.into()).map(|index| index as usize).filter(|&index| index < count)
        };
        match self {
            Self::Named(vertex) => Some(vertex),
            Self::Number(number) => index(number, board.graph().vertex_count()).map(Vertex::at),
            Self::Cell(row, column) => {
                let kind = board.kind()?;
                Some(kind.vertex_at(index(row.into(), kind.side())?, index(column.into(), kind.side())?))
            }
            Self::Unknown => None,
        }
    }
}
