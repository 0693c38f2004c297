//! Reading puzzles from text.

mod common;

use common::*;
use sudoku_graph::Puzzle;

fn rows(line: &str) -> String {
    line.as_bytes().chunks(9).map(|row| format!("{}\r\n", str::from_utf8(row).unwrap())).collect()
}

#[test]
fn a_line_and_a_square_of_rows_read_alike_with_dots_or_zeros() {
    for text in [TEXTBOOK.to_owned(), rows(TEXTBOOK), rows(&TEXTBOOK.replace('.', "0"))] {
        assert_eq!(puzzle(&text).to_string(), TEXTBOOK);
    }
}

#[test]
fn an_error_says_what_where_and_what_would_be_right() {
    let error = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
    assert_eq!(error(&TEXTBOOK[1..]), "Found 80 cells; a 9×9 puzzle needs 81.");
    assert_eq!(
        error(&rows(TEXTBOOK).replace(".3.....69", ".3....69")),
        "Row 5 has 8 cells; a 9×9 puzzle needs 9."
    );
    assert!(error(&TEXTBOOK.replace("486", "4B6")).starts_with("Found 'B' in row 4, column 3"));
    assert!(error("1234 5... .... ....").starts_with("Found '5' in row 2, column 1"));
}
