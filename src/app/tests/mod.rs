//! The page's behavior, driven through actions and read from the screen, with a clock that the test owns.

mod answer;
mod by_hand;
mod clues;
mod compare;
mod draw;
mod exercises;
mod experiment;
mod floors;
mod generate;
mod graphs;
mod hints;
mod import;
mod keeping;
mod learn;
mod links;
mod own_puzzle;
mod paper;
mod parts;
mod play;
mod random;
mod search;

use super::protocol::compare::{CompareAction, ComparePanel, Part};
use super::protocol::generate::GenerateAction;
use super::protocol::play::PlayAction;
use super::protocol::solve::{SolveAction, TreeAction, WatchAction, WatchPanel};
use super::protocol::{Change, Input, Move, Panel, Task};
use super::*;
use crate::coloring::{
    Algorithm, ColorOrder, Lookahead, Order, Preset, Reason, Run, RunOptions, RunSpec, TieBreak,
};
use crate::graph::Color;
use crate::scene::{Layout, Mark, Tone};
use crate::timeline::Step;
use crate::words::examples::{BACKTRACKING_SUFFERS, GREEDY_FAILS};

impl App {
    /// Lets frames pass until nothing moves.
    fn settle(&mut self) -> &mut Self {
        while self.frame() {}
        self
    }

    /// One frame, in which the worker does a whole job. Tells whether another is needed.
    fn frame(&mut self) -> bool {
        self.tick(16.0);
        if self.job().is_some() {
            let news = self.news_after(usize::MAX);
            self.act(news).unwrap();
        }
        let working = (0..20).all(|_| self.work() == Work::Remaining);
        self.compose(16.0) || working
    }

    /// What a worker that takes up the present job tells after at most so many slices.
    fn news_after(&self, slices: usize) -> Action {
        let Job { id, task } = self.job().unwrap().clone();
        let mut worker = Worker::new(task).unwrap();
        (0..slices).find(|_| worker.work().unwrap().is_done());
        Action::Job { id, news: worker.news() }
    }

    fn perform(&mut self, action: impl Into<Action>) -> &mut Self {
        self.act(action).unwrap();
        self.settle()
    }

    fn at(fragment: &str) -> Self {
        let mut app = Self::new();
        app.perform(open(fragment));
        app
    }

    fn sentence(&self) -> String {
        self.screen().story.sentence.into_iter().map(|span| span.text).collect()
    }

    /// Opens `text` as a file.
    fn bring(&mut self, text: &str) -> &mut Self {
        self.read(String::new(), text.into(), None, Intent::Open);
        self.settle()
    }

    fn puzzle_text(&self) -> String {
        self.showing().shown.puzzle.to_string()
    }

    fn step(&self) -> u64 {
        self.screen().transport.unwrap().step
    }

    fn address(&self) -> String {
        self.screen().address.fragment
    }

    /// The value of `key` in the address.
    fn key(&self, key: &str) -> String {
        protocol::Keys::parse(&self.address()).text(key).unwrap_or_default().into()
    }

    /// Another page, opened on the address of this one.
    fn reopened(&self) -> Self {
        Self::at(&self.address())
    }

    fn colors(&self) -> &[Color] {
        &self.panes.picture.colors
    }

    fn marks(&self) -> &[Mark] {
        &self.panes.picture.marks
    }

    fn facts(&self) -> String {
        self.screen().puzzle.facts.text
    }

    /// The sentence at the end of the page's timeline.
    fn ending(&mut self) -> String {
        self.perform(Move::End).sentence()
    }

    /// Takes up the offer with this `label`.
    fn choose(&mut self, label: &str) -> &mut Self {
        let offers = self.screen().story.offers;
        let index = offers.iter().position(|offer| *offer == label);
        self.perform(Action::TakeOffer(index.unwrap_or_else(|| panic!("{label} is not in {offers:?}"))))
    }

    fn watch_panel(&self) -> Option<WatchPanel> {
        let Panel::Solve(panel) = self.screen().panel else { panic!("Solve is not showing") };
        panel.watch
    }

    fn compare_panel(&self) -> ComparePanel {
        let Panel::Compare(panel) = self.screen().panel else { panic!("Compare is not showing") };
        panel
    }

    /// The messages of the warnings since the last call.
    fn warnings(&mut self) -> String {
        let message = |notice| match notice {
            Notice::Warning { message } => Some(message),
            Notice::Read { .. } | Notice::Preview { .. } | Notice::Games => None,
        };
        self.take_notices().into_iter().filter_map(message).collect()
    }
}

fn open(fragment: impl AsRef<str>) -> Action {
    Action::OpenLink { fragment: fragment.as_ref().into(), game: None, work: None }
}

fn select(vertex: usize) -> Action {
    StageAction::Select(Some(vertex)).into()
}

fn example(title: &str) -> App {
    let mut app = App::new();
    app.perform(Action::OpenExample(EXAMPLES.iter().position(|example| example.title == title).unwrap()));
    app
}

fn inkala(rest: &str) -> App {
    App::at(&format!("p={}&{rest}", examples::puzzle(GREEDY_FAILS)))
}

