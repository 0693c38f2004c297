//! Tables whose figures are drawn as bars or as lines: the one form in which the page shows results.

use crate::numbers::grouped;
use crate::wire::{apply, outgoing};

/// The first row and the first column are headings.
#[apply(outgoing)]
pub(crate) struct Chart {
    pub caption: String,
    pub rows: Vec<Vec<Entry>>,
    /// If each column is drawn as a line, the labels of the scale, evenly spaced from the bottom up.
    pub axis: Vec<String>,
}

#[apply(outgoing)]
pub(crate) struct Entry {
    pub text: String,
    /// Said more quietly, after the text.
    pub note: String,
    /// The length of its bar or its height on the scale, from 0 to 1.
    pub bar: Option<f64>,
    pub alarm: bool,
}

impl Entry {
    pub fn plain(text: &str) -> Self {
        Self::measured(text, None)
    }

    pub fn measured(text: &str, bar: Option<f64>) -> Self {
        Self { text: text.into(), note: String::new(), bar, alarm: false }
    }

    pub fn noted(mut self, note: &str) -> Self {
        self.note.push_str(note);
        self
    }

    /// `count`, with a bar on a log scale that ends at `most`. Counting from 1 gives 0 no length, and 1 some.
    pub fn logarithmic(count: u64, most: u64) -> Self {
        let log = |count: u64| (count as f64 + 1.0).log2();
        Self::measured(&grouped(count), Some(log(count) / log(most.max(1))))
    }
}
