//! What a bare graph gives back: its best coloring, its names, and the pictures of the examples.

use super::*;
use crate::scene::illustration::tests::meet;
use crate::scene::{Figure, Look, Role, Shape};

fn graph(text: &str) -> App {
    let mut app = App::new();
    app.resize_pane(0, 500.0);
    app.read(String::new(), text.into(), Some(crate::Format::Dimacs.into()), Intent::Open);
    app.settle();
    app
}

/// The queens' graph of a board with this side.
fn queens(side: usize) -> String {
    let attacks = |&(a, b): &(usize, usize)| {
        let (rows, columns) = ((a / side).abs_diff(b / side), (a % side).abs_diff(b % side));
        rows == 0 || columns == 0 || rows == columns
    };
    let pairs = (0..side * side).flat_map(|a| (0..a).map(move |b| (a, b))).filter(attacks);
    let edges: Vec<_> = pairs.map(|(a, b)| format!("e {} {}\n", a + 1, b + 1)).collect();
    format!("p edge {} {}\n{}", side * side, edges.len(), edges.concat())
}

const NAMED: &str =
    "p edge 3 2\nc name 1 =1+1\nc name 2 Smith, \"Jo\"\nc name 3 Introduction to Programming\ne 1 2\ne 2 3\n";

#[test]
fn the_answer_has_every_name_whole_and_as_text() {
    let app = graph(NAMED);
    let export = |what| app.export(what);
    assert_eq!(
        export(Export::Answer),
        "Color 1: Smith, \"Jo\"\nColor 2: =1+1, Introduction to Programming\n"
    );
    assert_eq!(
        export(Export::AnswerCsv),
        "vertex,color\n\"Smith, \"\"Jo\"\"\",1\n'=1+1,2\nIntroduction to Programming,2\n"
    );
    assert!(export(Export::Print).contains(">Introduction to Programming<"));
    let steps: String = app.csv(2, 2).unwrap().collect();
    assert_eq!(steps, "step,kind,vertex,row,column,color,name\n2,color,0,,,2,'=1+1\n");
}

#[test]
fn fewest_colors_ends_on_its_best_coloring_and_its_link_finds_that_again() {
    // Six queens' colors do not suffice on a 6×6 board, and seven do.
    let mut app = graph(&queens(6));
    assert!(app.answer().len() > 7);
    assert_eq!(
        app.perform(WatchAction::FewestColors).sentence(),
        "This coloring has 7 colors. A search has proved that 6 will not do, so the chromatic number is 7."
    );
    let colors = app.colors();
    assert!(!colors.contains(&Color::NONE) && app.model.puzzle().graph().clashes(colors).next().is_none());
    assert_eq!(app.answer().len(), 7);
    assert_eq!(app.reopened().answer(), app.answer());
}

#[test]
fn fewest_colors_tells_its_progress_and_keeps_the_best_when_stopped() {
    let mut app = graph(&queens(9));
    let greedy = app.answer().len();
    app.act(WatchAction::FewestColors).unwrap();
    assert!(app.frame() && app.sentence().contains("and at least 9 are needed. Tabu search is trying"));
    let sentence = app.perform(Action::TakeOffer(0)).sentence();
    assert!(
        app.answer().len() < greedy
            && sentence.starts_with(&format!("This coloring has {}", app.answer().len()))
    );
    assert_eq!(app.screen().story.offers, ["Search on"]);
}

#[test]
fn compare_gives_a_greedy_algorithm_the_colors_that_solve_does() {
    let mut app = graph(&queens(8));
    app.perform(Change::Preset(Preset::DsaturInterchange));
    assert!(app.ending().starts_with("Colored with 11 colors"));
    let mut app = graph(&queens(8));
    let change = Change::Preset(Preset::DsaturInterchange);
    app.perform(Action::Show(View::Compare)).perform(CompareAction::Change { side: 0, change });
    assert!(app.ending().starts_with("The left colored the graph with 11 colors"));
}

