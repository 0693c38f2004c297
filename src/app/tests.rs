//! The page's behavior, driven through actions and read from the screen, with a clock that the test owns.

use super::examples::{BACKTRACKING_SUFFERS, GREEDY_FAILS};
use super::player::Move;
use super::*;
use crate::coloring::{Algorithm, Run, TieBreak};
use crate::timeline::Step;

impl App {
    /// Lets frames pass until nothing moves.
    fn settle(&mut self) -> &mut Self {
        while self.frame() {}
        self
    }

    fn frame(&mut self) -> bool {
        self.tick(16.0);
        let working = (0..20).all(|_| self.work());
        self.compose(16.0) || working
    }

    pub(super) fn perform(&mut self, action: Action) -> &mut Self {
        self.act(action).unwrap();
        self.settle()
    }

    pub(super) fn sentence(&self) -> String {
        self.screen().story.sentence.into_iter().map(|span| span.text).collect()
    }

    pub(super) fn at(fragment: &str) -> Self {
        let mut app = Self::new();
        app.perform(Action::OpenLink(fragment.into()));
        app
    }
}

fn inkala(rest: &str) -> App {
    App::at(&format!("p={}&{rest}", EXAMPLES[GREEDY_FAILS].puzzle()))
}

#[test]
fn each_example_teaches_what_its_title_says() {
    let endings = [
        ("31 givens · one solution", "Solved in 50 steps"),
        ("21 givens · one solution", "Greedy failed. It needed 11 colors"),
        ("17 givens · one solution", "Solved in 138,350,568 steps"),
        ("32 givens · no solution", "No solution. In"),
        ("0 givens · several solutions", "Greedy failed. It needed 10 colors"),
        ("4 givens · one solution", "Solved in 12 steps"),
    ];
    assert_eq!(endings.len(), EXAMPLES.len());
    for (index, (facts, ending)) in endings.into_iter().enumerate() {
        let mut app = App::new();
        app.perform(Action::OpenExample(index)).perform(Action::Move(Move::End));
        assert_eq!(app.screen().puzzle.facts, facts);
        assert!(app.sentence().starts_with(ending), "{}", app.sentence());
        assert!(!app.screen().story.offers.is_empty());
    }
}

#[test]
fn the_reason_names_the_vertex_that_the_step_colors() {
    for (&algorithm, &tie_break) in
        Algorithm::ALL.iter().flat_map(|a| TieBreak::ALL.iter().map(move |t| (a, t)))
    {
        let options = RunOptions { algorithm, tie_break };
        let mut run = Run::new(&EXAMPLES[GREEDY_FAILS].puzzle(), options);
        while let Some(reason) = run.reason().filter(|_| run.state().step() < 400) {
            match run.next() {
                Some(Step::Color { vertex, .. }) => assert_eq!(reason.choice().vertex, vertex),
                _ => assert!(run.state().colors()[reason.choice().vertex.index()].is_none()),
            }
        }
    }
}

#[test]
fn the_first_wrong_choice_is_the_first_step_that_departs_from_the_solution() {
    // The reference run begins +69:3 +60:5, and the published solution has 9 and 3 there.
    let mut app = inkala("step=60");
    assert_eq!(app.perform(Action::FirstWrongChoice).screen().transport.step, 0.0);
    assert!(app.sentence().starts_with("3 and 9 are free at r8c7, and it guesses 3."));
}

#[test]
fn next_dead_end_stops_between_a_coloring_and_an_uncoloring() {
    let mut app = inkala("algo=backtracking");
    let steps: Vec<_> = Run::new(app.subject.puzzle(), app.solve.options()).take(200).collect();
    let dead_ends =
        (1..200).filter(|&n| matches!(steps[n - 1..=n], [Step::Color { .. }, Step::Uncolor { .. }]));
    for step in dead_ends {
        assert_eq!(app.perform(Action::NextDeadEnd).screen().transport.step, step as f64);
        assert!(app.sentence().starts_with("Dead end."));
    }
}

#[test]
fn quick_presses_of_step_are_all_counted() {
    let mut app = inkala("step=3");
    (0..5).for_each(|_| app.act(Action::Move(Move::Step)).unwrap());
    assert_eq!(app.perform(Action::Move(Move::Back)).screen().transport.step, 7.0);
}

#[test]
fn a_link_reopens_its_moment() {
    let app = inkala("algo=dsatur-backtracking&tie=index&step=5303&layout=boxes");
    assert_eq!(app.screen().transport.step, 5303.0);
    assert_eq!(App::at(&app.screen().link).screen(), app.screen());
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let mut app = inkala("step=7");
    let before = app.screen();
    for (link, fault) in
        [("p=123", "\"p\""), ("algo=best", "dsatur, backtracking"), ("step=-1", "whole number")]
    {
        assert!(app.act(Action::OpenLink(link.into())).unwrap_err().to_string().contains(fault));
        assert_eq!(app.settle().screen(), before);
    }
}

#[test]
fn pause_stops_a_long_seek_where_it_is() {
    let mut app = App::new();
    app.act(Action::OpenExample(BACKTRACKING_SUFFERS)).unwrap();
    app.act(Action::Move(Move::End)).unwrap();
    app.frame();
    let transport = app.screen().transport;
    assert!(transport.running && transport.length_text.starts_with("at least"));
    assert_eq!(app.perform(Action::Move(Move::RunOrPause)).screen().transport.step, transport.step);
}
