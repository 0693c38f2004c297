//! The puzzles that were current of late, with what was made on them. Back and Forward find them here, even where
//! the browser blocks storage.

use super::Analysis;
use crate::puzzle::Puzzle;

/// A graph at the limit takes some 10 MB, and a log more.
const MOST_KEPT: usize = 8;

/// Latest first.
#[derive(Debug, Default)]
pub(super) struct Shelf(pub Vec<Analysis>);

impl Shelf {
    pub fn put(&mut self, known: Analysis) {
        self.0.truncate(MOST_KEPT - 1);
        self.0.insert(0, known);
    }

    /// Takes `puzzle` off the shelf, or begins it afresh.
    pub fn take(&mut self, puzzle: Puzzle) -> Analysis {
        match self.0.iter().position(|known| known.puzzle == puzzle) {
            Some(index) => self.0.remove(index),
            None => Analysis::new(puzzle),
        }
    }
}
