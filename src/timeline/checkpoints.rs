use std::collections::VecDeque;

use super::State;

/// The most memory that the evenly spaced checkpoints of one run may take.
const SPACED_BYTES: usize = 8 << 20;
/// The same for those near the cursor.
const RECENT_BYTES: usize = 1 << 20;

/// Saved states to replay from, in bounded memory.
#[derive(Clone, Debug)]
pub(super) struct Checkpoints {
    /// `spaced[i]` is the state at step `i * spacing`. Never empty.
    spaced: Vec<State>,
    spacing: u64,
    /// States passed on the way to recent seeks, oldest first. They keep stepping back cheap however
    /// wide `spacing` has grown.
    recent: VecDeque<State>,
}

impl Checkpoints {
    pub fn new(start: State) -> Self {
        Self { spacing: start.pace(), spaced: vec![start], recent: VecDeque::new() }
    }

    /// The step at which the next evenly spaced checkpoint is due.
    pub fn due(&self) -> u64 {
        self.spaced.len() as u64 * self.spacing
    }

    /// Keeps `state` if it is due. When memory is full, every other checkpoint goes.
    pub fn offer(&mut self, state: &State) {
        if state.step() != self.due() {
            return;
        }
        self.spaced.push(state.clone());
        if self.spaced.len() * state.bytes() > SPACED_BYTES {
            self.spacing *= 2;
            self.spaced.retain(|state| state.step() % self.spacing == 0);
        }
    }

    pub fn keep_recent(&mut self, state: &State) {
        self.recent.push_back(state.clone());
        while self.recent.len() * state.bytes() > RECENT_BYTES {
            self.recent.pop_front();
        }
    }

    /// The latest saved state that is not past `step`.
    pub fn latest(&self, step: u64) -> &State {
        let index = (step / self.spacing).min(self.spaced.len() as u64 - 1);
        let recent = self.recent.iter().filter(|state| state.step() <= step);
        recent.fold(
            &self.spaced[index as usize],
            |best, state| if state.step() > best.step() { state } else { best },
        )
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.spaced.iter().chain(&self.recent).map(State::bytes).sum()
    }
}
