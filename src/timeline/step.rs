use serde::Serialize;

use crate::graph::{Color, Vertex};
use crate::named::named_enum;

/// One change to a coloring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Step {
    /// An uncolored vertex takes a color.
    #[non_exhaustive]
    Color {
        /// The vertex.
        vertex: Vertex,
        /// The color it takes.
        color: Color,
    },
    /// A vertex gives up its color.
    #[non_exhaustive]
    Uncolor {
        /// The vertex.
        vertex: Vertex,
        /// The color it had.
        color: Color,
    },
}

named_enum! {
    /// How a run stands.
    #[non_exhaustive]
    pub enum Outcome as "outcome" {
        /// There is a next step.
        Running = "running",
        /// Every vertex has one of the board's colors.
        Solved = "solved",
        /// Every vertex is colored, but with more colors than the board has.
        ExtraColors = "extra-colors",
        /// The givens clash, or the search tried everything.
        NoSolution = "no-solution",
    }
}
