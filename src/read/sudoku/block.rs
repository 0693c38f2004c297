//! Finds the puzzles in rows: square grids, or long lines that may be wrapped.
//!
//! A block of rows stands or falls as a whole: if a row is missing, nothing says which of its grids lacks it, and
//! to count off rows from the top would shift the clues of every grid after that one.

use std::collections::HashSet;

use super::cell::Cell;
use super::findings::Findings;
use super::margins;
use super::row::{Row, most, usual_length};
use super::size::{
    CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE, SMALLEST_SIDE, is_side, nearest_side, side_with_cells,
};

/// The length from which a row is taken for a whole puzzle, or a wrapped part of one.
const LINE_LENGTH: usize = CLASSIC_SIDE * 3 / 2;

/// Reads and removes `rows`, between which stand only gaps.
pub fn read_all(rows: &mut Vec<Row>, findings: &mut Findings) {
    // A faint row is a ruled line, unless other rows write their blanks as it does.
    let style = |row: &Row| (!row.is_from_sheet()).then(|| (row.blank(), row.filled().len()));
    if rows.iter().any(Row::is_faint) {
        let styles: HashSet<_> = rows.iter().filter(|row| !row.is_faint()).map(style).collect();
        rows.retain(|row| styles.contains(&style(row)));
    }
    let mut rest = rows.drain(..);
    while let Some(top) = rest.as_slice().iter().position(|row| !row.is_faint()) {
        if rest.as_slice()[top].is_short() {
            rest.nth(top).into_iter().for_each(|heading| findings.pass(heading.line));
        } else {
            let length = block_length(rest.as_slice(), top);
            read(rest.by_ref().take(length).collect(), findings);
        }
    }
}

/// How many of `rows` belong together. The first that is not faint is at `top`.
fn block_length(rows: &[Row], top: usize) -> usize {
    let (first, mut width, mut inner_gap) = (top + usize::from(rows[top].is_count()), 0, 1);
    for end in top + 1..rows.len() {
        let (last, next) = (&rows[end - 1], &rows[end]);
        width = width.max(if is_side(last.len()) { last.len() } else { last.filled().end });
        let (side, gap) = (nearest_side(width), next.line - last.line);
        // A gap may follow the first row (of a table, or of double-spaced text) or a band of boxes. In a
        // trimmed spreadsheet it may be an empty row, anywhere.
        let may_have_gap = |count: usize| {
            count < side && (count <= 1 || count.is_multiple_of(side.isqrt()))
                || end < side && last.delimiter == Some('\t')
        };
        let is_whole = end > first && (end - first).is_multiple_of(side);
        if gap > inner_gap && !may_have_gap(end) && !may_have_gap(end - first)
            || is_whole
                && (next.is_faint() || next.is_short() || top > 0 && last.is_faint() && last.is_from_sheet())
        {
            return end;
        }
        inner_gap = inner_gap.max(gap);
    }
    rows.len()
}

fn read(mut rows: Vec<Row>, findings: &mut Findings) {
    let is_sheet = most(&rows, Row::is_from_sheet);
    // Where blanks are written out, a delimiter that starts or ends most rows is only punctuation.
    if !is_sheet && most(&rows, |row| row.filled().len() < row.len()) {
        rows.iter_mut().for_each(|row| row.cells = row.cells[row.filled()].to_vec());
    }
    let are_lines = match usual_length(&rows) {
        LETTERED_SIDE if rows.len() + 1 >= LETTERED_SIDE => !is_one_large_grid(&rows, is_sheet),
        width if side_with_cells(width) > Some(SMALLEST_SIDE) => true,
        width => rows.len() == 1 || !is_sheet && (width >= LINE_LENGTH || is_wrapped(&rows)),
    };
    if are_lines {
        return read_lines(&rows, findings);
    }
    let may_be_ids = rows.iter().all(|row| row.is_number && row.len() < CLASSIC_SIDE - 1);
    match margins::remove(&mut rows, is_sheet, findings) {
        Ok(side) => rows.chunks(side).for_each(|grid| findings.add_grid(grid)),
        Err(problem) if may_be_ids => findings.doubt(problem),
        Err(problem) => findings.error(problem),
    }
}

/// Sixteen rows of sixteen are one large puzzle if their cells are too high for as many small ones.
fn is_one_large_grid(rows: &[Row], is_sheet: bool) -> bool {
    /// So many rows with a cell too high may be small puzzles with a mistake.
    const MISTAKES: usize = 2;
    let high = rows.iter().filter(|row| row.misfits(SMALLEST_SIDE) > 0).count();
    let is_whole = rows.len().is_multiple_of(LETTERED_SIDE);
    let is_sparse = most(rows, |row| row.count(Cell::is_number) == 0);
    2 * high > rows.len()
        || is_whole && (high > MISTAKES * rows.len() / LETTERED_SIDE || high > 0 && is_sparse)
        || is_sheet && (high > 0 || !is_whole)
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
    let is_even = full.iter().all(|row| row.len() == full[0].len() && row.len() > CLASSIC_SIDE);
    rows.iter().map(Row::len).sum::<usize>() == CLASSIC_CELLS
        && (is_even || full.iter().all(|row| row.len() >= LINE_LENGTH))
}
