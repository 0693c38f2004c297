//! The tuned and weighted searches against the plain counter, and bounds on their work.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::candidates::Candidates;
use super::search::SLICE;
use super::weighted::{Weighted, WeightedStop};
use super::{Census, SolutionSearch, Trade, for_each_solution, plain};
use crate::graph::{BoardKind, Color, Vertex};
use crate::puzzle::Puzzle;
use crate::{GenerateOptions, generate};

const GRID: &str = "425386971873491652169527348948652137732148569516739824351874296284963715697215483";
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn sparse_grids() -> impl Iterator<Item = (Puzzle, u64)> {
    include_str!("../../tests/fixtures/sparse.txt").lines().map(|line| {
        let (grid, count) = line.split_once(' ').unwrap();
        (grid.parse().unwrap(), count.parse().unwrap())
    })
}

fn listed(puzzle: &Puzzle, limit: usize) -> Vec<Vec<Color>> {
    let mut found = Vec::new();
    let count = for_each_solution(puzzle, limit as u64, u32::MAX, |colors| found.push(colors.to_vec()));
    assert_eq!(count, Some(found.len() as u64));
    found
}

fn listed_by_weighted_search(puzzle: &Puzzle, limit: usize) -> Vec<Vec<Color>> {
    let mut search = Weighted::new(puzzle.shared_graph(), puzzle.k(), Candidates::of(puzzle));
    let next = || {
        let mut colors = puzzle.givens().to_vec();
        let event = search.advance(&mut { u32::MAX }, |solution| solution.write(&mut colors));
        matches!(event, WeightedStop::Solved).then_some(colors)
    };
    std::iter::from_fn(next).take(limit).collect()
}

fn assert_distinct_solutions(puzzle: &Puzzle, solutions: &[Vec<Color>]) {
    assert_eq!(solutions.iter().collect::<BTreeSet<_>>().len(), solutions.len(), "{puzzle}");
    for colors in solutions {
        let keeps = |(given, color): (&Color, &Color)| color.is_some() && (given.is_none() || given == color);
        assert!(puzzle.givens().iter().zip(colors).all(keeps), "{puzzle}");
        assert!(!puzzle.with_givens(colors.clone()).has_clash(), "{puzzle}");
    }
}

fn assert_searches_agree(puzzle: &Puzzle, limit: usize) {
    let expected = plain::solutions(puzzle, limit).len();
    for found in [listed(puzzle, limit), listed_by_weighted_search(puzzle, limit)] {
        assert_eq!(found.len(), expected, "{puzzle}");
        assert_distinct_solutions(puzzle, &found);
    }
}

/// Counts to 2 in slices, and returns the search with a bound on the work it took.
fn count_in_slices(puzzle: &Puzzle) -> (SolutionSearch, u32) {
    let (mut search, mut work) = (SolutionSearch::new(puzzle, 2), SLICE);
    while !search.work().is_done() {
        work += SLICE;
    }
    (search, work)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_search_agrees_with_the_plain_counter(
        blanks in prop::collection::vec(0..81_usize, 0..130),
        typos in prop::collection::vec((0..81_usize, b'1'..=b'9'), 0..2),
    ) {
        let mut cells = GRID.as_bytes().to_vec();
        for blank in blanks {
            cells[blank] = b'.';
        }
        for (cell, digit) in typos {
            cells[cell] = digit;
        }
        assert_searches_agree(&str::from_utf8(&cells).unwrap().parse().unwrap(), 100);
    }
}

#[test]
fn restarts_neither_lose_nor_repeat_a_solution() {
    // A hard puzzle less one clue has solutions far apart, so the weighted search restarts between them.
    for clue in [0, 11, 12] {
        let mut text = INKALA.to_owned();
        text.replace_range(clue..=clue, ".");
        assert_searches_agree(&text.parse().unwrap(), usize::MAX);
    }
}

#[test]
fn sparse_grids_take_little_work() {
    for (puzzle, count) in sparse_grids() {
        let (search, work) = count_in_slices(&puzzle);
        assert_eq!(search.count(), count, "{puzzle}");
        assert!(work <= 6000, "{puzzle} took {work} visits");
    }
}

