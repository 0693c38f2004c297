//! The page's state, the actions on it, and its link.

mod action;
mod examples;
mod generate;
mod inspector;
mod job;
mod link;
mod narration;
mod page;
mod player;
mod screen;
mod solve;
mod speed;
mod subject;

pub(crate) use action::Action;
use generate::Generate;
pub(crate) use job::Job;
use link::Link;
use narration::Narration;
use page::{Page, View};
pub(crate) use screen::Catalog;
use solve::Solve;

use crate::Error;
use crate::graph::Vertex;
use crate::scene::{Drawing, PANES, Picture, Point, Stage, chart, scrubber};

/// The canvases are the panes, then the scrubber, then the chart.
const SCRUBBER: usize = PANES;
pub(crate) const CANVASES: usize = PANES + 2;

/// Everything on the page. It changes only by [`act`](Self::act), [`tick`](Self::tick) and
/// [`work`](Self::work), none of which takes long.
#[derive(Debug)]
pub(crate) struct App {
    view: View,
    solve: Solve,
    generate: Generate,
    stage: Stage,
    reduced_motion: bool,
    /// What the panes show, as of the last [`compose`](Self::compose).
    picture: Picture,
}

impl App {
    /// The first screen.
    pub fn new() -> Self {
        let (solve, mut stage) = (Solve::new(), Stage::default());
        stage.replay_morph();
        let picture = solve.picture();
        Self { view: View::Solve, solve, generate: Generate::new(), stage, reduced_motion: false, picture }
    }

    fn page(&self) -> &dyn Page {
        match self.view {
            View::Solve => &self.solve,
            View::Generate => &self.generate,
        }
    }

    fn page_mut(&mut self) -> &mut dyn Page {
        match self.view {
            View::Solve => &mut self.solve,
            View::Generate => &mut self.generate,
        }
    }

    /// Lets `elapsed` milliseconds pass.
    pub fn tick(&mut self, elapsed: f32) {
        let reduced_motion = self.reduced_motion;
        if let Some((player, timeline)) = self.page_mut().playback_mut() {
            player.tick(elapsed, timeline, reduced_motion);
        }
    }

    /// Does a slice of work, well under a millisecond, and tells whether there was any.
    pub fn work(&mut self) -> bool {
        let page = self.page_mut();
        // Not short-circuited: a long count must not hold up the run, nor the run the count.
        page.playback_mut().is_some_and(|(player, timeline)| player.work(timeline)) | page.work()
    }

    /// Brings the panes up to date after `elapsed` milliseconds, and tells whether anything is in motion.
    pub fn compose(&mut self, elapsed: f32) -> bool {
        let picture = self.page().picture();
        if picture.board != self.picture.board {
            self.stage.forget_board();
        }
        self.picture = picture;
        let elapsed = if self.reduced_motion { f32::INFINITY } else { elapsed };
        let easing = (0..PANES).filter(|&pane| self.stage.animate(pane, &self.picture, elapsed)).count();
        easing > 0 || self.page().playback().is_some_and(|(player, _)| player.is_moving())
    }

    /// What the canvas in `slot` shows at a `size` in pixels.
    pub fn draw(&self, slot: usize, size: Point) -> Drawing {
        match slot {
            ..PANES => self.stage.draw(slot, &self.picture),
            SCRUBBER => {
                self.page().playback().map(|(_, timeline)| scrubber::draw(timeline, size)).unwrap_or_default()
            }
            _ => chart::clues_over_time(self.generate.report(), size),
        }
    }

    pub fn resize_pane(&mut self, pane: usize, size: f32) {
        self.stage.resize(pane, size);
    }

    /// The vertex at `point` of a pane. A `rough` pointer, such as a finger, takes the nearest.
    pub fn hit(&self, pane: usize, point: Point, rough: bool) -> Option<Vertex> {
        self.stage.hit(pane, &self.picture, point, rough)
    }

    fn narration(&self) -> Narration {
        match self.stage.clique {
            Some(clique) => Narration::lone_clique(&self.picture.board, clique),
            None => self.page().narration(),
        }
    }

    /// Shows another page. The one that is left stops where it is.
    fn show(&mut self, view: View) {
        if view != self.view
            && let Some((player, _)) = self.page_mut().playback_mut()
        {
            player.pause();
        }
        self.view = view;
        self.stage.follow_picture();
    }

    /// Opens the moment that `link` names, paused.
    fn open(&mut self, link: &Link) -> Result<(), Error> {
        match link.view {
            View::Solve => self.solve.open(link),
            View::Generate => self.generate.open(link)?,
        }
        self.show(link.view);
        self.stage.set_layout(link.layout);
        Ok(())
    }

    /// The link to this moment.
    fn link(&self) -> Link {
        let step = self.page().playback().map_or(0, |(player, timeline)| player.destination(timeline));
        Link { view: self.view, step, layout: self.stage.layout(), ..self.page().link() }
    }
}

#[cfg(test)]
mod tests;
