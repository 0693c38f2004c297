//! Reading puzzles from text.

use std::path::Path;

use crate::common::spelling::*;
use crate::common::*;
use proptest::prelude::*;
use proptest::sample::select;
use sudoku_graph::{Puzzle, Severity};

const SMALL: &str = "1.....2..3.....4";

/// The puzzles of `text`, and its problems of one severity.
fn read(text: impl AsRef<[u8]>, severity: Severity) -> (Vec<String>, Vec<String>) {
    let reading = Puzzle::read(text);
    let problems = reading.problems.into_iter().filter(|problem| problem.severity == severity);
    (
        reading.puzzles.iter().map(Puzzle::to_string).collect(),
        problems.map(|problem| problem.message).collect(),
    )
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str], notice: Option<&str>) {
    let (puzzles, errors) = read(text, Severity::Error);
    assert!(puzzles == expected && errors.is_empty(), "{text}\n{puzzles:?}\n{errors:?}");
    let notices = read(text, Severity::Notice).1.concat();
    assert!(notice.map_or(notices.is_empty(), |notice| notices.contains(notice)), "{text}\n{notices}");
}

/// Asserts that `text` gives no puzzle, and one error that holds `cause`.
#[track_caller]
fn assert_refuses(text: &str, cause: &str) {
    let (puzzles, errors) = read(text, Severity::Error);
    let is_refused = puzzles.is_empty() && errors.len() == 1 && errors[0].contains(cause);
    assert!(is_refused, "{text:.2000}\n{puzzles:?}\n{errors:?}");
}

#[test]
fn every_sample_file_reads_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/formats");
    assert_samples_read(&folder);
}

#[test]
fn every_spelling_reads_without_a_problem() {
    for spelling in SPELLINGS {
        for line in [TEXTBOOK, INKALA, SMALL] {
            assert_reads(&spelling.write(line), &[line], None);
        }
    }
}

#[test]
fn an_error_says_what_where_and_what_would_be_right() {
    let grid = PLAIN.write(TEXTBOOK);
    assert_refuses(&TEXTBOOK[1..], "Line 1 has 80 cells; a 9×9 puzzle needs 81.");
    assert_refuses(&grid.replace("3.....6", "3....6"), "Line 5: row 5 has 8 cells; a 9×9 puzzle needs 9.");
    assert_refuses(&TEXTBOOK.replace("486", "4B6"), "Line 1: found 'B' in row 4, column 3");
    assert_refuses("1234 5... .... ....", "found 5 in row 2, column 1; a cell is 1 to 4");
    assert_refuses(&grid[..50], "Line 1 starts a grid of 5 rows; a 9×9 puzzle needs 9.");
    assert_refuses(&CSV.write_rows(&rows_of(TEXTBOOK)[..4]), "4 rows; a 9×9 puzzle needs 9.");
    assert_refuses(
        &CSV.write(TEXTBOOK).replace(",2,7,", ",#N/A,7,"),
        "several characters in row 3, column 5",
    );
    assert_refuses(&grid.replace('.', " "), "Line 1 starts a grid with spaces for its blanks");
    assert_refuses(&TEXTBOOK[..16], "16 cells; a 9×9 puzzle needs 81.");
    assert_refuses(&TEXTBOOK[..36], "36 cells; a 9×9 puzzle needs 81.");
    for text in ["", "hello", "42", "```\n```"] {
        assert_refuses(text, "No puzzle found");
    }
}

