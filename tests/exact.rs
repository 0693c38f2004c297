//! Solving and counting.

mod common;

use common::*;
use proptest::prelude::*;

#[test]
fn the_textbook_puzzle_has_its_published_solution() {
    assert_eq!(puzzle(TEXTBOOK).solve(), Some(puzzle(TEXTBOOK_SOLUTION)));
}

#[test]
fn there_are_288_four_by_four_grids_and_counting_stops_at_the_limit() {
    let empty = puzzle(&".".repeat(16));
    assert_eq!([0, 1, 287, 288, 289].map(|limit| empty.count_solutions(limit)), [0, 1, 287, 288, 288]);
}

#[test]
fn clashing_givens_have_no_solution() {
    let clash = puzzle(&format!("11{}", ".".repeat(79)));
    assert_eq!((clash.count_solutions(2), clash.solve()), (0, None));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_count_agrees_with_brute_force(blanks in prop::collection::vec(0..81_usize, 0..110), cell in 0..81_usize, digit in b'0'..=b'9') {
        let mut cells = TEXTBOOK_SOLUTION.as_bytes().to_vec();
        blanks.into_iter().for_each(|blank| cells[blank] = b'.');
        for cells in [cells.clone(), [&cells[..cell], &[digit], &cells[cell + 1..]].concat()] {
            let puzzle = puzzle(str::from_utf8(&cells).unwrap());
            let count = brute_force_count(&puzzle, 20);
            prop_assert_eq!(puzzle.count_solutions(20), count);
            prop_assert_eq!(puzzle.solve().is_some_and(|solution| solves(&puzzle, solution.givens())), count > 0);
        }
    }
}
