//! Solving as a person does: always the easiest strategy that makes progress, and never a guess.

use std::sync::{Arc, OnceLock};

use crate::graph::{BoardKind, Color};
use crate::logic::{Deduction, Finder, Position};
use crate::puzzle::Puzzle;
use crate::timeline::{Machine, Observer, Outcome, State};

/// How many suppositions one step may take on a puzzle with no solution. Proving that can take millions.
const PATIENCE: u32 = 64;

/// The slices of work for one step, times the number of edges, which a supposition's cost follows. The hardest
/// classic puzzles are known to take little; those of other boards can take minutes.
const EFFORT: usize = 40_000;

/// A place in a list of planned steps that all clones share, and that grows as the first of them advances. So each
/// deduction is searched for once, however often the timeline replays it. Every step takes a candidate away,
/// which bounds the list.
#[derive(Clone)]
pub(super) struct Strategies {
    now: Arc<PlannedStep>,
    /// The puzzle's solutions, counted up to 2; also 2 if the count takes too long.
    solutions: usize,
    /// The most slices of work for one step.
    slices: u32,
}

struct PlannedStep {
    position: Position,
    /// What the next step does.
    deduction: Option<Deduction>,
    next: OnceLock<Arc<PlannedStep>>,
}

impl PlannedStep {
    fn new(position: Position, solutions: usize, slices: u32) -> Arc<Self> {
        let finder = Finder::new(position.clone(), solutions == 1);
        let deduction =
            if solutions == 0 { finder.with_patience(PATIENCE) } else { finder }.finish_within(slices);
        Arc::new(Self { position, deduction, next: OnceLock::new() })
    }
}

impl Strategies {
    pub fn new(puzzle: &Puzzle) -> Self {
        let solutions = puzzle.solve_briefly().map_or(2, |found| found.len());
        let slices = if puzzle.board().is(BoardKind::Nine) {
            u32::MAX
        } else {
            (EFFORT / puzzle.graph().edge_count().max(1)) as u32
        };
        Self {
            now: PlannedStep::new(Position::new(puzzle, puzzle.givens()), solutions, slices),
            solutions,
            slices,
        }
    }
}

impl Machine for Strategies {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        for taken in 0..budget {
            let Some(step) = self.now.deduction.as_ref().map(Deduction::step) else { return taken };
            let next = self.now.next.get_or_init(|| {
                let mut position = self.now.position.clone();
                position.apply(&step);
                PlannedStep::new(position, self.solutions, self.slices)
            });
            self.now = Arc::clone(next);
            observer.observe(&step);
        }
        budget
    }

    fn outcome(&self) -> Outcome {
        match &*self.now {
            PlannedStep { deduction: Some(_), .. } => Outcome::Running,
            PlannedStep { position, .. } if position.is_solved() => Outcome::Solved,
            PlannedStep { position, .. } if position.contradiction().is_some() => Outcome::NoSolution,
            _ => Outcome::Stuck,
        }
    }

    fn colors(&self) -> &[Color] {
        self.now.position.colors()
    }

    fn pace(&self) -> u64 {
        1
    }

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// What the step after `state` does, in a run of the strategies.
pub(super) fn next_deduction(state: &State) -> Option<Deduction> {
    state.machine::<Strategies>()?.now.deduction.clone()
}

impl State {
    /// The candidates that are left, if the algorithm keeps any beyond the free colors.
    pub(crate) fn position(&self) -> Option<&Position> {
        Some(&self.machine::<Strategies>()?.now.position)
    }
}
