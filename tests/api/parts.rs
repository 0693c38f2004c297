//! Algorithms built from parts. Expected runs are those of `fixtures/reference-parts.tsv`.

use crate::common::*;
use proptest::prelude::*;
use sudoku_graph::{
    Algorithm, Color, ColorOrder, Lookahead, Order, Outcome, Puzzle, Run, RunOptions, Step, Vertex,
};

const REFERENCE: &str = include_str!("../fixtures/reference-parts.tsv");

fn options(algorithm: Algorithm) -> RunOptions {
    RunOptions::default().algorithm(algorithm)
}

fn check_reference(puzzle: &Puzzle, row: [&str; 10]) {
    let [_, algorithm, order, lookahead, color_order, colors, expected @ ..] = row;
    let mut parts = options(algorithm.parse().unwrap());
    if let Ok(order) = order.parse() {
        parts = parts.order(order);
    }
    if let (Ok(lookahead), Ok(color_order)) = (lookahead.parse(), color_order.parse()) {
        parts = parts.lookahead(lookahead).color_order(color_order);
    }
    if let Ok(k) = colors.parse() {
        parts = parts.colors(k);
    }
    let mut run = Run::new(puzzle, &parts).unwrap();
    let written = |step| match step {
        Step::Color { vertex, color, .. } => format!("+{}:{color}", vertex.index()),
        Step::Uncolor { vertex, color, .. } => format!("-{}:{color}", vertex.index()),
        other => panic!("{other:?}"),
    };
    let first: Vec<_> = run.by_ref().take(6).map(written).collect();
    run.seek(u64::MAX);
    let state = run.state();
    let highest = state.colors().iter().max().filter(|_| state.outcome() != Outcome::NoSolution);
    let found = [
        state.colorings().to_string(),
        state.uncolorings().to_string(),
        highest.map_or("none".into(), Color::to_string),
        first.join(" "),
    ];
    assert_eq!(found, expected, "{row:?}");
}

#[test]
fn every_combination_reproduces_its_reference_run_on_a_sudoku() {
    let sudokus: Vec<_> = rows::<10>(REFERENCE).filter(|row| !row[0].ends_with(".col")).collect();
    assert_eq!(sudokus.len(), 38);
    for row in sudokus {
        check_reference(&puzzle(row[0]), row);
    }
}

#[test]
#[ignore = "needs the public data"]
fn every_combination_reproduces_its_reference_run_on_a_dimacs_instance() {
    let folder = std::env::var("SUDOKU_GRAPH_SHARED").expect("run this through `cargo xtask check <folder>`");
    for row in rows::<10>(REFERENCE).filter(|row| row[0].ends_with(".col")) {
        check_reference(&puzzle(&std::fs::read_to_string(format!("{folder}/data/{}", row[0])).unwrap()), row);
    }
}

fn vertices_colored(puzzle: &Puzzle, parts: RunOptions) -> Vec<usize> {
    let vertex =
        |step| if let Step::Color { vertex, .. } = step { vertex.index() } else { panic!("{step:?}") };
    Run::new(puzzle, &parts.algorithm(Algorithm::Greedy)).unwrap().map(vertex).collect()
}

#[test]
fn each_order_is_what_its_rule_says() {
    // A triangle 1 2 3, with the tail 3 4 5 and the leaf 0 on 4.
    let graph = puzzle("p edge 6 6\ne 2 3\ne 2 4\ne 3 4\ne 4 5\ne 5 6\ne 1 5");
    let order = |order| vertices_colored(&graph, RunOptions::default().order(order));
    assert_eq!(order(Order::Index), [0, 1, 2, 3, 4, 5]);
    assert_eq!(order(Order::LargestFirst), [3, 4, 1, 2, 0, 5]);
    assert_eq!(order(Order::SmallestLast), [3, 2, 1, 4, 5, 0]);
    assert_eq!(
        vertices_colored(&graph, RunOptions::default().own_order([4, 2].map(Vertex::new))),
        [4, 2, 0, 1, 3, 5]
    );
}

#[test]
fn a_random_order_has_every_blank_once_and_follows_its_seed() {
    let shuffled =
        |seed| vertices_colored(&puzzle(INKALA), RunOptions::default().order(Order::Random).seed(seed));
    assert_eq!(shuffled("a"), shuffled("a"));
    assert_ne!(shuffled("a"), shuffled("b"));
    let mut sorted = shuffled("a");
    sorted.sort_unstable();
    assert_eq!(sorted, INKALA.match_indices('.').map(|(cell, _)| cell).collect::<Vec<_>>());
}

/// The steps of backtracking by number, straight from the definitions: all domains anew in every state.
fn by_definition(
    graph: &Puzzle,
    colors: &mut [u16],
    rules: (u16, Lookahead, ColorOrder),
    steps: &mut Vec<i32>,
) -> bool {
    let (k, lookahead, color_order) = rules;
    let around =
        |vertex: usize| graph.graph().neighbors(Vertex::new(vertex as u16)).iter().map(|other| other.index());
    let free = |vertex| (1..=k).filter(|&color| around(vertex).all(|other| colors[other] != color)).collect();
    let mut domains: Vec<Vec<u16>> = (0..colors.len()).map(free).collect();
    let blanks: Vec<_> = (0..colors.len()).filter(|&vertex| colors[vertex] == 0).collect();
    for &vertex in blanks
        .iter()
        .cycle()
        .take(blanks.len().pow(2))
        .filter(|_| matches!(lookahead, Lookahead::Arc | Lookahead::Cliques))
    {
        if let [only] = domains[vertex][..] {
            around(vertex).for_each(|other| domains[other].retain(|&color| color != only));
        }
    }
    if lookahead != Lookahead::None && blanks.iter().any(|&vertex| domains[vertex].is_empty()) {
        return false;
    }
    let Some(&vertex) = blanks.first() else { return true };
    let mut domain = domains[vertex].clone();
    if color_order == ColorOrder::LeastConstraining {
        let could_take = |other: usize, color| colors[other] == 0 && domains[other].contains(&color);
        domain.sort_by_key(|&color| around(vertex).filter(|&other| could_take(other, color)).count());
    }
    for color in domain {
        colors[vertex] = color;
        steps.push(color.into());
        if by_definition(graph, colors, rules, steps) {
            return true;
        }
        colors[vertex] = 0;
        steps.push(-i32::from(color));
    }
    false
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn lookahead_and_color_order_follow_their_definitions(
        edges in prop::collection::vec((1..=8, 1..=8), 0..24),
        k in prop_oneof![8 => 0..5_u16, 1 => Just(70)],
        lookahead in prop::sample::select(Lookahead::ALL),
        color_order in prop::sample::select(ColorOrder::ALL),
    ) {
        let graph = puzzle(&edges.iter().fold("p edge 8 0".to_owned(), |text, (a, b)| format!("{text}\ne {a} {b}")));
        let mut expected = Vec::new();
        let is_solved = by_definition(&graph, &mut [0; 8], (k, lookahead, color_order), &mut expected);
        let parts = RunOptions::default().lookahead(lookahead).color_order(color_order);
        let mut run = Run::new(&graph, &parts.algorithm(Algorithm::Backtracking).colors(k)).unwrap();
        let signed = |step| match step {
            Step::Color { color, .. } => i32::from(color.get()),
            Step::Uncolor { color, .. } => -i32::from(color.get()),
            other => panic!("{other:?}"),
        };
        prop_assert_eq!(run.by_ref().map(signed).collect::<Vec<_>>(), expected);
        prop_assert_eq!(run.state().outcome(), if is_solved { Outcome::Solved } else { Outcome::NoSolution });
    }
}
