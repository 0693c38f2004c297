//! The questions of Predict, and what is said of an answer.

use super::fault;
use super::prose::{Chip, Strong};
use super::step;
use crate::coloring::{Reason, Violation};
use crate::graph::{Board, Color};
use crate::numbers::{counted, grouped};
use crate::timeline::Assignment;

/// Asks for the step with this `number`, after two colors were `swapped`, or after a color came with no vertex.
pub(crate) fn question(
    number: u64,
    swapped: Option<[Color; 2]>,
    lacks_vertex: bool,
    can_uncolor: bool,
) -> String {
    let opening = match swapped {
        _ if lacks_vertex => Strong("First pick a vertex.").to_string(),
        Some([a, b]) => {
            format!("An interchange has swapped {} and {} where marked, to free a color.", Chip(a), Chip(b))
        }
        None => Strong(format!("What is step {}?", grouped(number))).to_string(),
    };
    let uncolor = if can_uncolor { ", or Uncolor" } else { "" };
    format!("{opening} Pick the vertex that changes next, then press its color{uncolor}.")
}

/// The verdict on a `proposal`, where the run takes its own step for this `reason`.
pub(crate) fn verdict(
    board: &Board,
    proposal: Assignment,
    violation: Option<Violation>,
    reason: &Reason,
) -> String {
    let taken = match *reason {
        Reason::Color { ref choice, color, .. } => Assignment { vertex: choice.vertex, color },
        Reason::Retreat { vertex, .. } | Reason::Foreseen { vertex, .. } => {
            Assignment { vertex, color: Color::NONE }
        }
        _ => proposal,
    };
    let (right, wrong, own) = (Strong("Right."), Strong("Not quite."), fault::change(board, taken));
    match violation {
        Some(it @ Violation::MustUncolor { .. }) => {
            format!("{wrong} {}", fault::sentence(board, proposal, it))
        }
        Some(it) => format!("{wrong} {} In the run, {own}.", fault::sentence(board, proposal, it)),
        None if taken == proposal => format!("{right} {}", step::sentence(board, reason)),
        None => format!(
            "{right} {} is allowed, because it ties. The run takes the first of the tied vertices: {own}.",
            Strong(board.vertex_name(proposal.vertex))
        ),
    }
}

pub(crate) fn result(right: u64, asked: u64) -> String {
    format!(
        "{} You predicted {} of {} right.",
        Strong("The run has ended."),
        grouped(right),
        counted(asked, "step")
    )
}
