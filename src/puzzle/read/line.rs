//! What a piece of text is, as far as it can be told without the pieces around it.

use super::cell::Cell;
use super::fault::Fault;
use super::row::Row;
use super::size::{classic_cells, classic_side, is_side, line_length, side_with_cells};
use super::split::{Extent, Piece};
use super::suffix;

#[derive(Debug)]
pub enum Line {
    /// An empty line, a comment or a part of a frame.
    Gap,
    Prose,
    /// Cells that need the rows around them.
    Row(Row),
    /// Each is a whole puzzle, or was meant to be.
    Puzzles(Vec<Result<Row, Fault>>),
    /// The rules of another board, for the rows above.
    Suffix,
}

impl Line {
    pub fn of(piece: &Piece) -> Self {
        let Piece { line, extent, .. } = *piece;
        let too_long = || Self::Puzzles(vec![Err(Fault::new(line, " is too long to be a puzzle".into()))]);
        if extent == Extent::Overflow {
            return too_long();
        }
        if piece.text.trim_matches(' ').is_empty() {
            return Self::Gap;
        }
        let text = unescape(&piece.text);
        // A long word is judged alone. Otherwise an id or a rating beside it could make up for lost cells.
        let long = puzzles_among_words(line, &text, is_long_puzzle);
        match suffix::strip(&text).filter(|_| long.len() <= 1) {
            Some(cells) if Row::parse(line, cells).len() < line_length() => return Self::Suffix,
            Some(_) => return Self::Puzzles(vec![Err(Fault::other_rules(line))]),
            None => {}
        }
        match &long[..] {
            [] => {}
            [Ok(row)] if row.len() < classic_cells() && row.len() == text.trim_ascii().len() => {
                return Self::Row(row.clone()); // It may be the start of a wrapped line.
            }
            _ => return Self::Puzzles(long),
        }
        match Self::of_cells(line, &text) {
            Self::Row(_) | Self::Puzzles(_) if extent == Extent::Words => too_long(),
            other => other,
        }
    }

    fn of_cells(line: usize, text: &str) -> Self {
        let row = Row::parse(line, without_row_word(text));
        if is_frame(&row, text) {
            return Self::Gap;
        }
        let is_row = is_mostly_cells(&row) && !is_date(text);
        if is_row && row.len() == classic_cells() && !row.is_faint() {
            return Self::Puzzles(vec![Ok(row)]);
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
            Some(row) if row.len() > classic_cells() / 2 && row.has_number() && is_mostly_cells(&row) => {
                Self::Puzzles(vec![Ok(row)])
            }
            _ if is_row => Self::Row(row),
            _ => Self::Prose,
        }
    }
}

/// Undoes what links, string literals, markup and exponent notation put into a puzzle.
fn unescape(text: &str) -> String {
    const ESCAPES: [(&str, &str); 9] = [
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
    if text.contains(['%', '\\', '<', '+']) {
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
    text.split_at(text.find(is_word_break).unwrap_or(text.len()))
}

fn puzzles_among_words(line: usize, text: &str, is_puzzle: fn(&Row) -> bool) -> Vec<Result<Row, Fault>> {
    let mut puzzles = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let word;
        (word, rest) = first_word(rest);
        if word.len() <= classic_side() {
            continue;
        }
        let row = Row::of_word(line, without_emphasis(word));
        if !is_puzzle(&row) {
            continue;
        }
        if suffix::follows(rest, row.len()) {
            puzzles.push(Err(Fault::other_rules(line)));
            rest = first_word(rest).1;
        } else {
            puzzles.push(Ok(row));
        }
    }
    puzzles
}

/// Whether a word is a large puzzle, perhaps with a few mistakes, and not a hash or a ruled line.
fn is_long_puzzle(word: &Row) -> bool {
    let others = word.cells.iter().filter(|cell| cell.is_other()).count();
    let dashes = word.cells.iter().filter(|&&cell| cell == Cell::Blank('-')).count();
    let is_ruled = word.is_faint() || dashes > 0 && !word.has_number();
    let has_board_size = word.len() >= classic_cells() && side_with_cells(word.len()).is_some();
    let has_dots = word.cells.contains(&Cell::Blank('.'));
    let is_cells = others * 10 < word.len() || has_board_size && (has_dots || word.len() > classic_cells());
    word.len() > classic_cells() / 2 && is_cells && !is_ruled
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

fn is_frame(row: &Row, text: &str) -> bool {
    let is_ruled = text.contains(['-', '=', '~']) && !text.contains(|ch: char| ch.is_ascii_alphanumeric());
    let is_plain = row.cells.iter().all(|&cell| cell == Cell::Blank('-')) && !text.contains(['+', '=', ':']);
    row.cells.is_empty() || is_ruled && !is_plain
}

/// A row may hold a label and a mistake or two, which are reported later. With more it is prose.
fn is_mostly_cells(row: &Row) -> bool {
    let others = || row.cells.iter().filter(|cell| cell.is_other());
    let filled = row.cells.iter().filter(|&&cell| cell != Cell::Empty).count();
    let has_word = row.cells.windows(3).any(|run| run.iter().all(|cell| cell.is_other()));
    let is_capital = |cell: &Cell| matches!(cell, Cell::Other('A'..='P'));
    let has_letter_digits = row.len() > classic_side() && is_side(row.len()) && others().all(is_capital);
    let is_labeled = row.delimiter.is_some() && row.len() > 3 && others().count() == 1;
    !has_word && (others().count() * 4 <= filled || is_labeled) || has_letter_digits
}

fn is_date(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ',', ';', '"']);
    let parts = text.split(['-', '.', '/']);
    let is_digits = parts.clone().all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    is_digits && [[4, 2, 2], [2, 2, 4]].into_iter().any(|lengths| parts.clone().map(str::len).eq(lengths))
}
