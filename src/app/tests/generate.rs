//! The Generate page.

use super::*;

fn generating(clues: &str, seed: &str) -> App {
    let mut app = App::at("view=generate&clues=30");
    app.act(GenerateAction::Form(format!("clues={clues}&seed={seed}"))).unwrap();
    app.act(Action::TakeOffer(0)).unwrap();
    app
}

#[test]
fn the_generate_page_ends_on_the_puzzle_of_the_api_and_hands_it_to_solve() {
    let puzzle = crate::generate(&crate::GenerateOptions::default().clues(22).seed("a")).unwrap();
    let mut app = generating("22", "a");
    app.settle();
    assert!(app.sentence().starts_with("Done: 22 clues"), "{}", app.sentence());
    assert_eq!(app.colors(), puzzle.givens());
    assert_eq!(app.reopened().screen().story, app.screen().story);
    let screen = app.perform(Action::TakeOffer(0)).screen();
    assert_eq!((screen.view, app.puzzle_text()), (View::Solve, puzzle.to_string()));
}

#[test]
fn a_canceled_search_offers_its_best_and_ignores_late_reports() {
    let mut app = generating("17", "a");
    let (early, late) = (app.news_after(500), app.news_after(1000));
    app.act(early).unwrap();
    let canceled = app.perform(Action::Cancel).screen();
    assert!(app.sentence().starts_with("Stopped"), "{}", app.sentence());
    assert_eq!(app.showing().shown.puzzle.count(2), 1);

    assert_eq!(app.perform(late).screen(), canceled);
    assert_eq!(App::at(&canceled.address.fragment).screen().story, canceled.story);
}

#[test]
fn a_link_keeps_its_puzzle_when_the_seed_now_gives_another() {
    let puzzle = examples::puzzle(0);
    let mut app = App::at(&format!("view=generate&clues=31&seed=a&p={puzzle}"));
    assert_eq!(app.perform(Action::TakeTo(View::Solve)).puzzle_text(), puzzle.to_string());
}

#[test]
fn a_puzzle_of_another_level_is_another_place_in_the_history() {
    let place = |level| App::at(&format!("view=generate&seed=a&level={level}")).screen().address.place;
    assert_ne!(place("easy"), place("hard"));
}

#[test]
fn seventeen_symmetric_clues_are_answered_at_once_with_what_can_be_reached() {
    let mut app = App::at("view=generate&clues=30");
    app.perform(GenerateAction::Form("clues=17&symmetry=rotate180".into()))
        .act(GenerateAction::Start)
        .unwrap();
    assert!(app.job().is_none() && app.sentence().contains("can get down to 20 clues"));
    app.act(Action::TakeOffer(0)).unwrap();
    assert!(app.job().is_some() && app.address().contains("clues=20&symmetry=rotate180"));
}

#[test]
fn the_page_opens_on_a_puzzle_being_made_and_does_not_offer_what_it_has_refused() {
    assert!(App::at("view=generate").sentence().starts_with("Done: 30 clues"));
    assert!(generating("3", "").screen().story.offers.is_empty());
}
