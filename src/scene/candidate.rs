//! One candidate of a vertex, as marks and arrows show it.

use super::point::Disc;
use super::view::PaneView;
use super::{Figure, Role, Shape, grid, polar};
use crate::graph::{Color, Vertex};

/// Over the pencil mark on the grid, and on the rim of the vertex in the graph. The ring has no room there, so
/// a vertex's candidates line up inside it, by `rank`.
pub(super) fn disc(view: &PaneView, vertex: Vertex, color: Color, rank: usize) -> Disc {
    if view.board.is_bare() {
        // Side by side above the vertex, since its name stands below.
        let (radius, k) = ((view.radius * 0.45).clamp(6.0, 12.0), f32::from(view.board.k()));
        let distance = view.radius_of(vertex) + radius * 0.8;
        let apart = (radius * 2.2 / (distance * std::f32::consts::TAU)).min(1.0 / k);
        let turns = (f32::from(color.get()) - (k + 1.0) / 2.0) * apart;
        let center = view.place(vertex) + polar(distance, turns);
        return (if view.is_visible(vertex) { center.with_y(center.y.max(radius)) } else { center }, radius);
    }
    let (in_cell, size) = grid::pencil_slot(view, color);
    let radius = view.between(size * 0.68, 7.0 * view.scale).max(6.0);
    let in_graph = if view.is_ring() {
        view.inward(vertex) * (view.radius_of(vertex) + radius * (1.4 + 2.1 * rank as f32))
    } else {
        polar(view.radius * 1.1, (f32::from(color.get()) - 0.5) / f32::from(view.board.k()))
    };
    (view.place(vertex) + in_cell.lerp(in_graph, view.graphness), radius)
}

/// A candidate that is struck out.
pub(super) fn draw_struck((center, radius): Disc, color: Color, role: Role, shapes: &mut Vec<Shape>) {
    let slash = polar(radius * 1.35, 0.125);
    shapes.extend(Figure::Circle(center, radius).rimmed(Role::Paper, role, 1.5));
    shapes.push(Figure::line(center + slash, center - slash).stroke(role, (radius * 0.14).max(1.3)));
    shapes.push(Shape::text(color, center, radius * 1.4, true, Role::Text));
}
