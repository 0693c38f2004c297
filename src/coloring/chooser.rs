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

/// DSatur's choice: the uncolored vertex of highest saturation.
#[derive(Clone)]
pub(crate) struct MostSaturated {
    graph: Arc<Graph>,
    /// In ascending order.
    uncolored: Vec<Vertex>,
    /// Brélaz counts only uncolored neighbors. Full degree is the same for every cell of a Sudoku, so it
    /// would never break a tie. `None` under [`TieBreak::Index`].
    degrees: Option<Box<[u16]>>,
}

impl MostSaturated {
    pub fn new(graph: &Arc<Graph>, colors: &[Color], tie_break: TieBreak) -> Self {
        let degree = |vertex| graph.neighbors_with(vertex, Color::NONE, colors).count() as u16;
        Self {
            graph: Arc::clone(graph),
            uncolored: colors.uncolored(),
            degrees: (tie_break == TieBreak::Degree).then(|| graph.vertices().map(degree).collect()),
        }
    }

    pub(super) fn is_uncolored(&self, vertex: Vertex) -> bool {
        self.uncolored.binary_search(&vertex).is_ok()
    }

    /// The one of the uncolored `vertices` that the rule prefers.
    pub(super) fn best_of<'a>(
        &self,
        vertices: impl Iterator<Item = &'a Vertex>,
        free: &impl FreeColors,
    ) -> Option<Vertex> {
        // One integer per vertex, so that the maximum needs no branches: saturation, degree, lowest number.
        let rank = |&vertex: &Vertex| {
            let degree = self.degrees.as_ref().map_or(0, |degrees| degrees[vertex.index()]);
            u64::from(free.saturation(vertex)) << 32
                | u64::from(degree) << 16
                | u64::from(!(vertex.index() as u16))
        };
        let mut best = 0;
        for vertex in vertices {
            best = best.max(rank(vertex));
        }
        // No vertex has the highest number, so no rank is 0.
        (best > 0).then(|| Vertex::new(!(best as u16)))
    }

    fn shift_degrees(&mut self, vertex: Vertex, change: i16) {
        let Some(degrees) = &mut self.degrees else { return };
        for neighbor in self.graph.neighbors(vertex) {
            degrees[neighbor.index()] = degrees[neighbor.index()].wrapping_add_signed(change);
        }
    }
}

impl Chooser for MostSaturated {
    fn choose(&self, _: usize, free: &impl FreeColors) -> Option<Vertex> {
        self.best_of(self.uncolored.iter(), free)
    }

    fn colored(&mut self, vertex: Vertex) {
        self.uncolored.remove(self.uncolored.partition_point(|&other| other < vertex));
        self.shift_degrees(vertex, -1);
    }

    fn uncolored(&mut self, vertex: Vertex) {
        self.uncolored.insert(self.uncolored.partition_point(|&other| other < vertex), vertex);
        self.shift_degrees(vertex, 1);
    }

    fn cost(&self) -> u64 {
        self.graph.vertex_count() as u64 / 2 + 1
    }

    fn heap_bytes(&self) -> usize {
        2 * size_of::<u16>() * self.graph.vertex_count()
    }
}

/// How many steps at a cost of 1 make a slice of work.
pub(super) const SLICE: u64 = 1 << 16;
