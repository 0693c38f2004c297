//! How one solution turns into another.

use crate::graph::{Color, ColorSet, Graph, Vertex};
use crate::puzzle::Puzzle;

/// The vertices in which two solutions differ, in order, each with its color in the first and in the second.
/// They are an unavoidable set: a puzzle needs a clue among them to tell the two apart.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trade(pub Vec<(Vertex, [Color; 2])>);

impl Trade {
    pub fn between(first: &[Color], second: &[Color]) -> Self {
        let both = |vertex: Vertex| (vertex, [first[vertex.index()], second[vertex.index()]]);
        Self(Vertex::first(first.len()).map(both).filter(|(_, [a, b])| a != b).collect())
    }

    pub fn has(&self, vertex: Vertex) -> bool {
        self.0.iter().any(|&(member, _)| member == vertex)
    }

    pub fn colors(&self) -> ColorSet {
        self.0.iter().map(|&(_, [color, _])| color).collect()
    }

    /// Whether it is one connected set in two colors.
    pub fn is_kempe_chain(&self, graph: &Graph) -> bool {
        self.colors().len() == 2
            && component(graph, self.0[0].0, |vertex| self.has(vertex)).len() == self.0.len()
    }
}

/// A Kempe chain of four vertices in `solution` whose only clue is `clue`, if there is one.
pub(crate) fn pinned_loop(puzzle: &Puzzle, solution: &[Color], clue: Vertex) -> Option<Vec<Vertex>> {
    let own = solution[clue.index()];
    let chain =
        |other| component(puzzle.graph(), clue, |vertex| [own, other].contains(&solution[vertex.index()]));
    let is_open = |vertex: &Vertex| puzzle.givens()[vertex.index()].is_none();
    Color::up_to(puzzle.k()).map(chain).find(|chain| chain.len() == 4 && chain[1..].iter().all(is_open))
}

/// `start`, and then all the members that a path of members leads to.
fn component(graph: &Graph, start: Vertex, is_member: impl Fn(Vertex) -> bool) -> Vec<Vertex> {
    let (mut found, mut stack) = (vec![start], vec![start]);
    while let Some(vertex) = stack.pop() {
        for &neighbor in graph.neighbors(vertex) {
            if is_member(neighbor) && !found.contains(&neighbor) {
                found.push(neighbor);
                stack.push(neighbor);
            }
        }
    }
    found
}
