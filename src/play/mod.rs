//! A player's entries, notes and history.

mod history;

pub(crate) use history::History;
