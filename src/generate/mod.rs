//! New puzzles: fill a board, remove clues while the solution stays unique, and walk to fewer.

mod fill;
mod generation;
mod options;
mod plan;
mod remove;
mod search;
mod symmetry;
mod walk;

pub use generation::Generation;
pub(crate) use generation::GenerationReason;
pub use options::GenerateOptions;
pub(crate) use plan::{Plan, clue_range};
pub(crate) use search::{Generator, Report};
pub use symmetry::Symmetry;

use crate::Error;
use crate::puzzle::Puzzle;

/// A new puzzle with exactly one solution.
///
/// ```
/// use sudoku_graph::{GenerateOptions, Symmetry, generate};
///
/// let options = GenerateOptions::default().clues(26).symmetry(Symmetry::Rotate180).seed("lecture 4");
/// let puzzle = generate(&options)?;
/// assert_eq!(puzzle.count_solutions(2, Default::default())?, 1);
/// assert_eq!(puzzle.to_string().matches('.').count(), 81 - 26);
/// # Ok::<(), sudoku_graph::Error>(())
/// ```
///
/// # Errors
///
/// At once if no such puzzle can exist, and otherwise if the search uses up its
/// [`effort`](GenerateOptions::effort).
pub fn generate(options: &GenerateOptions) -> Result<Puzzle, Error> {
    let plan = Plan::new(options)?;
    Ok(plan.puzzle(Generator::new(plan.clone()).finish()?.best.givens))
}
