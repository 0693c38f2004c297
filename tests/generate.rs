//! The generator.

mod common;

use common::*;
use proptest::prelude::*;
use sudoku_graph::{BoardKind, GenerateOptions, generate};

#[test]
fn a_seed_fixes_the_puzzle_and_no_seed_does_not() {
    let with = |seed| generate(&GenerateOptions::default().seed(seed)).unwrap();
    assert_eq!(with("a"), with("a"));
    assert_ne!(with("a").solve(), with("b").solve());
    assert_ne!(generate(&GenerateOptions::default()), generate(&GenerateOptions::default()));
}

#[test]
fn a_clue_count_out_of_range_is_refused_with_the_nearest_that_works() {
    let refusal = |clues| generate(&GenerateOptions::default().clues(clues)).unwrap_err().to_string();
    assert!(refusal(81).ends_with("The nearest count that works is 80."));
    assert!(refusal(0).ends_with("The nearest count that works is 24."));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn puzzles_have_one_solution_and_the_clues_asked_for(
        seed in ".{0,8}",
        (board, clues) in prop_oneof![(Just(BoardKind::Nine), prop_oneof![24..28_u32, 24..=80_u32]), (Just(BoardKind::Four), 4..=15_u32)],
    ) {
        let puzzle = generate(&GenerateOptions::default().board(board).clues(clues).seed(seed)).unwrap();
        prop_assert_eq!(clue_count(&puzzle), clues as usize);
        prop_assert_eq!(brute_force_count(&puzzle, 2), 1);
    }

    #[test]
    fn without_a_clue_count_no_clue_can_go(seed in ".{0,8}") {
        let text = generate(&GenerateOptions::default().seed(seed)).unwrap().to_string();
        prop_assert_eq!(puzzle(&text).count_solutions(2), 1);
        for (cell, _) in text.match_indices(char::is_numeric) {
            prop_assert_eq!(puzzle(&format!("{}.{}", &text[..cell], &text[cell + 1..])).count_solutions(2), 2);
        }
    }
}
