//! A conclusion with its evidence. It is only data: `scene` draws it, and `words` tells it.

use itertools::Itertools;

use super::{Demand, Link, Rating, Strategy};
use crate::graph::{Board, Color, ColorSet, Vertex};
use crate::timeline::{Assignment, Step};

/// The tenths that a contradiction gains with 0, 1, 2… forced moves, fitted to published ratings.
const BY_LENGTH: [u32; 10] = [0, 0, 0, 2, 8, 14, 17, 20, 21, 22];

/// One use of a strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deduction {
    pub strategy: Strategy,
    pub evidence: Evidence,
    /// The candidates that the argument is about. Never empty.
    pub premises: Vec<Assignment>,
    /// The candidates that it rules out.
    pub removals: Vec<Assignment>,
    /// The color that it proves. If there is one, it is the step, and the removals only lead to it.
    pub placement: Option<Assignment>,
}

/// Why a deduction holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    /// The demand has one option.
    Single(Demand),
    /// Every option of the `bases` also meets one of as many `covers`. A direct strategy `uncovers` a demand
    /// that this leaves with one option.
    Cover { bases: Vec<Demand>, covers: Vec<Demand>, uncovers: Option<Demand> },
    /// However the `pivot` is met, one of the `tips` takes `color`. The argument runs along the `links`.
    Fork { pivot: Demand, tips: Vec<Vertex>, color: Color, links: Vec<Link> },
    /// The `links` lead from the first premise being false to the last being true. Simple coloring also has the
    /// conjugate `pairs` that are connected to them, each from one side of a 2-coloring to the other.
    Chain { links: Vec<Link>, pairs: Vec<(Vertex, Vertex)>, rating: Rating },
    /// The `cycle` must not end up with only the two colors of `pair`.
    Cycle { cycle: Vec<Vertex>, pair: ColorSet, escape: Escape },
    /// Without the placement, every demand would have two options, and solutions would come in pairs.
    AllPairsButOne,
    /// Supposing the first premise forces the others, along the `links`, until `failure` has no option.
    /// If that takes further suppositions, this is one of several `cases` that all fail, and the links end where
    /// those begin.
    Contradiction { links: Vec<Link>, failure: Demand, cases: u32 },
}

/// How the vertices of a cycle that have further candidates keep it from having only its two colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// There is only one of them. Players call this type 1.
    Alone,
    /// One takes this color, as they have no other. Type 2.
    Color(Color),
    /// One completes a naked subset of these colors in their clique. Type 3.
    Subset(usize, ColorSet),
    /// One takes this color of the pair, which has no other place in their clique. Type 4.
    Locked(usize, Color),
}

impl Deduction {
    /// A deduction that rules out `removals`, if there are any.
    pub(super) fn removing(
        strategy: Strategy,
        evidence: Evidence,
        premises: Vec<Assignment>,
        removals: Vec<Assignment>,
    ) -> Option<Self> {
        (!removals.is_empty()).then_some(Self { strategy, evidence, premises, removals, placement: None })
    }

    /// A deduction that proves `placement`.
    pub(super) fn placing(strategy: Strategy, evidence: Evidence, placement: Assignment) -> Self {
        let (premises, removals) = (vec![placement], Vec::new());
        Self { strategy, evidence, premises, removals, placement: Some(placement) }
    }

    /// The change that it justifies.
    pub fn step(&self) -> Step {
        match self.placement {
            Some(Assignment { vertex, color }) => Step::Color { vertex, color },
            None => Step::Eliminate { removals: self.removals.clone() },
        }
    }

    /// The cliques to look at. Never a single vertex, which would give the step away.
    pub fn region(&self, board: &Board) -> Vec<usize> {
        let demands = match &self.evidence {
            Evidence::Single(demand) | Evidence::Fork { pivot: demand, .. } => std::slice::from_ref(demand),
            Evidence::Cover { bases, covers, .. } if bases[0].clique().is_none() => covers,
            Evidence::Cover { bases, .. } => bases,
            _ => &[],
        };
        let mut cliques = cliques(demands);
        if cliques.is_empty() {
            cliques.push(board.box_of(self.premises[0].vertex));
        }
        cliques
    }

    /// The rating of its strategy, and for a chain, a contradiction or a loop more the longer it is.
    pub fn rating(&self) -> Rating {
        let extra = match self.evidence {
            Evidence::Chain { rating, .. } => return rating,
            Evidence::Contradiction { cases: 1, .. } => {
                *BY_LENGTH.get(self.premises.len() - 1).unwrap_or(&23)
            }
            Evidence::Contradiction { cases, .. } => (cases.ilog2() - 1).min(6) * 4,
            Evidence::Cycle { ref cycle, .. } => cycle.len().saturating_sub(6) as u32 / 2,
            _ => 0,
        };
        Rating::from_tenths(self.strategy.rating().tenths() + extra as u8)
    }
}

/// The cliques that make these demands, in ascending order.
pub(crate) fn cliques(demands: &[Demand]) -> Vec<usize> {
    demands.iter().filter_map(|demand| demand.clique()).sorted().dedup().collect()
}
