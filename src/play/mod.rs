//! A player's entries, notes and history.

mod game;
mod history;
mod saved;
mod sheet;
mod shelf;

pub(crate) use game::Game;
pub(crate) use history::History;
pub(crate) use sheet::Sheet;
pub(crate) use shelf::{Shelf, Summary};
