//! The pages. None imports another, and this file is the only one that names them all.

mod clues;
mod compare;
mod draw;
mod edit;
mod generate;
mod learn;
mod play;
mod solve;

use clues::Clues;
use compare::Compare;
pub(super) use compare::Trials;
use draw::Draw;
use edit::Edit;
use generate::Generate;
use learn::Learn;
use play::Play;
use solve::Solve;

use super::protocol::{Job, Link, View};
use super::shared::{Model, Page};
use crate::Error;
use crate::coloring::Recipe;
use crate::play::Game;
use crate::puzzle::Puzzle;

pub(super) struct Pages {
    pub learn: Learn,
    pub solve: Solve,
    pub compare: Compare,
    pub generate: Generate,
    pub play: Play,
    pub edit: Edit,
    clues: Clues,
    pub draw: Draw,
}

impl Pages {
    pub fn new(model: &Model) -> Self {
        Self {
            learn: Learn::new(),
            solve: Solve::new(model),
            compare: Compare::new(model),
            generate: Generate::new(),
            play: Play::new(model),
            edit: Edit::new(),
            clues: Clues::new(),
            draw: Draw::default(),
        }
    }

    pub fn get(&self, view: View) -> &dyn Page {
        match view {
            View::Solve | View::Predict | View::Check => &self.solve,
            View::Learn => &self.learn,
            View::Compare => &self.compare,
            View::Generate => &self.generate,
            View::Play => &self.play,
            View::Edit => &self.edit,
            View::Clues => &self.clues,
            View::Draw => &self.draw,
        }
    }

    pub fn get_mut(&mut self, view: View) -> &mut dyn Page {
        match view {
            View::Solve | View::Predict | View::Check => &mut self.solve,
            View::Learn => &mut self.learn,
            View::Compare => &mut self.compare,
            View::Generate => &mut self.generate,
            View::Play => &mut self.play,
            View::Edit => &mut self.edit,
            View::Clues => &mut self.clues,
            View::Draw => &mut self.draw,
        }
    }

    /// Sets the page of `link` to its moment. On an error nothing has changed.
    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        match link.view {
            View::Solve | View::Predict | View::Check => self.solve.open(link, model),
            View::Learn => self.learn.open(link),
            View::Compare => self.compare.open(link, model),
            View::Generate => self.generate.open(link, model),
            View::Play => self.play.open(link, model),
            View::Edit => self.edit.open(link, model),
            View::Clues => self.clues.open(link, model),
            View::Draw => self.draw.open(link, model),
        }
    }

    /// Hands a puzzle to the page of `view`, or to Solve if that has no use for it, and tells which took it.
    pub fn load(&mut self, view: View, puzzle: Puzzle, lesson: Option<Recipe>, model: &mut Model) -> View {
        if matches!(view, View::Play | View::Draw) {
            model.warn_if_too_large(&puzzle);
        }
        // An example is for watching.
        let suits = |suits: fn(&Puzzle) -> bool| lesson.is_none() && suits(&puzzle);
        match view {
            View::Play if suits(Game::suits) => self.play.take_up(puzzle, model),
            View::Edit if suits(Puzzle::is_playable) => self.edit.take(puzzle, model),
            View::Clues if !puzzle.is_bare() => self.clues.take(puzzle, model),
            View::Draw if suits(Puzzle::is_drawable) => self.draw.take(&puzzle, model),
            View::Compare => self.compare.load(puzzle, model),
            _ => {
                self.solve.load(puzzle, lesson, model);
                return if view.page() == View::Solve { view } else { View::Solve };
            }
        }
        view
    }

    /// The pages that may want a job done, the most urgent first.
    pub fn jobs(&self) -> [(View, Option<&Job>); 3] {
        [
            (View::Play, self.play.wanted.as_ref().map(|(job, _)| job)),
            (View::Generate, self.generate.job.as_ref()),
            (View::Compare, self.compare.experiment.job.as_ref()),
        ]
    }
}
