//! Right logs in each form and way of counting, half of them with one planted clash. The solver is this file's own.

use proptest::prelude::*;
use sudoku_graph::{Algorithm, CheckOptions, GraphOptions, Puzzle, Vertex, check};

const SOLVED: [&str; 2] =
    ["1234341221434321", "812753649943682175675491283154237896369845721287169534521974368438526917796318452"];

#[derive(Clone, Debug)]
struct Problem {
    puzzle: Puzzle,
    /// The side of a board.
    side: Option<usize>,
    /// The number of colors of a search. Without one, the solver is first-fit.
    k: Option<usize>,
}

/// A vertex from 0 and its color from 1, or 0 for none.
type Event = (usize, usize);

impl Problem {
    fn neighbors(&self, at: usize) -> impl Iterator<Item = usize> {
        let vertex = Vertex::new(at as u16);
        self.puzzle.graph().neighbors(vertex).iter().map(|neighbor| neighbor.index())
    }

    /// Notes each event, with a color that would have clashed in its place, if there is one.
    fn solve(&self, colors: &mut [usize], events: &mut Vec<(Event, Option<usize>)>) -> bool {
        let Some(at) = colors.iter().position(|&color| color == 0) else { return true };
        let taken: Vec<_> =
            self.neighbors(at).map(|other| colors[other]).filter(|&color| color > 0).collect();
        for color in (1..=self.k.unwrap_or(colors.len())).filter(|color| !taken.contains(color)) {
            colors[at] = color;
            events.push(((at, color), taken.first().copied()));
            if self.solve(colors, events) {
                return true;
            }
            colors[at] = 0;
            events.push(((at, 0), None));
        }
        false
    }
}

fn boards() -> impl Strategy<Value = Problem> {
    (0..2usize, prop::collection::vec(0..81usize, 1..60), any::<bool>()).prop_map(
        |(board, blanks, searches)| {
            let (mut cells, side) = (SOLVED[board].as_bytes().to_vec(), [4, 9][board]);
            for blank in blanks {
                cells[blank % (side * side)] = b'.';
            }
            let puzzle = String::from_utf8(cells).unwrap().parse().unwrap();
            Problem { puzzle, side: Some(side), k: searches.then_some(side) }
        },
    )
}

fn graphs() -> impl Strategy<Value = Problem> {
    let edges = prop::collection::vec((0..12usize, 1..12usize), 2..24);
    (3..12usize, edges, prop::option::of(2..5usize)).prop_map(|(count, edges, k)| {
        let edges = edges.iter().map(|&(a, gap)| (a % count, (a + gap) % count)).filter(|(a, b)| a != b);
        let puzzle = Puzzle::from_edges(
            count,
            edges.map(|(a, b)| (Vertex::new(a as u16), Vertex::new(b as u16))),
            GraphOptions::default(),
        )
        .unwrap();
        Problem { puzzle, side: None, k }
    })
}

#[derive(Clone, Debug)]
struct Style {
    form: usize,
    vertices_from: usize,
    colors_from: usize,
    /// What is printed for no color. Without it, uncolorings are left out.
    none: Option<&'static str>,
}

fn styles() -> impl Strategy<Value = Style> {
    let none = prop::option::of(prop::sample::select(&["0", "-1", ".", "None"][..]));
    (0..7usize, 0..2usize, 0..2usize, none).prop_map(|(form, vertices_from, colors_from, none)| Style {
        form,
        vertices_from,
        colors_from,
        none,
    })
}

impl Style {
    fn line(&self, (at, color): Event, side: Option<usize>, step: usize) -> String {
        let value = match (color, self.none) {
            (0, Some("0")) if self.colors_from == 0 => "-1".into(),
            (0, none) => none.unwrap().into(),
            _ => (color - 1 + self.colors_from).to_string(),
        };
        let (number, cell) = (at + self.vertices_from, side.map(|side| (at / side, at % side)));
        let position = cell.map(|(row, column)| (row + self.vertices_from, column + self.vertices_from));
        let kind = if color == 0 { "uncolor" } else { "color" };
        match (self.form, cell, position) {
            (0, Some((row, column)), _) => format!("r{}c{}={value}", row + 1, column + 1),
            (0, ..) => format!("12:00:01 INFO v{} = {value}", at + 1),
            (1, ..) => format!("{number}={value}"),
            (2, _, Some((row, column))) => format!("grid[{row}][{column}] = {value}"),
            (2 | 3, ..) => format!("color[{number}] = {value}"),
            (4, _, Some((row, column))) => format!("({row}, {column}, {value})"),
            (4 | 5, ..) => format!("{number} {value}"),
            _ => format!("{step},{kind},{at},,,{color}"),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_verdict_is_true_or_a_question_and_true_once_that_is_answered(
        problem in prop_oneof![boards(), graphs()],
        mut style in styles(),
        planted in prop::option::of(any::<prop::sample::Index>()),
    ) {
        style.colors_from = if problem.side.is_some() { 1 } else { style.colors_from };
        let mut colors: Vec<_> = problem.puzzle.givens().iter().map(|given| usize::from(given.get())).collect();
        let mut events = Vec::new();
        problem.solve(&mut colors, &mut events);
        let steps = events.len() as u64;
        events.retain(|((_, color), _)| *color > 0 || style.none.is_some());

        let places: Vec<_> = (0..events.len()).filter(|&at| events[at].1.is_some()).collect();
        let planted = planted.filter(|_| !places.is_empty()).map(|index| *index.get(&places));
        if let Some(at) = planted {
            events[at].0.1 = events[at].1.unwrap();
        }
        let lines = events.iter().zip(1..).map(|(&(event, _), step)| style.line(event, problem.side, step) + "\n");
        let log: String = lines.collect();

        let algorithm = if problem.k.is_some() { Algorithm::Backtracking } else { Algorithm::Greedy };
        let own = CheckOptions { algorithm: Some(algorithm), colors: problem.k.map(|k| k as u16), ..Default::default() };
        for options in [own, CheckOptions::any()] {
            let told = CheckOptions {
                vertices_from: Some(style.vertices_from as u8),
                colors_from: Some(style.colors_from as u8),
                ..options.clone()
            };
            let verdict = check(&problem.puzzle, &log, told).unwrap();
            prop_assert_eq!(verdict.fault.as_ref().map(|fault| fault.line - 1), planted, "{}{:?}", log, verdict);
            match &verdict.fault {
                Some(fault) => prop_assert!(fault.message.contains("is not free"), "{}{:?}", log, fault),
                None => prop_assert!(options.any || (verdict.complete, verdict.steps) == (true, steps), "{}{:?}", log, verdict),
            }
            match check(&problem.puzzle, &log, options) {
                Ok(untold) => prop_assert_eq!((untold.fault, untold.steps), (verdict.fault, verdict.steps), "{}", log),
                Err(error) => prop_assert!(error.to_string().contains("count from 0 or from 1?"), "{}", error),
            }
        }
    }
}
