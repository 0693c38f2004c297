//! What Share says of each thing on screen that a link cannot hold, and why a link may be refused.

use crate::coloring::Algorithm;
use crate::error::excerpt;
use crate::puzzle::Puzzle;

pub(crate) const LARGE_GRAPH: &str =
    "This graph is too large for a link, so the link works only in this browser. Share it as DIMACS too.";
pub(crate) const LONG_LINK: &str =
    "This link is so long that mail and chat may cut it. Share the graph as DIMACS too.";
pub(crate) const LONG_LOG: &str =
    "Your log has over 1,000 entries, too many for a link. Share the log too, or others will not see it.";
pub(crate) const LIST: &str = "The link holds this puzzle, but not the list that it came from.";
pub(crate) const RESULTS_OF_LIST: &str =
    "The link cannot hold the loaded list, so it opens without these results. Share the list too.";
pub(crate) const RECORD: &str = "The link holds the grid, but not your time or your hints.";
pub(crate) const REARRANGED: &str = "The link leaves out how you have zoomed or dragged the picture.";
pub(crate) const ONLY_SIZE: &str =
    "This link holds only the size of its graph. Here is your latest graph of that size.";

pub(crate) const DAMAGED: &str = "The graph is cut short or damaged.";
pub(crate) const NOT_AT_HAND: &str = "Its graph was too large to fit in it. Open the graph's file again.";
pub(crate) const NOT_STORED: &str = "The browser no longer has it.";
pub(crate) const TOUR: &str = "The tour has stops 1 to 8.";
pub(crate) const NO_CLUES: &str = "Only a Sudoku has clues to pull out.";
pub(crate) const NO_CLUE_THERE: &str = "The puzzle has no clue there.";

pub(crate) fn not_a(value: &str, wanted: &str) -> String {
    format!("\"{}\" is not {wanted}.", excerpt(value))
}

pub(crate) fn chapters(count: usize) -> String {
    format!("The chapters are 1 to {count}.")
}

pub(crate) fn no_rule(algorithm: Algorithm) -> String {
    format!("The steps of {algorithm} cannot be predicted or checked.")
}

pub(crate) fn opens_only_in(puzzle: &Puzzle) -> String {
    let pages = match (puzzle.is_playable(), puzzle.is_drawable()) {
        (true, _) => "Solve, Compare, Play and Type",
        (_, true) => "Solve, Compare, Play and Draw",
        _ => "Solve and Compare",
    };
    format!("This puzzle opens only in {pages}.")
}
