use std::any::Any;

use super::observer::Tally;
use super::{Assignment, Observer, Outcome, Step};
use crate::graph::Color;

/// An algorithm at work: resumable, cloneable and deterministic.
pub(crate) trait Machine: Clone + Send + Sync + 'static {
    /// Takes `budget` steps, or fewer if the run ends, and returns how many it took.
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64;

    /// [`Outcome::Running`] exactly when there is a next step.
    fn outcome(&self) -> Outcome;

    fn colors(&self) -> &[Color];

    /// The guesses that a search stands on, the earliest first. Only an algorithm that takes them back has any.
    fn guesses(&self) -> Vec<Assignment> {
        Vec::new()
    }

    /// How many edges have one color at both ends, if it allows any. That is then its curve, in place of its depth.
    fn clashes(&self) -> Option<u32> {
        None
    }

    /// About how many steps take a third of a millisecond. It sizes slices of work; it never changes a result.
    fn pace(&self) -> u64;

    /// The heap memory that a clone needs.
    fn heap_bytes(&self) -> usize;
}

/// A [`Machine`] of any type. Dispatch happens once per stretch of steps, so the loop inside stays
/// specialized, and one timeline serves every algorithm.
pub(crate) trait AnyMachine: Any + Send + Sync {
    /// Advances at full speed.
    fn run<'a>(&mut self, budget: u64, tally: Tally<'a>) -> (u64, Tally<'a>);
    /// Advances, and shows each step to `watcher`.
    fn watch(&mut self, budget: u64, watcher: &mut dyn FnMut(&Step)) -> u64;
    fn fork(&self) -> Box<dyn AnyMachine>;
    fn outcome(&self) -> Outcome;
    fn colors(&self) -> &[Color];
    fn guesses(&self) -> Vec<Assignment>;
    fn clashes(&self) -> Option<u32>;
    fn pace(&self) -> u64;
    fn bytes(&self) -> usize;
}

impl<M: Machine> AnyMachine for M {
    fn run<'a>(&mut self, budget: u64, mut tally: Tally<'a>) -> (u64, Tally<'a>) {
        let taken = self.advance(budget, &mut tally);
        (taken, tally)
    }

    fn watch(&mut self, budget: u64, mut watcher: &mut dyn FnMut(&Step)) -> u64 {
        self.advance(budget, &mut watcher)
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

    fn guesses(&self) -> Vec<Assignment> {
        Machine::guesses(self)
    }

    fn clashes(&self) -> Option<u32> {
        Machine::clashes(self)
    }

    fn pace(&self) -> u64 {
        Machine::pace(self).max(1)
    }

    fn bytes(&self) -> usize {
        size_of::<M>() + self.heap_bytes()
    }
}

impl Tally<'_> {
    /// Counts up to `budget` steps of `machine`, and shows each to `watcher`. Returns how many it took.
    pub fn watch(
        &mut self,
        machine: &mut dyn AnyMachine,
        budget: u64,
        watcher: &mut dyn FnMut(&Step),
    ) -> u64 {
        machine.watch(budget, &mut |step| {
            self.observe(step);
            watcher(step);
        })
    }
}
