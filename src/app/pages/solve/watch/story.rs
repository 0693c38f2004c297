//! The sentences of the Solve page, and what they offer next.

use super::{Watch, fewest};
use crate::app::protocol::solve::{SolveAction, Topic, WatchAction};
use crate::app::protocol::{Action, Change, View};
use crate::app::shared::examples::{BACKTRACKING_SUFFERS, GREEDY_FAILS};
use crate::app::shared::{Analysis, Model, Narration, RUN, WHY, choices};
use crate::coloring::{Algorithm, Lookahead, Reason};
use crate::numbers::{counted, grouped};
use crate::scene::prose::{Chip, Strong, chips, clash};
use crate::scene::{deduction, step};
use crate::timeline::{Outcome, State};

pub(super) fn change(change: Change) -> Action {
    Action::Solve(SolveAction::Change(change))
}

pub(super) fn switch_to(algorithm: Algorithm) -> Action {
    change(Change::Algorithm(algorithm))
}

/// How a search that has ended at `state` proved that there is no coloring.
pub(super) fn refutation(state: &State) -> String {
    match state.step() {
        0 => "Before any step, a vertex is left without a color, which proves it.".into(),
        steps => format!("In {} every choice led to a dead end, which proves it.", counted(steps, "step")),
    }
}

pub(super) fn watch(action: WatchAction) -> Action {
    Action::Solve(SolveAction::Watch(action))
}

/// What is known of a puzzle that has just been brought, and what can be done with it.
fn welcome(known: &Analysis) -> Narration {
    let mut narration = Narration::new("Your puzzle", choices::verdict(known));
    if known.solutions() == Some(0) && known.puzzle().is_playable() {
        narration = narration.offer("Edit the puzzle", Action::TakeTo(View::Edit));
    }
    choices::offer(narration, known)
}

fn solution(known: &Analysis) -> Narration {
    let which = if known.solutions() == Some(1) { "The solution." } else { "One of several solutions." };
    let sentence = format!("{} Every edge joins two different colors.", Strong(which));
    choices::watch(Narration::new("Solution", sentence), "Watch an algorithm")
}

impl Watch {
    pub(super) fn story(&self, model: &Model) -> Narration {
        let known = &model.current;
        if self.is_ordering() {
            return self.ordering_story();
        } else if let (Some(Topic::Fewest), Some(search)) = (self.topic, known.bounds_search()) {
            return fewest::story(search);
        }
        let is_untouched =
            self.run.state().step() == 0 && !self.playback.is_moving() && !self.playback.is_seeking();
        // With one pane, or with an illustration, the panel that says what a graph means is out of view.
        let is_unexplained =
            model.stage.size(1) == 0.0 || known.illustration_for(known.puzzle().board()).is_some();
        if let Some(meaning) = known.meaning().filter(|_| is_untouched && is_unexplained) {
            return Narration::new("The idea", meaning);
        }
        if self.intro {
            let degree = known.puzzle().graph().neighbors(crate::Vertex::new(0)).len();
            let sentence = format!(
                "{} Each cell is joined to the {degree} it must differ from, and each digit is a color.",
                Strong("Sudoku is graph coloring."),
            );
            return Narration::new("The idea", sentence)
                .offer("Color it", RUN)
                .offer("How it works", Action::Show(View::Learn));
        }
        match self.topic {
            Some(Topic::Solution) if known.solution().is_some() => return solution(known),
            Some(Topic::Choices | Topic::Solution) => return welcome(known),
            Some(Topic::WrongChoice | Topic::Order | Topic::Fewest) | None => {}
        }
        match self.run.reason() {
            None => known.bounds().map_or_else(|| self.ending(known), |bounds| self.graph_ending(bounds)),
            Some(reason) => {
                Narration::in_motion(&self.playback).unwrap_or_else(|| self.next_step(model, &reason))
            }
        }
    }

    fn next_step(&self, model: &Model, reason: &Reason) -> Narration {
        let (known, board) = (&model.current, self.run.puzzle().board());
        match *reason {
            Reason::Deduce(ref deduction) => {
                let whole = || Narration::new("Next step", step::sentence(board, reason)).offer("Why?", WHY);
                self.argument(deduction).map_or_else(whole, |why| why.narration(board)).worded_for(model)
            }
            Reason::Color { ref choice, color, .. }
                if self.topic == Some(Topic::WrongChoice)
                    && self.wrong_choice.found() == Some(self.run.state().step()) =>
            {
                let sentence = format!(
                    "{} {} are free at {}, and it guesses {}. A solution is still within reach, but none agrees with this step.",
                    Strong("The first wrong choice."),
                    chips(choice.free.clone()),
                    Strong(board.vertex_name(choice.vertex)),
                    Chip(color),
                );
                self.offer_backtracking(known, Narration::new("First wrong choice", sentence))
            }
            Reason::Color { color, .. } if color.exceeds(board.color_limit()) => {
                self.offer_remedies(known, Narration::new("Next step", step::sentence(board, reason)))
            }
            _ => Narration::new("Next step", step::sentence(board, reason)),
        }
    }

