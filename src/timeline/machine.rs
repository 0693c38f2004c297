use std::any::Any;

use super::observer::Tally;
use super::{Observer, Outcome, Step};
use crate::graph::Color;

/// An algorithm at work: resumable, cloneable and deterministic.
pub(crate) trait Machine: Clone + Send + Sync + 'static {
    /// Takes `budget` steps, or fewer if the run ends, and returns how many it took.
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64;

    /// [`Outcome::Running`] exactly when there is a next step.
    fn outcome(&self) -> Outcome;

    fn colors(&self) -> &[Color];

    /// About how many steps take a third of a millisecond. It sizes slices of work; it never changes a result.
    fn pace(&self) -> u64;

    /// The heap memory that a clone needs.
    fn heap_bytes(&self) -> usize;
}

/// A [`Machine`] of any type. Dispatch happens once per stretch of steps, so the loop inside stays
/// specialized, and one timeline serves every algorithm.
pub(crate) trait AnyMachine: Any + Send + Sync {
    /// Advances at full speed.
    fn run(&mut self, budget: u64) -> (u64, Tally);
    /// Advances, and shows each step to `watcher`.
    fn watch(&mut self, budget: u64, watcher: &mut dyn FnMut(&Step)) -> (u64, Tally);
    fn fork(&self) -> Box<dyn AnyMachine>;
    fn outcome(&self) -> Outcome;
    fn colors(&self) -> &[Color];
    fn pace(&self) -> u64;
    fn bytes(&self) -> usize;
}

impl<M: Machine> AnyMachine for M {
    fn run(&mut self, budget: u64) -> (u64, Tally) {
        let mut tally = Tally::default();
        (self.advance(budget, &mut tally), tally)
    }

    fn watch(&mut self, budget: u64, watcher: &mut dyn FnMut(&Step)) -> (u64, Tally) {
        let mut tally = Tally::default();
        let mut both = |step: &Step| {
            tally.observe(step);
            watcher(step);
        };
        (self.advance(budget, &mut both), tally)
    }

    fn fork(&self) -> Box<dyn AnyMachine> {
        Box::new(self.clone())
    }

    fn outcome(&self) -> Outcome {
        Machine::outcome(self)
    }

    fn colors(&self) -> &[Color] {
        Machine::colors(self)
    }

    fn pace(&self) -> u64 {
        Machine::pace(self).max(1)
    }

    fn bytes(&self) -> usize {
        size_of::<M>() + self.heap_bytes()
    }
}
