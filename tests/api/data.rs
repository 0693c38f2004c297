//! Checks against public data that is not part of the repository. `cargo xtask check <folder>` runs them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::common::*;
use serde_json::{Value, json};
use sudoku_graph::{Format, Outcome, Puzzle, ReadOptions, Reading};

fn shared(path: &str) -> PathBuf {
    let folder =
        std::env::var_os("SUDOKU_GRAPH_SHARED").expect("run this through `cargo xtask check <folder>`");
    PathBuf::from(folder).join(path)
}

fn read(path: &str) -> String {
    std::fs::read_to_string(shared(path)).unwrap()
}

fn unordered(pairs: &Value) -> BTreeSet<[String; 2]> {
    let pairs: Vec<[String; 2]> = serde_json::from_value(pairs.clone()).unwrap();
    pairs.into_iter().map(|[a, b]| if a < b { [a, b] } else { [b, a] }).collect()
}

/// Whether `reading` is what an entry of `reading/expected.json` asks for.
fn is_as_expected(reading: &Reading, expected: &Value) -> bool {
    let warns = |key: &str| {
        let words = expected[key].as_str().map(str::to_lowercase);
        words.is_some_and(|words| {
            reading.problems.iter().any(|problem| problem.message.to_lowercase().contains(&words))
        })
    };
    let is_graph = |puzzle: &Puzzle| {
        let (mut names, pairs) = named_graph(puzzle);
        let degree = |name| pairs.iter().filter(|pair| pair.contains(name)).count();
        let mut degrees: Vec<_> = names.iter().map(degree).collect();
        degrees.sort_unstable();
        names.sort_unstable();
        expected["graph"] == json!({ "vertices": degrees.len(), "edges": pairs.len(), "degrees": degrees })
            || expected["names"] == json!(names) && unordered(&expected["pairs"]) == pairs
    };
    let lines: Value = reading.puzzles.iter().map(Puzzle::to_string).collect();
    let is_refused = reading.puzzles.is_empty() && !reading.problems.is_empty();
    warns("warns")
        || warns("orWarns")
        || is_refused && (warns("refuses") || expected["mayAsk"] == true)
        || expected["puzzles"] == lines
        || matches!(&reading.puzzles[..], [only] if is_graph(only))
}