#[test]
fn labels_are_removed_with_a_notice_if_they_could_be_cells() {
    let spaced = Spelling::new(".", " ");
    for (spelling, notice) in [
        (spaced.within("A B C D E F G H I\n", ""), None),
        (spaced.within("1 2 3 4 5 6 7 8 9\n-----------------\n", ""), Some("column labels")),
        (spaced.rows("@ | ", "\n").within("    1 2 3 4 5 6 7 8 9\n", ""), Some("its label")),
        (spaced.rows("Row @: ", "\n"), Some("its label")),
        (PLAIN.rows("  - ", "\n"), Some("its label")),
        (PLAIN.within("12:30:45\n", ""), Some("Line 1 was skipped")),
        (spaced.rows("@. ", "\n"), Some("its label")),
        (PLAIN.rows("r@ ", "\n").within("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n", ""), Some("its label")),
        (CSV.rows("@,", "\n").within(",0,1,2,3,4,5,6,7,8\n", ""), Some("column labels")),
        (CSV.rows("@,", "\n").within(",,,,,,,,,\n", ""), Some("its label")),
        (CSV.within("A,B,C,D,E,F,G,H,I\n", ""), None),
        (Spelling::new(" ", " | ").rows("| r@ | ", " |\n"), Some("its label")),
    ] {
        assert_reads(&spelling.write(TEXTBOOK), &[TEXTBOOK], notice);
    }
    let lettered: String = "ABCDEFGHJ"
        .chars()
        .zip(spaced.write(TEXTBOOK).lines())
        .map(|(l, row)| format!("{l} {row}\n"))
        .collect();
    assert_reads(&lettered, &[TEXTBOOK], None);
}

#[test]
fn a_first_row_that_counts_up_is_not_taken_for_labels() {
    let line = format!("123456789{}", &TEXTBOOK[9..]);
    assert_reads(&PLAIN.write(&line), &[&line], None);
    assert_reads(&PLAIN.write(&line).repeat(2), &[&line, &line], None);
    assert_reads(&PLAIN.write(&line).replacen('\n', "\n===\n", 1), &[&line], Some("look like column labels"));
}

#[test]
fn a_bar_between_two_boxes_is_a_frame() {
    assert_reads("1.|..\n..|2.\n.3|..\n..|.4", &[SMALL], None);
    let line = TEXTBOOK.replace("3.18.42..", "63.8..49.");
    let row = |row: &Vec<char>| row.chunks(3).map(String::from_iter).collect::<Vec<_>>().join("|") + "\n";
    assert_reads(&rows_of(&line).iter().map(row).collect::<String>(), &[&line], None);
    assert_reads("10|00\n00|20\n03|00\n00|04", &[SMALL], None);
}

#[test]
fn a_wrapped_line_is_joined_with_a_notice() {
    for width in [16, 20, 27, 36, 40, 60, 72, 80] {
        let lines: Vec<_> =
            TEXTBOOK.as_bytes().chunks(width).map(|part| str::from_utf8(part).unwrap()).collect();
        assert_reads(&lines.join("\n"), &[TEXTBOOK], Some("joined"));
    }
}

#[test]
fn a_spreadsheet_may_have_margins_and_trimmed_rows() {
    assert_reads(&CSV.rows(",,", ",,,\n").within(",,,,\n", ",,,,\n").write(TEXTBOOK), &[TEXTBOOK], None);
    assert_reads(&[CSV.write(TEXTBOOK), CSV.write(INKALA)].join(",,,,,,,,\n"), &[TEXTBOOK, INKALA], None);
    let shortened = CSV.rows("", ",\n").write(TEXTBOOK).replacen("1,\n", "1\n", 1);
    assert_reads(&shortened, &[TEXTBOOK], Some("padded 1 short row"));
    let line = TEXTBOOK.replace(".3.....69", ".........");
    let trimmed: String = TSV.write(&line).lines().map(|row| format!("{}\n", row.trim_end())).collect();
    assert_reads(&trimmed, &[&line], Some("padded"));
}

