//! The legal steps of a log, kept so that a page can play them.

use std::sync::Arc;

use super::audit::{Audit, Rule};
use crate::coloring::Guesses;
use crate::graph::{FreeColors, NeighborCounts};
use crate::timeline::{Outcome, Replay, State, Step};
use crate::work::Work;

pub(super) struct Recording {
    audit: Audit,
    guesses: Guesses,
    /// Each with whether it is a guess.
    steps: Vec<(Step, bool)>,
    /// The entry that each has come from; none if the log leaves the step out.
    pub entries: Vec<Option<u32>>,
    /// The run of the steps, once all are there.
    pub run: Option<State>,
}

impl Recording {
    /// Goes through `audit`, which is the `done` one anew. A bare graph is taken to have `highest` colors.
    pub fn new(audit: Audit, done: &Audit, highest: u16) -> Self {
        let guesses = match &done.rule {
            Rule::Of(spec) => Guesses::new(spec, &done.start),
            Rule::Any(puzzle) => {
                let free =
                    NeighborCounts::new(puzzle.shared_graph(), puzzle.color_limit().unwrap_or(highest));
                Guesses::Counts(free.with(&done.start), done.start.clone())
            }
        };
        let count = done.steps as usize;
        Self {
            audit,
            guesses,
            steps: Vec::with_capacity(count),
            entries: Vec::with_capacity(count),
            run: None,
        }
    }

    pub fn work(&mut self) -> Work {
        let work = self.audit.work(&mut |step, entry| {
            let is_guess = self.guesses.is_guess(&step);
            self.steps.push((step, is_guess));
            self.entries.push(entry.map(|entry| entry as u32));
        });
        if work.is_done() && self.run.is_none() {
            let steps = Arc::from(std::mem::take(&mut self.steps));
            let outcome = self.audit.outcome.unwrap_or(Outcome::Stuck);
            self.run = Some(Replay::start(&self.audit.start, steps, outcome));
        }
        work
    }
}