#[test]
#[ignore = "needs the public data"]
fn the_files_that_people_bring_read_as_expected() {
    for folder in ["asking", "reading"].map(shared).into_iter().filter(|folder| folder.is_dir()) {
        let cases: serde_json::Map<_, _> =
            serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
        for (name, mut expected) in cases.into_iter().filter(|(_, expected)| expected.get("log").is_none()) {
            let bytes = std::fs::read(folder.join(&name)).unwrap();
            let format: Format = expected["format"].as_str().unwrap_or("auto").parse().unwrap();
            let reading = Puzzle::read_as(&bytes, format);
            assert!(is_as_expected(&reading, &expected), "{name}: {reading:?}");
            if let Some(told) = expected.get("told") {
                let options: ReadOptions = serde_json::from_value(told.clone()).unwrap();
                let reading = Puzzle::read_as(&bytes, options);
                expected["mayAsk"] = false.into();
                assert!(is_as_expected(&reading, &expected), "{name}, as told: {reading:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn the_sample_puzzles_read_as_expected() {
    if shared("formats").is_dir() {
        assert_samples_read(&shared("formats"));
    }
}

#[test]
#[ignore = "needs the public data"]
fn solution_counts_agree_with_tdokus() {
    for line in read("data/solution-counts.txt").lines() {
        let fields: Vec<_> = line.split(':').collect();
        assert_eq!(puzzle(fields[0]).count(100_000).to_string(), fields[1], "{line}");
        if let Some(solution) = fields.get(2) {
            assert_eq!(puzzle(fields[0]).solution(), Some(puzzle(solution)));
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn published_puzzles_have_one_solution_and_the_others_several() {
    let unique = ["17-clue", "top1465", "forum-hardest-11plus", "forum-hardest-1106"].map(|name| (name, 1));
    for (name, count) in unique.into_iter().chain([("several-solutions", 2)]) {
        for puzzle in read(&format!("data/solver/{name}.txt")).lines().map(puzzle) {
            assert_eq!(puzzle.count(2), count, "{puzzle}");
            assert!(solves(&puzzle, puzzle.solution().unwrap().givens()), "{puzzle}");
        }
    }
}

/// The puzzles of a rated set, each with its published rating in tenths.
fn rated(name: &str) -> Vec<(Puzzle, u8)> {
    let entry = |line: &str| {
        let (text, rating) = line.split_once(' ').unwrap();
        (puzzle(text), rating.replace('.', "").parse().unwrap())
    };
    read(&format!("data/rated/{name}.txt")).lines().map(entry).collect()
}

/// The percentage of the puzzles published within `band` whose rating `agrees` with the published one.
fn agreement(name: &str, band: RangeInclusive<u8>, agrees: impl Fn(u8, u8) -> bool) -> f64 {
    let puzzles: Vec<_> = rated(name).into_iter().filter(|(_, published)| band.contains(published)).collect();
    let agreeing =
        puzzles.iter().filter(|(puzzle, published)| agrees(puzzle.rating().unwrap().tenths(), *published));
    let (count, total) = (agreeing.count(), puzzles.len());
    println!("{name}, {band:?} tenths: {count} of {total}");
    100.0 * count as f64 / total as f64
}

#[test]
#[ignore = "needs the public data"]
fn ratings_up_to_3_8_are_the_published_ones() {
    assert!(agreement("controlled-bias", 0..=38, |ours, published| ours == published) >= 97.0);
}

#[test]
#[ignore = "needs the public data"]
fn levels_are_the_published_ones() {
    assert!(agreement("sudoku-exchange", 25..=49, |ours, _| (25..50).contains(&ours)) >= 90.0);
    assert!(agreement("sudoku-exchange", 50..=u8::MAX, |ours, _| ours >= 50) >= 98.0);
}

#[test]
#[ignore = "needs the public data"]
fn most_ratings_above_5_are_within_1_of_the_published_ones() {
    assert!(
        agreement("sudoku-exchange", 51..=u8::MAX, |ours, published| ours.abs_diff(published) <= 10) >= 80.0
    );
}

#[test]
#[ignore = "needs the public data"]
fn every_link_of_every_explanation_holds() {
    let rated = ["controlled-bias", "sudoku-exchange"].into_iter().flat_map(rated).map(|(puzzle, _)| puzzle);
    for puzzle in rated.chain(read("data/solver/forum-hardest-1106.txt").lines().map(puzzle)) {
        reasons::check_run(&puzzle);
    }
}

#[test]
#[ignore = "needs the public data"]
fn chains_solve_and_rate_the_puzzles_from_6_5_to_7_3() {
    let mut puzzles = rated("sudoku-exchange");
    puzzles.retain(|(_, published)| (65..=73).contains(published));
    let supposes =
        |puzzle| reasons::check_run(puzzle).iter().any(|why| why.strategy.ends_with("contradiction"));
    let by_chains = puzzles.iter().filter(|(puzzle, _)| !supposes(puzzle)).count();
    println!("without a contradiction: {by_chains} of {}", puzzles.len());
    assert!(by_chains * 100 >= puzzles.len() * 90);
    assert!(agreement("sudoku-exchange", 65..=73, |ours, published| ours.abs_diff(published) <= 2) >= 75.0);
}

#[test]
#[ignore = "needs the public data"]
fn strategies_solve_every_published_puzzle_and_never_remove_a_solutions_color() {
    let rated = ["controlled-bias", "sudoku-exchange"].into_iter().flat_map(rated).map(|(puzzle, _)| puzzle);
    for puzzle in rated.chain(read("data/solver/forum-hardest-1106.txt").lines().map(puzzle)) {
        assert_eq!(check_strategies(&puzzle), Outcome::Solved, "{puzzle}");
    }
}

#[test]
#[ignore = "needs the public data"]
fn strategies_get_stuck_between_several_solutions() {
    for puzzle in read("data/solver/several-solutions.txt").lines().map(puzzle) {
        assert_eq!(check_strategies(&puzzle), Outcome::Stuck, "{puzzle}");
    }
}

#[test]
#[ignore = "needs the public data"]
fn every_puzzle_of_another_board_gets_a_proper_solution() {
    for name in ["x", "windoku", "jigsaw", "16x16"] {
        for line in read(&format!("data/boards/{name}.txt")).lines() {
            let puzzle = puzzle(line);
            assert_eq!(puzzle.to_string(), line);
            assert!(solves_by_its_text(&puzzle, &puzzle.solution().unwrap()), "{line}");
            if puzzle.count(2) == 1 {
                assert_eq!(check_strategies(&puzzle), Outcome::Solved, "{line}");
            }
        }
    }
}
