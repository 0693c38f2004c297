//! The forms of a step. Each is a function from a line to what it says, or to nothing.

use std::ops::Range;

use super::names::{Names, letter_number};
use super::transcript::{NO_COLOR, Place};
use crate::graph::Board;

const QUOTES: [char; 2] = ['"', '\''];
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A row of our own CSV, `step,kind,vertex,row,column,color`, as its step, kind, place and color.
pub(super) fn csv_row(line: &str, board: &Board) -> Option<(u64, &'static str, Place, i32)> {
    let mut fields = line.splitn(7, SEPARATORS).map(|field| field.trim_matches([' ', '"']));
    let (step, kind) = (fields.next()?.parse().ok()?, fields.next()?);
    let kinds = ["color", "uncolor", "recolor", "interchange", "eliminate"];
    let kind = kinds.into_iter().find(|known| known.eq_ignore_ascii_case(kind))?;
    let vertex = Place::Number(fields.next()?.parse().ok()?).vertex(0, board);
    let cell = fields.next()?.parse().ok().zip(fields.next()?.parse().ok());
    let agrees = cell.is_none_or(|(row, column)| Place::Cell(row, column).vertex(1, board) == vertex);
    let color = if kind == "uncolor" { NO_COLOR } else { fields.next()?.parse().ok()? };
    Some((step, kind, vertex.filter(|_| agrees).map_or(Place::Unknown, Place::Named), color))
}

/// Each `name=color` and `grid[0][3] = 3` in `line`, with the bytes that it takes.
pub(super) fn assignments(line: &str, names: &Names) -> impl Iterator<Item = (Place, i32, Range<usize>)> {
    let mut done = 0;
    line.match_indices('=').filter_map(move |(sign, _)| {
        let right = line[sign + 1..].trim_start();
        let length = right.find(|c| !is_in_number(c)).unwrap_or(right.len());
        // A full stop may end the sentence.
        let value = right[..length].strip_suffix('.').filter(|_| length > 1).unwrap_or(&right[..length]);
        let color = color(value, names)?;
        let left = line[done..sign].trim_end();
        let (place, start) = last_name(left, names)
            .or_else(|| last_name(left.strip_suffix(QUOTES)?, names))
            .or_else(|| last_indices(left, names))?;
        let bytes = done + start..line.len() - right.len() + length;
        done = bytes.end;
        Some((place, color, bytes))
    })
}

/// `row column color` or `vertex color`, perhaps with commas and brackets.
pub(super) fn numbers(line: &str, names: &Names) -> Option<(Place, i32)> {
    let fields = line.split(|c: char| c.is_whitespace() || ",;()[]\"".contains(c));
    let fields: Vec<_> = fields.filter(|field| !field.is_empty()).take(4).collect();
    let (place, value) = match fields[..] {
        [vertex, value] if vertex.parse::<u32>().is_ok() => (names.place(vertex)?, value),
        [row, column, value] => (cell(row, column, names)?, value),
        _ => return None,
    };
    // `534 678 912` is a row of a printed board.
    let digits = value.bytes().filter(u8::is_ascii_digit).count();
    let is_board = names.grid.is_some_and(|grid| digits > if grid.side() < 9 { 1 } else { 2 });
    Some((place, color(value, names).filter(|_| !is_board)?))
}

/// A row of an answer: `name,color`.
pub(super) fn answer_row(line: &str, names: &Names) -> Option<(Place, i32)> {
    let (name, value) = line.trim_end_matches(SEPARATORS).rsplit_once(SEPARATORS)?;
    let color = color(value.trim_matches([' ', '"']), names)?;
    let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
    let name = unquoted.map_or_else(|| name.trim().to_owned(), |name| name.replace("\"\"", "\""));
    // An apostrophe keeps a spreadsheet from taking a name for a formula.
    Some((names.place(&name).or_else(|| names.place(name.strip_prefix('\'')?))?, color))
}

fn color(text: &str, names: &Names) -> Option<i32> {
    if text == "." || text.eq_ignore_ascii_case("none") {
        return Some(NO_COLOR);
    }
    // As a puzzle's text writes 10 to 16.
    let letter = letter_number(text).map(|number| i32::from(number) + 9);
    letter.filter(|&color| names.grid.is_some_and(|grid| color <= grid.side() as i32)).or(text.parse().ok())
}

fn cell(row: &str, column: &str, names: &Names) -> Option<Place> {
    names.grid.and(Some(Place::Cell(row.trim().parse().ok()?, column.trim().parse().ok()?)))
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn is_in_number(c: char) -> bool {
    is_in_word(c) || c == '.' || c == '-'
}

/// The last `count` bytes of `text` at most, from the start of a character.
pub(super) fn tail(text: &str, count: usize) -> &str {
    (text.len().saturating_sub(count)..).find_map(|start| text.get(start..)).unwrap_or_default()
}

/// The longest name that `text` ends with, or else its number, and where that starts.
fn last_name(text: &str, names: &Names) -> Option<(Place, usize)> {
    let word = text.trim_end_matches(is_in_word).len();
    // A name may have spaces and signs in it, and take more bytes here than in the graph.
    let earliest = text.len() - tail(text, 3 * names.longest).len();
    let starts = (earliest..word).filter(|&start| text.is_char_boundary(start));
    let mut starts = starts.filter(|&start| !text[..start].ends_with(is_in_word));
    let is_name = |&start: &usize| !text[start..].starts_with(' ') && names.vertex(&text[start..]).is_some();
    let start = starts.find(is_name).unwrap_or(word);
    let (before, place) = (&text[..start], names.place(&text[start..])?);
    // The end of `1.5` is no vertex, and neither is the column in `row 0 column 3`. A time or a counter may go before.
    let gap = tail(before, 16).rsplit_once(|c: char| c.is_ascii_digit());
    let follows_row = names.grid.is_some() && gap.is_some_and(|(_, gap)| !gap.contains([':', ']']));
    let is_part = matches!(place, Place::Number(_)) && (before.ends_with(['.', '-']) || follows_row);
    (!is_part).then_some((place, start))
}

/// The `[0][3]`, `[0, 3]` or `[7]` that `text` ends with, and where that starts.
fn last_indices(text: &str, names: &Names) -> Option<(Place, usize)> {
    fn last_index(text: &str) -> Option<(&str, &str)> {
        text.strip_suffix(']')?.rsplit_once('[')
    }
    let near = tail(text, 3 * names.longest + 32);
    let (before, index) = last_index(near)?;
    let (before, place) = match (last_index(before), index.trim_matches(['(', ')']).split_once(',')) {
        (Some((before, row)), _) => (before, cell(row, index, names)?),
        (None, Some((row, column))) if names.grid.is_some() => (before, cell(row, column, names)?),
        _ => (before, names.place(index.trim().trim_matches(QUOTES))?),
    };
    Some((place, text.len() - near.len() + before.len()))
}
