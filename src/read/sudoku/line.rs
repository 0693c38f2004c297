//! What a piece of text is, as far as it can be told without the pieces around it.

use super::cell::Cell;
use super::row::Row;
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, LETTERED_SIDE, side_with_cells};
use super::{packed, suffix};
use crate::text;

/// No puzzle is longer, however it is spelled.
const LONGEST: usize = 4096;

/// The cells of a puzzle, and its suffix.
type PuzzleRow = (Row, Option<String>);

#[derive(Debug)]
pub enum Line {
    /// An empty line, a comment or a part of a frame.
    Gap,
    Prose,
    /// Cells that need the rows around them.
    Row(Row),
    /// Each is a whole puzzle, or was meant to be.
    Puzzles(Vec<PuzzleRow>),
    /// What is wrong with it, to follow `Line 5`.
    Unreadable(String),
}

impl Line {
    /// What `piece` is, and the rules of another board if it ends in those.
    pub fn of(line: usize, piece: &str) -> (Self, Option<String>) {
        let text = match packed::spell_out(piece) {
            Ok(text) => unescape(&text),
            Err(cause) => return (Self::Unreadable(cause), None),
        };
        // A long word is judged alone. Otherwise an id or a rating beside it could make up for lost cells.
        let long = puzzles_among_words(line, &text, is_long_puzzle);
        match suffix::split(&text).filter(|_| matches!(long[..], [] | [(_, None)])) {
            Some((cells, suffix)) => {
                let long = puzzles_among_words(line, cells, is_long_puzzle);
                (Self::of_text(line, cells, long), Some(suffix.into()))
            }
            None if piece.trim_matches(' ').is_empty() => (Self::Gap, None),
            None => (Self::of_text(line, &text, long), None),
        }
    }

    fn of_text(line: usize, text: &str, long: Vec<PuzzleRow>) -> Self {
        match &long[..] {
            [] => match Self::of_cells(line, text::head(text, LONGEST)) {
                Self::Row(_) | Self::Puzzles(_) if text.len() > LONGEST => {
                    Self::Unreadable(" is too long to be a puzzle".into())
                }
                other => other,
            },
            // It may be the start of a wrapped line.
            [(row, None)] if row.len() < CLASSIC_CELLS && row.len() == text.trim_ascii().len() => {
                Self::Row(row.clone())
            }
            _ => Self::Puzzles(long),
        }
    }

    fn of_cells(line: usize, text: &str) -> Self {
        let row = Row::parse(line, without_row_word(text));
        if is_frame(&row, text) {
            return Self::Gap;
        }
        let is_row = is_mostly_cells(&row) && !is_date(text);
        if is_row && side_with_cells(row.len()) >= Some(CLASSIC_SIDE) && !row.is_faint() {
            return Self::Puzzles(vec![(row, None)]);
        }
        if !is_row || side_with_cells(row.len()).is_none() {
            let small = puzzles_among_words(line, text, is_small_puzzle);
            if !small.is_empty() {
                return Self::Puzzles(small);
            }
        }
        // `Puzzle: 405 000 901 …`
        let titled = text.rsplit_once([':', '=']).map(|(_, cells)| Row::parse(line, cells));
        match titled {
            _ if is_row && !row.cells[0].is_other() => Self::Row(row),
            Some(row) if row.len() > CLASSIC_CELLS / 2 && row.has_number() && is_mostly_cells(&row) => {
                Self::Puzzles(vec![(row, None)])
            }
            _ if is_row => Self::Row(row),
            _ => Self::Prose,
        }
    }
}

/// Undoes what links, string literals, markup and exponent notation put into a puzzle.
fn unescape(text: &str) -> String {
    const ESCAPES: [(&str, &str); 10] = [
        ("\\|", "|"),
        ("%7C", "|"),
        ("%7c", "|"),
        ("\\r", " "),
        ("\\n", " "),
        ("<br>", " "),
        ("<row>", " "),
        ("</row>", " "),
        ("e+00", ""),
        ("E+00", ""),
    ];
    let mut text = text.to_owned();
    if text.bytes().any(|byte| matches!(byte, b'%' | b'\\' | b'<' | b'+')) {
        for (escape, meaning) in ESCAPES {
            text = text.replace(escape, meaning);
        }
    }
    text
}

fn is_word_break(ch: char) -> bool {
    ch.is_ascii() && !ch.is_ascii_alphanumeric() && Cell::of(ch).is_other()
}

/// The first word of `text`, and all that follows it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_word_break);
    text.split_at(text.bytes().position(|byte| is_word_break(byte.into())).unwrap_or(text.len()))
}

