//! The plain counter: depth-first search with forced moves and nothing else. It checks the clever ones.

use super::candidates::Candidates;
use crate::graph::Color;
use crate::puzzle::Puzzle;

/// The solutions of `puzzle`, up to `limit` of them.
pub(super) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<Color>> {
    let mut found = Vec::new();
    let mut stack = vec![Candidates::of(puzzle)];
    while let Some(mut position) = stack.pop().filter(|_| found.len() < limit) {
        if position.propagate(puzzle.graph(), puzzle.k()).is_err() {
            continue;
        }
        if let Some(vertex) = position.open().min_by_key(|&vertex| position.at(vertex).len()) {
            let guess = position.split(vertex, position.at(vertex).pop().unwrap());
            stack.extend([position, guess]);
        } else {
            let mut colors = puzzle.givens().to_vec();
            position.write(&mut colors);
            found.push(colors);
        }
    }
    found
}
