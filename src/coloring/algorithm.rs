//! The list of algorithms, and what kind each is.

use crate::graph::Board;
use crate::named::named_enum;
use crate::puzzle::Puzzle;

named_enum! {
    /// A way to color a graph one step at a time. The order of its steps never changes between releases.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm as "algorithm" {
        /// Greedy DSatur: the most saturated vertex takes its lowest free color, above the board's if need be.
        #[default]
        Dsatur = "dsatur",
        /// Plain backtracking: vertices in order, colors lowest first.
        Backtracking = "backtracking",
        /// Backtracking that chooses each vertex as DSatur does.
        DsaturBacktracking = "dsatur-backtracking",
        /// Greedy DSatur that swaps two colors along Kempe chains, where that saves a new color.
        DsaturInterchange = "dsatur-interchange",
        /// Greedy DSatur that first colors the clique left by Matula's smallest-last order.
        MatulaDsatur = "matula-dsatur",
        /// The easiest human strategy that makes progress. Its steps may change between releases.
        Strategies = "strategies",
        /// First-fit: each vertex in order takes its lowest free color, above the board's if need be.
        Greedy = "greedy",
        /// Tabu search, which colors every vertex at once and then mends the clashes. Its steps may change between releases.
        Tabu = "tabu",
    }
}

impl Algorithm {
    /// All else that is asked of an algorithm follows from these two.
    fn kind(self) -> (Family, Picks) {
        match self {
            Self::Greedy => (Family::Greedy, Picks::InOrder),
            Self::Dsatur | Self::DsaturInterchange | Self::MatulaDsatur => {
                (Family::Greedy, Picks::MostSaturated)
            }
            Self::Backtracking => (Family::Search, Picks::InOrder),
            Self::DsaturBacktracking => (Family::Search, Picks::MostSaturated),
            Self::Tabu => (Family::LocalSearch, Picks::BestRepair),
            Self::Strategies => (Family::Deduction, Picks::EasiestDeduction),
        }
    }

    pub(crate) fn family(self) -> Family {
        self.kind().0
    }

    pub(super) fn picks(self) -> Picks {
        self.kind().1
    }

    /// Whether it has anything to go on. The strategies argue from cliques that hold every color once.
    pub(crate) fn suits(self, puzzle: &Puzzle) -> bool {
        self.family() != Family::Deduction
            || matches!(&**puzzle.board(), Board::Grid(grid) if grid.kind.side() == usize::from(puzzle.k()))
    }

    /// Whether it takes colors back, and so has a search tree.
    pub(crate) fn searches(self) -> bool {
        self.family() == Family::Search
    }

    pub(crate) fn takes_order(self) -> bool {
        self.picks() == Picks::InOrder
    }

    pub(crate) fn takes_seed(self) -> bool {
        self.takes_order() || self.picks() == Picks::BestRepair
    }

    /// Whether its steps follow a rule that a learner could be held to. Those are the ones that guess.
    pub(crate) fn has_rule(self) -> bool {
        matches!(self.picks(), Picks::InOrder | Picks::MostSaturated)
    }
}

/// How an algorithm picks its next step. Its reasons and its referee go by this, and not by its machine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Picks {
    InOrder,
    MostSaturated,
    /// The seed breaks ties.
    BestRepair,
    EasiestDeduction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// It never takes a color back, and opens a new one when it must.
    Greedy,
    /// It keeps to *k* colors, and goes back from a dead end.
    Search,
    /// It keeps to *k* colors, and allows clashes on the way.
    LocalSearch,
    /// It takes only steps that it can prove.
    Deduction,
}

impl Family {
    /// Whether it must be told how many colors a bare graph may have.
    pub fn needs_colors(self) -> bool {
        matches!(self, Self::Search | Self::LocalSearch)
    }
}
