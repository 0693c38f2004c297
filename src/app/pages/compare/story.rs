//! Which sentence the Compare page says, and what it offers next.

use super::Compare;
use super::side_by_side::Parting;
use crate::app::protocol::Action;
use crate::app::protocol::compare::{CompareAction, Part, SidePanel};
use crate::app::shared::{Model, Narration, run_facts};
use crate::scene::spans;
use crate::words::examples::GREEDY_FAILS;
use crate::words::solve::clashing_givens;
use crate::words::{compare as words, step};

impl Compare {
    pub(super) fn story(&self, model: &Model) -> Narration {
        let puzzle = model.puzzle();
        match (self.part, clashing_givens(puzzle)) {
            (Part::Experiment, _) => self.experiment.narration(),
            (_, Some(clash)) => Narration::new("Result", clash).offer_editor(puzzle),
            (Part::Table, _) => self.table_story(model),
            (Part::Pair, _) if self.pair.is_waiting() => Narration::new("Checking", words::CHECKING),
            (Part::Pair, _) if self.pair.timeline.state().is_final() => self.ending(model),
            (Part::Pair, _) => Narration::in_motion(&self.pair.playback).unwrap_or_else(|| self.pair_story()),
        }
    }

    fn pair_story(&self) -> Narration {
        let here = self.pair.timeline.state().step();
        let shared = match self.pair.parting {
            Parting::Sought(_) => return Narration::new("In step", words::SEEKING),
            Parting::Never => return Narration::new("In step", words::ALIKE),
            Parting::After(shared) => shared,
        };
        let sentence = words::difference(self.pair.puzzle().board(), self.pair.pair(), shared, here);
        if here < shared {
            Narration::new("In step", sentence)
                .offer("Go to the first difference", CompareAction::GoToParting)
        } else {
            Narration::new("Apart", sentence)
        }
    }

    fn ending(&self, model: &Model) -> Narration {
        let alike = matches!(self.pair.parting, Parting::Never);
        // Of two that are alike, our own run knows more than a log does.
        let sides = if alike && self.log_side == Some(0) { [1, 0] } else { [0, 1] };
        let sentence = words::ending(sides.map(|side| self.achievement(side)), alike);
        let narration =
            Narration::new("Result", sentence).offer("Now all algorithms", CompareAction::Show(Part::Table));
        match model.current.example {
            Some(0) => narration.offer_run("A harder puzzle", Action::OpenExample(GREEDY_FAILS)),
            _ => narration,
        }
    }

    fn table_story(&self, model: &Model) -> Narration {
        if !self.table.is_complete() {
            return Narration::new("Running", words::FILLING_TABLE);
        }
        let states: Vec<_> = self.table.runs().map(|(_, state)| state).collect();
        // An embed has no form to begin an experiment with.
        Narration::new("Result", words::table(&states, self.colors)).offer_if(
            !model.embed,
            "Now try many puzzles",
            CompareAction::Show(Part::Experiment),
        )
    }

    pub(super) fn side_panel(&self, side: usize) -> SidePanel {
        let (spec, state) = self.pair.side(side);
        let logged = self.pair.logged_at(side);
        let puzzle = logged.map_or(&spec.puzzle, |logged| logged.inspection.rule.puzzle());
        let is_fleeting = self.pair.playback.is_fleeting();
        let sentence = match logged {
            Some(logged) if !logged.is_ready => String::new(),
            _ if state.is_final() => words::ended(&self.achievement(side)),
            Some(_) if is_fleeting => words::LOGGED.into(),
            Some(_) => words::logged_deed(puzzle.board(), state),
            None if is_fleeting => spec.recipe.summary().into(),
            None => {
                spec.reason(state).map(|reason| step::sentence(puzzle.board(), &reason)).unwrap_or_default()
            }
        };
        SidePanel {
            sentence: spans(&sentence, puzzle.color_limit()),
            counters: vec![
                run_facts::colorings(state),
                state.clashes().map_or_else(|| run_facts::uncolorings(state), run_facts::clashes),
                run_facts::colored(state),
                run_facts::highest_color(state, puzzle),
            ],
        }
    }

    /// How a run ended, as the rest of a sentence.
    fn achievement(&self, side: usize) -> String {
        let went_wrong = self.pair.logged_at(side).map(|logged| logged.inspection.audit().fault.is_some());
        words::achievement(self.pair.side(side).1, self.colors, went_wrong)
    }
}
