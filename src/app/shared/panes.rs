//! The pictures that the panes show, from frame to frame.

use super::{Model, Page, Pictures};
use crate::scene::{FlickerGuard, Opening, PANES, Picture};

/// How long a picture of a racing run stays. Nobody can take in more, and the time is better spent on the run.
const RACING_PICTURE_MS: f32 = 60.0;

pub(crate) struct Panes {
    pub picture: Picture,
    /// What the second pane shows instead, on a page with two runs.
    pub second: Option<Picture>,
    guards: [FlickerGuard; PANES],
    /// How many milliseconds ago the guards passed the pictures, if they did.
    guarded: Option<f32>,
    opening: Opening,
}

impl Panes {
    pub fn new(picture: Picture) -> Self {
        Self { picture, second: None, guards: Default::default(), guarded: None, opening: Opening::default() }
    }

    pub fn picture_in(&self, pane: usize) -> &Picture {
        match &self.second {
            Some(second) if pane > 0 => second,
            _ => &self.picture,
        }
    }

    /// Takes the pictures of `page` as it now stands.
    pub fn refresh(&mut self, page: &dyn Page, model: &mut Model) {
        let Pictures { first, second, as_graphs } = page.pictures(model);
        (self.picture, self.second, self.guarded) = (first, second, None);
        if self.picture.is_opening {
            self.opening.illustrate(&mut self.picture);
        }
        model.stage_board(&self.picture.board);
        // Beside a second run there is no pane to spare for it, and a drawing soon outgrows it.
        if self.picture.illustration.is_none() && self.second.is_none() && !self.picture.is_sheet {
            self.picture.illustration = model.current.illustration_for(&self.picture.board);
        }
        let has_only_graph = self.picture.board.is_bare() && self.picture.illustration.is_none();
        model.stage.show_all_as(if has_only_graph { Some(true) } else { as_graphs });
    }

    /// Brings the panes up to date after `elapsed` milliseconds, and tells whether anything is in motion.
    pub fn compose(&mut self, page: &dyn Page, model: &mut Model, elapsed: f32) -> bool {
        let playback = page.playback().map(|(playback, _)| playback);
        let eased = if model.reduced_motion { f32::INFINITY } else { elapsed };
        let is_opening = self.picture.is_opening && self.opening.advance(eased);
        if playback.is_some_and(|playback| playback.is_racing()) {
            self.race(page, model, elapsed);
        } else {
            self.refresh(page, model);
            self.guards = Default::default();
        }
        model.stage.is_running = playback.is_some_and(|playback| playback.is_running());
        let mut is_moving = is_opening || playback.is_some_and(|playback| playback.is_moving());
        for pane in 0..PANES {
            if model.stage.animate(pane, self.picture_in(pane), eased) {
                is_moving = true;
            }
        }
        is_moving
    }

    /// Takes new pictures only now and then, and keeps them from flashing.
    fn race(&mut self, page: &dyn Page, model: &mut Model, elapsed: f32) {
        self.guarded = self.guarded.map(|age| age + elapsed);
        if self.guarded.is_some_and(|age| age < RACING_PICTURE_MS) {
            return;
        }
        let age = self.guarded.unwrap_or(elapsed);
        self.refresh(page, model);
        let pictures = [&mut self.picture].into_iter().chain(&mut self.second);
        for (guard, picture) in self.guards.iter_mut().zip(pictures) {
            guard.apply(picture, age);
        }
        self.guarded = Some(0.0);
    }
}
