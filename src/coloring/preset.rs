//! The combinations that have a name in the textbooks.

use super::{Algorithm, Lookahead, Order, Recipe, TieBreak};
use crate::named::named_enum;

named_enum! {
    /// An item of the menu of algorithms.
    pub(crate) enum Preset as "algorithm" {
        FirstFit = "first-fit",
        WelshPowell = "welsh-powell",
        Dsatur = "dsatur",
        DsaturInterchange = "dsatur-interchange",
        MatulaDsatur = "matula-dsatur",
        Backtracking = "backtracking",
        ForwardChecking = "forward-checking",
        ArcConsistency = "arc-consistency",
        DsaturBacktracking = "dsatur-backtracking",
        Tabu = "tabu",
        Strategies = "strategies",
    }
}

impl Preset {
    pub fn recipe(self) -> Recipe {
        let looking = |lookahead| Recipe { lookahead, ..Recipe::of(Algorithm::Backtracking) };
        match self {
            Self::FirstFit => Recipe::of(Algorithm::Greedy),
            Self::WelshPowell => Recipe { order: Order::LargestFirst, ..Recipe::of(Algorithm::Greedy) },
            Self::Dsatur => Recipe::of(Algorithm::Dsatur),
            Self::Backtracking => looking(Lookahead::None),
            Self::ForwardChecking => looking(Lookahead::Forward),
            Self::ArcConsistency => looking(Lookahead::Arc),
            Self::DsaturBacktracking => Recipe::of(Algorithm::DsaturBacktracking),
            Self::Tabu => Recipe::of(Algorithm::Tabu),
            Self::Strategies => Recipe::of(Algorithm::Strategies),
            Self::DsaturInterchange => Recipe::of(Algorithm::DsaturInterchange),
            Self::MatulaDsatur => Recipe::of(Algorithm::MatulaDsatur),
        }
    }

    /// The one that is `recipe`, but for its tie-break and its seed.
    pub fn of(recipe: &Recipe) -> Option<Self> {
        let untied =
            Recipe { tie_break: TieBreak::default(), seed: Recipe::default().seed, ..recipe.clone() };
        Self::ALL.iter().copied().find(|preset| preset.recipe() == untied)
    }

    /// Every preset, once for each tie-break that makes a difference to it.
    pub fn with_all_ties() -> Vec<Recipe> {
        let variants = |preset: &Self| {
            let recipe = preset.recipe();
            TieBreak::ALL.iter().map(move |&tie_break| Recipe { tie_break, ..recipe.clone() })
        };
        let mut recipes: Vec<_> = Self::ALL.iter().flat_map(variants).collect();
        recipes.dedup();
        recipes
    }
}
