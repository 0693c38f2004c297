//! A search that settles whether a graph has a coloring with *k* colors. It skips all that only renames colors.

use super::{Backtracking, MostSaturated, TieBreak};
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::State;

/// The givens must not clash or skip a color, and `k` must be at least their highest color and the size of the `clique`.
pub(super) fn start(puzzle: &Puzzle, clique: &[Vertex], k: u16) -> State {
    let mut fixed = puzzle.givens().to_vec();
    // Without givens, one way to color a clique is as good as any other.
    if puzzle.given_count() == 0 {
        for (member, color) in clique.iter().zip(Color::up_to(k)) {
            fixed[member.index()] = color;
        }
    }
    let counts = NeighborCounts::new(puzzle.shared_graph(), k);
    let free = OneNewColor { counts, uses: vec![0; usize::from(k) + 1] }.with(&fixed);
    let chooser = MostSaturated::new(puzzle.shared_graph(), &fixed, TieBreak::Degree);
    State::start(Box::new(Backtracking::new(&fixed, free, chooser)))
}

/// Of the colors that no vertex has, offers only the lowest: if that fails, so would the others.
#[derive(Clone)]
struct OneNewColor {
    counts: NeighborCounts,
    /// For each color, how many vertices have it.
    uses: Vec<u16>,
}

impl FreeColors for OneNewColor {
    type Untried = Option<Color>;

    fn add(&mut self, vertex: Vertex, color: Color) {
        self.uses[usize::from(color.get())] += 1;
        self.counts.add(vertex, color);
    }

    fn remove(&mut self, vertex: Vertex, color: Color) {
        self.uses[usize::from(color.get())] -= 1;
        self.counts.remove(vertex, color);
    }

    fn saturation(&self, vertex: Vertex) -> u16 {
        self.counts.saturation(vertex)
    }

    fn untried(&self, vertex: Vertex) -> Option<Color> {
        self.counts.untried(vertex)
    }

    fn take(&mut self, vertex: Vertex, untried: &mut Option<Color>) -> Option<Color> {
        let color = self.counts.take(vertex, untried)?;
        // The colors in use are the lowest, so all that follow a new one are new too.
        untried.take_if(|_| self.uses[usize::from(color.get())] == 0);
        Some(color)
    }

    fn cost(&self) -> u64 {
        self.counts.cost()
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.uses.as_slice()) + self.counts.heap_bytes()
    }
}