    fn ending(&self, known: &Analysis) -> Narration {
        let (puzzle, state) = (known.puzzle(), self.run.state());
        let (steps, k) = (counted(state.step(), "step"), puzzle.k());
        let end = |sentence| Narration::new("Result", sentence);
        if let Some(clash) = clash(puzzle.board(), puzzle.givens()) {
            return end(format!("{} {clash}", Strong("No solution."))).offer_editor(puzzle);
        }
        let solved = Strong("Solved");
        match (state.outcome(), self.run.recipe().algorithm) {
            (Outcome::ExtraColors, _) => {
                let blame = match known.solutions() {
                    Some(0) => format!(". No algorithm could do with {k}: this puzzle has no solution"),
                    Some(_) => format!(" where {k} would do, because it never takes back a bad guess"),
                    None => String::new(),
                };
                let used = state.highest_color();
                self.offer_remedies(
                    known,
                    end(format!("{} It needed {used} colors{blame}.", Strong("Greedy failed."))),
                )
            }
            (Outcome::Stuck | Outcome::NoSolution, Algorithm::Strategies) => self.impasse(known),
            (Outcome::Stuck, _) => {
                let sentence = format!(
                    "{} After {steps} some edges still clash, which proves nothing.",
                    Strong("Stuck.")
                );
                self.offer_backtracking(known, end(sentence))
            }
            (Outcome::NoSolution, _) => {
                let sentence = format!("{} {}", Strong("No solution."), refutation(state));
                end(sentence).offer_run("Now watch a long search", Action::OpenExample(BACKTRACKING_SUFFERS))
            }
            _ if state.step() == 0 => end(format!("{solved} already: every vertex is given."))
                .offer("Open an example", Action::OpenExample(0)),
            (_, Algorithm::Strategies) => {
                end(format!("{solved} in {steps}, each one proved: no guess, and no step back."))
                    .offer_run("Now let DSatur guess", switch_to(Algorithm::DsaturBacktracking))
            }
            (_, Algorithm::Tabu) => end(format!("{solved} in {steps}: the last clash has melted away."))
                .offer_run("Try other luck", change(Change::NextSeed)),
            (_, algorithm) if !algorithm.searches() => {
                let sentence = format!("{solved} in {steps}, with {k} colors and no step back.");
                end(sentence).offer_run("Now watch it fail", Action::OpenExample(GREEDY_FAILS))
            }
            (_, algorithm) => {
                let (colorings, undone) =
                    (counted(state.colorings(), "coloring"), grouped(state.uncolorings()));
                let end = end(format!("{solved} in {steps}: {colorings}, with {undone} taken back."));
                if algorithm == Algorithm::Backtracking {
                    let end =
                        end.offer_run("Now let DSatur choose", switch_to(Algorithm::DsaturBacktracking));
                    match self.run.recipe().lookahead {
                        Lookahead::None => {
                            end.offer_run("Look ahead", change(Change::Lookahead(Lookahead::Forward)))
                        }
                        Lookahead::Forward => {
                            end.offer_run("Look further", change(Change::Lookahead(Lookahead::Arc)))
                        }
                        Lookahead::Arc => end,
                    }
                } else {
                    end.offer_run("Now try it without DSatur", switch_to(Algorithm::Backtracking))
                }
            }
        }
    }

    /// Why the strategies stop short of a solution.
    fn impasse(&self, known: &Analysis) -> Narration {
        let contradiction = self.run.state().position().and_then(|position| position.contradiction());
        let (verdict, cause) = match (contradiction, known.solutions()) {
            (Some(demand), _) => {
                let unmet = deduction::unmet(known.puzzle().board(), demand);
                ("No solution.", format!("Without a single guess, {unmet}."))
            }
            (None, Some(0)) => {
                ("Stuck.", "This puzzle has no solution, but no short argument shows it.".into())
            }
            (None, Some(1) | None) => ("Stuck.", "No short argument makes progress here.".into()),
            (None, _) => {
                ("Stuck.", "This puzzle has several solutions, and only a guess can choose one.".into())
            }
        };
        self.offer_backtracking(known, Narration::new("Result", format!("{} {cause}", Strong(verdict))))
    }

    fn offer_remedies(&self, known: &Analysis, narration: Narration) -> Narration {
        self.offer_backtracking(
            known,
            match self.wrong_choice.found() {
                Some(_) => narration.offer("Where it went wrong", watch(WatchAction::FirstWrongChoice)),
                None => narration,
            },
        )
    }

    fn offer_backtracking(&self, known: &Analysis, narration: Narration) -> Narration {
        if self.run.recipe().algorithm.searches() {
            return narration;
        }
        let label =
            if known.solutions() == Some(0) { "Let backtracking prove it" } else { "Try backtracking" };
        narration.offer_run(label, switch_to(Algorithm::DsaturBacktracking))
    }
}
