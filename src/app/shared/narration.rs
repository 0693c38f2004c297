//! The sentence that describes what is on screen, and what it offers next.

use super::{Model, Playback};
use crate::app::protocol::{Action, Move, StageAction, View};
use crate::graph::Board;
use crate::puzzle::Puzzle;
use crate::words::{self, stage};

pub(crate) const RUN: Action = Action::Move(Move::RunOrPause);

pub(crate) struct Narration {
    pub heading: &'static str,
    pub sentence: String,
    /// The buttons under the sentence.
    pub offers: Vec<(&'static str, Action)>,
    /// Whether it tells of progress, and so is about to change.
    pub is_passing: bool,
    /// Whether its first offer leads to another like it, and so should stay where it is.
    pub is_one_of_many: bool,
}

impl Narration {
    pub fn new(heading: &'static str, sentence: impl Into<String>) -> Self {
        Self {
            heading,
            sentence: sentence.into(),
            offers: Vec::new(),
            is_passing: false,
            is_one_of_many: false,
        }
    }

    /// Of progress.
    pub fn passing(heading: &'static str, sentence: impl Into<String>) -> Self {
        Self { is_passing: true, ..Self::new(heading, sentence) }
    }

    pub fn offer(mut self, label: &'static str, action: impl Into<Action>) -> Self {
        self.offers.push((label, action.into()));
        self
    }

    pub fn offer_if(self, is_of_use: bool, label: &'static str, action: impl Into<Action>) -> Self {
        if is_of_use { self.offer(label, action) } else { self }
    }

    /// An offer that also starts the run.
    pub fn offer_run(self, label: &'static str, action: impl Into<Action>) -> Self {
        self.offer(label, [action.into(), RUN])
    }

    /// Offers to edit the page's `puzzle`, if a page can.
    pub fn offer_editor(self, puzzle: &Puzzle) -> Self {
        self.offer_if(puzzle.is_playable(), "Edit the puzzle", Action::TakeTo(View::Edit)).offer_if(
            puzzle.is_drawable(),
            "Edit the puzzle",
            Action::TakeTo(View::Draw),
        )
    }

    /// A narration in Sudoku's words, in those of the graph if that has taken the grid's place.
    pub fn worded_for(mut self, model: &Model) -> Self {
        if model.stage.shows_graph(0) {
            self.sentence = words::deduction::in_graph_words(&self.sentence);
        }
        self
    }

    /// What to say when steps go by too fast for their reasons.
    pub fn in_motion(playback: &Playback) -> Option<Self> {
        if playback.is_seeking() {
            return Some(Self::new("Seeking", stage::SEEKING_UNTIL_PAUSE));
        }
        playback.is_fleeting().then(|| Self::new("Running", stage::TOO_FAST))
    }

    pub fn lone_clique(board: &Board, clique: usize) -> Self {
        Self::new("One clique", stage::lone_clique(board, clique))
            .offer("Show the whole graph", StageAction::ShowClique(None))
    }
}
