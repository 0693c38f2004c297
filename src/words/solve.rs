//! What is said of a puzzle before a run, and of how the run ended.

use super::clues;
use super::deduction;
use super::prose::{Chip, Strong, chips, clash};
use crate::coloring::{Algorithm, Run};
use crate::exact::Census;
use crate::graph::{Color, Coloring, Vertex};
use crate::numbers::{counted, grouped};
use crate::puzzle::Puzzle;
use crate::timeline::{Outcome, State};

pub(crate) const PROPER: &str = "No two neighbors have the same color.";

pub(crate) fn idea(puzzle: &Puzzle) -> String {
    let degree = puzzle.graph().neighbors(Vertex::new(0)).len();
    let idea = Strong("Sudoku is graph coloring.");
    format!(
        "{idea} Each cell is joined to the {degree} cells it must differ from, and each digit is a color."
    )
}

/// Whether a puzzle is a proper one, as far as its `census` has got.
pub(crate) fn verdict(puzzle: &Puzzle, census: Option<&Census>) -> String {
    let counted = census.and_then(|census| Some((census, census.verdict()?)));
    match (clash(puzzle.board(), puzzle.givens()), counted) {
        (Some(clash), _) => format!("{} {clash}", Strong("A clash.")),
        (_, None) => clues::COUNTING.into(),
        (_, Some((_, 0))) => format!(
            "{} Nothing clashes, but the rest cannot be filled. Look for a mistyped given.",
            Strong("No solution.")
        ),
        (_, Some((_, 1))) => format!("{} This is a proper puzzle.", Strong("One solution.")),
        (_, Some((census, _))) => clues::several(puzzle.board(), census),
    }
}

pub(crate) fn solution(is_unique: bool) -> String {
    format!("{} {PROPER}", Strong(if is_unique { "The solution." } else { "One of several solutions." }))
}

/// Why no run is possible, if the givens clash.
pub(crate) fn clashing_givens(puzzle: &Puzzle) -> Option<String> {
    clash(puzzle.board(), puzzle.givens()).map(|clash| format!("{} {clash}", Strong("No solution.")))
}

pub(crate) fn first_wrong_choice(
    name: String,
    free: impl IntoIterator<Item = Color>,
    guess: Color,
) -> String {
    format!(
        "{} {} are free at {}, and it guesses {}. Before this step the puzzle can be solved. After it, it cannot.",
        Strong("The first wrong choice."),
        chips(free),
        Strong(name),
        Chip(guess),
    )
}

/// How a run on a Sudoku with so many `solutions` has ended.
pub(crate) fn ending(run: &Run, solutions: Option<u64>) -> String {
    let (state, k, solved) = (run.state(), run.puzzle().k(), Strong("Solved"));
    let steps = counted(state.step(), "step");
    match (state.outcome(), run.recipe().algorithm) {
        (Outcome::ExtraColors, _) => {
            let blame = match solutions {
                Some(0) => format!(". No algorithm could manage with {k}: this puzzle has no solution"),
                Some(_) => format!(" where {k} would do, because it never takes back a bad guess"),
                None => String::new(),
            };
            format!(
                "{} It needed {} colors{blame}.",
                Strong("Too many colors."),
                state.colors().color_count()
            )
        }
        (Outcome::Stuck | Outcome::NoSolution, Algorithm::Strategies) => impasse(run, solutions),
        (Outcome::Stuck, _) => {
            format!("{} After {steps} some neighbors still clash. That proves nothing.", Strong("Stuck."))
        }
        (Outcome::NoSolution, _) => format!("{} {}", Strong("No solution."), refutation(state)),
        _ if state.step() == 0 => format!("{solved} already: every vertex is given."),
        (_, Algorithm::Strategies) => {
            format!("{solved} in {steps}, each one proved: no guess, and no step back.")
        }
        (_, Algorithm::Tabu) => format!("{solved} in {steps}: the last clash is gone."),
        (_, algorithm) if !algorithm.searches() => {
            format!("{solved} in {steps}, with {k} colors and no step back.")
        }
        _ => {
            let (given, undone) = (counted(state.colorings(), "time"), grouped(state.uncolorings()));
            format!("{solved} in {steps}: it colored a vertex {given}, and took back {undone} of those.")
        }
    }
}

/// Why the strategies stop short of a solution.
fn impasse(run: &Run, solutions: Option<u64>) -> String {
    if let Some(demand) = run.state().position().and_then(|position| position.contradiction()) {
        let unmet = deduction::unmet(run.puzzle().board(), demand);
        return format!("{} Without a single guess, {unmet}.", Strong("No solution."));
    }
    let cause = match solutions {
        Some(0) => "This puzzle has no solution, but no short argument shows it.",
        Some(1) | None => "No short argument makes progress here.",
        Some(_) => "This puzzle has several solutions, and only a guess can choose one.",
    };
    format!("{} {cause}", Strong("Stuck."))
}

/// How a search that has ended at `state` proved that there is no coloring.
pub(super) fn refutation(state: &State) -> String {
    match state.step() {
        0 => "The search is at a dead end before its first step, which proves it.".into(),
        steps => format!("In {} every choice led to a dead end, which proves it.", counted(steps, "step")),
    }
}

/// An order of the user's own, in which so many of `all` vertices are `placed`.
pub(crate) fn own_order(placed: usize, all: usize) -> String {
    if placed == 0 {
        return format!("{} Press the vertices in the order to color them.", Strong("Your order."));
    }
    let rest = if placed < all { "The rest will follow by number." } else { "" };
    let count = Strong(format!("{} of {} placed.", grouped(placed as u64), grouped(all as u64)));
    format!("{count} {rest} Press one again to take it out.")
}
