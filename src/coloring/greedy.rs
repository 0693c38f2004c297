//! Greedy coloring: whichever vertex is chosen takes its lowest free color, above *k* if need be. It takes *n*
//! steps: first-fit in O(*m*) in all, and DSatur (Brélaz, 1979) in O(*n*) each.

use super::chooser::{Chooser, SLICE};
use super::dsatur_interchange::interchange;
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Machine, Observer, Outcome};

#[derive(Clone)]
pub(super) struct Greedy<C> {
    puzzle: Puzzle,
    colors: Vec<Color>,
    free: NeighborCounts,
    chooser: C,
    /// How many vertices it has colored.
    depth: usize,
    /// The vertex that is to be colored next.
    next: Option<Vertex>,
    /// Whether it tries an [`interchange`] before it opens a new color.
    interchanges: bool,
    /// The vertex for which the last step has freed a color.
    pub freed: Option<Vertex>,
}

impl<C: Chooser> Greedy<C> {
    pub fn new(puzzle: &Puzzle, chooser: C) -> Self {
        let (puzzle, colors) = (puzzle.clone(), puzzle.givens().to_vec());
        let free = NeighborCounts::new(puzzle.shared_graph(), puzzle.k()).with(&colors);
        let next = chooser.choose(0, &free);
        Self { puzzle, colors, free, chooser, depth: 0, next, interchanges: false, freed: None }
    }

    pub fn with_interchanges(self) -> Self {
        Self { interchanges: true, ..self }
    }
}

impl<C: Chooser> Machine for Greedy<C> {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        for taken in 0..budget {
            let Some(vertex) = self.next else { return taken };
            let color = self.free.next_free(vertex, Color::NONE);
            if self.interchanges
                && let Some(swap) = interchange(&self.puzzle, &self.colors, color, vertex)
            {
                swap.apply_with(&mut self.colors, &mut self.free);
                self.freed = Some(vertex);
                observer.observe(&swap);
                continue;
            }
            self.colors[vertex.index()] = color;
            self.free.add(vertex, color);
            self.chooser.colored(vertex);
            self.depth += 1;
            (self.next, self.freed) = (self.chooser.choose(self.depth, &self.free), None);
            observer.colored(vertex, color);
        }
        budget
    }

    fn outcome(&self) -> Outcome {
        if self.next.is_some() {
            Outcome::Running
        } else if self.colors.iter().any(|color| color.exceeds(self.puzzle.color_limit())) {
            Outcome::ExtraColors
        } else {
            Outcome::Solved
        }
    }

    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn pace(&self) -> u64 {
        // An interchange may have to search the whole graph, many times over.
        let swaps = if self.interchanges { self.puzzle.graph().edge_count() as u64 } else { 0 };
        SLICE / (self.chooser.cost() + self.free.cost() + swaps)
    }

    fn heap_bytes(&self) -> usize {
        2 * size_of_val(self.colors.as_slice()) + self.free.heap_bytes() + self.chooser.heap_bytes()
    }
}
