//! Graphs that are no Sudoku: reading them, and coloring them.

use crate::common::seeded;
use proptest::prelude::*;
use sudoku_graph::{
    Algorithm, Color, Format, GraphOptions, Outcome, Puzzle, Run, RunOptions, Severity, State, Vertex,
};

const GREEDY: [Algorithm; 3] = [Algorithm::Dsatur, Algorithm::DsaturInterchange, Algorithm::MatulaDsatur];

fn dimacs(count: usize, edges: &[(usize, usize)]) -> String {
    let lines: String = edges.iter().map(|(a, b)| format!("e {} {}\n", a + 1, b + 1)).collect();
    format!("p edge {count} {}\n{lines}", edges.len())
}

fn edges_of(puzzle: &Puzzle) -> Vec<(usize, usize)> {
    puzzle.graph().edges().map(|(a, b)| (a.index(), b.index())).collect()
}

fn end(puzzle: &Puzzle, options: RunOptions) -> State {
    let mut run = Run::new(puzzle, &options).unwrap();
    run.seek(u64::MAX);
    run.state().clone()
}

fn highest(state: &State) -> u16 {
    state.colors().iter().map(|color| color.get()).max().unwrap_or(0)
}

#[test]
fn a_file_with_the_usual_flaws_reads_with_a_notice_for_each_assumption() {
    let text = "c FILE: odd.col\r\nc\r\n\r\np col 4 2\r\nn 1 7\r\ne 2 1\r\ne  1\t2\r\ne 3 3\r\ne 2 6 \r\n";
    let reading = Puzzle::read(text);
    assert_eq!(reading.puzzles[0].graph().vertex_count(), 6);
    assert_eq!(edges_of(&reading.puzzles[0]), [(0, 1), (1, 5)]);
    let problems: Vec<_> = reading.problems.iter().map(|problem| (problem.line, problem.severity)).collect();
    assert_eq!(problems, [(4, Severity::Notice), (8, Severity::Notice)]);
    assert!(reading.problems[1].message.contains("self-loop at 3"));
    for (format, doubtful) in [(Format::Auto, "p edge 3 1\ne 1 2\ne 2 3"), (Format::Edges, "a\nb")] {
        assert_eq!(Puzzle::read_as(doubtful, format).problems[0].severity, Severity::Notice);
    }
}

#[test]
fn an_edge_list_keeps_its_names_and_is_never_guessed() {
    let text = "# Exams\nC#;F#\nCôte d'Ivoire; \"C#\"\nArt History;F#\n\nMusic\n";
    assert!(Puzzle::read(text).puzzles.is_empty());
    let puzzle = &Puzzle::read_as(text, Format::Edges).puzzles[0];
    let names = "c name 1 C#\nc name 2 F#\nc name 3 Côte d'Ivoire\nc name 4 Art History\nc name 5 Music\n";
    assert_eq!(puzzle.to_string(), format!("p edge 5 3\n{names}e 1 2\ne 1 3\ne 2 4\n"));
    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
}

#[test]
fn a_bad_line_loses_the_graph_and_is_named() {
    let crowd: String = (0..5001).map(|number| format!("v{number}\n")).collect();
    for (format, text, expected) in [
        (Format::Auto, "p edge 3 2\ne 1 2\ne 0 1", "Line 3: there is no vertex 0"),
        (Format::Auto, "p edge 3 2\ne 1 x", "Line 2: \"e 1 x\" is not a line such as \"e 1 2\""),
        (Format::Auto, "p edge 3 2\ne 1 2 e 2 3", "Line 2: \"e 1 2 e 2 3\" is not a line"),
        (Format::Auto, "p edge three 2", "Line 1: \"p edge three 2\" is not a line such as"),
        (Format::Auto, "e 1 2", "Line 1: an edge comes before"),
        (Format::Auto, "p edge 1 0\np edge 1 0", "Line 2: a second \"p\" line"),
        (Format::Auto, "p edge 5001 0", "Line 1: the graph has more than the limit of 5,000 vertices"),
        (
            Format::Auto,
            "p edge 99999999999999999999999 0",
            "Line 1: the graph has more than the limit of 5,000",
        ),
        (Format::Auto, "p edge 9 1000001", "Line 1: the graph has more than the limit of 1,000,000 edges"),
        (Format::Auto, "p edge 9 1\ne 1 70000", "Line 2: the graph has more than the limit of 5,000"),
        (
            Format::Auto,
            "p edge 3 3\ne 1 2",
            "Line 1: the header says 3 edges, but the file has 1, so it is cut",
        ),
        (Format::Dimacs, "c nothing", "No graph found."),
        (Format::Edges, "\n", "No graph found."),
        (Format::Edges, "a b\nArt History Math", "Line 2: \"Art,History,Math\" is more than two names"),
        (Format::Edges, &crowd, "Line 5001: the graph has more than the limit of 5,000 vertices"),
    ] {
        let reading = Puzzle::read_as(text, format);
        assert!(
            reading.puzzles.is_empty() && reading.problems[0].message.starts_with(expected),
            "{reading:?}"
        );
    }
}

