//! The puzzles that were current of late, with what was made on them. Back and Forward find them here, even where
//! the browser blocks storage.

use super::Analysis;
use crate::app::protocol::{Findings, GraphId, StoredWork};
use crate::check::Log;
use crate::puzzle::Puzzle;

/// A graph at the limit takes some 10 MB, and a log more.
const MOST_KEPT: usize = 8;

/// A puzzle, with what is known of it and what was made on it.
#[derive(Debug)]
pub(super) struct Piece {
    pub known: Analysis,
    pub log: Log,
}

#[derive(Debug, Default)]
pub(super) struct Shelf {
    /// Latest first.
    pieces: Vec<Piece>,
}

impl Shelf {
    pub fn put(&mut self, piece: Piece) {
        self.pieces.truncate(MOST_KEPT - 1);
        self.pieces.insert(0, piece);
    }

    /// Takes `puzzle` off the shelf, or begins it afresh.
    pub fn take(&mut self, puzzle: Puzzle) -> Piece {
        match self.pieces.iter().position(|piece| *piece.known.puzzle() == puzzle) {
            Some(index) => self.pieces.remove(index),
            None => Piece { known: Analysis::new(puzzle), log: Log::default() },
        }
    }

    pub fn get(&self, key: &str) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.known.key() == key)
    }

    pub fn large_graph(&self, id: GraphId) -> Option<&Puzzle> {
        self.pieces.iter().find(|piece| id.fits(piece.known.id)).map(|piece| piece.known.puzzle())
    }

    /// Takes in what storage holds. If its text is damaged, a link to it is refused like any other.
    pub fn recall(&mut self, stored: &StoredWork) {
        let on_shelf = self.get(&stored.key).map(|piece| piece.known.puzzle().clone());
        if let Some(puzzle) = on_shelf.or_else(|| Puzzle::from_stored(stored.text.as_ref()?).ok()) {
            let mut piece = self.take(puzzle);
            merge(&mut piece.known, &mut piece.log, stored);
            self.put(piece);
        }
    }
}

/// Takes from what is `stored` of a puzzle all that is better than what there is.
pub(super) fn merge(known: &mut Analysis, log: &mut Log, stored: &StoredWork) {
    known.verify(&Findings::parse(stored.findings.as_deref().unwrap_or_default()));
    if let Some(text) = stored.log.as_ref().filter(|_| log.is_empty()) {
        *log = Log::from_link(text, known.puzzle().board()).unwrap_or_default();
    }
}
