//! A player's entries, notes and history.

mod file;
mod game;
mod history;
mod saved;
mod saved_games;
mod sheet;

pub(crate) use file::{Imported, MOST_LINES};
pub(crate) use game::Game;
pub(crate) use history::History;
pub(crate) use saved_games::{SavedGames, StoredGame, Summary};
pub(crate) use sheet::{MOST_COLORS, Sheet};
