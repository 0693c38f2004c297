//! Which board a number of cells points to.

use crate::graph::BoardKind;

pub const CLASSIC_SIDE: usize = BoardKind::Nine.side();
pub const CLASSIC_CELLS: usize = CLASSIC_SIDE * CLASSIC_SIDE;
/// The length from which a row is taken for a whole puzzle, or a wrapped part of one.
pub const LINE_LENGTH: usize = CLASSIC_SIDE * 3 / 2;

/// The board of this side that needs no suffix.
pub fn board_of(side: usize) -> Option<BoardKind> {
    BoardKind::ALL.iter().copied().find(|kind| kind.side() == side)
}

pub fn is_side(length: usize) -> bool {
    board_of(length).is_some()
}

/// The side of the board that has exactly this many cells.
pub fn side_with_cells(count: usize) -> Option<usize> {
    Some(count.isqrt()).filter(|&side| side * side == count && is_side(side))
}

/// The side of the one board whose colors run out of digits.
pub const LETTERED_SIDE: usize = BoardKind::Sixteen.side();

/// The side that rows of this length are taken to have, if they are damaged or stand in margins. The other
/// boards are too rare to be guessed at.
pub fn nearest_side(length: usize) -> usize {
    let small = BoardKind::Four.side();
    if 2 * length <= small + CLASSIC_SIDE { small } else { CLASSIC_SIDE }
}

/// The end of a message: `a 9×9 puzzle needs 81`.
pub fn needs(side: usize, count: usize) -> String {
    format!("a {side}×{side} puzzle needs {count}")
}

/// If some Sudoku that we do not have is of this side: that, to follow `Line 5`.
pub fn unsupported(side: usize) -> Option<String> {
    matches!(side, 12 | 25)
        .then(|| format!(": a {side}×{side} puzzle cannot be read; the sizes are 4×4, 6×6, 9×9 and 16×16"))
}
