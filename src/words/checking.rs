//! What Check my steps says before its verdict.

use super::prose::{Chip, Strong};
use super::{fault, verdict};
use crate::check::{Inspection, Rule};
use crate::graph::Color;
use crate::timeline::{Assignment, Step};

pub(crate) const READING: &str = "Reading your log…";
pub(crate) const CHECKING: &str = "Checking each step against the rule…";
pub(crate) const PLAYING: &str = "Playing your steps.";
pub(crate) const ANY_RULE: [&str; 3] =
    ["in any order:", "  give a vertex a free color,", "  or take a color back"];

pub(crate) fn invitation(rule: &Rule) -> String {
    let how = match rule.recipe() {
        Some(recipe) => format!(" and checked against {}", Strong(recipe.name())),
        None => ", and every step that keeps the coloring proper is accepted".into(),
    };
    format!("Paste your program’s steps on this puzzle, or its finished answer. Steps are played here{how}.")
}

/// The `step` that comes after so many `taken`.
pub(crate) fn step(inspection: &Inspection, taken: u64, step: &Step) -> String {
    let board = inspection.rule.puzzle().board();
    let what = match *step {
        Step::Uncolor { vertex, .. } => fault::change(board, Assignment { vertex, color: Color::NONE }),
        Step::Color { vertex, color } | Step::Recolor { vertex, color, .. } => {
            fault::change(board, Assignment { vertex, color })
        }
        Step::Interchange { colors: [a, b], .. } => format!("{} and {} are swapped", Chip(a), Chip(b)),
        _ => return "Candidates are ruled out, and the coloring stays as it is.".into(),
    };
    match (inspection.entry_of(taken), step) {
        (Some(entry), _) => format!("{}: {what}, as the rule allows.", verdict::place(inspection, entry)),
        (None, Step::Color { .. }) => {
            format!("{what}, the only color it has left. Your log need not say so.")
        }
        (None, _) => format!("{what}. Your log leaves this step out, which is fine."),
    }
}
