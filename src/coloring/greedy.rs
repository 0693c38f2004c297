//! Greedy coloring: whichever vertex is chosen takes its lowest free color, above *k* if need be. It takes *n*
//! steps: first-fit in O(*m*) in all, and DSatur (Brélaz, 1979) in O(*n*) each.

use super::chooser::{Chooser, SLICE};
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Machine, Observer, Outcome, Step};

#[derive(Clone)]
pub(super) struct Greedy<C> {
    /// `None` if no color is too many.
    limit: Option<u16>,
    colors: Vec<Color>,
    free: NeighborCounts,
    chooser: C,
    /// How many vertices it has colored.
    depth: usize,
    /// The vertex that the next step colors.
    next: Option<Vertex>,
}

impl<C: Chooser> Greedy<C> {
    pub fn new(puzzle: &Puzzle, chooser: C) -> Self {
        let free = NeighborCounts::new(puzzle.shared_graph(), puzzle.k()).with(puzzle.givens());
        let next = chooser.choose(0, &free);
        Self { limit: puzzle.color_limit(), colors: puzzle.givens().to_vec(), free, chooser, depth: 0, next }
    }

    /// The vertex that the next step colors.
    pub fn chosen(&self) -> Option<Vertex> {
        self.next
    }

    pub fn lowest_free(&self, vertex: Vertex) -> Color {
        self.free.next_free(vertex, Color::NONE)
    }

    /// Takes a step that gives colored vertices other colors. The chosen vertex stays chosen.
    pub fn recolor(&mut self, step: &Step) {
        step.apply_with(&mut self.colors, &mut self.free);
    }
}

impl<C: Chooser> Machine for Greedy<C> {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        for taken in 0..budget {
            let Some(vertex) = self.next else { return taken };
            let color = self.lowest_free(vertex);
            self.colors[vertex.index()] = color;
            self.free.add(vertex, color);
            self.chooser.colored(vertex);
            self.depth += 1;
            self.next = self.chooser.choose(self.depth, &self.free);
            observer.colored(vertex, color);
        }
        budget
    }

    fn outcome(&self) -> Outcome {
        if self.next.is_some() {
            Outcome::Running
        } else if self.colors.iter().any(|color| color.exceeds(self.limit)) {
            Outcome::ExtraColors
        } else {
            Outcome::Solved
        }
    }

    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn pace(&self) -> u64 {
        SLICE / (self.chooser.cost() + self.free.cost())
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.colors.as_slice()) + self.free.heap_bytes() + self.chooser.heap_bytes()
    }
}
