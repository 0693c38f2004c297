//! Which board a number of cells points to.

use crate::graph::BoardKind;

/// The sides of boards that are recognized only to be refused by name.
const UNSUPPORTED_SIDES: [usize; 2] = [6, 16];

pub fn classic_side() -> usize {
    BoardKind::default().side()
}

pub fn classic_cells() -> usize {
    classic_side().pow(2)
}

/// The length from which a row is taken for a whole puzzle, or a wrapped part of one.
pub fn line_length() -> usize {
    classic_side() * 3 / 2
}

pub fn board_of(side: usize) -> Option<BoardKind> {
    BoardKind::ALL.iter().copied().find(|kind| kind.side() == side)
}

pub fn is_side(length: usize) -> bool {
    board_of(length).is_some() || UNSUPPORTED_SIDES.contains(&length)
}

/// The side of the board, supported or not, that has exactly this many cells.
pub fn side_with_cells(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&side| side * side == count && is_side(side))
}

/// The supported side nearest to the length of a row.
pub fn nearest_side(length: usize) -> usize {
    let sides = BoardKind::ALL.iter().map(|kind| kind.side());
    sides.min_by_key(|side| side.abs_diff(length)).unwrap_or_else(classic_side)
}

/// The end of a message: `a 9×9 puzzle needs 81`.
pub fn needs(side: usize, count: usize) -> String {
    format!("a {side}×{side} puzzle needs {count}")
}

/// `1 cell`, `2 cells`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
