//! The tuned search for the classic board: bitboards, locked candidates, and a careful choice of guess.

mod cells;
mod lanes;
mod position;
mod rules;
mod sweep;

use cells::CELL_COUNT;
pub(super) use position::TunedPosition;
use position::{Passes, Propagated};

use super::frontier::Frontier;
use crate::graph::{Color, Vertex};

/// Visits without a solution after which a root is given up. Even the hardest puzzles seldom need so many, so
/// a search that gets here has most likely made a bad early guess on a nearly empty grid.
const PATIENCE: u64 = 3000;

/// Why [`Tuned::advance`] returned.
pub(super) enum TunedStop {
    Solved,
    /// The search leaves this part of the puzzle to the caller.
    GaveUp(TunedPosition),
    OutOfBudget,
    Exhausted,
}

/// A classic puzzle that has a solution, after its forced moves: singles and locked candidates.
pub(crate) struct Forced(TunedPosition);

impl Forced {
    pub fn new(givens: &[Color]) -> Self {
        let mut position = TunedPosition::new(givens);
        position.propagate(Passes::Thorough);
        Self(position)
    }

    /// How many cells still have several candidates.
    pub fn open_count(&self) -> u32 {
        self.0.open_count()
    }

    /// The candidates of those cells.
    pub fn options(&self) -> Vec<(Vertex, Color)> {
        let open = Vertex::first(CELL_COUNT).zip(self.0.candidates()).filter(|(_, set)| set.has_several());
        open.flat_map(|(vertex, set)| set.iter().map(move |color| (vertex, color))).collect()
    }

    /// Whether forced moves solve it with this clue more, which proves that it then has one solution.
    pub fn is_solved_with(&self, vertex: Vertex, color: Color) -> bool {
        matches!(self.0.with(vertex.index(), color).propagate(Passes::Thorough), Propagated::Solved)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tuned {
    frontier: Frontier<TunedPosition>,
    passes: Passes,
}

impl Tuned {
    pub fn new(givens: &[Color]) -> Self {
        Self { frontier: Frontier::new(TunedPosition::new(givens)), passes: Passes::Thorough }
    }

    /// Searches on to the next solution, which it shows to `visit`, taking its visits from `budget`.
    pub fn advance(&mut self, budget: &mut u32, visit: impl FnOnce(&TunedPosition)) -> TunedStop {
        while *budget > 0 {
            if let Some(root) = self.frontier.abandon_after(PATIENCE) {
                return TunedStop::GaveUp(root);
            }
            let Some(position) = self.frontier.visit() else { return TunedStop::Exhausted };
            *budget -= 1;
            match position.propagate(self.passes) {
                Propagated::Contradiction => self.frontier.refute(),
                Propagated::Solved => {
                    visit(position);
                    self.frontier.accept();
                    return TunedStop::Solved;
                }
                Propagated::Open => {
                    let guess = position.split();
                    self.frontier.push(guess);
                    self.passes = Passes::Quick;
                }
            }
        }
        TunedStop::OutOfBudget
    }
}
