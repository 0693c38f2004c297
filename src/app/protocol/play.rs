//! The protocol of the Play page.

use super::keys::{Keys, name, ordinal, whole};
use crate::Error;
use crate::graph::{BoardKind, Color};
use crate::logic::Level;
use crate::named::named_enum;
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

named_enum! {
    /// What the player has asked for: a check, or a hint as far as one of its stages.
    pub(crate) enum Asked as "advice" {
        Check = "check",
        Where = "where",
        Strategy = "strategy",
        Step = "step",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PlayLink {
    /// The player's entries and notes, as changes to the puzzle.
    pub sheet: String,
    pub notes_mode: bool,
    /// The color whose vertices are lit.
    pub lit: Color,
    pub advice: Option<Asked>,
    /// On a hint's way to the next digit, the leg that is showing.
    pub leg: Option<usize>,
    /// The saved game. The browser's history keeps it beside the address, so no link gives it away.
    /// It is the id and, if storage has fallen behind the address, a space and the time since when.
    pub game: Option<String>,
}

impl PlayLink {
    pub(super) fn read(keys: &Keys) -> Result<Self, Error> {
        Ok(Self {
            sheet: keys.text("sheet").unwrap_or_default().to_owned(),
            notes_mode: keys.is_on("notes"),
            lit: keys.get("lit", whole)?.map_or(Color::NONE, Color::new),
            advice: keys.get("advice", name)?,
            leg: keys.get("leg", ordinal)?,
            game: None,
        })
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        keys.put_unless_default("sheet", &self.sheet);
        keys.put_on("notes", self.notes_mode);
        keys.put_unless_default("lit", &self.lit);
        keys.put_some("advice", self.advice);
        keys.put_some("leg", self.leg.map(|leg| leg + 1));
    }
}
