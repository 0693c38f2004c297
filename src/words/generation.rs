//! Why the generator takes a step.

use super::prose::{Chip, Strong, list};
use crate::generate::GenerationReason;
use crate::graph::{Board, Color, Coloring, Vertex};
use crate::numbers::counted;
use crate::timeline::{Assignment, Step};

/// Why the step is taken, from the coloring before it.
pub(crate) fn sentence(board: &Board, colors: &[Color], upcoming: &Step, why: &GenerationReason) -> String {
    let name = |vertex: Vertex| Strong(board.vertex_name(vertex));
    let (vertex, color) = match *upcoming {
        Step::Color { vertex, color } | Step::Uncolor { vertex, color } => (vertex, color),
        Step::Recolor { .. } | Step::Interchange { .. } | Step::Eliminate { .. } => return String::new(),
        Step::Walk { ref removed, ref added } => return walk_sentence(board, colors, removed, added, why),
    };
    let (at, chip) = (name(vertex), Chip(color));
    match why {
        GenerationReason::Remove { unique: true } => {
            format!("The clue {chip} at {at} goes. The puzzle still has only one solution.")
        }
        GenerationReason::Remove { unique: false } => {
            format!("The clue {chip} at {at} is taken out as a test. Is there still only one solution?")
        }
        GenerationReason::PutBack { solutions } => {
            let differing = solutions[0].iter().zip(&solutions[1]).filter(|(a, b)| a != b).count();
            format!(
                "{} They agree on the gray digits, and differ in the {differing} vertices that show two colors. So {chip} goes back to {at}.",
                Strong("Two solutions."),
            )
        }
        GenerationReason::Follow if colors[vertex.index()].is_some() => {
            format!("To keep the symmetry, {chip} at {at} goes too.")
        }
        GenerationReason::Follow => format!("To keep the symmetry, {chip} comes back to {at} too."),
        GenerationReason::GoBack => format!(
            "No more clues can go. So an earlier removal is taken back, {chip} at {at}, to try others instead."
        ),
        _ if colors[vertex.index()].is_some() => {
            format!("A vertex has no color left to try, so the search backs up: {at} gives up {chip}.")
        }
        _ => format!(
            "{at} is among the most saturated vertices. It takes {chip}, drawn at random from its free colors."
        ),
    }
}

fn walk_sentence(
    board: &Board,
    colors: &[Color],
    removed: &[Assignment],
    added: &[Assignment],
    why: &GenerationReason,
) -> String {
    let names = |clues: &[Assignment]| list(clues.iter().map(|clue| Strong(board.vertex_name(clue.vertex))));
    let clues = colors.colored_count() + added.len() - removed.len();
    let left = Strong(counted(clues as u64, "clue"));
    let GenerationReason::Walk { tried } = *why else {
        return format!("Going back gained nothing, so it returns to the best puzzle so far, with {left}.");
    };
    let change = match (removed.len(), added.len()) {
        (1..=2, 0) => {
            return format!("Now {} can go and the solution stays unique: {left} are left.", names(removed));
        }
        (1..=2, 1..=2) => format!("trades {} for {}", names(removed), names(added)),
        (gone, new) => format!("trades {} for {new}", counted(gone as u64, "clue")),
    };
    let (tries, caveat) = (counted(tried, "more puzzle"), Strong("can change the solution"));
    format!("After trying {tries}, it {change}, which leaves {left}. A trade {caveat}, but keeps it unique.")
}