#[test]
fn each_example_teaches_what_its_title_says() {
    let endings = [
        ("31 givens · one solution", "Solved in 50 steps"),
        ("21 givens · one solution", "Too many colors. It needed 11 colors"),
        ("17 givens · one solution", "Solved in 138,350,568 steps"),
        ("32 givens · no solution", "No solution. In"),
        ("0 givens · more than 1,000,000 solutions", "Too many colors. It needed 10 colors"),
        ("4 givens · one solution", "Solved in 12 steps"),
        ("12 givens · one solution", "Solved in"),
        ("22 givens · one solution", "Solved in"),
        ("22 givens · one solution", "Solved in"),
        ("22 givens · one solution", "Solved in"),
        ("128 givens · one solution", "Solved in"),
    ];
    assert_eq!(endings.len(), EXAMPLES.iter().filter(|example| example.meaning.is_none()).count());
    for (index, (facts, ending)) in endings.into_iter().enumerate() {
        let mut app = App::new();
        app.perform(Action::OpenExample(index)).perform(Move::End);
        assert_eq!(app.screen().puzzle.facts.text, facts);
        assert!(app.sentence().starts_with(ending), "{}", app.sentence());
        assert!(!app.screen().story.offers.is_empty());
    }
}

#[test]
fn the_reason_names_the_vertex_that_the_step_colors() {
    for recipe in Preset::with_all_ties().into_iter().chain(parts::searches()) {
        let mut run = Run::of(RunSpec::new(&examples::puzzle(GREEDY_FAILS), recipe, None));
        while let Some(reason) = run.reason().filter(|_| run.state().step() < 400) {
            match (reason, run.next().unwrap()) {
                (Reason::Color { choice, .. }, Step::Color { vertex, .. }) => {
                    assert_eq!(choice.vertex, vertex);
                }
                (Reason::Retreat { choice, .. } | Reason::Interchange { choice, .. }, _) => {
                    assert!(run.state().colors()[choice.vertex.index()].is_none());
                }
                (Reason::Foreseen { vertex: named, .. }, Step::Uncolor { vertex, .. }) => {
                    assert_eq!(named, vertex);
                }
                (
                    Reason::Repair(repair),
                    Step::Color { vertex, color } | Step::Recolor { vertex, color, .. },
                ) => {
                    assert_eq!((repair.vertex, repair.color), (vertex, color));
                    assert_eq!(
                        repair.clashes[1] as usize,
                        run.puzzle().graph().clashes(run.state().colors()).count()
                    );
                }
                (Reason::Deduce(deduction), step) => assert_eq!(deduction.step(), step),
                mismatch => panic!("{mismatch:?}"),
            }
        }
    }
}

#[test]
fn the_first_wrong_choice_is_the_first_step_that_departs_from_the_solution() {
    // The reference run begins +69:3 +60:5, and the published solution has 9 and 3 there.
    assert!(inkala("step=0").sentence().starts_with("r8c7 has the most colors ruled out"));
    let mut app = inkala("step=60");
    assert_eq!(app.perform(WatchAction::FirstWrongChoice).step(), 0);
    assert!(
        app.sentence().starts_with("The first wrong choice. 3 and 9 are free at r8c7, and it guesses 3.")
    );
}

#[test]
fn next_dead_end_stops_between_a_coloring_and_an_uncoloring() {
    let mut app = inkala("algo=backtracking");
    let steps: Vec<_> =
        Run::new(app.model.puzzle(), &RunOptions::default().algorithm(Algorithm::Backtracking))
            .unwrap()
            .take(200)
            .collect();
    let dead_ends =
        (1..200).filter(|&n| matches!(steps[n - 1..=n], [Step::Color { .. }, Step::Uncolor { .. }]));
    for step in dead_ends {
        assert_eq!(app.perform(WatchAction::NextDeadEnd).step(), step as u64);
        assert!(app.sentence().starts_with("Dead end."));
    }
}

#[test]
fn quick_presses_of_step_are_all_counted() {
    let mut app = inkala("step=3");
    (0..5).for_each(|_| app.act(Move::Step).unwrap());
    assert_eq!(app.perform(Move::Back).step(), 7);
}

#[test]
fn a_link_reopens_its_moment() {
    let app = inkala("algo=dsatur-backtracking&tie=index&step=5303&layout=boxes");
    assert_eq!(app.step(), 5303);
    assert_eq!(app.reopened().screen(), app.screen());
    assert_eq!(
        ["heat=1", "layout=boxes"].map(|link| App::at(link).address().contains("algo=")),
        [true, false]
    );
}

#[test]
fn a_bad_link_names_its_fault_and_changes_nothing() {
    let mut app = inkala("step=7");
    let before = app.screen();
    for (link, fault) in [
        ("p=123", "\"p\""),
        ("algo=best", "dsatur, backtracking"),
        ("step=-1", "whole number"),
        ("view=play&advice=x", "check, where"),
    ] {
        assert!(app.act(open(link)).unwrap_err().to_string().contains(fault));
        assert_eq!(app.settle().screen(), before);
    }
}

#[test]
fn pause_stops_a_long_seek_where_it_is() {
    let mut app = App::new();
    app.act(Action::OpenExample(BACKTRACKING_SUFFERS)).unwrap();
    app.act(Move::End).unwrap();
    app.frame();
    let transport = app.screen().transport.unwrap();
    assert!(transport.running && transport.length_text.starts_with("at least"));
    assert_eq!(app.perform(Move::RunOrPause).screen().transport.unwrap().step, transport.step);
}

#[test]
fn after_the_last_dead_end_there_is_no_next() {
    let mut app = inkala("algo=dsatur-backtracking&step=18200");
    while app.watch_panel().unwrap().dead_end_ahead == Some(true) {
        assert!(app.perform(WatchAction::NextDeadEnd).sentence().starts_with("Dead end."));
    }
    assert!(app.step() > 18200);
}

#[test]
fn the_rising_speed_slows_down_for_the_first_color_too_many() {
    let mut app = inkala("");
    app.act(Move::RunOrPause).unwrap();
    let frames = std::iter::from_fn(|| app.frame().then(|| app.sentence().starts_with("Out of colors.")));
    assert!(frames.filter(|&shown| shown).count() > 100);
}
