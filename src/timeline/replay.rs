use std::sync::Arc;

use super::{Assignment, Machine, Observer, Outcome, State, Step};
use crate::graph::Color;

/// Takes steps that are already known.
#[derive(Clone)]
pub(crate) struct Replay {
    colors: Vec<Color>,
    /// Each with whether it is a guess.
    steps: Arc<[(Step, bool)]>,
    taken: usize,
    guesses: Vec<Assignment>,
    ending: Outcome,
}

impl Replay {
    /// The state at step 0 of the run that takes `steps` from `colors`.
    pub fn start(colors: &[Color], steps: Arc<[(Step, bool)]>, ending: Outcome) -> State {
        State::start(Box::new(Self { colors: colors.to_vec(), steps, taken: 0, guesses: Vec::new(), ending }))
    }
}

impl Machine for Replay {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        let count = budget.min((self.steps.len() - self.taken) as u64);
        for (step, is_guess) in &self.steps[self.taken..][..count as usize] {
            match *step {
                Step::Color { vertex, color } if *is_guess => self.guesses.push(Assignment { vertex, color }),
                Step::Uncolor { vertex, .. } => self.guesses.retain(|guess| guess.vertex != vertex),
                _ => {}
            }
            step.apply(&mut self.colors);
            observer.observe(step);
        }
        self.taken += count as usize;
        count
    }

    fn outcome(&self) -> Outcome {
        if self.taken < self.steps.len() { Outcome::Running } else { self.ending }
    }

    fn colors(&self) -> &[Color] {
        &self.colors
    }

    fn guesses(&self) -> Vec<Assignment> {
        self.guesses.clone()
    }

    fn pace(&self) -> u64 {
        (1 << 18) / (self.colors.len() as u64 + 16)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.colors.as_slice()) + size_of_val(self.guesses.as_slice())
    }
}
