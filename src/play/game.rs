use super::{History, Sheet};
use crate::graph::Coloring;
use crate::logic::Level;
use crate::puzzle::Puzzle;

/// One attempt at one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub puzzle: Puzzle,
    /// It begins with the givens alone.
    pub history: History<Sheet>,
    /// Unknown until it has been worked out, and if the puzzle has no one solution.
    pub level: Option<Level>,
    pub seconds: u32,
    pub hints: u32,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::with_notes(puzzle, false)
    }

    /// A game that has `auto_notes` from its start, so that they are no move to undo.
    pub fn with_notes(puzzle: Puzzle, auto_notes: bool) -> Self {
        let history = History::new(Sheet { auto_notes, ..Sheet::new(&puzzle) });
        Self { history, puzzle, level: None, seconds: 0, hints: 0 }
    }

    /// A game whose first move leads to `sheet`.
    pub fn at(puzzle: Puzzle, sheet: Sheet) -> Self {
        let mut game = Self::with_notes(puzzle, sheet.auto_notes);
        game.history.push(sheet);
        game
    }

    /// Whether a person can play `puzzle`.
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle.is_playable() || puzzle.is_drawable()
    }

    pub fn sheet(&self) -> &Sheet {
        self.history.current()
    }

    /// Makes one change that can be undone.
    pub fn write(&mut self, change: impl FnOnce(&mut Sheet, &Puzzle)) {
        let mut sheet = self.sheet().clone();
        change(&mut sheet, &self.puzzle);
        self.history.push(sheet);
    }

    /// Whether there is anything to lose.
    pub fn is_begun(&self) -> bool {
        self.history.states().len() > 1 || self.hints > 0
    }

    pub fn is_solved(&self) -> bool {
        self.sheet().is_solved(&self.puzzle)
    }

    pub fn blanks(&self) -> usize {
        self.sheet().colors().uncolored().len()
    }
}
