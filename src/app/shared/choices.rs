//! What is offered for a Sudoku of the user's own.

use super::narration::Offer;
use super::{Analysis, Narration, RUN};
use crate::app::protocol::edit::CluesAction;
use crate::app::protocol::play::PlayAction;
use crate::app::protocol::solve::{SolveAction, WatchAction};
use crate::app::protocol::{Action, Change, View};
use crate::coloring::Preset;
use crate::words;

/// Says what is `known` of the page's puzzle, with the choices that suit that. Adding a clue leads `back_to` a
/// view, or else to the clues.
pub fn offer(heading: &'static str, known: &Analysis, back_to: Option<View>) -> Narration {
    let mut narration = Narration::new(heading, words::solve::verdict(known.puzzle(), known.census()));
    narration.is_passing = known.census().is_some_and(|census| census.total().is_none());
    if known.census().is_some_and(|census| census.several().is_some()) {
        let mut add = vec![Action::TakeTo(View::Clues), Action::Clues(CluesAction::AddClue)];
        add.extend(back_to.map(Action::TakeTo));
        let compare = vec![Action::TakeTo(View::Clues), Action::Clues(CluesAction::NextSolution)];
        narration.offers.push(Offer { label: "Add that clue", actions: add });
        narration.offers.push(Offer { label: "Show two solutions", actions: compare });
        if known.puzzle().is_playable() {
            narration = narration.offer("Play", Action::TakeTo(View::Play));
        }
        return watch(narration, "Watch an algorithm");
    }
    let has_solution = known.solutions() != Some(0);
    if has_solution {
        let show = Action::Solve(SolveAction::Watch(WatchAction::ShowSolution));
        narration
            .offers
            .push(Offer { label: "Show the solution", actions: vec![Action::TakeTo(View::Solve), show] });
    }
    if has_solution && known.puzzle().is_playable() {
        let hint = Action::Play(PlayAction::Hint);
        narration.offers.push(Offer { label: "Next hint", actions: vec![Action::TakeTo(View::Play), hint] });
        narration = narration.offer("Play", Action::TakeTo(View::Play));
    }
    watch(narration, "Watch an algorithm")
}

/// Offers to run an algorithm on the page's puzzle. It is one that backtracks: a greedy one may end on too many
/// colors, which is a lesson, but no answer.
pub fn watch(mut narration: Narration, label: &'static str) -> Narration {
    let choose = Action::Solve(SolveAction::Change(Change::Preset(Preset::DsaturBacktracking)));
    narration.offers.push(Offer { label, actions: vec![Action::TakeTo(View::Solve), choose, RUN] });
    narration
}
