//! Which sentence the Solve page says, and what it offers next.

use super::{Topic, Watch};
use crate::app::protocol::solve::WatchAction;
use crate::app::protocol::{Action, Change, View, WhyAction};
use crate::app::shared::{Analysis, BoundsSearch, Model, Narration, RUN, choices};
use crate::coloring::{Algorithm, Bounds, Lookahead, Reason};
use crate::graph::Coloring;
use crate::timeline::Outcome;
use crate::words;
use crate::words::examples::{BACKTRACKING_SUFFERS, GREEDY_FAILS};

/// How the search for the fewest colors stands.
fn fewest(search: &BoundsSearch) -> Narration {
    let Some(fewest) = search.under_way() else {
        return offer_fewest(words::bounds::best(&search.proved), "Search on", &search.proved);
    };
    let sentence = words::bounds::progress(&search.proved, fewest.clashes());
    Narration::passing("Fewest colors", sentence).offer("Stop", WatchAction::StopFewest)
}

fn offer_fewest(sentence: String, label: &'static str, bounds: &Bounds) -> Narration {
    Narration::new("Result", sentence).offer_if(!bounds.is_proved(), label, WatchAction::FewestColors)
}

impl Watch {
    pub(super) fn story(&self, model: &Model) -> Narration {
        let known = &model.current;
        if self.is_ordering() {
            return self.ordering();
        } else if let (Some(Topic::Fewest), Some(search)) = (self.topic, &known.search) {
            return fewest(search);
        }
        // With one pane, or with an illustration, the panel that says what a graph means is out of view.
        let is_unexplained =
            model.stage.size(1) == 0.0 || known.illustration_for(known.puzzle.board()).is_some();
        if let Some(meaning) = known.meaning().filter(|_| self.is_untouched() && is_unexplained) {
            return Narration::new("The idea", meaning);
        }
        if self.intro {
            return Narration::new("The idea", words::solve::idea(&known.puzzle))
                .offer("Color it", RUN)
                .offer_if(!model.embed, "How it works", Action::Show(View::Learn));
        }
        match self.topic_for(model) {
            Some(Topic::Solution) if known.solution().is_some() => {
                let sentence = words::solve::solution(known.solutions() == Some(1));
                return Narration::new("Solution", sentence).offer("Watch an algorithm", choices::WATCH);
            }
            Some(Topic::Choices | Topic::Solution) => {
                return choices::offer("Your puzzle", known, View::Clues);
            }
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
                let whole = || {
                    Narration::new("Next step", words::step::sentence(board, reason))
                        .offer("Why?", WhyAction::Next)
                };
                self.argument(deduction).map_or_else(whole, |why| why.narration(board)).worded_for(model)
            }
            Reason::Color { ref choice, color, .. }
                if self.topic == Some(Topic::WrongChoice)
                    && self.wrong_choice.found() == Some(self.run.state().step()) =>
            {
                let sentence = words::solve::first_wrong_choice(
                    board.vertex_name(choice.vertex),
                    choice.free.clone(),
                    color,
                );
                self.offer_backtracking(known, Narration::new("First wrong choice", sentence))
            }
            Reason::Color { color, .. } if color.exceeds(board.color_limit()) => {
                self.offer_remedies(known, Narration::new("Next step", words::step::sentence(board, reason)))
            }
            _ => Narration::new("Next step", words::step::sentence(board, reason)),
        }
    }

    fn ordering(&self) -> Narration {
        let placed = self.run.recipe().own_order.len();
        Narration::new("Your order", words::solve::own_order(placed, self.run.spec().first.len()))
            .offer_if(placed > 0, "Color in this order", RUN)
            .offer_if(placed > 0, "Start over", WatchAction::ClearOrder)
    }

    fn ending(&self, known: &Analysis) -> Narration {
        if let Some(clash) = words::solve::clashing_givens(&known.puzzle) {
            return Narration::new("Result", clash).offer_editor(&known.puzzle);
        }
        let (state, recipe) = (self.run.state(), self.run.recipe());
        let end = Narration::new("Result", words::solve::ending(&self.run, known.solutions()));
        match (state.outcome(), recipe.algorithm) {
            (Outcome::ExtraColors, _) => self.offer_remedies(known, end),
            (Outcome::Stuck, _) | (Outcome::NoSolution, Algorithm::Strategies) => {
                self.offer_backtracking(known, end)
            }
            (Outcome::NoSolution, _) => {
                end.offer_run("Now watch a long search", Action::OpenExample(BACKTRACKING_SUFFERS))
            }
            _ if state.step() == 0 => end.offer("Open an example", Action::OpenExample(0)),
            (_, Algorithm::Strategies) => {
                end.offer_run("Now let DSatur guess", Change::Algorithm(Algorithm::DsaturBacktracking))
            }
            (_, Algorithm::Tabu) => end.offer_run("Try other luck", Change::NextSeed),
            (_, Algorithm::DsaturBacktracking) => {
                end.offer_run("Now try it without DSatur", Change::Algorithm(Algorithm::Backtracking))
            }
            (_, Algorithm::Backtracking) => {
                let end =
                    end.offer_run("Now let DSatur choose", Change::Algorithm(Algorithm::DsaturBacktracking));
                let (label, further) = match recipe.lookahead {
                    Lookahead::None => ("Look ahead", Lookahead::Forward),
                    Lookahead::Forward => ("Look further", Lookahead::Arc),
                    Lookahead::Arc => ("Use the cliques", Lookahead::Cliques),
                    Lookahead::Cliques => return end,
                };
                end.offer_run(label, Change::Lookahead(further))
            }
            _ => end.offer_run("Now watch it fail", Action::OpenExample(GREEDY_FAILS)),
        }
    }

    fn graph_ending(&self, bounds: &Bounds) -> Narration {
        let (state, algorithm) = (self.run.state(), self.run.recipe().algorithm);
        let sentence = words::bounds::ending(&self.run, bounds);
        match state.outcome() {
            Outcome::Stuck if algorithm == Algorithm::Strategies => Narration::new("Result", sentence)
                .offer_run("Try DSatur", Change::Algorithm(Algorithm::Dsatur)),
            Outcome::Solved | Outcome::ExtraColors
                if algorithm.takes_order() && state.colors().color_count() > bounds.upper =>
            {
                Narration::new("Result", sentence)
                    .offer("Try your own order", Change::OwnOrder)
                    .offer_run("Let DSatur choose", Change::Algorithm(Algorithm::Dsatur))
            }
            _ => offer_fewest(sentence, "Find the fewest colors", bounds),
        }
    }

    fn offer_remedies(&self, known: &Analysis, narration: Narration) -> Narration {
        let has_mistake = self.wrong_choice.found().is_some();
        self.offer_backtracking(
            known,
            narration.offer_if(has_mistake, "Where it went wrong", WatchAction::FirstWrongChoice),
        )
    }

    fn offer_backtracking(&self, known: &Analysis, narration: Narration) -> Narration {
        if self.run.recipe().algorithm.searches() {
            return narration;
        }
        let label =
            if known.solutions() == Some(0) { "Let backtracking prove it" } else { "Try backtracking" };
        narration.offer_run(label, Change::Algorithm(Algorithm::DsaturBacktracking))
    }
}
