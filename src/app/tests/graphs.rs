//! Bare graphs on the page.

use super::*;
use crate::scene::{Figure, Look, Role, Shape};

#[test]
fn fewest_colors_proves_the_chromatic_number_of_each_example_and_not_before() {
    // A clique of 4, an interval graph with no more than 3 at once, an odd wheel, a map, and two checked by trying all colorings.
    for (title, clique, greedy, chromatic) in [
        ("Exam timetable", 4, 4, 4),
        ("Register allocation", 3, 3, 3),
        ("Radio frequencies", 3, 4, 4),
        ("Map of South America", 4, 4, 4),
        ("Petersen graph", 2, 3, 3),
        ("DSatur is not optimal", 3, 4, 3),
    ] {
        let mut app = example(title);
        let sentence = app.ending();
        assert!(sentence.starts_with(&format!("Colored with {greedy} colors")), "{sentence}");
        assert_eq!(sentence.contains("chromatic number"), clique == greedy, "{sentence}");
        assert_eq!(app.screen().bare.unwrap().bounds[0].1, clique);
        let sentence = app.perform(WatchAction::FewestColors).sentence();
        assert!(sentence.ends_with(&format!("the chromatic number is {chromatic}.")), "{sentence}");
        assert_eq!(app.reopened().address(), app.address());
    }
}

#[test]
fn a_graph_opens_only_where_it_can_be_shown() {
    let mut app = example("Petersen graph");
    let link = app.address();
    assert!(app.act(open(format!("{link}&view=edit"))).is_err());
    assert_eq!(app.perform(Action::TakeTo(View::Edit)).view, View::Solve);
    assert_eq!(app.perform(Action::Show(View::Compare)).screen().bare.unwrap().colors, Some(3));
}

#[test]
fn every_page_of_a_graph_without_vertices_or_edges_can_be_drawn() {
    for (count, view) in itertools::iproduct!([0, 1, 50], ["solve", "predict", "check", "compare"]) {
        for algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.has_rule()) {
            let mut app = App::at(&format!("p=p+edge+{count}+0&view={view}&algo={algorithm}"));
            app.resize_pane(0, 400.0);
            let layouts = [Layout::Circle, Layout::ByColor, Layout::Force]
                .map(|layout| Action::Stage(StageAction::Layout(layout)));
            let others = [
                Action::Stage(StageAction::MoveSelection { rows: 1, columns: 0 }),
                Action::Stage(StageAction::Look(Look::Closer)),
                Action::Move(Move::End),
                WatchAction::FewestColors.into(),
            ];
            for action in layouts.into_iter().chain(others) {
                app.perform(action).draw(Canvas::FirstPane, Point::splat(400.0));
            }
            assert!(app.sentence().ends_with(&format!("chromatic number is {}.", count.min(1))));
        }
    }
}

#[test]
fn what_compare_proves_solve_knows() {
    let mut app = example("Petersen graph");
    app.perform(Action::Show(View::Compare)).perform(Action::Colors(2)).perform(Move::End);
    assert!(app.facts().contains("chromatic"));
    assert!(app.perform(Action::Show(View::Solve)).facts().contains("chromatic"));
}

#[test]
fn the_address_of_a_large_graph_opens_where_it_was_read_and_nowhere_else() {
    let path: String = (1..1001).map(|vertex| format!("e {vertex} {}\n", vertex + 1)).collect();
    let mut app = App::new();
    let address = app.bring(&format!("p edge 1001 1000\n{path}")).perform(Move::Seek(7)).address();
    assert_eq!(app.perform(Action::OpenExample(0)).perform(open(address.clone())).address(), address);
    assert!(App::new().act(open(address)).unwrap_err().to_string().contains("too large"));
}

#[test]
fn the_address_of_a_large_graph_never_opens_another_of_the_same_size() {
    let read = |app: &mut App, neighbor: fn(usize) -> usize| {
        let edges: String = (2..=1001).map(|vertex| format!("e {} {vertex}\n", neighbor(vertex))).collect();
        app.bring(&format!("p edge 1001 1000\n{edges}")).address()
    };
    let first_degree = |app: &App| app.model.puzzle().graph().neighbors(Vertex::new(0)).len();
    let (mut both, mut only_star) = (App::new(), App::new());
    let path = read(&mut both, |vertex| vertex - 1);
    read(&mut both, |_| 1);
    read(&mut only_star, |_| 1);
    assert_eq!(first_degree(both.perform(open(&path))), 1);
    assert!(only_star.act(open(&path)).unwrap_err().to_string().contains("too large"));

    // A link with only the counts still opens, and says what it cannot know.
    assert_eq!(first_degree(only_star.perform(open("graph=1001-1000"))), 1000);
    assert!(only_star.warnings().contains("only the size of its graph"));
}

#[test]
fn the_force_layout_is_the_same_each_time_and_lets_no_vertices_touch() {
    let ring: String = (1..200).map(|vertex| format!("e {vertex} {}\n", vertex + 1)).collect();
    let plain =
        (0..EXAMPLES.len()).filter(|&index| examples::illustration(index).is_none()).map(examples::puzzle);
    let examples = plain.filter(Puzzle::is_bare).map(|graph| graph.with_places(Vec::new()).to_string());
    for text in examples.chain([format!("p edge 220 199\n{ring}")]) {
        let [first, second] = [(); 2].map(|()| {
            let mut app = App::new();
            app.resize_pane(0, 1000.0);
            app.bring(&text).draw(Canvas::FirstPane, Point::default())
        });
        assert_eq!(first, second);
        let discs = first.iter().filter_map(|shape| match *shape {
            Shape::Fill(Figure::Circle(center, radius), paint) if paint == Role::Paper.faded(1.0) => {
                Some((center, radius))
            }
            _ => None,
        });
        let discs: Vec<_> = discs.collect();
        assert_eq!(discs.len(), text.parse::<Puzzle>().unwrap().givens().len());
        // The vertex of the next step is larger than the rest, and lies on top.
        let radius = discs[0].1;
        for (index, (center, _)) in discs.iter().enumerate() {
            assert!(discs[..index].iter().all(|(other, _)| other.distance(*center) > 2.0 * radius), "{text}");
        }
    }
}