#[test]
fn a_grid_that_could_lie_in_two_places_is_refused() {
    let no_first_row = format!(".........{}", &TEXTBOOK[9..]);
    assert_refuses(&CSV.within("", ",,,,,,,,\n").write(&no_first_row), "which empty rows");
    let no_last_column = INKALA.replace("68..85", "6...85");
    assert_refuses(&CSV.rows(",", "\n").write(&no_last_column), "which empty columns");
    let labeled = |(row, label)| format!(",{label},{row}\n");
    let labeled: String = CSV.write(&no_last_column).lines().zip(1..).map(labeled).collect();
    assert_refuses(&labeled, "which empty columns");
    let indented = format!(".{}", &TEXTBOOK[1..]);
    assert_refuses(TSV.write(&indented).trim_start(), "row 1 has 7 cells");
}

#[test]
fn a_lost_cell_is_never_made_up_by_what_stands_beside_it() {
    assert_refuses(&format!("{} 1.5", &TEXTBOOK[..78]), "78 cells");
    assert_refuses(&format!("12 {}", &TEXTBOOK[..79]), "79 cells");
    let shifted = PLAIN.write(TEXTBOOK).replacen("1\n8", "\n18", 1);
    assert_refuses(&shifted, "row 1 has 8 cells");
    assert_refuses(&shifted.replace('\n', " "), "differ in length");
}

#[test]
fn a_lost_row_does_not_shift_the_grids_after_it() {
    let (short, whole) = (PLAIN.write_rows(&rows_of(TEXTBOOK)[1..]), PLAIN.write(INKALA));
    assert_refuses(&format!("{short}{whole}"), "17 rows");
    assert_refuses(&format!("{short}{}", whole.repeat(200)), "1,808 rows");
    assert_reads(&whole.repeat(200), &[INKALA; 200], None);
    assert_eq!(read(format!("{short}\n{whole}"), Severity::Error).0, [INKALA]);
}

#[test]
fn an_id_beside_a_classic_puzzle_is_not_a_small_puzzle() {
    for id in ["0000000000000012", "1234567890123456", "00a1b2c3d4e5f607"] {
        assert_reads(&format!("{id},{TEXTBOOK}"), &[TEXTBOOK], None);
        assert_eq!(Puzzle::parse_all(format!("{id}\n{TEXTBOOK}")).unwrap(), [puzzle(TEXTBOOK)]);
    }
    assert_reads(&format!("{SMALL}\n{TEXTBOOK}"), &[SMALL, TEXTBOOK], None);
    assert_reads(&format!("{}\n", SMALL.replace('.', "0")).repeat(16), &[SMALL; 16], None);
}

#[test]
fn a_solution_beside_its_puzzle_is_skipped() {
    for separator in [",", "|", " | ", "\t"] {
        assert_reads(&[TEXTBOOK, TEXTBOOK_SOLUTION].join(separator), &[TEXTBOOK], None);
        assert_reads(&[TEXTBOOK_SOLUTION, TEXTBOOK].join(separator), &[TEXTBOOK], None);
    }
    assert_reads(&[TEXTBOOK, INKALA].join(","), &[TEXTBOOK, INKALA], None);
}

#[test]
fn one_bad_line_leaves_the_others_usable() {
    for bad in [&TEXTBOOK[..79], &TEXTBOOK[..30], &TEXTBOOK[..9], &TEXTBOOK.replace('.', "0")[..30]] {
        let (puzzles, errors) = read([TEXTBOOK, bad, INKALA].join("\n"), Severity::Error);
        assert_eq!(puzzles, [TEXTBOOK, INKALA]);
        assert!(matches!(&errors[..], [error] if error.starts_with("Line 2 has")), "{bad}: {errors:?}");
    }
}

#[test]
fn a_damaged_line_of_a_list_is_never_passed_over() {
    for bad in
        ["", "lost in the mail", "4.5", "1.....2..3.....4", &TEXTBOOK[..16], &TEXTBOOK[..36], &INKALA[..36]]
    {
        let reading = Puzzle::read([TEXTBOOK, bad, INKALA].join("\n"));
        let said: String = reading.problems.iter().map(|problem| problem.message.as_str()).collect();
        assert_eq!(said.starts_with("Line 2"), !bad.is_empty(), "{bad}: {said}");
        assert!(!said.contains("4×4") && !said.contains("1 to 6"), "{said}");
    }
    assert_reads(&format!("Easy\n{TEXTBOOK}\nHard\n{INKALA}"), &[TEXTBOOK, INKALA], None);
}

