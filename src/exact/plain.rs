//! The plain counter: depth-first search with forced moves, on any board.

use std::sync::Arc;

use crate::graph::{Color, ColorSet, Graph, Vertex};
use crate::puzzle::Puzzle;

/// The colors that each vertex may still take.
type Candidates = Vec<ColorSet>;

/// A resumable count of a puzzle's solutions.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    graph: Arc<Graph>,
    all: ColorSet,
    limit: u64,
    count: u64,
    solution: Option<Vec<Color>>,
    /// Positions still to visit, each with the vertices whose single color its neighbors have yet to lose.
    open: Vec<(Candidates, Vec<Vertex>)>,
}

impl Search {
    /// A search that stops at `limit` solutions.
    pub fn new(puzzle: &Puzzle, limit: u64) -> Self {
        let all = ColorSet::up_to(puzzle.k());
        let candidates =
            puzzle.givens().iter().map(|&c| if c.is_some() { ColorSet::of(c) } else { all }).collect();
        let givens = puzzle.graph().vertices().filter(|v| puzzle.givens()[v.index()].is_some()).collect();
        let graph = Arc::clone(puzzle.shared_graph());
        Self { graph, all, limit, count: 0, solution: None, open: vec![(candidates, givens)] }
    }

    /// Does a slice of the search, well under a millisecond, and tells whether the count is final.
    pub fn work(&mut self) -> bool {
        self.work_visiting(&mut |_| {})
    }

    /// As [`work`](Self::work), and shows each solution to `visit`.
    pub fn work_visiting(&mut self, visit: &mut dyn FnMut(&[Color])) -> bool {
        const POSITIONS_PER_SLICE: usize = 64;
        for _ in 0..POSITIONS_PER_SLICE {
            let Some((mut candidates, settled)) = self.open.pop().filter(|_| self.count < self.limit) else {
                self.open.clear();
                return true;
            };
            if self.propagate(&mut candidates, settled).is_some() {
                self.branch(candidates, visit);
            }
        }
        false
    }

    pub fn finish(mut self) -> Self {
        while !self.work() {}
        self
    }

    /// The solutions found so far.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first solution found.
    pub fn solution(&self) -> Option<&[Color]> {
        self.solution.as_deref()
    }

    /// Splits on the vertex with the fewest candidates, or records a solution.
    fn branch(&mut self, candidates: Candidates, visit: &mut dyn FnMut(&[Color])) {
        let undecided = self.graph.vertices().filter(|vertex| candidates[vertex.index()].has_several());
        let Some(vertex) = undecided.min_by_key(|vertex| candidates[vertex.index()].len()) else {
            self.count += 1;
            let solution: Vec<_> = candidates.iter().flat_map(|set| set.iter()).collect();
            visit(&solution);
            self.solution.get_or_insert(solution);
            return;
        };
        for color in candidates[vertex.index()].iter() {
            let mut next = candidates.clone();
            next[vertex.index()] = ColorSet::of(color);
            self.open.push((next, vec![vertex]));
        }
    }

    /// Makes every forced move. `None` is a contradiction.
    fn propagate(&self, candidates: &mut Candidates, mut settled: Vec<Vertex>) -> Option<()> {
        while !settled.is_empty() {
            while let Some(vertex) = settled.pop() {
                let taken = candidates[vertex.index()];
                for &neighbor in self.graph.neighbors(vertex) {
                    narrow(candidates, neighbor, self.all - taken, &mut settled)?;
                }
            }
            for clique in self.graph.cliques() {
                self.place_lone_colors(clique, candidates, &mut settled)?;
            }
        }
        Some(())
    }

    /// A clique of *k* vertices needs every color, so a color with one place in it goes there.
    fn place_lone_colors(
        &self,
        clique: &[Vertex],
        candidates: &mut Candidates,
        settled: &mut Vec<Vertex>,
    ) -> Option<()> {
        let (mut once, mut twice) = (ColorSet::EMPTY, ColorSet::EMPTY);
        for vertex in clique {
            twice |= once & candidates[vertex.index()];
            once |= candidates[vertex.index()];
        }
        if once != self.all {
            return None;
        }
        for &vertex in clique {
            let lone = candidates[vertex.index()] - twice;
            if lone.has_several() {
                return None;
            } else if !lone.is_empty() {
                narrow(candidates, vertex, lone, settled)?;
            }
        }
        Some(())
    }
}

/// Keeps only `allowed` at `vertex`, and notes it in `settled` if that leaves one color.
fn narrow(
    candidates: &mut Candidates,
    vertex: Vertex,
    allowed: ColorSet,
    settled: &mut Vec<Vertex>,
) -> Option<()> {
    let before = candidates[vertex.index()];
    let after = before & allowed;
    candidates[vertex.index()] = after;
    if after != before && after.len() == 1 {
        settled.push(vertex);
    }
    (!after.is_empty()).then_some(())
}
