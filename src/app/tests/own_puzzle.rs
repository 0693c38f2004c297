//! What follows when a Sudoku is pasted or typed.

use super::*;

/// As Arto Inkala published it. Greedy DSatur ends on 11 colors here.
const SOLUTION: &str = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

/// Inkala's puzzle, pasted and typed.
fn brought() -> [App; 2] {
    let mut pasted = App::new();
    pasted.bring(&examples::puzzle(GREEDY_FAILS).to_string());
    [pasted, inkala("view=edit")]
}

fn digits(app: &App) -> String {
    app.colors().iter().map(Color::to_string).collect()
}

#[test]
fn the_solution_and_the_algorithm_both_end_on_the_published_solution() {
    for offer in [0, 3] {
        for mut app in brought() {
            assert_eq!(
                app.screen().story.offers,
                ["Show the solution", "Next hint", "Play", "Watch an algorithm"]
            );
            assert_eq!(digits(app.perform(Action::TakeOffer(offer))), SOLUTION);
            assert_eq!(digits(&app.reopened()), SOLUTION);
        }
    }
}

#[test]
fn the_next_hint_is_given_in_a_game_of_that_puzzle() {
    for mut app in brought() {
        let screen = app.perform(Action::TakeOffer(1)).screen();
        assert_eq!((screen.view, screen.story.heading), (View::Play, "Hint 1 of 3: where to look"));
        assert_eq!(app.puzzle_text(), examples::puzzle(GREEDY_FAILS).to_string());
    }
}

#[test]
fn a_puzzle_without_a_solution_is_offered_none() {
    let offers = App::new().bring("123....4........").screen().story.offers;
    assert_eq!(offers, ["Edit the puzzle", "Watch an algorithm"]);
}
