//! What is said of the steps in a log, and of a finished answer.

use sudoku_graph::{Algorithm, CheckOptions, ColorOrder, Lookahead, Order, Run, RunOptions, Step, check};

use super::solver::{self, Bug, Solver};
use super::{
    INKALA, LONGER, NO_SOLUTION, SHORT, announcing, assert_passes, backtracking, by, error, fault_line,
    graph, norvig, plain, puzzle, step_count, unnamed_path, with_colors,
};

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
fn a_second_color_that_is_taken_for_a_retreat_is_named() {
    let log = "a=1\nb=2\nc=1\nd=2\na=3";
    let verdict = check(&graph("a b\nb c\nc d\nd e\ne a"), log.as_bytes(), CheckOptions::any()).unwrap();
    assert!(verdict.notices.concat().contains("the second color for a takes back"), "{verdict:?}");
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
        assert!(
            default.notices[0].ends_with("checked against the closest search, Backtracking."),
            "{default:?}"
        );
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
