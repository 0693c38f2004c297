//! The pseudocode of each algorithm.

use super::algorithm;
use crate::coloring::{Algorithm, ColorOrder, Lookahead, Recipe};

/// What an algorithm is doing, at some moment of its loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    Choose,
    RuleOut,
    Color,
    /// Narrowing the domains after a coloring.
    LookAhead,
    /// Finding one of them empty.
    Foresee,
    Fail,
    Uncolor,
    Recolor,
    Finish,
}

/// A line of pseudocode, and the operation during which it is the current one.
pub(crate) struct Line {
    pub text: String,
    pub operation: Option<Operation>,
}

fn line(text: impl Into<String>, operation: impl Into<Option<Operation>>) -> Line {
    Line { text: text.into(), operation: operation.into() }
}

const MOST_SATURATED: &str = "uncolored vertex of highest\n      saturation";

pub(crate) fn lines(recipe: &Recipe) -> Vec<Line> {
    let in_order = algorithm::order_words(recipe.named_order()).code;
    match recipe.algorithm {
        Algorithm::Greedy => greedy(in_order),
        Algorithm::Dsatur => greedy(MOST_SATURATED),
        Algorithm::MatulaDsatur => {
            let mut lines = greedy("uncolored vertex of highest\n      saturation, Q's first");
            lines.insert(0, line("drop vertices of least degree\n    until a clique Q is left", None));
            lines
        }
        Algorithm::DsaturInterchange => {
            let mut lines = greedy(MOST_SATURATED);
            let swap = [
                line("  if v needs a new color:", None),
                line("    find an a-b chain that frees a", Operation::Fail),
                line("    if found: swap a and b on it", Operation::Uncolor),
            ];
            lines.splice(2..2, swap);
            lines
        }
        Algorithm::Backtracking => backtracking(recipe, in_order),
        Algorithm::DsaturBacktracking if recipe.lookahead == Lookahead::None => {
            backtracking(recipe, MOST_SATURATED)
        }
        Algorithm::DsaturBacktracking => {
            backtracking(recipe, "uncolored vertex with fewest\n      colors left")
        }
        Algorithm::Tabu => vec![
            line("give each vertex a random c ≤ k", Operation::Color),
            line("while an edge clashes:", None),
            line("  v, c = the allowed change that\n      leaves the fewest clashes", Operation::Choose),
            line("  give v color c, and forbid its\n      old one for a while", Operation::Recolor),
            line("return the coloring", Operation::Finish),
        ],
        Algorithm::Strategies => vec![
            line("while a vertex is uncolored:", None),
            line("  if some vertex or clique has run\n      out of options: return failure", Operation::Fail),
            line("  s = easiest strategy that applies", Operation::Choose),
            line("  if there is none: break", None),
            line("  if s proves a color: give it", Operation::Color),
            line("  else: drop what s rules out", Operation::RuleOut),
            line("return the coloring", Operation::Finish),
        ],
    }
}

/// Greedy coloring, around its `choice` of vertex.
fn greedy(choice: &str) -> Vec<Line> {
    vec![
        line("while a vertex is uncolored:", None),
        line(format!("  v = {choice}"), Operation::Choose),
        line("  c = lowest color free at v", Operation::RuleOut),
        line("  give v color c", Operation::Color),
        line("return the coloring", Operation::Finish),
    ]
}

/// Backtracking, around its `choice` of vertex.
fn backtracking(recipe: &Recipe, choice: &str) -> Vec<Line> {
    let looks_ahead = recipe.lookahead != Lookahead::None;
    let colors = if looks_ahead { "left" } else { "free" };
    let order = match recipe.color_order {
        ColorOrder::Lowest => "",
        ColorOrder::LeastConstraining => ",\n      least constraining first",
    };
    let mut lines = vec![line("color_rest():", None)];
    if recipe.lookahead.propagates() {
        let wave = "  while a vertex has one color left:\n    strike it from the neighbors";
        lines.push(line(wave, Operation::LookAhead));
    }
    if recipe.lookahead == Lookahead::Cliques {
        let rule = "  if a color has one place in a clique:\n    keep only it there, and repeat";
        lines.push(line(rule, Operation::LookAhead));
        lines.push(line(
            "  if a vertex has no color left, or a\n      color has no place: fail",
            Operation::Foresee,
        ));
    } else if looks_ahead {
        lines.push(line("  if a vertex has none left: fail", Operation::Foresee));
    }
    lines.extend([
        line("  if all are colored: succeed", Operation::Finish),
        line(format!("  v = {choice}"), Operation::Choose),
        line(format!("  for each c ≤ k {colors} at v{order}:"), Operation::RuleOut),
        line("    give v color c", Operation::Color),
    ]);
    if looks_ahead {
        lines.push(line("    strike c from its neighbors", Operation::LookAhead));
    }
    lines.extend([
        line("    if color_rest(): succeed", None),
        line("    uncolor v", Operation::Uncolor),
        line("  fail", Operation::Fail),
    ]);
    lines
}
