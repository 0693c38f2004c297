//! The names and summaries of the algorithms, and how their orders are spoken of.

use crate::coloring::{Algorithm, ColorOrder, Family, Lookahead, Order, Preset, Recipe, TieBreak};

pub(crate) struct OrderWords {
    /// In a menu, and after the name of an algorithm.
    pub title: &'static str,
    /// Why a vertex is chosen, after its name.
    pub ground: &'static str,
    /// The same in pseudocode, after `v =`.
    pub code: &'static str,
}

/// The words for an order or, with none, for the user's own.
pub(crate) fn order_words(order: Option<Order>) -> OrderWords {
    let (title, ground, code) = match order {
        Some(Order::Index) => ("by number", "is the first uncolored vertex", "first uncolored vertex"),
        Some(Order::LargestFirst) => (
            "largest first",
            "has as many neighbors as any vertex left",
            "uncolored vertex of highest degree",
        ),
        Some(Order::SmallestLast) => {
            ("smallest last", "is next in smallest-last order", "next vertex, smallest last")
        }
        Some(Order::Random) => ("random order", "is next in the shuffled order", "next vertex, as shuffled"),
        None => ("your order", "is next in your order", "next vertex in your order"),
    };
    OrderWords { title, ground, code }
}

impl Recipe {
    /// What the books call it, which says nothing of ties.
    pub fn name(&self) -> String {
        let search = match self.lookahead {
            Lookahead::None => "Backtracking",
            Lookahead::Forward => "Forward checking",
            Lookahead::Arc => "Arc consistency",
            Lookahead::Cliques => "Clique lookahead",
        };
        let order = match self.named_order() {
            Some(Order::Index) => String::new(),
            other => format!(", {}", order_words(other).title),
        };
        let colors = match self.color_order {
            ColorOrder::Lowest => "",
            ColorOrder::LeastConstraining => ", least-constraining",
        };
        match self.algorithm {
            Algorithm::Greedy if self.order == Order::LargestFirst => "Welsh–Powell".into(),
            Algorithm::Greedy => format!("First-fit{order}"),
            Algorithm::Dsatur => "DSatur".into(),
            Algorithm::MatulaDsatur => "Matula's clique, then DSatur".into(),
            Algorithm::DsaturInterchange => "DSatur with interchanges".into(),
            Algorithm::Backtracking => format!("{search}{order}{colors}"),
            Algorithm::DsaturBacktracking => format!("DSatur with {}{colors}", search.to_lowercase()),
            Algorithm::Tabu => "Tabu search".into(),
            Algorithm::Strategies => "Human strategies".into(),
        }
    }

    /// The name, with the tie-break unless that is the usual one.
    pub fn title(&self) -> String {
        match self.ties() {
            Some(TieBreak::Index) => format!("{}, ties by first vertex", self.name()),
            _ => self.name(),
        }
    }

    /// What sets it apart, in a line.
    pub fn summary(&self) -> &'static str {
        match (self.algorithm, self.lookahead) {
            (Algorithm::Greedy, _) => {
                "Gives each vertex in turn its lowest free color, and never goes back. The order decides how many it needs."
            }
            (Algorithm::Dsatur, _) => {
                "Colors the most saturated vertex first and never goes back. Fast, but it may need extra colors."
            }
            (Algorithm::MatulaDsatur, _) => {
                "Greedy, but it first colors a clique, whose vertices need different colors anyway."
            }
            (Algorithm::DsaturInterchange, _) => {
                "Greedy, but before it uses a new color it tries to free one by a swap."
            }
            (Algorithm::Backtracking, Lookahead::None) => {
                "Takes the vertices in order and goes back when stuck. Always right, sometimes very slow."
            }
            (Algorithm::Backtracking, Lookahead::Forward) => {
                "Backtracking that goes back as soon as any vertex has no color left."
            }
            (Algorithm::Backtracking, Lookahead::Arc) => {
                "Forward checking that also follows every forced color to its end. AI books call this MAC, with AC-3."
            }
            (Algorithm::DsaturBacktracking, Lookahead::None) => {
                "Chooses as DSatur does and goes back when stuck. AI books call this MRV with the degree heuristic."
            }
            (Algorithm::DsaturBacktracking, Lookahead::Forward) => {
                "Forward checking adds nothing to DSatur: a vertex without a color would be next anyway."
            }
            (Algorithm::DsaturBacktracking, Lookahead::Arc) => {
                "Follows every forced color to its end, and then takes the vertex with the fewest left."
            }
            (_, Lookahead::Cliques) => {
                "Arc consistency, plus the hidden single: a color with one place left in a row, column or box goes there."
            }
            (Algorithm::Tabu, _) => {
                "Colors everything at once, clashes and all, then fixes the clashes. It often finds the fewest colors, but cannot prove that."
            }
            (Algorithm::Strategies, _) => {
                "Applies the easiest strategy that makes progress, and never guesses."
            }
        }
    }
}

impl Preset {
    /// The heading that it stands under in the menu.
    pub fn group(self) -> &'static str {
        match self.recipe().family() {
            Family::Greedy => "Greedy",
            Family::Search => "Search",
            Family::LocalSearch | Family::Deduction => "Other",
        }
    }
}
