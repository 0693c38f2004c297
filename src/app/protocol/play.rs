//! The protocol of the Play page.

use crate::graph::BoardKind;
use crate::logic::Level;
use crate::play::StoredGame;
use crate::wire::{apply, incoming, outgoing};

#[apply(incoming)]
pub(crate) enum PlayAction {
    NewGame,
    ResumeGame(String),
    DeleteGame(String),
    /// Adds the games in the bytes of a file.
    ImportGames(
        #[serde(with = "serde_bytes")]
        #[cfg_attr(feature = "web", tsify(type = "Uint8Array"))]
        Vec<u8>,
    ),
    /// Starts a game at the position of the link, which a saved game had gone past.
    OpenEarlier,
    SolveFromHere,
    NotesMode,
    AutoNotes,
    /// The next stage of a hint.
    Hint,
    /// Erases the wrong entries that a hint or a check has marked.
    EraseMistakes,
    /// Turns a hint into the steps that the next digit needs.
    NextDigit,
    Check,
    /// Puts a hint or a check away.
    Dismiss,
    Settings(PlaySettings),
    /// A second of play has passed.
    Second,
    /// What storage holds for a game: at the start, and whenever another tab has changed it.
    Stored(StoredGame),
    /// Storage has taken the game with this id.
    Written(String),
}

#[apply(incoming)]
#[derive(Copy)]
pub(crate) struct PlaySettings {
    /// The board and the level of new games.
    pub board: BoardKind,
    pub level: Level,
    pub shows_timer: bool,
}

#[apply(outgoing)]
pub(crate) struct PlayPanel {
    /// Nothing while the timer is hidden.
    pub time: Option<String>,
    pub clock_runs: bool,
    pub notes_mode: bool,
    pub auto_notes: bool,
    /// Latest first.
    pub games: Vec<GameRow>,
    /// What came of the last file of games.
    pub import_report: String,
}

#[apply(outgoing)]
pub(crate) struct GameRow {
    pub id: String,
    pub description: String,
    /// In seconds since 1970, if that is known.
    pub played: Option<u32>,
    pub is_open: bool,
    pub is_readable: bool,
}
