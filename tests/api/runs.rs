//! The step-by-step algorithms and their timeline.

use crate::common::*;
use proptest::prelude::*;
use sudoku_graph::{Algorithm, Color, Outcome, Run, RunOptions, State, Step, TieBreak};

fn any_options() -> impl Strategy<Value = RunOptions> {
    (prop::sample::select(Algorithm::ALL), prop::sample::select(TieBreak::ALL))
        .prop_map(|(algorithm, tie_break)| RunOptions::default().algorithm(algorithm).tie_break(tie_break))
}

fn tabu() -> RunOptions {
    RunOptions::default().algorithm(Algorithm::Tabu)
}

fn summary(state: &State) -> (u64, Vec<Color>, u64, u64, Outcome) {
    (state.step(), state.colors().to_vec(), state.colorings(), state.uncolorings(), state.outcome())
}

#[test]
fn every_algorithm_reproduces_its_reference_runs() {
    let hashes: Vec<[&str; 4]> = rows(include_str!("../fixtures/reference-hashes.tsv")).collect();
    for fields in rows::<10>(include_str!("../fixtures/reference-steps.tsv")) {
        let options = RunOptions::default()
            .algorithm(fields[2].parse().unwrap())
            .tie_break(fields[3].parse().unwrap_or_default());
        let mut run = Run::new(&puzzle(fields[1]), &options).unwrap();
        let written = |step| match step {
            Step::Color { vertex, color, .. } => format!("+{}:{color}", vertex.index()),
            other => format!("{other:?}"),
        };
        let first_five: Vec<_> = run.by_ref().take(5).map(written).collect();
        run.seek(0);
        let hash = StepHash::of(run.by_ref()).to_string();
        assert!(hashes.contains(&[fields[0], fields[2], fields[3], &hash]), "{fields:?} has the hash {hash}");
        let state = run.state();
        // Seeking has a loop of its own. The one run of 138 million steps is not played a second time for it.
        if state.step() < 1_000_000 {
            let mut seeker = Run::new(&puzzle(fields[1]), &options).unwrap();
            seeker.seek(u64::MAX);
            assert_eq!(summary(seeker.state()), summary(state), "{fields:?}");
        }
        let found = [
            state.colorings().to_string(),
            state.uncolorings().to_string(),
            (state.step() - state.colorings() - state.uncolorings()).to_string(),
            state.colors().iter().max().unwrap().to_string(),
            first_five.join(" "),
            state.colors().iter().map(|color| format!("{:X}", color.get())).collect(),
        ];
        assert_eq!(found, fields[4..], "{fields:?}");
        assert_eq!(state.outcome(), if fields[7] == "9" { Outcome::Solved } else { Outcome::ExtraColors });
    }
}

#[test]
fn a_run_on_clashing_givens_ends_at_step_zero() {
    for &algorithm in Algorithm::ALL {
        let mut run =
            Run::new(&puzzle(&TEXTBOOK.replacen("4.", "44", 1)), &RunOptions::default().algorithm(algorithm))
                .unwrap();
        assert_eq!(run.next(), None);
        assert_eq!((run.state().step(), run.state().outcome()), (0, Outcome::NoSolution));
    }
}

#[test]
fn a_run_on_a_full_board_is_solved_at_step_zero() {
    for &algorithm in Algorithm::ALL {
        let mut run =
            Run::new(&puzzle(TEXTBOOK_SOLUTION), &RunOptions::default().algorithm(algorithm)).unwrap();
        assert_eq!((run.state().outcome(), run.next()), (Outcome::Solved, None));
    }
}

#[test]
fn seeking_across_checkpoints_finds_the_states_that_stepping_passed() {
    let mut run =
        Run::new(&puzzle(INKALA), &RunOptions::default().algorithm(Algorithm::DsaturBacktracking)).unwrap();
    let mut passed = Vec::new();
    while run.nth(996).is_some() {
        passed.push(summary(run.state()));
    }
    assert_eq!(passed.len(), (9171 + 9111) / 997);
    for state in passed.into_iter().rev() {
        run.seek(state.0);
        assert_eq!(summary(run.state()), state);
    }
}

