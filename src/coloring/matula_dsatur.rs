//! DSatur that starts with a clique, found by Matula's smallest-last order in O(*n*²). Brélaz (1979) names the
//! method; this rule is our reading of it.

use super::Order;
use super::chooser::{Chooser, MostSaturated};
use crate::graph::{FreeColors, Graph, Vertex};

/// The longest start of the smallest-last order whose vertices are all adjacent, in ascending order.
pub(super) fn last_clique(graph: &Graph) -> Vec<Vertex> {
    let mut clique = Vec::new();
    for vertex in Order::SmallestLast.arrange(graph, "") {
        if !clique.iter().all(|&member| graph.adjacent(member, vertex)) {
            break;
        }
        clique.push(vertex);
    }
    clique.sort_unstable();
    clique
}

/// DSatur's choice, within a clique until that is colored. It serves no search, as it cannot go back.
#[derive(Clone)]
pub(super) struct CliqueFirst {
    pub clique: Vec<Vertex>,
    pub rest: MostSaturated,
}

impl Chooser for CliqueFirst {
    fn choose(&self, depth: usize, free: &impl FreeColors) -> Option<Vertex> {
        let open = self.clique.iter().filter(|&&member| self.rest.is_uncolored(member));
        self.rest.best_of(open, free).or_else(|| self.rest.choose(depth, free))
    }

    fn colored(&mut self, vertex: Vertex) {
        self.rest.colored(vertex);
    }

    fn cost(&self) -> u64 {
        self.rest.cost()
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.clique.as_slice()) + self.rest.heap_bytes()
    }
}
