//! Removes what surrounds a grid: labels, and a spreadsheet's empty rows and columns.
//!
//! Any of these could also be cells. So each is removed only where the counts call for it, with a notice
//! if there was a choice, and a grid that could lie in two places is an error.

use super::cell::{Cell, is_sequence};
use super::findings::Findings;
use super::row::{Row, usual_length};
use super::size::{CLASSIC_SIDE, is_side, nearest_side, needs};
use crate::numbers::counted;
use crate::read::fault::LineFault;

/// Leaves a whole number of grids in `rows`, and returns their side.
pub fn remove(rows: &mut Vec<Row>, is_sheet: bool, findings: &mut Findings) -> Result<usize, LineFault> {
    if !is_sheet {
        for row in rows.iter_mut().filter(|row| row.delimiter.is_some() && !row.is_faint()) {
            row.cells = row.cells[row.filled()].to_vec();
        }
    }
    remove_labels(rows, findings);
    let width = if is_sheet { sheet_width(rows) } else { usual_length(rows) };
    // With spaces for blanks the rows are short, but their number and their digits tell the board.
    let is_classic = rows.len() == CLASSIC_SIDE && !rows.iter().all(|row| row.fits(nearest_side(width)));
    // A spreadsheet may be as wide as one board, and hold a smaller one between its margins.
    let has_margins =
        is_sheet && !rows.len().is_multiple_of(width) && rows.iter().all(|row| row.fits(nearest_side(width)));
    let side = match width {
        _ if is_classic => CLASSIC_SIDE,
        _ if is_side(width) && !has_margins => width,
        _ => nearest_side(width),
    };
    if !is_sheet {
        remove_caption(rows, side, findings);
    }
    fit_rows(rows, side, findings)?;
    if is_sheet {
        fit_columns(rows, side, findings)?;
    }
    Ok(side)
}

/// The width of the grid in a spreadsheet, whose rows may be trimmed or run on.
fn sheet_width(rows: &[Row]) -> usize {
    let longest = rows.iter().map(Row::len).max().unwrap_or(0);
    let filled = filled_columns(rows).len();
    match (longest, rows.len()) {
        (_, height) if is_side(height) && height > longest => height,
        _ if is_side(longest) && longest < 2 * filled.max(rows.len()) + 2 => longest,
        (_, height) if is_side(height) && height >= filled => height,
        _ => filled,
    }
}

fn filled_columns(rows: &[Row]) -> std::ops::Range<usize> {
    let spans = || rows.iter().map(Row::filled).filter(|span| !span.is_empty());
    spans().map(|span| span.start).min().unwrap_or(0)..spans().map(|span| span.end).max().unwrap_or(0)
}

fn remove_labels(rows: &mut Vec<Row>, findings: &mut Findings) {
    let Some(top) = rows.iter().position(|row| !row.is_faint()) else { return };
    let line = rows[top].line;
    let has_count = rows[top].is_count();
    let are_labeled = |rows: &[Row]| {
        let width = rows.iter().map(Row::len).max().unwrap_or(0);
        let is_wider = width > rows.len() && is_side(rows.len());
        let firsts = || rows.iter().map(|row| row.cells.first().copied().unwrap_or(Cell::Empty));
        let are_bullets = firsts().all(|cell| matches!(cell, Cell::Blank('-' | '*')))
            && rows.iter().all(|row| row.len() == rows.len() + 1);
        is_wider && (is_sequence(firsts()) || are_bullets)
    };
    let below = &rows[top + 1..];
    let is_extra = below.len() == rows[top].filled().len() && below.last().is_some_and(|row| !row.is_faint());
    if has_count && (is_extra || are_labeled(below)) {
        rows.drain(..=top);
        findings.notice(line, ": took the numbers for column labels");
    } else if has_count && matches!(below, [a, b, ..] if a.line - line > b.line - a.line) {
        findings.notice(line, ": took the numbers for clues, though they look like column labels");
    }
    if are_labeled(rows) {
        let side = rows.len();
        let is_repeated =
            rows.iter().all(|row| row.len() == side + 2 && row.cells.last() == row.cells.first());
        if !rows[0].cells[0].is_other() {
            findings.notice(rows[0].line, ": took the start of each row for its label");
        }
        for row in rows {
            row.cells.remove(0);
            row.cells.truncate(row.len() - usize::from(is_repeated));
        }
    }
}

