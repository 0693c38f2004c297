//! What a program or a link asks of a run.

use derive_setters::Setters;

use super::{Algorithm, ColorOrder, Lookahead, Order, Recipe, RunSpec, TieBreak};
use crate::Error;
use crate::graph::Vertex;
use crate::puzzle::Puzzle;

/// How to run. The default is greedy DSatur with Brélaz's tie-break.
#[derive(Clone, Debug, Default, PartialEq, Eq, Setters)]
#[setters(strip_option)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), serde(default, rename_all = "camelCase"))]
pub struct RunOptions {
    /// The algorithm. In JavaScript it may be a preset, which is an algorithm with some of the options below.
    #[cfg_attr(feature = "web", tsify(type = "Algorithm | Preset"))]
    pub(crate) algorithm: Algorithm,
    /// How ties in saturation are broken. Algorithms that do not look at saturation ignore it.
    pub(crate) tie_break: TieBreak,
    /// The number of colors, in place of the board's. On a bare graph, backtracking and "tabu" need it, and
    /// without it no color is too many for a greedy algorithm.
    pub(crate) colors: Option<u16>,
    /// For "greedy" and "backtracking": the vertices that go first, and the order of the rest.
    #[cfg_attr(feature = "web", tsify(type = "Order | Vertex[]"))]
    #[setters(skip)]
    pub(crate) order: Option<(Vec<Vertex>, Order)>,
    /// The lookahead of a search.
    pub(crate) lookahead: Option<Lookahead>,
    /// The order in which a search tries colors.
    pub(crate) color_order: Option<ColorOrder>,
    /// For "tabu", and for the order "random". The default is "1".
    #[setters(into)]
    pub(crate) seed: Option<String>,
}

impl RunOptions {
    /// Sets the order of the vertices, for greedy coloring and plain backtracking.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        Self { order: Some((Vec::new(), order)), ..self }
    }

    /// Sets an order of your own: these vertices first, and then the rest by number.
    #[must_use]
    pub fn own_order(self, vertices: impl IntoIterator<Item = Vertex>) -> Self {
        Self { order: Some((vertices.into_iter().collect(), Order::Index)), ..self }
    }

    /// Refuses a part that the algorithm does not take.
    pub(crate) fn recipe(&self) -> Result<Recipe, Error> {
        let check = |option, is_given: bool, takes: fn(Algorithm) -> bool| {
            if !is_given || takes(self.algorithm) {
                return Ok(());
            }
            let others = Algorithm::ALL.iter().filter(|&&other| takes(other)).map(|other| other.name());
            Err(Error::Inapplicable { option, algorithm: self.algorithm.name(), takers: others.collect() })
        };
        check("order", self.order.is_some(), Algorithm::takes_order)?;
        check("lookahead", self.lookahead.is_some(), Algorithm::searches)?;
        check("colorOrder", self.color_order.is_some(), Algorithm::searches)?;
        check("seed", self.seed.is_some(), Algorithm::takes_seed)?;
        let (own_order, order) = self.order.clone().unwrap_or_default();
        let mut recipe = Recipe {
            tie_break: self.tie_break,
            own_order,
            order,
            lookahead: self.lookahead.unwrap_or_default(),
            color_order: self.color_order.unwrap_or_default(),
            ..Recipe::of(self.algorithm)
        };
        if let Some(seed) = self.seed.clone().filter(|_| recipe.uses_seed()) {
            recipe.seed = seed;
        }
        Ok(recipe)
    }

    /// Also refuses what does not fit `puzzle`.
    pub(crate) fn spec(&self, puzzle: &Puzzle) -> Result<RunSpec, Error> {
        let (recipe, algorithm) = (self.recipe()?, self.algorithm);
        recipe.check_against(puzzle.graph())?;
        if self.colors.or(puzzle.color_limit()).is_none() && recipe.family().needs_colors() {
            return Err(Error::Invalid(format!(
                "A bare graph has no number of colors, so {algorithm} needs the option \"colors\"."
            )));
        }
        Ok(RunSpec::new(puzzle, recipe, self.colors))
    }
}