#[test]
fn the_weighted_search_alone_settles_sparse_grids_within_2000_visits() {
    for (puzzle, count) in sparse_grids() {
        let mut search = Weighted::new(puzzle.shared_graph(), puzzle.k(), Candidates::of(&puzzle));
        let mut budget = 2000 * search.cost_of_visit();
        let next = || Some(search.advance(&mut budget, |_| {}));
        let events: Vec<_> = std::iter::from_fn(next).take(2).collect();
        assert_eq!(
            events,
            [if count == 0 { WeightedStop::Exhausted } else { WeightedStop::Solved }; 2],
            "{puzzle}"
        );
    }
}

#[test]
fn the_tuned_search_proves_inkalas_puzzle_unique_in_one_slice() {
    let (search, work) = count_in_slices(&INKALA.parse().unwrap());
    assert_eq!((search.count(), work), (1, SLICE));
}

#[test]
fn solutions_stay_distinct_when_the_tuned_search_hands_over() {
    for (puzzle, count) in sparse_grids() {
        let found = listed(&puzzle, 500);
        assert_eq!(found.len(), if count == 0 { 0 } else { 500 }, "{puzzle}");
        assert_distinct_solutions(&puzzle, &found);
    }
}

#[test]
fn slicing_does_not_change_which_solution_comes_first() {
    for (puzzle, _) in sparse_grids() {
        assert_eq!(count_in_slices(&puzzle).0.solution(), puzzle.solution().as_ref().map(Puzzle::givens));
    }
}

#[test]
fn what_a_board_implies_loses_no_solution() {
    for (board, seed) in
        [BoardKind::Windoku, BoardKind::Jigsaw].into_iter().flat_map(|b| (0..10).map(move |s| (b, s)))
    {
        let mut puzzle =
            generate(&GenerateOptions::default().board(board).clues(24).seed(seed.to_string())).unwrap();
        for index in 0..12 {
            puzzle.set_given(Vertex::at(index), Color::NONE);
        }
        assert_searches_agree(&puzzle, 2000);
    }
}

#[test]
fn a_census_without_any_one_clue_agrees_with_the_plain_counter_on_every_board() {
    for &kind in BoardKind::ALL {
        let clues = (kind.side() * kind.side() * 3 / if kind.side() > 9 { 5 } else { 8 }) as u32;
        let puzzle = generate(&GenerateOptions::default().board(kind).clues(clues).seed("a")).unwrap();
        let home = plain::solutions(&puzzle, 1).remove(0);
        for fewer in kind.vertices().map(|clue| puzzle.without(clue)).filter(|fewer| *fewer != puzzle) {
            let (all, mut census) = (plain::solutions(&fewer, usize::MAX), Census::new(&fewer, Some(&home)));
            while !census.work().is_done() {}
            assert_eq!(census.total(), Some(all.len() as u64));
            let distance = |other: &[Color]| home.iter().zip(other).filter(|(a, b)| a != b).count();
            let nearest = all.iter().map(|other| distance(other)).filter(|&cells| cells > 0).min();
            assert_eq!(census.others().next().map(distance), nearest);
            let is_settled = |cell: usize| all.iter().all(|other| other[cell] == home[cell]);
            let settled = (0..home.len()).filter(|&cell| fewer.givens()[cell].is_none() && is_settled(cell));
            assert!(all.len() == 1 || settled.eq(census.settled().map(|(vertex, _)| vertex.index())));
        }
    }
}

#[test]
fn a_census_is_exact_up_to_a_million_and_says_more_only_beyond() {
    // There are 28,200,960 grids of 6×6: a 6th of them begin with 1, and a 720th with a given row.
    for (start, cells, total) in [("", 16, 288), ("123456", 36, 39_168), ("1", 36, 1_000_001)] {
        let mut census = Census::new(&format!("{start:.<cells$}").parse().unwrap(), None);
        while !census.work().is_done() {}
        assert_eq!(census.total(), Some(total));
    }
}

#[test]
fn two_chains_of_the_same_colors_are_no_kempe_chain() {
    let grid = |text: &str| text.parse::<Puzzle>().unwrap();
    let home = grid("1234341221434321");
    let is_chain = |other| Trade::between(home.givens(), grid(other).givens()).is_kempe_chain(home.graph());
    assert_eq!(["2134341212434321", "2134342112434312"].map(is_chain), [true, false]);
}
