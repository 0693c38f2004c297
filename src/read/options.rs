//! What a reader may be told.

use serde::{Deserialize, Serialize};

use crate::named::named_enum;

named_enum! {
    /// How a text is to be read. `Edges` to `Cliques` say what a row of a table is.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Format as "format" {
        /// Sudoku puzzles in any spelling, or a graph in the DIMACS format.
        #[default]
        Auto = "auto",
        /// A graph in the DIMACS format, and nothing else.
        Dimacs = "dimacs",
        /// Two names that are joined, or one alone.
        Edges = "edges",
        /// A name, then its neighbors.
        Adjacency = "adjacency",
        /// A row of a square matrix, perhaps with names. Any number but 0 is an edge.
        Matrix = "matrix",
        /// A student, then the things that they take. The things of one student are joined.
        Groups = "groups",
        /// Things that are all joined to each other.
        Cliques = "cliques",
        /// A graph in whichever form the text proves. If it proves none, the error names the likely one.
        Graph = "graph",
    }
}

impl Format {
    /// Whether it leaves the form of a graph to the text.
    pub(super) fn is_open(self) -> bool {
        matches!(self, Self::Auto | Self::Graph)
    }
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Column {
    /// Its place, from 0.
    Place(usize),
    /// Its title in the header.
    Title(String),
}

impl From<usize> for Column {
    fn from(place: usize) -> Self {
        Self::Place(place)
    }
}

impl From<&str> for Column {
    fn from(title: &str) -> Self {
        Self::Title(title.into())
    }
}

/// How to read a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ReadOptions {
    /// "auto", the default, reads Sudoku and DIMACS. "graph" reads whichever form the text proves.
    pub(crate) format: Format,
    /// The columns of a table to use, in this order: places from 0, or titles. By default, all.
    pub(crate) columns: Vec<Column>,
    /// Whether the first row of a table is titles.
    pub(crate) header: Option<bool>,
    /// What stands between the names where a cell is a list.
    pub(crate) split: Option<String>,
}

impl ReadOptions {
    /// What the text is, or what a row of it is.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// The columns to use, in this order. A title implies a header.
    #[must_use]
    pub fn columns(self, columns: impl IntoIterator<Item = impl Into<Column>>) -> Self {
        Self { columns: columns.into_iter().map(Into::into).collect(), ..self }
    }

    /// Whether the first row is titles.
    #[must_use]
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Says that a cell is a list of names, with `separator` between them.
    #[must_use]
    pub fn split(self, separator: &str) -> Self {
        Self { split: Some(separator.into()).filter(|_| !separator.is_empty()), ..self }
    }
}

impl From<Format> for ReadOptions {
    fn from(format: Format) -> Self {
        Self::default().format(format)
    }
}
