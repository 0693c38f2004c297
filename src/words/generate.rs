//! What is said before a search for a puzzle, during it, and after it.

use super::prose::Strong;
use crate::generate::Report;
use crate::logic::Level;
use crate::numbers::counted;
use crate::puzzle::Puzzle;

pub(crate) const IDEA: &str =
    "Fill an empty board, then take clues away for as long as one solution remains.";
pub(crate) const STOPPED_EMPTY: &str = "The search was stopped before it had any puzzle.";
pub(crate) const BAD_CLUES: &str = "The number of clues must be a whole number, or empty.";
pub(crate) const LEVEL_NOT_FOUND: &str =
    "No puzzle of that level was found on this board. Try an easier level.";

pub(crate) const PSEUDOCODE: [&str; 6] = [
    "fill the whole board at random",
    "for each clue, in random order:",
    "  take it out",
    "  if a second solution fits: put it back",
    "while too many clues remain:",
    "  move clues until one can go",
];

fn clues(puzzle: &Puzzle) -> String {
    counted(puzzle.given_count() as u64, "clue")
}

pub(crate) fn out_of_reach(floor: u32) -> String {
    let floor = Strong(counted(floor.into(), "clue"));
    format!(
        "With this board and symmetry, the generator can get down to {floor}. Fewer may take minutes, and seldom works."
    )
}

pub(crate) fn progress(report: &Report) -> String {
    report.fewest().map_or("Filling a board and removing clues…".into(), |fewest| {
        format!("Fewest clues so far: {}, after trying {}.", Strong(fewest), counted(report.tried, "puzzle"))
    })
}

/// The puzzle of a link, while its search `is_repeated`, or after that has come to another.
pub(crate) fn linked(puzzle: &Puzzle, is_repeated: bool) -> String {
    let search = if is_repeated {
        "Its search is being repeated, to show the steps."
    } else {
        "Repeating its search did not lead to it, so there are no steps to show."
    };
    format!("The puzzle in the link, with {}. {search}", Strong(clues(puzzle)))
}

pub(crate) fn result(puzzle: &Puzzle, report: &Report, level: Option<Level>) -> String {
    let (clues, tried) = (clues(puzzle), counted(report.tried, "puzzle"));
    if !report.arrived {
        let any_level = if level.is_some() { ", but may be of any level" } else { "" };
        let (stopped, clues) = (Strong("Stopped short"), Strong(clues));
        return format!(
            "{stopped} after trying {tried}. The best so far has {clues} and exactly one solution{any_level}."
        );
    }
    let done =
        Strong(format!("Done: {}{clues}", level.map_or(String::new(), |level| format!("{level}, with "))));
    if report.trail.len() > 1 {
        format!("{done} and one solution, after trying {tried}. Moving clues may have changed the solution.")
    } else {
        format!("{done} and exactly one solution.")
    }
}

pub(crate) fn made(puzzle: &Puzzle) -> String {
    format!("A new puzzle, with {} and exactly one solution.", Strong(clues(puzzle)))
}
