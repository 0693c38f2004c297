//! Vertex orders that are fixed before a run begins.

use std::cmp::Reverse;

use crate::graph::{Graph, Vertex};
use crate::named::named_enum;
use crate::random::Random;

named_enum! {
    /// An order of the vertices. Ties go to the lowest vertex.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Order as "order" {
        /// By number.
        #[default]
        Index = "index",
        /// By degree in the whole graph, highest first.
        LargestFirst = "largest-first",
        /// The reverse of removing a vertex of least remaining degree, again and again.
        SmallestLast = "smallest-last",
        /// Shuffled by a seed.
        Random = "random",
    }
}

impl Order {
    pub(super) fn uses_seed(self) -> bool {
        match self {
            Self::Index | Self::LargestFirst | Self::SmallestLast => false,
            Self::Random => true,
        }
    }

    /// All vertices of `graph` in this order.
    pub(crate) fn arrange(self, graph: &Graph, seed: &str) -> Vec<Vertex> {
        let mut vertices: Vec<_> = graph.vertices().collect();
        match self {
            Self::Index => {}
            Self::LargestFirst => vertices.sort_by_key(|&vertex| Reverse(graph.neighbors(vertex).len())),
            Self::SmallestLast => vertices = smallest_last(graph),
            Self::Random => Random::new(seed).shuffle(&mut vertices),
        }
        vertices
    }
}

/// Matula's order, in O(*n*²).
fn smallest_last(graph: &Graph) -> Vec<Vertex> {
    let mut remaining: Vec<_> = graph.vertices().collect();
    let mut degrees: Vec<_> = graph.vertices().map(|vertex| graph.neighbors(vertex).len()).collect();
    let mut removed = Vec::new();
    while let Some(place) = (0..remaining.len()).min_by_key(|&place| degrees[remaining[place].index()]) {
        let least = remaining.remove(place);
        for neighbor in graph.neighbors(least) {
            degrees[neighbor.index()] -= 1;
        }
        removed.push(least);
    }
    removed.reverse();
    removed
}
