//! The boards beyond the classic one: their graphs, their text, and puzzles on them.

use crate::common::spelling::*;
use crate::common::*;
use sudoku_graph::{
    Algorithm, BoardKind, GenerateOptions, Generation, Level, Outcome, Puzzle, Run, RunOptions, Symmetry,
    generate,
};

const REGIONS: &str = "111222333111222333144252363114552663444555666744855699747858669777888999777888999";

fn options(board: BoardKind, seed: u32) -> GenerateOptions {
    GenerateOptions::default().board(board).seed(seed.to_string())
}

fn new_puzzle(board: BoardKind, seed: u32) -> Puzzle {
    generate(&options(board, seed)).unwrap()
}

/// A full 16×16 grid in this alphabet, with `blank` in two cells of every three.
fn large(alphabet: &[&str], blank: &str) -> Vec<Vec<String>> {
    let symbol = |row: usize, column: usize| match (row * 16 + column) % 3 {
        1 | 2 if !blank.is_empty() => blank.to_owned(),
        _ => alphabet[(row * 4 + row / 4 + column) % 16].to_owned(),
    };
    (0..16).map(|row| (0..16).map(|column| symbol(row, column)).collect()).collect()
}

fn spellings_of(rows: &[Vec<String>]) -> Vec<String> {
    let write = |gap: &str, end: &str| rows.iter().map(|row| row.join(gap)).collect::<Vec<_>>().join(end);
    let mut texts =
        vec![write(" ", "\n"), write(" ", " "), write(",", "\n"), write(",", ","), write("\t", "\r\n")];
    if rows.iter().flatten().all(|cell| cell.len() == 1) {
        texts.extend([write("", ""), write("", "\n")]);
    }
    texts
}

fn alphabet(symbols: &str) -> Vec<&str> {
    symbols.split(' ').collect()
}

#[track_caller]
fn assert_refuses(text: &str, cause: &str) {
    let reading = Puzzle::read(text);
    let is_refused = reading.puzzles.is_empty() && reading.problems[0].message.contains(cause);
    assert!(is_refused, "{text}\n{reading:?}");
}

#[test]
fn two_vertices_are_adjacent_exactly_when_their_cells_must_differ() {
    for &board in BoardKind::ALL {
        let puzzle = new_puzzle(board, 1);
        let (text, cells) = (puzzle.to_string(), puzzle.givens().len());
        let edges: Vec<_> = puzzle.graph().edges().map(|(a, b)| (a.index(), b.index())).collect();
        let pairs = (0..cells).flat_map(|a| (a + 1..cells).map(move |b| (a, b)));
        assert_eq!(edges, pairs.filter(|&(a, b)| share_a_unit(&text, a, b)).collect::<Vec<_>>(), "{board}");
    }
}

#[test]
fn implied_cliques_are_no_part_of_the_graph() {
    // A diagonal adds 36 − 9 pairs; a window, the 16 pairs that share no line and no box.
    for (suffix, edges, cliques) in [("||X", 810 + 2 * 27, 29), ("||H", 810 + 4 * 16, 31)] {
        let puzzle = puzzle(&format!("{TEXTBOOK}{suffix}"));
        assert_eq!((puzzle.graph().edges().count(), puzzle.graph().cliques().len()), (edges, cliques));
    }
}

#[test]
fn a_new_puzzle_reads_back_and_has_one_proper_solution() {
    for (&board, seed) in BoardKind::ALL.iter().flat_map(|board| (0..3).map(move |seed| (board, seed))) {
        let new = new_puzzle(board, seed);
        assert_eq!((&puzzle(&new.to_string()), new.count(2)), (&new, 1));
        assert!(solves_by_its_text(&new, &new.solution().unwrap()), "{new}");
    }
}

#[test]
fn a_generation_ends_on_the_puzzle_with_the_level_and_clues_asked_for() {
    for board in [BoardKind::Six, BoardKind::X, BoardKind::Windoku, BoardKind::Jigsaw] {
        for &level in Level::ALL {
            let options = options(board, 2).level(level);
            let mut generation = Generation::new(&options).unwrap();
            generation.seek(u64::MAX);
            assert_eq!(generation.state().colors(), generate(&options).unwrap().givens());
            assert_eq!(generation.puzzle().rating().unwrap().level(), level);
        }
        let symmetric = generate(&options(board, 3).clues(24).symmetry(Symmetry::Rotate180)).unwrap();
        assert_eq!((clue_count(&symmetric), symmetric.count(2)), (24, 1));
    }
}

