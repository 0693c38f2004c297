//! The saved games. Each has its own place in storage, so that starting one never overwrites another, and
//! damage to one spares the rest.

use std::collections::BTreeMap;

use super::Game;
use super::saved::{Stamp, moves_of};
use crate::logic::Level;
use crate::puzzle::Puzzle;
use crate::random::fresh_seed;
use crate::wire::{apply, two_way};

/// An item of storage.
#[apply(two_way)]
pub(crate) struct StoredGame {
    pub id: String,
    /// Nothing for a game that is gone.
    pub text: Option<String>,
}

/// What the list of games shows of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub id: String,
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub blanks: usize,
    pub solved: bool,
    pub seconds: u32,
    pub stamp: Stamp,
    /// Whether this tab was the last to save it.
    pub is_own: bool,
    pub(super) text: String,
    /// By these, two games are compared without reading either again.
    pub(super) moves: String,
}

impl Summary {
    fn new(id: &str, game: &Game, stamp: Stamp, is_own: bool, text: String) -> Self {
        let Game { level, seconds, .. } = *game;
        let (puzzle, blanks, solved) = (game.puzzle.clone(), game.blanks(), game.is_solved());
        Self {
            id: id.into(),
            puzzle,
            level,
            blanks,
            solved,
            seconds,
            stamp,
            is_own,
            text,
            moves: moves_of(game),
        }
    }

    pub fn game(&self) -> Option<Game> {
        Game::restore(&self.text).ok().map(|(game, _)| game)
    }
}

/// A copy of what storage holds, and the changes that storage has yet to get. Play goes on from this copy
/// when storage fails.
#[derive(Clone, Debug, Default)]
pub(crate) struct SavedGames {
    /// Latest first.
    games: Vec<Summary>,
    /// Each id with its text, where that cannot be read.
    pub unreadable: Vec<(String, String)>,
    /// The ids whose text is to be written, or removed if the game is gone, and since when.
    unwritten: BTreeMap<String, u32>,
    /// The time, in seconds since 1970.
    pub now: u32,
}

impl SavedGames {
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    pub fn get(&self, id: &str) -> Option<&Summary> {
        self.games.iter().find(|summary| summary.id == id)
    }

    /// An id that no tab is using.
    pub fn new_id(&self) -> String {
        fresh_seed().unwrap_or_else(|_| self.next_turn().to_string())
    }

    /// Saves `game` as the latest.
    pub fn put(&mut self, id: &str, game: &Game) {
        self.put_as_of(self.now, id, game);
    }

    pub(super) fn put_as_of(&mut self, played: u32, id: &str, game: &Game) {
        let stamp = Stamp { played, turn: self.next_turn() };
        self.insert(Summary::new(id, game, stamp, true, game.save(stamp)));
        self.unwritten.entry(id.to_owned()).or_insert(self.now);
    }

    pub fn delete(&mut self, id: &str) {
        self.forget(id);
        self.unwritten.insert(id.to_owned(), self.now);
    }

    /// Since when storage has been behind this game, if it is.
    pub fn unwritten_since(&self, id: &str) -> Option<u32> {
        self.unwritten.get(id).copied()
    }

    /// Takes in what storage holds for `id`. Text that cannot be read is left alone, there and here.
    pub fn found(&mut self, id: &str, text: Option<String>) -> Result<(), &'static str> {
        self.written(id);
        self.forget(id);
        if let Some(text) = text {
            let (game, stamp) =
                Game::restore(&text).inspect_err(|_| self.unreadable.push((id.to_owned(), text.clone())))?;
            self.insert(Summary::new(id, &game, stamp, false, text));
        }
        Ok(())
    }

    /// The changes that storage has yet to get.
    pub fn writes(&self) -> Vec<StoredGame> {
        let text = |id| self.get(id).map(|summary| summary.text.clone());
        self.unwritten.keys().map(|id| StoredGame { id: id.clone(), text: text(id) }).collect()
    }

    pub fn written(&mut self, id: &str) {
        self.unwritten.remove(id);
    }

    fn forget(&mut self, id: &str) {
        self.games.retain(|summary| summary.id != id);
        self.unreadable.retain(|(other, _)| other != id);
    }

    fn next_turn(&self) -> u32 {
        self.games.iter().map(|saved| saved.stamp.turn.saturating_add(1)).max().unwrap_or(0)
    }

    fn insert(&mut self, summary: Summary) {
        self.games.retain(|other| other.id != summary.id);
        self.games.insert(self.games.partition_point(|other| other.stamp > summary.stamp), summary);
    }
}
