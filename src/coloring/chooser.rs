//! Which vertex to color next.

use std::sync::Arc;

use super::TieBreak;
use crate::graph::{Color, Coloring, FreeColors, Graph, Vertex};

/// A rule that picks the next vertex from the coloring alone.
pub(crate) trait Chooser: Clone + Send + Sync + 'static {
    /// The vertex to color when `depth` vertices have been colored by the run; `None` if all are colored.
    fn choose(&self, depth: usize, free: &impl FreeColors) -> Option<Vertex>;

    fn colored(&mut self, _vertex: Vertex) {}

    fn uncolored(&mut self, _vertex: Vertex) {}

    /// About how many vertices one choice looks at.
    fn cost(&self) -> u64;

    fn heap_bytes(&self) -> usize;
}

/// The first uncolored one of the blanks, which stand in a fixed order.
#[derive(Clone)]
pub(super) struct InOrder(pub Arc<[Vertex]>);

impl Chooser for InOrder {
    fn choose(&self, depth: usize, _: &impl FreeColors) -> Option<Vertex> {
        self.0.get(depth).copied()
    }

    fn cost(&self) -> u64 {
        1
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

// The parts of a vertex's rank, from the weightiest. Below them lies its number, inverted so that the lowest wins.
const FIRST: u64 = 1 << 48;
const SATURATION: u64 = 1 << 32;
const DEGREE: u64 = 1 << 16;

/// DSatur's choice: the uncolored vertex of highest saturation.
#[derive(Clone)]
pub(crate) struct MostSaturated {
    graph: Arc<Graph>,
    tie_break: TieBreak,
    /// In ascending order.
    uncolored: Vec<Vertex>,
    /// The rank of each vertex, but for its saturation. It is one integer, so that the best is found without a branch.
    ranks: Box<[u64]>,
}

impl MostSaturated {
    pub fn new(graph: &Arc<Graph>, colors: &[Color], tie_break: TieBreak) -> Self {
        // Brélaz counts only uncolored neighbors. Full degree is the same for every cell of a Sudoku, so it
        // would never break a tie.
        let degree = |vertex| match tie_break {
            TieBreak::Degree => graph.neighbors_with(vertex, Color::NONE, colors).count() as u64,
            TieBreak::Index => 0,
        };
        let rank = |vertex| degree(vertex) * DEGREE + u64::from(!(vertex.index() as u16));
        let ranks = graph.vertices().map(rank).collect();
        Self { graph: Arc::clone(graph), tie_break, uncolored: colors.uncolored(), ranks }
    }

    /// Chooses among these `vertices` until all of them are colored.
    pub(super) fn beginning_with(mut self, vertices: &[Vertex]) -> Self {
        for vertex in vertices {
            self.ranks[vertex.index()] |= FIRST;
        }
        self
    }

    fn shift_degrees(&mut self, vertex: Vertex, shift: impl Fn(u64) -> u64) {
        if self.tie_break == TieBreak::Degree {
            for neighbor in self.graph.neighbors(vertex) {
                self.ranks[neighbor.index()] = shift(self.ranks[neighbor.index()]);
            }
        }
    }
}

impl Chooser for MostSaturated {
    fn choose(&self, _: usize, free: &impl FreeColors) -> Option<Vertex> {
        let rank =
            |&vertex: &Vertex| self.ranks[vertex.index()] + u64::from(free.saturation(vertex)) * SATURATION;
        self.uncolored.iter().map(rank).reduce(u64::max).map(|best| Vertex::new(!(best as u16)))
    }

    fn colored(&mut self, vertex: Vertex) {
        self.uncolored.remove(self.uncolored.partition_point(|&other| other < vertex));
        self.shift_degrees(vertex, |rank| rank - DEGREE);
    }

    fn uncolored(&mut self, vertex: Vertex) {
        self.uncolored.insert(self.uncolored.partition_point(|&other| other < vertex), vertex);
        self.shift_degrees(vertex, |rank| rank + DEGREE);
    }

    fn cost(&self) -> u64 {
        self.graph.vertex_count() as u64 / 2 + 1
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.uncolored.as_slice()) + size_of_val(&*self.ranks)
    }
}

/// How many steps at a cost of 1 make a slice of work.
pub(super) const SLICE: u64 = 1 << 16;
