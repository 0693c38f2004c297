//! All saved games as one file: a title, and then the text of each on a line of its own.

use super::saved::moves_of;
use super::{Game, SavedGames};
use crate::numbers::{counted, grouped};
use crate::text;

const TITLE: &str = "# Saved games of Sudoku Graph";
/// About as many as a browser's storage holds.
const MOST_LINES: usize = 5000;
/// More lines that cannot be read are only counted.
const MOST_NAMED: usize = 10;

impl SavedGames {
    /// The file. It has the games that cannot be read too, since a later release may read them.
    pub fn export(&self) -> String {
        let texts =
            self.games().iter().map(|saved| &saved.text).chain(self.unreadable.iter().map(|(_, text)| text));
        texts.fold(format!("{TITLE}\n"), |file, text| file + text + "\n")
    }

    /// Adds the games of a file, and says what came of it. A game that has gone on from a saved one takes its place.
    pub fn import(&mut self, file: &[u8]) -> String {
        let file: String = text::plain(&text::decode(file)).collect();
        let lines = || file.lines().map(str::trim_ascii);
        if !lines().any(|line| line.starts_with("v=")) {
            return "This file holds no saved game. Choose one that Export has made.".into();
        }
        if lines().count() > MOST_LINES {
            let limit = grouped(MOST_LINES as u64);
            return format!("This file has more than the limit of {limit} lines, so nothing was added.");
        }
        let (mut added, mut updated, mut known, mut faults) = (0, 0, 0, Vec::new());
        for (line, number) in lines().zip(1..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        {
            let (game, stamp) = match Game::restore(line) {
                Ok(restored) => restored,
                Err(cause) => {
                    faults.push(format!(" Line {number} cannot be read: {cause}."));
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
        let mut report = format!("Added {}.", counted(added, "game"));
        if updated > 0 {
            report += &format!(" Brought {updated} up to date.");
        }
        if known > 0 {
            report += &format!(" Skipped {known} that you have already.");
        }
        if faults.len() > MOST_NAMED {
            report += &format!(" {} lines cannot be read; these are the first.", faults.len());
            faults.truncate(MOST_NAMED);
        }
        report + &faults.concat()
    }
}
