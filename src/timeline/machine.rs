use std::any::Any;

use super::observer::Tally;
use super::{Assignment, Observer, Outcome, Step};
use crate::graph::Color;

/// An algorithm at work: resumable and deterministic. One that is also `Clone` is an [`AnyMachine`].
pub(crate) trait Machine: Any + Send + Sync {
    /// Takes `budget` steps, or fewer if the run ends, and returns how many it took.
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64
    where
        Self: Sized;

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
pub(crate) trait AnyMachine: Machine {
    /// Advances at full speed, and adds to the `uses` of each vertex.
    fn run<'a>(&mut self, budget: u64, uses: &'a mut [u64]) -> (u64, Tally<'a>);
    /// Advances, and shows each step to `watcher`.
    fn watch(&mut self, budget: u64, watcher: &mut dyn FnMut(&Step)) -> u64;
    fn fork(&self) -> Box<dyn AnyMachine>;
}

impl<M: Machine + Clone> AnyMachine for M {
    fn run<'a>(&mut self, budget: u64, uses: &'a mut [u64]) -> (u64, Tally<'a>) {
        // A tally that is made here stays in registers. One that is passed in is written to memory at every step.
        let mut tally = Tally { uses, ..Tally::default() };
        (self.advance(budget, &mut tally), tally)
    }

    fn watch(&mut self, budget: u64, mut watcher: &mut dyn FnMut(&Step)) -> u64 {
        self.advance(budget, &mut watcher)
    }

    fn fork(&self) -> Box<dyn AnyMachine> {
        Box::new(self.clone())
    }
}
