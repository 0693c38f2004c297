//! Reads Sudoku puzzles, however they are spelled.
//!
//! 1. [`split`] cuts the text into pieces: lines, or what brackets enclose.
//! 2. [`mod@line`] says what a piece is: whole puzzles, a [`row`] of cells, a gap, or prose. It has [`packed`] spell
//!    out what other programs abbreviate.
//! 3. [`block`] gathers the rows that belong together, and [`list`] watches the lines between whole puzzles.
//! 4. [`grid`] finds the puzzles in a block, once [`margins`] has removed what surrounds them.
//! 5. [`givens`] checks the cells, and [`findings`] keeps the puzzles, with any [`suffix`], and the problems.
//! 6. If that gives no sound puzzle, [`lookalike`] names a text that is something else.

mod block;
mod cell;
mod findings;
mod givens;
mod grid;
mod line;
mod list;
mod lookalike;
mod margins;
mod packed;
mod row;
mod size;
mod split;
mod suffix;

use self::block::Block;
use self::findings::Findings;
use self::line::Line;
use self::list::List;
pub(crate) use self::packed::linked_cells;
use super::fault::LineFault;
use super::reading::Reading;

/// What a spreadsheet shows in a cell that has failed. It would pass for a comment.
const ERROR_CELLS: [&str; 9] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#SPILL!", "#ERROR!"];

/// Reads a [plain](crate::text::plain) text.
pub fn read(text: &str) -> Reading {
    let (mut block, mut list, mut findings) = (Block::default(), List::default(), Findings::default());
    split::pieces(text, |number, piece| {
        if !findings.is_past_limit() {
            take(number, piece, &mut block, &mut list, &mut findings);
        }
    });
    block.close(&mut findings);
    list.finish(&mut findings);
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(error) = ERROR_CELLS.into_iter().find(|error| line.trim_start().starts_with(error)) {
            findings
                .notice(number, format!(" was skipped: it has a spreadsheet's {error} in place of a puzzle"));
        }
    }
    let reading = findings.finish();
    lookalike::refusal(text, &reading).unwrap_or(reading)
}

fn take(number: usize, piece: &str, block: &mut Block, list: &mut List, findings: &mut Findings) {
    let (line, suffix) = Line::of(number, piece);
    if !matches!(line, Line::Gap | Line::Row(_)) {
        block.close(findings);
    }
    match line {
        Line::Gap => {}
        Line::Puzzles(_) => list.puzzle(number, findings),
        _ => list.other(number, findings),
    }
    match line {
        Line::Gap => block.skip(),
        Line::Prose => {}
        Line::Row(row) => block.push(row, findings),
        Line::Puzzles(puzzles) => {
            for (row, suffix) in puzzles {
                findings.add_line(&row);
                if let Some(suffix) = &suffix {
                    findings.amend(number, suffix);
                }
            }
        }
        Line::Unreadable(cause) => findings.error(LineFault::new(number, cause)),
    }
    if let Some(suffix) = suffix {
        block.close(findings);
        findings.amend(number, &suffix);
    }
}
