use derive_setters::Setters;

use super::Symmetry;
use crate::graph::BoardKind;
use crate::logic::Level;
use crate::wire::{apply, two_way};

/// What to generate. The default is a classic board with a fresh seed, no symmetry, and as few clues as
/// one pass of removals leaves.
#[apply(two_way)]
#[derive(Default, Eq, Setters)]
#[serde(default)]
#[setters(strip_option)]
pub struct GenerateOptions {
    /// The board.
    pub(crate) board: BoardKind,
    /// The exact number of clues.
    pub(crate) clues: Option<u32>,
    /// The symmetry of the pattern of clues.
    pub(crate) symmetry: Symmetry,
    /// The level of its rating. By default, any.
    pub(crate) level: Option<Level>,
    /// The same options and seed give the same puzzle on every platform.
    #[setters(into)]
    pub(crate) seed: Option<String>,
    /// How many puzzles the search may try before it gives up: by default 3,000,000, and fewer on boards that are
    /// slower to count. More effort never changes a puzzle that less would have found.
    pub(crate) effort: Option<u64>,
}
