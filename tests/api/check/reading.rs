//! How a log is read, and what is asked about it.

use proptest::prelude::*;
use sudoku_graph::{Algorithm, CheckOptions, GraphOptions, Lookahead, Puzzle, Verdict, Vertex, check};

use super::solver::{Event, Solver};
use super::{
    GRAPH, INKALA, LONGER, SHORT, announcing, assert_passes, backtracking, by, error, fault_line, graph,
    puzzle, step_count, unnamed_path, with_colors,
};

#[test]
fn the_sample_logs_give_their_results() {
    let read = |name| {
        std::fs::read(format!("{}/tests/fixtures/logs/log-{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for (name, puzzle, options, steps, notice) in [
        (
            "banner",
            puzzle(SHORT),
            backtracking(),
            47,
            "It reaches a full coloring at line 47; the check leaves out the 1 line",
        ),
        (
            "goes-on-after-solution",
            puzzle(LONGER),
            backtracking(),
            1097,
            "It reaches a full coloring at line",
        ),
        ("utf16", puzzle(SHORT), backtracking(), 47, ""),
        ("colors-from-0", graph(GRAPH), by(Algorithm::Dsatur), 7, "Read with colors from 0"),
        ("numeric-order", graph(GRAPH), with_colors(3, backtracking()), 7, ""),
    ] {
        let verdict = check(&puzzle, read(name), options).unwrap();
        assert_passes(&verdict, steps, name);
        assert!(verdict.notices.concat().contains(notice), "{verdict:?}");
    }
    let fault = check(&puzzle(INKALA), read("never-tries-9"), backtracking()).unwrap().fault.unwrap();
    assert_eq!((fault.line, &*fault.message), (8, "It is too early to uncolor r1c5: r1c9 can still take 9."));
}

#[test]
fn a_log_reads_the_same_however_it_is_printed() {
    // Upper case counts from 1.
    let styles = [
        ["(<r>, <c>, <d>)", "(<r>, <c>, 0)", ""],
        ["<R> <C> <d>", "", ""],
        ["<r>;<c>;<d>", "<r>;<c>;-1", ""],
        ["board[<r>][<c>] = <d>", "board[<r>][<c>] = None", ""],
        ["self.grid[<r>, <c>]=<d>", "self.grid[<r>, <c>]=.", ""],
        ["2026-01-05 12:03:44,120 [INFO] step=7: R<R>C<C> = <d> (depth 3)", "12:03:45 undo R<R>C<C>=0", ""],
        ["17: cell r<R>c<C> = <d>.", "18: cell r<R>c<C> = 0.", ""],
        ["\u{1b}[32mr<R>c<C>=<d>\u{1b}[0m", "Backtracking to (<r>, <c>)", ""],
        ["r<R>c<C>=<d>", "Retract <d> at (<r>, <c>)", "r<R>c<C> != <d>, r<R>c<C>==<d> is false"],
    ];
    let events = Solver::default().run(SHORT);
    for [place, undo, refuse] in styles {
        let line = |event: &Event| {
            let (style, row, column, digit) = match *event {
                Event::Place(row, column, digit) => (place, row, column, digit),
                Event::Undo(row, column, digit) => (undo, row, column, digit),
                Event::Refuse(row, column, digit) => (refuse, row, column, digit),
            };
            let numbers = [row, column, row + 1, column + 1, digit];
            let fill = |text: String, (key, number): (char, usize)| {
                text.replace(&format!("<{key}>"), &number.to_string())
            };
            "rcRCd".chars().zip(numbers).fold(format!("{style}\r\n"), fill)
        };
        let steps: String = events.iter().map(line).collect();
        let log = format!(
            "Backtracking solver 2.1, 9x9\nRow 1: 2 0 5 6 7 0 4 0 0\n205 670 400\n{steps}Solved 1 of 1 in 47 steps\nBacktracks: 8"
        );
        assert_passes(&check(&puzzle(SHORT), log, backtracking()).unwrap(), step_count(&events), place);
    }
}

#[test]
fn several_steps_on_one_line_and_the_rows_of_our_csv_are_read() {
    for log in [
        "r1c2=2, r1c3=4",
        "A2=2; A3=4",
        "a2=2\ra3=4",
        "1,Color,1,1,2,2\n2,COLOR,2,1,3,4",
        "step;kind;vertex;row;column;color\n1;color;1;1;2;2\n2;color;2;1;3;4",
        "r1c1=1\nr4c4=4\nr1c2=2\nr1c3=4",
    ] {
        let verdict = check(&puzzle("1..............4"), log, backtracking()).unwrap();
        assert_eq!(
            verdict.fault.unwrap().message,
            "Colors are tried lowest first, so the next for r1c3 is 3, not 4.",
            "{log}"
        );
    }
}

#[test]
fn a_graph_is_logged_by_names_or_by_numbers() {
    let cities = graph("New York,Boston\nBoston,St. Louis\nSt. Louis,New York\nSt. Louis,Reno");
    for log in [
        "New York=1\nBoston=2\nSt. Louis=3\nReno=1",
        "INFO New  York = 0, Boston=1, 'St. Louis'=2, Reno=0",
        "4 vertices, 4 edges\ncolor[0]=0 color[1]=1 color[2]=2 color[3]=0",
        "color['New York'] = 1\ncolor['Boston'] = 2\ncolor['St. Louis'] = 3\ncolor['Reno'] = 1",
        "Vertex 1 = 1\nVertex 2 = 2\nVertex 3 = 3\nVertex 4 = 1",
        "0 1\n1 2\n2 3\n3 1\nResult:\n0 1\n1 2\n2 3\n3 1",
    ] {
        assert_passes(&check(&cities, log, by(Algorithm::Greedy)).unwrap(), 4, log);
    }
}

#[test]
fn names_that_look_like_other_names_or_like_numbers_stay_apart() {
    let names = ["x", "x'", "7", "007", "C++", "Applied x"];
    let path = (0..5).map(|from| (Vertex::new(from), Vertex::new(from + 1)));
    let path = Puzzle::from_edges(6, path, GraphOptions::default().names(names)).unwrap();
    let log = "x=1 x'=2 7=1 007=2 C++=1 Applied x=2";
    assert_passes(&check(&path, log, by(Algorithm::Greedy)).unwrap(), 6, log);
}

#[test]
fn what_cannot_be_checked_is_named() {
    assert!(error(&puzzle(SHORT), "Hello, world", backtracking()).starts_with("No steps found."));
    assert!(error(&graph(GRAPH), "0=1", backtracking()).contains("needs the option \"colors\""));
    let arc = CheckOptions { lookahead: Some(Lookahead::Arc), ..CheckOptions::any() };
    assert!(error(&puzzle(SHORT), "r1c2=1", arc).contains("does not apply to any"));
    let from_2 = CheckOptions { vertices_from: Some(2), ..backtracking() };
    assert!(error(&puzzle(SHORT), "r1c2=1", from_2).contains("must be 0 or 1"));
    assert!(error(&puzzle(SHORT), &"r1c2=1\n".repeat(5 << 20), backtracking()).contains("at most 32 MB"));
    assert!(error(&puzzle(SHORT), "1,color,1,1,2,2\n2,recolor,1,1,2,3", backtracking()).contains("tabu"));
    let verdict = check(&puzzle(SHORT), "r1c2=1\nr1c10=8", backtracking()).unwrap();
    assert_eq!((verdict.steps, verdict.fault.unwrap().line), (1, 2));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_fault_is_always_at_a_line_of_the_log(
        log in "(r[0-5]c[0-5]=[0-5]|[0-9]{1,11}|[0-4] [0-4]|[1-9],(un)?color,[0-9],,,[0-4]|try |undo |row |é|\\[3m|[-+=:.,#() \\[\\]\n]|\n){0,40}",
    ) {
        for puzzle in [puzzle("1..............4"), graph(GRAPH)] {
            for options in [CheckOptions::any(), with_colors(4, backtracking()), by(Algorithm::DsaturInterchange)] {
                if let Ok(Verdict { fault: Some(fault), complete, .. }) = check(&puzzle, &log, options) {
                    prop_assert!(!complete && (1..=log.lines().count()).contains(&fault.line));
                }
            }
        }
    }
}

#[test]
fn a_letter_is_a_color_only_on_a_board_that_is_written_with_letters() {
    assert!(error(&graph("x y"), "x = A\ny = B", CheckOptions::any()).starts_with("No steps found."));
    assert_eq!(check(&puzzle(&".".repeat(256)), "r1c1 = A", CheckOptions::any()).unwrap().steps, 1);
}

#[test]
fn a_name_that_the_page_shows_means_itself_and_no_clash_is_explained_away() {
    let verdict = check(&graph("1 2\n2 3\n3 4"), "1 1\n2 1\n3 1\n4 1", CheckOptions::any()).unwrap();
    assert_eq!(fault_line(verdict), Some(2));
    let verdict = check(&unnamed_path(), "v1=2\nv2=2", CheckOptions::any()).unwrap();
    assert_eq!(verdict.fault.unwrap().message, "2 is not free at v2: its neighbor v1 has it.");
    assert_eq!(fault_line(check(&unnamed_path(), "v1=1\nv0=2", CheckOptions::any()).unwrap()), Some(2));
}

#[test]
fn what_the_text_does_not_settle_is_asked_with_the_option_that_answers_it() {
    let any = CheckOptions::any;
    assert_eq!(
        error(&unnamed_path(), "3=1\n2=2", any()),
        "Do your vertices count from 0 or from 1? In line 1, is “3=1” v4 (from 0) or v3 (from 1)? \
         Answer with the option \"verticesFrom\": 0 or 1."
    );
    assert!(error(&unnamed_path(), "0=1\n5=1", any()).contains("\"verticesFrom\""));
    assert!(error(&unnamed_path(), "v1=1\nv2=0", any()).contains("“v2=0” in line 2"));

    // The names go from 1 and the program's numbers from 0.
    let (path, log) = (graph("1 2\n2 3\n3 4"), "0=1\n1=2\n2=1\n3=2");
    assert!(error(&path, log, any()).contains("\"verticesFrom\""));
    assert_passes(&check(&path, log, CheckOptions { vertices_from: Some(0), ..any() }).unwrap(), 4, log);
}

#[test]
fn prose_is_refused_with_the_line_to_print() {
    for log in [
        "Trying 1 at (0, 1)\nRetract 1 at (0, 1)",
        "3 didn't work at (0, 1)",
        "No conflict, placing 3 at (0, 1)",
        "row 0, column 1 = 3",
        "row 0 col 3 = 5",
        "0 3 = 5",
        "row=0 col=1 value=3",
    ] {
        assert!(error(&puzzle(SHORT), log, backtracking()).contains("r{row + 1}c{col + 1}={digit}"), "{log}");
    }
}

#[test]
fn a_log_in_several_wordings_is_not_blamed_until_its_steps_are_named() {
    let events = Solver::default().run(SHORT);
    let log = announcing(&events, "try", Some("place"));
    assert!(error(&puzzle(SHORT), &log, backtracking()).contains("“try r1c2=1”"));
    let told = |words: &str| {
        check(&puzzle(SHORT), &log, CheckOptions { wordings: Some(vec![words.into()]), ..backtracking() })
            .unwrap()
    };
    assert_passes(&told("place"), step_count(&events), "place");
    assert!(told("try").fault.is_some());
    let mistyped = CheckOptions { wordings: Some(vec!["Place".into()]), ..backtracking() };
    assert!(error(&puzzle(SHORT), &log, mistyped).contains("\"place\""));
}
