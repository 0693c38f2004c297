//! What a player has written at one moment.

use crate::graph::{Color, ColorSet, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell {
    /// The given or the entry.
    pub color: Color,
    /// The notes made by hand.
    pub noted: ColorSet,
    /// The automatic notes that the player has struck out.
    pub struck: ColorSet,
}

/// Entries and notes. Both kinds of notes are kept, so switching between them loses nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(super) cells: Vec<Cell>,
    pub auto_notes: bool,
}

impl Sheet {
    /// Nothing but the givens.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            cells: puzzle.givens().iter().map(|&color| Cell { color, ..Cell::default() }).collect(),
            auto_notes: false,
        }
    }

    /// Givens and entries.
    pub fn colors(&self) -> Vec<Color> {
        self.cells.iter().map(|cell| cell.color).collect()
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.cells.iter().all(|cell| cell.color.is_some())
            && puzzle.graph().clashes(&self.colors()).next().is_none()
    }

    /// The notes that show at `vertex`.
    pub fn notes(&self, puzzle: &Puzzle, vertex: Vertex) -> ColorSet {
        let cell = self.cells[vertex.index()];
        if self.auto_notes { self.free(puzzle, vertex) - cell.struck } else { cell.noted }
    }

    /// The colors that the notes leave open at `vertex`: all free ones, where none are written by hand.
    pub fn candidates(&self, puzzle: &Puzzle, vertex: Vertex) -> ColorSet {
        let (notes, free) = (self.notes(puzzle, vertex), self.free(puzzle, vertex));
        if self.auto_notes || !notes.is_empty() { notes & free } else { free }
    }

    fn free(&self, puzzle: &Puzzle, vertex: Vertex) -> ColorSet {
        let used = puzzle.graph().neighbors(vertex).iter().map(|neighbor| self.cells[neighbor.index()].color);
        ColorSet::up_to(puzzle.k()) - used.collect()
    }

    /// Enters `color`, and rubs it out of the neighbors' notes.
    pub fn enter(&mut self, puzzle: &Puzzle, vertex: Vertex, color: Color) {
        self.cells[vertex.index()].color = color;
        puzzle
            .graph()
            .neighbors(vertex)
            .iter()
            .for_each(|neighbor| self.cells[neighbor.index()].noted.remove(color));
    }

    /// Erases the entry, or else the notes.
    pub fn erase(&mut self, vertex: Vertex) {
        let cell = &mut self.cells[vertex.index()];
        *cell = if cell.color.is_some() { Cell { color: Color::NONE, ..*cell } } else { Cell::default() };
    }

    pub fn toggle_note(&mut self, vertex: Vertex, color: Color) {
        let cell = &mut self.cells[vertex.index()];
        let set = if self.auto_notes { &mut cell.struck } else { &mut cell.noted };
        *set = if set.contains(color) { *set - ColorSet::of(color) } else { *set | ColorSet::of(color) };
    }

    /// Writes down the step of a hint.
    pub fn apply(&mut self, puzzle: &Puzzle, step: &Step) {
        match step {
            Step::Color { vertex, color } => self.enter(puzzle, *vertex, *color),
            Step::Eliminate { removals } => {
                for removal in removals {
                    let (gone, candidates) =
                        (ColorSet::of(removal.color), self.candidates(puzzle, removal.vertex));
                    let cell = &mut self.cells[removal.vertex.index()];
                    if self.auto_notes {
                        cell.struck |= gone;
                    } else {
                        cell.noted = candidates - gone;
                    }
                }
            }
            _ => {}
        }
    }
}
