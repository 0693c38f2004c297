//! DSatur that starts with a clique, found by Matula's smallest-last order in O(*n*²). Brélaz (1979) names the
//! method; this rule is our reading of it.

use super::Order;
use crate::graph::{Graph, Vertex};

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
