//! A reading on its way from the worker to the page.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::reading::{Detected, Problem, Reading};
use crate::Error;
use crate::graph::Color;
use crate::puzzle::Puzzle;

/// A [`Reading`] that the page can take in within a few frames, even if it has 250,000 puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PackedReading {
    /// The text of one puzzle on each board.
    boards: Vec<String>,
    /// For each puzzle, its place among those, and its line.
    places: Vec<usize>,
    lines: Vec<usize>,
    /// The cells of all grids, one after another.
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    problems: Vec<Problem>,
    form: Option<Detected>,
}

impl PackedReading {
    pub fn new(Reading { puzzles, problems, lines, form }: Reading) -> Self {
        let (mut boards, mut known) = (Vec::new(), HashMap::new());
        let place = |puzzle: &Puzzle| {
            *known.entry(Arc::as_ptr(puzzle.board())).or_insert_with(|| {
                boards.push(puzzle.to_string());
                boards.len() - 1
            })
        };
        let places = puzzles.iter().map(place).collect();
        let givens = puzzles.iter().filter(|puzzle| !puzzle.is_bare()).flat_map(Puzzle::givens);
        Self { boards, places, lines, cells: givens.map(|given| given.get() as u8).collect(), problems, form }
    }

    pub fn unpack(self) -> Result<Reading, Error> {
        let boards: Vec<_> =
            self.boards.iter().map(|text| Puzzle::from_stored(text)).collect::<Result<_, _>>()?;
        let mut cells = self.cells.into_iter().map(|cell| Color::new(cell.into()));
        let puzzle = |place: usize| match &boards[place] {
            graph if graph.is_bare() => graph.clone(),
            grid => grid.with_givens(cells.by_ref().take(grid.givens().len()).collect()),
        };
        let puzzles = self.places.into_iter().map(puzzle).collect();
        Ok(Reading { puzzles, problems: self.problems, lines: self.lines, form: self.form })
    }
}
