//! The Play page.

use super::*;
use crate::app::protocol::play::{GameRow, PlayPanel};
use crate::play::StoredGame;

const TEXTBOOK_SOLUTION: &str =
    "425386971873491652169527348948652137732148569516739824351874296284963715697215483";

impl App {
    fn playing(example: usize) -> Self {
        Self::at(&format!("view=play&p={}", examples::puzzle(example)))
    }

    pub(super) fn press(&mut self, vertex: usize, input: Input) -> &mut Self {
        self.perform(select(vertex)).perform(input)
    }

    pub(super) fn hint(&mut self) -> &mut Self {
        self.perform(PlayAction::Hint)
    }

    fn label(&self, vertex: usize) -> String {
        self.screen().cells.unwrap()[vertex].clone()
    }

    pub(super) fn play_panel(&self) -> PlayPanel {
        let Panel::Play(panel) = self.screen().panel else { panic!("Play is not showing") };
        panel
    }

    fn games(&self) -> Vec<GameRow> {
        self.play_panel().games
    }

    /// Takes what is to be saved, as working storage would.
    fn flush(&mut self) -> Vec<StoredGame> {
        let writes = self.model.saved_games.writes();
        for write in &writes {
            self.act(PlayAction::Written(write.id.clone())).unwrap();
        }
        writes
    }

    fn take_stored(&mut self, stored: Vec<StoredGame>) -> &mut Self {
        for game in stored {
            self.act(PlayAction::Stored(game)).unwrap();
        }
        self.settle()
    }
}

#[test]
fn hints_alone_finish_even_inkalas_puzzle_with_either_kind_of_notes() {
    for auto_notes in [false, true] {
        let mut app = App::playing(GREEDY_FAILS);
        if auto_notes {
            app.perform(PlayAction::AutoNotes);
        }
        let solved = (0..2000).any(|_| app.hint().sentence().starts_with("Solved"));
        assert!(solved);
        let position = app.perform(PlayAction::SolveFromHere).puzzle_text();
        assert!(position.starts_with("812753649943682175"));
    }
}

#[test]
fn a_hint_points_out_a_wrong_entry_never_erases_it_and_passes_over_unfinished_notes() {
    let mut app = App::playing(0);
    app.press(1, Input::Digit(6)).press(10, Input::Note(2));
    assert_eq!(app.hint().sentence(), "The entry at r1c2 is wrong.");
    assert_eq!(app.hint().label(1), "r1c2, color 6");
    assert_eq!(app.perform(Action::TakeOffer(0)).label(1), "r1c2, uncolored");
    assert_eq!(app.hint().screen().story.heading, "Hint 1 of 3: where to look");
}

#[test]
fn an_entry_hides_its_neighbors_notes_and_erasing_it_brings_them_back() {
    let mut app = App::playing(0);
    app.press(11, Input::Note(2)).press(11, Input::Note(3)).press(1, Input::Digit(2));
    assert_eq!(app.label(11), "r2c3, uncolored, candidates 3");
    assert_eq!(app.press(1, Input::Delete).label(11), "r2c3, uncolored, candidates 2 and 3");
    assert_eq!(app.press(0, Input::Digit(7)).label(0), "r1c1, given 4");
}

#[test]
fn a_color_that_follows_without_the_notes_is_hinted_first() {
    let mut app = App::playing(0);
    let plain = app.hint().hint().hint().sentence();
    app.press(1, Input::Note(2));
    assert_eq!(app.hint().hint().hint().sentence(), plain);
}

#[test]
fn the_last_entry_stops_the_clock_and_a_restart_is_then_another_game() {
    let mut app = App::playing(0);
    for (vertex, digit) in TEXTBOOK_SOLUTION.bytes().enumerate() {
        app.press(vertex, Input::Digit((digit - b'0').into())).perform(PlayAction::Second);
    }
    // The clock starts with the second cell, the first blank, and stops at the last.
    assert!(app.sentence().starts_with("Solved in 1:19, with no hint."), "{}", app.sentence());
    let games = app.press(1, Input::Clear).press(1, Input::Digit(2)).games();
    assert!(games[0].description.ends_with("49 cells left · 0:00"));
    assert!(games[1].description.ends_with("solved · 1:19"));
}

#[test]
fn a_link_carries_entries_and_notes() {
    let mut app = App::playing(0);
    app.press(1, Input::Digit(2)).press(3, Input::Note(3));
    assert!(app.address().contains("&sheet=1.2_3.0.3&"));
    assert_eq!(app.reopened().screen().cells, app.screen().cells);
}