#[test]
fn tabu_search_colors_everything_and_then_recolors_only_vertices_that_clash() {
    let given = puzzle(TEXTBOOK);
    let mut run = Run::new(&given, &tabu()).unwrap();
    assert!(run.by_ref().take(50).all(|step| matches!(step, Step::Color { .. })));
    while run.state().outcome() == Outcome::Running {
        let before = run.state().colors().to_vec();
        let Some(Step::Recolor { vertex, color, from, .. }) = run.next() else { panic!("no recoloring") };
        let clashes = |other: usize| must_differ(81, vertex.index(), other) && before[other] == from;
        assert!(from == before[vertex.index()] && color != from && (0..81).any(clashes));
    }
    assert_eq!(run.state().colors(), puzzle(TEXTBOOK_SOLUTION).givens());
}

#[test]
fn tabu_search_gives_up_on_a_triangle_with_two_colors_after_ten_million_steps() {
    let mut run = Run::new(&puzzle("p edge 3 3\ne 1 2\ne 2 3\ne 1 3"), &tabu().colors(2)).unwrap();
    run.seek(u64::MAX);
    assert_eq!((run.state().outcome(), run.state().step()), (Outcome::Stuck, 10_000_000));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_state_is_a_proper_partial_coloring(puzzle in random_puzzles(), options in any_options()) {
        let mut run = Run::new(&puzzle, &options).unwrap();
        let may_clash = TieBreak::ALL.iter().any(|&tie_break| options == tabu().tie_break(tie_break));
        for _ in 0..150 {
            let running = run.state().outcome() == Outcome::Running;
            prop_assert_eq!(run.next().is_some(), running);
            prop_assert!(may_clash || is_proper(run.state().colors()));
            prop_assert!(keeps_givens(&puzzle, run.state().colors()));
        }
    }

    #[test]
    fn seeking_to_n_equals_n_steps(
        puzzle in random_puzzles(),
        options in any_options(),
        steps in prop::collection::vec(prop_oneof![0..60_usize, 0..4000_usize], 1..5),
    ) {
        let mut seeker = Run::new(&puzzle, &options).unwrap();
        for step in steps {
            seeker.seek(step as u64);
            let mut stepper = Run::new(&puzzle, &options).unwrap();
            stepper.by_ref().take(step).for_each(drop);
            prop_assert_eq!(summary(seeker.state()), summary(stepper.state()));
            prop_assert_eq!(seeker.next(), stepper.next());
        }
    }

    #[test]
    fn a_run_ends_and_tells_the_truth(
        puzzle in random_puzzles(),
        algorithm in prop::sample::select(Algorithm::ALL),
        tie_break in prop::sample::select(TieBreak::ALL),
    ) {
        const BUDGET: u64 = 50_000;
        let mut run = Run::new(&puzzle, &RunOptions::default().algorithm(algorithm).tie_break(tie_break)).unwrap();
        run.seek(BUDGET);
        let searches = [Algorithm::Backtracking, Algorithm::DsaturBacktracking].contains(&algorithm);
        match run.state().outcome() {
            Outcome::Solved => prop_assert!(solves(&puzzle, run.state().colors())),
            Outcome::NoSolution => prop_assert_eq!(puzzle.count(1), 0),
            Outcome::ExtraColors => {
                let colors = run.state().colors();
                prop_assert!(!searches && is_proper(colors) && !colors.contains(&Color::NONE));
                prop_assert!(keeps_givens(&puzzle, colors) && !solves(&puzzle, colors));
            }
            Outcome::Stuck => prop_assert!(algorithm == Algorithm::Strategies && puzzle.count(2) != 1),
            Outcome::Running if algorithm == Algorithm::Tabu => prop_assert_eq!(run.state().step(), BUDGET),
            // Only a search of the large board can need so many steps, and then it has taken them all.
            Outcome::Running => {
                prop_assert!(searches && puzzle.givens().len() == 81 && run.state().step() == BUDGET);
            }
            other => panic!("{other:?}"),
        }
    }
}
