//! Nothing that a person made is lost: not by a tab, a reload, or Back.

use std::collections::HashMap;

use super::play::import;
use super::*;
use crate::GraphOptions;
use crate::app::protocol::StoredWork;
use crate::app::protocol::draw::DrawAction;
use crate::app::protocol::learn::{LearnAction, Scene};
use crate::graph::Coloring;

/// Greedy DSatur takes four colors here, and three will do.
fn tasks() -> Puzzle {
    example("DSatur is not optimal").model.puzzle().clone()
}

/// The same with so many lone vertices that no link holds it.
fn many_tasks() -> Puzzle {
    Puzzle::from_edges(1500, tasks().graph().edges(), GraphOptions::default()).unwrap()
}

/// The browser's database, as `www/core/works.js` uses it.
#[derive(Default)]
pub(super) struct Storage(HashMap<String, StoredWork>);

impl Storage {
    pub fn keep(&mut self, app: &mut App) {
        let Some(key) = app.screen().work.map(|work| work.key) else { return };
        if let Some(stored) = self.0.get(&key) {
            app.act(Action::Recall(stored.clone())).unwrap();
        }
        let (text, findings) = (app.stored_text(&key), Some(app.model.current.findings().keys().to_string()));
        let log = Some(app.model.current.log.to_link());
        self.0.insert(key.clone(), StoredWork { key, text, findings, log });
    }

    pub fn reload(&mut self, app: &mut App) -> App {
        self.keep(app);
        let (mut again, Screen { address, work, .. }) = (App::new(), app.screen());
        let work = work.map(|work| work.key);
        for stored in work.iter().map(|key| self.0[key].clone()) {
            again.act(Action::Recall(stored)).unwrap();
        }
        for write in app.model.saved_games.writes() {
            again.act(PlayAction::Stored(write)).unwrap();
        }
        again.act(Action::OpenLink { fragment: address.fragment, game: address.game, work }).unwrap();
        again
    }
}

impl App {
    fn reloaded(&mut self) -> App {
        let mut again = Storage::default().reload(self);
        again.settle();
        again
    }

    pub(super) fn stored_text(&self, key: &str) -> Option<String> {
        self.model.stored_puzzle(key).map(|puzzle| puzzle.to_string())
    }

    /// How many colors the list under Answer has.
    fn answer_colors(&mut self) -> usize {
        self.settle().answer().len()
    }
}

#[test]
fn the_best_coloring_outlasts_a_reload_an_unchanged_edit_learn_and_the_same_file() {
    for graph in [tasks(), many_tasks()] {
        let mut app = App::new();
        assert_eq!(app.bring(&graph.to_string()).answer_colors(), 4);
        let best = app.perform(WatchAction::FewestColors).answer();
        assert_eq!(best.len(), 3);
        // Before any work is done, so it is not found again but read.
        assert_eq!(Storage::default().reload(&mut app).answer(), best);

        assert_eq!(app.bring(&graph.to_string()).answer(), best);
        let mut in_learn = app.perform(Action::Show(View::Learn)).reloaded();
        assert_eq!(in_learn.perform(Action::Show(View::Solve)).answer(), best);

        let address = app.perform(Action::Show(View::Solve)).address();
        assert_eq!(app.perform(Action::OpenExample(0)).perform(open(address)).answer(), best);
    }
    let mut app = App::new();
    let best = app.bring(&tasks().to_string()).perform(WatchAction::FewestColors).answer();
    assert_eq!(app.perform(Action::TakeTo(View::Draw)).perform(Action::Show(View::Solve)).answer(), best);
}

#[test]
fn a_file_that_is_opened_on_another_day_gets_its_stored_coloring() {
    let (mut storage, mut app, mut later) = (Storage::default(), App::new(), App::new());
    storage.keep(app.bring(&many_tasks().to_string()).perform(WatchAction::FewestColors));
    storage.keep(later.bring(&many_tasks().to_string()));
    assert_eq!(later.answer_colors(), 3);
}

#[test]
fn a_stored_graph_that_is_damaged_is_refused_like_one_that_is_gone() {
    let (address, mut again) = (App::new().bring(&many_tasks().to_string()).address(), App::new());
    let stored = |text: String| {
        Action::Recall(StoredWork { key: String::new(), text: Some(text), findings: None, log: None })
    };
    assert!(again.perform(stored("damaged".into())).act(open(&address)).is_err());
    assert_eq!(
        again.perform(stored(many_tasks().to_string())).perform(open(address)).model.puzzle(),
        &many_tasks()
    );
}

#[test]
fn a_coloring_from_storage_or_a_link_counts_only_if_it_is_right() {
    let link = App::new().bring(&tasks().to_string()).address();
    let colors = |best: &str| App::at(&format!("{link}&best={best}")).answer_colors();
    assert_eq!(colors("1.2.1.2.3.3.1"), 4, "A and G clash");
    assert_eq!(colors("1.2.3.2.3.1.0"), 4, "G has no color");
    assert_eq!(colors("1.2.3.2.3.1"), 4, "G is missing");
    assert_eq!(colors("1.2.3.2.3.1.3"), 3);
}

