//! Human strategies, ratings, and generating by level.

mod common;

use common::*;
use proptest::prelude::*;
use sudoku_graph::{BoardKind, GenerateOptions, Generation, Level, Outcome, Symmetry, generate};

#[test]
fn nested_contradictions_solve_inkalas_puzzle() {
    assert_eq!(check_strategies(&puzzle(INKALA)), Outcome::Solved);
    assert!(puzzle(INKALA).rate().unwrap().tenths() >= 95);
}

#[test]
fn a_wrong_given_that_clashes_with_nothing_ends_in_a_contradiction() {
    // The published solution has 1 in r1c2.
    assert_eq!(check_strategies(&puzzle(&INKALA.replacen("8.", "82", 1))), Outcome::NoSolution);
}

#[test]
fn one_blank_is_a_last_cell_and_none_needs_no_step() {
    let rating = |text: &str| puzzle(text).rate().unwrap().to_string();
    assert_eq!(rating(&TEXTBOOK_SOLUTION.replacen('4', ".", 1)), "1.0");
    assert_eq!(rating(TEXTBOOK_SOLUTION), "0.0");
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_rating() {
    let refusal = |text: &str| puzzle(text).rate().unwrap_err().to_string();
    assert!(refusal(&".".repeat(81)).contains("several solutions"));
    assert!(refusal(&TEXTBOOK.replacen("4.", "44", 1)).contains("no solution"));
}

#[test]
fn a_level_combines_with_clues_and_symmetry() {
    let any = GenerateOptions::default().seed("levels");
    // Removal seldom gets to 22 clues, so that search has to walk.
    let cases = [(any.clone(), None), (any.clone().clues(22), Some(22))];
    for (options, clues) in cases.into_iter().chain([(any.clues(30).symmetry(Symmetry::Rotate180), Some(30))])
    {
        for &level in Level::ALL {
            let mut generation = Generation::new(&options.clone().level(level)).unwrap();
            generation.seek(u64::MAX);
            let puzzle = generation.puzzle();
            assert_eq!(generation.state().colors(), puzzle.givens());
            assert_eq!(puzzle.rate().unwrap().level(), level);
            assert!(clues.is_none_or(|clues| clue_count(puzzle) == clues));
        }
    }
}

#[test]
fn a_level_out_of_reach_ends_in_an_error() {
    let options = GenerateOptions::default().seed("levels").clues(80).level(Level::Hard);
    assert!(generate(&options).unwrap_err().to_string().contains("try another number of clues"));
    assert!(generate(&options.effort(10)).unwrap_err().to_string().starts_with("Gave up"));
}

#[test]
fn every_4x4_puzzle_is_easy_and_no_other_level_is_searched_for() {
    // Every solved 4×4 grid is one of these two, up to symmetries that keep the boxes.
    for solution in ["1234341221434321", "1234341223414123"] {
        for clues in 0..=u16::MAX {
            let cell = |(index, digit)| if clues >> index & 1 == 1 { digit } else { '.' };
            let rating = puzzle(&solution.char_indices().map(cell).collect::<String>()).rate();
            assert!(rating.ok().is_none_or(|rating| rating.level() == Level::Easy));
        }
    }
    let options = GenerateOptions::default().board(BoardKind::Four);
    assert!(generate(&options.clone().level(Level::Easy)).is_ok());
    assert!(
        generate(&options.level(Level::Medium)).unwrap_err().to_string().contains("every 4x4 puzzle is easy")
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_step_departs_from_the_one_solution(seed: u32) {
        let puzzle = generate(&GenerateOptions::default().seed(seed.to_string())).unwrap();
        prop_assert_eq!(check_strategies(&puzzle), Outcome::Solved);
    }

    #[test]
    fn the_outcome_follows_the_number_of_solutions(puzzle in random_puzzles()) {
        let allowed = match puzzle.count_solutions(2) {
            0 => vec![Outcome::NoSolution, Outcome::Stuck],
            1 => vec![Outcome::Solved],
            _ => vec![Outcome::Stuck],
        };
        prop_assert!(allowed.contains(&check_strategies(&puzzle)));
    }
}
