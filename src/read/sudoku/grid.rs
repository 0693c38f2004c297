//! Finds the puzzles in a block of rows: square grids, or long lines that may be wrapped.

use super::cell::Cell;
use super::findings::Findings;
use super::givens::PENCIL_MARKS;
use super::margins;
use super::row::{Row, usual_length};
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE, LINE_LENGTH, nearest_side, needs};
use crate::numbers::counted;
use crate::read::fault::LineFault;

pub fn read(mut rows: Vec<Row>, findings: &mut Findings) {
    if let Some(row) = rows.iter().find(|row| row.cells.contains(&Cell::Marks)) {
        return findings.error(LineFault::new(row.line, PENCIL_MARKS));
    }
    let width = usual_length(&rows);
    // Punctuation would be on most rows. On a few, an empty field is the cell that they lack.
    if 2 * rows.iter().filter(|row| row.dropped.is_some()).count() < rows.len() {
        for row in rows.iter_mut().filter(|row| row.len() + 1 == width) {
            if let Some(place) = row.dropped {
                row.cells.insert(place, Cell::Empty);
            }
        }
    }
    let is_sheet = rows.iter().filter(|row| row.delimiter.is_some()).count() * 2 > rows.len();
    let is_lines = match width {
        LETTERED_SIDE if rows.len() + 1 >= width => !is_one_large_grid(&rows, is_sheet),
        _ => rows.len() == 1 || !is_sheet && (width >= LINE_LENGTH || is_wrapped(&rows)),
    };
    if is_lines {
        return read_lines(&rows, findings);
    }
    let is_doubtful = rows.iter().all(|row| row.is_number && row.len() < CLASSIC_SIDE - 1);
    match margins::remove(&mut rows, is_sheet, findings) {
        Ok(side) => rows.chunks(side).for_each(|grid| read_grid(grid, findings)),
        Err(fault) => findings.error(fault.doubtful_if(is_doubtful)),
    }
}

/// Sixteen rows of sixteen are one large puzzle if their cells are too high for as many small ones.
fn is_one_large_grid(rows: &[Row], is_sheet: bool) -> bool {
    /// So many rows with a cell too high may be small puzzles with a mistake.
    const MISTAKES: usize = 2;
    let high = rows.iter().filter(|row| !row.fits(LETTERED_SIDE.isqrt())).count();
    let is_whole = rows.len().is_multiple_of(LETTERED_SIDE);
    2 * high > rows.len()
        || is_whole && high > MISTAKES * rows.len() / LETTERED_SIDE
        || is_whole && high > 0 && rows.iter().filter(|row| !row.has_number()).count() * 2 > rows.len()
        || is_sheet && (high > 0 || !is_whole)
}

fn read_grid(rows: &[Row], findings: &mut Findings) {
    let side = rows.len();
    match (1..).zip(rows).find(|(_, row)| row.len() != side) {
        Some((number, row)) => {
            let cause =
                format!(": row {number} has {}; {}", counted(row.len() as u64, "cell"), needs(side, side));
            findings.error(LineFault::new(row.line, cause));
        }
        None => findings.add(rows, side),
    }
}

fn read_lines(mut rows: &[Row], findings: &mut Findings) {
    while let [first, ..] = rows {
        let wrapped = (2..=rows.len().min(CLASSIC_SIDE)).find(|&count| is_wrapped(&rows[..count]));
        match wrapped {
            Some(count) => {
                findings.notice(first.line, format!(": joined {count} lines into one puzzle"));
                findings.add(&rows[..count], CLASSIC_SIDE);
            }
            None if first.is_faint() => {}
            None => findings.add_line(first),
        }
        rows = &rows[wrapped.unwrap_or(1)..];
    }
}

/// Whether `rows` are one classic puzzle, broken at a margin. A grid with one row short and another
/// long has as many cells, but its rows are not longer than the board is wide.
fn is_wrapped(rows: &[Row]) -> bool {
    let [full @ .., _] = rows else { return false };
    let is_even = full.iter().all(|row| row.len() == full[0].len() && row.len() > nearest_side(row.len()));
    rows.iter().map(Row::len).sum::<usize>() == CLASSIC_CELLS
        && (is_even || full.iter().all(|row| row.len() >= LINE_LENGTH))
}
