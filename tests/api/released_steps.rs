//! Links name a step by its number, so every run keeps the steps that it had in release 0.1.0.
//!
//! The reference runs are held to theirs in `runs.rs`. Only the steps of `strategies` may be changed, and then
//! on purpose.

use crate::common::*;
use sudoku_graph::{Run, RunOptions};

#[test]
fn runs_on_every_board_keep_their_steps() {
    for [text, algorithm, steps, hash] in rows(include_str!("../fixtures/released-runs.tsv")) {
        let run =
            Run::new(&puzzle(text), &RunOptions::default().algorithm(algorithm.parse().unwrap())).unwrap();
        let found = StepHash::of(run.take(100_000));
        assert_eq!([found.steps.to_string(), found.to_string()], [steps, hash], "{algorithm} on {text}");
    }
}
