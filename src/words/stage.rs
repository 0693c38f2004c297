//! What any page says of its picture: while it moves, and of one clique or one vertex.

use std::collections::BTreeSet;

use super::prose::{Strong, list};
use crate::graph::{Board, Color, ColorSet, Vertex};
use crate::numbers::grouped;
use crate::timeline::{Assignment, Window};

pub(crate) const SEEKING: &str = "Replaying the run to reach that step.";
pub(crate) const SEEKING_UNTIL_PAUSE: &str = "Replaying the run to reach that step. Pause stops it here.";
pub(crate) const TOO_FAST: &str =
    "The steps go by too fast to explain. Pause to see why the next one is taken.";

pub(crate) fn lone_clique(board: &Board, clique: usize) -> String {
    let size = board.graph().clique(clique).len();
    format!(
        "The {size} vertices of {} are all joined to each other, by {} edges. No two can share a color, so {}.",
        Strong(board.clique_name(clique)),
        size * (size - 1) / 2,
        Strong(format!("at least {size} colors are needed")),
    )
}

/// Above the search tree.
pub(crate) fn tree_caption(zoom: Option<Window>) -> String {
    let steps = |zoom: Window| format!("steps {} to {}", grouped(zoom.first), grouped(zoom.last));
    zoom.map_or("Guesses over time; click one".into(), steps)
}

/// The tree, for those who cannot see it.
pub(crate) fn tree_path(board: &Board, guesses: &[Assignment]) -> String {
    let name = |guess: &Assignment| format!("{}={}", board.vertex_name(guess.vertex), guess.color);
    let path = if guesses.is_empty() { "none".into() } else { list(guesses.iter().map(name)) };
    format!("The search tree. Guesses on the current path: {path}")
}

/// `r4c3 · vertex 29 · saturation 7 · uncolored degree 12`.
pub fn facts(board: &Board, colors: &[Color], vertex: Vertex, recolorings: Option<&u64>) -> String {
    let seen = board.graph().neighbors(vertex).iter().map(|neighbor| colors[neighbor.index()]);
    let seen: BTreeSet<_> = seen.filter(|color| color.is_some()).collect();
    let last = match recolorings {
        Some(&count) => format!("recolored {}×", Strong(grouped(count))),
        None => {
            let uncolored = board.graph().neighbors_with(vertex, Color::NONE, colors);
            format!("uncolored degree {}", Strong(uncolored.count()))
        }
    };
    format!(
        "{} · {} · saturation {} · {last}",
        Strong(board.vertex_name(vertex)),
        // A bare graph's names may be numbers from 1, beside which one from 0 would only confuse.
        if board.is_grid() {
            format!("vertex {}", vertex.index())
        } else {
            format!("degree {}", Strong(board.graph().neighbors(vertex).len()))
        },
        Strong(seen.len()),
    )
}

/// What a cell holds, in words: `r1c1, given 4`.
pub fn cell_label(
    board: &Board,
    colors: &[Color],
    vertex: Vertex,
    is_given: bool,
    candidates: Option<ColorSet>,
) -> String {
    let (name, color) = (board.vertex_name(vertex), colors[vertex.index()]);
    match candidates.filter(|set| !set.is_empty()) {
        _ if is_given => format!("{name}, given {color}"),
        _ if color.is_some() => match board.graph().neighbors_with(vertex, color, colors).next() {
            Some(other) => {
                format!("{name}, color {color}, clashes with {}", board.vertex_name(other))
            }
            None => format!("{name}, color {color}"),
        },
        Some(candidates) => format!("{name}, uncolored, candidates {}", list(candidates.iter())),
        None => format!("{name}, uncolored"),
    }
}
