use std::sync::{Arc, Mutex};

use super::chooser::{InOrder, MostSaturated};
use super::domains::Domains;
use super::greedy::Greedy;
use super::matula_dsatur::last_clique;
use super::strategies::Strategies;
use super::tabu::Tabu;
use super::{Algorithm, Family, Reason, Recipe, backtracking};
use crate::graph::{Color, ColorSet, MAX_VERTICES, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{AnyMachine, Outcome, Replay, State};

/// A recipe set on a puzzle. That decides every step, so it can start a run and explain any state of one.
#[derive(Clone, Debug)]
pub(crate) struct RunSpec {
    /// The puzzle with the number of colors that was asked for.
    pub puzzle: Puzzle,
    pub recipe: Recipe,
    /// The vertices that the rule puts first: all blanks in their order, or a clique, or none.
    pub first: Arc<[Vertex]>,
    /// A reason takes O(edges) to find, and each frame asks for the same one several times.
    pub(super) latest: Arc<Mutex<Option<Explained>>>,
}

/// A step, and the reason for the one after it.
type Explained = (u64, Option<Reason>);

impl RunSpec {
    /// With so many `colors` in place of the board's.
    pub fn new(puzzle: &Puzzle, recipe: Recipe, colors: Option<u16>) -> Self {
        // No graph needs more.
        let puzzle = match colors.map(|colors| colors.min(MAX_VERTICES as u16)) {
            Some(k) if puzzle.color_limit() != Some(k) => puzzle.with_k(k),
            _ => puzzle.clone(),
        };
        let first = match recipe.algorithm {
            Algorithm::MatulaDsatur => last_clique(puzzle.graph()),
            algorithm if algorithm.takes_order() => blanks_in_order(&puzzle, &recipe),
            _ => Vec::new(),
        };
        Self { puzzle, recipe, first: first.into(), latest: Arc::default() }
    }

    /// The state at step 0. If the givens clash, it is the last.
    pub fn start(&self) -> State {
        let (puzzle, algorithm) = (&self.puzzle, self.recipe.algorithm);
        let stopped = |outcome| Replay::start(puzzle.givens(), [].into(), outcome);
        let lacks_colors = self.recipe.family() == Family::LocalSearch && puzzle.color_limit().is_none();
        if puzzle.has_clash() {
            stopped(Outcome::NoSolution)
        } else if !algorithm.suits(puzzle) || lacks_colors {
            stopped(if puzzle.givens().is_empty() { Outcome::Solved } else { Outcome::Stuck })
        } else {
            State::start(self.machine())
        }
    }

    fn machine(&self) -> Box<dyn AnyMachine> {
        let Self { puzzle, recipe, first, .. } = self;
        let (graph, givens) = (puzzle.shared_graph(), puzzle.givens());
        let in_order = || InOrder(Arc::clone(first));
        let most_saturated = || MostSaturated::new(graph, givens, recipe.tie_break).beginning_with(first);
        match recipe.algorithm {
            Algorithm::Greedy => Box::new(Greedy::new(puzzle, in_order())),
            Algorithm::Dsatur | Algorithm::MatulaDsatur => Box::new(Greedy::new(puzzle, most_saturated())),
            Algorithm::DsaturInterchange => {
                Box::new(Greedy::new(puzzle, most_saturated()).with_interchanges())
            }
            Algorithm::Backtracking => backtracking::start(puzzle, recipe, in_order()),
            Algorithm::DsaturBacktracking => backtracking::start(puzzle, recipe, most_saturated()),
            Algorithm::Tabu => Box::new(Tabu::new(puzzle, &recipe.seed)),
            Algorithm::Strategies => Box::new(Strategies::new(puzzle)),
        }
    }

    /// The domain of each vertex under `colors`, if the recipe keeps any and a set can hold them.
    pub fn domains(&self, colors: &[Color]) -> Option<Vec<ColorSet>> {
        Domains::of(&self.puzzle, &self.recipe, colors)?.as_sets()
    }
}

impl PartialEq for RunSpec {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.recipe == other.recipe
    }
}

/// An order that was made for another puzzle counts as far as it fits.
fn blanks_in_order(puzzle: &Puzzle, recipe: &Recipe) -> Vec<Vertex> {
    let mut is_due: Vec<_> = puzzle.givens().iter().map(|given| given.is_none()).collect();
    let mut vertices =
        [recipe.own_order.clone(), recipe.order.arrange(puzzle.graph(), &recipe.seed)].concat();
    vertices.retain(|vertex| is_due.get_mut(vertex.index()).is_some_and(std::mem::take));
    vertices
}