#[test]
fn tabu_search_shows_its_clashes_and_its_curve_is_their_number() {
    let mut app = App::at(&format!("p={}&algo=tabu&colors=7&seed=x&step=36", queens(6).replace('\n', "%0A")));
    let clashes = app.model.puzzle().graph().clashes(app.colors()).count();
    let links = app.marks().iter().filter(|mark| matches!(mark, Mark::Link(_, _, Tone::Trouble)));
    assert!(clashes > 10 && links.count() == clashes);
    assert_eq!(app.reopened().sentence(), app.sentence());
    let curve = app.page().playback().unwrap().1.curve().clone();
    assert_eq!(curve.columns(usize::MAX).nth(35).unwrap().high as usize, clashes);
    assert!(app.ending().starts_with("Colored with 7 colors"));
}

#[test]
fn colors_that_tabu_search_leaves_out_are_not_counted() {
    let app = App::at("algo=tabu&colors=9&step=99&p=p+edge+2+1%0Ae+1+2");
    assert!(app.colors().iter().any(|color| color.get() > 2));
    assert!(app.sentence().starts_with("Colored with 2 colors in"), "{}", app.sentence());
}

/// The patches under the names that are drawn, with those names.
fn labels(app: &App) -> Vec<(Point, Point, String)> {
    let shapes = app.draw(Canvas::FirstPane, Point::default());
    let label = |pair: &[Shape]| match pair {
        [Shape::Fill(Figure::Rectangle(corner, size, _), paint), Shape::Text { text, .. }]
            if paint.ink == Role::Page.faded(1.0).ink =>
        {
            Some((*corner, *corner + *size, text.clone()))
        }
        _ => None,
    };
    shapes.windows(2).filter_map(label).collect()
}

#[test]
fn no_label_hides_another_and_one_that_is_left_out_shows_on_hover_and_zoom() {
    let names: String = (1..=49).map(|number| format!("c name {number} Seminar number {number}\n")).collect();
    let mut app = graph(&queens(7).replacen('\n', &format!("\n{names}"), 1));
    let has = |app: &App, vertex: usize| {
        labels(app).iter().any(|label| label.2 == format!("Seminar number {}", vertex + 1))
    };
    let missing = (0..49).find(|&vertex| !has(&app, vertex)).unwrap();
    assert!(has(app.perform(StageAction::Hover(Some(missing))), missing));
    let shown = labels(&app);
    assert!(shown.len() > 5);
    for (index, (low, high, _)) in shown.iter().enumerate() {
        let is_apart = |(other_low, other_high, _): &(Point, Point, _)| {
            high.x <= other_low.x || other_high.x <= low.x || high.y <= other_low.y || other_high.y <= low.y
        };
        assert!(shown[..index].iter().all(is_apart));
    }
    let closer = StageAction::Look(Look::Closer);
    app.perform(select(missing)).perform(closer).perform(closer);
    app.perform(StageAction::Hover(None)).perform(StageAction::Select(None));
    assert!(has(&app, missing));
}

#[test]
fn two_things_meet_in_an_illustration_exactly_when_the_graph_has_their_edge() {
    for (index, example) in EXAMPLES.iter().enumerate() {
        let (Some(illustration), puzzle) = (examples::illustration(index), examples::puzzle(index)) else {
            continue;
        };
        for (a, b) in puzzle.graph().vertices().flat_map(|a| Vertex::first(a.index()).map(move |b| (a, b))) {
            let is_edge = puzzle.graph().adjacent(a, b);
            assert!(
                meet(illustration, puzzle.board(), a, b).is_none_or(|meet| meet == is_edge),
                "{} {a:?} {b:?}",
                example.title
            );
        }
    }
}

#[test]
fn a_country_is_hit_anywhere_inside_its_borders() {
    let mut app = example("Map of South America");
    app.resize_pane(0, 500.0);
    app.settle();
    let country = |x, y| {
        app.hit(0, Point::new(x, y), false).map(|vertex| app.model.puzzle().board().vertex_name(vertex))
    };
    // Manaus, Patagonia, and the open Atlantic.
    assert_eq!(
        [country(256.0, 141.0), country(200.0, 420.0), country(470.0, 470.0)],
        [Some("Brazil".into()), Some("Argentina".into()), None]
    );
}