#[test]
fn links_read_as_the_two_sites_write_them() {
    // 1 and five blanks (51), a blank and five more (50) twelve times, and 2 and two blanks (22).
    let (short, line) = (format!("p{}M", "o".repeat(12)), format!("1{}2..", ".".repeat(77)));
    assert_reads(&format!("Try https://sudokuexchange.com/play/?s={short}&d=2."), &[&line], None);
    assert_refuses("https://sudokuexchange.com/play/?s=poM", "the link holds 15 cells");
    // A given, an entry, and pencil marks.
    let position = format!("010b{}02epep", "6l".repeat(76));
    let (site, x) = ("https://www.sudokuwiki.org", format!("{line}||X"));
    assert_reads(&format!("{site}/sudoku.htm?bd=S9B{position}"), &[&line], None);
    assert_reads(&format!("{site}/SudokuX.aspx?bd=X9B{position}"), &[&x], None);
    assert_reads(&format!("{site}/sudokux.aspx?bd={}", line.replace('.', "0")), &[&x], None);
    assert_refuses(&format!("{site}/jigsaw.aspx?shape=3&bd={line}"), "rules that cannot be read");
}

#[test]
fn a_digit_after_a_plus_is_an_entry_and_no_given() {
    let played = TEXTBOOK.replacen('.', "+2", 1).replacen("..", "+3+8", 1);
    assert_reads(&format!(":0100:7:{played}:712 713::"), &[TEXTBOOK], None);
    assert_reads(&played, &[TEXTBOOK], None);
    let groups: Vec<String> = rows_of(TEXTBOOK_SOLUTION).iter().map(String::from_iter).collect();
    assert_reads(&groups.join("+"), &[TEXTBOOK_SOLUTION], None);
}

#[test]
fn in_a_frame_a_space_is_a_blank() {
    for line in [TEXTBOOK.to_owned(), format!(".........{}.........", &INKALA[9..72])] {
        for (gap, pad) in [(" ", " "), ("", ""), ("  ", " ")] {
            let part = |cells: &[char]| {
                cells.iter().map(|cell| cell.to_string().replace('.', " ")).collect::<Vec<_>>().join(gap)
            };
            let row = |cells: &Vec<char>| {
                cells.chunks(3).map(|cells| format!("│{pad}{}{pad}", part(cells))).collect::<String>() + "│\n"
            };
            let bands: String = rows_of(&line)
                .chunks(3)
                .map(|band| band.iter().map(row).collect::<String>() + "+---+---+\n")
                .collect();
            assert_reads(&format!("+---+---+\n{bands}"), &[&line], None);
        }
    }
}

