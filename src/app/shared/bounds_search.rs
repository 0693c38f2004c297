//! The bounds on a graph's colors, and the search that narrows them.
//!
//! Anyone can write a link, so its bounds are only a claim. They are shown once the search has reached them again.

use crate::app::protocol::Findings;
use crate::coloring::{Bounds, ChromaticSearch, Recipe};
use crate::puzzle::Puzzle;
use crate::work::Work;

/// How many slices may pass without a better bound, which is about a quarter of a minute in a page.
const PATIENCE: u32 = 12_000;

#[derive(Clone, Debug)]
pub(crate) struct BoundsSearch {
    pub proved: Bounds,
    /// The lower and upper bound that come without any search.
    plain: (u16, u16),
    /// It is kept after a stop, to go on from there.
    fewest: Option<ChromaticSearch>,
    goal: Option<Goal>,
    /// The slices since a bound last moved.
    idle: u32,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Meet,
    /// The lower and upper bound of a link.
    Claimed(u16, u16),
}

impl BoundsSearch {
    pub fn new(puzzle: &Puzzle) -> Self {
        let proved = Bounds::new(puzzle);
        Self { plain: (proved.lower, proved.upper), proved, fewest: None, goal: None, idle: 0 }
    }

    /// Searches until the bounds meet, or have not moved for long.
    pub fn start(&mut self, puzzle: &Puzzle, seed: &str) {
        self.fewest.take_if(|fewest| fewest.seed() != seed);
        self.fewest.get_or_insert_with(|| ChromaticSearch::new(puzzle, seed));
        self.goal = Some(Goal::Meet);
        self.idle = 0;
    }

    /// Takes the claimed coloring if it is right, and searches for whatever else is claimed.
    pub fn verify(&mut self, puzzle: &Puzzle, claimed: &Findings) {
        self.proved.verify(puzzle, &claimed.best);
        let Some((lower, upper)) = claimed.bounds.filter(|_| self.under_way().is_none()) else { return };
        let (lower, upper) = (lower.max(self.proved.lower), upper.min(self.proved.upper));
        if lower <= upper && (lower, upper) != self.span() {
            self.start(puzzle, &Recipe::default().seed);
            self.goal = Some(Goal::Claimed(lower, upper));
        }
    }

    pub fn stop(&mut self) {
        self.goal = None;
    }

    /// The search, while it goes on.
    pub fn under_way(&self) -> Option<&ChromaticSearch> {
        let is_open = match self.goal? {
            Goal::Meet => true,
            Goal::Claimed(lower, upper) => self.proved.lower < lower || self.proved.upper > upper,
        };
        self.fewest.as_ref().filter(|_| is_open && !self.proved.is_proved() && self.idle < PATIENCE)
    }

    pub fn work(&mut self) -> Work {
        let (before, is_under_way) = (self.span(), self.under_way().is_some());
        let Some(fewest) = self.fewest.as_mut().filter(|_| is_under_way) else { return Work::Done };
        fewest.work(&mut self.proved);
        self.idle = if self.span() == before { self.idle + 1 } else { 0 };
        Work::Remaining
    }

    fn span(&self) -> (u16, u16) {
        (self.proved.lower, self.proved.upper)
    }

    /// What has been proved beyond the plain bounds, or is being proved again.
    pub fn findings(&self) -> Findings {
        let bounds = match (self.goal, self.under_way()) {
            (Some(Goal::Claimed(lower, upper)), Some(_)) => (lower, upper.min(self.proved.upper)),
            _ => self.span(),
        };
        let best = if self.proved.upper < self.plain.1 { self.proved.best.clone() } else { Vec::new() };
        Findings { bounds: (bounds != self.plain).then_some(bounds), best }
    }
}
