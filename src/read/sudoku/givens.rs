//! Turns the cells of one puzzle into its givens.

use super::cell::Cell;
use super::row::Row;
use super::size::{LETTERED_SIDE, board_of};
use crate::graph::{Board, BoardKind, Color};
use crate::puzzle::Puzzle;
use crate::read::problems::Problems;
use crate::read::reading::Problem;

const ALPHABET: &str = "a cell is 1 to 9 or A to G, or a number from 1 to 16, with . for a blank";

/// The puzzle in `rows`, which hold all the cells of the board of this `side`.
pub fn read(rows: &[Row], side: usize, notices: &mut Problems) -> Result<Puzzle, Problem> {
    let is_from_zero = side == LETTERED_SIDE && counts_from_zero(rows)?;
    let mut givens = Vec::with_capacity(side * side);
    for row in rows {
        for &cell in &row.cells {
            let number = cell.value(side).ok_or_else(|| misfit(row.line, cell, givens.len(), side))?;
            givens.push(Color::new(number + u16::from(is_from_zero && (number > 0 || cell.is_number()))));
        }
    }
    let puzzle = Puzzle::new(Board::of(board_of(side).unwrap_or_default()), givens);
    if is_from_zero {
        notices.push(Problem::at(rows[0].line, ": the clues count from 0, so each is shown one higher"));
    } else if puzzle.board().is(BoardKind::Six) {
        check_boxes(&puzzle, rows, notices)?;
    }
    Ok(puzzle)
}

/// Whether the zeros of a large puzzle stand for a color. They do beside other blanks, in place of the highest color.
fn counts_from_zero(rows: &[Row]) -> Result<bool, Problem> {
    let count = |test: fn(Cell) -> bool| -> usize { rows.iter().map(|row| row.count(test)).sum() };
    let zeros = count(|cell| cell == Cell::Number(0));
    let lacks_highest = rows.iter().all(|row| row.misfits(LETTERED_SIDE - 1) == 0);
    let may_be_color = lacks_highest && zeros <= LETTERED_SIDE;
    let has_signs = count(|cell| matches!(cell, Cell::Blank(_))) > 0;
    let has_blanks = has_signs || count(|cell| cell == Cell::Empty) > 0;
    match zeros {
        0 => Ok(false),
        _ if may_be_color && has_blanks => Ok(true),
        _ if may_be_color || has_signs || lacks_highest && has_blanks => Err(Problem::at(
            rows[0].line,
            format!(": cannot tell whether 0 is a clue or a blank; {ALPHABET}"),
        )),
        _ => Ok(false),
    }
}

/// Nothing in a 6×6 puzzle's cells says whether its boxes are wide, as ours are, or tall. Its solutions do. A line may
/// be one that we wrote, so only a grid is refused.
fn check_boxes(puzzle: &Puzzle, rows: &[Row], notices: &mut Problems) -> Result<(), Problem> {
    let kind = BoardKind::Six;
    let mirrored = |(row, column)| puzzle.givens()[kind.vertex_at(column, row).index()];
    let tall = || puzzle.with_givens(kind.vertices().map(|vertex| mirrored(kind.cell(vertex))).collect());
    let problem = |verb| {
        let advice = "Here they are 2 high and 3 wide, so swap its rows and columns";
        Problem::at(rows[0].line, format!(": this 6×6 puzzle {verb} boxes 3 high and 2 wide. {advice}"))
    };
    match Some(puzzle.count(2)).filter(|&wide| wide != 1).map(|wide| (wide, tall().count(2))) {
        Some((0, 1)) if rows.len() > 1 => return Err(problem("has")),
        Some((0, 1..) | (_, 1)) => notices.push(problem("may be meant for")),
        _ => {}
    }
    Ok(())
}

fn misfit(line: usize, cell: Cell, index: usize, side: usize) -> Problem {
    let found = match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Other(ch) if cell != Cell::SEVERAL => format!("'{ch}'"),
        _ => "several characters".into(),
    };
    let (row, column) = (index / side + 1, index % side + 1);
    let digits = format!("a cell is 1 to {side}, or . or 0 for a blank");
    let wanted = if side == LETTERED_SIDE { ALPHABET } else { &digits };
    Problem::at(line, format!(": found {found} in row {row}, column {column}; {wanted}"))
}
