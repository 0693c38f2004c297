//! Texts that are no Sudoku of ours, but whose lines would be taken for broken ones. Only their start is looked at.

use super::cell::Cell;
use super::findings::NO_PUZZLE;
use super::line::Line;
use super::row::{Row, groups, most, usual_length};
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, OTHER_SIDES, SMALLEST_SIDE, is_side};
use super::split;
use crate::read::reading::{Detected, Problem, Reading};
use crate::text;

const HEAD: usize = 16 << 10;

/// What to say in place of `reading`, if `text` is something else.
pub fn refusal(text: &str, reading: &Reading) -> Option<Reading> {
    let (mut rows, mut texts) = (Vec::new(), Vec::new());
    split::pieces(text::head(text, HEAD), |line, piece| {
        let found = match Line::of(line, piece) {
            Ok(Line::Row(row)) => Some(row),
            Ok(Line::Puzzles(mut puzzles)) => puzzles.pop(),
            _ => None,
        };
        if let Some(row) = found.filter(|row| !row.is_faint()) {
            rows.push(row);
            texts.push(piece.to_owned());
        }
    });
    let (line, width, height) = (rows.first()?.line, usual_length(&rows), rows.len());
    let is_square = height.abs_diff(width) <= 1 && most(&rows, |row| row.len() == width);
    let refusal = |form, cause: &str| Some(Reading::lost(form, Problem::at(line, cause)));
    let is_cut = text.len() > HEAD && width > height && width != CLASSIC_CELLS;
    if (is_square || is_cut) && is_matrix(&rows) {
        let cause = " starts a table of 0 and 1, which is a graph's adjacency matrix and no Sudoku. Read it as a graph";
        return refusal(None, cause);
    } else if reading
        .puzzles
        .iter()
        .any(|puzzle| puzzle.givens().len() >= CLASSIC_CELLS || !puzzle.has_clash())
    {
        return None;
    }
    let words: Vec<_> = texts.iter().map(|text| groups(text)).collect();
    // With spaces for blanks, rows are ragged, but there are nine.
    let is_spaced = height == CLASSIC_SIDE
        && rows.iter().all(|row| row.len() < CLASSIC_SIDE && row.count(|cell| cell.value(0).is_some()) == 0)
        && texts.iter().any(|text| text.trim_ascii().contains("  "))
        && words.iter().any(|words| words.len() > 2);
    if let Some(side) =
        OTHER_SIDES.into_iter().find(|&side| is_square && width == side || width == side * side)
    {
        let cause = format!(": a {side}×{side} puzzle cannot be read; the sizes are 4×4, 6×6, 9×9 and 16×16");
        refusal(Some(Detected::Sudoku), &cause)
    } else if width == CLASSIC_CELLS * CLASSIC_SIDE || most(&words, |words| are_pencil_marks(words)) {
        let cause =
            ": found pencil marks, which do not tell the givens from solved cells; paste the puzzle itself";
        refusal(Some(Detected::Sudoku), cause)
    } else if is_spaced {
        refusal(
            Some(Detected::Sudoku),
            " starts a grid with spaces for its blanks. Write each blank as . or 0",
        )
    } else {
        let is_grid = is_square && is_side(width) && (width > SMALLEST_SIDE || !reading.puzzles.is_empty());
        (height > 1 && may_be_graph(&rows, &words, is_grid)).then(|| Reading::refusal(NO_PUZZLE))
    }
}

/// Whether `rows` have only 0 and 1, but for labels, and are no puzzle whose only clues are ones.
fn is_matrix(rows: &[Row]) -> bool {
    let are_bits = |row: &Row| row.cells[1..].iter().all(|cell| matches!(cell, Cell::Number(0 | 1)));
    let has_two = |row: &Row| row.count(|cell| cell == Cell::Number(1)) > 1;
    rows.len() > 2 && rows[1..].iter().all(are_bits) && rows.iter().any(has_two)
}

/// `| 35  7  9 | 158  4 …`: a row or a whole puzzle in which each cell lists its digits, lowest first.
fn are_pencil_marks(words: &[&str]) -> bool {
    // Solvers flag cells with stars and letters.
    let digits = words.iter().map(|word| word.trim_matches(|ch: char| !ch.is_ascii_digit()).as_bytes());
    // A label may stand before them.
    [CLASSIC_SIDE, CLASSIC_CELLS].iter().any(|&count| (count..count + 2).contains(&words.len()))
        && digits.clone().all(|digits| digits.is_sorted_by(|a, b| a < b) && !digits.starts_with(b"0"))
        && digits.clone().any(|digits| digits.len() > 1)
}

/// Whether the lines are lists of numbers in order, as neighbors and exams are listed, or else neither make a grid
/// nor have its blanks.
fn may_be_graph(rows: &[Row], words: &[Vec<&str>], is_grid: bool) -> bool {
    let is_list = |words: &Vec<&str>| {
        let numbers: Result<Vec<u32>, _> = words.iter().skip(1).map(|word| word.parse()).collect();
        numbers.is_ok_and(|numbers| numbers.is_sorted_by(|a, b| a < b))
    };
    // Names such as 100 and 20 have zeros too, but they differ in length, or come in pairs.
    let has_blanks = |&(row, words): &(&Row, &Vec<&str>)| {
        let is_name = row.is_uneven || words.len() == 2;
        row.count(|cell| cell.value(0).is_some() && !(is_name && cell.is_number())) > 1
            || row.len() > CLASSIC_CELLS / 2 && !row.is_uneven
    };
    words.iter().all(is_list)
        && words.iter().any(|words| words.len() > 2)
        && rows.iter().all(|row| !row.cells.contains(&Cell::Empty))
        || !is_grid && !most(&rows.iter().zip(words).collect::<Vec<_>>(), has_blanks)
}
