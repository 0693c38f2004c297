//! A step that someone proposes, and why the rule does not allow it.

use super::prose::{Chip, Strong};
use super::step::no_place;
use crate::coloring::{ColorOrder, DeadEnd, Violation};
use crate::graph::Board;
use crate::numbers::counted;
use crate::timeline::Assignment;

/// `r1c4 takes 3`, or `r1c4 is uncolored`.
pub(crate) fn change(board: &Board, Assignment { vertex, color }: Assignment) -> String {
    let name = Strong(board.vertex_name(vertex));
    if color.is_some() { format!("{name} takes {}", Chip(color)) } else { format!("{name} is uncolored") }
}

/// Why the rule does not allow `proposal`.
pub(crate) fn sentence(board: &Board, proposal: Assignment, fault: Violation) -> String {
    let named = |vertex| Strong(board.vertex_name(vertex));
    let (name, color) = (named(proposal.vertex), Chip(proposal.color));
    match fault {
        Violation::Over => "The run has ended before it.".into(),
        Violation::OutOfReach => "The log begins too far into the run to be checked.".into(),
        Violation::Given => format!("{name} is a given, and givens never change."),
        Violation::Colored => format!("{name} has a color already."),
        Violation::MustUncolor { stuck, last } => {
            let cause = match stuck {
                DeadEnd::NoColor(vertex) => format!("{} has no color left to try", named(vertex)),
                DeadEnd::NoPlace { clique, color } => no_place(board, clique, color),
            };
            format!("{cause}, so {}, colored last, must be uncolored.", named(last))
        }
        Violation::NeverUncolors => "A greedy algorithm never takes a color back.".into(),
        Violation::TooEarly(next) => format!(
            "It is too early to uncolor {name}: {} can still take {}.",
            named(next.vertex),
            Chip(next.color)
        ),
        Violation::MustResume(vertex) => {
            format!("{} has been chosen and still has a color to try.", named(vertex))
        }
        Violation::NotFirst(first) => format!("{} is uncolored and comes before {name}.", named(first)),
        Violation::OutsideClique(member) => {
            format!("Matula's clique goes first: {} is in it, and {name} is not.", named(member))
        }
        Violation::LessSaturated { has, best, most } => {
            format!("{name} has saturation {has}, but {} has {most}.", named(best))
        }
        Violation::LargerDomain { has, best, least } => {
            format!("{name} has {} left, but {} has only {least}.", counted(has.into(), "color"), named(best))
        }
        Violation::FewerNeighbors { has, best, most } => format!(
            "{name} ties in saturation, but has {} where {} has {most}.",
            counted(has.into(), "uncolored neighbor"),
            named(best)
        ),
        Violation::Blocked(neighbor) => {
            format!("{color} is not free at {name}: its neighbor {} has it.", named(neighbor))
        }
        Violation::BeyondLimit(k) => format!("{name} cannot take {}: the colors end at {k}.", proposal.color),
        Violation::Struck => {
            format!("No neighbor of {name} has {color} yet, but looking ahead has ruled it out there.")
        }
        Violation::WrongColor(next, order) => {
            let first = if order == ColorOrder::Lowest { "lowest" } else { "least constraining" };
            format!("Colors are tried {first} first, so the next for {name} is {}, not {color}.", Chip(next))
        }
        Violation::MustInterchange([a, b]) => {
            let (a, b) = (Chip(a), Chip(b));
            format!("{name} needs no new color: swapping {a} and {b} on a chain frees {a}.")
        }
    }
}