#[test]
fn a_complete_graph_needs_a_color_for_each_vertex() {
    for count in [0, 1, 300] {
        let pairs: Vec<_> = (0..count).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
        let puzzle: Puzzle = dimacs(count, &pairs).parse().unwrap();
        let search = RunOptions::default().algorithm(Algorithm::DsaturBacktracking).colors(count as u16);
        for options in
            GREEDY.map(|algorithm| RunOptions::default().algorithm(algorithm)).into_iter().chain([search])
        {
            let state = end(&puzzle, options);
            assert_eq!((state.outcome(), highest(&state)), (Outcome::Solved, count as u16));
        }
    }
}

#[test]
fn a_sudoku_can_be_run_with_another_number_of_colors() {
    let search = RunOptions::default().algorithm(Algorithm::Backtracking);
    for (text, colors, outcome) in [
        ("................", 3, Outcome::NoSolution),
        ("4...............", 3, Outcome::NoSolution),
        ("12....3........4", 5, Outcome::Solved),
    ] {
        assert_eq!(end(&text.parse().unwrap(), search.clone().colors(colors)).outcome(), outcome);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_coloring_is_proper_and_a_search_fails_only_where_trying_all_does(
        listed in prop::collection::vec((0..7_usize, 0..7_usize), 0..24),
        k in 0..5_usize,
    ) {
        let puzzle: Puzzle = dimacs(7, &listed).parse().unwrap();
        let mut edges: Vec<_> = listed.iter().filter(|(a, b)| a != b).map(|&(a, b)| (a.min(b), a.max(b))).collect();
        edges.sort_unstable();
        edges.dedup();
        prop_assert_eq!(&edges_of(&puzzle), &edges);
        let is_proper = |state: &State| edges.iter().all(|&(a, b)| state.colors()[a] != state.colors()[b]);
        let digit = |number: usize, place: usize| number / k.pow(place as u32) % k;
        let is_colorable = (0..k.pow(7)).any(|all| edges.iter().all(|&(a, b)| digit(all, a) != digit(all, b)));

        let options = RunOptions::default().colors(k as u16);
        for algorithm in [Algorithm::Backtracking, Algorithm::DsaturBacktracking] {
            let state = end(&puzzle, options.clone().algorithm(algorithm));
            prop_assert_eq!(state.outcome(), if is_colorable { Outcome::Solved } else { Outcome::NoSolution });
            prop_assert!(!is_colorable || is_proper(&state));
        }
        for algorithm in GREEDY {
            let state = end(&puzzle, options.clone().algorithm(algorithm));
            prop_assert!(is_proper(&state));
            prop_assert_eq!(state.outcome() == Outcome::ExtraColors, usize::from(highest(&state)) > k);
        }
    }

    #[test]
    fn any_text_gives_a_graph_that_reads_back_or_an_error(
        text in "(p edge [0-9] 3\n)?(([ecnp] |c name )?([0-9]{1,2}|[a-cé,#\t ]{1,3}|.)( [0-9a]{1,2})?[\r\n]){0,6}",
    ) {
        for format in [Format::Dimacs, Format::Edges] {
            let reading = Puzzle::read_as(&text, format);
            match reading.puzzles.first() {
                Some(puzzle) => prop_assert_eq!(puzzle, &puzzle.to_string().parse().unwrap()),
                None => prop_assert_eq!(reading.problems[0].severity, Severity::Error),
            }
        }
    }
}

#[test]
#[ignore = "needs the public data"]
fn dsatur_uses_the_published_number_of_colors_on_each_dimacs_instance() {
    let folder = std::env::var("SUDOKU_GRAPH_SHARED").expect("run this through `cargo xtask check <folder>`");
    let read = |name: &str| std::fs::read_to_string(format!("{folder}/data/graphs/{name}")).unwrap();
    for (file, colors) in read("dsatur-colors.tsv").lines().skip(1).filter_map(|line| line.split_once('\t')) {
        assert_eq!(
            highest(&end(&read(file).parse().unwrap(), RunOptions::default())).to_string(),
            colors,
            "{file}"
        );
    }
}

#[test]
fn tabu_has_colors_beyond_those_of_the_givens_and_is_refused_without_any() {
    let spokes = (1..=100).map(|leaf| (Vertex::new(0), Vertex::new(leaf)));
    let star =
        Puzzle::from_edges(101, spokes, GraphOptions::default().givens((0..=100).map(Color::new))).unwrap();
    let tabu = RunOptions::default().algorithm(Algorithm::Tabu);
    assert_eq!(end(&star, tabu.clone().colors(101)).colors()[0], Color::new(101));
    assert!(Run::new(&star, &tabu).is_err());
}
