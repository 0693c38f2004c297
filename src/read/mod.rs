//! Reads what people bring. `docs/formats.md` states the rules.
//!
//! Bytes become text, and the text goes either to the [`sudoku`] reader or to the [`graph`] reader. Both take linear
//! time.

mod graph;
mod options;
mod packed;
mod problems;
mod reading;
mod sudoku;

use std::str::FromStr;

pub use self::options::{Column, Format, ReadOptions};
pub(crate) use self::packed::PackedReading;
pub(crate) use self::reading::{Detected, Sample};
pub use self::reading::{Problem, Reading, Severity};
pub(crate) use self::sudoku::linked_cells;
use crate::puzzle::{MAX_BYTES, Puzzle};
use crate::{Error, text};

impl Puzzle {
    /// Reads every puzzle in a text: lines, grids, spreadsheets, arrays, links or DIMACS, in any common encoding. A
    /// bad puzzle becomes a [`Problem`], and the others are still read.
    ///
    /// Time and memory are linear. More than 32 MB or 250,000 puzzles are refused.
    ///
    /// ```
    /// use sudoku_graph::Puzzle;
    ///
    /// let reading = Puzzle::read("1.....2..3.....4\n1.....2..3....4");
    /// assert_eq!(reading.puzzles.len(), 1);
    /// assert_eq!(reading.problems[0].message, "Line 2 has 15 cells; a 4×4 puzzle needs 16.");
    /// ```
    pub fn read(input: impl AsRef<[u8]>) -> Reading {
        Self::read_as(input, Format::Auto)
    }

    /// [`Puzzle::read`] with [`ReadOptions`], or just a [`Format`]. A graph may have 5,000 vertices and 1,000,000
    /// edges.
    ///
    /// ```
    /// use sudoku_graph::{Format, Puzzle, ReadOptions};
    ///
    /// let reading = Puzzle::read_as("Math Physics\nPhysics Art", Format::Graph);
    /// assert_eq!(reading.puzzles[0].graph().vertex_count(), 3);
    ///
    /// let options = ReadOptions::default().format(Format::Groups).columns(["Who", "What"]);
    /// let reading = Puzzle::read_as("Year,Who,What\n9,Ann,Math\n9,Ann,Art", options);
    /// assert_eq!(reading.puzzles[0].graph().edges().count(), 1);
    /// ```
    pub fn read_as(input: impl AsRef<[u8]>, options: impl Into<ReadOptions>) -> Reading {
        read(input.as_ref(), &options.into())
    }

    /// The puzzles of [`Puzzle::read`], without its notices.
    ///
    /// # Errors
    ///
    /// The first error in the text. Finding no puzzle is one.
    pub fn parse_all(input: impl AsRef<[u8]>) -> Result<Vec<Self>, Error> {
        Self::read(input).into_puzzles()
    }
}

/// The first puzzle of [`Puzzle::parse_all`].
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::parse_all(text)?.swap_remove(0))
    }
}

/// Reads as told, or without `options` a Sudoku or else a graph, for a caller that shows which it was.
pub(crate) fn read_any(bytes: &[u8], options: Option<&ReadOptions>) -> Reading {
    if let Some(options) = options {
        return read(bytes, options);
    }
    let sudoku = Puzzle::read(bytes);
    let is_sound = sudoku.puzzles.iter().any(|puzzle| puzzle.is_bare() || !puzzle.has_clash());
    if is_sound || sudoku.form == Some(Detected::Dimacs) {
        return sudoku;
    }
    let graph = Puzzle::read_as(bytes, Format::Graph);
    let is_graph = match (&sudoku.form, &graph.form) {
        // A damaged Sudoku may pass for a list of edges, but it has no known titles, and is not symmetric.
        (Some(_), Some(Detected::Table(Sample { options, .. }))) => {
            !graph.puzzles.is_empty() && (options.header == Some(true) || options.format == Format::Matrix)
        }
        (Some(_), form) => *form != Some(Detected::Json) && !graph.puzzles.is_empty(),
        // Any word is a graph of one vertex, and any sentence a table of one row.
        (None, Some(Detected::Table(Sample { row_count: 1, is_question: true, .. }))) => false,
        (None, Some(Detected::Table(sample))) => {
            sample.column_count > 1 || sample.options.format == Format::Matrix
        }
        (None, _) => true,
    };
    if is_graph { graph } else { sudoku }
}

fn read(bytes: &[u8], options: &ReadOptions) -> Reading {
    if bytes.len() > MAX_BYTES {
        return Reading::too_large();
    }
    let text = text::decode(bytes);
    if let Some(message) = binary(bytes, &text) {
        return Reading::refusal(message);
    }
    let text = text::plain(&text);
    // Only a graph's table has columns, a header or lists.
    if *options == ReadOptions::default() && !graph::is_dimacs(&text) {
        sudoku::read(&text)
    } else {
        graph::read(&text, options)
    }
}

/// Why `bytes`, which decode to `text`, cannot be read and what to do instead, if they are no text.
fn binary(bytes: &[u8], text: &str) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(
            "This is a workbook, a document or a ZIP archive, not text. Copy the cells and paste them, or save them as CSV.",
        ),
        [0x1f, 0x8b, ..] => Some("This file is compressed. Unpack it first."),
        _ => text.trim_end_matches('\0').contains('\0').then_some(
            "This file has zero bytes in it, as binary DIMACS has, or UTF-16 without a byte order mark. Save it as text in UTF-8.",
        ),
    }
}
