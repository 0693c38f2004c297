//! What is known of a graph's chromatic number.

use std::collections::{BTreeMap, BTreeSet};

use super::{Recipe, RunSpec};
use crate::graph::{Color, Coloring, Graph, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Outcome, State};

/// About how many pairs of vertices the search for a clique looks at.
const EFFORT: usize = 1 << 19;

#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    /// The largest clique found. Each of its vertices needs a color of its own.
    pub clique: Vec<Vertex>,
    /// How many different colors the givens have.
    given_colors: u16,
    /// Fewer colors are proved not to do: by the clique, by the givens, or by a search that tried everything.
    pub lower: u16,
    /// The fewest colors of any coloring found.
    pub upper: u16,
    /// The first coloring found with so few.
    pub best: Vec<Color>,
}

impl Bounds {
    /// The bounds from a greedy clique and from greedy DSatur, for a bare graph whose givens do not clash.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut greedy = RunSpec::new(&without_gaps(puzzle), Recipe::default(), None).start();
        greedy.advance(u64::MAX);
        let (clique, given_colors) = (large_clique(puzzle.graph()), puzzle.givens().color_count());
        let (lower, best) = (given_colors.max(clique.len() as u16), renumbered(puzzle, greedy.colors()));
        Self { lower, upper: best.color_count(), best, clique, given_colors }
    }

    /// Takes in what a run on `puzzle` with the colors 1 to `k` has shown by `state`.
    pub fn learn(&mut self, puzzle: &Puzzle, state: &State, k: u16) {
        match state.outcome() {
            Outcome::Solved | Outcome::ExtraColors => self.improve(puzzle, state.colors()),
            Outcome::NoSolution => self.lower = self.lower.max(k + 1),
            _ => {}
        }
    }

    /// Takes in a coloring from anywhere, if it is whole and proper, keeps the givens, and is the best so far.
    pub fn verify(&mut self, puzzle: &Puzzle, colors: &[Color]) {
        let keeps = |(given, color): (&Color, &Color)| color.is_some() && (given.is_none() || given == color);
        if colors.len() == puzzle.givens().len()
            && puzzle.givens().iter().zip(colors).all(keeps)
            && puzzle.graph().clashes(colors).next().is_none()
        {
            self.improve(puzzle, colors);
        }
    }

    fn improve(&mut self, puzzle: &Puzzle, colors: &[Color]) {
        if colors.color_count() < self.upper {
            (self.upper, self.best) = (colors.color_count(), renumbered(puzzle, colors));
        }
    }

    /// Whether the lower bound is the clique's.
    pub fn rests_on_clique(&self) -> bool {
        usize::from(self.lower) == self.clique.len()
    }

    /// Whether the lower bound is the number of colors among the givens.
    pub fn rests_on_givens(&self) -> bool {
        self.has_givens() && self.lower == self.given_colors
    }

    /// Whether they are bounds for the colorings that keep some givens, and so not on the chromatic number.
    pub fn has_givens(&self) -> bool {
        self.given_colors > 0
    }

    /// Whether the bounds meet.
    pub fn is_proved(&self) -> bool {
        self.lower == self.upper
    }
}

/// `puzzle` with its givens in the lowest colors. A search counts colors from 1, and so could skip none.
pub(super) fn without_gaps(puzzle: &Puzzle) -> Puzzle {
    puzzle.with_givens(puzzle.givens().without_gaps())
}

/// The same groups of vertices, in the colors of the givens among them, and otherwise in the lowest that are left.
fn renumbered(puzzle: &Puzzle, colors: &[Color]) -> Vec<Color> {
    let pairs = colors.iter().copied().zip(puzzle.givens().iter().copied());
    let mut numbers: BTreeMap<_, _> = pairs.filter(|(_, given)| given.is_some()).collect();
    let taken: BTreeSet<_> = numbers.values().copied().collect();
    let others: BTreeSet<_> = colors.iter().copied().filter(|color| !numbers.contains_key(color)).collect();
    numbers.extend(others.into_iter().zip((1..).map(Color::new).filter(|color| !taken.contains(color))));
    colors.iter().map(|color| numbers[color]).collect()
}

/// Grows a clique from one vertex after another, always by the common neighbor of highest degree.
fn large_clique(graph: &Graph) -> Vec<Vertex> {
    let degree = |vertex: &Vertex| graph.neighbors(*vertex).len();
    let (mut best, mut spent) = (Vec::new(), 0);
    for start in graph.vertices().max_by_key(degree).into_iter().chain(graph.vertices()) {
        let (mut clique, mut common) = (vec![start], graph.neighbors(start).to_vec());
        while let Some(next) = common.iter().copied().max_by_key(degree)
            && clique.len() + common.len() > best.len()
        {
            spent += common.len();
            common.retain(|&other| graph.adjacent(next, other));
            clique.push(next);
        }
        if clique.len() > best.len() {
            best = clique;
        }
        if spent > EFFORT {
            break;
        }
    }
    best
}
