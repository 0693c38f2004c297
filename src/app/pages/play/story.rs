//! Which sentence the Play page says, and what it offers next.

use super::Play;
use super::hint::Advice;
use crate::app::protocol::play::PlayAction;
use crate::app::protocol::{Action, Input, View};
use crate::app::shared::{Model, Narration, choices};
use crate::coloring::Bounds;
use crate::graph::Coloring;
use crate::words::bounds::challenge;
use crate::words::play as words;
use crate::words::prose::clash_near;

impl Play {
    pub(super) fn story(&self, model: &Model) -> Narration {
        if self.wanted.is_some() {
            return Narration::passing("New game", words::MAKING).offer("Cancel", Action::Cancel);
        }
        if self.earlier.is_some() {
            return Narration::new("Your saved game", words::PLAYED_ON)
                .offer("Play on", PlayAction::Dismiss)
                .offer("Start from the link instead", PlayAction::OpenEarlier);
        }
        match model.current.bounds().filter(|_| self.game.puzzle.is_bare()) {
            _ if !self.game.is_solved() => {}
            Some(bounds) => return self.challenge(bounds),
            None => return self.finish(),
        }
        if let Some(advice) = &self.advice {
            return self.advise(advice).worded_for(model);
        }
        if let Some(clash) =
            clash_near(self.game.puzzle.board(), &self.game.sheet().colors(), model.stage.selected())
        {
            return Narration::new("A clash", self.remark.clone() + &clash);
        }
        let sentence = words::your_move(&self.game, self.notes_mode);
        let narration = Narration::new("Your move", self.remark.clone() + &sentence);
        if self.id.is_some() {
            return narration;
        }
        let mut unfinished = model.saved_games.games().iter().filter(|saved| !saved.solved);
        let of_this_puzzle = unfinished.clone().find(|saved| saved.puzzle == self.game.puzzle);
        match of_this_puzzle.or(unfinished.next().filter(|_| self.is_unasked)) {
            Some(saved) => {
                narration.offer("Continue your saved game", PlayAction::ResumeGame(saved.id.clone()))
            }
            None => narration,
        }
    }

    /// For a graph that is colored without a clash.
    fn challenge(&self, bounds: &Bounds) -> Narration {
        let used = self.game.sheet().colors().color_count();
        Narration::new("Well done", challenge(used, bounds))
            .offer_if(bounds.lower < used, "Start over", Input::Clear)
            .offer_run("Watch an algorithm", Action::TakeTo(View::Solve))
    }

    fn finish(&self) -> Narration {
        let was_played = self.id.is_some();
        let seconds = (was_played && self.settings.shows_timer).then_some(self.game.seconds);
        let sentence = words::solved(seconds, was_played.then_some(self.game.hints));
        Narration::new("Well done", sentence).offer("Watch it solved", choices::WATCH)
    }

    fn advise(&self, advice: &Advice) -> Narration {
        let board = self.game.puzzle.board();
        match advice {
            Advice::AllRight => Narration::new("Check", words::ALL_RIGHT),
            Advice::WrongEntries(wrong) => Narration::new("A mistake", words::wrong_entries(board, wrong))
                .offer("Erase", PlayAction::EraseMistakes)
                .offer("Leave it", PlayAction::Dismiss),
            Advice::Unsolvable if self.analysis.solutions() == Some(0) => {
                Narration::new("No solution", words::BAD_GIVENS)
                    .offer("Edit the puzzle", Action::TakeTo(View::Edit))
            }
            Advice::Unsolvable => Narration::new("A mistake", words::BAD_ENTRIES),
            Advice::Undecided => Narration::new("Too open to tell", words::UNDECIDED),
            Advice::Hint(hint) => hint.narration(board),
        }
    }
}
