//! Tabucol (Hertz and de Werra, 1987): color everything at random, and then recolor clashing vertices until none is
//! left. A step costs O(*k*) for each clashing vertex, and O(degree).

use super::chooser::SLICE;
use super::clashes::Clashes;
use crate::graph::{Color, Coloring, Vertex};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::timeline::{Machine, Observer, Outcome, State, Step};

/// After so many steps it gives up, which proves nothing.
const MOST_STEPS: u32 = 10_000_000;

/// The evidence for a step of tabu search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repair {
    pub vertex: Vertex,
    pub color: Color,
    /// The color that it had, if any.
    pub from: Color,
    /// How many edges clash before the step and after it.
    pub clashes: [u32; 2],
    /// For how many steps the old color is forbidden.
    pub ban: u32,
    /// Whether the new color was itself forbidden.
    pub breaks_ban: bool,
}

/// What the step after `state` does, in a run of tabu search.
pub(super) fn next_repair(state: &State) -> Option<Repair> {
    let before = state.machine::<Tabu>()?;
    let mut after = before.clone();
    let (vertex, color) = after.choose()?;
    let from = before.colors()[vertex.index()];
    after.take(vertex, color);
    Some(Repair {
        vertex,
        color,
        from,
        clashes: [before.clashes.total, after.clashes.total],
        ban: if from.is_some() { after.bans[after.clashes.slot(vertex, from)] - after.step } else { 0 },
        breaks_ban: before.bans[before.clashes.slot(vertex, color)] > before.step,
    })
}

#[derive(Clone)]
pub(super) struct Tabu {
    clashes: Clashes,
    /// The vertices that have yet to get their first color, the next last.
    blanks: Vec<Vertex>,
    /// For each vertex and color, the step from which it is allowed again.
    bans: Vec<u32>,
    step: u32,
    /// The fewest clashes of any whole coloring so far.
    fewest: u32,
    random: Random,
}

impl Tabu {
    pub fn new(puzzle: &Puzzle, seed: &str) -> Self {
        // No graph needs more colors than this beside its givens, and each takes memory for every vertex.
        let enough = (2 * puzzle.graph().edge_count()).isqrt().max(64) as u16 + 1;
        let clashes = Clashes::new(puzzle, puzzle.k().min(enough + puzzle.givens().highest()));
        Self {
            bans: vec![0; clashes.slots()],
            clashes,
            blanks: puzzle.givens().uncolored().into_iter().rev().collect(),
            step: 0,
            fewest: u32::MAX,
            random: Random::new(seed),
        }
    }

    fn choose(&mut self) -> Option<(Vertex, Color)> {
        if self.outcome() != Outcome::Running {
            return None;
        }
        match self.blanks.last() {
            Some(&vertex) => Some((vertex, Color::new(self.random.below(self.clashes.k.into()) as u16 + 1))),
            None => self.best_change(self.step).or_else(|| self.best_change(u32::MAX)),
        }
    }

    /// The change that leaves the fewest clashes, of those allowed at `step`. Chance breaks ties.
    fn best_change(&mut self, step: u32) -> Option<(Vertex, Color)> {
        let (mut best, mut least, mut ties) = (None, u32::MAX, 0);
        for &vertex in &self.clashes.movable {
            let (own, counts) = (self.clashes.colors[vertex.index()], self.clashes.counts(vertex));
            let bans = &self.bans[self.clashes.slot(vertex, Color::new(1))..];
            let elsewhere = self.clashes.total - u32::from(counts[usize::from(own.get() - 1)]);
            for (index, (&count, &ban)) in counts.iter().zip(bans).enumerate() {
                let (left, color) = (elsewhere + u32::from(count), Color::new(index as u16 + 1));
                if left > least || color == own || ban > step && left >= self.fewest {
                    continue;
                }
                ties = if left < least { 1 } else { ties + 1 };
                least = left;
                if ties == 1 || self.random.below(ties) == 0 {
                    best = Some((vertex, color));
                }
            }
        }
        best
    }

    fn take(&mut self, vertex: Vertex, color: Color) -> Step {
        let from = self.clashes.colors[vertex.index()];
        self.clashes.set(vertex, color);
        self.step += 1;
        self.blanks.pop();
        if self.blanks.is_empty() {
            self.fewest = self.fewest.min(self.clashes.total);
        }
        if from.is_none() {
            return Step::Color { vertex, color };
        }
        // The tabu tenure of Galinier and Hao (1999): longer while much is wrong, and a little random, so that no cycle lasts.
        let length = self.random.below(10) + self.clashes.movable.len() * 3 / 5;
        self.bans[self.clashes.slot(vertex, from)] = self.step + length as u32;
        Step::Recolor { vertex, color, from }
    }
}

impl Machine for Tabu {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        for taken in 0..budget {
            let Some((vertex, color)) = self.choose() else { return taken };
            observer.observe(&self.take(vertex, color));
        }
        budget
    }

    fn outcome(&self) -> Outcome {
        // A first color takes one to choose from, and a change two.
        let needed = if self.blanks.is_empty() { 2 } else { 1 };
        if self.blanks.is_empty() && self.clashes.total == 0 {
            Outcome::Solved
        } else if self.step >= MOST_STEPS || self.clashes.k < needed {
            Outcome::Stuck
        } else {
            Outcome::Running
        }
    }

    fn colors(&self) -> &[Color] {
        &self.clashes.colors
    }

    fn clashes(&self) -> Option<u32> {
        Some(self.clashes.total)
    }

    fn pace(&self) -> u64 {
        let choice = (self.clashes.movable.len() + 1) * usize::from(self.clashes.k);
        4 * SLICE / (choice as u64 + self.clashes.cost())
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.bans.as_slice()) + size_of_val(self.blanks.as_slice()) + self.clashes.heap_bytes()
    }
}
