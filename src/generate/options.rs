use super::Symmetry;
use crate::graph::BoardKind;
use crate::logic::Level;

/// What to generate. The default is a classic board with a fresh seed, no symmetry, and as few clues as
/// one pass of removals leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), serde(default, rename_all = "camelCase"))]
pub struct GenerateOptions {
    pub(crate) board: BoardKind,
    pub(crate) clues: Option<u32>,
    pub(crate) symmetry: Symmetry,
    /// The level of its rating. By default, any.
    pub(crate) level: Option<Level>,
    /// The same options and seed give the same puzzle.
    pub(crate) seed: Option<String>,
    /// How many puzzles the search may try. By default 3,000,000 on the classic board.
    pub(crate) effort: Option<u64>,
}

impl GenerateOptions {
    /// Sets the board.
    #[must_use]
    pub fn board(self, board: BoardKind) -> Self {
        Self { board, ..self }
    }

    /// Sets the exact number of clues.
    #[must_use]
    pub fn clues(self, clues: u32) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Sets the symmetry of the pattern of clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Sets the level that the puzzle's [rating](crate::Puzzle::rate) must have.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Sets the seed. The same options and seed give the same puzzle on every platform.
    #[must_use]
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// Sets how many puzzles the search may try before it gives up; by default 3,000,000, and fewer
    /// on boards that are slower to count. More effort never
    /// changes a puzzle that less would have found.
    #[must_use]
    pub fn effort(self, effort: u64) -> Self {
        Self { effort: Some(effort), ..self }
    }
}
