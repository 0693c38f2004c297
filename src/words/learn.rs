//! What is said under the pictures of Learn. The article itself is in `index.html`.

use super::prose::{Chip, Strong};
use super::solve::PROPER;
use crate::coloring::Run;
use crate::graph::{Board, Color, Coloring, Vertex};
use crate::numbers::counted;
use crate::timeline::Outcome;

pub(crate) const FOUR_COUNTRIES: &str =
    "Each of these four borders the other three, so no two can share a color.";
pub(crate) const ONE_CELL: &str = "The tinted cells must differ from this one. Press any other.";
pub(crate) const ANY_CELL: &str = "Press any cell to see the ones that it must differ from.";
pub(crate) const VERTICES: &str = "Each cell has become a vertex. Press one to see its edges.";
pub(crate) const DEGREE: &str =
    "The edges of r5c5, the grid’s middle cell. Every vertex has the same number.";
pub(crate) const ANY_VERTEX: &str = "Press a vertex to see its edges.";
pub(crate) const WHICH_DIGIT: &str = "Which digit is missing from the tinted cells?";
pub(crate) const LARGE: &str = "The next size up. The rule is the same, and so are the methods.";
pub(crate) const PRESS_TO_COLOR: &str = "Press any part to color it. Press again to change its color.";
pub(crate) const PRESS_FOR_LOWEST: &str = "Press anything uncolored. It takes the lowest color that is free.";

/// Asks for the one place of `color`, after the reader has `missed` it or not.
pub(crate) fn which_place(board: &Board, color: Color, missed: Option<Vertex>) -> String {
    let miss = missed.map_or(String::new(), |vertex| format!("Not {}. ", Strong(board.vertex_name(vertex))));
    format!("{miss}Only one of the tinted cells can take {}. Press it.", Chip(color))
}

/// A clash among the reader's `colors`, above all at the one given `last`, or that they are complete.
pub(crate) fn verdict(board: &Board, colors: &[Color], last: Option<Vertex>) -> Option<String> {
    if let Some((a, b)) = board.graph().clash_near(colors, last) {
        let [first, second] = [a, b].map(|vertex| Strong(board.vertex_name(vertex)));
        return Some(format!("{first} and {second} must differ, yet both are {}.", Chip(colors[a.index()])));
    }
    let used = counted(colors.color_count().into(), "color");
    colors.uncolored().is_empty().then(|| format!("{} You used {used}.", Strong("All colored.")))
}

pub(crate) fn so_far(colors: &[Color]) -> String {
    format!("No clash so far, and {} to go.", colors.uncolored().len())
}

/// `vertex` has taken its lowest free `color`, of so many `candidates` if the reader can see those.
pub(crate) fn took(board: &Board, vertex: Vertex, color: Color, candidates: Option<usize>) -> String {
    let why = match candidates {
        None => "the lowest color that no neighbor has",
        Some(0) => "since no digit was left: an earlier guess was wrong",
        Some(1) => "its only candidate",
        Some(_) => "but that was a guess",
    };
    format!("{} takes {}, {why}.", Strong(board.vertex_name(vertex)), Chip(color))
}

pub(crate) fn ending(run: &Run) -> String {
    let state = run.state();
    let colors = counted(state.colors().color_count().into(), "color");
    match state.outcome() {
        Outcome::ExtraColors => {
            format!("{} Diamonds mark the extra colors.", Strong(format!("It needed {colors}.")))
        }
        _ if run.puzzle().is_bare() => format!("{} {PROPER}", Strong(format!("Colored with {colors}."))),
        _ => format!("{} {PROPER}", Strong(format!("Solved in {}.", counted(state.step(), "step")))),
    }
}
