//! Gathers the rows that belong together.
//!
//! A block stands or falls as a whole: if a row is missing, nothing says which of its grids lacks it, and
//! to count off rows from the top would shift the clues of every grid after that one.

use super::findings::{Findings, MAX_PUZZLES};
use super::grid;
use super::row::Row;
use super::size::{CLASSIC_SIDE, is_side, nearest_side};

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
}

impl Block {
    pub fn skip(&mut self) {
        self.gap += 1;
    }

    pub fn push(&mut self, row: Row, findings: &mut Findings) {
        let is_faint = row.is_faint();
        if is_faint && self.body() > 0 && !self.rows.iter().rev().take(CLASSIC_SIDE).any(|r| row.is_like(r)) {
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
        } else if self.leading < CLASSIC_SIDE {
            self.leading += 1;
        } else {
            return;
        }
        if !is_faint {
            self.width = self.width.max(if is_side(row.len()) { row.len() } else { row.filled().end });
        }
        self.gap = 0;
        self.rows.push(row);
        // No more rows are held than it takes to pass the limit.
        if self.rows.len() == (MAX_PUZZLES + 1) * CLASSIC_SIDE {
            self.close(findings);
        }
    }

    pub fn close(&mut self, findings: &mut Findings) {
        if self.body() > 0 {
            grid::read(std::mem::take(&mut self.rows), findings);
        }
        *self = Self::default();
    }

    /// The number of rows from the first that is not faint.
    fn body(&self) -> usize {
        self.rows.len() - self.leading
    }

    fn side(&self) -> usize {
        if is_side(self.width) { self.width } else { nearest_side(self.width) }
    }

    fn has_header(&self) -> bool {
        self.rows.get(self.leading).is_some_and(Row::is_count)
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
}
