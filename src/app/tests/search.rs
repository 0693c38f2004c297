//! The search tree, the heat map and the jumps, against what watching every step gives.

use super::*;
use crate::timeline::{Assignment, TreeBuilder, Window};

pub(super) fn inkalas_run(algorithm: Algorithm) -> Run {
    Run::new(&examples::puzzle(GREEDY_FAILS), &RunOptions::default().algorithm(algorithm)).unwrap()
}

/// Each step of a run on Inkala's puzzle, and whether it is a guess by the rules of Sudoku.
fn watched(algorithm: Algorithm) -> (Run, Vec<(Step, bool)>) {
    let mut run = inkalas_run(algorithm);
    let mut colors = run.puzzle().givens().to_vec();
    let sees =
        |a: usize, b: usize| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
    let steps = run.by_ref().map(|step| {
        let is_free = |vertex: Vertex, color: Color| !(0..81).any(|other| sees(vertex.index(), other) && colors[other] == color);
        let is_guess = matches!(step, Step::Color { vertex, .. } if Color::up_to(9).filter(|&color| is_free(vertex, color)).count() > 1);
        step.apply(&mut colors);
        (step, is_guess)
    });
    let steps = steps.collect();
    (run, steps)
}

/// The guesses that stand after each number of steps.
fn paths(steps: &[(Step, bool)]) -> Vec<Vec<Assignment>> {
    let mut paths = vec![Vec::<Assignment>::new()];
    for (step, is_guess) in steps {
        let mut path = paths[paths.len() - 1].clone();
        match *step {
            Step::Color { vertex, color } if *is_guess => path.push(Assignment { vertex, color }),
            Step::Uncolor { vertex, .. } => path.retain(|guess| guess.vertex != vertex),
            _ => {}
        }
        paths.push(path);
    }
    paths
}

#[test]
fn every_sample_of_a_tree_lies_under_the_guesses_of_its_step() {
    let (run, steps) = watched(Algorithm::DsaturBacktracking);
    let paths = paths(&steps);
    for (first, last) in [(0, 18_282), (5000, 5400), (18_000, 18_282), (7, 600)] {
        let mut builder = TreeBuilder::new(run.timeline(), Window { first, last });
        let tree = std::iter::repeat_with(|| builder.grow(run.timeline())).flatten().next().unwrap();
        assert_eq!(tree.depths.len() as u64, (last - first).min(512) + 1);
        for sample in 0..tree.depths.len() {
            let expected = &paths[tree.step_of(sample) as usize];
            let over: Vec<_> = (0..tree.nodes.len())
                .filter(|&at| (tree.nodes[at].first..=tree.nodes[at].last).contains(&sample))
                .collect();
            assert_eq!(&over.iter().map(|&at| tree.nodes[at].guess).collect::<Vec<_>>(), expected);
            assert_eq!(tree.along(expected).collect::<Vec<_>>(), over);
        }
    }
}

#[test]
fn the_heat_of_a_vertex_is_its_colorings_so_far_less_the_first() {
    let (_, steps) = watched(Algorithm::DsaturBacktracking);
    let mut app = inkala("algo=dsatur-backtracking&step=18000&heat=1");
    app.perform(Move::Seek(5303));
    let colorings = |index| {
        steps[..5303]
            .iter()
            .filter(|(step, _)| matches!(step, Step::Color { vertex, .. } if vertex.index() == index))
            .count() as u64
    };
    assert_eq!(
        app.panes.picture.recolorings,
        (0..81).map(|index| colorings(index).saturating_sub(1)).collect::<Vec<_>>()
    );
}

#[test]
fn the_jumps_stop_before_each_guess_and_each_change_to_the_selected_vertex() {
    for algorithm in [Algorithm::Dsatur, Algorithm::DsaturBacktracking] {
        let (_, steps) = watched(algorithm);
        let changes = |step: &Step| matches!(step, Step::Color { vertex, .. } | Step::Uncolor { vertex, .. } if vertex.index() == 1);
        for action in [WatchAction::NextGuess, WatchAction::NextChange] {
            let mut app = inkala(&format!("algo={algorithm}&vertex=1"));
            let is_wanted = |&at: &usize| {
                if matches!(action, WatchAction::NextGuess) { steps[at].1 } else { changes(&steps[at].0) }
            };
            for expected in (1..steps.len()).filter(is_wanted).chain([steps.len()]).take(20) {
                assert_eq!(app.perform(action).step(), expected as u64);
            }
        }
    }
}

#[test]
fn zoom_keeps_the_cursor_in_view_and_a_press_goes_to_the_step_under_it() {
    let mut app = inkala("algo=dsatur-backtracking&step=5303");
    app.perform(TreeAction::Zoom { inward: true, place: None });
    assert_eq!(app.key("zoom"), format!("{}-{}", 5303 - 2285, 5303 + 2285));
    app.perform(TreeAction::Press { x: 0.0, y: 5.0, width: 300.0, height: 100.0 });
    assert_eq!(app.step(), 5303 - 2285);
    app.perform(Move::End);
    assert!(app.key("zoom").ends_with("-18282"));
    assert_eq!(app.reopened().address(), app.address());
}

#[test]
fn at_full_speed_no_vertex_flashes_three_times_a_second() {
    let mut app = App::new();
    app.perform(Action::OpenExample(BACKTRACKING_SUFFERS)).perform(Move::Speed(Some(0.7)));
    app.act(Move::RunOrPause).unwrap();
    let frames: Vec<_> = (0..300).map(|_| app.frame().then(|| app.colors().to_vec()).unwrap()).collect();
    assert!(app.step() > 3000);
    for (second, vertex) in frames.windows(62).flat_map(|second| (0..81).map(move |vertex| (second, vertex)))
    {
        // A flash is two changes.
        assert!(second.windows(2).filter(|pair| pair[0][vertex] != pair[1][vertex]).count() <= 6);
    }
}