fn puzzles_among_words(line: usize, text: &str, is_puzzle: fn(&Row) -> bool) -> Vec<PuzzleRow> {
    let mut puzzles = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let word;
        (word, rest) = first_word(rest);
        if word.len() <= CLASSIC_SIDE || word.len() > LONGEST {
            continue;
        }
        let row = Row::of_word(line, without_emphasis(word));
        if !is_puzzle(&row) {
            continue;
        }
        let suffix = suffix::leading(rest, row.len());
        if suffix.is_some() {
            rest = first_word(rest).1;
        }
        puzzles.push((row, suffix.map(|suffix| text::head(suffix, 3 * word.len()).into())));
    }
    puzzles
}

/// Whether a word is a large puzzle, perhaps with a few mistakes, and not a hash or a ruled line.
fn is_long_puzzle(word: &Row) -> bool {
    let others = word.cells.iter().filter(|cell| cell.is_other()).count();
    let dashes = word.cells.iter().filter(|&&cell| cell == Cell::Blank('-')).count();
    let is_ruled = word.is_faint() || dashes > 0 && !word.has_number();
    let has_board_size = word.len() >= CLASSIC_CELLS && side_with_cells(word.len()).is_some();
    let has_dots = word.cells.contains(&Cell::Blank('.'));
    let is_cells = others * 10 < word.len() || has_board_size && (has_dots || word.len() > CLASSIC_CELLS);
    word.len() > CLASSIC_CELLS / 2 && is_cells && !is_ruled
}

/// Short words are common, so one must be faultless to count.
fn is_small_puzzle(word: &Row) -> bool {
    side_with_cells(word.len()).is_some_and(|side| word.fits(side)) && !word.is_faint()
}

/// Removes the stars of bold type, or a question mark, unless they are how `word` writes blanks.
fn without_emphasis(word: &str) -> &str {
    let inner = word.trim_matches(['*', '?']);
    let has_other_blanks = inner.contains(['.', '0']) && !inner.contains(['*', '?']);
    if has_other_blanks { inner } else { word }
}

/// Makes `Row 3:` and `r3` the plain label `3`.
fn without_row_word(text: &str) -> &str {
    let start = text.trim_start_matches([' ', '|', '"']);
    let label = ["Row", "row", "R", "r"].into_iter().find_map(|word| start.strip_prefix(word));
    match label.map(str::trim_ascii_start) {
        // A table's closing bar goes with its opening one.
        Some(label) if label.starts_with(|ch: char| ch.is_ascii_digit()) && text.starts_with('|') => {
            label.trim_ascii_end().strip_suffix('|').unwrap_or(label)
        }
        Some(label) if label.starts_with(|ch: char| ch.is_ascii_digit()) => label,
        _ => text,
    }
}

pub fn is_frame(row: &Row, text: &str) -> bool {
    let is_ruled = text.contains(['-', '=', '~']) && !text.contains(|ch: char| ch.is_ascii_alphanumeric());
    let is_plain = row.cells.iter().all(|&cell| cell == Cell::Blank('-')) && !text.contains(['+', '=', ':']);
    row.cells.is_empty() || is_ruled && !is_plain
}

/// A row may hold a label and a mistake or two, which are reported later. With more it is prose.
fn is_mostly_cells(row: &Row) -> bool {
    let others = || row.cells.iter().filter(|cell| cell.is_other());
    let filled = row.cells.iter().filter(|&&cell| cell != Cell::Empty).count();
    let has_word = row.cells.windows(3).any(|run| run.iter().all(|cell| cell.is_other()));
    let is_labeled = row.delimiter.is_some() && row.len() > 3 && others().count() == 1;
    !has_word && (others().count() * 4 <= filled || is_labeled) || has_letter_digits(row)
}

/// Whether `row` is a row or the whole of a board with letters for its colors, in whatever alphabet.
fn has_letter_digits(row: &Row) -> bool {
    let are_within = |first, last| {
        row.cells.iter().all(|cell| !matches!(*cell, Cell::Other(letter) if letter < first || letter > last))
    };
    // Dots tell it from a word or a hash, even with a label or a cell too few.
    let is_dotted = row.cells.contains(&Cell::Blank('.')) && row.len().abs_diff(LETTERED_SIDE) <= 1;
    let is_whole = row.len() == LETTERED_SIDE.pow(2);
    (is_dotted || is_whole || row.len() == LETTERED_SIDE) && are_within('A', 'P')
        || (is_dotted || is_whole) && are_within('a', 'p')
}

fn is_date(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ',', ';', '"']);
    let parts = text.split(['-', '.', '/']);
    let is_digits = parts.clone().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    is_digits && [[4, 2, 2], [2, 2, 4]].into_iter().any(|lengths| parts.clone().map(str::len).eq(lengths))
}
