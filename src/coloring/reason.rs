//! Why an algorithm takes its next step. Reasons are worked out from the coloring, and only for the step
//! on screen, so the algorithms carry no cost for them.

use super::{Run, TieBreak};
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::logic::Deduction;
use crate::timeline::Step;

/// The evidence for one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The chosen vertex takes `color`.
    Color { choice: Choice, color: Color },
    /// The chosen vertex has no color left to try, so `vertex` gives up `color`.
    Retreat { choice: Choice, vertex: Vertex, color: Color },
    /// The chosen vertex has no free color, so the two `colors` swap on `vertices`, which frees the first.
    Interchange { choice: Choice, vertices: Vec<Vertex>, colors: [Color; 2] },
    /// A strategy proves the step.
    Deduce(Deduction),
}

/// The vertex that an algorithm's rule picks in some state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub vertex: Vertex,
    pub ground: Ground,
    /// The other uncolored vertices of the same saturation, if the rule looks at saturation.
    pub tied: Vec<Vertex>,
    /// The clique that it was chosen from, if the choice was not among all vertices.
    pub within: Vec<Vertex>,
    pub saturation: u16,
    pub uncolored_degree: usize,
    /// Its free colors up to *k*.
    pub free: Vec<Color>,
}

/// What decided a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// It is the first uncolored vertex.
    Order,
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

/// The reason for the next step of an algorithm that takes vertices in order.
pub(super) fn by_order(run: &Run) -> Option<Reason> {
    let position = Position::of(run);
    let first = position.uncolored().next()?;
    reason(run, position.choice(first, Ground::Order, Vec::new()))
}

/// The reason for the next step of an algorithm that takes the most saturated vertex.
pub(super) fn by_saturation(run: &Run) -> Option<Reason> {
    by_saturation_within(run, &[])
}

/// The reason for coloring `vertex` after an interchange.
pub(super) fn freed(run: &Run, vertex: Vertex) -> Option<Reason> {
    reason(run, Position::of(run).choice(vertex, Ground::Freed, Vec::new()))
}

/// As [`by_saturation`], for an algorithm that stays inside `clique` until that is colored.
pub(super) fn by_saturation_within(run: &Run, clique: &[Vertex]) -> Option<Reason> {
    let position = Position::of(run);
    let within = if position.uncolored().any(|vertex| clique.contains(&vertex)) { clique } else { &[] };
    let eligible = position.uncolored().filter(|vertex| within.is_empty() || within.contains(vertex));
    let mut tied = highest(eligible, |vertex| position.free.saturation(vertex).into());
    let by_degree = run.options().tie_break == TieBreak::Degree;
    let finalists =
        highest(tied.iter().copied(), |vertex| if by_degree { position.degree(vertex) } else { 0 });
    let vertex = *finalists.first()?;
    let ground = match (tied.len(), finalists.len()) {
        (1, _) => Ground::Saturation,
        (_, 1) => Ground::Degree,
        _ if by_degree => Ground::DegreeThenIndex,
        _ => Ground::Index,
    };
    tied.retain(|&other| other != vertex);
    reason(run, Choice { within: within.to_vec(), ..position.choice(vertex, ground, tied) })
}

fn reason(run: &Run, choice: Choice) -> Option<Reason> {
    match run.state().peek()? {
        Step::Color { color, .. } => Some(Reason::Color { choice, color }),
        Step::Uncolor { vertex, color } => Some(Reason::Retreat { choice, vertex, color }),
        Step::Interchange { vertices, colors } => Some(Reason::Interchange { choice, vertices, colors }),
        _ => None,
    }
}

/// The vertices that share the highest `score`.
fn highest(vertices: impl Iterator<Item = Vertex> + Clone, score: impl Fn(Vertex) -> usize) -> Vec<Vertex> {
    let best = vertices.clone().map(&score).max();
    vertices.filter(|&vertex| Some(score(vertex)) == best).collect()
}

struct Position<'a> {
    run: &'a Run,
    free: NeighborCounts,
}

impl<'a> Position<'a> {
    fn of(run: &'a Run) -> Self {
        let puzzle = run.puzzle();
        Self { run, free: NeighborCounts::new(puzzle.shared_graph(), puzzle.k()).with(run.state().colors()) }
    }

    fn uncolored(&self) -> impl Iterator<Item = Vertex> + Clone {
        let colors = self.run.state().colors();
        Vertex::first(colors.len()).filter(|vertex| colors[vertex.index()].is_none())
    }

    fn degree(&self, vertex: Vertex) -> usize {
        self.run.puzzle().graph().neighbors_with(vertex, Color::NONE, self.run.state().colors()).count()
    }

    fn choice(&self, vertex: Vertex, ground: Ground, tied: Vec<Vertex>) -> Choice {
        let (saturation, free) = (self.free.saturation(vertex), self.free.free(vertex).collect());
        Choice {
            vertex,
            ground,
            tied,
            within: Vec::new(),
            saturation,
            uncolored_degree: self.degree(vertex),
            free,
        }
    }
}