#[test]
fn no_deduction_contradicts_the_solution_on_any_board() {
    for &board in BoardKind::ALL {
        for seed in 0..if board == BoardKind::Sixteen { 1 } else { 40 } {
            let puzzle = new_puzzle(board, seed);
            assert_eq!(check_strategies(&puzzle), Outcome::Solved, "{puzzle}");
        }
    }
}

#[test]
fn backtracking_finds_the_solution_that_counting_does() {
    for board in [BoardKind::Six, BoardKind::X, BoardKind::Windoku, BoardKind::Jigsaw] {
        let puzzle = generate(&options(board, 4).clues(26)).unwrap();
        let mut run =
            Run::new(&puzzle, &RunOptions::default().algorithm(Algorithm::DsaturBacktracking)).unwrap();
        run.seek(u64::MAX);
        assert_eq!(run.state().colors(), puzzle.solution().unwrap().givens());
    }
}

#[test]
fn a_suffix_is_read_after_a_line_or_a_grid_and_under_one() {
    let regions = format!("|{REGIONS}");
    let from_zero: String = regions.replace('9', "0");
    let spelled = [
        ("||X", "||X"),
        ("||H", "||H"),
        (" || x # diagonal", "||X"),
        ("%7C%7CX", "||X"),
        (&regions, &regions),
    ];
    for (suffix, meaning) in spelled {
        for cells in [TEXTBOOK, PLAIN.rows("", " ").write(TEXTBOOK).trim(), PLAIN.write(TEXTBOOK).trim()] {
            for gap in ["", "\n", "\n\n"] {
                let text = format!("{INKALA}\n{cells}{gap}{suffix}\n{INKALA}");
                let found: Vec<_> = Puzzle::parse_all(&text).unwrap().iter().map(Puzzle::to_string).collect();
                assert_eq!(found, [INKALA, &format!("{TEXTBOOK}{meaning}"), INKALA], "{text}");
            }
        }
    }
    let edges = |suffix: &str| puzzle(&format!("{TEXTBOOK}{suffix}")).graph().edges().collect::<Vec<_>>();
    assert_eq!(edges(&from_zero), edges(&regions));
}

#[test]
fn a_faulty_suffix_is_an_error_and_never_leaves_a_classic_puzzle() {
    let uneven = REGIONS.replacen('2', "3", 1);
    for (suffix, cause) in [
        ("||Q".to_owned(), "||Q is not known"),
        ("|X".to_owned(), "the suffix must be"),
        (" | | H".to_owned(), "the suffix must be"),
        ("\n||XH".to_owned(), "||XH is not known"),
        (format!("||{REGIONS}"), "is not known"),
        (format!("|{}.{}", &REGIONS[..3], &REGIONS[4..]), "the suffix must be"),
        (format!("|{}", REGIONS.replace('2', ",2")), "the suffix must be"),
        (format!("|{REGIONS}|C"), "Andoku's Color Sudoku"),
        ("||P".to_owned(), "Andoku's Percent Sudoku"),
        ("|P".to_owned(), "Andoku's Percent Sudoku"),
        ("||X||H".to_owned(), "only one of"),
        (format!("|{REGIONS}|X"), "only one of"),
        (format!("|{}", &REGIONS[1..]), "the regions cover 80 cells"),
        (format!("|{}", &REGIONS[..20]), "the regions cover 20 cells"),
        (format!("|{uneven}"), "Line 1: region 3, which starts in row 1, column 4, has 10 cells"),
        (format!("\n|{uneven}"), "Line 2: region 3"),
    ] {
        assert_refuses(&format!("{TEXTBOOK}{suffix}"), cause);
    }
    assert_refuses("1.....2..3.....4||X", "only with 81 cells");
    assert_refuses("1.....2..3.....4|1112132233243444", "only with 81 cells");
    assert_refuses("||X", "must follow the cells");
}

