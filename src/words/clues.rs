//! Why a puzzle has one solution, or more.

use super::prose::{Chip, Strong, chips, joined, list};
use crate::exact::{Census, MOST_COUNTED, MOST_KEPT, Needs, Trade};
use crate::graph::{Board, Color, Vertex};
use crate::numbers::{counted, grouped, vertices};

pub(crate) const COUNTING: &str = "Counting the solutions…";
pub(crate) const SORTING: &str = "Counting the solutions without each clue…";
pub(crate) const SPARE: &str = "That clue is spare: the other clues force its digit.";
pub(crate) const CLASHING: &str = "no solution: givens clash";
pub(crate) const FADED: &str = "spare";
pub(crate) const DROPPING: &str =
    "Spare clues go one at a time, because removing one can make another needed.";

/// `one solution`, `292 solutions`, `more than 1,000,000 solutions`.
pub(crate) fn solutions(count: u64) -> String {
    match count {
        0 => "no solution".into(),
        1 => "one solution".into(),
        2..=MOST_COUNTED => counted(count, "solution"),
        _ => format!("more than {}", counted(MOST_COUNTED, "solution")),
    }
}

/// The same in the corner of a cell, where thousands are rounded down.
pub(crate) fn badge(count: Option<u64>) -> String {
    match count {
        None => "…".into(),
        Some(count @ ..10_000) => count.to_string(),
        Some(count @ ..=MOST_COUNTED) => format!("{}k", count / 1000),
        Some(_) => "1M+".into(),
    }
}

pub(crate) fn needs(needs: &Needs) -> String {
    let (needed, spare) = (needs.needed().count(), needs.spare().count());
    let lead = match (needed, spare) {
        (0, _) => return format!("{} Press one to pull it out.", Strong("Any one of these clues is spare.")),
        (_, 0) => format!("This puzzle is minimal: it needs all {needed} clues."),
        (1, _) => format!("1 of these {} clues is needed. You could remove any one faded clue.", 1 + spare),
        _ => format!(
            "{needed} of these {} clues are needed. You could remove any one faded clue.",
            needed + spare
        ),
    };
    format!("{} A badge counts the solutions without its clue. Press a clue to pull it out.", Strong(lead))
}

/// What the solutions share, and the clue that would help most.
pub(crate) fn several(board: &Board, census: &Census) -> String {
    let (Some(count), Some(clue)) = (census.several(), census.best_clue()) else {
        let lead = match census.total() {
            Some(_) => format!("More than {}.", counted(MOST_COUNTED, "solution")),
            None => COUNTING.into(),
        };
        return format!("{} A proper puzzle needs more givens.", Strong(lead));
    };
    let shared = match census.settled().count() {
        0 => "No empty cell is the same in all of them.",
        _ => "The gray digits are the same in all of them.",
    };
    let effect = match clue.leaves {
        1 => "make the solution unique".into(),
        leaves => format!("leave as few as {}", solutions(leaves)),
    };
    let (lead, at) = (Strong(format!("{}.", solutions(count))), Strong(board.vertex_name(clue.vertex)));
    format!("{lead} {shared} Adding {} at {at} would {effect}.", Chip(clue.color))
}

/// How many solutions there are, perhaps with a clue `pulled` out.
pub(crate) fn count(board: &Board, pulled: Option<Vertex>, count: Option<u64>) -> String {
    let name = pulled.map(|clue| Strong(board.vertex_name(clue)));
    let subject = name.map_or("The puzzle".into(), |name| format!("Without {name} the puzzle"));
    count.map_or(COUNTING.into(), |count| format!("{subject} has {}.", Strong(solutions(count))))
}

pub(crate) fn swapped() -> String {
    format!("{} No two neighbors match, so this is a solution too.", Strong("Swapped."))
}

/// The way to the other solution of this `rank`, from 0. It is the nearest only if all were `seen`.
pub(crate) fn trade(board: &Board, trade: &Trade, rank: usize, seen: Option<u64>) -> String {
    /// More names than these are no help.
    const MOST_NAMED: usize = 4;
    let which = match (rank, seen) {
        (0, Some(2)) => "the other one".into(),
        (0, Some(_)) => "the nearest other one".into(),
        (0, None) => "one of them".into(),
        (_, Some(count)) if count <= MOST_KEPT as u64 + 1 => format!("solution {}", grouped(rank as u64 + 2)),
        _ => format!(
            "solution {} of the {} that are kept",
            grouped(rank as u64 + 2),
            grouped(MOST_KEPT as u64 + 1)
        ),
    };
    let cells = match trade.0.len() {
        ..=MOST_NAMED => list(trade.0.iter().map(|&(vertex, _)| board.vertex_name(vertex))),
        count => format!("these {count} cells"),
    };
    if trade.is_kempe_chain(board.graph()) {
        format!(
            "In {which}, {cells} trade {}, and nothing else changes: a Kempe chain.",
            chips(trade.colors().iter())
        )
    } else {
        format!("In {which}, {cells} change. They are an unavoidable set: one of them must be a clue.")
    }
}

pub(crate) fn trade_caption(board: &Board, trade: &Trade) -> String {
    let name = if trade.is_kempe_chain(board.graph()) { "A Kempe chain" } else { "An unavoidable set" };
    format!("{} {}, {} colors", Strong(name), vertices(trade.0.len()), trade.colors().len())
}

pub(crate) fn loops_caption(count: usize) -> String {
    match count {
        0 => format!("{} is pinned by one clue alone", Strong("No loop of four")),
        1 => format!("{} pinned by one clue", Strong("1 loop of four")),
        _ => format!("{} each pinned by one clue", Strong(format!("{count} loops of four"))),
    }
}

pub(crate) fn without_it(count: u64) -> String {
    format!("{} without it", solutions(count))
}

pub(crate) fn could_be(colors: &[Color]) -> String {
    format!("solved as {}", joined(colors.iter().map(Color::to_string).collect(), "or"))
}

/// For the line above the grid.
pub(crate) fn so_far(count: Option<u64>) -> String {
    count.map_or("still counting".into(), solutions)
}
