//! How the rows of a table are to be read.

use crate::read::options::{Format, ReadOptions};

#[derive(Debug, Default)]
pub struct Plan {
    pub format: Format,
    /// How many rows at the top are no part of the graph, and which of those is the header.
    pub skipped: usize,
    pub header: Option<usize>,
    /// The number of vertices that those rows give.
    pub declared: Option<usize>,
    /// All, if it is empty.
    pub columns: Vec<usize>,
    pub split: Option<String>,
    /// Whether it is told or proved, rather than only likely.
    pub is_proved: bool,
}

impl Plan {
    pub fn of(format: Format) -> Self {
        Self { format, is_proved: true, ..Self::default() }
    }

    pub fn under(self, header: Option<usize>) -> Self {
        Self { header, skipped: header.map_or(0, |row| row + 1), ..self }
    }

    /// What a caller would say to get it.
    pub fn options(&self) -> ReadOptions {
        let options = ReadOptions::from(self.format).columns(self.columns.iter().copied());
        options.header(self.header.is_some()).split(self.split.as_deref().unwrap_or_default())
    }
}
