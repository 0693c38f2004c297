//! An algorithm with all its parts chosen.

use serde::{Deserialize, Serialize};

use super::algorithm::{Family, Picks};
use super::{Algorithm, ColorOrder, Lookahead, Order, TieBreak};
use crate::Error;
use crate::graph::{Graph, Vertex};

/// Every part that the algorithm does not take is the usual one, but for the tie-break, which is kept for
/// the next algorithm that has ties.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Recipe {
    pub algorithm: Algorithm,
    pub tie_break: TieBreak,
    /// The vertices that the user has put before all others.
    #[cfg_attr(feature = "web", tsify(type = "number[]"))]
    pub own_order: Vec<Vertex>,
    pub order: Order,
    pub lookahead: Lookahead,
    pub color_order: ColorOrder,
    pub seed: String,
}

impl Recipe {
    /// `algorithm` with its usual parts.
    pub fn of(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            tie_break: TieBreak::default(),
            own_order: Vec::new(),
            order: Order::default(),
            lookahead: Lookahead::default(),
            color_order: ColorOrder::default(),
            seed: "1".into(),
        }
    }

    /// Another algorithm, with those of the parts that it takes.
    pub fn with_algorithm(&self, algorithm: Algorithm) -> Self {
        let mut recipe = Self { tie_break: self.tie_break, ..Self::of(algorithm) };
        if algorithm.takes_order() {
            recipe.own_order.clone_from(&self.own_order);
            recipe.order = self.order;
        }
        if algorithm.searches() {
            recipe.lookahead = self.lookahead;
            recipe.color_order = self.color_order;
        }
        if recipe.uses_seed() {
            recipe.seed.clone_from(&self.seed);
        }
        recipe
    }

    /// Refuses an order of the user's own that does not fit `graph`.
    pub fn check_against(&self, graph: &Graph) -> Result<(), Error> {
        let mut is_listed = vec![false; graph.vertex_count()];
        for vertex in self.own_order.iter().map(|vertex| vertex.index()) {
            match is_listed.get_mut(vertex) {
                None => return Err(Error::no_such_vertex("The order", vertex as u64, graph.vertex_count())),
                Some(true) => return Err(Error::Invalid(format!("The order has vertex {vertex} twice."))),
                Some(is_listed) => *is_listed = true,
            }
        }
        Ok(())
    }

    pub fn family(&self) -> Family {
        self.algorithm.family()
    }

    pub fn uses_seed(&self) -> bool {
        if self.algorithm.takes_order() { self.order.uses_seed() } else { self.algorithm.takes_seed() }
    }

    /// The tie-break, if the algorithm has ties.
    pub fn ties(&self) -> Option<TieBreak> {
        (self.algorithm.picks() == Picks::MostSaturated).then_some(self.tie_break)
    }

    /// Whether the vertices go simply by number, if they go in any order.
    pub fn has_usual_order(&self) -> bool {
        self.named_order() == Some(Order::Index)
    }

    /// The order, unless the user has made their own.
    pub fn named_order(&self) -> Option<Order> {
        self.own_order.is_empty().then_some(self.order)
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self::of(Algorithm::default())
    }
}

/// A tie-break that is only kept makes no difference.
impl PartialEq for Recipe {
    fn eq(&self, other: &Self) -> bool {
        let parts = |recipe: &Self| {
            (recipe.algorithm, recipe.ties(), recipe.order, recipe.lookahead, recipe.color_order)
        };
        parts(self) == parts(other) && self.own_order == other.own_order && self.seed == other.seed
    }
}