#[test]
fn a_typed_or_generated_puzzle_is_on_every_tab_and_is_stored_at_once() {
    let mut typed = App::at("view=edit");
    typed.perform(Input::Digit(5)).perform(Input::Digit(3));
    let mut generated = App::new();
    generated.perform(Action::Show(View::Generate)).perform(GenerateAction::Start);
    for mut app in [typed, generated] {
        let made = app.puzzle_text();
        assert_eq!(app.stored_text(&app.screen().work.unwrap().key), Some(made.clone()));
        for view in [View::Play, View::Solve, View::Compare] {
            assert_eq!(app.perform(Action::Show(view)).puzzle_text(), made, "{view}");
        }
    }
}

#[test]
fn solve_from_here_and_back_is_the_same_game() {
    let mut app = inkala("view=play");
    let game = app.press(1, Input::Digit(1)).screen().address.game;
    app.perform(PlayAction::SolveFromHere).perform(Action::Show(View::Play));
    assert_eq!(app.screen().address.game, game);
}

#[test]
fn erasing_an_empty_cell_leaves_the_given_before_it() {
    for key in [Input::Delete, Input::Backspace] {
        let mut app = App::at("view=edit&p=1...............");
        assert_eq!(app.press(1, key).puzzle_text(), "1...............");
    }
}

#[test]
fn undo_after_a_reload_does_not_take_the_drawing() {
    let mut app = App::at("view=draw");
    (0..5).for_each(|_| _ = app.perform(DrawAction::Add));
    assert_eq!(app.reloaded().perform(Input::Undo).colors().len(), 5);
}

#[test]
fn every_stage_of_the_largest_drawing_has_an_address_that_opens_anywhere() {
    let ring = |step: u16| (0..998).map(move |at| (Vertex::new(at), Vertex::new((at + step) % 998)));
    let large = Puzzle::from_edges(998, (1..=20).flat_map(ring), GraphOptions::default()).unwrap();
    let mut app = App::at("view=draw&layout=circle");
    app.bring(&large.to_string());
    for count in [999, 1000] {
        let again = App::at(&app.perform(DrawAction::Add).address());
        assert_eq!((again.model.puzzle(), again.colors().len()), (app.model.puzzle(), count));
    }
}

#[test]
fn a_file_opened_in_draw_is_another_place_and_another_draft_but_a_stroke_is_neither() {
    let mut app = App::at("view=draw");
    let moment = |app: &mut App| (app.screen().address.place, app.screen().work.unwrap().draft);
    let first = moment(app.perform(DrawAction::Add));
    assert_eq!(moment(app.perform(DrawAction::Add)), first);
    let opened = moment(app.bring("p edge 3 1\ne 1 2\n"));
    assert!(opened.0 != first.0 && opened.1 != first.1);
}

#[test]
fn the_readers_colors_outlast_a_chapters_dot_and_a_reload_and_go_along_to_solve() {
    let mut app = App::at("view=learn");
    let colors = app.perform(Action::Press(0)).perform(Action::Press(4)).colors().to_vec();
    assert_eq!(colors.colored_count(), 2);
    app.perform(open("view=learn&chapter=2"));
    let Panel::Learn(panel) = app.screen().panel else { panic!("Learn is not showing") };
    assert_eq!(app.perform(open("view=learn&chapter=1")).colors(), colors);

    let mut again = App::new();
    again.perform(LearnAction::Recall(panel.colorings));
    assert_eq!(again.perform(LearnAction::Show(Scene::MapGraph)).colors(), colors);
    again.perform(LearnAction::OpenInSolve(1));
    assert_eq!((again.view, again.colors()), (View::Solve, &colors[..]));
    assert!(again.screen().graph.is_illustrated);
}

#[test]
fn a_log_that_is_too_long_for_a_link_outlasts_a_reload_and_the_log_of_a_link() {
    let mut app = App::at("view=check&algo=any");
    app.perform(SolveAction::CheckSteps("r1c2=2\nr1c2=0\n".repeat(600).into()));
    let again = app.reloaded();
    assert_eq!((again.step(), again.sentence()), (1200, app.sentence()));

    let (address, own) = (app.address(), app.model.current.log.to_link());
    assert_eq!(app.perform(open("view=check&algo=any&log=1.2&step=1")).model.current.log.to_link(), own);
    assert_eq!(app.perform(open(address)).step(), 1200);
}

#[test]
fn the_count_of_hints_outlasts_a_reload_before_any_move() {
    let mut again = inkala("view=play").hint().reloaded();
    assert_eq!(again.screen().story.heading, "Hint 1 of 3: where to look");
    again.perform(PlayAction::Second);
    assert!(again.model.saved_games.writes()[0].text.as_ref().unwrap().contains("&hints=1&"));
}

#[test]
fn a_later_copy_of_a_game_takes_its_place_and_another_attempt_does_not() {
    let game = |moves: &str, at: u32| {
        format!("v=1&p=1.....2..3.....4&level=&turn=1&seconds={at}&hints=0&moves={moves}&at={at}&end\n")
    };
    let mut app = App::at("view=play");
    import(&mut app, game("1.2", 1));
    let report = import(&mut app, game("1.2*2.3", 2) + &game("1.4", 1) + &game("1.2", 1));
    assert_eq!(report, "Added 1 game. Brought 1 up to date. Skipped 1 that you have already.");
    assert_eq!(app.play_panel().games.len(), 2);
}

#[test]
fn the_browser_is_asked_to_keep_storage_only_after_real_work() {
    let mut app = inkala("view=play");
    let mut asked = (0..30).map(|_| app.press(1, Input::Digit(1)).screen());
    assert_eq!(asked.position(|screen| screen.is_worth_keeping), Some(19));
}
