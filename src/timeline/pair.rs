//! Two runs on one timeline.

use super::{Machine, Observer, Outcome, State};
use crate::graph::Color;

/// Two runs in lockstep. A step of the pair is a step of each run that has one left, and its depth is the
/// number of vertices on which they differ.
#[derive(Clone)]
pub(crate) struct Pair(pub [State; 2]);

impl Pair {
    /// On how many vertices the two colorings differ.
    pub fn differences(&self) -> usize {
        let [first, second] = &self.0;
        first.colors().iter().zip(second.colors()).filter(|(a, b)| a != b).count()
    }

    fn steps(&self) -> u64 {
        self.0[0].step().max(self.0[1].step())
    }
}

impl Machine for Pair {
    /// The depth is taken only at the end of a stretch, so that both runs go at full speed inside it. A step of the
    /// pair is no single step, so there is nothing to watch: watch one of its runs instead.
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        let (steps, differences) = (self.steps(), self.differences());
        for state in &mut self.0 {
            state.advance(budget);
        }
        observer.skipped(self.steps() - steps, self.differences() as i32 - differences as i32);
        self.steps() - steps
    }

    fn outcome(&self) -> Outcome {
        let [first, second] = &self.0;
        if first.is_final() { second.outcome() } else { first.outcome() }
    }

    fn colors(&self) -> &[Color] {
        self.0[0].colors()
    }

    fn pace(&self) -> u64 {
        self.0.iter().filter(|state| !state.is_final()).map(State::pace).min().unwrap_or(1)
    }

    fn heap_bytes(&self) -> usize {
        self.0.iter().map(State::bytes).sum()
    }
}
