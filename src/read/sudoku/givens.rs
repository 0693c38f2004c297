//! Turns the cells of one puzzle into its givens.

use super::cell::Cell;
use super::row::Row;
use super::size::{LETTERED_SIDE, board_of};
use crate::graph::{Board, BoardKind, Color};
use crate::puzzle::Puzzle;
use crate::read::fault::LineFault;

const ALPHABET: &str = "a cell is 1 to 9 or A to G, or a number from 1 to 16, with . for a blank";

pub const PENCIL_MARKS: &str =
    ": found pencil marks, which do not tell the givens from solved cells; paste the puzzle itself";

/// The puzzle in `rows`, which hold all the cells of the board of this `side`, and any notice about it.
pub fn read(rows: &[Row], side: usize) -> Result<(Puzzle, Option<String>), LineFault> {
    let line = rows[0].line;
    let is_from_zero =
        side == LETTERED_SIDE && counts_from_zero(rows).map_err(|cause| LineFault::new(line, cause))?;
    let mut givens = Vec::with_capacity(side * side);
    for row in rows {
        for &cell in &row.cells {
            let Some(number) = cell.value(side) else {
                return Err(misfit(row.line, cell, givens.len(), side));
            };
            givens.push(Color::new(number + u16::from(is_from_zero && !is_written_blank(cell))));
        }
    }
    let puzzle = Puzzle::new(Board::of(board_of(side).unwrap_or_default()), givens);
    let notice = match puzzle.board().kind() {
        Some(BoardKind::Six) => {
            check_boxes(&puzzle, rows.len() > 1).map_err(|cause| LineFault::new(line, cause))?
        }
        _ => is_from_zero.then(|| ": the clues count from 0, so each is shown one higher".into()),
    };
    Ok((puzzle, notice))
}

fn is_written_blank(cell: Cell) -> bool {
    matches!(cell, Cell::Blank(_) | Cell::Empty)
}

/// Whether the zeros of a large puzzle stand for a color. They do beside other blanks, in place of the highest color.
fn counts_from_zero(rows: &[Row]) -> Result<bool, String> {
    let count = |test: fn(Cell) -> bool| -> usize {
        rows.iter().map(|row| row.cells.iter().filter(|&&cell| test(cell)).count()).sum()
    };
    let zeros = count(|cell| cell == Cell::Number(0));
    let lacks_highest = count(|cell| !cell.fits(LETTERED_SIDE - 1)) == 0;
    let may_be_color = lacks_highest && zeros <= LETTERED_SIDE;
    let has_signs = count(|cell| matches!(cell, Cell::Blank(_))) > 0;
    let has_blanks = count(is_written_blank) > 0;
    match zeros {
        0 => Ok(false),
        _ if may_be_color && has_blanks => Ok(true),
        _ if may_be_color || has_signs || lacks_highest && has_blanks => {
            Err(format!(": cannot tell whether 0 is a clue or a blank; {ALPHABET}"))
        }
        _ => Ok(false),
    }
}

/// Nothing in a 6×6 puzzle's cells says whether its boxes are wide, as ours are, or tall. Its solutions do. A line may
/// be one that we wrote, so only a grid is refused.
fn check_boxes(puzzle: &Puzzle, is_grid: bool) -> Result<Option<String>, String> {
    const ADVICE: &str =
        "boxes 3 high and 2 wide. Here they are 2 high and 3 wide, so swap its rows and columns";
    let wide = puzzle.count(2);
    if wide == 1 {
        return Ok(None);
    }
    let kind = BoardKind::Six;
    let mirrored = |(row, column)| puzzle.givens()[kind.vertex_at(column, row).index()];
    let tall =
        puzzle.with_givens(kind.vertices().map(|vertex| mirrored(kind.cell(vertex))).collect()).count(2);
    match (wide, tall) {
        (0, 1) if is_grid => Err(format!(": this 6×6 puzzle has {ADVICE}")),
        (0, 1..) | (_, 1) => Ok(Some(format!(": this 6×6 puzzle may be meant for {ADVICE}"))),
        _ => Ok(None),
    }
}

fn misfit(line: usize, cell: Cell, index: usize, side: usize) -> LineFault {
    let found = match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Marks => return LineFault::new(line, PENCIL_MARKS),
        Cell::Other(ch) if cell != Cell::SEVERAL => format!("'{ch}'"),
        _ => "several characters".into(),
    };
    let (row, column) = (index / side + 1, index % side + 1);
    let wanted = if side == LETTERED_SIDE {
        ALPHABET.into()
    } else {
        format!("a cell is 1 to {side}, or . or 0 for a blank")
    };
    LineFault::new(line, format!(": found {found} in row {row}, column {column}; {wanted}"))
}
