//! Clicking an order of the vertices together.

use super::{Topic, Watch};
use crate::app::shared::Model;
use crate::coloring::Recipe;
use crate::graph::Vertex;
use crate::scene::{Mark, Picture, Tone};

impl Watch {
    pub fn is_ordering(&self) -> bool {
        self.topic == Some(Topic::Order)
    }

    /// Gives `vertex` the next place, or takes its place away.
    pub(super) fn toggle_place(&mut self, vertex: Vertex, model: &mut Model) {
        let mut order = self.run.recipe().own_order.clone();
        if order.contains(&vertex) {
            order.retain(|&other| other != vertex);
        } else if model.puzzle().givens().get(vertex.index()).is_some_and(|given| given.is_none()) {
            order.push(vertex);
        }
        self.set_order(order, model);
        // Its edges would hide the others, which are what an order is chosen by.
        model.stage.follow_picture();
    }

    pub(super) fn set_order(&mut self, own_order: Vec<Vertex>, model: &Model) {
        if self.run.recipe().algorithm.takes_order() {
            self.restart(Recipe { own_order, ..self.run.recipe().clone() }, self.colors, model);
            self.tell(Topic::Order);
        }
    }

    pub(super) fn ordering_picture(&self) -> Picture {
        let puzzle = self.run.puzzle();
        let mut picture = Picture::still(puzzle, puzzle.givens());
        for (place, &vertex) in (1..).zip(&self.run.recipe().own_order) {
            picture.marks.extend([Mark::Outline(vertex, Tone::Attention), Mark::Place(vertex, place)]);
        }
        picture
    }
}
