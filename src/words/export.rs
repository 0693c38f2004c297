//! The rules on a worksheet, and why there may be none, or no file of steps.

use crate::coloring::{RunSpec, TieBreak};
use crate::graph::Vertex;
use crate::numbers::grouped;
use crate::puzzle::Puzzle;
use crate::words::prose;

pub(crate) const NO_RULE: &str =
    "This algorithm has no rule to follow by hand. Choose another, such as DSatur.";
pub(crate) const NO_SINGLE_RUN: &str = "This page has no single run.";
pub(crate) const BAD_RANGE: &str = "Steps count from 1, and the last must not come before the first.";

pub(crate) fn ends_at(step: u64) -> String {
    format!("The run ends at step {step}.")
}

pub(crate) fn too_many_steps(most: u64) -> String {
    format!("One file holds at most {} steps; choose a shorter range.", grouped(most))
}

pub(crate) fn no_room(name: &str) -> String {
    format!(
        "The picture has no room for the name “{name}”. Drag crowded vertices apart, or take a smaller graph."
    )
}

pub(crate) fn rules(spec: &RunSpec) -> Vec<String> {
    let (puzzle, recipe) = (&spec.puzzle, &spec.recipe);
    let ties = recipe.ties().map(|tie_break| match tie_break {
        TieBreak::Degree => "A tie goes to the vertex with the most uncolored neighbors, then to the first.",
        TieBreak::Index => "A tie goes to the first vertex.",
    });
    let order = if !recipe.has_usual_order() {
        format!("The order is {}.", names(puzzle, &spec.first))
    } else if puzzle.is_bare() {
        format!("The order is {}.", names(puzzle, &puzzle.graph().vertices().collect::<Vec<_>>()))
    } else {
        "The order is row by row, and r2c3 is the cell in row 2, column 3.".into()
    };
    let mut rules = Vec::from_iter(prose::extra_rule(puzzle.board()));
    rules.push("The saturation of a vertex is the number of different colors among its neighbors.".into());
    rules.extend(ties.map(String::from));
    rules.push(order);
    if recipe.algorithm.searches() {
        rules.push("Taking a color back is a step too: write “none” for its color.".into());
    }
    rules
}

pub(crate) fn names(puzzle: &Puzzle, vertices: &[Vertex]) -> String {
    vertices.iter().map(|&vertex| puzzle.board().vertex_name(vertex)).collect::<Vec<_>>().join(", ")
}