#[test]
fn a_suffix_holds_whatever_stands_around_it() {
    for suffix in ["\n||X easy", " 3.4 ||X easy", "\n||X.", "\\|\\|X"] {
        assert_eq!(
            Puzzle::parse_all(format!("{TEXTBOOK}{suffix}")),
            Ok(vec![puzzle(&format!("{TEXTBOOK}||X"))]),
            "{suffix}"
        );
    }
}

#[test]
fn a_nearly_empty_16x16_grid_is_no_list_of_small_ones() {
    let text = format!(".....3.....4....\n..A.............\n{}", "................\n".repeat(14));
    assert_eq!(Puzzle::parse_all(&text), Ok(vec![puzzle(&text.replace('\n', ""))]));
}

#[test]
fn a_6x6_puzzle_reads_in_every_spelling() {
    let line = new_puzzle(BoardKind::Six, 5).to_string();
    for spelling in SPELLINGS {
        assert_eq!(
            Puzzle::parse_all(spelling.write(&line)),
            Ok(vec![puzzle(&line)]),
            "{}",
            spelling.write(&line)
        );
    }
    assert_refuses(&line[1..], "35 cells; a 6×6 puzzle needs 36");
    assert_refuses(&PLAIN.write(&line)[..35], "5 rows; a 6×6 puzzle needs 6");
}

#[test]
fn a_6x6_grid_with_tall_boxes_is_named_unless_it_is_a_puzzle_with_wide_ones_too() {
    let mut refused = 0;
    for seed in 0..20 {
        let wide = rows_of(&new_puzzle(BoardKind::Six, seed).to_string());
        let tall: Vec<Vec<_>> = (0..6).map(|column| wide.iter().map(|row| row[column]).collect()).collect();
        let solutions = puzzle(&String::from_iter(tall.concat())).count(2);
        let reading = Puzzle::read(PLAIN.write_rows(&tall));
        let is_named =
            reading.problems.iter().any(|problem| problem.message.contains("boxes 3 high and 2 wide"));
        assert_eq!((reading.puzzles.is_empty(), is_named), (solutions == 0, solutions != 1));
        refused += usize::from(solutions == 0);
    }
    assert!(refused > 0);
}

#[test]
fn a_16x16_puzzle_reads_in_letters_or_in_numbers() {
    let line = large(&alphabet("1 2 3 4 5 6 7 8 9 A B C D E F G"), ".").concat().concat();
    for (symbols, blanks) in [
        ("1 2 3 4 5 6 7 8 9 A B C D E F G", &[".", "0"][..]),
        ("1 2 3 4 5 6 7 8 9 a b c d e f g", &["."]),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16", &[".", "0"]),
        ("01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16", &["."]),
    ] {
        for text in blanks.iter().flat_map(|blank| spellings_of(&large(&alphabet(symbols), blank))) {
            assert_eq!(Puzzle::parse_all(&text), Ok(vec![puzzle(&line)]), "{text}");
        }
    }
    assert_eq!(puzzle(&line).to_string(), line);
    assert_refuses(&line[1..], "255 cells; a 16×16 puzzle needs 256");
    assert_refuses(&line[1..].replace('.', "0").replace("", " "), "255 cells");
}

#[test]
fn a_16x16_puzzle_may_count_from_0_where_another_sign_is_the_blank() {
    let line = large(&alphabet("1 2 3 4 5 6 7 8 9 A B C D E F G"), ".").concat().concat();
    for symbols in ["0 1 2 3 4 5 6 7 8 9 A B C D E F", "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"] {
        for text in spellings_of(&large(&alphabet(symbols), "")) {
            assert_refuses(&text, "whether 0 is a clue or a blank");
        }
        for text in spellings_of(&large(&alphabet(symbols), ".")) {
            let reading = Puzzle::read(&text);
            assert_eq!(reading.puzzles, [puzzle(&line)], "{text}");
            assert!(reading.problems.iter().any(|problem| problem.message.contains("count from 0")));
        }
    }
    assert_refuses(&line.replacen('.', "0", 3), "whether 0 is a clue or a blank");
}

#[test]
fn any_other_alphabet_is_refused() {
    let symbols = alphabet("A B C D E F G H I J K L M N O P");
    for text in [".", ""].iter().flat_map(|blank| spellings_of(&large(&symbols, blank))) {
        assert_refuses(&text, "a cell is 1 to 9 or A to G, or a number from 1 to 16");
    }
}
