//! The layers of a pane, from back to front.

use super::layout::Arrangement;
use super::sheet::{Guide, Spot, lattice, point_of};
use super::view::PaneView;
use super::{Drawing, Figure, Layout, Picture, Point, Role, Shape, ViewState, edges, grid, labels, vertices};
use crate::graph::Place;

/// The distance between the sheet's dots.
const DOTS: u16 = 100;

impl ViewState {
    pub fn draw(&self, pane: usize, picture: &Picture) -> Drawing {
        let mut shapes = Vec::new();
        if let Some(view) = PaneView::new(self, pane, picture) {
            draw_backdrop(&view, &mut shapes);
            draw_foreground(&view, &mut shapes);
        }
        shapes
    }

    /// [All](Self::whole) of `picture`, in a square of this `size`.
    pub fn draw_whole(&self, picture: &Picture, size: f32) -> Drawing {
        self.whole(picture, size).draw(0, picture)
    }
}

/// What stays as it is while a step plays out.
fn draw_backdrop(view: &PaneView, shapes: &mut Vec<Shape>) {
    if view.picture.is_sheet {
        draw_paper(view, shapes);
    }
    if let Some(kind) = view.board.kind().filter(|_| view.gridness() > 0.0) {
        grid::draw_paper(view.board, kind, view.size, view.gridness(), shapes);
        draw_captions(view, &view.cells, view.gridness(), shapes);
    }
    if view.graphness > 0.0 {
        // Gaps set boxes apart, but regions need their borders.
        let is_lattice = view.layout == Layout::Grid && view.state.clique.is_none();
        if let Some(kind) = view.board.kind().filter(|kind| is_lattice && kind.has_regions()) {
            grid::draw_lines(view.board, kind, view.size, 0.25 * view.graphness, shapes);
        }
        edges::draw_all(view, shapes);
        let opacity = view.graphness.powi(4) * view.pane.caption_opacity;
        draw_captions(view, &view.pane.arrangement, opacity, shapes);
    }
}

fn draw_foreground(view: &PaneView, shapes: &mut Vec<Shape>) {
    vertices::draw_heat(view, shapes);
    vertices::draw_cliques(view, shapes);
    if view.gridness() > 0.0 {
        if let Some(kind) = view.board.kind() {
            grid::draw_tints(view, shapes);
            grid::draw_lines(view.board, kind, view.size, view.gridness(), shapes);
        } else if let Some(illustration) = &view.illustration {
            let own = illustration.shapes(view.board, &view.picture.colors, view.focus, view.scale);
            shapes.extend(own.into_iter().map(|shape| shape.faded(view.gridness())));
        }
    }
    if view.graphness > 0.0 {
        edges::draw_in_focus(view, shapes);
    }
    // An illustration has no edges, and shows what they would in its own way.
    // Links of a trail lie over the vertices, with the marks.
    if view.illustration.is_none() && view.trail().is_none() {
        edges::draw_links(view, shapes);
    }
    if let Some(guide) = view.picture.guide {
        draw_guide(view, guide, shapes);
    }
    vertices::draw(view, shapes);
    if view.board.is_bare() && view.illustration.as_ref().is_none_or(|shown| !shown.has_names) {
        labels::draw(view, shapes);
    }
}

fn draw_captions(view: &PaneView, arrangement: &Arrangement, opacity: f32, shapes: &mut Vec<Shape>) {
    let size = (11.5 * view.scale).max(10.0).min(view.size * 0.045);
    for (at, text) in &arrangement.captions {
        shapes.push(Shape::text(text, at * view.size, size, false, Role::Muted.faded(opacity)));
    }
}

/// Where a pane shows a place.
fn shown_at(view: &PaneView, place: Place) -> Point {
    view.state.camera.point_of(point_of(place)) * view.size
}

/// Dotted paper.
fn draw_paper(view: &PaneView, shapes: &mut Vec<Shape>) {
    let paper = Figure::square(view.center, view.size / 2.0 - 2.0, 12.0);
    shapes.push(paper.stroke(Role::Edge.faded(0.3), 1.0));
    let dot = |place| Figure::Circle(shown_at(view, place), 1.5 * view.scale);
    shapes.extend(lattice(DOTS).map(|place| dot(place).fill(Role::Edge.faded(0.35))));
}

fn draw_guide(view: &PaneView, Guide { from, to }: Guide, shapes: &mut Vec<Shape>) {
    let center =
        |end: Spot| end.vertex.map_or_else(|| shown_at(view, end.place), |vertex| view.place(vertex));
    let (paint, width) = (Role::Accent, 3.0 * view.scale);
    let ends = if from == to { &[from][..] } else { &[from, to] };
    if from != to {
        shapes.push(Figure::line(center(from), center(to)).stroke(paint, width));
    }
    for &end in ends.iter().filter(|end| end.vertex.is_none()) {
        let circle = Figure::Circle(center(end), view.radius);
        shapes.push(circle.clone().fill(Role::Paper.faded(if from == to { 0.5 } else { 1.0 })));
        shapes.push(circle.dashed(paint, width / 2.0, Some((5.0, 4.0))));
    }
}
