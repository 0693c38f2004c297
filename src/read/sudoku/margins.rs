//! Removes what surrounds a grid: labels, and a spreadsheet's empty rows and columns.
//!
//! Any of these could also be cells. So each is removed only where the counts call for it, with a notice
//! if there was a choice, and a grid that could lie in two places is an error.

use std::ops::Range;

use itertools::Itertools;

use super::cell::{Cell, is_sequence};
use super::findings::Findings;
use super::row::{Row, usual_length};
use super::size::{is_side, nearest_side, shortfall};
use crate::numbers::counted;
use crate::read::reading::Problem;

/// Leaves a whole number of grids in `rows`, and returns their side.
pub fn remove(rows: &mut Vec<Row>, is_sheet: bool, findings: &mut Findings) -> Result<usize, Problem> {
    remove_labels(rows, findings);
    let side = if is_sheet { sheet_side(rows) } else { nearest_side(usual_length(rows)) };
    // A date or a score may stand right above or below a grid that is whole without it.
    if let Ok((index, _)) = rows.iter().enumerate().filter(|(_, row)| row.len() != side).exactly_one()
        && (!is_sheet && rows.len() == side + 1 && [0, side].contains(&index))
    {
        findings.notice(rows.remove(index).line, " was skipped: it is not a row of the grid beside it");
    }
    restore_empty_rows(rows, side, findings);
    fit_rows(rows, side, findings)?;
    if is_sheet {
        fit_columns(rows, side, findings)?;
    }
    Ok(side)
}

/// The side of the grid in a spreadsheet, whose rows may be trimmed or run on.
fn sheet_side(rows: &[Row]) -> usize {
    let (width, height, filled) = (sheet_width(rows), rows.len(), filled_columns(rows).len());
    let holds = |side| rows.iter().all(|row| row.misfits(side) == 0) && side >= filled;
    match nearest_side(filled) {
        _ if is_side(width) && height.is_multiple_of(width) => width,
        _ if is_side(height) && (height > width || holds(height)) => height,
        side if side == filled || !is_side(width) => side,
        _ => width,
    }
}

/// The length that two rows reach. One long row is a mistake in that row, not a margin of the others.
fn sheet_width(rows: &[Row]) -> usize {
    rows.iter().map(Row::len).k_largest(2).next_back().unwrap_or(0)
}

fn filled_rows(rows: &[Row]) -> Range<usize> {
    let is_filled = |row: &Row| !row.is_faint();
    rows.iter().position(is_filled).unwrap_or(0)..rows.iter().rposition(is_filled).unwrap_or(0) + 1
}

fn filled_columns(rows: &[Row]) -> Range<usize> {
    let spans = rows.iter().map(Row::filled).filter(|span| !span.is_empty());
    spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
}

fn remove_labels(rows: &mut Vec<Row>, findings: &mut Findings) {
    let are_labeled = |rows: &[Row]| {
        let firsts = rows.iter().map(|row| row.cells.first().copied().unwrap_or(Cell::Empty));
        let are_bullets = firsts.clone().all(|cell| matches!(cell, Cell::Blank('-' | '*')))
            && rows.iter().all(|row| row.len() == rows.len() + 1);
        is_side(rows.len())
            && rows.iter().any(|row| row.len() > rows.len())
            && (is_sequence(firsts) || are_bullets)
    };
    if let Some((top, header)) =
        rows.iter().find_position(|row| !row.is_faint()).filter(|(_, row)| row.is_count())
    {
        let (line, below) = (header.line, &rows[top + 1..]);
        let is_extra =
            below.len() == header.filled().len() && below.last().is_some_and(|row| !row.is_faint());
        if is_extra || are_labeled(below) {
            rows.drain(..=top);
            findings.notice(line, ": took the numbers for column labels");
        } else if matches!(below, [a, b, ..] if a.line - line > b.line - a.line) {
            findings.notice(line, ": took the numbers for clues, though they look like column labels");
        }
    }
    let filled = filled_rows(rows);
    if are_labeled(rows) || sheet_width(rows) == filled.len() + 1 && are_labeled(&rows[filled]) {
        rows.retain(|row| !row.is_faint());
        let side = rows.len();
        let is_repeated =
            rows.iter().all(|row| row.len() == side + 2 && row.cells.last() == row.cells.first());
        if !rows[0].cells[0].is_other() {
            findings.notice(rows[0].line, ": took the start of each row for its label");
        }
        for row in rows {
            row.cells = row.cells[1..row.len() - usize::from(is_repeated)].to_vec();
        }
    }
}

