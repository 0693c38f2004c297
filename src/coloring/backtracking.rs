//! Backtracking: up to *kⁿ* steps. In a fixed order on a board a step costs O(1), with lookahead O(degree) and more,
//! and with DSatur's choice O(*n*), for usually far fewer steps.

use super::Recipe;
use super::chooser::{Chooser, SLICE};
use super::domains::Domains;
use crate::graph::{CliqueMasks, Color, Coloring, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{AnyMachine, Assignment, Machine, Observer, Outcome};

/// Backtracking with the fastest bookkeeping that the recipe and the graph allow.
pub(super) fn start(puzzle: &Puzzle, recipe: &Recipe, chooser: impl Chooser) -> Box<dyn AnyMachine> {
    let (graph, k, givens) = (puzzle.shared_graph(), puzzle.k(), puzzle.givens());
    if let Some(domains) = Domains::of(puzzle, recipe, givens) {
        Box::new(Backtracking::new(givens, domains, chooser))
    } else if let Some(masks) = CliqueMasks::<false>::new(graph, k) {
        Box::new(Backtracking::new(givens, masks.with(givens), chooser))
    } else if let Some(masks) = CliqueMasks::<true>::new(graph, k) {
        Box::new(Backtracking::new(givens, masks.with(givens), chooser))
    } else {
        Box::new(Backtracking::new(givens, NeighborCounts::new(graph, k).with(givens), chooser))
    }
}

/// One call of `color_rest`.
#[derive(Clone, Copy)]
struct Frame<Untried> {
    vertex: Vertex,
    /// The color being tried.
    color: Color,
    untried: Untried,
}

/// Depth-first search over colorings, with the recursion as an explicit stack.
#[derive(Clone)]
pub(crate) struct Backtracking<F: FreeColors, C> {
    colors: Vec<Color>,
    free: F,
    chooser: C,
    /// One frame for each blank. Those below `depth` are colored; the one at `depth` is chosen and
    /// uncolored; the rest are unused.
    frames: Vec<Frame<F::Untried>>,
    depth: usize,
}

impl<F: FreeColors, C: Chooser> Backtracking<F, C> {
    /// A search from `givens`, which must not clash. `free` has them already.
    pub fn new(givens: &[Color], free: F, chooser: C) -> Self {
        let frame = |vertex| Frame { vertex, color: Color::NONE, untried: free.untried(vertex) };
        let blanks = givens.uncolored().len();
        let frames = chooser.choose(0, &free).map_or(Vec::new(), |first| vec![frame(first); blanks]);
        Self { colors: givens.to_vec(), free, chooser, frames, depth: 0 }
    }
}

impl<F: FreeColors, C: Chooser> Machine for Backtracking<F, C> {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        let Self { colors, free, chooser, frames, .. } = self;
        let (colors, frames) = (colors.as_mut_slice(), frames.as_mut_slice());
        // The top frame lives in locals, and is stored only when the search goes deeper or stops.
        let mut depth = self.depth;
        let Some(&Frame { mut vertex, mut untried, .. }) = frames.get(depth) else { return 0 };
        // The loop keeps only the frames. The colors of those that it can reach are cleared now, and written after it.
        let lowest = depth - budget.min(depth as u64) as usize;
        for frame in &frames[lowest..depth] {
            colors[frame.vertex.index()] = Color::NONE;
        }
        let mut left = budget;
        while left > 0 {
            if let Some(color) = free.take(vertex, &mut untried) {
                frames[depth] = Frame { vertex, color, untried };
                depth += 1;
                free.add(vertex, color);
                chooser.colored(vertex);
                observer.colored(vertex, color);
                left -= 1;
                let Some(next) = chooser.choose(depth, free) else { break };
                (vertex, untried) = (next, free.untried(next));
            } else {
                let Some(&frame) = frames.get(depth.wrapping_sub(1)) else { break };
                depth -= 1;
                (vertex, untried) = (frame.vertex, frame.untried);
                free.remove(vertex, frame.color);
                chooser.uncolored(vertex);
                observer.uncolored(vertex, frame.color);
                left -= 1;
            }
        }
        if let Some(top) = frames.get_mut(depth) {
            *top = Frame { vertex, color: Color::NONE, untried };
        }
        for frame in &frames[lowest..depth] {
            colors[frame.vertex.index()] = frame.color;
        }
        self.depth = depth;
        budget - left
    }

    fn outcome(&self) -> Outcome {
        match self.frames.get(self.depth) {
            None => Outcome::Solved,
            Some(top) if self.depth == 0 && top.untried == F::Untried::default() => Outcome::NoSolution,
            Some(_) => Outcome::Running,
        }
    }

    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn guesses(&self) -> Vec<Assignment> {
        // Takes the colors back, to see what was free when each was given.
        let mut free = self.free.clone();
        let mut guesses = Vec::new();
        for &Frame { vertex, color, .. } in self.frames[..self.depth].iter().rev() {
            free.remove(vertex, color);
            if free.has_choice(vertex) {
                guesses.push(Assignment { vertex, color });
            }
        }
        guesses.reverse();
        guesses
    }

    fn pace(&self) -> u64 {
        SLICE / (self.chooser.cost() + self.free.cost())
    }

    fn heap_bytes(&self) -> usize {
        let own = size_of_val(self.colors.as_slice()) + size_of_val(self.frames.as_slice());
        own + self.free.heap_bytes() + self.chooser.heap_bytes()
    }
}
