//! A coloring as an algorithm's rule sees it, with all ties spelled out. Reasons and the referee both go by it.

use super::RunSpec;
use super::domains::{DeadEnd, Domains};
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::timeline::Step;

#[derive(Clone)]
pub(super) struct RuleView {
    pub spec: RunSpec,
    pub colors: Vec<Color>,
    pub free: NeighborCounts,
    /// Only a search that looks ahead or weighs its colors has any.
    pub domains: Option<Domains>,
}

/// The vertices that a rule allows next, each in ascending order.
#[derive(Clone)]
pub(crate) struct Leaders {
    /// Those that tie before any tie-break.
    pub tied: Vec<Vertex>,
    /// Those of them with the most uncolored neighbors.
    pub by_degree: Vec<Vertex>,
}

impl Leaders {
    pub(super) fn only(vertex: Option<Vertex>) -> Self {
        Self { tied: Vec::from_iter(vertex), by_degree: Vec::from_iter(vertex) }
    }
}

impl RuleView {
    pub fn new(spec: &RunSpec, colors: &[Color]) -> Self {
        let puzzle = &spec.puzzle;
        Self {
            spec: spec.clone(),
            colors: colors.to_vec(),
            free: NeighborCounts::new(puzzle.shared_graph(), puzzle.k()).with(colors),
            domains: Domains::of(puzzle, &spec.recipe, colors),
        }
    }

    /// Takes a step that the rule allows.
    pub fn take(&mut self, step: &Step) {
        step.apply_with(&mut self.colors, &mut self.free);
        match (&mut self.domains, step) {
            (Some(domains), &Step::Color { vertex, color }) => domains.add(vertex, color),
            (Some(domains), &Step::Uncolor { vertex, color }) => domains.remove(vertex, color),
            _ => {}
        }
    }

    pub fn leaders(&self) -> Leaders {
        let mut first =
            self.spec.first.iter().copied().filter(|vertex| self.colors[vertex.index()].is_none());
        if self.spec.recipe.algorithm.takes_order() {
            return Leaders::only(first.next());
        }
        let mut tied = highest(first, |vertex| self.saturation(vertex));
        if tied.is_empty() {
            let uncolored = self.colors.iter().enumerate().filter(|(_, color)| color.is_none());
            tied = highest(uncolored.map(|(index, _)| Vertex::at(index)), |vertex| self.saturation(vertex));
        }
        let by_degree = highest(tied.iter().copied(), |vertex| self.uncolored_degree(vertex));
        Leaders { tied, by_degree }
    }

    /// How many colors are ruled out at `vertex`.
    pub fn saturation(&self, vertex: Vertex) -> u16 {
        self.domains
            .as_ref()
            .map_or_else(|| self.free.saturation(vertex), |domains| domains.saturation(vertex))
    }

    pub fn uncolored_degree(&self, vertex: Vertex) -> u16 {
        self.spec.puzzle.graph().neighbors_with(vertex, Color::NONE, &self.colors).count() as u16
    }

    /// The colors up to *k* that `vertex` may take, in the order in which they are tried.
    pub fn domain(&self, vertex: Vertex) -> Vec<Color> {
        let Some(domains) = &self.domains else { return self.free.free(vertex).collect() };
        let mut colors: Vec<_> = domains.domain(vertex).collect();
        colors.sort_by_cached_key(|&color| domains.rank(vertex, color));
        colors
    }

    /// The dead end that lookahead has found.
    pub fn dead_end(&self) -> Option<DeadEnd> {
        self.domains.as_ref()?.dead_end()
    }
}

/// Those of `vertices` with the highest score, in one pass: a log's check asks for them at every step.
fn highest(vertices: impl Iterator<Item = Vertex>, score: impl Fn(Vertex) -> u16) -> Vec<Vertex> {
    let (mut best, mut most) = (Vec::new(), 0);
    for vertex in vertices {
        let score = score(vertex);
        if score > most {
            best.clear();
            most = score;
        }
        if score == most {
            best.push(vertex);
        }
    }
    best
}
