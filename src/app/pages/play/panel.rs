//! The controls of the Play page, and its list of saved games.

use super::Play;
use crate::app::protocol::play::{GameRow, PlayPanel};
use crate::numbers::clock;
use crate::play::SavedGames;
use crate::words::play::saved_game;

impl Play {
    pub(super) fn controls(&self, saved_games: &SavedGames) -> PlayPanel {
        let row = |id: &String, description, played| GameRow {
            id: id.clone(),
            description,
            played: Some(played).filter(|&played| played > 0),
            is_open: self.id.as_ref() == Some(id),
            is_readable: saved_games.get(id).is_some(),
        };
        let readable =
            saved_games.games().iter().map(|game| row(&game.id, saved_game(game), game.stamp.played));
        let unreadable = saved_games.unreadable.iter().map(|(id, _)| row(id, "Cannot be opened".into(), 0));
        PlayPanel {
            time: self.settings.shows_timer.then(|| clock(self.game.seconds)),
            clock_runs: self.clock_runs(),
            notes_mode: self.notes_mode,
            auto_notes: self.game.sheet().auto_notes,
            games: readable.chain(unreadable).collect(),
            import_report: self.import_report.clone(),
        }
    }
}
