//! Texts that are no Sudoku of ours, but whose lines would be taken for broken ones. Only their start is looked at.

use std::collections::HashSet;

use super::cell::Cell;
use super::fold;
use super::line::{Line, is_frame};
use super::row::{Row, usual_length};
use super::size::{classic_cells, classic_side, is_side, unsupported};
use super::split::{Piece, Splitter};
use crate::puzzle::Puzzle;
use crate::read::fault::LineFault;
use crate::read::reading::{Form, Reading};
use crate::text;

const HEAD: usize = 16 << 10;

fn pieces(text: &str) -> Vec<Piece> {
    let mut splitter = Splitter::new();
    let mut pieces: Vec<_> = fold::chars(text::head(text, HEAD)).filter_map(|ch| splitter.push(ch)).collect();
    pieces.extend(splitter.finish().filter(|_| text.len() <= HEAD));
    pieces.retain(|piece| !piece.text.trim_ascii().is_empty());
    pieces
}

/// The commonest length of `rows`, and those that have it.
fn usual(rows: &[Row]) -> (usize, Vec<&Row>) {
    let width = usual_length(rows);
    (width, rows.iter().filter(|row| row.len() == width).collect())
}

/// The refusal of a text that is one square table, and an adjacency matrix or a Sudoku of another size.
pub fn refusal(text: &str) -> Option<Reading> {
    let row =
        |piece: &Piece| Some(Row::parse(piece.line, &piece.text)).filter(|row| !is_frame(row, &piece.text));
    let rows: Vec<_> = pieces(text).iter().filter_map(row).collect();
    let (width, table) = usual(&rows);
    let line = table.first()?.line;
    let has_puzzle = rows.iter().any(|row| row.len() != width && row.len() >= classic_cells());
    if has_puzzle || rows.len() > table.len() + 4 {
        return None;
    }
    if is_matrix(&table, text.len() > HEAD) {
        let cause = " starts a table of 0 and 1, which is a graph's adjacency matrix and no Sudoku. Read it as a graph";
        return Some(LineFault::new(line, cause.into()).into_refusal());
    }
    let has_blanks =
        table.iter().all(|row| row.blank().is_some() || row.cells.contains(&Cell::Empty) || row.has_number());
    let cause = unsupported(width).filter(|_| table.len() == width && has_blanks)?;
    Some(Reading { form: Some(Form::Sudoku), ..LineFault::new(line, cause).into_refusal() })
}

/// Whether `table` is square, of 0 and 1, and no puzzle whose only clues are ones. It may have labels.
fn is_matrix(table: &[&Row], is_cut: bool) -> bool {
    let bit = |cell: &Cell| matches!(cell, Cell::Number(0 | 1)).then(|| *cell == Cell::Number(1));
    let bits = |skipped: usize| {
        let rows =
            table.iter().map(|row| row.cells.iter().skip(skipped).map(bit).collect::<Option<Vec<_>>>());
        let mut rows = rows.peekable();
        rows.next_if(Option::is_none);
        rows.collect::<Option<Vec<_>>>()
    };
    [0, 1].into_iter().filter_map(bits).any(|rows| {
        let side = rows.first().map_or(0, Vec::len);
        let ones = |row: &Vec<bool>| row.iter().filter(|&&bit| bit).count();
        let is_undirected = || (0..side).all(|a| !rows[a][a] && (0..a).all(|b| rows[a][b] == rows[b][a]));
        let most = rows.iter().map(ones).max().unwrap_or(0);
        side > 2 && rows.len() == side && (most > 1 || most == 1 && is_undirected())
            || is_cut && (2..side).contains(&rows.len()) && side != classic_cells() && most > 1
    })
}

