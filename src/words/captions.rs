//! The words in pictures, and the caption that says which edges the graph shows.

use super::prose::Strong;
use crate::graph::Board;
use crate::numbers::{counted, grouped};

pub(crate) const MEASURING: &str = "Measuring the run…";
pub(crate) const NO_GUESS: &str = "No guess in these steps";
pub(crate) const WAITING: &str = "Still to be placed";

pub(crate) fn slot(number: usize) -> String {
    format!("Slot {number}")
}

pub(crate) fn ruled_out(colors: usize) -> String {
    format!("{} ruled out", counted(colors as u64, "color"))
}

pub(crate) fn tried(first: u64, last: u64) -> String {
    format!("{} to {} puzzles tried (log scale)", grouped(first), grouped(last))
}

fn edges(count: usize) -> String {
    counted(count as u64, "edge")
}

fn sizes(name: &str, vertices: usize, edge_count: usize) -> String {
    let noun = if vertices == 1 { "vertex" } else { "vertices" };
    format!("{} {} {noun}, {}", Strong(name), grouped(vertices as u64), edges(edge_count))
}

pub(crate) fn clique(size: usize) -> String {
    sizes("One clique", size, size * (size - 1) / 2)
}

pub(crate) fn whole(board: &Board) -> String {
    let name = if board.is_grid() { "Its graph" } else { "A graph" };
    sizes(name, board.graph().vertex_count(), board.graph().edge_count())
}

pub(crate) fn too_many(board: &Board) -> String {
    format!("{}, too many to draw", whole(board))
}

pub(crate) fn clashing(count: usize) -> String {
    format!("{} {} one color at both ends", Strong(edges(count)), if count == 1 { "has" } else { "have" })
}

pub(crate) fn open(count: usize) -> String {
    format!("{} between uncolored vertices", Strong(edges(count)))
}

pub(crate) fn colored() -> String {
    format!("{} has the same color at both ends", Strong("No edge"))
}

pub(crate) fn some_hidden(caption: &str) -> String {
    format!("{caption}, some hidden")
}
