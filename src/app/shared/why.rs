//! Why?: a deduction, one link at a time.

use super::Narration;
use crate::app::protocol::WhyAction;
use crate::graph::Board;
use crate::logic::{Deduction, Link, Position};
use crate::scene::{Picture, deduction};
use crate::words;

/// The argument for a deduction, and where the reader stands in it. A page keeps only that place.
pub(crate) struct Why<'a> {
    deduction: &'a Deduction,
    links: Vec<Link>,
    at: usize,
}

impl<'a> Why<'a> {
    /// The argument for `deduction`, which was made in `position`. A place past its end is its last link.
    pub fn new(deduction: &'a Deduction, position: &Position, at: usize) -> Self {
        let links = deduction.argument(position);
        Self { deduction, at: at.min(links.len() - 1), links }
    }

    /// The place after `action`, where `None` is closed. Going past the end closes it.
    pub fn moved(why: Option<Self>, action: WhyAction) -> Option<usize> {
        match (why, action) {
            (None, WhyAction::Next) => Some(0),
            (Some(why), WhyAction::Next) if !why.is_at_end() => Some(why.at + 1),
            (Some(why), WhyAction::Back) => Some(why.at.saturating_sub(1)),
            _ => None,
        }
    }

    fn is_at_end(&self) -> bool {
        self.at + 1 == self.links.len()
    }

    /// Puts the links so far in place of the picture's marks.
    pub fn illustrate(&self, picture: &mut Picture) {
        deduction::illustrate_link(picture, self.deduction, &self.links, self.at);
    }

    pub fn narration(&self, board: &Board) -> Narration {
        let reason = words::deduction::link(board, self.deduction, &self.links[self.at]);
        let place = format!("Link {} of {}.", self.at + 1, self.links.len());
        Narration { is_one_of_many: true, ..Narration::new("Why?", format!("{place} {reason}")) }
            .offer_if(self.is_at_end(), "Done", WhyAction::Close)
            .offer_if(!self.is_at_end(), "Next link", WhyAction::Next)
            .offer("Previous link", WhyAction::Back)
            .offer_if(!self.is_at_end(), "Done", WhyAction::Close)
    }
}
