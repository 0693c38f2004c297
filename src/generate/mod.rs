//! New puzzles: fill a board, then remove clues while the solution stays unique.

mod fill;
mod random;
mod remove;

use std::ops::RangeInclusive;

pub(crate) use random::{Random, fresh_seed};
use remove::Removal;

use crate::Error;
use crate::graph::{Board, BoardKind};
use crate::puzzle::Puzzle;
use crate::timeline::Step;

/// What to generate. The default is a classic board with a fresh seed, and as few clues as one pass of
/// removals leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GenerateOptions {
    pub(crate) board: BoardKind,
    pub(crate) clues: Option<u32>,
    pub(crate) seed: Option<String>,
}

impl GenerateOptions {
    /// Sets the board.
    #[must_use]
    pub fn board(self, board: BoardKind) -> Self {
        Self { board, ..self }
    }

    /// Sets the exact number of clues.
    #[must_use]
    pub fn clues(self, clues: u32) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Sets the seed. The same options and seed give the same puzzle on every platform.
    #[must_use]
    pub fn seed(self, seed: impl Into<String>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }
}

/// A new puzzle with exactly one solution.
///
/// ```
/// use sudoku_graph::{GenerateOptions, generate};
///
/// let puzzle = generate(&GenerateOptions::default().clues(30).seed("lecture 4"))?;
/// assert_eq!(puzzle.count_solutions(2), 1);
/// assert_eq!(puzzle.to_string().matches('.').count(), 81 - 30);
/// # Ok::<(), sudoku_graph::Error>(())
/// ```
///
/// # Errors
///
/// If the number of clues is out of range, or there is no seed and the system gives none.
pub fn generate(options: &GenerateOptions) -> Result<Puzzle, Error> {
    let mut generator = Generator::new(options)?;
    loop {
        if let Some(puzzle) = generator.work() {
            return Ok(puzzle);
        }
    }
}

/// The clue counts that can be asked for.
pub(crate) fn clue_range(board: BoardKind) -> RangeInclusive<u32> {
    match board {
        BoardKind::Four => 4..=15,
        BoardKind::Nine => 24..=80,
    }
}

/// [`generate`], in slices.
#[derive(Clone, Debug)]
pub(crate) struct Generator {
    empty: Puzzle,
    clues: Option<u32>,
    random: Random,
    removal: Option<Removal>,
}

impl Generator {
    pub fn new(options: &GenerateOptions) -> Result<Self, Error> {
        let range = clue_range(options.board);
        if let Some(asked) = options.clues.filter(|clues| !range.contains(clues)) {
            let (fewest, most) = range.into_inner();
            let reason = format!("a {} board takes {fewest} to {most}", options.board);
            return Err(Error::Clues { asked, reason, nearest: asked.clamp(fewest, most) });
        }
        let random = Random::new(&options.seed.clone().map_or_else(fresh_seed, Ok)?);
        Ok(Self {
            empty: Puzzle::empty(Board::of(options.board)),
            clues: options.clues,
            random,
            removal: None,
        })
    }

    /// Does one fill or tries one removal, and gives the puzzle once it is done.
    pub fn work(&mut self) -> Option<Puzzle> {
        match &mut self.removal {
            Some(removal) if !removal.is_spent() => return removal.work(),
            _ => {
                let solution = fill::fill(&self.empty, &mut self.random, &mut |_: &Step| {})?;
                self.removal =
                    Some(Removal::new(self.empty.with_givens(solution), self.clues, &mut self.random));
            }
        }
        None
    }
}
