//! Which sentence the Generate page says, and what it offers next.

use super::Generate;
use crate::app::protocol::generate::GenerateAction;
use crate::app::protocol::{Action, Move, View};
use crate::app::shared::{Narration, RUN};
use crate::generate::GenerationReason;
use crate::words::{generate as words, generation};

impl Generate {
    pub(super) fn story(&self) -> Narration {
        if self.job.is_some() {
            return self.progress();
        }
        let Some((step, why)) = self.generation.upcoming() else { return self.ending() };
        let heading = match why {
            GenerationReason::Fill => "Filling the board",
            GenerationReason::Walk { .. } => "Moving clues",
            _ => "Removing clues",
        };
        let (board, colors) = (self.generation.puzzle().board(), self.generation.state().colors());
        let told = || Narration::new(heading, generation::sentence(board, colors, step, why));
        Narration::in_motion(&self.playback).unwrap_or_else(told).offer("Skip to the puzzle", Move::End)
    }

    fn progress(&self) -> Narration {
        if let Some(linked) = &self.linked {
            return Narration::new("Result", words::linked(linked, true))
                .offer("Solve it", Action::TakeTo(View::Solve))
                .offer("Cancel", Action::Cancel);
        }
        Narration::passing("Searching", words::progress(&self.report)).offer("Cancel", Action::Cancel)
    }

    fn ending(&self) -> Narration {
        let Some(result) = self.result() else {
            if self.refusal.is_none() && self.report.tried == 0 && self.was_told_floor() {
                return Narration::new("Make a puzzle", words::out_of_reach(self.plan.floor))
                    .offer("Use that many", GenerateAction::AtFloor)
                    .offer("Try anyway", GenerateAction::Start);
            }
            let sentence = if self.report.tried > 0 { words::STOPPED_EMPTY } else { words::IDEA };
            // A refusal stands in the form.
            return Narration::new("Make a puzzle", sentence).offer_if(
                self.refusal.is_none(),
                "Generate and watch",
                GenerateAction::Start,
            );
        };
        let sentence = if result == self.generation.puzzle() {
            words::result(result, &self.report, self.options.level)
        } else {
            words::linked(result, false)
        };
        let ending = Narration::new("Result", sentence).offer("Solve it", Action::TakeTo(View::Solve));
        if !self.report.arrived && !self.report.trail.is_empty() {
            return ending.offer("Watch", RUN).offer("Try again", GenerateAction::Another);
        }
        ending
            .offer_if(result.is_playable(), "Play it", Action::TakeTo(View::Play))
            .offer("Another", GenerateAction::Another)
            .offer("Pull a clue", Action::TakeTo(View::Clues))
    }
}
