//! Texts that are no Sudoku of ours, but whose lines would be taken for broken ones. Only their start is looked at.

use std::collections::HashSet;

use super::cell::Cell;
use super::line::{Line, is_frame};
use super::row::{Row, usual_length};
use super::size::{CLASSIC_CELLS, CLASSIC_SIDE, is_side, unsupported};
use super::split;
use crate::puzzle::Puzzle;
use crate::read::fault::LineFault;
use crate::read::reading::{Form, Reading};
use crate::text;

const HEAD: usize = 16 << 10;

/// What to say in place of `reading`, if `text` is a matrix, a Sudoku of another size, or lines of names.
pub fn refusal(text: &str, reading: &Reading) -> Option<Reading> {
    let mut pieces = Vec::new();
    split::pieces(text::head(text, HEAD), |line, piece| pieces.push((line, piece.to_owned())));
    pieces.retain(|(_, piece)| !piece.trim_ascii().is_empty());
    let row =
        |(line, piece): &(usize, String)| Some(Row::parse(*line, piece)).filter(|row| !is_frame(row, piece));
    let rows: Vec<_> = pieces.iter().filter_map(row).collect();
    let width = usual_length(&rows);
    let (table, others): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.len() == width);
    let line = table.first()?.line;
    if others.len() <= 4 && others.iter().all(|row| row.len() < CLASSIC_CELLS || text.len() > HEAD) {
        let is_cut = text.len() > HEAD && width > table.len() && width != CLASSIC_CELLS;
        if (is_cut || table.len().abs_diff(width) <= 1) && is_matrix(&table) {
            let cause = " starts a table of 0 and 1, which is a graph's adjacency matrix and no Sudoku. Read it as a graph";
            return Some(LineFault::new(line, cause).into_refusal());
        }
        let has_cells =
            |row: &&Row| row.has_number() || row.blank().is_some() || row.cells.contains(&Cell::Empty);
        if let Some(cause) =
            unsupported(width).filter(|_| table.len() == width && table.iter().all(has_cells))
        {
            return Some(Reading { form: Some(Form::Sudoku), ..LineFault::new(line, cause).into_refusal() });
        }
    }
    let message = "No puzzle found. If this table is a graph, it must be read as a graph.";
    (reading.form.is_some() && may_be_graph(&pieces, reading)).then(|| Reading::refusal(1, message.into()))
}

/// Whether `table` has only 0 and 1, but for labels, and is no puzzle whose only clues are ones.
fn is_matrix(table: &[&Row]) -> bool {
    let are_bits = |cells: &[Cell]| cells.iter().all(|cell| matches!(cell, Cell::Number(0 | 1)));
    let has_two = |row: &&Row| row.cells.iter().filter(|&&cell| cell == Cell::Number(1)).count() > 1;
    table.len() > 2 && table[1..].iter().all(|row| are_bits(&row.cells[1..])) && table.iter().any(has_two)
}

/// Whether `pieces` are more like lines of names than like the Sudoku that their `reading` took them for.
fn may_be_graph(pieces: &[(usize, String)], reading: &Reading) -> bool {
    let lines: Vec<_> = pieces.iter().map(|(_, piece)| words(piece)).collect();
    // Four lines such as `1 -- 2` have the cells of a small puzzle.
    let is_link = |words: &&Vec<&str>| matches!(words[..], [a, "--", b] if a != "--" && b != "--");
    let are_links = 2 * lines.iter().filter(is_link).count() > lines.len();
    let is_sound =
        |puzzle: &Puzzle| puzzle.givens().len() >= CLASSIC_CELLS || !puzzle.has_clash() && !are_links;
    if reading.puzzles.iter().any(is_sound) {
        return false;
    } else if are_links || lines.len() > 1 && (are_enrollments(&lines) || are_numbered_lists(&lines)) {
        return true;
    }
    let mut rows = Vec::new();
    for (line, piece) in pieces {
        match Line::of(*line, piece) {
            (Line::Row(row), None) if row.len() <= CLASSIC_CELLS / 2 || row.is_uneven => rows.push(row),
            (Line::Gap | Line::Prose, None) => {}
            _ => return false,
        }
    }
    let is_linked = |(_, piece): &&(usize, String)| words(piece).len() > 1 || piece.contains([':', '-']);
    let has_names = pieces.len() > 1 && 2 * pieces.iter().filter(is_linked).count() > pieces.len();
    let are_pairs = 3 * lines.iter().filter(|words| words.len() == 2).count() > 2 * lines.len();
    // With spaces for blanks, rows are ragged, but there are nine.
    let is_spaced = rows.len() == CLASSIC_SIDE
        && !are_pairs
        && pieces.iter().any(|(_, piece)| piece.trim_ascii().contains("  "));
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
    let width = usual_length(rows);
    let usual = rows.iter().filter(|row| row.len() == width).count();
    let is_square = is_side(width) && rows.len().abs_diff(width) <= 1 && 2 * usual > rows.len();
    // A vertex is no neighbor twice, but a row has several blanks. In `100 200`, the zeros are none.
    let is_blank = |cell: &&Cell| cell.value(0).is_some() && !(are_pairs && **cell == Cell::Number(0));
    let with_blanks = rows.iter().filter(|row| row.cells.iter().filter(is_blank).count() > 1).count();
    let with_marks = rows.iter().filter(|row| row.cells.contains(&Cell::Marks)).count();
    // Ids have zeros too, but they differ in length, and add up to no row.
    let are_ids = width.abs_diff(CLASSIC_SIDE) > 2 && rows.iter().all(|row| row.is_uneven);
    is_square && (width > 4 || with_blanks > 0) || !are_ids && 2 * with_blanks.max(with_marks) > rows.len()
}
