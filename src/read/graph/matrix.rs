//! An adjacency matrix, with or without the names of its vertices above it and at its left.

use super::draft::{Draft, number};
use super::row::{Row, mark};
use crate::error::excerpt;
use crate::graph::{MAX_VERTICES, Vertex};
use crate::numbers::counted;

pub struct Matrix<'a> {
    /// A title or a count above it.
    skipped: &'a [Row],
    top: Option<&'a Row>,
    has_left: bool,
    rows: &'a [Row],
}

impl<'a> Matrix<'a> {
    /// The square in `table`, or why it has none.
    pub fn find(table: &'a [Row]) -> Result<Self, String> {
        let is_title =
            |(index, row): &(usize, &Row)| row.cells.len() == 1 && !is_packed(row, table.len() - index);
        let (skipped, rows) = table.split_at(table.iter().enumerate().take_while(is_title).count());
        let (first, below) =
            rows.split_first().ok_or("a matrix needs a row for each vertex, such as 0 1 0")?;
        let (count, width) = (rows.len(), rows.iter().map(|row| row.cells.len()).max().unwrap_or(0));
        // A symmetric matrix has its first row at its left too, but has a number in its corner.
        let corner = first.cells.len().checked_sub(below.len());
        let has_names = corner.is_some_and(|corner| {
            (corner == 0 || corner == 1 && number(first.cell(0)).is_none())
                && below.iter().zip(&first.cells[corner..]).all(|(row, name)| row.cells[0] == *name)
        });
        let is_word = |cell: &str| mark(cell).is_none();
        let (top, has_left) = match width as isize - count as isize {
            ..=0 if has_names && below.len() > 1 => (Some(first), true),
            _ if rows.iter().all(|row| is_packed(row, count)) => (None, false),
            0 => (None, false),
            1 if is_word(first.cell(0)) => (None, true),
            -1 if first.names().any(is_word) => (Some(first), false),
            _ => {
                let [rows, columns] = [counted(count as u64, "row"), counted(width as u64, "column")];
                return Err(format!("a matrix is square, but this table has {rows} and {columns}"));
            }
        };
        Ok(Self { skipped, top, has_left, rows: if top.is_some() { below } else { rows } })
    }

    /// Whether no other reading is likely: it has its names twice, or is symmetric and too wide to be edges.
    pub fn is_proved(&self) -> bool {
        let side = self.rows.len();
        let is_marked = || (0..side).all(|a| (0..side).all(|b| mark(self.entry(a, b)).is_some()));
        let is_symmetric = || (0..side).all(|a| (0..a).all(|b| self.entry(a, b) == self.entry(b, a)));
        let is_named = self.top.is_some() && self.has_left;
        let is_whole = side <= MAX_VERTICES && self.short_row().is_none() && is_marked();
        is_whole && (is_named && side > 2 || (is_named || side > 2) && is_symmetric())
    }

    pub fn read(&self, draft: &mut Draft) -> Result<(), String> {
        let side = self.rows.len();
        draft.reach(side)?;
        draft.declared = Some(side);
        for row in self.skipped {
            draft.line = row.line;
            draft.notice(&format!("skipped {}", row.quoted()));
        }
        let short_row = self.short_row();
        for (index, row) in self.rows.iter().enumerate() {
            draft.line = row.line;
            let name = if self.has_left { Some(row.cell(0)) } else { self.top.map(|top| top.cell(index)) };
            name.map(|name| draft.name_next(name)).transpose()?;
            if short_row == Some(index) {
                return Err(format!("this row is too short for a matrix of {}", counted(side as u64, "row")));
            }
            // The diagonal may hold anything, such as the size of each class.
            for column in (0..side).filter(|&column| column != index) {
                let entry = self.entry(index, column);
                if mark(entry).ok_or_else(|| not_an_entry(entry))? {
                    draft.join(Vertex::at(index), Vertex::at(column))?;
                }
            }
        }
        if draft.listed != 2 * draft.edges.len() {
            draft.notice(
                "the matrix is not symmetric; took an entry on either side of the diagonal for an edge",
            );
        }
        Ok(())
    }

    fn entry(&self, row: usize, column: usize) -> &str {
        match &self.rows[row].cells[..] {
            [packed] if !self.has_left && packed.len() == self.rows.len() => {
                packed.get(column..=column).unwrap_or("?")
            }
            _ => self.rows[row].cell(column + usize::from(self.has_left)),
        }
    }

    /// Rows may end early only where an empty cell stands for 0.
    fn short_row(&self) -> Option<usize> {
        let short = (0..self.rows.len()).find(|&row| self.entry(row, self.rows.len() - 1).is_empty());
        short.filter(|_| !self.rows.iter().any(|row| row.names().count() < row.cells.len()))
    }
}

/// Whether `row` is written as `0110`.
fn is_packed(row: &Row, side: usize) -> bool {
    matches!(&row.cells[..], [cell] if cell.len() == side && cell.bytes().all(|byte| b"01".contains(&byte)))
}

fn not_an_entry(entry: &str) -> String {
    format!("\"{}\" is not an entry of a matrix; write 0 for no edge, and 1 for an edge", excerpt(entry))
}
