//! The layers of a pane, from back to front.

use super::layout::{Arrangement, CENTER};
use super::sheet::{Guide, Spot, lattice, point_of};
use super::view::PaneView;
use super::{
    Drawing, Figure, Layout, Picture, Point, Role, Shape, Stroke, ViewState, edges, grid, labels, vertices,
};
use crate::graph::{Board, Grid, Place};

/// The distance between the sheet's dots.
const DOTS: u16 = 100;

impl ViewState {
    pub fn draw(&self, pane: usize, picture: &Picture) -> Drawing {
        PaneView::new(self, pane, picture).map(|view| view.draw()).unwrap_or_default()
    }

    /// [All](Self::whole) of `picture`, in a square of this `size`.
    pub fn draw_whole(&self, picture: &Picture, size: f32) -> Drawing {
        self.whole(picture, size).draw(0, picture)
    }
}

impl PaneView<'_> {
    pub fn draw(&self) -> Drawing {
        let Drawing { mut backdrop, mut foreground } = Drawing::default();
        if self.picture.is_sheet {
            draw_paper(self, &mut backdrop);
        }
        vertices::draw_heat(self, &mut foreground);
        vertices::draw_cliques(self, &mut foreground);
        // The grid has gone by the time that its cells are halfway.
        let gridness = 1.0 - 2.0 * self.graphness;
        if let Board::Grid(Grid { kind, .. }) = *self.board
            && gridness > 0.0
        {
            grid::draw_paper(self.board, kind, self.pane.size, gridness, &mut backdrop);
            self.draw_captions(&self.cells, gridness, &mut backdrop);
            grid::draw_tints(self, gridness, &mut foreground);
            grid::draw_lines(self.board, kind, self.pane.size, gridness, &mut foreground);
        }
        if let Some(illustration) = self.illustration.as_ref().filter(|_| gridness > 0.0) {
            let shapes = illustration.shapes(self.board, &self.picture.colors, self.focus, self.scale);
            foreground.extend(shapes.into_iter().map(|shape| shape.faded(gridness)));
        }
        if self.graphness > 0.0 {
            // Gaps set boxes apart, but regions need their borders.
            if let Board::Grid(Grid { kind, .. }) = *self.board
                && kind.has_regions()
                && self.layout == Layout::Grid
                && self.state.clique.is_none()
            {
                grid::draw_lines(self.board, kind, self.pane.size, 0.25 * self.graphness, &mut backdrop);
            }
            edges::draw_all(self, &mut backdrop);
            let opacity = self.graphness.powi(4) * self.pane.caption_opacity;
            self.draw_captions(&self.pane.arrangement, opacity, &mut backdrop);
            edges::draw_in_focus(self, &mut foreground);
        }
        // An illustration has no edges, and shows what they would in its own way.
        // Links of a trail lie over the vertices, with the marks.
        if self.illustration.is_none() && self.trail().is_none() {
            edges::draw_links(self, &mut foreground);
        }
        if let Some(guide) = self.picture.guide {
            draw_guide(self, guide, &mut foreground);
        }
        vertices::draw(self, &mut foreground);
        if self.board.is_bare()
            && self.illustration.as_ref().is_none_or(|illustration| illustration.has_labels)
        {
            labels::draw(self, &mut foreground);
        }
        Drawing { backdrop, foreground }
    }

    fn draw_captions(&self, arrangement: &Arrangement, opacity: f32, shapes: &mut Vec<Shape>) {
        let size = (11.5 * self.scale).max(10.0).min(self.pane.size * 0.045);
        let caption = |(at, text): &(Point, String)| {
            Shape::text(text, *at * self.pane.size, size, false, Role::Muted.paint(opacity))
        };
        shapes.extend(arrangement.captions.iter().map(caption));
    }
}

/// Where a pane shows a place.
fn shown_at(view: &PaneView, place: Place) -> Point {
    view.state.camera.point_of(point_of(place)) * view.pane.size
}

/// Dotted paper.
fn draw_paper(view: &PaneView, shapes: &mut Vec<Shape>) {
    let paper = Figure::square(CENTER * view.pane.size, view.pane.size / 2.0 - 2.0, 12.0);
    shapes.push(paper.stroke(Role::Edge.paint(0.3), 1.0));
    let dot = |place| Figure::Circle { center: shown_at(view, place), radius: 1.5 * view.scale };
    shapes.extend(lattice(DOTS).map(|place| dot(place).fill(Role::Edge.paint(0.35))));
}

fn draw_guide(view: &PaneView, Guide { from, to }: Guide, shapes: &mut Vec<Shape>) {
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
