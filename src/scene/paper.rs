//! How the sheet looks while a graph is drawn on it.

use super::layout::CENTER;
use super::sheet::{Guide, Spot, lattice, point_of};
use super::view::PaneView;
use super::{Figure, Point, Role, Shape, Stroke};
use crate::graph::Place;

/// The distance between the sheet's dots.
const DOTS: u16 = 100;

/// Where a pane shows a place.
fn shown_at(view: &PaneView, place: Place) -> Point {
    view.state.camera.point_of(point_of(place)) * view.pane.size
}

/// Dotted paper.
pub(super) fn draw_paper(view: &PaneView, shapes: &mut Vec<Shape>) {
    let paper = Figure::square(CENTER * view.pane.size, view.pane.size / 2.0 - 2.0, 12.0);
    shapes.push(paper.stroke(Role::Edge.paint(0.3), 1.0));
    let dot = |place| Figure::Circle { center: shown_at(view, place), radius: 1.5 * view.scale };
    shapes.extend(lattice(DOTS).map(|place| dot(place).fill(Role::Edge.paint(0.35))));
}

pub(super) fn draw_guide(view: &PaneView, Guide { from, to }: Guide, shapes: &mut Vec<Shape>) {
    let center =
        |end: Spot| end.vertex.map_or_else(|| shown_at(view, end.place), |vertex| view.place(vertex));
    let (paint, width) = (Role::Accent.paint(1.0), 3.0 * view.scale);
    let ends = if from == to { &[from][..] } else { &[from, to] };
    if from != to {
        shapes.push(Figure::Polygon(vec![center(from), center(to)]).stroke(paint, width));
    }
    for &end in ends.iter().filter(|end| end.vertex.is_none()) {
        let circle = Figure::Circle { center: center(end), radius: view.radius };
        shapes.push(circle.clone().fill(Role::Paper.paint(if from == to { 0.5 } else { 1.0 })));
        shapes.push(Shape::Stroke(circle, paint, Stroke { width: width / 2.0, dash: Some((5.0, 4.0)) }));
    }
}
