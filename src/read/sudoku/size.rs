//! Which board a number of cells points to.

use crate::graph::BoardKind;
use crate::numbers::counted;

pub const SMALLEST_SIDE: usize = BoardKind::Four.side();
pub const CLASSIC_SIDE: usize = BoardKind::Nine.side();
pub const CLASSIC_CELLS: usize = CLASSIC_SIDE * CLASSIC_SIDE;
/// The side of the one board whose colors run out of digits.
pub const LETTERED_SIDE: usize = BoardKind::Sixteen.side();
/// Those of the Sudoku that people have and we have not.
pub const OTHER_SIDES: [usize; 2] = [12, 25];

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

/// The side that rows of this length are taken to have. Only the two common boards are guessed at.
pub fn nearest_side(length: usize) -> usize {
    let common = if 2 * length <= SMALLEST_SIDE + CLASSIC_SIDE { SMALLEST_SIDE } else { CLASSIC_SIDE };
    if is_side(length) { length } else { common }
}

/// The end of a message: `80 cells; a 9×9 puzzle needs 81`.
pub fn shortfall(found: usize, noun: &str, side: usize, needed: usize) -> String {
    format!("{}; a {side}×{side} puzzle needs {needed}", counted(found as u64, noun))
}
