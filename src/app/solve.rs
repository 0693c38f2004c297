//! The Solve page: one algorithm on one puzzle.

use serde::Serialize;

use super::player::{Move, Player};
use crate::coloring::{Beat, Run, RunOptions, WrongChoice};
use crate::puzzle::Puzzle;
use crate::scene::prose::grouped;
use crate::scene::{Picture, step};
use crate::timeline::{Outcome, Step, Timeline};

#[derive(Clone, Debug)]
pub(super) struct Solve {
    pub run: Run,
    pub player: Player,
    wrong_choice: WrongChoice,
}

/// The algorithm, as the page shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct AlgorithmPanel {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// Nothing if the algorithm has no ties to break.
    pub tie_break: Option<&'static str>,
    pub pseudocode: Vec<&'static str>,
    /// Whether a dead end may lie ahead; nothing if the algorithm never meets one.
    pub dead_end_ahead: Option<bool>,
    pub has_wrong_choice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Counter {
    pub value: String,
    pub label: &'static str,
    pub alarm: bool,
}

impl Solve {
    pub fn new(puzzle: &Puzzle, options: RunOptions) -> Self {
        let run = Run::new(puzzle, options);
        Self { wrong_choice: WrongChoice::new(&run), run, player: Player::default() }
    }

    /// Starts another run, at the same speed.
    pub fn restart(&mut self, puzzle: &Puzzle, options: RunOptions) {
        self.player.reset();
        *self = Self { player: self.player.clone(), ..Self::new(puzzle, options) };
    }

    pub fn options(&self) -> RunOptions {
        self.run.options()
    }

    pub fn timeline(&self) -> &Timeline {
        self.run.timeline()
    }

    pub fn steer(&mut self, movement: Move) {
        self.player.steer(movement, self.run.timeline());
    }

    pub fn next_dead_end(&mut self) {
        if self.dead_end_ahead() == Some(true) {
            let is_dead_end =
                |into: &Step, out: &Step| matches!((into, out), (Step::Color { .. }, Step::Uncolor { .. }));
            self.player.hunt(self.run.timeline(), is_dead_end);
        }
    }

    pub fn first_wrong_choice(&mut self) {
        if let Some(step) = self.wrong_choice() {
            self.player.seek(step);
        }
    }

    /// The number of steps before the first that no solution agrees with.
    pub fn wrong_choice(&self) -> Option<u64> {
        self.wrong_choice.found()
    }

    pub fn tick(&mut self, elapsed: f32, reduced_motion: bool) {
        self.player.tick(elapsed, self.run.timeline(), reduced_motion);
    }

    /// Does a slice of work, and tells whether there was any.
    pub fn work(&mut self) -> bool {
        self.player.work(self.run.timeline_mut()) | !self.wrong_choice.work()
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(self.run.puzzle(), self.run.state().colors());
        if let Some(reason) = self.run.reason() {
            picture.fleeting = self.player.is_fleeting();
            step::illustrate(&mut picture, &reason, self.player.phase());
        }
        picture
    }

    pub fn panel(&self) -> AlgorithmPanel {
        let RunOptions { algorithm, tie_break } = self.options();
        let method = algorithm.method();
        AlgorithmPanel {
            name: algorithm.name(),
            title: method.title,
            summary: method.summary,
            tie_break: method.breaks_ties.then_some(tie_break.name()),
            pseudocode: method.pseudocode.iter().map(|&(line, _)| line).collect(),
            dead_end_ahead: self.dead_end_ahead(),
            has_wrong_choice: self.wrong_choice().is_some(),
        }
    }

    /// The line of pseudocode being carried out; none while that changes too fast to see.
    pub fn current_line(&self) -> Option<usize> {
        let beat = match self.run.reason() {
            Some(_) if self.player.is_fleeting() => return None,
            Some(reason) => step::beat(&reason, self.player.phase()),
            None if self.run.state().outcome() == Outcome::NoSolution => Beat::Fail,
            None => Beat::Finish,
        };
        self.options().algorithm.method().pseudocode.iter().position(|(_, beats)| beats.contains(&beat))
    }

    pub fn counters(&self) -> Vec<Counter> {
        let state = self.run.state();
        let counter = |value, label| Counter { value, label, alarm: false };
        let colored = state.colors().iter().filter(|color| color.is_some()).count();
        vec![
            counter(grouped(state.colorings()), "colorings"),
            counter(grouped(state.uncolorings()), "uncolorings"),
            counter(format!("{colored} / {}", state.colors().len()), "colored"),
            Counter {
                alarm: self.uses_extra_colors(),
                ..counter(self.highest_color().to_string(), "highest color")
            },
        ]
    }

    pub fn highest_color(&self) -> u16 {
        self.run.state().colors().iter().map(|color| color.get()).max().unwrap_or(0)
    }

    pub fn uses_extra_colors(&self) -> bool {
        self.highest_color() > self.run.puzzle().k()
    }

    fn dead_end_ahead(&self) -> Option<bool> {
        let (state, frontier) = (self.run.state(), self.timeline().frontier());
        // A dead end takes a coloring and then an uncoloring. The last steps of a run are all of one kind.
        let both_ahead =
            frontier.uncolorings() > state.uncolorings() && frontier.colorings() > state.colorings();
        self.options().algorithm.method().backtracks.then_some(both_ahead || !frontier.is_final())
    }
}