/// Removes a date or a score that stands right above or below a grid that is whole without it.
fn remove_caption(rows: &mut Vec<Row>, side: usize, findings: &mut Findings) {
    let is_whole = rows.len() == side + 1 && rows.iter().filter(|row| row.len() == side).count() == side;
    if let Some(index) = [0, side].into_iter().find(|&index| is_whole && rows[index].len() != side) {
        findings.notice(rows.remove(index).line, " was skipped: it is not a row of the grid beside it");
    }
}

/// Decides which of the faint rows above and below the clues belong to the grid.
fn fit_rows(rows: &mut Vec<Row>, side: usize, findings: &mut Findings) -> Result<(), LineFault> {
    let above = rows.iter().take_while(|row| row.is_faint()).count();
    let below = rows[above..].iter().rev().take_while(|row| row.is_faint()).count();
    let body = rows.len() - above - below;
    let missing = body.next_multiple_of(side) - body;
    let line = rows[above.min(rows.len() - 1)].line;
    if missing > above + below {
        if restore_empty_rows(rows, side) {
            findings.notice(line, ": took the empty lines in this grid for rows of blanks");
            return Ok(());
        }
        let cause = format!(" starts a grid of {}; {}", counted(rows.len() as u64, "row"), needs(side, side));
        return Err(LineFault::new(line, cause));
    }
    // The grid takes from `fewest` to `most` of the rows above, and the rest from below.
    let (fewest, most) = (missing.saturating_sub(below), missing.min(above));
    let may_be_labeled = below > 0 && missing < below && rows[above.min(rows.len() - 1)].is_count();
    if fewest != most || may_be_labeled {
        return Err(LineFault::new(
            line,
            ": cannot tell which empty rows belong to the grid; fill one with 0",
        ));
    }
    if most > 0 && rows[0].line > 1 && rows[0].delimiter.is_some() {
        findings.notice(rows[above - most].line, ": took this empty row for the top of the grid");
    }
    rows.drain(..above - most);
    rows.truncate(body + missing);
    Ok(())
}

/// Trimming the ends of lines leaves nothing of a tab-separated row of blanks.
fn restore_empty_rows(rows: &mut Vec<Row>, side: usize) -> bool {
    let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
    let is_tabbed = rows.iter().all(|row| row.delimiter == Some('\t') || row.len() == 1);
    let has_own_lines = rows.windows(2).all(|pair| pair[0].line < pair[1].line);
    if !is_tabbed || !has_own_lines || last - first + 1 != side {
        return false;
    }
    for (index, line) in (first..last).enumerate() {
        if rows[index].line != line {
            rows.insert(index, Row { line, delimiter: Some('\t'), ..Row::default() });
        }
    }
    true
}

/// Cuts off a spreadsheet's empty columns, and pads the rows that were trimmed.
fn fit_columns(rows: &mut [Row], side: usize, findings: &mut Findings) -> Result<(), LineFault> {
    let line = rows[0].line;
    let filled = filled_columns(rows);
    let longest = rows.iter().map(Row::len).max().unwrap_or(0);
    let (leftmost, rightmost) =
        (filled.end.saturating_sub(side), filled.start.min(longest.saturating_sub(side)));
    if leftmost < rightmost {
        return Err(LineFault::new(
            line,
            ": cannot tell which empty columns belong to the grid; fill one with 0",
        ));
    }
    // Pasted text often loses its first tabs. Trimming at the right would have shortened other rows too.
    let keeps_tabs = rows.iter().any(|row| row.len() == side && row.filled().end < side);
    let may_have_shifted = rows[0].delimiter == Some('\t') && rows[0].filled().start == 0 && keeps_tabs;
    // One long row is a mistake in that row, not a margin of the others.
    let margin = if rows.iter().filter(|row| row.len() > side).count() > 1 { rightmost } else { 0 };
    let is_ragged = rows.iter().filter(|row| row.len() == side).count() * 2 > rows.len();

    let mut padded = Vec::new();
    for (index, row) in rows.iter_mut().enumerate() {
        row.cells.drain(..margin.min(row.len()));
        if row.len() > side && row.filled().end <= side && is_ragged {
            findings.notice(row.line, ": ignored the empty cells past the end of the row");
        }
        row.cells.truncate(row.filled().end.max(side));
        let may_pad = row.delimiter.map_or(row.len() == 1, |delimiter| delimiter != '|');
        if row.len() < side && may_pad && !(index == 0 && may_have_shifted) {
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
