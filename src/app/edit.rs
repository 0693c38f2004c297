//! Typing a puzzle into the grid.

use super::Action;
use super::link::Link;
use super::narration::Narration;
use super::pad::{Input, Pad, PadDigit};
use super::page::Page;
use super::subject::Subject;
use crate::graph::{Board, BoardKind, Color, Vertex};
use crate::play::History;
use crate::puzzle::Puzzle;
use crate::scene::Picture;
use crate::scene::prose::{Strong, clash};

#[derive(Clone, Debug)]
pub(super) struct Edit {
    history: History<Puzzle>,
    /// The current puzzle of `history`, with its count of solutions.
    subject: Subject,
}

impl Edit {
    pub fn new() -> Self {
        let empty = Puzzle::empty(Board::of(BoardKind::default()));
        Self { subject: Subject::new(empty.clone()), history: History::new(empty) }
    }

    /// Replaces what has been typed. Undo brings that back.
    pub fn load(&mut self, puzzle: Puzzle) {
        self.history.push(puzzle);
        self.recount();
    }

    fn recount(&mut self) {
        if self.subject.puzzle() != self.history.current() {
            self.subject = Subject::new(self.history.current().clone());
        }
    }

    fn set(&mut self, vertex: Vertex, color: Color) {
        let mut puzzle = self.puzzle().clone();
        puzzle.set_given(vertex, color);
        self.history.push(puzzle);
    }
}

impl Page for Edit {
    fn puzzle(&self) -> &Puzzle {
        self.subject.puzzle()
    }

    fn facts(&self) -> (String, bool) {
        self.subject.facts()
    }

    fn work(&mut self) -> bool {
        self.subject.work()
    }

    fn pad(&self) -> Option<Pad> {
        let digits = PadDigit::all(self.puzzle().k(), self.puzzle().givens());
        Some(Pad { digits, can_undo: self.history.can_undo(), can_redo: self.history.can_redo() })
    }

    /// As in a text, typing moves on and Backspace moves back.
    fn input(&mut self, input: Input, selected: &mut Option<Vertex>) {
        let (here, last) = (selected.unwrap_or(Vertex::new(0)), self.puzzle().givens().len() - 1);
        match input {
            Input::Digit(digit) | Input::Note(digit) if digit > self.puzzle().k() => {}
            Input::Digit(digit) | Input::Note(digit) => {
                self.set(here, Color::new(digit));
                *selected = Some(Vertex::at(last.min(here.index() + 1)));
            }
            Input::Delete => self.set(here, Color::NONE),
            Input::Backspace => {
                let is_blank = self.puzzle().givens()[here.index()].is_none();
                let target = Vertex::at(here.index().saturating_sub(is_blank.into()));
                self.set(target, Color::NONE);
                *selected = Some(target);
            }
            Input::Undo => self.history.undo(),
            Input::Redo => self.history.redo(),
            Input::Clear => {
                self.history.push(Puzzle::empty(self.puzzle().board().clone()));
                *selected = Some(Vertex::new(0));
            }
            _ => {}
        }
        self.recount();
    }

    fn picture(&self) -> Picture {
        Picture { candidates: None, ..Picture::new(self.puzzle(), self.puzzle().givens()) }
    }

    fn narration(&self) -> Narration {
        let puzzle = self.puzzle();
        let sentence = match (clash(puzzle.board(), puzzle.givens()), self.subject.solutions()) {
            (Some(clash), _) => format!("{} {clash}", Strong("A clash.")),
            _ if puzzle.given_count() == 0 => {
                "Type the givens row by row, with 0 for a blank, or pick any cell first.".into()
            }
            (_, None) => "Counting the solutions…".into(),
            (_, Some(0)) => format!(
                "{} Nothing clashes, but the rest cannot be filled. Look for a mistyped given.",
                Strong("No solution.")
            ),
            (_, Some(1)) => format!("{} This is a proper puzzle.", Strong("One solution.")),
            (_, Some(_)) => format!("{} A proper puzzle needs more givens.", Strong("Several solutions.")),
        };
        Narration::new("Type a puzzle", sentence)
            .offer("Solve it", &[Action::TakeTo("solve".into())])
            .offer("Play it", &[Action::TakeTo("play".into())])
    }

    fn link(&self) -> Link {
        Link { puzzle: Some(self.puzzle().clone()), ..Link::default() }
    }
}
