//! Switching between games, and keeping every one of them.

use super::Play;
use super::hint::revealed;
use crate::Error;
use crate::app::protocol::Link;
use crate::app::protocol::keys::{ordinal, whole};
use crate::app::protocol::play::{GameRow, PlayPanel};
use crate::app::shared::{Analysis, Model};
use crate::graph::Color;
use crate::numbers::clock;
use crate::play::{Game, SavedGames, Sheet, StoredGame, Summary};
use crate::puzzle::Puzzle;
use crate::words::link::not_a;
use crate::words::play as words;

impl Play {
    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let keys = &link.keys;
        let advice = keys.get("advice", revealed)?;
        let (lit, leg) = (keys.get("lit", whole)?.map_or(Color::NONE, Color::new), keys.get("leg", ordinal)?);
        let Some(puzzle) = model.puzzle_if(link, Game::suits)? else { return Ok(()) };
        let sheet = Sheet::new(&puzzle).changed(&puzzle, keys.text("sheet").unwrap_or_default()).map_err(
            |change| Error::link("sheet", not_a(change, "an entry or a note that fits the puzzle")),
        )?;
        model.open_puzzle(puzzle.clone(), link);
        self.revision = model.revision;
        self.open_game(puzzle, sheet.clone(), link, &mut model.saved_games);
        (self.notes_mode, self.lit, self.advice) = (keys.is_on("notes"), lit, None);
        self.remark.clear();
        let takes_advice =
            *self.game.sheet() == sheet && !self.game.puzzle.is_bare() && !self.game.is_solved();
        if let Some(reveal) = advice.filter(|_| takes_advice) {
            self.advise_again(reveal, leg, link.why);
        }
        Ok(())
    }

    /// Opens the saved game that a link was made from, with its history, and otherwise a new game. Where the two
    /// differ, the later position wins.
    fn open_game(&mut self, puzzle: Puzzle, sheet: Sheet, link: &Link, saved_games: &mut SavedGames) {
        let mut mark = link.game.iter().flat_map(|mark| mark.split(' '));
        let (id, unwritten_since) = (mark.next(), mark.next().and_then(|time| time.parse::<u32>().ok()));
        if self.resume(saved_games, |saved| Some(saved.id.as_str()) == id && saved.puzzle == puzzle) {
            let played = id.and_then(|id| saved_games.get(id)).map(|saved| saved.stamp.played);
            if unwritten_since >= played && *self.game.sheet() != sheet {
                self.game.history.push(sheet);
                self.save(saved_games);
            }
            return;
        }
        let fresh = Game::at(puzzle, sheet.clone());
        let game_of = |saved: &Summary| (saved.puzzle == fresh.puzzle).then(|| saved.game()).flatten();
        let stands_there = |saved: &Summary| game_of(saved).is_some_and(|game| *game.sheet() == sheet);
        // A link to the start of a puzzle that was solved is a wish to play it again.
        let went_past = |saved: &Summary| match fresh.is_begun() {
            true => game_of(saved).is_some_and(|game| game.history.states().contains(&sheet)),
            false => saved.puzzle == fresh.puzzle && !saved.solved,
        };
        if self.resume(saved_games, stands_there) {
            self.earlier = None;
        } else if self.resume(saved_games, went_past) {
            self.earlier = Some(sheet);
        } else {
            self.switch_to(fresh, None);
            // Storage never took this game, so it is tried again, and the player is warned again.
            if unwritten_since.is_some() {
                self.save(saved_games);
            }
        }
    }

    /// What the browser's history keeps of the game, beside the address.
    pub(super) fn mark(&self, saved_games: &SavedGames) -> Option<String> {
        let id = self.id.as_ref()?;
        Some(saved_games.unwritten_since(id).map_or_else(|| id.clone(), |time| format!("{id} {time}")))
    }

    /// Goes on with the latest saved game that is `wanted`, and tells whether there was one.
    pub(super) fn resume(&mut self, saved_games: &SavedGames, wanted: impl Fn(&Summary) -> bool) -> bool {
        let Some(saved) = saved_games.games().iter().find(|saved| wanted(saved)) else { return false };
        let Some(game) = saved.game() else { return false };
        if self.id.as_ref() != Some(&saved.id) {
            self.switch_to(game, Some(saved.id.clone()));
        }
        true
    }

    /// The game that is left is saved already, unless nothing was done in it.
    pub(super) fn switch_to(&mut self, game: Game, id: Option<String>) {
        *self = Self { id, notes_mode: self.notes_mode, ..Self::with(game, self.revision, self.settings) };
    }

    pub(super) fn save(&mut self, saved_games: &mut SavedGames) {
        if self.game.is_begun() {
            let id = self.id.get_or_insert_with(|| saved_games.new_id());
            saved_games.put(id, &self.game);
        }
    }

    /// Takes in what storage holds for a game. Two tabs can write at once, so even what this one has written may
    /// be missing from it.
    pub(super) fn found(&mut self, StoredGame { id, text }: StoredGame, model: &mut Model) {
        let is_current = self.id.as_ref() == Some(&id);
        let is_unwritten = model.saved_games.unwritten_since(&id).is_some();
        let ours = model.saved_games.get(&id).filter(|saved| saved.is_own).and_then(Summary::game);
        if let Err(cause) = model.saved_games.found(&id, text) {
            model.warn(words::unreadable(cause));
        }
        let theirs =
            model.saved_games.get(&id).filter(|_| is_current || ours.is_some()).and_then(Summary::game);
        match (ours, theirs) {
            // The other tab has only saved its clock, over a move that it had yet to hear of.
            (Some(ours), Some(theirs))
                if !theirs.history.includes(&ours.history) && ours.history.includes(&theirs.history) =>
            {
                model.saved_games.put(&id, &ours);
            }
            (Some(ours), theirs)
                if theirs.as_ref().map_or(is_unwritten, |theirs| !theirs.history.includes(&ours.history)) =>
            {
                let copy = model.saved_games.new_id();
                model.saved_games.put(&copy, &ours);
                if is_current {
                    self.id = Some(copy);
                }
                if theirs.is_some() {
                    model.warn(words::TWO_VERSIONS);
                }
            }
            (_, Some(theirs)) if is_current => {
                if theirs.history != self.game.history {
                    self.advice = None;
                }
                if theirs.puzzle != self.game.puzzle {
                    self.analysis = Analysis::new(theirs.puzzle.clone());
                }
                self.is_timed_elsewhere |= theirs.seconds > self.game.seconds;
                self.game = Game { seconds: theirs.seconds.max(self.game.seconds), ..theirs };
            }
            // It is gone from storage, so the next move saves it anew.
            _ if is_current => self.id = None,
            _ => {}
        }
    }

    pub(super) fn delete(&mut self, id: &str, saved_games: &mut SavedGames) {
        saved_games.delete(id);
        if self.id.as_deref() == Some(id) {
            self.switch_to(Game::new(self.game.puzzle.clone()), None);
        }
    }

    /// The controls of the page, with its list of saved games.
    pub(super) fn controls(&self, saved_games: &SavedGames) -> PlayPanel {
        let row = |id: &String, description, played| GameRow {
            id: id.clone(),
            description,
            played: Some(played).filter(|&played| played > 0),
            is_open: self.id.as_ref() == Some(id),
            is_readable: saved_games.get(id).is_some(),
        };
        let readable =
            saved_games.games().iter().map(|game| row(&game.id, words::saved_game(game), game.stamp.played));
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
