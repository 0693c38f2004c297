//! Gathers the rows that belong together.
//!
//! A block stands or falls as a whole: if a row is missing, nothing says which of its grids lacks it, and
//! to count off rows from the top would shift the clues of every grid after that one.

use super::findings::{Bookmark, Findings};
use super::grid;
use super::row::Row;
use super::size::{classic_side, is_side, line_length, nearest_side};
use crate::read::fault::LineFault;

/// The most rows that are held before the grids among them are read.
const CAPACITY: usize = 512;

#[derive(Debug, Default)]
pub struct Block {
    rows: Vec<Row>,
    /// How many faint rows stand before the first that is not.
    leading: usize,
    /// The length of the longest row.
    width: usize,
    /// The number of lines skipped since the last row.
    gap: usize,
    /// The widest gap so far. Only a wider one can end the block.
    inner_gap: usize,
    /// If the block outgrew its capacity: its first line, and the findings before it.
    spill: Option<(usize, Bookmark)>,
}

impl Block {
    pub fn skip(&mut self) {
        self.gap += 1;
    }

    pub fn push(&mut self, row: Row, findings: &mut Findings) {
        let is_faint = row.is_faint();
        if is_faint && self.body() > 0 && !self.rows.iter().rev().take(classic_side()).any(|r| row.is_like(r))
        {
            return self.skip();
        }
        // Between grids, a very short row is a heading: a number or a size.
        let is_heading = row.len() < nearest_side(0) && row.delimiter.is_none();
        if is_heading && (self.body() == 0 || self.is_complete() && self.rows[0].fits(self.side())) {
            return self.close(findings);
        }
        if self.gap > self.inner_gap && !self.may_have_gap() || is_faint && self.is_complete() {
            self.close(findings);
        }
        if self.body() > 0 {
            self.inner_gap = self.inner_gap.max(self.gap);
        } else if !is_faint {
            self.rows.retain(|faint| faint.is_like(&row));
            self.leading = self.rows.len();
        } else if self.leading < classic_side() {
            self.leading += 1;
        } else {
            return;
        }
        if !is_faint {
            self.width = self.width.max(if is_side(row.len()) { row.len() } else { row.filled().end });
        }
        self.gap = 0;
        self.rows.push(row);
        if self.rows.len() == CAPACITY {
            self.make_room(findings);
        }
    }

    pub fn close(&mut self, findings: &mut Findings) {
        if self.rows.is_empty() {
            return;
        }
        let is_broken = !self.is_complete() && self.is_grid();
        let block = std::mem::take(self);
        match block.spill {
            Some((line, mark)) if is_broken => {
                findings.retract(mark);
                findings.error(LineFault::new(
                    line,
                    " starts a run of grids with a row too few or too many".into(),
                ));
            }
            _ if block.body() > 0 => grid::read(block.rows, findings),
            _ => {}
        }
    }

    /// The number of rows from the first that is not faint.
    fn body(&self) -> usize {
        self.rows.len() - self.leading
    }

    fn side(&self) -> usize {
        if is_side(self.width) { self.width } else { nearest_side(self.width) }
    }

    /// Whether the rows are those of a grid, rather than whole puzzles.
    fn is_grid(&self) -> bool {
        self.width < line_length()
    }

    fn has_header(&self) -> bool {
        self.spill.is_none() && self.rows.get(self.leading).is_some_and(Row::is_count)
    }

    fn is_complete(&self) -> bool {
        let rows = self.body() - usize::from(self.has_header());
        rows > 0 && rows.is_multiple_of(self.side())
    }

    /// A gap may follow the first row (of a table, or of double-spaced text) or a band of boxes. In a
    /// trimmed spreadsheet it may be an empty row, anywhere.
    fn may_have_gap(&self) -> bool {
        let side = self.side();
        let is_break = |rows: usize| rows < side && (rows <= 1 || rows.is_multiple_of(side.isqrt()));
        let is_tabbed = self.rows.last().is_some_and(|row| row.delimiter == Some('\t'));
        is_break(self.rows.len())
            || is_break(self.body() - usize::from(self.has_header()))
            || is_tabbed && self.rows.len() < side
    }

    /// Reads whole grids from the front, on trust that the block will end well.
    fn make_room(&mut self, findings: &mut Findings) {
        self.spill.get_or_insert((self.rows[0].line, findings.mark()));
        let kept = self.rows.split_off((CAPACITY / self.side() - 1) * self.side());
        self.leading = 0;
        grid::read(std::mem::replace(&mut self.rows, kept), findings);
    }
}