#[test]
fn restarting_or_opening_another_puzzle_leaves_a_way_back() {
    let mut app = App::playing(0);
    app.press(1, Input::Digit(2)).press(1, Input::Clear);
    assert_eq!(app.label(1), "r1c2, uncolored");
    app.press(1, Input::Undo).perform(PlayAction::NewGame);
    let id = app.games().remove(0).id;
    assert_eq!(app.perform(PlayAction::ResumeGame(id)).label(1), "r1c2, color 2");
    assert!(app.screen().pad.unwrap().can_undo);
}

#[test]
fn a_second_tab_follows_the_first_and_when_both_have_moved_both_games_are_kept() {
    let (mut first, mut second) = (App::playing(0), App::new());
    second.take_stored(first.press(1, Input::Digit(2)).flush()).perform(Action::Show(View::Play));
    assert_eq!(second.take_stored(first.press(3, Input::Digit(3)).flush()).label(3), "r1c4, color 3");

    let pending = first.press(4, Input::Digit(8)).flush();
    second.press(5, Input::Digit(6)).take_stored(pending);
    assert_eq!((second.games().len(), second.label(5)), (2, "r1c6, color 6".into()));
    assert!(second.warnings().contains("Both versions"));
    assert_eq!(first.take_stored(second.flush()).label(4), "r1c5, color 8");
}

#[test]
fn a_damaged_game_is_reported_and_never_overwritten() {
    let mut app = App::playing(0);
    let id = app.press(1, Input::Digit(2)).flush().remove(0).id;
    app.take_stored(vec![StoredGame { id: id.clone(), text: Some("v=1&p=12".into()) }])
        .press(3, Input::Digit(3));
    assert!(app.warnings().contains("damaged"));
    assert!(
        matches!(&app.model.saved_games.writes()[..], [StoredGame { id: other, text: Some(text) }] if *other != id && text.contains("1.2*3.3"))
    );
}

/// A new page whose storage holds `stored`.
pub(super) fn with_storage(stored: Vec<StoredGame>) -> App {
    let mut app = App::new();
    app.take_stored(stored).perform(Action::Show(View::Play));
    app
}

fn seconds(app: &mut App, count: usize) -> &mut App {
    for _ in 0..count {
        app.perform(PlayAction::Second);
    }
    app
}

fn reload(app: &App) -> Action {
    let address = app.screen().address;
    Action::OpenLink { fragment: address.fragment, game: address.game, work: None }
}

pub(super) fn import(app: &mut App, file: impl Into<Vec<u8>>) -> String {
    app.perform(PlayAction::ImportGames(file.into())).play_panel().import_report
}

#[test]
fn of_the_address_and_the_saved_game_the_later_wins() {
    let mut app = App::playing(0);
    app.model.saved_games.now = 100;
    let stored = app.press(1, Input::Digit(2)).press(3, Input::Digit(3)).flush();
    // Storage takes nothing more. The position that the address goes on to is also one of the history.
    app.model.saved_games.now = 200;
    app.press(3, Input::Delete);
    let mut reloaded = with_storage(stored.clone());
    assert_eq!(reloaded.perform(reload(&app)).label(3), "r1c4, uncolored");
    assert_eq!(
        (reloaded.press(3, Input::Undo).label(3), reloaded.games().len()),
        ("r1c4, color 3".into(), 1)
    );

    let mut later = with_storage(stored);
    later.model.saved_games.now = 300;
    let mut reloaded = with_storage(later.press(4, Input::Digit(8)).flush());
    assert_eq!(reloaded.perform(reload(&app)).label(4), "r1c5, color 8");
}

#[test]
fn an_old_bookmark_leads_to_the_later_position_and_offers_its_own() {
    let mut app = App::playing(0);
    let bookmarks =
        [(app.address(), "r1c2, uncolored"), (app.press(1, Input::Digit(2)).address(), "r1c2, color 2")];
    let stored = seconds(app.press(3, Input::Digit(3)), 7).flush();
    for (bookmark, then) in bookmarks {
        let mut app = with_storage(stored.clone());
        assert!(app.perform(open(&bookmark)).sentence().contains("later position"));
        assert_eq!(app.press(4, Input::Digit(8)).games().len(), 1);
        assert!(app.games()[0].description.ends_with("47 cells left · 0:07"));
        app.perform(open(&bookmark)).perform(Action::TakeOffer(1));
        assert_eq!((app.label(1), app.label(3)), (then.into(), "r1c4, uncolored".into()));
    }
}

