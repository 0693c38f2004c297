//! What a script may say about a log.

use super::audit::Rule;
use super::read::{Log, LogReading};
use crate::coloring::{Algorithm, ColorOrder, Lookahead, Order, RunOptions, TieBreak};
use crate::error::Error;
use crate::graph::Vertex;
use crate::puzzle::Puzzle;

/// What a log is checked against, and how it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), serde(default, rename_all = "camelCase"))]
pub struct CheckOptions {
    /// Without one, a log is held to DSatur, or to the closest search if it takes colors back.
    #[cfg_attr(feature = "web", tsify(type = "Algorithm | Preset | \"any\""))]
    pub algorithm: Option<Algorithm>,
    /// Whether every step that keeps the coloring proper is legal, whatever the algorithm.
    #[cfg_attr(feature = "web", serde(skip))]
    pub any: bool,
    /// Every tie is legal, but a notice tells if they go otherwise.
    pub tie_break: TieBreak,
    /// The number of colors, in place of the board's.
    pub colors: Option<u16>,
    /// The order of the vertices, for greedy coloring and plain backtracking.
    #[cfg_attr(feature = "web", tsify(type = "Order | Vertex[]"))]
    pub order: Option<Order>,
    /// The vertices that go before those.
    #[cfg_attr(feature = "web", serde(skip))]
    pub own_order: Vec<Vertex>,
    /// The lookahead of a search.
    pub lookahead: Option<Lookahead>,
    /// The order in which a search tries colors.
    pub color_order: Option<ColorOrder>,
    /// The seed of a random order.
    pub seed: Option<String>,
    /// Whether the log counts vertices, rows and columns from 0 or from 1.
    #[cfg_attr(feature = "web", tsify(type = "0 | 1"))]
    pub vertices_from: Option<u8>,
    /// Whether it counts colors from 0 or from 1.
    #[cfg_attr(feature = "web", tsify(type = "0 | 1"))]
    pub colors_from: Option<u8>,
    /// If its colorings come in several wordings, those that are steps, such as `"place"`.
    pub wordings: Option<Vec<String>>,
}

impl CheckOptions {
    /// Every step that keeps the coloring proper is legal.
    pub fn any() -> Self {
        Self { any: true, ..Self::default() }
    }

    pub(crate) fn rule(&self, puzzle: &Puzzle) -> Result<Rule, Error> {
        let has_order = self.order.is_some() || !self.own_order.is_empty();
        let run = RunOptions {
            algorithm: self.algorithm.unwrap_or_default(),
            tie_break: self.tie_break,
            colors: self.colors,
            order: has_order.then(|| (self.own_order.clone(), self.order.unwrap_or_default())),
            lookahead: self.lookahead,
            color_order: self.color_order,
            seed: self.seed.clone(),
        };
        let spec = match run.spec(puzzle) {
            Err(Error::Inapplicable { option, takers, .. }) if self.any => {
                return Err(Error::Inapplicable { option, algorithm: "any", takers });
            }
            spec => spec?,
        };
        Ok(if self.any || !spec.recipe.algorithm.has_rule() {
            Rule::Any(spec.puzzle)
        } else {
            Rule::Of(spec)
        })
    }

    pub(crate) fn reading(&self, log: &Log) -> Result<LogReading, Error> {
        let known: Vec<_> = log.transcript.wordings.iter().map(|wording| &wording.words).collect();
        let names_none = |steps: &Vec<String>| !steps.iter().any(|words| known.contains(&words));
        if !known.is_empty() && self.wordings.as_ref().is_some_and(names_none) {
            let message = format!("The option \"wordings\" names none of the log's: {known:?}.");
            return Err(Error::Invalid(message));
        }
        let is_step = |steps: &Vec<String>| {
            // A wording that only uncolors was never in question.
            let colors = |index| log.steps().any(|step| usize::from(step.wording) == index && step.color > 0);
            let wordings = log.transcript.wordings.iter().enumerate();
            wordings.map(|(index, wording)| steps.contains(&wording.words) || !colors(index)).collect()
        };
        let is_step = self.wordings.as_ref().map(is_step).unwrap_or_default();
        Ok(LogReading { vertices_from: self.vertices_from, colors_from: self.colors_from, is_step })
    }
}

impl From<RunOptions> for CheckOptions {
    fn from(run: RunOptions) -> Self {
        let RunOptions { algorithm, tie_break, colors, order, lookahead, color_order, seed } = run;
        let (own_order, order) = order.unzip();
        let (algorithm, own_order) = (Some(algorithm), own_order.unwrap_or_default());
        Self {
            algorithm,
            tie_break,
            colors,
            order,
            own_order,
            lookahead,
            color_order,
            seed,
            ..Self::default()
        }
    }
}