#[test]
fn what_is_not_read_is_named() {
    let marks = Spelling::new("1258", " ");
    for text in
        [marks.write(TEXTBOOK), marks.rows("", " ").write(INKALA), Spelling::new("39", ",").write(TEXTBOOK)]
    {
        assert_refuses(&text, "pencil marks");
    }
    assert_refuses(&"1.3...7..".repeat(81), "pencil marks");
    for side in [4, 5, 6, 9, 16] {
        let ring =
            (0..side * side).map(|cell| [1, side - 1].contains(&usize::abs_diff(cell / side, cell % side)));
        let line: String = ring.map(|is_edge| if is_edge { '1' } else { '.' }).collect();
        assert_refuses(&Spelling::new("0", " ").write(&line), "adjacency matrix");
    }
    for (side, cause) in [(12, "a 12×12 puzzle"), (25, "a 25×25 puzzle")] {
        let line: String = "1..B.7..C..".chars().cycle().take(side * side).collect();
        for text in [PLAIN.write(&line), CSV.write(&line), line] {
            assert_refuses(&text, cause);
        }
    }
    for text in [
        "10 14\n10 16\n11 12\n11 14\n12 13\n12 15",
        "0 4 6\n1 2 4 5\n2 3\n3",
        "{0: [4, 6],\n 1: [2, 4, 5],\n 2: [1, 3, 5],\n 3: [2, 4, 6]}",
        "0001 0003 0012 0021\n0002 0004",
    ] {
        assert_refuses(text, "read as a graph");
    }
    assert_refuses("PK\u{3}\u{4}xl/workbook.xml", "Copy the cells");
    assert_refuses("11\np edge 3 2\n\0\u{1}\u{2}", "binary DIMACS");
    assert_refuses(&TEXTBOOK.replace("", "\0")[1..], "UTF-16 without a byte order mark");
}

#[test]
fn problems_past_a_hundred_are_only_counted() {
    let (_, errors) = read(format!("{}\n", &TEXTBOOK[1..]).repeat(1000), Severity::Error);
    assert_eq!((errors.len(), &*errors[100]), (101, "Not listed: 900 more errors from line 100 on."));
}

#[test]
fn the_limits_are_32_megabytes_and_250_000_puzzles() {
    assert_refuses(&" ".repeat((32 << 20) + 1), "limit of 32 MB");
    assert_refuses(&"1".repeat(32 << 20), "too long");
    let line = format!("{SMALL}\n");
    assert_eq!(Puzzle::read(line.repeat(250_000)).puzzles.len(), 250_000);
    assert_refuses(&line.repeat(250_001), "limit of 250,000 puzzles");
}

/// Text made of what the reader gives a meaning to, which random bytes would seldom hit.
fn fragments() -> impl Strategy<Value = String> {
    const FRAGMENTS: &str = "\n \n \n \r \t \t\t\t , ,,,,,,,, ; | || X [ ] ( ) # #p= // \" - ---- . 0 1 10 -1 \
        null r A é ． … \u{feff} %7C \\n : 1234 1,2,3,4 1..4\n 4.5...9.1\n 123456789\n ,4,8,6,,,,3,\n";
    let fragments: Vec<_> = FRAGMENTS.split(' ').chain([" ", SMALL, TEXTBOOK]).collect();
    let run = (select(fragments), select(&[1, 1, 1, 1, 2, 4, 9, 600][..]));
    prop::collection::vec(run.prop_map(|(fragment, times)| fragment.repeat(times)), 0..24)
        .prop_map(|runs| runs.concat())
}

