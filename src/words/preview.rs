//! What Open… says of a text before it is opened.

use crate::error::excerpt;
use crate::numbers::{counted, vertices};
use crate::puzzle::Puzzle;
use crate::read::{Detected, Format, Reading};

pub(crate) const LINK: &str = "a link";
pub(crate) const LINK_WITHOUT_PUZZLE: &str = "A moment on this page";

/// What a text holds, if anything.
pub(crate) fn found(puzzles: &[Puzzle]) -> Option<String> {
    match puzzles {
        [] => None,
        [only] => Some(size(only)),
        several => Some(counted(several.len() as u64, "puzzle")),
    }
}

/// `7 vertices, 10 edges` or `9×9, 30 givens`.
pub(crate) fn size(puzzle: &Puzzle) -> String {
    let graph = puzzle.graph();
    match puzzle.board().kind() {
        Some(kind) => format!("{}, {}", kind.spec().title, counted(puzzle.given_count() as u64, "given")),
        None => format!("{}, {}", vertices(graph.vertex_count()), counted(graph.edge_count() as u64, "edge")),
    }
}

/// What follows "read as".
pub(crate) fn read_as(reading: &Reading) -> &'static str {
    match &reading.form {
        _ if reading.puzzles.len() > 1 => "a list",
        None | Some(Detected::Sudoku) => "a Sudoku",
        Some(Detected::Dimacs) => "DIMACS",
        Some(Detected::Dot) => "Graphviz DOT",
        Some(Detected::GraphMl) => "GraphML",
        Some(Detected::Json) => "JSON or Python",
        Some(Detected::Table(sample)) => match sample.options.format {
            Format::Adjacency => "lists of neighbors",
            Format::Matrix => "a matrix",
            Format::Groups => "who takes what",
            Format::Cliques => "things taken together",
            _ => "pairs that clash",
        },
    }
}

/// Enough names to show a wrong column or a list that was not split. A comma may be a part of one.
pub(crate) fn first_names(puzzle: &Puzzle) -> String {
    const SHOWN: usize = 5;
    let names = puzzle.board().names();
    let first = names.iter().take(SHOWN).map(|name| excerpt(name)).collect::<Vec<_>>().join(" · ");
    if names.len() > SHOWN { format!("{first} …") } else { first }
}
