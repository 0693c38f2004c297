//! The pages. None imports another, and this file is the only one that names them all.

mod compare;
mod draw;
mod edit;
mod generate;
mod learn;
mod play;
mod solve;

use compare::Compare;
pub(super) use compare::Trials;
use draw::Draw;
use edit::Edit;
use generate::Generate;
use learn::Learn;
use play::Play;
use solve::Solve;

use super::protocol::{Canvas, JobId, Link, PageLink, Task, View};
use super::shared::{Arrival, Model, Page};
use crate::Error;
use crate::play::Game;
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Point};

pub(super) struct Pages {
    pub learn: Learn,
    pub solve: Solve,
    pub compare: Compare,
    pub generate: Generate,
    pub play: Play,
    pub edit: Edit,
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
            edit: Edit::new(model),
            draw: Draw::new(),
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
            View::Clues => &self.edit.clues,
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
            View::Clues => &mut self.edit.clues,
            View::Draw => &mut self.draw,
        }
    }

    /// Sets the page of `link` to its moment. On an error nothing has changed.
    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        match &link.page {
            PageLink::Learn(own) => {
                self.learn.open(link, own);
                Ok(())
            }
            PageLink::Solve(own) => self.solve.open(link, own, model),
            PageLink::Compare(own) => self.compare.open(link, own, model),
            PageLink::Generate(own) => self.generate.open(link, own, model),
            PageLink::Play(own) => self.play.open(link, own, model),
            PageLink::Edit => self.edit.open(link, model),
            PageLink::Clues(own) => self.edit.clues.open(link, *own, model),
            PageLink::Draw(tool) => self.draw.open(link, *tool, model),
        }
    }

    /// Hands a puzzle to the page of `view`, or to Solve if that has no use for it, and tells which took it.
    pub fn load(&mut self, view: View, Arrival { puzzle, recipe }: Arrival, model: &mut Model) -> View {
        if matches!(view, View::Play | View::Draw) {
            model.warn_if_too_large(&puzzle);
        }
        // An example is for watching.
        let suits = |suits: fn(&Puzzle) -> bool| recipe.is_none() && suits(&puzzle);
        match view {
            View::Play if suits(Game::suits) => self.play.take_up(puzzle, model),
            View::Edit if suits(Puzzle::is_playable) => self.edit.take(puzzle, model),
            View::Clues if !puzzle.is_bare() => self.edit.clues.take(puzzle, model),
            View::Draw if suits(Puzzle::is_drawable) => self.draw.take(&puzzle, model),
            View::Compare => self.compare.load(puzzle, model),
            _ => {
                self.solve.load(puzzle, recipe, model);
                return if view.page() == View::Solve { view } else { View::Solve };
            }
        }
        view
    }

    /// The jobs that pages want done, the most urgent first. The worker takes that one, and the others wait.
    fn jobs(&self) -> impl Iterator<Item = (View, JobId)> {
        [
            (View::Play, self.play.job()),
            (View::Generate, self.generate.job()),
            (View::Compare, self.compare.job()),
        ]
        .into_iter()
        .filter_map(|(view, job)| Some((view, job?)))
    }

    pub fn job(&self) -> Option<JobId> {
        self.jobs().next().map(|(_, job)| job)
    }

    /// What that job is.
    pub fn task(&self) -> Option<Task> {
        match self.jobs().next()?.0 {
            View::Play => self.play.task(),
            View::Generate => Some(self.generate.task()),
            _ => Some(self.compare.task()),
        }
    }

    /// The page whose job has this `id`. One that was canceled or replaced is nobody's.
    pub fn owner(&self, id: JobId) -> Option<View> {
        self.jobs().find(|&(_, job)| job == id).map(|(view, _)| view)
    }

    /// What a canvas that only one page has shows, at a `size` in pixels.
    pub fn figure(&self, canvas: Canvas, size: Point) -> Drawing {
        match canvas {
            Canvas::Tree => self.solve.tree(size),
            Canvas::Chart => self.generate.chart(size),
            _ => Drawing::default(),
        }
    }
}
