//! The Learn page. Its text, in `index.html`, is held to the engine.

use super::*;
use crate::app::protocol::learn::{LearnAction, Scene};
use crate::graph::Coloring;
use crate::numbers::grouped;

fn article() -> &'static str {
    let page = include_str!("../../../index.html");
    &page[page.find("<article").unwrap()..page.find("<h3>Further reading").unwrap()]
}

fn at(scene: &str) -> App {
    App::at(&format!("view=learn&scene={scene}"))
}

impl App {
    fn shown_puzzle(&self) -> &Puzzle {
        self.showing().shown.puzzle
    }
}

/// The figure that the text calls `scene.quantity`.
fn figure(name: &str) -> u64 {
    let (scene, quantity) = name.split_once('.').unwrap();
    let mut app = at(scene);
    let graph = app.shown_puzzle().graph().clone();
    let count = match quantity {
        "vertices" => graph.vertex_count(),
        "edges" => graph.edge_count(),
        "degree" => graph.neighbors(Vertex::new(0)).len(),
        "cliques" => graph.cliques().len(),
        "clique" => graph.clique(0).len(),
        "givens" => app.shown_puzzle().given_count(),
        "saturation" => app.panes.picture.blockers(app.panes.picture.active.unwrap().0).len(),
        "colors" => app.perform(Move::End).colors().highest().into(),
        "steps" => return app.perform(Move::End).step(),
        _ => panic!("{name} is no figure"),
    };
    count as u64
}

#[test]
fn each_number_in_the_text_is_the_one_that_the_engine_gives() {
    let (mut prose, mut wrong) = (String::new(), Vec::new());
    for (tag, text) in article().split('<').filter_map(|piece| piece.split_once('>')) {
        match tag.strip_prefix("data value=\"") {
            Some(name) => {
                let right = grouped(figure(name.trim_end_matches('"')));
                wrong.extend((text != right).then(|| format!("{name} is {right}, not {text}")));
            }
            None if tag.contains("chapter=") || ["time", "code"].contains(&tag) => {}
            None => prose += text,
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    // What is left are the sizes of boards.
    let numbers: Vec<_> = prose
        .split_whitespace()
        .filter(|word| word.contains(char::is_numeric) && !word.contains('×'))
        .collect();
    assert!(numbers.is_empty(), "{numbers:?} are held to nothing");
}

#[test]
fn the_text_names_every_scene_in_order_and_in_its_chapter() {
    let mut named = Vec::new();
    for (chapter, text) in article().split("<section").enumerate().skip(1) {
        for link in text.split("scene=").skip(1) {
            let scene: Scene = link[..link.find('"').unwrap()].parse().unwrap();
            assert_eq!(scene.chapter(), chapter, "{scene}");
            named.push(scene);
        }
    }
    named.dedup();
    assert_eq!(named, Scene::ALL);
}

#[test]
fn each_scene_shows_what_its_phrase_says() {
    for (scene, says) in [
        ("clique", "The 9 vertices of box 5"),
        ("only-digit", "So it must be 8."),
        ("saturation", "ties for the most colors ruled out"),
        ("hard", "and guesses"),
        ("failed", "It needed 11 colors."),
        ("dead-end", "Dead end."),
        ("forward", "That rules it out for"),
        ("cliques", "can still take"),
        ("still-guessing", "guesses"),
        ("wave", "That forces other colors, and then"),
        ("fill", "drawn at random"),
        ("remove", "still has only one solution"),
        ("put-back", "Two solutions."),
        ("made", "exactly one solution"),
    ] {
        assert!(at(scene).sentence().contains(says), "{scene}: {}", at(scene).sentence());
    }
    let map = at("map-four");
    let is_edge =
        |mark: &&Mark| matches!(**mark, Mark::Link(a, b, _) if map.shown_puzzle().graph().adjacent(a, b));
    assert_eq!(map.marks().iter().filter(is_edge).count(), 6);
}

#[test]
fn every_scene_reopens_from_its_link_and_opens_in_solve() {
    for &scene in Scene::ALL
        .iter()
        .filter(|scene| !matches!(scene, Scene::Worst | Scene::WorstEnd | Scene::TrapForward))
    {
        let mut app = at(scene.name());
        app.perform(Action::Press(1)).perform(Move::Step);
        assert_eq!(app.reopened().colors(), app.colors(), "{scene}");
        let mut puzzle = app.shown_puzzle().clone();
        if app.address().contains("own=") {
            puzzle = puzzle.with_givens(app.colors().to_vec());
        }
        assert_eq!(app.perform(LearnAction::OpenInSolve(scene.chapter())).view, View::Solve);
        assert_eq!([app.model.puzzle(), app.reopened().model.puzzle()], [&puzzle; 2], "{scene}");
    }
}

#[test]
fn the_readers_map_keeps_its_colors_as_a_graph_and_a_clash_is_named() {
    let mut app = App::at("view=learn");
    app.perform(Action::Press(0)).perform(Action::Press(1));
    assert_eq!(app.sentence(), "Venezuela and Colombia must differ, yet both are 1.");
    app.perform(Action::Press(1))
        .perform(LearnAction::Show(Scene::MapFour))
        .perform(LearnAction::Show(Scene::MapGraph));
    assert_eq!(app.sentence(), "No clash so far, and 11 to go.");
    app.perform(LearnAction::Reach(2)).perform(Action::Press(1)).perform(LearnAction::Reach(1));
    assert_eq!(app.sentence(), "No clash so far, and 11 to go.");
    assert_eq!(app.perform(Action::TakeOffer(0)).colors().colored_count(), 0);
}

#[test]
fn the_only_place_is_shown_once_the_reader_has_found_it() {
    let mut app = at("which-place");
    let Some(Step::Color { vertex, .. }) =
        Run::new(app.shown_puzzle(), &RunOptions::default().algorithm(Algorithm::Strategies)).unwrap().next()
    else {
        panic!("the strategies begin with a single")
    };
    assert!(app.perform(Action::Press(vertex.index() + 1)).sentence().starts_with("Not r"));
    assert!(app.perform(Action::Press(vertex.index())).address().contains("scene=only-place"));
}

#[test]
fn a_greedy_press_says_whether_it_was_forced() {
    let mut app = at("choose");
    assert_eq!(app.perform(Action::Press(79)).sentence(), "r9c8 takes 8, its only candidate.");
    assert_eq!(app.perform(Action::Press(1)).sentence(), "r1c2 takes 2, but that was a guess.");
}

#[test]
fn a_scene_that_opens_at_its_end_can_be_linked_at_its_start() {
    let mut app = at(Scene::Failed.name());
    let ending = app.sentence();
    let address = app.perform(Move::Start).address();
    assert_ne!(app.sentence(), ending);
    assert_eq!(App::at(&address).sentence(), app.sentence());
}
