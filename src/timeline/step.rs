use serde::Serialize;

use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::named::named_enum;

/// One change to a coloring.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(tsify::Tsify), tsify(rename = "StepChange"))]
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
    /// A vertex changes its color. It may clash with a neighbor before and after.
    #[non_exhaustive]
    Recolor {
        /// The vertex.
        vertex: Vertex,
        /// The color it takes.
        color: Color,
        /// The color it had.
        from: Color,
    },
    /// Two colors change places on some vertices.
    #[non_exhaustive]
    Interchange {
        /// The vertices, in ascending order. Each has one of the two colors, and takes the other.
        vertices: Vec<Vertex>,
        /// The color that this frees for the next step, and the other.
        colors: [Color; 2],
    },
    /// Colors are ruled out for uncolored vertices. The coloring stays as it is.
    #[non_exhaustive]
    Eliminate {
        /// The candidates that go.
        removals: Vec<Assignment>,
    },
    /// A generator goes from one puzzle to another. Clues are removed first, and then added.
    #[non_exhaustive]
    Walk {
        /// The clues that go.
        removed: Vec<Assignment>,
        /// The clues that come.
        added: Vec<Assignment>,
    },
}

/// A color at a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Assignment {
    /// The vertex.
    pub vertex: Vertex,
    /// The color.
    pub color: Color,
}

impl Step {
    /// Makes this change to `colors`, and keeps their `free` colors in step.
    pub(crate) fn apply_with(&self, colors: &mut [Color], free: &mut NeighborCounts) {
        let changed = match self {
            Self::Color { vertex, .. } | Self::Uncolor { vertex, .. } | Self::Recolor { vertex, .. } => {
                std::slice::from_ref(vertex)
            }
            Self::Interchange { vertices, .. } => vertices,
            Self::Eliminate { .. } | Self::Walk { .. } => &[],
        };
        for &vertex in changed.iter().filter(|vertex| colors[vertex.index()].is_some()) {
            free.remove(vertex, colors[vertex.index()]);
        }
        self.apply(colors);
        for &vertex in changed.iter().filter(|vertex| colors[vertex.index()].is_some()) {
            free.add(vertex, colors[vertex.index()]);
        }
    }

    /// Makes this change to `colors`.
    pub(crate) fn apply(&self, colors: &mut [Color]) {
        match self {
            Self::Color { vertex, color } | Self::Recolor { vertex, color, .. } => {
                colors[vertex.index()] = *color;
            }
            Self::Uncolor { vertex, .. } => colors[vertex.index()] = Color::NONE,
            Self::Interchange { vertices, colors: [a, b] } => {
                for vertex in vertices {
                    let color = &mut colors[vertex.index()];
                    *color = if color == a { *b } else { *a };
                }
            }
            Self::Eliminate { .. } => {}
            Self::Walk { removed, added } => {
                for clue in removed {
                    colors[clue.vertex.index()] = Color::NONE;
                }
                for clue in added {
                    colors[clue.vertex.index()] = clue.color;
                }
            }
        }
    }
}

named_enum! {
    /// How a run stands.
    #[non_exhaustive]
    pub enum Outcome as "outcome" {
        /// There is a next step.
        Running = "running",
        /// Every vertex has one of the board's colors, or a generation has reached its puzzle.
        Solved = "solved",
        /// Every vertex is colored, but with more colors than the board has.
        ExtraColors = "extra-colors",
        /// The givens clash, or the search tried everything.
        NoSolution = "no-solution",
        /// No strategy makes progress, as happens when a puzzle has several solutions, or tabu search has given up.
        Stuck = "stuck",
    }
}
