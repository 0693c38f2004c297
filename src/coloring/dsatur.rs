//! Greedy DSatur (Brélaz, 1979): *n* steps of O(*n*) each, and never a step back.

use super::chooser::{Chooser, MostSaturated, SLICE};
use super::method::{Beat, Method};
use super::{TieBreak, reason};
use crate::graph::{Color, FreeColors, NeighborCounts, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Machine, Observer, Outcome};

pub(super) static METHOD: Method = Method {
    title: "Greedy DSatur",
    summary: "Colors the most saturated vertex first and never goes back. Fast, but it may need extra colors.",
    pseudocode: &[
        ("while a vertex is uncolored:", &[]),
        ("  v = uncolored vertex of highest\n      saturation, ties as above", &[Beat::Choose]),
        ("  c = lowest color free at v", &[Beat::RuleOut]),
        ("  give v color c", &[Beat::Color]),
        ("return the coloring", &[Beat::Finish]),
    ],
    breaks_ties: true,
    backtracks: false,
    start: |puzzle, options| Box::new(Dsatur::new(puzzle, options.tie_break)),
    explain: reason::by_saturation,
};

#[derive(Clone)]
struct Dsatur {
    k: u16,
    colors: Vec<Color>,
    free: NeighborCounts,
    chooser: MostSaturated,
    /// The vertex that the next step colors.
    next: Option<Vertex>,
}

impl Dsatur {
    fn new(puzzle: &Puzzle, tie_break: TieBreak) -> Self {
        let (graph, givens) = (puzzle.shared_graph(), puzzle.givens());
        let free = NeighborCounts::new(graph, puzzle.k()).with(givens);
        let chooser = MostSaturated::new(graph, givens, tie_break);
        Self { k: puzzle.k(), colors: givens.to_vec(), next: chooser.choose(0, &free), free, chooser }
    }
}

impl Machine for Dsatur {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        for taken in 0..budget {
            let Some(vertex) = self.next else { return taken };
            let color = self.free.next_free(vertex, Color::NONE);
            self.colors[vertex.index()] = color;
            self.free.add(vertex, color);
            self.chooser.colored(vertex);
            self.next = self.chooser.choose(0, &self.free);
            observer.colored(vertex, color);
        }
        budget
    }

    fn outcome(&self) -> Outcome {
        if self.next.is_some() {
            Outcome::Running
        } else if self.colors.iter().any(|color| color.get() > self.k) {
            Outcome::ExtraColors
        } else {
            Outcome::Solved
        }
    }

    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn pace(&self) -> u64 {
        SLICE / self.chooser.cost()
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.colors.as_slice()) + self.free.heap_bytes() + self.chooser.heap_bytes()
    }
}
