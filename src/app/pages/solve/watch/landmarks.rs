//! The steps of a run that are worth going to: guesses, dead ends, changes and the first mistake.

use super::{Topic, Watch};
use crate::app::shared::StepFilter;
use crate::coloring::Guesses;

impl Watch {
    pub(super) fn next_dead_end(&mut self) {
        if self.dead_end_ahead() == Some(true) {
            self.playback.seek_next(self.run.timeline(), StepFilter::DEAD_END);
        }
    }

    pub(super) fn dead_end_ahead(&self) -> Option<bool> {
        let (state, frontier) = (self.run.state(), self.run.timeline().frontier());
        // Without a dead end, what is left is uncolorings and then colorings, so it is short enough to read.
        let ahead = || {
            let is_short =
                frontier.is_final() && frontier.step() - state.step() <= 2 * state.colors().len() as u64;
            let mut filter = StepFilter::DEAD_END;
            !is_short || state.remaining().any(|step| filter.accepts(&step))
        };
        self.backtracks().then(ahead)
    }

    pub(super) fn next_guess(&mut self) {
        if self.guesses() {
            let filter =
                StepFilter::Guess(Box::new(Guesses::new(self.run.spec(), self.run.state().colors())));
            self.playback.seek_next(self.run.timeline(), filter);
        }
    }

    /// Without a *k*, there is no number of free colors to guess among.
    pub(super) fn guesses(&self) -> bool {
        self.run.recipe().algorithm.has_rule() && self.run.puzzle().color_limit().is_some()
    }

    pub(super) fn first_wrong_choice(&mut self) {
        if let Some(step) = self.wrong_choice.found() {
            self.playback.seek(step);
            self.topic = Some(Topic::WrongChoice);
        }
    }
}
