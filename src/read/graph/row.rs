//! A row of a table.

use std::collections::HashSet;
use std::rc::Rc;

use super::draft::number;
use crate::error::excerpt;

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// Cells of one text share it: a matrix has millions, but few that differ.
    pub cells: Vec<Rc<str>>,
}

impl Row {
    /// A row is empty past its end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The cells that are not empty.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// Its start, in quotes.
    pub fn quoted(&self) -> String {
        format!("\"{}\"", excerpt(&self.cells.join(",")))
    }
}

/// How the first names of the rows, the heads, stand to the others.
pub struct Sides<'a> {
    pub heads: HashSet<&'a str>,
    pub others: Vec<&'a str>,
}

impl<'a> Sides<'a> {
    pub fn of(rows: &'a [Row], width: usize) -> Self {
        let others = rows.iter().flat_map(|row| row.names().take(width).skip(1)).collect();
        Self { heads: rows.iter().map(|row| row.cell(0)).collect(), others }
    }

    /// Whether no name is on both sides, as with students and exams.
    pub fn are_apart(&self) -> bool {
        !self.others.iter().any(|name| self.heads.contains(name))
    }
}

/// Whether a cell says yes or no, as a mark or as a number.
pub fn mark(cell: &str) -> Option<bool> {
    match cell {
        "" | "0" => Some(false),
        "1" => Some(true),
        _ => match cell.to_lowercase().trim_end_matches('\u{fe0f}') {
            "-" | "." | "n" | "no" | "false" | "☐" | "inf" | "∞" | "nan" => Some(false),
            "x" | "y" | "yes" | "true" | "✓" | "✔" | "✅" | "☑" => Some(true),
            word => number(word).filter(|&value| value >= 0.0).map(|value| value > 0.0),
        },
    }
}

/// The same for a cell that counts nothing.
pub fn tick(cell: &str) -> Option<bool> {
    mark(cell).filter(|_| matches!(number(cell), None | Some(0.0 | 1.0)))
}
