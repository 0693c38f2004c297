//! The sentences of the Compare page, and what they offer next.

use super::Compare;
use super::side_by_side::Parting;
use crate::app::protocol::Action;
use crate::app::protocol::compare::{CompareAction, Part, SidePanel};
use crate::app::shared::examples::GREEDY_FAILS;
use crate::app::shared::{Model, Narration, run_facts};
use crate::graph::Coloring;
use crate::numbers::{counted, grouped};
use crate::scene::prose::{Chip, Strong, clash, spans};
use crate::scene::step;
use crate::timeline::{Outcome, State, Step};

const TO_PARTING: Action = Action::Compare(CompareAction::GoToParting);

fn show(part: Part) -> Action {
    Action::Compare(CompareAction::Show(part))
}

impl Compare {
    pub(super) fn story(&self, model: &Model) -> Narration {
        let puzzle = model.puzzle();
        match (self.part, clash(puzzle.board(), puzzle.givens())) {
            (Part::Experiment, _) => self.experiment.narration(),
            (_, Some(clash)) => {
                Narration::new("Result", format!("{} {clash}", Strong("No solution."))).offer_editor(puzzle)
            }
            (Part::Table, _) => self.table_story(),
            (Part::Pair, _) if self.pair.is_waiting() => {
                Narration::new("Checking", "Checking each step of your log…")
            }
            (Part::Pair, _) if self.pair.timeline.state().is_final() => self.ending(model),
            (Part::Pair, _) => Narration::in_motion(&self.pair.playback).unwrap_or_else(|| self.pair_story()),
        }
    }

    fn pair_story(&self) -> Narration {
        let (pair, here) = (self.pair.pair(), self.pair.timeline.state().step());
        match self.pair.parting {
            Parting::Sought(_) => Narration::new("In step", "Looking for the step where they part."),
            Parting::Never => Narration::new("In step", "On this puzzle the two take the very same steps."),
            Parting::After(shared) if here < shared => {
                let sentence = format!("They agree for {}, and then part.", counted(shared, "step"));
                Narration::new("In step", sentence).offer("Go to where they part", TO_PARTING)
            }
            Parting::After(shared) if here == shared => {
                let (left, right) = (self.deed(&pair.0[0]), self.deed(&pair.0[1]));
                let parting = Strong(format!("They part at step {}:", grouped(shared + 1)));
                Narration::new("Parting", format!("{parting} the left {left}, but the right {right}."))
            }
            Parting::After(shared) => {
                let sentence = format!(
                    "They parted at step {}, and now differ on {} of the {} vertices.",
                    grouped(shared + 1),
                    Strong(pair.differences()),
                    pair.0[0].colors().len(),
                );
                Narration::new("Apart", sentence)
            }
        }
    }

    /// What a run does next, as the rest of a sentence.
    fn deed(&self, state: &State) -> String {
        let name = |vertex| Strong(self.pair.puzzle().board().vertex_name(vertex));
        match state.peek() {
            Some(Step::Color { vertex, color }) => format!("gives {} color {}", name(vertex), Chip(color)),
            Some(Step::Recolor { vertex, color, .. }) => {
                format!("changes {} to {}", name(vertex), Chip(color))
            }
            Some(Step::Uncolor { vertex, .. }) => format!("uncolors {}", name(vertex)),
            Some(Step::Interchange { colors: [a, b], .. }) => format!("swaps {} and {}", Chip(a), Chip(b)),
            Some(_) => "rules out candidates".into(),
            None => "has ended".into(),
        }
    }

    fn ending(&self, model: &Model) -> Narration {
        let [left, right] = [0, 1].map(|side| self.achievement(side));
        let sentence = match self.pair.parting {
            Parting::Never => format!(
                "Both {}, by the very same steps.",
                if self.log_side == Some(0) { right } else { left }
            ),
            _ => format!("The left {left}; the right {right}."),
        };
        let narration = Narration::new("Result", sentence).offer("Now all algorithms", show(Part::Table));
        match model.current.example {
            Some(0) => narration.offer_run("A harder puzzle", Action::OpenExample(GREEDY_FAILS)),
            _ => narration,
        }
    }

    fn table_story(&self) -> Narration {
        if !self.table.is_complete() {
            return Narration::new("Running", "Each algorithm runs to its end, or to the step budget.");
        }
        let states = || self.table.runs().map(|(_, state)| state);
        let succeeds = |state: &&State| {
            state.outcome() == Outcome::Solved && self.colors.is_none_or(|k| state.highest_color() <= k)
        };
        let solved = Strong(format!("{} of {}", states().filter(succeeds).count(), states().count()));
        let feat = match self.colors {
            Some(k) => format!("color this graph within {}", counted(k.into(), "color")),
            None => "solve this puzzle".into(),
        };
        let remark = if states().all(State::is_final) {
            "A guess is coloring a vertex that has two or more colors left."
        } else {
            "“Not finished” says only that the step budget ran out: it proves nothing."
        };
        Narration::new("Result", format!("{solved} {feat}. {remark}"))
            .offer("Now try many puzzles", show(Part::Experiment))
    }

    pub(super) fn side_panel(&self, side: usize) -> SidePanel {
        let (spec, state) = self.pair.side(side);
        let logged = self.pair.logged_at(side);
        let puzzle = logged.map_or(&spec.puzzle, |logged| logged.inspection.rule.puzzle());
        let is_fleeting = self.pair.playback.is_fleeting();
        let sentence = match logged {
            Some(logged) if !logged.is_ready => String::new(),
            _ if state.is_final() => format!("{} It {}.", Strong("Ended."), self.achievement(side)),
            Some(_) if is_fleeting => "The steps that your program has logged.".into(),
            Some(_) => format!("Your program {}.", self.deed(state)),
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
        let (state, logged) = (self.pair.side(side).1, self.pair.logged_at(side));
        let steps = Strong(counted(state.step(), "step"));
        let colors = |count: u16| Strong(counted(count.into(), "color"));
        let used = colors(state.colors().color_count());
        match (state.outcome(), self.colors) {
            _ if logged.is_some_and(|logged| logged.inspection.audit().fault.is_some()) => {
                format!("went wrong after {steps}")
            }
            (Outcome::Stuck, _) if logged.is_some() => format!("stopped after {steps}"),
            (Outcome::NoSolution, _) if logged.is_some() => format!("found no solution in {steps}"),
            (Outcome::ExtraColors, _) => format!("needed {used}"),
            (Outcome::NoSolution, Some(k)) => format!("proved in {steps} that {} will not do", colors(k)),
            (Outcome::NoSolution, None) => format!("proved in {steps} that there is no solution"),
            (Outcome::Stuck, _) => format!("got stuck after {steps}"),
            (_, Some(_)) => format!("colored the graph with {used} in {steps}"),
            (_, None) => format!("solved the puzzle in {steps}"),
        }
    }
}
