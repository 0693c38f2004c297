//! Solving and counting.

use crate::common::*;
use proptest::prelude::*;
use sudoku_graph::EffortOptions;

#[test]
fn the_textbook_puzzle_has_its_published_solution() {
    assert_eq!(puzzle(TEXTBOOK).solution(), Some(puzzle(TEXTBOOK_SOLUTION)));
}

#[test]
fn there_are_288_four_by_four_grids_and_counting_stops_at_the_limit() {
    let empty = puzzle(&".".repeat(16));
    assert_eq!([0, 1, 287, 288, 289].map(|limit| empty.count(limit)), [0, 1, 287, 288, 288]);
}

#[test]
fn an_effort_ends_in_an_error_or_changes_no_result() {
    let (hard, effort) = (puzzle(INKALA), |effort| EffortOptions::default().effort(effort));
    assert!(hard.rate(effort(3)).unwrap_err().to_string().starts_with("Gave up at the effort of 3,"));
    assert!(hard.solve(effort(0)).is_err() && hard.count_solutions(2, effort(0)).is_err());
    assert_eq!((hard.solve(effort(100)), hard.count_solutions(2, effort(100))), (Ok(hard.solution()), Ok(1)));
}

#[test]
fn a_bare_graph_is_refused_and_not_said_to_have_no_solution() {
    let (edge, options) = (puzzle("p edge 2 1\ne 1 2"), EffortOptions::default());
    for error in [edge.count_solutions(2, options).err(), edge.solve(options).err(), edge.rate(options).err()]
    {
        assert!(error.unwrap().to_string().contains("needs a Sudoku: a bare graph has no number of colors"));
    }
}

#[test]
fn solutions_are_listed_once_each_up_to_the_limit() {
    let (empty, options) = (puzzle(&".".repeat(16)), sudoku_graph::EffortOptions::default());
    let all = empty.solutions(u64::MAX, options).unwrap();
    assert!(all.iter().all(|solution| solves(&empty, solution.givens())));
    assert_eq!(all.iter().map(ToString::to_string).collect::<std::collections::BTreeSet<_>>().len(), 288);
    assert_eq!([0, 5, 300].map(|limit| empty.solutions(limit, options).unwrap().len()), [0, 5, 288]);
    assert!(puzzle(INKALA).solutions(2, options.effort(0)).is_err());
    assert!(
        puzzle(&".".repeat(81)).solutions(u64::MAX, options).unwrap_err().to_string().contains("1,000,000")
    );
}

#[test]
fn clashing_givens_have_no_solution() {
    let pairs = (0..81).flat_map(|a| (0..a).map(move |b| (a, b)));
    for (a, b) in pairs.filter(|&(a, b)| must_differ(81, a, b)) {
        let digit = char::from(b'1' + ((a + b) % 9) as u8);
        let clash =
            puzzle(&(0..81).map(|cell| if cell == a || cell == b { digit } else { '.' }).collect::<String>());
        assert_eq!((clash.count(2), clash.solution()), (0, None), "{clash}");
    }
}

#[test]
fn a_full_grid_with_two_cells_swapped_is_no_solution() {
    for (a, b) in (0..81).flat_map(|a| (0..81).map(move |b| (a, b))) {
        let mut cells = TEXTBOOK_SOLUTION.as_bytes().to_vec();
        cells.swap(a, b);
        let grid = puzzle(str::from_utf8(&cells).unwrap());
        assert_eq!(grid.count(2), u64::from(cells[a] == cells[b]), "{grid}");
    }
}

#[test]
fn the_empty_grid_counts_to_a_large_limit() {
    assert_eq!(puzzle(&".".repeat(81)).count(100_000), 100_000);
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
            prop_assert_eq!(puzzle.count(20), count);
            prop_assert_eq!(puzzle.solution().is_some_and(|solution| solves(&puzzle, solution.givens())), count > 0);
        }
    }
}
