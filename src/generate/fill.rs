//! Fills an empty board by randomized backtracking.

use crate::coloring::{Backtracking, MostSaturated, TieBreak};
use crate::graph::{Color, ColorSet, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::timeline::{Machine, Observer, Outcome};

/// A random solution of `empty`, or `None` if this try ran long: a fresh start is then quicker than
/// digging out of an early mistake.
pub(super) fn fill(empty: &Puzzle, random: &mut Random, observer: &mut impl Observer) -> Option<Vec<Color>> {
    const STEPS_PER_VERTEX: u64 = 8;
    let (graph, blanks) = (empty.shared_graph(), empty.givens());
    let free = Shuffled { counts: NeighborCounts::new(graph, empty.k()), random: random.split() };
    let mut search = Backtracking::new(blanks, free, MostSaturated::new(graph, blanks, TieBreak::Index));
    search.advance(STEPS_PER_VERTEX * blanks.len() as u64, observer);
    (search.outcome() == Outcome::Solved).then(|| search.colors().to_vec())
}

/// Hands out the free colors in random order.
#[derive(Clone)]
struct Shuffled {
    counts: NeighborCounts,
    random: Random,
}

impl FreeColors for Shuffled {
    type Untried = ColorSet;

    fn add(&mut self, vertex: Vertex, color: Color) {
        self.counts.add(vertex, color);
    }

    fn remove(&mut self, vertex: Vertex, color: Color) {
        self.counts.remove(vertex, color);
    }

    fn saturation(&self, vertex: Vertex) -> u16 {
        self.counts.saturation(vertex)
    }

    fn untried(&self, vertex: Vertex) -> ColorSet {
        self.counts.free(vertex).collect()
    }

    fn take(&mut self, _: Vertex, untried: &mut ColorSet) -> Option<Color> {
        let color = untried.iter().nth(self.random.below(untried.len().into()))?;
        untried.remove(color);
        Some(color)
    }

    fn heap_bytes(&self) -> usize {
        self.counts.heap_bytes()
    }
}
