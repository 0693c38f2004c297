//! What Check my steps says, and what it offers.

use super::Check;
use crate::app::protocol::compare::CompareAction;
use crate::app::protocol::solve::SolveAction;
use crate::app::protocol::{Action, Move, View};
use crate::app::shared::{Narration, Offer};
use crate::check::{LogReading, Question};
use crate::graph::Color;
use crate::timeline::{Assignment, Step};
use crate::words::prose::{Chip, Strong};
use crate::words::{fault, reading, verdict};

impl Check {
    pub(super) fn story(&self) -> Narration {
        let inspection = &self.inspection;
        if self.reader.is_some() {
            return Narration { is_passing: true, ..Narration::new("Reading", "Reading your log…") };
        } else if let Some(refusal) = &self.refusal {
            return Narration::new("Check my steps", refusal.to_string());
        } else if inspection.log.is_empty() {
            let how = match inspection.rule.recipe() {
                Some(recipe) => format!(" and checked against {}", Strong(recipe.name())),
                None => ", and every step that keeps the coloring proper is accepted".into(),
            };
            let sentence = format!(
                "Paste your program’s steps on this puzzle, or its finished answer. Steps are played here{how}."
            );
            return Narration::new("Check my steps", sentence);
        } else if self.then.is_some() {
            return Narration::new("Checking", "Checking each step against the rule…");
        } else if let Some(question) = inspection.question() {
            return self.ask(question);
        }
        let Some(step) = self.timeline.state().peek() else { return self.verdict() };
        let sentence =
            if self.playback.is_fleeting() { "Playing your steps.".into() } else { self.describe(&step) };
        Narration::new("Your next step", sentence).offer("Skip to the verdict", Action::Move(Move::End))
    }

    fn describe(&self, step: &Step) -> String {
        let board = self.inspection.rule.puzzle().board();
        let what = match *step {
            Step::Uncolor { vertex, .. } => fault::change(board, Assignment { vertex, color: Color::NONE }),
            Step::Color { vertex, color } | Step::Recolor { vertex, color, .. } => {
                fault::change(board, Assignment { vertex, color })
            }
            Step::Interchange { colors: [a, b], .. } => format!("{} and {} are swapped", Chip(a), Chip(b)),
            _ => return "Candidates are ruled out, and the coloring stays as it is.".into(),
        };
        match (self.inspection.entry_of(self.timeline.state().step()), step) {
            (Some(entry), _) => {
                format!("{}: {what}, as the rule allows.", verdict::place(&self.inspection, entry))
            }
            (None, Step::Color { .. }) => {
                format!("{what}, the only color it has left. Your log need not say so.")
            }
            (None, _) => format!("{what}. Your log leaves this step out, which is fine."),
        }
    }

    /// The action that reads the log again, with a `change` to what the user has said.
    fn read_as(&self, change: impl FnOnce(&mut LogReading)) -> Action {
        let mut told = self.inspection.log.told.clone();
        change(&mut told);
        Action::Solve(SolveAction::ReadLogAs(told))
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
            narration = narration.offer("Check against that", Action::Solve(SolveAction::TakeBetterFit));
        } else if inspection.is_merely_different() {
            narration = narration.offer("Accept any legal coloring", Action::Solve(SolveAction::AcceptAny));
        } else if inspection.audit().fault.is_none() && inspection.unreadable().is_none() && !log.is_answer {
            let actions =
                vec![Action::Show(View::Compare), Action::Compare(CompareAction::UseLog { side: 0 })];
            narration.offers.push(Offer { label: "Compare it with ours", actions });
        }
        if let Some(first) = log.vertices_from {
            let label = ["Positions from 1", "Positions from 0"][usize::from(first)];
            narration = narration.offer(label, self.read_as(|told| told.vertices_from = Some(1 - first)));
        }
        if let Some(first) = log.colors_from {
            let label = ["Colors from 1", "Colors from 0"][usize::from(first)];
            narration = narration.offer(label, self.read_as(|told| told.colors_from = Some(1 - first)));
        }
        if !log.told.is_step.is_empty() {
            narration = narration.offer("Choose the steps again", self.read_as(|told| told.is_step.clear()));
        }
        narration
    }
}
