//! A tag beside the active vertex. Inside it, a number would pass for its color.

use super::view::PaneView;
use super::{Figure, Mark, Point, Role, Shape, badge};
use crate::graph::Vertex;

pub(super) fn draw_words(view: &PaneView, vertex: Vertex, text: String, shapes: &mut Vec<Shape>) {
    let (size, opacity) = (text_size(view), view.reach * view.pane.growth(vertex));
    let half = Point::new(size * (Shape::text_width(&text) / 2.0 + 0.4), size * 0.78);
    let center = draw_tag(view, vertex, half, opacity, shapes);
    shapes.push(Shape::text(text, center, size, true, Role::Page.faded(opacity)));
}

/// Each color that the active vertex may take, with how many of its neighbors could take it. On the grid the
/// tag would hide those very neighbors.
pub(super) fn draw_counts(view: &PaneView, shapes: &mut Vec<Shape>) {
    let count = |mark: &Mark| if let Mark::Count(color, count) = *mark { Some((color, count)) } else { None };
    let counts: Vec<_> = view.marks().iter().filter_map(count).collect();
    let Some((vertex, _)) = view.picture.active.filter(|_| !counts.is_empty() && !view.has_cells()) else {
        return;
    };
    let size = text_size(view);
    let pitch = size * 3.2;
    let half = Point::new(pitch * counts.len() as f32 / 2.0 + size * 0.2, size * 1.05);
    let left = draw_tag(view, vertex, half, 1.0, shapes) - Point::new(half.x, 0.0);
    for (index, (color, count)) in counts.into_iter().enumerate() {
        let at = |along: f32| left + Point::new(pitch * index as f32 + size * along, 0.0);
        badge::draw(view, (at(1.1), size * 0.75), color, shapes);
        shapes.push(Shape::text(count, at(2.5), size * 0.9, index == 0, Role::Page));
    }
}

fn text_size(view: &PaneView) -> f32 {
    (12.0 * view.scale).max(10.0)
}

/// Draws an empty tag of `half` its size beside `vertex`, and returns its center.
fn draw_tag(view: &PaneView, vertex: Vertex, half: Point, opacity: f32, shapes: &mut Vec<Shape>) -> Point {
    let place = view.place(vertex);
    let gap = view.between(view.cell_size / 2.0, view.radius_of(vertex) * 1.1) + 3.0;
    let center = if view.is_ring() && view.graphness > 0.5 {
        place + view.inward(vertex) * (gap * 2.0 + half)
    } else if view.board.is_bare() && place.y <= gap + 2.0 * half.y {
        // Its name stands below.
        place + Point::new((gap + half.x).copysign(view.inward(vertex).x), 0.0)
    } else {
        let side = if place.y > gap + 2.0 * half.y { -1.0 } else { 1.0 };
        Point::new(place.x.min(view.size - half.x).max(half.x), place.y + side * (gap + half.y))
    };
    shapes.push(Figure::around(center, half, half.y).fill(Role::Text.faded(opacity)));
    center
}
