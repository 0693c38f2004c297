//! `check`, on the logs of small solvers: right ones, and ones with the usual bugs.

mod norvig;
mod planted;
mod reading;
mod solver;
mod verdicts;

use solver::Event;
use sudoku_graph::{Algorithm, CheckOptions, Format, Puzzle, RunOptions, Verdict, check};

const SHORT: &str = "2.567.4..497513826.689427..654189.7.82....159..9...6.4.8179.2..9....15673.62.....";
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const NO_SOLUTION: &str = "4.5...9.18...91.......27.4..486...3..3.....69916...8.43.18.42........715.9.2.....";
const LONGER: &str = "..1......572894.....6.319..4139.7.8..6.4.......8...54..5.2..461.8.6..3.2..91.3.58";
const GRAPH: &str = "0 4\n0 6\n1 2\n1 4\n1 5\n2 3\n2 5\n3 4\n3 6\n5 6";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn graph(text: &str) -> Puzzle {
    Puzzle::read_as(text.as_bytes(), Format::Graph).puzzles.remove(0)
}

fn unnamed_path() -> Puzzle {
    "p edge 5 4\ne 1 2\ne 2 3\ne 3 4\ne 4 5".parse().unwrap()
}

fn by(algorithm: Algorithm) -> CheckOptions {
    RunOptions::default().algorithm(algorithm).into()
}

fn backtracking() -> CheckOptions {
    by(Algorithm::Backtracking)
}

fn with_colors(colors: u16, options: CheckOptions) -> CheckOptions {
    CheckOptions { colors: Some(colors), ..options }
}

fn error(puzzle: &Puzzle, log: &str, options: CheckOptions) -> String {
    check(puzzle, log, options).unwrap_err().to_string()
}

fn fault_line(verdict: Verdict) -> Option<usize> {
    verdict.fault.map(|fault| fault.line)
}

/// A line for each event, in the page's own words.
fn plain(events: &[Event], with_uncolorings: bool) -> String {
    let line = |event: &Event| match *event {
        Event::Place(row, column, digit) => Some(format!("r{}c{}={digit}\n", row + 1, column + 1)),
        Event::Undo(row, column, _) if with_uncolorings => Some(format!("r{}c{}=0\n", row + 1, column + 1)),
        _ => None,
    };
    events.iter().filter_map(line).collect()
}

fn step_count(events: &[Event]) -> u64 {
    events.iter().filter(|event| matches!(event, Event::Place(..) | Event::Undo(..))).count() as u64
}

#[track_caller]
fn assert_passes(verdict: &Verdict, steps: u64, what: &str) {
    assert_eq!(
        (&verdict.fault, verdict.steps, verdict.complete),
        (&None, steps, true),
        "{what}: {verdict:?}"
    );
}

/// `tried` before each test of a digit, and `placed` after one that it passes.
fn announcing(events: &[Event], tried: &str, placed: Option<&str>) -> String {
    let step =
        |words, row: usize, column: usize, digit| format!("{words} r{}c{}={digit}\n", row + 1, column + 1);
    let lines = |event: &Event| match *event {
        Event::Refuse(row, column, digit) => step(tried, row, column, digit),
        Event::Place(row, column, digit) => {
            step(tried, row, column, digit)
                + &placed.map_or(String::new(), |words| step(words, row, column, digit))
        }
        Event::Undo(row, column, _) => step("undo", row, column, 0),
    };
    events.iter().map(lines).collect()
}