#[test]
fn tabs_that_write_at_the_same_instant_lose_no_move() {
    let mut first = App::playing(0);
    let mut second = with_storage(first.press(1, Input::Digit(2)).flush());
    // Each write succeeds, and storage ends up with the second tab's: first its clock, and then a move.
    first.press(3, Input::Digit(3)).flush();
    first.take_stored(seconds(&mut second, 1).flush());
    second.take_stored(first.flush());
    assert_eq!((second.label(3), second.games().len()), ("r1c4, color 3".into(), 1));

    first.press(4, Input::Digit(8)).flush();
    first.take_stored(second.press(5, Input::Digit(6)).flush());
    second.take_stored(first.flush());
    assert_eq!((first.label(4), second.label(5)), ("r1c5, color 8".into(), "r1c6, color 6".into()));
    assert_eq!((first.games().len(), second.games().len()), (2, 2));
}

#[test]
fn every_second_is_saved_and_two_tabs_count_it_once() {
    let mut first = App::playing(0);
    let mut second = with_storage(first.press(1, Input::Digit(2)).flush());
    for _ in 0..3 {
        second.take_stored(seconds(&mut first, 1).flush());
        first.take_stored(seconds(&mut second, 1).flush());
    }
    assert!(second.games()[0].description.ends_with("0:03"));
}

#[test]
fn erasing_spares_the_notes_that_are_hidden() {
    let mut app = App::playing(0);
    app.press(11, Input::Note(2)).perform(PlayAction::AutoNotes).press(11, Input::Delete);
    assert_eq!(app.perform(PlayAction::AutoNotes).label(11), "r2c3, uncolored, candidates 2");
}

#[test]
fn undo_leaves_the_automatic_notes_that_a_game_began_with() {
    let mut app = App::playing(0);
    app.perform(PlayAction::AutoNotes).perform(PlayAction::NewGame);
    for mut app in [app.reopened(), app] {
        assert!(app.press(0, Input::Undo).address().contains("sheet=auto&"));
    }
}

#[test]
fn a_refused_note_gets_its_reason() {
    let mut app = App::playing(0);
    let refusal = app.press(1, Input::Note(4)).sentence();
    assert!(refusal.starts_with("r1c2 cannot take the note 4: its neighbor r1c1 is 4."));
    assert!(app.press(0, Input::Note(2)).sentence().starts_with("r1c1 is 4, and only an empty cell"));
    assert!(app.press(1, Input::Note(2)).sentence().starts_with("r1c2 has the notes 2."));
}

#[test]
fn typing_starts_at_the_first_cell_and_backspace_takes_back_what_was_typed() {
    let mut app = App::playing(0);
    app.perform(select(40)).perform(Action::Show(View::Edit));
    for digit in [1, 2, 3] {
        app.perform(Input::Digit(digit));
    }
    assert!(app.puzzle_text().starts_with("123."));
    app.press(1, Input::Digit(7)).perform(Input::Backspace);
    assert!(app.puzzle_text().starts_with("1.3."));
    assert!(app.press(2, Input::Backspace).puzzle_text().starts_with("1..."));
}

#[test]
fn a_file_of_games_adds_to_those_that_are_there_and_names_what_it_cannot_read() {
    let mut home = App::playing(0);
    home.model.saved_games.now = 100;
    let mut away = with_storage(home.press(1, Input::Digit(2)).flush());
    let file = home.press(3, Input::Digit(3)).model.saved_games.export();
    away.model.saved_games.now = 200;
    away.press(4, Input::Digit(8));

    let mangled = format!("\u{feff}{file}v=1&p=12\nv=2\n").replace('\n', "\r\n");
    assert_eq!(
        import(&mut away, mangled),
        "Added 1 game. Line 3 cannot be read: it is damaged. Line 4 cannot be read: it is from a later version of this page."
    );
    assert_eq!(import(&mut away, file), "Added 0 games. Skipped 1 that you have already.");
    assert!(import(&mut away, TEXTBOOK_SOLUTION).contains("no saved game"));
    let games = away.games();
    assert_eq!(
        (Vec::from_iter(games.iter().map(|game| game.played)), away.label(4)),
        (vec![Some(200), Some(100)], "r1c5, color 8".into())
    );
    assert_eq!(away.perform(PlayAction::ResumeGame(games[1].id.clone())).label(3), "r1c4, color 3");
}
