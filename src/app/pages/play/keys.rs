//! What the keys of the pad do to the game.

use super::Play;
use crate::app::protocol::Input;
use crate::app::shared::Model;
use crate::graph::{Color, Vertex};
use crate::play::Game;
use crate::words::play::why_no_note;

impl Play {
    pub(super) fn take_key(&mut self, input: Input, model: &mut Model) {
        let selected = model.stage.selected();
        // Typing gives the lead back to the selection.
        model.stage.select(selected);
        let press = |play: &mut Self| play.press(input, selected);
        if input == Input::Clear {
            self.change(model, press);
        } else {
            self.make_move(model, press);
        }
        let note = match input {
            Input::Digit(digit) if self.notes_mode => Some(Color::new(digit)),
            Input::Note(digit) if !self.notes_mode => Some(Color::new(digit)),
            _ => None,
        };
        if let Some(reason) =
            selected.zip(note).and_then(|(vertex, color)| why_no_note(&self.game, vertex, color))
        {
            (self.remark, self.advice) = (reason, None);
        }
    }

    fn press(&mut self, input: Input, selected: Option<Vertex>) {
        let is_bare = self.game.puzzle.is_bare();
        // A graph is never finished, since fewer colors may do.
        let is_over = self.game.is_solved() && !is_bare;
        let writable =
            selected.filter(|vertex| self.game.puzzle.givens()[vertex.index()].is_none() && !is_over);
        match input {
            Input::Digit(1..) | Input::Note(_) if is_bare => {
                if let Some(color) = input.color() {
                    self.press_digit(color, false, writable);
                }
            }
            Input::Digit(digit) | Input::Note(digit) if digit > self.game.puzzle.k() => {}
            Input::Digit(0) | Input::Note(0) | Input::Delete | Input::Backspace => {
                if let Some(vertex) = writable {
                    self.game.write(|sheet, _| sheet.erase(vertex));
                }
            }
            Input::Digit(digit) => self.press_digit(Color::new(digit), self.notes_mode, writable),
            Input::Note(digit) => self.press_digit(Color::new(digit), !self.notes_mode, writable),
            Input::Undo => self.game.history.undo(),
            Input::Redo => self.game.history.redo(),
            // A finished game is a result to keep, so starting over is another game.
            Input::Clear if self.game.is_solved() && self.id.is_some() => {
                let again = Game::with_notes(self.game.puzzle.clone(), self.game.sheet().auto_notes);
                self.switch_to(again, None);
            }
            Input::Clear => self.game.write(|sheet, puzzle| sheet.restart(puzzle)),
        }
    }

    /// A digit is entered or noted where that is possible, and in any case lights its color.
    fn press_digit(&mut self, color: Color, as_note: bool, vertex: Option<Vertex>) {
        let Some(vertex) = vertex else {
            self.lit = if self.lit == color { Color::NONE } else { color };
            return;
        };
        let there = self.game.sheet().colors()[vertex.index()];
        self.game.write(|sheet, puzzle| {
            if as_note {
                if there.is_none() {
                    sheet.toggle_note(puzzle, vertex, color);
                }
            } else if there == color {
                sheet.erase(vertex);
            } else {
                sheet.enter(vertex, color);
            }
        });
        self.lit = color;
    }
}
