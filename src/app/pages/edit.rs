//! Typing a puzzle into the grid. What is typed is the current puzzle, so every other page goes on with it.

use crate::Error;
use crate::app::protocol::{CluesAction, Focus, Input, Keys, Link, PadDigit, View};
use crate::app::shared::{Drafts, Event, Model, Narration, Next, Page, Pictures, Shown, choices};
use crate::exact::Census;
use crate::graph::{Board, BoardKind, Color, Vertex};
use crate::puzzle::Puzzle;
use crate::{scene, words};

const FIRST: Vertex = Vertex::new(0);

#[derive(Clone, Debug)]
pub(crate) struct Edit {
    /// Each puzzle, with the cell whose typing led to it.
    drafts: Drafts<(Puzzle, Vertex)>,
    /// Whether typing has brought the selection to where it is. The caret is then before that cell.
    has_moved_on: bool,
}

impl Edit {
    pub fn new() -> Self {
        Self {
            drafts: Drafts::new((Puzzle::empty(Board::of(BoardKind::default())), FIRST)),
            has_moved_on: false,
        }
    }

    pub fn change_board(&mut self, kind: BoardKind, model: &mut Model) -> Next {
        if kind.is_playable() {
            // What has been typed stays, if the size does.
            let (board, typed) = (Board::of(kind), self.puzzle());
            let is_same_size = board.k() == typed.k();
            let puzzle =
                if is_same_size { Puzzle::new(board, typed.givens().to_vec()) } else { Puzzle::empty(board) };
            self.take(puzzle, model);
        }
        Next::Show(View::Edit)
    }

    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let puzzle = model.puzzle_if(link, Puzzle::is_playable)?;
        self.take(puzzle.unwrap_or_else(|| self.puzzle().clone()), model);
        Ok(())
    }

    fn puzzle(&self) -> &Puzzle {
        &self.drafts.history.current().0
    }

    /// Goes on from `puzzle`. Undo brings back what was typed before.
    pub fn take(&mut self, puzzle: Puzzle, model: &mut Model) {
        let typed_at = if puzzle == *self.puzzle() { self.drafts.history.current().1 } else { FIRST };
        self.drafts.begin((puzzle, typed_at), model);
        self.drafts.publish(self.puzzle().clone(), model);
    }

    fn set(&mut self, vertex: Vertex, color: Color) {
        let mut puzzle = self.puzzle().clone();
        puzzle.set_given(vertex, color);
        self.drafts.history.push((puzzle, vertex));
    }

    /// As in a text, typing moves on, and Backspace and Undo move back. Past the last cell nothing is selected,
    /// so that a digit too many overwrites nothing.
    fn input(&mut self, input: Input, model: &mut Model) {
        let mut selected = model.stage.selected();
        let cells = self.puzzle().givens().len();
        let after = |vertex: Vertex| (vertex.index() + 1 < cells).then(|| Vertex::at(vertex.index() + 1));
        let has_moved_on = std::mem::take(&mut self.has_moved_on);
        match (input, selected) {
            (Input::Digit(digit) | Input::Note(digit), Some(here)) if digit <= self.puzzle().k() => {
                self.set(here, Color::new(digit));
                (selected, self.has_moved_on) = (after(here), true);
            }
            (Input::Delete, Some(here)) => self.set(here, Color::NONE),
            (Input::Backspace, _) => {
                let here = selected.map_or(cells, Vertex::index);
                let target =
                    Vertex::at(if has_moved_on || here == cells { here.saturating_sub(1) } else { here });
                self.set(target, Color::NONE);
                (selected, self.has_moved_on) = (Some(target), true);
            }
            (Input::Undo, _) if self.drafts.history.can_undo() => {
                selected = Some(self.drafts.history.current().1);
                self.drafts.history.undo();
            }
            (Input::Redo, _) if self.drafts.history.can_redo() => {
                self.drafts.history.redo();
                (selected, self.has_moved_on) = (after(self.drafts.history.current().1), true);
            }
            (Input::Clear, _) => {
                self.drafts.clear((Puzzle::empty(self.puzzle().board().clone()), FIRST), model);
                selected = Some(FIRST);
            }
            _ => self.has_moved_on = has_moved_on,
        }
        self.drafts.publish(self.puzzle().clone(), model);
        model.stage_board(self.puzzle().board());
        model.stage.select(selected.filter(|vertex| vertex.index() < self.puzzle().givens().len()));
    }
}

impl Page for Edit {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        const HEADING: &str = "Type a puzzle";
        let (puzzle, known) = (self.puzzle(), &model.current);
        let narration = if puzzle.is_blank() {
            Narration::new(HEADING, words::draw::TYPE)
        } else {
            choices::offer(HEADING, known, View::Edit)
        };
        let at_start = Focus { vertex: Some(FIRST.index()), leads: true, clique: None };
        Shown {
            pad: Some(self.drafts.pad(PadDigit::all(puzzle.k(), puzzle.givens()))),
            link: Link {
                focus: Some(model.focus()).filter(|&focus| focus != at_start),
                ..model.link(Keys::default())
            },
            place: self.drafts.place(),
            ..Shown::new(model, narration)
        }
    }

    fn pictures(&self, model: &Model) -> Pictures {
        scene::clues::shared(self.puzzle(), model.current.census.as_ref()).into()
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            // It goes on from the current puzzle if that can be typed, and otherwise from the last one typed.
            Event::Enter(_) => {
                let puzzle = if model.puzzle().is_playable() { model.puzzle() } else { self.puzzle() };
                self.take(puzzle.clone(), model);
                model.stage_board(self.puzzle().board());
                model.stage.select(Some(FIRST));
                self.has_moved_on = false;
            }
            Event::Clues(CluesAction::AddClue) => {
                if let Some(clue) = model.current.census.as_ref().and_then(Census::best_clue) {
                    self.set(clue.vertex, clue.color);
                    self.drafts.publish(self.puzzle().clone(), model);
                }
            }
            Event::Selected => self.has_moved_on = false,
            Event::Input(input) => self.input(input, model),
            _ => {}
        }
    }
}
