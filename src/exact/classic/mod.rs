//! The tuned search for the classic board: bitboards, locked candidates, and a careful choice of guess.

mod cells;
mod lanes;
mod position;
mod rules;

pub(super) use position::Position;

use super::frontier::Frontier;
use crate::graph::Color;

/// Visits without a solution after which a root is given up. The hardest known puzzles need fewer, so a
/// search that gets here has most likely made a bad early guess on a nearly empty grid.
const PATIENCE: u64 = 3000;

/// Why [`Tuned::advance`] returned.
pub(super) enum Event {
    Solved(Position),
    /// The search leaves this part of the puzzle to the caller.
    GaveUp(Position),
    OutOfBudget,
    Exhausted,
}

#[derive(Clone, Debug)]
pub(super) struct Tuned {
    frontier: Frontier<Position>,
}

impl Tuned {
    pub fn new(givens: &[Color]) -> Self {
        Self { frontier: Frontier::new(Position::new(givens)) }
    }

    /// Searches on, taking one from `budget` for each position visited.
    pub fn advance(&mut self, budget: &mut u32) -> Event {
        while *budget > 0 {
            if let Some(root) = self.frontier.abandon_after(PATIENCE) {
                return Event::GaveUp(root);
            }
            let Some(position) = self.frontier.visit() else { return Event::Exhausted };
            *budget -= 1;
            match position.propagate() {
                None => self.frontier.refute(),
                Some(open) if open.is_empty() => return Event::Solved(self.frontier.take_solution()),
                Some(open) => {
                    let guess = position.split(position.choose(open));
                    self.frontier.push(guess);
                }
            }
        }
        Event::OutOfBudget
    }
}
