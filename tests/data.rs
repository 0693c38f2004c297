//! Checks against public data that is not part of the repository. `cargo xtask check <folder>` runs them.

mod common;

use std::path::PathBuf;

use common::*;

fn read(path: &str) -> String {
    let folder =
        std::env::var_os("SUDOKU_GRAPH_SHARED").expect("run this through `cargo xtask check <folder>`");
    std::fs::read_to_string(PathBuf::from(folder).join(path)).unwrap()
}

#[test]
#[ignore = "needs the public data"]
fn solution_counts_agree_with_tdokus() {
    for line in read("data/solution-counts.txt").lines() {
        let fields: Vec<_> = line.split(':').collect();
        assert_eq!(puzzle(fields[0]).count_solutions(100_000).to_string(), fields[1], "{line}");
        if let Some(solution) = fields.get(2) {
            assert_eq!(puzzle(fields[0]).solve(), Some(puzzle(solution)));
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn published_puzzles_have_one_solution_and_the_others_several() {
    let unique = ["17-clue", "top1465", "forum-hardest-11plus", "forum-hardest-1106"].map(|name| (name, 1));
    for (name, count) in unique.into_iter().chain([("several-solutions", 2)]) {
        for puzzle in read(&format!("data/solver/{name}.txt")).lines().map(puzzle) {
            assert_eq!(puzzle.count_solutions(2), count, "{puzzle}");
            assert!(solves(&puzzle, puzzle.solve().unwrap().givens()), "{puzzle}");
        }
    }
}