/// Trimming the ends of lines leaves nothing of a tab-separated row of blanks.
fn restore_empty_rows(rows: &mut Vec<Row>, side: usize, findings: &mut Findings) {
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let is_tabbed = rows.iter().all(|row| row.delimiter == Some('\t') || row.len() == 1);
    if is_tabbed && rows.len() < side && last - first + 1 == side && rows.is_sorted_by(|a, b| a.line < b.line)
    {
        let empty = |line| Row { line, delimiter: Some('\t'), ..Row::default() };
        let row = |line| rows.iter().find(|row| row.line == line).cloned().unwrap_or_else(|| empty(line));
        *rows = (first..=last).map(row).collect();
        findings.notice(first, ": took the empty lines in this grid for rows of blanks");
    }
}

/// The first of the rows or columns that a grid of this `size` takes, among `all`, so that it has the `filled` ones.
fn start(what: &str, line: usize, size: usize, filled: Range<usize>, all: usize) -> Result<usize, Problem> {
    let latest = filled.start.min(all.saturating_sub(size));
    if filled.end.saturating_sub(size) < latest {
        return Err(unclear(what, line));
    }
    Ok(latest)
}

fn unclear(what: &str, line: usize) -> Problem {
    Problem::at(line, format!(": cannot tell which empty {what} belong to the grid; fill one with 0"))
}

fn fit_rows(rows: &mut Vec<Row>, side: usize, findings: &mut Findings) -> Result<(), Problem> {
    let filled = filled_rows(rows);
    let top = filled.start;
    let (line, height) = (rows[top].line, filled.len().next_multiple_of(side));
    if height > rows.len() {
        return Err(Problem::at(
            line,
            format!(" starts a grid of {}", shortfall(rows.len(), "row", side, side)),
        ));
    } else if rows[top].is_count() && rows.len() > top + height {
        return Err(unclear("rows", line));
    }
    let start = start("rows", line, height, filled, rows.len())?;
    if start < top && rows[0].line > 1 && rows[0].is_from_sheet() {
        findings.notice(rows[start].line, ": took this empty row for the top of the grid");
    }
    rows.drain(..start);
    rows.truncate(height);
    Ok(())
}

/// Cuts off a spreadsheet's empty columns, and pads the rows that were trimmed.
fn fit_columns(rows: &mut [Row], side: usize, findings: &mut Findings) -> Result<(), Problem> {
    let width = sheet_width(rows);
    let margin = start("columns", rows[0].line, side, filled_columns(rows), width)?;
    // With room for a grid beside them, numbers that count down the first column may be labels.
    let firsts = rows.iter().map(|row| row.cells.get(margin).copied().unwrap_or(Cell::Empty));
    if width > margin + side && is_sequence(firsts) {
        return Err(unclear("columns", rows[0].line));
    }
    // Pasted text often loses its first tabs. Trimming at the right would have shortened other rows too.
    let keeps_tabs = rows.iter().any(|row| row.len() == side && row.filled().end < side);
    let may_have_shifted = rows[0].delimiter == Some('\t') && rows[0].filled().start == 0 && keeps_tabs;
    let mut padded = Vec::new();
    for (index, row) in rows.iter_mut().enumerate() {
        if row.len() > width.max(side) && row.filled().end <= margin + side {
            findings.notice(row.line, ": ignored the empty cells past the end of the row");
        }
        let is_short = row.len() < width.max(side);
        row.cells.drain(..margin.min(row.len()));
        row.cells.truncate(row.filled().end.max(side));
        let may_pad = row.delimiter.map_or(row.len() == 1, |delimiter| delimiter != '|');
        if is_short && row.len() <= side && may_pad && !(index == 0 && may_have_shifted) {
            row.cells.resize(side, Cell::Empty);
            padded.push(row.line);
        }
    }
    if let [first, ..] = padded[..] {
        let rows = counted(padded.len() as u64, "short row");
        findings.notice(first, format!(": padded {rows} with blanks at the right, starting here"));
    }
    Ok(())
}
