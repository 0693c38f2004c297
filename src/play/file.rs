//! All saved games as one file: a title, and then the text of each on a line of its own.

use super::saved::moves_of;
use super::{Game, SavedGames};
use crate::text;

const TITLE: &str = "# Saved games of Sudoku Graph";
/// About as many as a browser's storage holds.
pub(crate) const MOST_LINES: usize = 5000;

/// What came of a file of games.
#[derive(Debug)]
pub(crate) enum Imported {
    NoGames,
    TooLong,
    Read {
        added: u64,
        /// Later copies of saved games.
        updated: u64,
        known: u64,
        /// Each line that cannot be read, from 1, and why.
        faults: Vec<(usize, &'static str)>,
    },
}

impl SavedGames {
    /// The file. It has the games that cannot be read too, since a later release may read them.
    pub fn export(&self) -> String {
        let texts =
            self.games().iter().map(|saved| &saved.text).chain(self.unreadable.iter().map(|(_, text)| text));
        texts.fold(format!("{TITLE}\n"), |file, text| file + text + "\n")
    }

    /// Adds the games of a file. A game that has gone on from a saved one takes its place.
    pub fn import(&mut self, file: &[u8]) -> Imported {
        let file = text::plain(&text::decode(file));
        let lines = || file.lines().map(str::trim_ascii);
        if !lines().any(|line| line.starts_with("v=")) {
            return Imported::NoGames;
        }
        if lines().count() > MOST_LINES {
            return Imported::TooLong;
        }
        let (mut added, mut updated, mut known, mut faults) = (0, 0, 0, Vec::new());
        for (line, number) in lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        {
            let (game, stamp) = match Game::restore(line) {
                Ok(restored) => restored,
                Err(cause) => {
                    faults.push((number, cause));
                    continue;
                }
            };
            let moves = moves_of(&game);
            let mut alike = self.games().iter().filter(|saved| saved.puzzle == game.puzzle);
            if alike.clone().any(|saved| saved.seconds >= game.seconds && saved.moves.starts_with(&moves)) {
                known += 1;
                continue;
            }
            let earlier =
                alike.find(|saved| saved.seconds <= game.seconds && moves.starts_with(&saved.moves));
            let id = if let Some(saved) = earlier {
                updated += 1;
                saved.id.clone()
            } else {
                added += 1;
                self.new_id()
            };
            self.put_as_of(stamp.played.min(self.now), &id, &game);
        }
        Imported::Read { added, updated, known, faults }
    }
}
