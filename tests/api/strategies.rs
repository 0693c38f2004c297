//! Human strategies, ratings, and generating by level.

use crate::common::*;
use proptest::prelude::*;
use sudoku_graph::{
    Algorithm, BoardKind, GenerateOptions, Generation, Level, Outcome, Run, RunOptions, Symmetry, generate,
};

#[test]
fn nested_contradictions_solve_inkalas_puzzle() {
    assert_eq!(check_strategies(&puzzle(INKALA)), Outcome::Solved);
    assert!(puzzle(INKALA).rating().unwrap().tenths() >= 95);
}

#[test]
fn every_link_holds_and_every_form_comes_up() {
    let options = |seed: u32| GenerateOptions::default().level(Level::Diabolical).seed(seed.to_string());
    let generated = (0..60).map(|seed| generate(&options(seed)).unwrap());
    let runs = generated.chain([puzzle(INKALA)]).flat_map(|puzzle| reasons::check_run(&puzzle));
    let used: Vec<_> = runs.map(|why| why.strategy).collect();
    let chains = ["x-chain", "xy-chain", "w-wing", "alternating-inference-chain"];
    let others =
        ["naked-pair", "xy-wing", "unique-rectangle", "bug+1", "contradiction", "nested-contradiction"];
    for strategy in chains.into_iter().chain(others) {
        assert!(used.iter().any(|name| name == strategy), "{strategy}");
    }
}

#[test]
fn a_jigsaws_explanations_hold_and_speak_of_no_box() {
    let jigsaw = GenerateOptions::default().board(BoardKind::Jigsaw).level(Level::Diabolical).seed("regions");
    let steps = reasons::check_run(&generate(&jigsaw).unwrap());
    let text = steps.into_iter().flat_map(|why| why.reasons).collect::<String>().to_lowercase();
    assert!(text.contains("region") && !text.contains("box"));
}

#[test]
fn the_checker_refuses_an_argument_that_lacks_any_one_link() {
    let mut run = Run::new(&puzzle(INKALA), &RunOptions::default().algorithm(Algorithm::Strategies)).unwrap();
    let (mut grid, mut tried) = (reasons::Grid::new(&puzzle(INKALA)), 0);
    while let (Some(why), Some(step)) = (run.explanation(), run.next()) {
        for gap in (0..why.reasons.len()).filter(|_| why.strategy.ends_with("chain")) {
            let mut reasons = why.reasons.clone();
            reasons.remove(gap);
            assert!(grid.check(&reasons, &step).is_err(), "{reasons:?}");
            tried += 1;
        }
        grid.apply(&step);
    }
    assert!(tried > 0);
}

#[test]
fn a_wrong_given_that_clashes_with_nothing_ends_in_a_contradiction() {
    // The published solution has 1 in r1c2.
    assert_eq!(check_strategies(&puzzle(&INKALA.replacen("8.", "82", 1))), Outcome::NoSolution);
}

#[test]
fn one_blank_is_a_last_cell_and_none_needs_no_step() {
    let rating = |text: &str| puzzle(text).rating().unwrap().to_string();
    assert_eq!(rating(&TEXTBOOK_SOLUTION.replacen('4', ".", 1)), "1.0");
    assert_eq!(rating(TEXTBOOK_SOLUTION), "0.0");
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_rating() {
    let refusal = |text: &str| puzzle(text).rating().unwrap_err().to_string();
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
            assert_eq!(puzzle.rating().unwrap().level(), level);
            assert!(clues.is_none_or(|clues| clue_count(puzzle) == clues));
        }
    }
}

#[test]
fn a_level_out_of_reach_ends_in_an_error() {
    let options = GenerateOptions::default().seed("levels").clues(80).level(Level::Hard);
    assert!(generate(&options).unwrap_err().to_string().contains("ask for fewer clues"));
    assert!(generate(&options.effort(10)).unwrap_err().to_string().contains("ask for fewer clues"));
}

/// Found cell by cell, without the crate.
fn solved_4x4_grids() -> Vec<String> {
    let mut grids = vec![String::new()];
    for cell in 0..16 {
        let mut longer = Vec::new();
        for grid in &grids {
            let is_free =
                |&digit: &char| grid.match_indices(digit).all(|(other, _)| !must_differ(16, cell, other));
            longer.extend(('1'..='4').filter(is_free).map(|digit| format!("{grid}{digit}")));
        }
        grids = longer;
    }
    grids
}

/// A bit for each cell in which two grids differ.
fn differing_cells(a: &str, b: &str) -> u16 {
    (0..16).filter(|&cell| a.as_bytes()[cell] != b.as_bytes()[cell]).map(|cell| 1 << cell).sum()
}

#[test]
fn every_4x4_puzzle_is_easy_and_no_other_level_is_searched_for() {
    let grids = solved_4x4_grids();
    assert_eq!(grids.len(), 288);
    // Every solved 4×4 grid is one of these two, up to symmetries that keep the boxes.
    for solution in ["1234341221434321", "1234341223414123"] {
        // Clues give one solution when every other solved grid differs from this one at some clue.
        let differences: Vec<u16> =
            grids.iter().map(|grid| differing_cells(grid, solution)).filter(|&cells| cells != 0).collect();
        for clues in 0..=u16::MAX {
            let cell = |(index, digit)| if clues >> index & 1 == 1 { digit } else { '.' };
            let rating = puzzle(&solution.char_indices().map(cell).collect::<String>()).rating();
            let is_unique = differences.iter().all(|cells| cells & clues != 0);
            match rating {
                Ok(rating) => assert!(is_unique && rating.level() == Level::Easy, "{clues:016b}"),
                Err(error) => {
                    assert!(!is_unique && error.to_string().contains("several solutions"), "{error}");
                }
            }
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
        let allowed = match puzzle.count(2) {
            0 => vec![Outcome::NoSolution, Outcome::Stuck],
            1 => vec![Outcome::Solved],
            _ => vec![Outcome::Stuck],
        };
        prop_assert!(allowed.contains(&check_strategies(&puzzle)));
    }
}
