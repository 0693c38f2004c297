//! Why an algorithm takes a step, as data.

use super::{Foresight, Order, Places, Repair};
use crate::graph::{Color, Vertex};
use crate::logic::Deduction;
use crate::timeline::Assignment;

/// The evidence for one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The chosen vertex takes `color`, and a search that looks ahead sees what follows.
    Color { choice: Choice, color: Color, foresight: Option<Foresight> },
    /// Lookahead has found a dead end, so `vertex` gives up the one that led there.
    Foreseen { vertex: Vertex, foresight: Foresight },
    /// The chosen vertex has no color left to try, so `vertex` gives up `color`.
    Retreat { choice: Choice, vertex: Vertex, color: Color },
    /// The chosen vertex has no free color, so the two `colors` swap on `vertices`, which frees the first.
    Interchange { choice: Choice, vertices: Vec<Vertex>, colors: [Color; 2] },
    /// Tabu search gives a vertex a color, or another.
    Repair(Repair),
    /// A strategy proves the step.
    Deduce(Deduction),
}

/// The vertex that an algorithm's rule picks in some state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub vertex: Vertex,
    pub decided_by: DecidedBy,
    /// The other uncolored vertices of the same saturation, if the rule looks at saturation.
    pub tied: Vec<Vertex>,
    /// The clique that it was chosen from, if the choice was not among all vertices.
    pub within: Vec<Vertex>,
    /// The colors of its neighbors, in ascending order. Their number is its saturation.
    pub seen: Vec<Color>,
    pub uncolored_degree: usize,
    /// The colors up to *k* that it may take, in the order in which they are tried.
    pub free: Vec<Color>,
    /// The free colors that arc consistency has struck, each with a neighbor that is forced to take it.
    pub struck: Vec<Assignment>,
    /// The clique in which it is the only place for a color, if that is why it has no other.
    pub only_place: Option<Places>,
    /// If the order is least constraining first: for each, how many uncolored neighbors could take it.
    pub constrained: Vec<u16>,
}

impl Choice {
    /// The colors that have failed before `color` is tried.
    pub fn tried_before(&self, color: Color) -> &[Color] {
        &self.free[..self.free.iter().position(|&free| free == color).unwrap_or(0)]
    }
}

/// What decided a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecidedBy {
    /// It is the first uncolored vertex in this order or, with none, in the user's own.
    Order(Option<Order>),
    /// An interchange has just freed a color for it.
    Freed,
    /// It alone has the highest saturation.
    Saturation,
    /// Of those tied in saturation, it alone has the most uncolored neighbors.
    Degree,
    /// It is the first of those that tie in saturation and in uncolored neighbors.
    DegreeThenIndex,
    /// It is the first of those that tie in saturation.
    Index,
}
