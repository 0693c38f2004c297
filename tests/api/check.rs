//! `check`, on the logs of small solvers: right ones, and ones with the usual bugs.

mod norvig;
mod planted;
mod solver;

use proptest::prelude::*;
use solver::{Bug, Event, Solver};
use sudoku_graph::{
    Algorithm, CheckOptions, ColorOrder, Format, GraphOptions, Lookahead, Order, Puzzle, Run, RunOptions,
    Step, Verdict, Vertex, check,
};

const SHORT: &str = "2.567.4..497513826.689427..654189.7.82....159..9...6.4.8179.2..9....15673.62.....";
const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const NO_SOLUTION: &str = "4.5...9.18...91.......27.4..486...3..3.....69916...8.43.18.42........715.9.2.....";
const LONGER: &str = "..1......572894.....6.319..4139.7.8..6.4.......8...54..5.2..461.8.6..3.2..91.3.58";
const GRAPH: &str = "0 4\n0 6\n1 2\n1 4\n1 5\n2 3\n2 5\n3 4\n3 6\n5 6";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn graph(text: &str) -> Puzzle {
    Puzzle::read_as(text.as_bytes(), Format::Graph).puzzles.remove(0)
}

fn by(algorithm: Algorithm) -> CheckOptions {
    RunOptions::default().algorithm(algorithm).into()
}

fn backtracking() -> CheckOptions {
    by(Algorithm::Backtracking)
}

fn with_colors(colors: u16, options: CheckOptions) -> CheckOptions {
    CheckOptions { colors: Some(colors), ..options }
}

fn error(puzzle: &Puzzle, log: &str, options: CheckOptions) -> String {
    check(puzzle, log, options).unwrap_err().to_string()
}

fn fault_line(verdict: Verdict) -> Option<usize> {
    verdict.fault.map(|fault| fault.line)
}

/// A line for each event, in the page's own words.
fn plain(events: &[Event], with_uncolorings: bool) -> String {
    let line = |event: &Event| match *event {
        Event::Place(row, column, digit) => Some(format!("r{}c{}={digit}\n", row + 1, column + 1)),
        Event::Undo(row, column, _) if with_uncolorings => Some(format!("r{}c{}=0\n", row + 1, column + 1)),
        _ => None,
    };
    events.iter().filter_map(line).collect()
}

fn step_count(events: &[Event]) -> u64 {
    events.iter().filter(|event| matches!(event, Event::Place(..) | Event::Undo(..))).count() as u64
}

