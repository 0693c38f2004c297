//! A puzzle or a drawing in the making: its stages, of which the present one is the current puzzle.

use super::Model;
use crate::app::protocol::{Pad, PadDigit};
use crate::play::History;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub(crate) struct Drafts<T> {
    pub history: History<T>,
    /// Tells the stages of one draft from those of the next.
    number: u32,
    /// Whether the history still holds only the blank that it began with.
    is_unused: bool,
}

impl<T: Default + PartialEq> Default for Drafts<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: PartialEq> Drafts<T> {
    pub fn new(blank: T) -> Self {
        Self { history: History::new(blank), number: 0, is_unused: true }
    }

    /// Begins another draft at `stage`. Undo leads back to the one before, but not to a blank that nobody made.
    pub fn begin(&mut self, stage: T, model: &mut Model) {
        if self.is_unused {
            self.history = History::new(stage);
        } else {
            self.history.push(stage);
        }
        self.number = model.next_number();
    }

    /// Begins another draft at a `blank`, as a change that can be undone. The one before stays in storage.
    pub fn clear(&mut self, blank: T, model: &mut Model) {
        self.history.push(blank);
        self.number = model.next_number();
    }

    /// Makes `puzzle`, which is the present stage, the current one.
    pub fn publish(&mut self, puzzle: Puzzle, model: &mut Model) {
        self.is_unused &= puzzle.is_blank();
        model.is_worth_keeping |= self.history.is_long();
        model.revise_puzzle(puzzle, self.number);
    }

    /// Its place in the browser's history. Back leads to the draft before, and Undo to the stage before.
    pub fn place(&self) -> String {
        self.number.to_string()
    }

    pub fn pad(&self, digits: Vec<PadDigit>) -> Pad {
        Pad { digits, can_undo: self.history.can_undo(), can_redo: self.history.can_redo(), ..Pad::default() }
    }
}
