//! A student's log, as one side of the pair.

use crate::check::{Inspection, Log, Rule};
use crate::puzzle::Puzzle;
use crate::scene::{Picture, step};
use crate::timeline::State;

/// It runs as far as it keeps the coloring proper.
pub(super) struct Logged {
    pub side: usize,
    /// The log as the link holds it.
    pub linked: String,
    pub inspection: Inspection,
    /// Until the inspection is done, the side has no steps.
    pub is_ready: bool,
}

impl Logged {
    pub fn new(side: usize, log: &Log, puzzle: &Puzzle) -> Self {
        Self {
            side,
            linked: log.linked(),
            inspection: Inspection::new(Rule::Any(puzzle.clone()), log.clone(), false),
            is_ready: false,
        }
    }

    pub fn picture(&self, state: &State, phase: f32, fleeting: bool) -> Picture {
        let mut picture = Picture { fleeting, ..Picture::new(self.inspection.rule.puzzle(), state.colors()) };
        if state.step() > 0 {
            picture.begin();
        }
        if let Some(step) = state.peek() {
            step::illustrate_bare(&mut picture, &step, phase);
        }
        picture
    }
}
