//! The names of a bare graph's vertices. None hides another or a vertex: one that has no room is left out, until
//! it is pointed at or zoomed in on.

use super::view::PaneView;
use super::{Figure, Point, Role, Shape};
use crate::graph::Vertex;

/// With more vertices in view, a few scattered names would only be noise.
const MOST_IN_VIEW: usize = 80;

struct Label {
    vertex: Vertex,
    text: String,
    center: Point,
    half: Point,
}

impl Label {
    fn overlaps(&self, other: &Self) -> bool {
        (self.center - other.center).abs().cmplt(self.half + other.half).all()
    }

    fn covers(&self, center: Point, radius: f32) -> bool {
        center.distance(center.clamp(self.center - self.half, self.center + self.half)) < radius
    }
}

pub(super) fn draw(view: &PaneView, shapes: &mut Vec<Shape>) {
    let size = (14.0 * view.scale * view.between(0.88, 1.0)).max(10.0).round();
    for Label { vertex, text, center, half } in place_all(view, size) {
        // A patch of the page, or edges would run through the letters.
        let patch = Figure::around(center, half, 3.0);
        let is_focus = view.focus == Some(vertex);
        shapes.push(patch.fill(Role::Page.faded(if is_focus { 0.92 } else { 0.8 })));
        shapes.push(Shape::text(text, center, size, is_focus, Role::Text));
    }
}

fn place_all(view: &PaneView, size: f32) -> Vec<Label> {
    let in_view: Vec<_> = view.board.graph().vertices().filter(|&vertex| view.is_visible(vertex)).collect();
    if in_view.len() > MOST_IN_VIEW {
        return Vec::new();
    }
    let mut labels: Vec<Label> = Vec::new();
    for &vertex in &in_view {
        let has_room = |label: &Label| {
            let covers = |&other: &Vertex| label.covers(view.place(other), view.radius);
            !labels.iter().any(|other| label.overlaps(other)) && !in_view.iter().any(covers)
        };
        let label = options(view, vertex, size).into_iter().find(has_room);
        labels.extend(label);
    }
    // The others keep their places whatever is in focus, or they would dance around the pointer.
    let is_left_out = |focus: &Vertex| labels.iter().all(|label| label.vertex != *focus);
    if let Some(focus) = view.focus.filter(|&focus| view.is_visible(focus)).filter(is_left_out) {
        let [below, above, ..] = options(view, focus, size);
        let own = if below.covers(view.place(focus), view.radius) { above } else { below };
        labels.retain(|label| !label.overlaps(&own));
        labels.push(own);
    }
    labels
}

/// The places for the name of `vertex`, the best first: below, above, right, left and at the corners, each moved into the pane.
fn options(view: &PaneView, vertex: Vertex, size: f32) -> [Label; 8] {
    let text = fitted(view.board.vertex_name(vertex), view.size / size - 1.0);
    let half = Point::new(Shape::text_width(&text) + 0.3, 1.15) * (size / 2.0);
    let gap = view.radius * 1.25 + 1.0;
    let label = |way: (f32, f32)| {
        let wish = view.place(vertex) + Point::from(way) * (gap + half);
        Label { vertex, text: text.clone(), center: wish.min(view.size - half).max(half), half }
    };
    [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (0.8, 0.8), (-0.8, 0.8), (0.8, -0.8), (-0.8, -0.8)]
        .map(label)
}

/// The whole `name`, unless it is wider than the pane's `room`.
fn fitted(name: String, room: f32) -> String {
    let mut used = 0.0;
    let overflow = name.char_indices().find(|&(_, ch)| {
        used += Shape::text_width(ch.encode_utf8(&mut [0; 4]));
        used > room
    });
    overflow.map_or_else(|| name.clone(), |(cut, _)| format!("{}…", &name[..cut]))
}
