//! What each tool makes of the pointer. Nothing changes before it goes up.

use super::Draw;
use super::gesture::Gesture;
use crate::app::protocol::draw::{Pointer, Tool};
use crate::app::shared::Model;
use crate::graph::Vertex;
use crate::scene::sheet::{Guide, Spot};
use crate::scene::{Look, Mark, PANES, Picture, Point, Tone};

/// A pointer that has gone fewer pixels than this has only clicked.
const SLOP: f32 = 14.0;

fn locate(pointer: Pointer, model: &Model) -> (Point, Option<Spot>) {
    let point = Point::new(pointer.x, pointer.y);
    (point, model.stage.spot(pointer.pane % PANES, model.puzzle().board(), point, pointer.rough))
}

impl Draw {
    pub(super) fn put_down(&mut self, pointer: Pointer, shift: bool, model: &Model) {
        let (start, spot) = locate(pointer, model);
        let tool = if shift { Tool::Move } else { self.tool };
        self.gesture = spot.map(|from| Gesture { tool, start, latest: start, from, to: None });
    }

    pub(super) fn point(&mut self, pointer: Pointer, model: &mut Model) {
        let (point, spot) = locate(pointer, model);
        self.pointed = spot.filter(|_| !pointer.rough);
        let (Some(gesture), Some(spot)) = (&mut self.gesture, spot) else { return };
        if gesture.to.is_none() && point.distance(gesture.start) < SLOP {
            return;
        }
        if gesture.tool == Tool::Move && gesture.from.vertex.is_none() {
            let Point { x, y } = (point - gesture.latest) * model.stage.size(pointer.pane % PANES).recip();
            model.stage.look(Look::Pan { x, y });
        }
        gesture.latest = point;
        // A vertex that is moved stops short of hiding another.
        let is_taken = spot.vertex.is_some() && spot.vertex != gesture.from.vertex;
        if gesture.tool != Tool::Move || !is_taken {
            gesture.to = Some(spot);
        }
    }

    pub(super) fn lift(&mut self, model: &mut Model) {
        let Some(gesture) = self.gesture.take() else { return };
        let anchor = self.anchor.take();
        if let Some((vertex, place)) = gesture.carried() {
            self.move_to(vertex, place, model);
        } else if let Some(ends) = gesture.edge() {
            self.join(ends, model);
        } else if gesture.to.is_none() || gesture.tool == Tool::Pen {
            match anchor.map(|anchor| self.spot_of(anchor)) {
                Some(from) if from.is_apart_from(gesture.from) => self.join([from, gesture.from], model),
                _ => self.click(gesture.tool, gesture.from, model),
            }
        }
    }

    fn click(&mut self, tool: Tool, spot: Spot, model: &mut Model) {
        match (tool, spot.vertex) {
            (Tool::Eraser, Some(vertex)) => self.remove(vertex, model),
            (Tool::Eraser, None) => {
                if let Some((a, b)) = spot.edge {
                    self.join([a, b].map(|end| self.spot_of(end)), model);
                    model.stage.select(None);
                }
            }
            (_, Some(vertex)) => {
                model.stage.select(Some(vertex));
                self.remark.clear();
            }
            (Tool::Pen, None) => self.add(Some(spot.place), model),
            (Tool::Move, None) => {
                if let Some(vertex) = model.stage.selected() {
                    self.move_to(vertex, spot.place, model);
                }
            }
        }
    }

    pub(super) fn spot_of(&self, vertex: Vertex) -> Spot {
        Spot { place: self.sketch().vertices[vertex.index()].place, vertex: Some(vertex), edge: None }
    }

    /// Shows what would happen if the pointer went up, or clicked where it is.
    pub(super) fn foreshadow(&self, picture: &mut Picture, selected: Option<Vertex>) {
        if let Some((vertex, place)) = self.gesture.as_ref().and_then(Gesture::carried) {
            let mut places = self.sketch().places();
            places[vertex.index()] = place;
            picture.board = picture.board.with_places(places).into();
            return picture.marks.push(Mark::Outline(vertex, Tone::Attention));
        }
        let (tool, spot) = self.gesture.map_or((self.tool, self.pointed), |it| (it.tool, Some(it.from)));
        let begun = self.anchor.map(|anchor| {
            let other = selected.filter(|&other| other != anchor).map(|other| self.spot_of(other));
            [self.spot_of(anchor), other.or(spot).unwrap_or(self.spot_of(anchor))]
        });
        let edge = self.gesture.as_ref().and_then(Gesture::edge).or(begun);
        let Some([from, to]) = edge.or(spot.map(|spot| [spot; 2])) else { return };
        let is_erasing = tool == Tool::Eraser && edge.is_none();
        let doomed = match from.vertex.zip(to.vertex) {
            Some((a, b)) => self.sketch().has_edge(a, b).then_some((a, b)),
            None => from.edge.filter(|_| is_erasing),
        };
        let tone = if is_erasing { Tone::Trouble } else { Tone::Attention };
        picture.marks.extend([from, to].iter().filter_map(|end| Some(Mark::Outline(end.vertex?, tone))));
        if let Some((a, b)) = doomed {
            picture.marks.push(Mark::Link(a, b, Tone::Trouble));
        } else if tool == Tool::Pen || edge.is_some() {
            picture.guide = Some(Guide { from, to });
        }
    }
}
