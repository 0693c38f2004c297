//! Bare graphs that are colored by hand, and those with givens.

use super::play::with_storage;
use super::*;
use crate::GraphOptions;

const RING: [(u16, u16); 5] = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)];
const PATH: [(u16, u16); 3] = [(0, 1), (1, 2), (2, 3)];

fn graph(edges: &[(u16, u16)], givens: &[u16], rest: &str) -> App {
    let edges = edges.iter().map(|&(a, b)| (Vertex::new(a), Vertex::new(b)));
    let options = GraphOptions::default().givens(givens.iter().copied().map(Color::new));
    let text = Puzzle::from_edges(givens.len(), edges, options).unwrap().to_string();
    App::at(&format!("p={}&{rest}", text.replace('\n', "%0A")))
}

impl App {
    /// Gives each vertex its color, where that is not 0.
    fn paint(&mut self, colors: &[u16]) -> &mut Self {
        for (vertex, &color) in colors.iter().enumerate().filter(|(_, color)| **color > 0) {
            self.press(vertex, Input::Digit(color));
        }
        self
    }
}

#[test]
fn play_keeps_the_graph_marks_clashes_and_counts_colors() {
    let mut app = graph(&RING, &[0; 5], "");
    app.perform(Action::Show(View::Play)).paint(&[1, 1]);
    assert!(app.sentence().contains("v1 and v2 are joined, yet both are 1."), "{}", app.sentence());
    let link = Mark::Link(Vertex::new(0), Vertex::new(1), Tone::Trouble);
    assert!(app.marks().contains(&link));
    assert_eq!(app.paint(&[0, 40]).facts(), "2 colors used");
    assert_eq!(app.sentence(), "v2 is 40. 3 vertices to go, with 2 colors so far.");
    assert_eq!(app.reopened().colors(), app.colors());
}

#[test]
fn a_graph_in_play_is_still_there_in_solve_after_a_reload() {
    assert!(graph(&RING, &[0; 5], "view=play").perform(Action::Show(View::Solve)).screen().bare.is_some());
}

#[test]
fn it_asks_for_fewer_colors_until_none_would_do() {
    let mut app = graph(&RING, &[0; 5], "view=play");
    assert_eq!(
        app.paint(&[1, 2, 3, 1, 4]).sentence(),
        "Colored with 4 colors. Can you do it with fewer? It can be done."
    );
    let best = app.paint(&[0, 0, 0, 0, 2]).sentence();
    assert!(best.ends_with("Nobody can do it with fewer: a search has tried every way."));
    let mut app = graph(&PATH, &[0; 4], "view=play");
    assert!(app.paint(&[1, 2, 1, 2]).sentence().ends_with("2 of its vertices are all joined to each other."));
}

#[test]
fn the_challenge_heeds_givens_but_not_their_numbers() {
    let challenge = |givens, colors| graph(&PATH, givens, "view=play").paint(colors).sentence();
    assert!(challenge(&[1, 0, 0, 1], &[0, 2, 3]).ends_with("keeps the givens."));
    assert!(challenge(&[7, 0, 0, 0], &[0, 1, 2, 1]).ends_with("It can be done."));
}

#[test]
fn a_game_on_a_graph_is_saved_with_its_history() {
    let mut app = graph(&RING, &[0, 0, 0, 0, 3], "view=play");
    let mut again = with_storage(app.paint(&[1, 12]).model.saved_games.writes());
    assert_eq!(again.colors(), [1, 12, 0, 0, 3].map(Color::new));
    assert_eq!(again.perform(Input::Undo).colors(), [1, 0, 0, 0, 3].map(Color::new));
}

#[test]
fn fewest_colors_heeds_the_givens_and_does_not_call_that_the_chromatic_number() {
    // A path needs two colors, or three if its ends are alike, whatever numbers the givens have.
    for (givens, fewest) in
        [([2, 0, 0, 0], 2), ([1, 0, 0, 1], 3), ([2, 0, 0, 2], 3), ([0, 40, 0, 0], 2), ([5, 0, 9, 0], 3)]
    {
        let mut app = graph(&PATH, &givens, "");
        app.perform(WatchAction::FewestColors);
        let bounds = app.model.current.bounds().unwrap();
        assert_eq!((bounds.lower, bounds.upper), (fewest, fewest), "{givens:?}");
        assert!(!format!("{:?}", app.screen()).to_lowercase().contains("chromatic"), "{}", app.sentence());
    }
}

#[test]
fn givens_that_clash_leave_no_bounds_and_lead_back_to_the_drawing() {
    let mut app = graph(&PATH, &[1, 1, 0, 0], "");
    assert_eq!(app.sentence(), "No solution. v1 and v2 are joined, yet both are 1.");
    assert!(app.model.current.bounds().is_none() && app.screen().puzzle.facts.alarm);
    assert_eq!(app.perform(Action::TakeOffer(0)).view, View::Draw);
}

#[test]
fn every_page_and_algorithm_shows_the_givens_of_a_graph() {
    for givens in [[0, 40, 0, 0], [1, 1, 0, 0], [1, 2, 1, 2], [0, 3, 0, 0]] {
        for &algorithm in Algorithm::ALL {
            let mut app = graph(&PATH, &givens, &format!("algo={algorithm}&colors=2"));
            app.resize_pane(0, 400.0);
            for view in [View::Solve, View::Predict, View::Check, View::Compare, View::Play, View::Draw] {
                for action in [Action::Show(view), select(2), Action::Move(Move::End)] {
                    app.perform(action).screen();
                    app.draw(Canvas::FirstPane, Point::splat(400.0));
                    let mut shown = app.colors().iter().zip(givens);
                    assert!(
                        shown.all(|(color, given)| given == 0 || color.get() == given),
                        "{algorithm} {view}"
                    );
                }
            }
        }
    }
}

#[test]
fn solve_and_play_count_the_colors_in_use_and_not_the_highest() {
    let mut app = graph(&PATH[..2], &[7, 0, 0], "");
    assert_eq!(app.facts(), "3 vertices · needs 2 colors with its givens");
    assert_eq!(app.export(Export::Answer), "Color 1: v2\nColor 7: v1, v3\n");
    app.perform(Action::Show(View::Play)).paint(&[0, 1, 7]);
    assert!(app.sentence().starts_with("Colored with 2 colors. Nobody can do it with fewer"));
}

#[test]
fn the_list_under_answer_says_whether_it_is_the_coloring_in_the_picture() {
    let mut app = App::new();
    app.perform(Action::OpenExample(words::examples::CROWN)).perform(Move::End);
    assert!(app.screen().bare.unwrap().answer_title.starts_with("The best coloring so far"));
    app.perform(WatchAction::FewestColors);
    assert_eq!(app.screen().bare.unwrap().answer_title, "The coloring in the picture");
}

#[test]
fn the_sentence_names_the_clash_that_was_just_made() {
    let mut app = graph(&RING, &[0; 5], "view=play");
    assert!(app.paint(&[1, 1, 2, 2]).sentence().contains("v3 and v4 are joined"), "{}", app.sentence());
}
