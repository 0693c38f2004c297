//! Graphs that are built in code, and givens on them.

use proptest::collection::vec;
use proptest::prelude::*;
use sudoku_graph::{Algorithm, Color, Error, GraphOptions, Outcome, Puzzle, Run, RunOptions, Vertex};

const SIZE: usize = 5;

fn build(count: usize, edges: &[(u16, u16)], options: GraphOptions) -> Result<Puzzle, Error> {
    Puzzle::from_edges(count, edges.iter().map(|&(a, b)| (Vertex::new(a), Vertex::new(b))), options)
}

fn givens(colors: &[u16]) -> GraphOptions {
    GraphOptions::default().givens(colors.iter().copied().map(Color::new))
}

#[test]
fn a_graph_is_written_with_its_names_and_givens_and_read_back() {
    let puzzle =
        build(3, &[(2, 1), (0, 1), (1, 0)], givens(&[0, 0, 12]).names(["Art", " Zoë B ", "=1+1"])).unwrap();
    let text = "p edge 3 2\nc name 1 Art\nc name 2 Zoë B\nc name 3 =1+1\nc given 3 12\ne 1 2\ne 2 3\n";
    assert_eq!(puzzle.to_string(), text);
    assert_eq!(text.parse(), Ok(puzzle));
}

#[test]
fn a_comment_that_does_not_fit_is_ignored_with_a_notice() {
    for (comment, words) in [
        ("c given 3 1", "given of vertex 3"),
        ("c given 1 70000", "above 5,000"),
        ("c place 1 5 1001", "outside 0 to 1,000"),
        ("c place 1 5 5", "vertex 2 has none"),
    ] {
        let reading = Puzzle::read(format!("p edge 2 1\nc given by me\n{comment}\ne 1 2"));
        assert_eq!(reading.puzzles, [build(2, &[(0, 1)], GraphOptions::default()).unwrap()]);
        assert!(reading.problems[0].message.contains(words), "{:?}", reading.problems);
    }
}

#[test]
fn a_wrong_argument_is_named() {
    let (none, names) = (GraphOptions::default, |names: [&str; 2]| GraphOptions::default().names(names));
    for (result, message) in [
        (build(5001, &[], none()), "vertices is 5,001, but the limit is 5,000."),
        (
            build(2, &[(0, 1), (2, 0)], none()),
            "edges[1] has vertex 2, but the graph has only 2, numbered from 0.",
        ),
        (build(2, &[(1, 1)], none()), "edges[0] joins vertex 1 to itself."),
        (build(3, &[], names(["a", "b"])), "names needs one item for each vertex, 3, but has 2."),
        (build(2, &[], names(["a", "a "])), "names[0] and names[1] are both \"a\"."),
        (build(2, &[], names(["a", ""])), "names[1] is empty."),
        (build(2, &[], names(["a\u{1}b", "c"])), "names[0] has a control character."),
        (build(2, &[], givens(&[1])), "givens needs one item for each vertex, 2, but has 1."),
        (build(1, &[], givens(&[5001])), "givens[0] is 5,001, but the limit is 5,000."),
    ] {
        assert_eq!(result, Err(Error::Invalid(message.into())));
    }
}

fn extends(colors: &[u16], edges: &[(u16, u16)], givens: &[u16]) -> bool {
    edges.iter().all(|&(a, b)| colors[usize::from(a)] != colors[usize::from(b)])
        && colors.iter().zip(givens).all(|(&color, &given)| color > 0 && (given == 0 || color == given))
}

/// Tries every way to give each vertex one of `k` colors.
fn has_coloring(k: u16, edges: &[(u16, u16)], givens: &[u16]) -> bool {
    let coloring =
        |number: u16| (0..SIZE as u32).map(|place| number / k.pow(place) % k + 1).collect::<Vec<_>>();
    (0..k.pow(SIZE as u32)).any(|number| extends(&coloring(number), edges, givens))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn every_algorithm_keeps_the_givens_and_tells_the_truth(
        mut edges in vec((0..SIZE as u16, 0..SIZE as u16), 0..9),
        fixed in vec(prop_oneof![12 => Just(0), 4 => 1..5_u16, 1 => Just(40)], SIZE),
        k in 1..5_u16,
    ) {
        edges.retain(|(a, b)| a != b);
        let puzzle = build(SIZE, &edges, givens(&fixed)).unwrap();
        let is_possible = has_coloring(k, &edges, &fixed);
        for &algorithm in Algorithm::ALL {
            let mut run = Run::new(&puzzle, &RunOptions::default().algorithm(algorithm).colors(k)).unwrap();
            run.seek(2000);
            let colors: Vec<_> = run.state().colors().iter().map(|color| color.get()).collect();
            let (is_proper, is_within) = (extends(&colors, &edges, &fixed), colors.iter().all(|&color| color <= k));
            match run.state().outcome() {
                Outcome::Solved => prop_assert!(is_proper && is_within, "{algorithm}"),
                Outcome::ExtraColors => prop_assert!(is_proper && !is_within, "{algorithm}"),
                Outcome::NoSolution => prop_assert!(!is_possible, "{algorithm}"),
                _ => prop_assert!(!algorithm.to_string().ends_with("backtracking"), "{algorithm}"),
            }
        }
    }
}
