//! What any page says of its picture: while it moves, and of one clique or one vertex.

use super::prose::{Strong, list};
use crate::graph::{Board, Color, Vertex};
use crate::numbers::grouped;
use crate::scene::Picture;

pub(crate) const SEEKING: &str = "Replaying the run to reach that step.";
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

/// `r4c3 · vertex 29 · saturation 7 · uncolored degree 12`.
pub fn facts(picture: &Picture, vertex: Vertex) -> String {
    let last = match picture.recolorings.get(vertex.index()) {
        Some(&count) => format!("recolored {}×", Strong(grouped(count))),
        None => {
            let uncolored = picture.board.graph().neighbors_with(vertex, Color::NONE, &picture.colors);
            format!("uncolored degree {}", Strong(uncolored.count()))
        }
    };
    format!(
        "{} · {} · saturation {} · {last}",
        Strong(picture.board.vertex_name(vertex)),
        // A bare graph's names may be numbers from 1, beside which one from 0 would only confuse.
        if picture.board.is_grid() {
            format!("vertex {}", vertex.index())
        } else {
            format!("degree {}", Strong(picture.board.graph().neighbors(vertex).len()))
        },
        Strong(picture.blockers(vertex).len()),
    )
}

/// What a cell holds, in words: `r1c1, given 4`.
pub fn cell_label(picture: &Picture, vertex: Vertex) -> String {
    let (name, color) = (picture.board.vertex_name(vertex), picture.colors[vertex.index()]);
    let candidates = picture.candidates_at(vertex).filter(|set| !set.is_empty());
    match candidates {
        _ if picture.givens[vertex.index()].is_some() => format!("{name}, given {color}"),
        _ if color.is_some() => {
            match picture.board.graph().neighbors_with(vertex, color, &picture.colors).next() {
                Some(other) => {
                    format!("{name}, color {color}, clashes with {}", picture.board.vertex_name(other))
                }
                None => format!("{name}, color {color}"),
            }
        }
        Some(candidates) => format!("{name}, uncolored, candidates {}", list(candidates.iter())),
        None => format!("{name}, uncolored"),
    }
}
