//! Drawing a graph.

use itertools::Itertools;

use super::*;
use crate::app::protocol::draw::{DrawAction, Pointer, Tool};
use crate::graph::Place;
use crate::scene::Look;

/// In a pane of this size the sheet runs from 80 to 920.
const PANE: f32 = 1000.0;
const LEFT: (f32, f32) = (164.0, 500.0);
const TOP: (f32, f32) = (500.0, 164.0);
const RIGHT: (f32, f32) = (836.0, 500.0);

impl App {
    fn stroke(&mut self, from: (f32, f32), to: (f32, f32)) -> &mut Self {
        let at = |(x, y)| Pointer { pane: 0, x, y, rough: false };
        self.perform(DrawAction::Down { at: at(from), shift: false });
        self.perform(DrawAction::Point(at(to))).perform(DrawAction::Up)
    }

    fn click(&mut self, at: (f32, f32)) -> &mut Self {
        self.stroke(at, at)
    }

    /// The names, and then the edges by the names of their ends.
    fn outline(&self) -> String {
        let board = self.model.puzzle().board();
        let edges =
            board.graph().edges().map(|(a, b)| format!("{}-{}", board.vertex_name(a), board.vertex_name(b)));
        board.names().iter().cloned().chain(edges).join(" ")
    }

    fn places(&self) -> Vec<(u16, u16)> {
        self.model.puzzle().board().places().iter().map(|&Place { x, y }| (x, y)).collect()
    }
}

fn path() -> App {
    let mut app = App::new();
    app.resize_pane(0, PANE);
    app.perform(Action::Show(View::Draw)).click(LEFT).click(TOP).stroke(LEFT, TOP).stroke(TOP, RIGHT);
    app
}

#[test]
fn a_click_adds_a_vertex_and_a_drag_joins_or_parts_two() {
    let mut app = path();
    assert_eq!(app.outline(), "A B C A-B B-C");
    assert_eq!(app.places(), [(100, 500), (500, 100), (900, 500)]);
    assert_eq!(app.stroke(TOP, LEFT).outline(), "A B C B-C");
    assert!(app.sentence().starts_with("Removed the edge between B and A."));
    assert_eq!(app.stroke((164.0, 836.0), (836.0, 836.0)).outline(), "A B C D E B-C D-E");
}

#[test]
fn a_deletion_leaves_the_others_their_names_places_and_givens() {
    let mut app = path();
    app.perform(Input::Digit(2)).perform(DrawAction::Tool(Tool::Eraser));
    assert_eq!(app.click(LEFT).outline(), "B C B-C");
    assert_eq!(app.places(), [(500, 100), (900, 500)]);
    assert_eq!(app.model.puzzle().givens(), [0, 2].map(Color::new));
    assert_eq!(app.click((668.0, 336.0)).outline(), "B C");
}

#[test]
fn undo_and_redo_pass_through_every_change() {
    let mut app = path();
    let mut stages = vec![app.puzzle_text()];
    for action in [
        Action::Draw(DrawAction::Rename(" Art & <b> ".into())),
        Action::Draw(DrawAction::Nudge { x: -1, y: 1 }),
        Action::Input(Input::Note(2)),
        Action::Input(Input::Delete),
        Action::Draw(DrawAction::Add),
        Action::Input(Input::Clear),
    ] {
        assert!(!stages.contains(&app.perform(action).puzzle_text()));
        stages.push(app.puzzle_text());
    }
    for stage in stages.iter().rev().skip(1) {
        assert_eq!(app.perform(Input::Undo).puzzle_text(), *stage);
    }
    for stage in &stages[1..] {
        assert_eq!(app.perform(Input::Redo).puzzle_text(), *stage);
    }
}

#[test]
fn a_bad_name_is_refused_and_changes_nothing() {
    let mut app = path();
    for (name, message) in [
        ("A".to_owned(), "Another vertex is named \"A\"."),
        (" ".into(), "The name is empty."),
        ("x".repeat(101), "The name has more than 100 characters."),
    ] {
        assert_eq!(app.act(DrawAction::Rename(name)).unwrap_err().to_string(), message);
    }
    assert_eq!(app.outline(), "A B C A-B B-C");
}

#[test]
fn a_drawing_survives_links_exports_and_other_pages() {
    let mut app = path();
    app.perform(DrawAction::Tool(Tool::Move)).stroke(TOP, (500.0, 2000.0)).perform(Input::Digit(3));
    assert_eq!(app.places()[1], (500, 1000));
    let drawn = app.model.puzzle().clone();
    assert_eq!(*app.reopened().model.puzzle(), drawn);
    assert_eq!(drawn.to_dimacs().parse(), Ok(drawn.clone()));
    for view in [View::Solve, View::Compare, View::Play] {
        assert_eq!(app.perform(Action::Show(view)).screen().graph.layout, Layout::Drawn);
        assert_eq!(*app.reopened().showing().shown.puzzle, drawn);
    }
    app.perform(StageAction::Layout(Layout::Circle)).perform(Action::TakeTo(View::Draw));
    assert_eq!(*app.model.puzzle(), drawn);
    assert_eq!(*app.perform(Action::OpenExample(0)).perform(Action::Show(View::Draw)).model.puzzle(), drawn);
}

#[test]
fn a_graph_without_places_is_taken_as_it_stands_on_screen() {
    let mut app = App::at("p=p+edge+4+1%0Ae+1+2%0A&layout=circle");
    app.resize_pane(0, PANE);
    app.perform(StageAction::Drag { pane: 0, vertex: 3, x: 500.0, y: 500.0 });
    // The circle's radius is 400 of the sheet's 840 pixels.
    assert_eq!(
        app.perform(Action::TakeTo(View::Draw)).places(),
        [(500, 24), (976, 500), (500, 976), (500, 500)]
    );
    assert_eq!(app.perform(DrawAction::Add).outline(), "v1 v2 v3 v4 v5 v1-v2");
}

#[test]
fn a_late_move_of_the_pointer_does_not_bring_the_sheet_back() {
    let mut app = path();
    app.perform(Action::OpenExample(0)).click(TOP);
    assert_eq!((app.view, app.model.current.example), (View::Solve, Some(0)));
}

#[test]
fn a_zoom_outlasts_an_edit() {
    let mut app = path();
    app.perform(StageAction::Look(Look::Zoom { factor: 2.0, x: 0.5, y: 0.5 }));
    app.click((500.0, 500.0)).click((668.0, 500.0));
    assert_eq!(app.places()[3..], [(500, 500), (600, 500)]);
}

#[test]
fn vertices_that_the_keyboard_adds_keep_apart() {
    let mut app = App::at("view=draw");
    for _ in 0..30 {
        app.perform(DrawAction::Add);
    }
    let places = app.places();
    for (index, a) in places.iter().enumerate() {
        assert!(
            places[..index].iter().all(|b| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) >= 100),
            "{places:?}"
        );
    }
    assert!(app.outline().ends_with("Y Z v27 v28 v29 v30"));
}

#[test]
fn a_graph_that_is_too_large_to_draw_says_so() {
    let mut app = App::at("p=p+edge+1001+0");
    for view in [View::Draw, View::Play] {
        assert_eq!(app.perform(Action::TakeTo(view)).view, View::Solve);
        assert!(app.warnings().contains("only up to 1,000 vertices"));
    }
    let mut app = App::at("p=p+edge+1000+0&view=draw&layout=circle");
    assert_eq!(app.perform(DrawAction::Add).places().len(), 1000);
    assert!(app.warnings().contains("only up to 1,000 vertices"));
}