#[track_caller]
fn assert_passes(verdict: &Verdict, steps: u64, what: &str) {
    assert_eq!(
        (&verdict.fault, verdict.steps, verdict.complete),
        (&None, steps, true),
        "{what}: {verdict:?}"
    );
}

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
fn right_solvers_pass_with_and_without_uncolorings_whether_or_not_there_is_a_solution() {
    for (is_choosy, algorithm) in [(false, Algorithm::Backtracking), (true, Algorithm::DsaturBacktracking)] {
        for (text, with_uncolorings) in
            [(SHORT, true), (SHORT, false), (NO_SOLUTION, true), (NO_SOLUTION, false)]
        {
            let events = Solver { is_choosy, bug: None }.run(text);
            for options in [by(algorithm), CheckOptions::any()] {
                let verdict = check(&puzzle(text), plain(&events, with_uncolorings), options).unwrap();
                assert_passes(&verdict, step_count(&events), text);
            }
        }
    }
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
fn a_wrong_solver_gets_the_true_reason() {
    for (bug, reason) in [
        (Bug::NeverTriesNine, "can still take 9."),
        (Bug::TriesTen, "cannot take 10: the colors end at 9."),
        (Bug::IgnoresBoxes, "is not free at"),
        (Bug::GivesUpAfterOneDigit, "can still take"),
        (Bug::OverwritesGivens, "r1c1 is a given"),
        (Bug::HighestFirst, "Colors are tried lowest first"),
    ] {
        let [right, wrong] = [None, Some(bug)].map(|bug| Solver { is_choosy: false, bug }.run(INKALA));
        for with_uncolorings in [true, false] {
            let [right, wrong] = [&right, &wrong].map(|events| plain(events, with_uncolorings));
            let parting = right.lines().zip(wrong.lines()).position(|(a, b)| a != b);
            let verdict = check(&puzzle(INKALA), &wrong, backtracking()).unwrap();
            let message = verdict.fault.as_ref().map_or("", |fault| &fault.message);
            assert_eq!(verdict.fault.as_ref().map(|fault| fault.line - 1), parting, "{bug:?}: {verdict:?}");
            assert!(
                !verdict.complete && (parting.is_none() || message.contains(reason)),
                "{bug:?}: {message}"
            );
        }
    }
}

#[test]
fn any_takes_a_solver_that_is_none_of_ours_and_still_finds_a_clash() {
    for with_uncolorings in [true, false] {
        let verdict = |bug| {
            let events = Solver { is_choosy: false, bug: Some(bug) }.run(SHORT);
            (
                check(&puzzle(SHORT), plain(&events, with_uncolorings), CheckOptions::any()).unwrap(),
                step_count(&events),
            )
        };
        let (own, steps) = verdict(Bug::HighestFirst);
        assert_passes(&own, steps, "highest first");
        assert_eq!(own.notices, ["It follows none of the algorithms on this page."]);
        assert!(verdict(Bug::IgnoresBoxes).0.fault.unwrap().message.contains("is not free"));
    }
    let path = graph("a b\nb c\nc d");
    let any = |log| check(&path, log, CheckOptions::any()).unwrap();
    assert_passes(&any("a=3 b=2 c=1 a=1 d=2"), 5, "recolored in place");
    assert_passes(&any("a=1 b=2 a=2 b=1 c=2 d=1"), 8, "gone back");
    assert!(!check(&path, "a=1", CheckOptions::any()).unwrap().complete);
}

#[test]
fn any_names_the_combination_that_a_log_equals() {
    let arc = RunOptions::default().lookahead(Lookahead::Arc);
    for (algorithm, parts, name) in [
        (Algorithm::Backtracking, arc.clone(), "“Arc consistency”"),
        (
            Algorithm::Backtracking,
            arc.clone().color_order(ColorOrder::LeastConstraining),
            "“Arc consistency, least-constraining”",
        ),
        (Algorithm::Greedy, RunOptions::default().order(Order::SmallestLast), "smallest last”"),
    ] {
        let line = |step| match step {
            Step::Color { vertex, color, .. } => {
                format!("r{}c{}={color}\n", vertex.index() / 9 + 1, vertex.index() % 9 + 1)
            }
            _ => String::new(),
        };
        let run = Run::new(&puzzle(INKALA), &parts.algorithm(algorithm)).unwrap();
        let verdict =
            check(&puzzle(INKALA), run.clone().map(line).collect::<String>(), CheckOptions::any()).unwrap();
        assert_passes(&verdict, run.count() as u64, name);
        assert!(verdict.notices.last().unwrap().ends_with(&format!("{name}.")), "{verdict:?}");
    }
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
fn a_second_color_that_is_taken_for_a_retreat_is_named() {
    let log = "a=1\nb=2\nc=1\nd=2\na=3";
    let verdict = check(&graph("a b\nb c\nc d\nd e\ne a"), log.as_bytes(), CheckOptions::any()).unwrap();
    assert!(verdict.notices.concat().contains("the second color for a takes back"), "{verdict:?}");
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

fn unnamed_path() -> Puzzle {
    "p edge 5 4\ne 1 2\ne 2 3\ne 3 4\ne 4 5".parse().unwrap()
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

/// `tried` before each test of a digit, and `placed` after one that it passes.
fn announcing(events: &[Event], tried: &str, placed: Option<&str>) -> String {
    let step =
        |words, row: usize, column: usize, digit| format!("{words} r{}c{}={digit}\n", row + 1, column + 1);
    let lines = |event: &Event| match *event {
        Event::Refuse(row, column, digit) => step(tried, row, column, digit),
        Event::Place(row, column, digit) => {
            step(tried, row, column, digit)
                + &placed.map_or(String::new(), |words| step(words, row, column, digit))
        }
        Event::Undo(row, column, _) => step("undo", row, column, 0),
    };
    events.iter().map(lines).collect()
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

#[test]
fn the_likely_cause_of_a_fault_is_named() {
    let notices = |text, log: &str| check(&puzzle(text), log, backtracking()).unwrap().notices.concat();
    let events = Solver::default().run(SHORT);
    assert!(notices(SHORT, &announcing(&events, "try", None)).contains("seems to print before it tests"));
    assert!(notices(NO_SOLUTION, &plain(&Solver::default().run(LONGER), true)).contains("another puzzle"));
    assert_eq!(notices(SHORT, "r1c2=2\nr1c6=8"), "");
}

#[test]
fn a_log_that_goes_back_is_held_to_the_closest_search_unless_a_greedy_rule_was_asked_for() {
    for with_uncolorings in [true, false] {
        let log =
            plain(&Solver { is_choosy: false, bug: Some(Bug::NeverTriesNine) }.run(INKALA), with_uncolorings);
        let [own, default, greedy] = [backtracking(), CheckOptions::default(), by(Algorithm::Dsatur)]
            .map(|options| check(&puzzle(INKALA), &log, options).unwrap());
        assert_eq!(default.fault, own.fault);
        assert!(default.notices[0].ends_with("held to the closest search, Backtracking."), "{default:?}");
        assert!(greedy.notices[0].ends_with(&own.fault.unwrap().message), "{greedy:?}");
        assert_eq!(fault_line(greedy), Some(1));
    }
}

#[test]
fn a_finished_answer_is_told_whether_it_is_proper_complete_and_keeps_the_givens() {
    let (board, cities) = (puzzle("4..............1"), graph("a b\nb c"));
    for (puzzle, text, expected, line) in [
        (&board, "4 1 2 3\n2 3 1 4\n1 4 3 2\n3 2 4 1", (true, true, true, 4), None),
        (&board, "4123231414323241", (true, true, true, 4), None),
        (&board, "41 23\n23 14\n14 32\n32 31", (false, true, true, 4), Some(4)),
        (&board, "1234\n3412\n2143\n4321", (true, true, false, 4), Some(1)),
        (&board, "4123\n2314\n14..\n32.1", (true, false, true, 4), None),
        (&cities, "vertex,color\nc,7\na,7\nb,2", (true, true, true, 2), None),
        (&cities, "\u{feff}Vertex;Color\r\n\"a\";0\r\nb;1\r\nc;1", (false, true, true, 2), Some(4)),
        (
            &board,
            "Puzzle:\n4...\n....\n....\n...1\nSolution:\n4123\n2314\n1432\n3231",
            (false, true, true, 4),
            Some(10),
        ),
        (&board, "0123\n2314\n1432\n3241", (true, false, false, 4), Some(1)),
        (&cities, "node,colour\na,2\nb,1\nc,2", (true, true, true, 2), None),
        (&cities, "vertex,color\na,2\nb,1\nc,2\nc,1", (true, true, true, 2), Some(5)),
        (&cities, "b,1\na,2", (true, false, true, 2), None),
    ] {
        let verdict = check(puzzle, text, CheckOptions::default()).unwrap();
        let answer = verdict.answer.clone().expect(text);
        assert_eq!((answer.proper, answer.complete, answer.keeps_givens, answer.colors), expected, "{text}");
        assert_eq!(
            (verdict.complete, fault_line(verdict)),
            (line.is_none() && answer.complete, line),
            "{text}"
        );
    }
}

#[test]
fn under_arc_consistency_a_log_may_have_only_its_guesses() {
    for (is_choosy, algorithm) in [(false, Algorithm::Backtracking), (true, Algorithm::DsaturBacktracking)] {
        let arc = CheckOptions { lookahead: Some(Lookahead::Arc), ..by(algorithm) };
        for (text, is_solvable) in [(INKALA, true), (LONGER, true), (SHORT, true), (NO_SOLUTION, false)] {
            for with_uncolorings in [true, false] {
                let log = plain(&solver::guesses(text, is_choosy), with_uncolorings);
                let verdict = check(&puzzle(text), &log, arc.clone()).unwrap();
                assert!(verdict.complete, "{text}: {verdict:?}");
                assert!(!is_solvable || verdict.notices.concat().contains("the lookahead has forced"));
            }
        }
        let log = plain(&solver::guesses(INKALA, is_choosy), false);
        let without_first = log.split_once('\n').unwrap().1;
        assert_eq!(fault_line(check(&puzzle(INKALA), without_first, arc).unwrap()), Some(1));
        assert!(!check(&puzzle(INKALA), &log, CheckOptions::any()).unwrap().complete);
        assert!(check(&puzzle(INKALA), &log, by(algorithm)).unwrap().fault.is_some());
    }
}

#[test]
fn the_guesses_of_a_solver_in_norvigs_style_pass_under_cliques_and_not_under_arc() {
    let under = |lookahead| CheckOptions { lookahead: Some(lookahead), ..by(Algorithm::DsaturBacktracking) };
    let generated = (0..40).map(|seed| {
        let options = sudoku_graph::GenerateOptions::default().clues(25).seed(seed.to_string());
        sudoku_graph::generate(&options).unwrap().to_string()
    });
    let logs = generated.chain([INKALA.into()]).map(|text| (puzzle(&text), norvig::guesses(&text)));
    let logs: Vec<_> = logs.filter(|(_, log)| !log.is_empty()).collect();
    assert!(logs.len() > 10);
    for (puzzle, log) in &logs {
        let verdict = check(puzzle, log, under(Lookahead::Cliques)).unwrap();
        assert!(verdict.complete, "{puzzle}: {verdict:?}");
    }
    let (inkala, log) = logs.last().unwrap();
    assert!(check(inkala, log, under(Lookahead::Arc)).unwrap().fault.is_some());
}

#[test]
fn an_answer_with_a_color_too_many_or_a_second_grid_does_not_pass() {
    let verdict = check(&graph("a b\nb c"), "a,1\nb,2\nc,3", with_colors(2, CheckOptions::any())).unwrap();
    assert_eq!(fault_line(verdict), Some(3));
    let two = "4123231414323241\n4123231414323231";
    assert!(error(&puzzle("4..............1"), two, CheckOptions::any()).contains("several grids"));
}

#[test]
fn a_search_that_gives_up_is_told_how_many_colors_it_has_tried() {
    let verdict = check(&unnamed_path(), "v1=1\nv1=0", CheckOptions::default()).unwrap();
    assert!(verdict.notices[0].ends_with("finds no coloring with 1 color."), "{verdict:?}");
}