fn assert_is_sound(input: &[u8]) {
    let reading = Puzzle::read(input);
    let has_error = reading.problems.iter().any(|problem| problem.severity == Severity::Error);
    assert!(has_error || !reading.puzzles.is_empty());
    assert!(reading.problems.is_sorted_by_key(|problem| problem.line));
    for found in reading.puzzles.iter().take(3) {
        assert_eq!(&puzzle(&found.to_string()), found);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bytes_give_a_puzzle_or_an_error(bytes: Vec<u8>, text in fragments()) {
        assert_is_sound(&bytes);
        assert_is_sound(text.as_bytes());
    }

    #[test]
    fn a_damaged_spelling_gives_a_puzzle_or_an_error(
        spelling in select(SPELLINGS),
        place: prop::sample::Index,
        removed in 0..30_usize,
        inserted in fragments(),
    ) {
        let mut bytes = spelling.write(TEXTBOOK).into_bytes();
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + removed), inserted.bytes().take(removed));
        assert_is_sound(&bytes);
    }

    #[test]
    fn any_spelling_reads_back_in_any_encoding(
        original in random_puzzles().prop_filter("a text of blanks is a ruled line", |p| clue_count(p) > 0),
        spelling in select(SPELLINGS),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..3,
    ) {
        let text = spelling.write(&original.to_string()).replace('\n', line_end);
        let bytes: Vec<u8> = match encoding {
            0 => text.bytes().collect(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert_eq!(Puzzle::parse_all(bytes), Ok(vec![original]), "{}", text);
    }

    #[test]
    fn a_lost_cell_or_row_never_goes_unreported(
        original in random_puzzles(),
        spelling in select(SPELLINGS),
        row: prop::sample::Index,
        column: Option<prop::sample::Index>,
    ) {
        let mut rows = rows_of(&original.to_string());
        let (side, row) = (rows.len(), row.index(rows.len()));
        if let Some(column) = column {
            rows[row].remove(column.index(side));
        } else {
            rows.remove(row);
        }
        let text = spelling.write_rows(&rows);
        prop_assert!(!Puzzle::read(&text).problems.is_empty(), "{}", text);
    }
}

#[test]
fn a_solution_whose_puzzle_is_missing_from_a_list_gets_a_notice() {
    let reading = Puzzle::read(format!("{TEXTBOOK},{TEXTBOOK_SOLUTION}\n,{TEXTBOOK_SOLUTION}\n"));
    let messages: Vec<_> = reading.problems.iter().map(|problem| problem.message.as_str()).collect();
    assert_eq!(messages, ["Line 2: this grid has no blank, so it may be a solution."]);
}

#[test]
fn a_spreadsheets_error_in_a_list_is_named_and_a_comment_is_not() {
    for error in ["#N/A", "#REF!", "#VALUE!"] {
        assert_reads(&[TEXTBOOK, error, INKALA].join("\n"), &[TEXTBOOK, INKALA], Some("Line 2 was skipped"));
    }
    assert_reads(&[TEXTBOOK, "#Next", INKALA].join("\n"), &[TEXTBOOK, INKALA], None);
}

#[test]
fn the_state_in_a_sadman_file_is_no_second_puzzle() {
    let played = PLAIN.write(&TEXTBOOK.replacen('.', "2", 1));
    assert_reads(&format!("[Puzzle]\n{}[State]\n{played}", PLAIN.write(TEXTBOOK)), &[TEXTBOOK], None);
}

#[test]
fn a_table_of_ids_is_no_broken_sudoku() {
    assert_refuses("07B211,300400107,611\n07B211,300400107,612\n07B210,300400114,613", "read as a graph");
}

#[test]
fn an_empty_cell_at_the_end_of_a_row_of_zeros_is_a_blank() {
    let zeros = Spelling::new("0", ",").write(TEXTBOOK);
    assert_reads(&zeros.replacen("\n0,", "\n,", 1), &[TEXTBOOK], None);
    assert_reads(&zeros.replacen(",0\n", ",\n", 1), &[TEXTBOOK], None);
}

#[test]
fn a_framed_row_of_sixteen_is_no_suffix() {
    // Each row is the one above, shifted. Three cells in eight are blank, side by side.
    let digit = |cell: usize| b"123456789ABCDEFG"[(cell % 16 + cell / 16 * 4 + cell / 64) % 16] as char;
    let large: String = (0..256).map(|cell| if cell % 8 < 3 { '.' } else { digit(cell) }).collect();
    for blank in ["0", "x", "."] {
        let row = |row: usize| format!("|{}|\n", large[16 * row..][..16].replace('.', blank));
        assert_reads(&(0..16).map(row).collect::<String>(), &[&large], None);
    }
}

#[test]
fn two_dots_that_have_lost_their_space_are_two_blanks() {
    let spaced = CSV.write(TEXTBOOK).replace(",,", ",.,").replace(",,", ",.,");
    let spaced = spaced.replace("\n,", "\n.,").replace(",\n", ",.\n").replace(',', " ");
    assert_reads(&spaced.replacen(". . .", ".. .", 1), &[TEXTBOOK], None);
}
