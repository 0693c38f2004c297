//! The changes to a drawing. Each is one step of its history, and is remarked on, for screen readers too.

use super::{Draw, Sketch};
use crate::Error;
use crate::app::protocol::draw::Tool;
use crate::app::shared::Model;
use crate::graph::{Color, Place, Vertex};
use crate::puzzle::{Puzzle, name_fault};
use crate::scene::sheet::Spot;
use crate::words::draw as words;

impl Draw {
    /// Makes a change, which tells the vertex to select and what to say.
    fn edit(&mut self, model: &mut Model, change: impl FnOnce(&mut Sketch) -> (Option<Vertex>, String)) {
        let mut sketch = self.sketch().clone();
        let (selected, remark) = change(&mut sketch);
        if !sketch.puzzle().is_drawable() {
            return model.warn(Puzzle::why_not_drawable());
        }
        self.drafts.history.push(sketch);
        self.publish(model);
        model.stage.select(selected);
        self.remark = remark;
    }

    pub(super) fn add(&mut self, place: Option<Place>, model: &mut Model) {
        let anchor = self.anchor;
        self.edit(model, |sketch| {
            let vertex = sketch.add(place);
            (Some(vertex), words::added(sketch.name(vertex)))
        });
        // The new vertex may be meant for the other end.
        self.anchor = anchor;
    }

    /// Joins or parts two different spots. One without a vertex gets one.
    pub(super) fn join(&mut self, ends: [Spot; 2], model: &mut Model) {
        self.edit(model, |sketch| {
            let [a, b] = ends.map(|end| end.vertex.unwrap_or_else(|| sketch.add(Some(end.place))));
            sketch.toggle_edge(a, b);
            (Some(b), words::toggled_edge([a, b].map(|end| sketch.name(end)), sketch.has_edge(a, b)))
        });
    }

    pub(super) fn remove(&mut self, vertex: Vertex, model: &mut Model) {
        self.edit(model, |sketch| {
            let remark = words::deleted(sketch.name(vertex));
            sketch.remove(vertex);
            (None, remark)
        });
    }

    pub(super) fn clear(&mut self, model: &mut Model) {
        self.tool = Tool::default();
        model.stage.set_layout(None);
        self.drafts.clear(Sketch::default(), model);
        self.publish(model);
    }

    pub(super) fn move_to(&mut self, vertex: Vertex, place: Place, model: &mut Model) {
        self.edit(model, |sketch| {
            sketch.vertices[vertex.index()].place = place;
            (Some(vertex), words::moved(sketch.name(vertex)))
        });
    }

    /// Makes `vertex` a given of `color`. The color that it has already frees it, as does none.
    pub(super) fn fix(&mut self, vertex: Vertex, color: Color, model: &mut Model) {
        self.edit(model, |sketch| {
            let given = if sketch.vertices[vertex.index()].given == color { Color::NONE } else { color };
            sketch.vertices[vertex.index()].given = given;
            (Some(vertex), words::given(sketch.name(vertex), given))
        });
    }

    pub(super) fn rename(&mut self, vertex: Vertex, name: &str, model: &mut Model) -> Result<(), Error> {
        if let Some(fault) = name_fault(name) {
            return Err(Error::Invalid(words::bad_name(fault)));
        }
        if self.sketch().vertex_named(name).is_some_and(|other| other != vertex) {
            return Err(Error::Invalid(words::name_taken(name)));
        }
        self.edit(model, |sketch| {
            let before = std::mem::replace(&mut sketch.vertices[vertex.index()].name, name.to_owned());
            (Some(vertex), words::renamed(&before, name))
        });
        Ok(())
    }
}
