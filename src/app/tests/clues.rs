//! Pulling clues out.

use super::*;

fn take(app: &mut App, label: &str) -> String {
    let again = app.choose(label).reopened();
    assert_eq!((again.sentence(), again.marks()), (app.sentence(), app.marks()));
    app.sentence()
}

fn caption(app: &App) -> String {
    app.screen().graph.caption.into_iter().map(|span| span.text).collect()
}

#[test]
fn a_pulled_clue_shows_its_kempe_chain_and_comes_back() {
    let mut app = App::at("view=clues");
    assert!(app.sentence().starts_with("16 of these 31 clues"));
    assert_eq!(caption(&app), "9 loops of four each pinned by one clue");
    assert_eq!(app.screen().cells.unwrap()[25], "r3c8, given 4, 3 solutions without it");
    let pulled = app.perform(Action::Press(25)).sentence();
    assert!(
        pulled.contains("3 solutions. In the nearest other one, r2c4, r2c8, r3c4 and r3c8 trade 4 and 5")
    );
    assert_eq!(caption(&app), "A Kempe chain 4 vertices, 2 colors");
    take(&mut app, "Swap");
    assert_eq!(app.screen().cells.unwrap()[25], "r3c8, uncolored, solved as 5 or 4");
    assert!(take(&mut app, "Next solution").contains("In solution 3"));
    assert_eq!(take(&mut app, "Next solution"), pulled);
    assert!(take(&mut app, "Put it back").starts_with("16 of"));
}

#[test]
fn dropping_spare_clues_ends_on_a_minimal_puzzle_and_keeps_the_typed_one() {
    let mut app = App::at(&format!("p={}&view=edit", examples::puzzle(0)));
    app.perform(select(1)).perform(Input::Digit(2));
    let (typed, key) = (app.puzzle_text(), app.model.current.key());
    app.perform(Action::TakeTo(View::Clues));
    assert!(take(&mut app, "Drop spare clues").starts_with("This puzzle is minimal"));
    let minimal = app.model.puzzle();
    for clue in minimal.graph().vertices() {
        assert_eq!(minimal.without(clue).count(2) == 2, minimal.givens()[clue.index()].is_some());
    }
    assert_eq!((app.stored_text(&key), app.screen().work.unwrap().draft), (Some(typed.clone()), None));
    take(&mut app, "Undo");
    assert_eq!(app.puzzle_text(), typed);
}

#[test]
fn undo_while_spare_clues_are_going_counts_those_of_the_whole_puzzle_again() {
    let mut app = App::at("view=clues");
    app.act(protocol::CluesAction::DropSpare).unwrap();
    app.frame();
    assert!(app.facts().starts_with("30 clues"));
    assert!(app.perform(Input::Undo).sentence().starts_with("16 of these 31 clues"));
}

#[test]
fn several_solutions_are_counted_and_the_offered_clue_makes_one() {
    let text = examples::puzzle(GREEDY_FAILS).to_string().replacen('8', ".", 1);
    let mut app = App::new();
    assert_eq!(app.bring(&text).facts(), "20 givens · 292 solutions");
    assert!(app.sentence().ends_with("would make the solution unique."));
    take(&mut app, "Add that clue");
    assert_eq!(app.facts(), "21 clues · one solution");
    assert!(take(&mut app, "Undo").starts_with("292 solutions."));
}

#[test]
fn a_link_with_several_solutions_says_so_and_undo_takes_back_the_added_clue() {
    let mut app = App::at(&format!("p={}", examples::puzzle(0).without(Vertex::at(25))));
    assert!(app.sentence().starts_with("3 solutions."));
    for label in ["Add that clue", "Pull one out", "Put it back"] {
        take(&mut app, label);
    }
    assert!(take(&mut app, "Undo").starts_with("3 solutions."));
}

#[test]
fn a_clue_added_while_typing_stays_in_the_editor() {
    let mut app = App::at(&format!("p={}&view=edit", examples::puzzle(0).without(Vertex::at(25))));
    app.perform(Action::TakeOffer(0));
    assert!(app.address().contains("view=edit"));
    assert_eq!(app.facts(), "31 givens · one solution");
}

#[test]
fn beyond_a_million_solutions_none_is_called_the_nearest() {
    let sentence = App::at(&format!("p=1{}&view=clues&pull=0", ".".repeat(80))).sentence();
    assert!(sentence.contains("more than 1,000,000 solutions. In one of them,"), "{sentence}");
}
