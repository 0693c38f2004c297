//! What a piece of text is, as far as it can be told without the pieces around it.

use super::cell::Cell;
use super::row::Row;
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE, OTHER_SIDES, side_with_cells};
use crate::text;

/// No puzzle is longer, however it is spelled.
const LONGEST: usize = 4096;

pub enum Line {
    /// An empty line or a part of a frame.
    Gap,
    Prose,
    /// Cells that need the rows around them.
    Row(Row),
    /// Each is a whole puzzle, or was meant to be.
    Puzzles(Vec<Row>),
}

impl Line {
    /// What `text` is, or else what is wrong, to follow `Line 5`.
    pub fn of(line: usize, text: &str) -> Result<Self, String> {
        // A long word is judged alone. Otherwise an id or a rating beside it could make up for lost cells.
        let long = words(line, text, is_long_puzzle);
        // One that is the whole line may also be the start of a wrapped line, or a row of a matrix.
        let may_be_row = matches!(&long[..], [word] if word.len() == text.trim_ascii().len()
            && (word.len() < CLASSIC_CELLS || word.misfits(1) == 0));
        if !long.is_empty() && !may_be_row {
            return Ok(Self::Puzzles(long));
        }
        let row = Row::parse(line, text::head(text, LONGEST));
        if is_frame(&row, text) {
            return Ok(Self::Gap);
        }
        let is_row = is_mostly_cells(&row) && !is_date(text);
        let small = words(line, text, is_small_puzzle);
        // `Puzzle: 405 000 901 …`
        let titled =
            text.rsplit_once([':', '=']).map(|(_, cells)| Row::parse(line, text::head(cells, LONGEST)));
        Ok(match titled.filter(|row| row.len() > CLASSIC_CELLS / 2 && is_mostly_cells(row)) {
            _ if !small.is_empty() && (!is_row || side_with_cells(row.len()).is_none()) => {
                Self::Puzzles(small)
            }
            None if !is_row => Self::Prose,
            _ if text.len() > LONGEST => return Err(" is too long to be a puzzle".into()),
            Some(cells) if row.cells[0].is_other() => Self::Row(cells),
            _ => Self::Row(row),
        })
    }
}

fn words(line: usize, text: &str, is_puzzle: fn(&Row) -> bool) -> Vec<Row> {
    let is_break = |ch: char| ch.is_ascii() && !ch.is_ascii_alphanumeric() && Cell::of(ch).is_other();
    let words = text.split(is_break).filter(|word| (CLASSIC_SIDE + 1..=LONGEST).contains(&word.len()));
    words.map(|word| Row::of_word(line, without_emphasis(word))).filter(is_puzzle).collect()
}

/// Removes the stars of bold type, or a question mark, unless they are how `word` writes blanks.
fn without_emphasis(word: &str) -> &str {
    let inner = word.trim_matches(['*', '?']);
    let has_other_blanks = inner.contains(['.', '0']) && !inner.contains(['*', '?']);
    if has_other_blanks { inner } else { word }
}

/// Whether a word is a large puzzle, perhaps with a few mistakes, and not a hash or a ruled line.
fn is_long_puzzle(word: &Row) -> bool {
    let has = |sign| word.cells.contains(&Cell::Blank(sign));
    let is_ruled = word.is_faint() || has('-') && word.count(Cell::is_number) == 0;
    let is_lettered = has('.') && word.len() >= CLASSIC_CELLS || word.len() == LETTERED_SIDE.pow(2);
    word.len() > CLASSIC_CELLS / 2
        && (word.count(Cell::is_other) * 10 < word.len() || is_lettered)
        && !is_ruled
}

/// Short words are common, so one must be faultless to count.
fn is_small_puzzle(word: &Row) -> bool {
    side_with_cells(word.len()).is_some_and(|side| word.misfits(side) == 0) && !word.is_faint()
}

fn is_frame(row: &Row, text: &str) -> bool {
    let is_ruled = text.contains(['-', '=', '~']) && !text.contains(|ch: char| ch.is_ascii_alphanumeric());
    row.cells.is_empty() || is_ruled && (!row.is_faint() || text.contains(['+', '=', ':']))
}

/// A row may hold a label and a mistake or two, which are reported later. With more it is prose.
fn is_mostly_cells(row: &Row) -> bool {
    let (others, filled) = (row.count(Cell::is_other), row.count(|cell| cell != Cell::Empty));
    let has_word = row.cells.windows(3).any(|run| run.iter().all(|cell| cell.is_other()));
    let is_labeled = row.delimiter.is_some() && row.len() > 3 && others == 1;
    // A large board has letters for its colors. Blanks tell it from a word, even with a label or a cell too few.
    let is_large = row.len() == LETTERED_SIDE || row.len().abs_diff(LETTERED_SIDE.pow(2)) <= 2;
    let has_blanks = row.count(|cell| matches!(cell, Cell::Blank('.') | Cell::Empty)) > 0
        && (is_large || row.len().abs_diff(LETTERED_SIDE) == 1 || OTHER_SIDES.contains(&row.len()));
    let are_within = |first, last| {
        row.count(|cell| matches!(cell, Cell::Other(letter) if (first..=last).contains(&letter))) == others
    };
    !has_word && (others * 4 <= filled || is_labeled)
        || (has_blanks || is_large) && are_within('A', 'P')
        || has_blanks && are_within('a', 'p')
}

fn is_date(text: &str) -> bool {
    let parts = text.trim_matches([' ', '\t', ',', ';', '"']).split(['-', '.', '/']);
    let lengths = parts.map(|part| if part.parse::<u16>().is_ok() { part.len() } else { 0 });
    [[4, 2, 2], [2, 2, 4]].into_iter().any(|date| lengths.clone().eq(date))
}
