//! Tells the guesses of a run from its other steps.

use super::RunSpec;
use super::domains::Domains;
use crate::graph::{CliqueMasks, Color, FreeColors, NeighborCounts};
use crate::timeline::Step;

/// Follows a run, with the quickest bookkeeping that its algorithm allows.
#[derive(Clone, Debug)]
pub(crate) enum Guesses {
    /// Masks serve only a run that does nothing but color and uncolor, and keeps to *k* colors.
    Masks(Box<CliqueMasks<true>>),
    Domains(Domains),
    Counts(NeighborCounts, Vec<Color>),
}

impl Guesses {
    /// For the steps of `spec` from the coloring `colors` on.
    pub fn new(spec: &RunSpec, colors: &[Color]) -> Self {
        let (graph, k) = (spec.puzzle.shared_graph(), spec.puzzle.k());
        if let Some(domains) = Domains::of(&spec.puzzle, &spec.recipe, colors) {
            return Self::Domains(domains);
        }
        match CliqueMasks::new(graph, k).filter(|_| spec.recipe.algorithm.searches()) {
            Some(masks) => Self::Masks(Box::new(masks.with(colors))),
            None => Self::Counts(NeighborCounts::new(graph, k).with(colors), colors.to_vec()),
        }
    }

    /// Whether `step` colors a vertex that could take several colors. It must be shown every step, in order.
    pub fn is_guess(&mut self, step: &Step) -> bool {
        match self {
            Self::Masks(masks) => follow_search(&mut **masks, step),
            Self::Domains(domains) => follow_search(domains, step),
            Self::Counts(free, colors) => {
                let is_guess = matches!(*step, Step::Color { vertex, .. } if free.has_choice(vertex));
                step.apply_with(colors, free);
                is_guess
            }
        }
    }
}

fn follow_search(free: &mut impl FreeColors, step: &Step) -> bool {
    match *step {
        Step::Color { vertex, color } => {
            let is_guess = free.has_choice(vertex);
            free.add(vertex, color);
            is_guess
        }
        Step::Uncolor { vertex, color } => {
            free.remove(vertex, color);
            false
        }
        _ => false,
    }
}
