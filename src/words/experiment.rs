//! What is said of an experiment.

use super::prose::Strong;
use crate::Error;
use crate::numbers::{counted, grouped};

pub(crate) const IDEA: &str = "One puzzle proves little. Run the algorithms on many, to see how often \
    greedy coloring succeeds, and how long backtracking takes.";
pub(crate) const NO_LIST: &str = "No list is loaded. Load one with several puzzles first.";
pub(crate) const GENERATED: &str = "generated. The same seed gives the same figures.";

/// What an experiment shows: DSatur's share of successes at the fewest clues and at the most, and the median steps of
/// the longest search and the shortest at the fewest.
pub(crate) fn finding(shares: [(usize, String); 2], medians: [(String, String); 2]) -> String {
    let ([(fewest, low), (most, high)], [(slow, many), (quick, few)]) = (shares, medians);
    let clues = counted(fewest as u64, "clue");
    let rise = if fewest == most { String::new() } else { format!(" ({high} with {most} clues)") };
    let steps = if many == few {
        format!("is {few} for every search")
    } else {
        format!("falls from {many} with “{slow}” to {few} with “{quick}”")
    };
    format!(
        "With {clues}, greedy DSatur solves {low} of the puzzles{rise}, and the median number of steps {steps}."
    )
}

pub(crate) fn search_chart(is_any_over: bool) -> String {
    let key = if is_any_over { "; △ is over the budget" } else { "" };
    format!("Search: median steps, on a log scale{key}")
}

pub(crate) fn greedy_chart(k: u16) -> String {
    format!("Greedy: how often it stays within {k} colors")
}

pub(crate) fn progress(done: u64, total: u64, origin: &str, is_stopped: bool) -> String {
    let count = Strong(format!("{} of {}", grouped(done), counted(total, "puzzle")));
    format!("{}{count}, {origin}", if is_stopped { "Stopped at " } else { "" })
}

/// The origin of a list's puzzles, of which so many have clashing givens, another board, or no room.
pub(crate) fn listed(left_out: [usize; 3]) -> String {
    format!("from the loaded list.{}", omissions(left_out))
}

pub(crate) fn nothing_to_run(left_out: [usize; 3]) -> String {
    format!("The list has nothing to run.{}", omissions(left_out))
}

fn omissions(counts: [usize; 3]) -> String {
    let causes =
        counts.into_iter().zip(["whose givens clash", "on another board than the first", "past the limit"]);
    let remark = |(count, cause)| format!(" Left out: {} {cause}.", counted(count as u64, "puzzle"));
    causes.filter(|&(count, _)| count > 0).map(remark).collect()
}

pub(crate) fn size_limit(most: u64) -> String {
    format!("An experiment takes from 1 to {} puzzles in all.", grouped(most))
}

pub(crate) fn repeated(clues: u32) -> String {
    format!("{clues} is there twice.")
}

/// An error in the keys of a link, in the terms of the form.
pub(crate) fn refusal(error: Error) -> String {
    match error {
        Error::Link { key, cause } if key == "counts" => format!("Clue counts: {cause}"),
        Error::Link { key, cause } if key == "each" => format!("Puzzles per count: {cause}"),
        Error::Link { cause, .. } => cause,
        other => other.to_string(),
    }
}
