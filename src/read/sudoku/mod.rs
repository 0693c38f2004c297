//! Reads Sudoku puzzles, however they are spelled.
//!
//! 1. [`split`] cuts the text into pieces: lines, or what brackets enclose. [`packed`] spells out what other programs
//!    abbreviate, and [`suffix`] takes off the rules of other boards.
//! 2. [`mod@line`] says what is left: whole puzzles, a [`row`] of cells, a gap, or prose.
//! 3. [`block`] finds the puzzles in the rows, once [`margins`] has removed what surrounds them.
//! 4. [`givens`] checks the cells, and [`findings`] keeps the puzzles and the problems.
//! 5. If that gives no sound puzzle, [`lookalike`] names a text that is something else.

mod block;
mod cell;
mod findings;
mod givens;
mod line;
mod lookalike;
mod margins;
mod packed;
mod row;
mod size;
mod split;
mod suffix;

use self::findings::Findings;
use self::line::Line;
pub(crate) use self::packed::linked_cells;
use self::row::Row;
use super::reading::{Problem, Reading};

/// What a spreadsheet shows in a cell that has failed. It would pass for a comment.
const ERROR_CELLS: [&str; 9] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#SPILL!", "#ERROR!"];

/// Reads a [plain](crate::text::plain) text.
pub fn read(text: &str) -> Reading {
    let (mut rows, mut findings) = (Vec::new(), Findings::default());
    split::pieces(text, |line, piece| {
        if findings.has_room(line, rows.len())
            && let Err(cause) = take(line, piece, &mut rows, &mut findings)
        {
            block::read_all(&mut rows, &mut findings);
            findings.error(Problem::at(line, cause));
        }
    });
    block::read_all(&mut rows, &mut findings);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains('#')) {
        if let Some(error) = ERROR_CELLS.into_iter().find(|error| line.trim_start().starts_with(error)) {
            findings
                .notice(number, format!(" was skipped: it has a spreadsheet's {error} in place of a puzzle"));
        }
    }
    let reading = findings.finish();
    lookalike::refusal(text, &reading).unwrap_or(reading)
}

/// Rows wait in `rows` until something else comes.
fn take(line: usize, piece: &str, rows: &mut Vec<Row>, findings: &mut Findings) -> Result<(), String> {
    for (text, suffix) in suffix::split(&packed::spell_out(piece)?) {
        match Line::of(line, text)? {
            Line::Gap => {}
            Line::Row(row) => rows.push(row),
            Line::Prose => {
                block::read_all(rows, findings);
                findings.pass(line);
            }
            Line::Puzzles(puzzles) => {
                block::read_all(rows, findings);
                puzzles.iter().for_each(|puzzle| findings.add_line(puzzle));
            }
        }
        if let Some(suffix) = suffix {
            block::read_all(rows, findings);
            findings.amend(line, suffix);
        }
    }
    Ok(())
}
