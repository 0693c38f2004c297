use std::any::Any;
use std::fmt;

use super::machine::AnyMachine;
use super::observer::{Extent, Observer, Tally};
use super::{Assignment, Outcome, Step};
use crate::graph::{Color, Coloring};

/// A run after some number of steps.
pub struct State {
    machine: Box<dyn AnyMachine>,
    step: u64,
    colorings: u64,
    uncolorings: u64,
    /// How many more vertices are colored than at the start.
    depth: i32,
    /// How often each vertex has taken a color.
    uses: Vec<u64>,
}

impl State {
    pub(crate) fn start(machine: Box<dyn AnyMachine>) -> Self {
        Self {
            uses: vec![0; machine.colors().len()],
            machine,
            step: 0,
            colorings: 0,
            uncolorings: 0,
            depth: 0,
        }
    }

    /// How many steps have been taken.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The color of each vertex, givens included.
    pub fn colors(&self) -> &[Color] {
        self.machine.colors()
    }

    /// How many of the steps colored a vertex.
    pub fn colorings(&self) -> u64 {
        self.colorings
    }

    /// How many of the steps uncolored one.
    pub fn uncolorings(&self) -> u64 {
        self.uncolorings
    }

    /// [`Outcome::Running`] while there is a next step, and then how the run ended.
    pub fn outcome(&self) -> Outcome {
        self.machine.outcome()
    }

    /// The number of the highest color in use; 0 if none is.
    pub(crate) fn highest_color(&self) -> u16 {
        self.colors().highest()
    }

    /// For each vertex, how often it has taken a color after its first.
    pub(crate) fn recolorings(&self) -> impl Iterator<Item = u64> {
        self.uses.iter().map(|uses| uses.saturating_sub(1))
    }

    /// The guesses that a search stands on, the earliest first.
    pub(crate) fn guesses(&self) -> Vec<Assignment> {
        self.machine.guesses()
    }

    /// How many edges have one color at both ends, if the algorithm allows any.
    pub(crate) fn clashes(&self) -> Option<u32> {
        self.machine.clashes()
    }

    /// The machine, if it is an `M`.
    pub(crate) fn machine<M: AnyMachine>(&self) -> Option<&M> {
        (&*self.machine as &dyn Any).downcast_ref()
    }

    pub(crate) fn is_final(&self) -> bool {
        self.outcome() != Outcome::Running
    }

    /// The step that comes next.
    pub(crate) fn peek(&self) -> Option<Step> {
        self.clone().take_step()
    }

    /// The steps from here on.
    pub(crate) fn remaining(&self) -> impl Iterator<Item = Step> + use<> {
        let mut state = self.clone();
        std::iter::from_fn(move || state.take_step())
    }

    pub(crate) fn take_step(&mut self) -> Option<Step> {
        let mut taken = None;
        self.watch(1, &mut |step| taken = Some(step.clone()));
        taken
    }

    /// Takes up to `budget` steps at full speed, and returns the depths passed through, or else the clashes at the end.
    pub(crate) fn advance(&mut self, budget: u64) -> Extent {
        let depths = self.record(|machine, uses| machine.run(budget, uses));
        self.clashes().map_or(depths, |count| Extent { low: count as i32, high: count as i32 })
    }

    /// Takes up to `budget` steps, and shows each to `watcher`.
    pub(crate) fn watch(&mut self, budget: u64, watcher: &mut dyn FnMut(&Step)) {
        self.record(|machine, uses| {
            let mut tally = Tally { uses, ..Tally::default() };
            let taken = machine.watch(budget, &mut |step| {
                tally.observe(step);
                watcher(step);
            });
            (taken, tally)
        });
    }

    fn record(
        &mut self,
        go: impl for<'a> FnOnce(&mut dyn AnyMachine, &'a mut [u64]) -> (u64, Tally<'a>),
    ) -> Extent {
        let (taken, tally) = go(&mut *self.machine, &mut self.uses);
        let depth = self.depth;
        self.depth += tally.depth;
        // Their sum and their difference give both counts, so the hot loop keeps neither.
        let sum = taken - tally.others;
        let colorings = sum.saturating_add_signed((tally.depth - tally.others_depth).into()) / 2;
        self.step += taken;
        self.colorings += colorings;
        self.uncolorings += sum - colorings;
        Extent { low: depth + tally.extent.low, high: depth + tally.extent.high }
    }

    pub(crate) fn pace(&self) -> u64 {
        self.machine.pace().max(1)
    }

    pub(crate) fn bytes(&self) -> usize {
        let machine = size_of_val(&*self.machine) + self.machine.heap_bytes();
        size_of::<Self>() + size_of_val(self.uses.as_slice()) + machine
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { machine: self.machine.fork(), uses: self.uses.clone(), ..*self }
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("State")
            .field("step", &self.step)
            .field("outcome", &self.outcome())
            .finish_non_exhaustive()
    }
}
