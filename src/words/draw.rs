//! What is said while a graph is drawn or a puzzle typed. Each change is remarked on, for screen readers too.

use super::prose::{Chip, Strong};
use crate::error::excerpt;
use crate::graph::Color;

pub(crate) const TYPE: &str = "Type the givens row by row, with 0 for a blank, or pick any cell first.";
pub(crate) const FIRST_VERTEX: &str = "Press anywhere on the sheet to add a vertex.";
pub(crate) const FIRST_EDGE: &str = "Add more, and drag from one to another for an edge.";
pub(crate) const PEN: &str = "Press for a vertex, and drag for an edge.";
pub(crate) const MOVE: &str = "Drag a vertex to move it, or the sheet to pan.";
pub(crate) const ERASER: &str = "Press a vertex or an edge to delete it.";
pub(crate) const PICK_FIRST: &str = "Pick a vertex first.";
pub(crate) const CLASH: &str = "Neighbors must differ, so change one of them.";
pub(crate) const UNDONE: &str = "Undone.";
pub(crate) const REDONE: &str = "Redone.";

pub(crate) fn begun_edge(name: &str) -> String {
    format!("An edge from {}: now pick its other end.", Strong(name))
}

pub(crate) fn added(name: &str) -> String {
    format!("Added {}.", Strong(name))
}

pub(crate) fn moved(name: &str) -> String {
    format!("Moved {}.", Strong(name))
}

pub(crate) fn deleted(name: &str) -> String {
    format!("Deleted {}.", Strong(name))
}

pub(crate) fn renamed(before: &str, name: &str) -> String {
    format!("{} is now {}.", Strong(before), Strong(name))
}

pub(crate) fn bad_name(fault: impl std::fmt::Display) -> String {
    format!("The name {fault}.")
}

pub(crate) fn name_taken(name: &str) -> String {
    format!("Another vertex is named \"{}\".", excerpt(name))
}

pub(crate) fn toggled_edge([a, b]: [&str; 2], is_there: bool) -> String {
    let verb = if is_there { "Joined" } else { "Removed the edge between" };
    format!("{verb} {} and {}.", Strong(a), Strong(b))
}

pub(crate) fn given(name: &str, color: Color) -> String {
    let state = if color.is_some() { format!("a given {}", Chip(color)) } else { "uncolored".into() };
    format!("{} is {state}.", Strong(name))
}
