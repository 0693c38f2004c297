//! The page's state, the actions on it, and its link.

mod action;
mod examples;
mod inspector;
mod link;
mod narration;
mod player;
mod screen;
mod solve;
mod speed;
mod subject;

pub(crate) use action::Action;
use examples::EXAMPLES;
use link::Link;
pub(crate) use screen::Catalog;
use solve::Solve;
use subject::Subject;

use crate::Error;
use crate::coloring::RunOptions;
use crate::generate::{GenerateOptions, Generator};
use crate::graph::Vertex;
use crate::scene::{Drawing, PANES, Picture, Point, Stage, scrubber};

/// Everything on the page. It changes only by [`act`](Self::act), [`tick`](Self::tick) and
/// [`work`](Self::work), none of which takes long.
#[derive(Debug)]
pub(crate) struct App {
    subject: Subject,
    solve: Solve,
    stage: Stage,
    generator: Option<Generator>,
    /// Whether the opening explanation is showing.
    intro: bool,
    reduced_motion: bool,
    /// What the panes show, as of the last [`compose`](Self::compose).
    picture: Picture,
}

impl App {
    /// The first screen.
    pub fn new() -> Self {
        let subject = Subject::new(EXAMPLES[0].puzzle());
        let solve = Solve::new(subject.puzzle(), RunOptions::default());
        let mut stage = Stage::default();
        stage.replay_morph();
        let picture = solve.picture();
        Self { subject, solve, stage, generator: None, intro: true, reduced_motion: false, picture }
    }

    /// Lets `elapsed` milliseconds pass.
    pub fn tick(&mut self, elapsed: f32) {
        self.solve.tick(elapsed, self.reduced_motion);
    }

    /// Does a slice of the most urgent work, well under a millisecond, and tells whether there was any.
    pub fn work(&mut self) -> bool {
        if let Some(generator) = &mut self.generator {
            if let Some(puzzle) = generator.work() {
                self.load(Subject::new(puzzle), self.solve.options());
            }
            return true;
        }
        // Not short-circuited: a count that never ends must not hold up the run, nor the run the count.
        self.subject.work() | self.solve.work()
    }

    /// Brings the panes up to date after `elapsed` milliseconds, and tells whether anything is in motion.
    pub fn compose(&mut self, elapsed: f32) -> bool {
        self.picture = if self.intro { self.intro_picture() } else { self.solve.picture() };
        let elapsed = if self.reduced_motion { f32::INFINITY } else { elapsed };
        let easing = (0..PANES).filter(|&pane| self.stage.animate(pane, &self.picture, elapsed)).count();
        easing > 0 || self.solve.player.is_moving()
    }

    pub fn draw_pane(&self, pane: usize) -> Drawing {
        self.stage.draw(pane, &self.picture)
    }

    pub fn draw_scrubber(&self, size: Point) -> Drawing {
        scrubber::draw(self.solve.timeline(), size)
    }

    pub fn resize_pane(&mut self, pane: usize, size: f32) {
        self.stage.resize(pane, size);
    }

    /// The vertex at `point` of a pane. A `rough` pointer, such as a finger, takes the nearest.
    pub fn hit(&self, pane: usize, point: Point, rough: bool) -> Option<Vertex> {
        self.stage.hit(pane, &self.picture, point, rough)
    }

    /// Bare vertices, and the edges of the middle one.
    fn intro_picture(&self) -> Picture {
        let puzzle = self.subject.puzzle();
        let middle = Vertex::at(puzzle.givens().len() / 2);
        let active = Some((middle, crate::scene::Tone::Attention));
        Picture { candidates: None, active, ..Picture::new(puzzle, puzzle.givens()) }
    }

    fn load(&mut self, subject: Subject, options: RunOptions) {
        self.solve.restart(subject.puzzle(), options);
        self.subject = subject;
        self.stage.forget_puzzle();
        (self.generator, self.intro) = (None, false);
    }

    fn generate(&mut self, options: &GenerateOptions) -> Result<(), Error> {
        self.generator = Some(Generator::new(options)?);
        Ok(())
    }

    /// Opens the moment that `link` names, paused.
    fn open(&mut self, link: Link) {
        let intro = link == Link::default();
        let puzzle = link.puzzle.unwrap_or_else(|| EXAMPLES[0].puzzle());
        self.load(Subject::new(puzzle), link.options);
        self.solve.player.seek(link.step);
        self.stage.set_layout(link.layout);
        self.intro = intro;
    }

    /// The link to this moment.
    fn link(&self) -> Link {
        Link {
            puzzle: (!self.intro).then(|| self.subject.puzzle().clone()),
            options: self.solve.options(),
            step: self.solve.player.destination(self.solve.timeline()),
            layout: self.stage.layout(),
        }
    }
}

#[cfg(test)]
mod tests;
