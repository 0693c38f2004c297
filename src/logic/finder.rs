//! The easiest deduction in a position, a slice of work at a time.

use super::contradiction::ContradictionSearch;
use super::cover::CoverSearch;
use super::strategy::Pattern;
use super::{Deduction, Position, Strategy, chain, fork, single, uniqueness};
use crate::timeline::Step;
use crate::work::Work;

/// A resumable search for the easiest deduction that makes progress.
#[derive(Clone, Debug)]
pub(crate) struct Finder {
    position: Position,
    unique: bool,
    /// How many suppositions one contradiction may take.
    patience: u32,
    phase: FinderPhase,
}

#[derive(Clone, Debug)]
enum FinderPhase {
    Patterns,
    Chains,
    Contradictions(ContradictionSearch),
    Done(Option<Deduction>),
}

impl Finder {
    /// `unique` tells that the puzzle has one solution, and that the position agrees with it. That allows the
    /// uniqueness strategies and nested contradictions, and then only a solved position has no deduction.
    pub fn new(position: Position, unique: bool) -> Self {
        Self { position, unique, patience: if unique { u32::MAX } else { 1 }, phase: FinderPhase::Patterns }
    }

    /// Lets contradictions nest, up to about this many `suppositions` each, whatever the puzzle.
    pub fn with_patience(self, suppositions: u32) -> Self {
        Self { patience: self.patience.max(suppositions), ..self }
    }

    /// The same search in the position after `step`.
    pub(super) fn after(&self, step: &Step) -> Self {
        let mut position = self.position.clone();
        position.apply(step);
        Self { position, phase: FinderPhase::Patterns, ..*self }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Does a slice of work.
    pub fn work(&mut self) -> Work {
        let position = &self.position;
        match &mut self.phase {
            FinderPhase::Patterns if position.contradiction().is_some() => {
                self.phase = FinderPhase::Done(None);
            }
            FinderPhase::Patterns => {
                self.phase =
                    match Strategy::ALL.iter().find_map(|strategy| strategy.find(position, self.unique)) {
                        None => FinderPhase::Chains,
                        found => FinderPhase::Done(found),
                    }
            }
            FinderPhase::Chains => {
                self.phase = match chain::find(position) {
                    None => FinderPhase::Contradictions(ContradictionSearch::new(position, self.patience)),
                    found => FinderPhase::Done(found),
                }
            }
            FinderPhase::Contradictions(search) => {
                if search.work(position).is_done() {
                    self.phase = FinderPhase::Done(search.take(position));
                }
            }
            FinderPhase::Done(_) => {}
        }
        Work::done_if(matches!(self.phase, FinderPhase::Done(_)))
    }

    /// The deduction. `None` while searching, and if the position is solved, contradictory or stuck.
    pub fn found(&self) -> Option<&Deduction> {
        match &self.phase {
            FinderPhase::Done(found) => found.as_ref(),
            _ => None,
        }
    }

    /// Works for at most so many `slices`, and settles for the best deduction by then.
    pub fn finish_within(mut self, slices: u32) -> Option<Deduction> {
        for _ in 0..slices {
            if self.work().is_done() {
                break;
            }
        }
        match self.phase {
            FinderPhase::Patterns | FinderPhase::Chains => None,
            FinderPhase::Contradictions(mut search) => search.take(&self.position),
            FinderPhase::Done(found) => found,
        }
    }
}

impl Strategy {
    /// The first use of this pattern that makes progress. `unique` tells that the puzzle has one solution.
    pub(super) fn find(self, position: &Position, unique: bool) -> Option<Deduction> {
        match self.rung().1 {
            Pattern::Single => single::find(position, self),
            Pattern::Cover(kind, size) => {
                CoverSearch { position, strategy: self, size, direct: false }.find(kind)
            }
            Pattern::Direct(kind, size) => {
                CoverSearch { position, strategy: self, size, direct: true }.find(kind)
            }
            Pattern::StrongLinks => fork::strong_links(position, self),
            Pattern::Wing(size) => fork::wing(position, self, size),
            Pattern::Cycle(longest) if unique => uniqueness::cycle(position, self, longest),
            Pattern::AllPairsButOne if unique => uniqueness::all_pairs_but_one(position),
            Pattern::Cycle(_) | Pattern::AllPairsButOne | Pattern::Search => None,
        }
    }
}
