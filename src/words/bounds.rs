//! How many colors a bare graph needs: what a run, a search or a player has shown.

use super::prose::Strong;
use super::solve::refutation;
use crate::coloring::{Bounds, Family, Run};
use crate::graph::Coloring;
use crate::numbers::counted;
use crate::timeline::Outcome;

pub(crate) const MEANING: &str =
    "The two ends of an edge must have different colors. In a timetable, a color is a time slot.";
pub(crate) const ANSWER_IN_PICTURE: &str = "The coloring in the picture";
pub(crate) const ANSWER_ELSEWHERE: &str = "The best coloring so far, not the one in the picture";

fn colors(count: u16) -> String {
    counted(count.into(), "color")
}

/// For the line above the graph: `needs 2 to 3 colors`.
pub(crate) fn brief(bounds: &Bounds) -> String {
    match (bounds.lower, bounds.upper) {
        (lower, upper) if lower < upper => format!("needs {lower}\u{a0}to\u{a0}{upper}\u{a0}colors"),
        (_, upper) if bounds.has_givens() => format!("needs {} with its givens", colors(upper)),
        (_, upper) => format!("chromatic\u{a0}number\u{a0}{upper}"),
    }
}

/// How a run on a bare graph has ended.
pub(crate) fn ending(run: &Run, bounds: &Bounds) -> String {
    let (state, k) = (run.state(), colors(run.puzzle().k()));
    let (steps, used) = (counted(state.step(), "step"), state.colors().color_count());
    let colored = Strong(format!("Colored with {}", colors(used)));
    let result = match state.outcome() {
        Outcome::Stuck if run.recipe().family() == Family::Deduction => {
            return format!("{} The strategies need a Sudoku's cliques and givens.", Strong("Stuck."));
        }
        Outcome::Stuck => {
            format!("{} In {steps} it found no coloring with {k}. One may still exist.", Strong("Stuck."))
        }
        Outcome::NoSolution => {
            format!("{} {}", Strong(format!("It cannot be done with {k}.")), refutation(state))
        }
        _ if used <= bounds.upper => format!("{colored} in {steps}."),
        _ if run.recipe().algorithm.takes_order() => {
            return format!("{colored}, where {} will do. Can you find a better order?", bounds.upper);
        }
        _ => format!("{colored}, which is more than it needs."),
    };
    format!("{result} {}", standing(bounds))
}

/// Beside the best coloring, while the search for a better goes on. Its present try has so many `clashes`.
pub(crate) fn progress(bounds: &Bounds, clashes: Option<u32>) -> String {
    let left = clashes
        .map_or(String::new(), |count| format!(", with {} still to fix", counted(count.into(), "edge")));
    let (best, lower, next) = (Strong(colors(bounds.upper)), bounds.lower, bounds.upper - 1);
    format!(
        "The best so far has {best}, and at least {lower} are needed. Tabu search is trying {next}{left}."
    )
}

/// The same once that search rests.
pub(crate) fn best(bounds: &Bounds) -> String {
    format!("This coloring has {}. {}", Strong(colors(bounds.upper)), standing(bounds))
}

fn standing(bounds: &Bounds) -> String {
    let (lower, upper) = (bounds.lower, bounds.upper);
    let ground = match lower {
        0 => "There is no vertex".into(),
        _ if bounds.rests_on_clique() => format!("The marked clique needs {lower}"),
        _ if bounds.rests_on_givens() => format!("The givens already have {}", colors(lower)),
        _ => format!("A search has proved that {} will not do", lower - 1),
    };
    if !bounds.is_proved() {
        return format!("{ground}, so the graph needs between {lower} and {upper} colors.");
    }
    let fewest = if bounds.has_givens() { "the fewest with these givens" } else { "the chromatic number" };
    format!("{ground}, so {}.", Strong(format!("{fewest} is {upper}")))
}

/// To a player who has colored the whole graph with so many colors.
pub(crate) fn challenge(used: u16, bounds: &Bounds) -> String {
    let done = Strong(format!("Colored with {}.", colors(used)));
    if bounds.lower < used {
        let prospect = if bounds.upper < used { " It can be done." } else { "" };
        return format!("{done} Can you do it with fewer?{prospect}");
    }
    let proof = match used {
        0 => "there is no vertex".into(),
        1 => "every vertex needs one".into(),
        _ if bounds.rests_on_clique() => format!("{used} of its vertices are all joined to each other"),
        _ if bounds.rests_on_givens() => "the givens have that many".into(),
        _ if bounds.has_givens() => "a search has tried every way that keeps the givens".into(),
        _ => "a search has tried every way".into(),
    };
    format!("{done} Nobody can do it with fewer: {proof}.")
}

/// The name of each bound, its value, and what it rests on.
pub(crate) fn rows(bounds: &Bounds) -> Vec<(&'static str, u16, &'static str)> {
    let ground = match (bounds.rests_on_clique(), bounds.rests_on_givens()) {
        (true, _) => "a clique of that size",
        (_, true) => "the givens have that many",
        _ => "no coloring has fewer",
    };
    let mut rows =
        vec![("Lower bound", bounds.lower, ground), ("Upper bound", bounds.upper, "the best coloring found")];
    let name = if bounds.has_givens() { "With these givens" } else { "Chromatic number" };
    rows.extend(bounds.is_proved().then_some((name, bounds.upper, "the bounds meet")));
    rows
}