/// Whether `text` is more like lines of names than like the Sudoku that its `reading` took it for.
pub fn may_be_graph(text: &str, reading: &Reading) -> bool {
    let pieces = pieces(text);
    let lines: Vec<_> = pieces.iter().map(|piece| words(&piece.text)).collect();
    // Four lines such as `1 -- 2` have the cells of a small puzzle.
    let links =
        lines.iter().filter(|words| matches!(words[..], [a, "--", b] if a != "--" && b != "--")).count();
    let is_sound = |puzzle: &Puzzle| {
        puzzle.givens().len() >= classic_cells() || !puzzle.has_clash() && 2 * links <= lines.len()
    };
    if reading.puzzles.iter().any(is_sound) {
        return false;
    }
    if 2 * links > lines.len() {
        return true;
    }
    if lines.len() > 1 && (are_enrollments(&lines) || are_numbered_lists(&lines)) {
        return true;
    }
    let mut rows = Vec::new();
    for piece in &pieces {
        match Line::of(piece) {
            Line::Row(row) if row.len() <= classic_cells() / 2 || row.is_uneven => rows.push(row),
            Line::Gap | Line::Prose => {}
            _ => return false,
        }
    }
    let is_linked = |piece: &&Piece| words(&piece.text).len() > 1 || piece.text.contains([':', '-']);
    let has_names = pieces.len() > 1 && 2 * pieces.iter().filter(is_linked).count() > pieces.len();
    let are_pairs = 3 * lines.iter().filter(|words| words.len() == 2).count() > 2 * lines.len();
    // With spaces for blanks, rows are ragged, but there are nine.
    let is_spaced = rows.len() == classic_side()
        && !are_pairs
        && pieces.iter().any(|piece| piece.text.trim_ascii().contains("  "));
    has_names
        && !is_spaced
        && !are_cells(&rows, are_pairs)
        && (reading.puzzles.is_empty() || are_pairs && lines.len() > 4)
}

fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';', ':']).filter(|word| !word.is_empty()).collect()
}

/// `0001 0003 0012`: the exams of each student, as timetabling programs read them.
fn are_enrollments(lines: &[Vec<&str>]) -> bool {
    let is_exam = |word: &&str| word.len() == 4 && word.parse::<u32>().is_ok_and(|number| number > 0);
    lines.iter().any(|words| words.len() > 1)
        && lines.iter().all(|words| words.iter().all(is_exam) && words.is_sorted_by(|a, b| a < b))
}

/// Adjacency lists: the first numbers count up, and no line has a number twice, as it would have a blank.
fn are_numbered_lists(lines: &[Vec<&str>]) -> bool {
    let is_list = |words: &Vec<&str>| {
        words.iter().collect::<HashSet<_>>().len() == words.len()
            && words.iter().all(|word| word.parse::<u16>().is_ok())
    };
    let counts_from = |first: usize| {
        (first..).zip(lines).all(|(number, words)| words.first() == Some(&&*number.to_string()))
    };
    (counts_from(0) || counts_from(1)) && lines.iter().all(is_list)
}

/// Whether `rows` are about as many as they are long, or most of them have what only cells have.
fn are_cells(rows: &[Row], are_pairs: bool) -> bool {
    let (width, table) = usual(rows);
    let is_square = is_side(width) && rows.len().abs_diff(width) <= 1 && 2 * table.len() > rows.len();
    // A vertex is no neighbor twice, but a row has several blanks. In `100 200`, the zeros are none.
    let is_blank = |cell: &&Cell| cell.value(0).is_some() && !(are_pairs && **cell == Cell::Number(0));
    let with_blanks = rows.iter().filter(|row| row.cells.iter().filter(is_blank).count() > 1).count();
    let with_marks = rows.iter().filter(|row| row.cells.contains(&Cell::Marks)).count();
    // Ids have zeros too, but they differ in length, and add up to no row.
    let are_ids = width.abs_diff(classic_side()) > 2 && rows.iter().all(|row| row.is_uneven);
    is_square && (width > 4 || with_blanks > 0) || !are_ids && 2 * with_blanks.max(with_marks) > rows.len()
}
