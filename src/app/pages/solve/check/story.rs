//! What Check my steps says, and what it offers.

use super::Check;
use crate::app::protocol::compare::CompareAction;
use crate::app::protocol::solve::SolveAction;
use crate::app::protocol::{Action, Move, View};
use crate::app::shared::Narration;
use crate::check::{LogReading, Question};
use crate::words::{checking, reading, verdict};

impl Check {
    pub(super) fn story(&self) -> Narration {
        let inspection = &self.inspection;
        if self.reader.is_some() {
            return Narration::passing("Reading", checking::READING);
        } else if let Some(refusal) = &self.refusal {
            return Narration::new("Check my steps", refusal.to_string());
        } else if inspection.log.is_empty() {
            return Narration::new("Check my steps", checking::invitation(&inspection.rule));
        } else if self.then.is_some() {
            return Narration::new("Checking", checking::CHECKING);
        } else if let Some(question) = inspection.question() {
            return self.ask(question);
        }
        let state = self.timeline.state();
        let sentence = match state.peek() {
            None => return self.verdict(),
            Some(_) if self.playback.is_fleeting() => checking::PLAYING.into(),
            Some(step) => checking::step(inspection, state.step(), &step),
        };
        Narration::new("Your next step", sentence).offer("Skip to the verdict", Move::End)
    }

    /// The action that reads the log again, with a `change` to what the user has said.
    fn read_as(&self, change: impl FnOnce(&mut LogReading)) -> SolveAction {
        let mut told = self.inspection.log.told.clone();
        change(&mut told);
        SolveAction::ReadLogAs(told)
    }

    fn ask(&self, question: Question) -> Narration {
        let log = &self.inspection.log;
        let sentence = reading::question(log, question, self.inspection.rule.puzzle().board());
        let narration = Narration::new("A question", sentence);
        match question {
            Question::VerticesFrom(_) => narration
                .offer("From 0", self.read_as(|told| told.vertices_from = Some(0)))
                .offer("From 1", self.read_as(|told| told.vertices_from = Some(1))),
            Question::ColorsFrom(_) => narration
                .offer("From 0", self.read_as(|told| told.colors_from = Some(0)))
                .offer("From 1", self.read_as(|told| told.colors_from = Some(1))),
            Question::IsStep(step) => {
                let answer = |is_step| {
                    self.read_as(|told| {
                        told.is_step.resize(step.wording.into(), true);
                        told.is_step.push(is_step);
                    })
                };
                let all = self.read_as(|told| told.is_step = vec![true; log.transcript.wordings.len()]);
                narration.offer("Yes", answer(true)).offer("No", answer(false)).offer("All are steps", all)
            }
        }
    }

    fn verdict(&self) -> Narration {
        let (inspection, log) = (&self.inspection, &self.inspection.log);
        let mut narration = Narration::new("Verdict", verdict::whole(inspection));
        if self.better_fit().is_some() {
            narration = narration.offer("Check against that", SolveAction::TakeBetterFit);
        } else if inspection.is_merely_different() {
            narration = narration.offer("Accept any legal coloring", SolveAction::AcceptAny);
        } else if inspection.audit().fault.is_none() && inspection.unreadable().is_none() && !log.is_answer {
            let actions = [Action::Show(View::Compare), CompareAction::UseLog { side: 0 }.into()];
            narration = narration.offer("Compare it with ours", actions);
        }
        if let Some(first) = log.vertices_from {
            let label = ["Positions from 1", "Positions from 0"][usize::from(first)];
            narration = narration.offer(label, self.read_as(|told| told.vertices_from = Some(1 - first)));
        }
        if let Some(first) = log.colors_from {
            let label = ["Colors from 1", "Colors from 0"][usize::from(first)];
            narration = narration.offer(label, self.read_as(|told| told.colors_from = Some(1 - first)));
        }
        narration.offer_if(
            !log.told.is_step.is_empty(),
            "Choose the steps again",
            self.read_as(|told| told.is_step.clear()),
        )
    }
}
