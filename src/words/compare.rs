//! What is said of two runs side by side, and of all algorithms in a table.

use super::prose::{Chip, Strong};
use crate::graph::{Board, Coloring};
use crate::numbers::{counted, grouped};
use crate::timeline::{Outcome, Pair, State, Step};

pub(crate) const CHECKING: &str = "Checking each step of your log…";
pub(crate) const LOGGED: &str = "The steps that your program has logged.";
pub(crate) const SEEKING: &str = "Looking for the first step in which they differ.";
pub(crate) const ALIKE: &str = "On this puzzle the two take the very same steps.";
pub(crate) const FILLING_TABLE: &str = "Each algorithm runs to its end, or to the step budget.";

/// Two runs that have so many steps in common, as they stand at step `here`.
pub(crate) fn difference(board: &Board, pair: &Pair, shared: u64, here: u64) -> String {
    let ([left, right], first) = (&pair.0, grouped(shared + 1));
    if here < shared {
        format!("They agree for {}, and then differ.", counted(shared, "step"))
    } else if here == shared {
        let opening = Strong(format!("They first differ at step {first}:"));
        format!("{opening} the left {}, but the right {}.", deed(board, left), deed(board, right))
    } else {
        let (differing, all) = (Strong(pair.differences()), left.colors().len());
        format!("They first differed at step {first}, and now differ on {differing} of the {all} vertices.")
    }
}

pub(crate) fn logged_deed(board: &Board, state: &State) -> String {
    format!("Your program {}.", deed(board, state))
}

/// What a run does next, as the rest of a sentence.
fn deed(board: &Board, state: &State) -> String {
    let name = |vertex| Strong(board.vertex_name(vertex));
    match state.peek() {
        Some(Step::Color { vertex, color }) => format!("gives {} color {}", name(vertex), Chip(color)),
        Some(Step::Recolor { vertex, color, .. }) => format!("changes {} to {}", name(vertex), Chip(color)),
        Some(Step::Uncolor { vertex, .. }) => format!("takes the color of {} back", name(vertex)),
        Some(Step::Interchange { colors: [a, b], .. }) => format!("swaps {} and {}", Chip(a), Chip(b)),
        Some(_) => "rules out candidates".into(),
        None => "has ended".into(),
    }
}

/// How a run ended, as the rest of a sentence. On a bare graph, a search had `k` colors. For a student's log,
/// `went_wrong` says whether it has a fault.
pub(crate) fn achievement(state: &State, k: Option<u16>, went_wrong: Option<bool>) -> String {
    let steps = Strong(counted(state.step(), "step"));
    let colors = |count: u16| Strong(counted(count.into(), "color"));
    let used = colors(state.colors().color_count());
    match (state.outcome(), k, went_wrong) {
        (_, _, Some(true)) => format!("went wrong after {steps}"),
        (Outcome::Stuck, _, Some(_)) => format!("stopped after {steps}"),
        (Outcome::NoSolution, _, Some(_)) => format!("found no solution in {steps}"),
        (Outcome::ExtraColors, ..) => format!("needed {used}"),
        (Outcome::NoSolution, Some(k), _) => format!("proved in {steps} that {} will not do", colors(k)),
        (Outcome::NoSolution, None, _) => format!("proved in {steps} that there is no solution"),
        (Outcome::Stuck, ..) => format!("got stuck after {steps}"),
        (_, Some(_), _) => format!("colored the graph with {used} in {steps}"),
        (_, None, _) => format!("solved the puzzle in {steps}"),
    }
}

/// The [`achievement`] of one side, while the other may go on.
pub(crate) fn ended(achievement: &str) -> String {
    format!("{} It {achievement}.", Strong("Ended."))
}

/// The two [achievements](achievement), or the one of two runs that are `alike`.
pub(crate) fn ending([left, right]: [String; 2], alike: bool) -> String {
    if alike {
        format!("Both {left}, by the very same steps.")
    } else {
        format!("The left {left}; the right {right}.")
    }
}

/// How the runs of the table have ended. On a bare graph, a search had `k` colors.
pub(crate) fn table(states: &[&State], k: Option<u16>) -> String {
    let succeeds = |state: &&&State| {
        state.outcome() == Outcome::Solved && k.is_none_or(|k| state.colors().color_count() <= k)
    };
    let solved = Strong(format!("{} of {}", states.iter().filter(succeeds).count(), states.len()));
    let feat = k.map_or("solve this puzzle".into(), |k| {
        format!("color this graph within {}", counted(k.into(), "color"))
    });
    let remark = if states.iter().all(|state| state.is_final()) {
        "A guess is coloring a vertex that has two or more colors left."
    } else {
        "“Not finished” means that a run used up its steps. There may still be a solution."
    };
    format!("{solved} {feat}. {remark}")
}

pub(crate) fn table_caption(budget: u64) -> String {
    format!("Up to {} a run; bars on a log scale", counted(budget, "step"))
}

/// How a run in the table ended. One that was cut short has proved nothing.
pub(crate) fn outcome(outcome: Outcome, is_bare: bool) -> &'static str {
    match outcome {
        Outcome::Running => "not finished",
        Outcome::Solved if is_bare => "colored",
        Outcome::Solved => "solved",
        Outcome::ExtraColors => "extra colors",
        Outcome::NoSolution if is_bare => "too few colors",
        Outcome::NoSolution => "no solution",
        Outcome::Stuck => "stuck",
    }
}
