use super::Step;
use crate::graph::{Color, Vertex};

/// Hears of each step that a [`Machine`](super::Machine) takes.
pub(crate) trait Observer {
    fn observe(&mut self, step: &Step);

    /// A shorthand that an observer in a hot loop can answer without a [`Step`] being built.
    fn colored(&mut self, vertex: Vertex, color: Color) {
        self.observe(&Step::Color { vertex, color });
    }

    /// The counterpart of [`colored`](Self::colored).
    fn uncolored(&mut self, vertex: Vertex, color: Color) {
        self.observe(&Step::Uncolor { vertex, color });
    }

    /// Hears of so many `steps` that are not shown one by one, and of the `change` that they make to the depth.
    fn skipped(&mut self, _steps: u64, _change: i32) {}
}

impl<F: FnMut(&Step)> Observer for F {
    fn observe(&mut self, step: &Step) {
        self(step);
    }
}

/// The lowest and highest depth in a stretch of steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    pub low: i32,
    pub high: i32,
}

impl Extent {
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// Counts the steps of one stretch of a run. Every step of every run passes through here, so it holds
/// no more than fits in registers.
#[derive(Debug, Default)]
pub(crate) struct Tally<'a> {
    /// How often each vertex has taken a color, since the start of the run.
    pub uses: &'a mut [u64],
    /// The change in the number of colored vertices.
    pub depth: i32,
    pub extent: Extent,
    /// Steps that are neither colorings nor uncolorings, and their share of `depth`.
    pub others: u64,
    pub others_depth: i32,
}

impl Observer for Tally<'_> {
    fn observe(&mut self, step: &Step) {
        match *step {
            Step::Color { vertex, color } => self.colored(vertex, color),
            Step::Uncolor { vertex, color } => self.uncolored(vertex, color),
            Step::Recolor { vertex, .. } => {
                self.others += 1;
                self.uses[vertex.index()] += 1;
            }
            Step::Interchange { ref vertices, .. } => {
                self.others += 1;
                for vertex in vertices {
                    self.uses[vertex.index()] += 1;
                }
            }
            Step::Eliminate { .. } => self.others += 1,
            Step::Walk { ref removed, ref added } => {
                self.skipped(1, added.len() as i32 - removed.len() as i32);
            }
        }
    }

    fn colored(&mut self, vertex: Vertex, _: Color) {
        self.uses[vertex.index()] += 1;
        self.depth += 1;
        self.extent.high = self.extent.high.max(self.depth);
    }

    fn uncolored(&mut self, _: Vertex, _: Color) {
        self.depth -= 1;
        self.extent.low = self.extent.low.min(self.depth);
    }

    fn skipped(&mut self, steps: u64, change: i32) {
        self.others += steps;
        self.others_depth += change;
        self.depth += change;
        self.extent = self.extent.union(Extent { low: self.depth, high: self.depth });
    }
}
