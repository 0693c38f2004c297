//! Reads Sudoku puzzles, however they are spelled.
//!
//! Each stage holds a bounded amount of text, so time is linear:
//!
//! 1. [`fold`] turns look-alikes into ASCII.
//! 2. [`split`] cuts the text into pieces: lines, or what brackets enclose.
//! 3. [`mod@line`] says what a piece is: whole puzzles, a [`row`] of cells, a gap, or prose. It has [`packed`] spell
//!    out what other programs abbreviate.
//! 4. [`block`] gathers the rows that belong together, and [`list`] watches the lines between whole puzzles.
//! 5. [`grid`] finds the puzzles in a block, once [`margins`] has removed what surrounds them.
//! 6. [`givens`] checks the cells, and [`findings`] keeps the puzzles, with any [`suffix`], and the problems.
//!
//! Before all that, [`lookalike`] names a text that is something else.

mod block;
mod cell;
mod findings;
mod fold;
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
use self::split::{Piece, Splitter};
use super::fault::LineFault;
use super::reading::Reading;
use crate::error::excerpt;

/// Reads a [plain](crate::text::plain) text.
pub fn read(text: &str) -> Reading {
    if let Some(refusal) = lookalike::refusal(text) {
        return refusal;
    }
    let (mut reader, mut splitter, mut is_state) = (Reader::default(), Splitter::new(), false);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        // A `.sdk` file has the player's entries in a section of their own.
        is_state = line.trim() == "[State]" || is_state && !line.starts_with('[');
        if is_error_cell(line.trim()) {
            let cause =
                format!(" was skipped: it has a spreadsheet's {} in place of a puzzle", excerpt(line.trim()));
            reader.findings.notice(number, cause);
        }
        for piece in fold::chars(if is_state { "\n" } else { line }).filter_map(|ch| splitter.push(ch)) {
            reader.take_piece(&piece);
            if reader.findings.is_refused() {
                return reader.findings.finish();
            }
        }
    }
    if let Some(piece) = splitter.finish() {
        reader.take_piece(&piece);
    }
    let Reader { mut block, list, mut findings } = reader;
    block.close(&mut findings);
    list.finish(&mut findings);
    let reading = findings.finish();
    if reading.form.is_some() && lookalike::may_be_graph(text, &reading) {
        let message = "No puzzle found. If this table is a graph, it must be read as a graph.";
        return Reading::refusal(1, message.into());
    }
    reading
}

/// Whether `line` starts with `#N/A`, `#REF!` or the like, which would pass for a comment.
fn is_error_cell(line: &str) -> bool {
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#SPILL!", "#ERROR!"]
        .iter()
        .any(|error| line.starts_with(error))
}

#[derive(Default)]
struct Reader {
    block: Block,
    list: List,
    findings: Findings,
}

impl Reader {
    fn take_piece(&mut self, piece: &Piece) {
        let line = Line::of(piece);
        match line {
            Line::Gap => {}
            Line::Puzzles(_) => {
                self.block.close(&mut self.findings);
                self.list.puzzle(piece.line, &self.findings);
            }
            _ => self.list.other(piece.line, &self.findings),
        }
        self.take(piece.line, line);
    }

    fn take(&mut self, number: usize, line: Line) {
        let Self { block, findings, .. } = self;
        match line {
            Line::Gap => block.skip(),
            Line::Prose => block.close(findings),
            Line::Row(row) => block.push(row, findings),
            Line::Puzzles(puzzles) => {
                block.close(findings);
                for (row, suffix) in puzzles {
                    findings.add_line(&row);
                    if let Some(suffix) = &suffix {
                        findings.amend(number, suffix);
                    }
                }
            }
            Line::Suffixed(cells, suffix) => {
                self.take(number, *cells);
                self.block.close(&mut self.findings);
                self.findings.amend(number, &suffix);
            }
            Line::Unreadable(cause) => {
                block.close(findings);
                findings.error(LineFault::new(number, cause));
            }
        }
    }
}
