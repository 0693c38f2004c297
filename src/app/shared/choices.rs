//! What is offered for a Sudoku of the user's own.

use super::{Analysis, Narration, RUN};
use crate::app::protocol::play::PlayAction;
use crate::app::protocol::solve::{SolveAction, WatchAction};
use crate::app::protocol::{Action, Change, CluesAction, View};
use crate::coloring::Preset;
use crate::words;

/// Says what is `known` of the page's puzzle, with the choices that suit that. A clue is added in the `editor`.
pub fn offer(heading: &'static str, known: &Analysis, editor: View) -> Narration {
    let verdict = words::solve::verdict(&known.puzzle, known.census.as_ref());
    let is_passing = known.census.as_ref().is_some_and(|census| census.total().is_none());
    let story = Narration { is_passing, ..Narration::new(heading, verdict) };
    let (is_solvable, is_playable) = (known.solutions() != Some(0), known.puzzle.is_playable());
    let story = if known.has_several() {
        story
            .offer("Add that clue", [Action::TakeTo(editor), CluesAction::AddClue.into()])
            .offer("Show two solutions", [Action::TakeTo(View::Clues), CluesAction::NextSolution.into()])
    } else if is_solvable {
        story
            .offer("Show the solution", [Action::TakeTo(View::Solve), WatchAction::ShowSolution.into()])
            .offer_if(is_playable, "Next hint", [Action::TakeTo(View::Play), PlayAction::Hint.into()])
    } else {
        story.offer_if(is_playable && editor != View::Edit, "Edit the puzzle", Action::TakeTo(View::Edit))
    };
    story
        .offer_if(is_solvable && is_playable, "Play", Action::TakeTo(View::Play))
        .offer("Watch an algorithm", WATCH)
}

/// Runs an algorithm on the page's puzzle. It is one that backtracks: a greedy one may end on too many colors, which
/// is a lesson, but no answer.
pub const WATCH: [Action; 3] = [
    Action::TakeTo(View::Solve),
    Action::Solve(SolveAction::Change(Change::Preset(Preset::DsaturBacktracking))),
    RUN,
];
