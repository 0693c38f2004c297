//! An illustration as parts, one for each vertex.

use crate::graph::{Board, Color, Vertex};
use crate::scene::palette::Swatch;
use crate::scene::{Figure, Point, Role, Shape};

/// An illustration of one coloring, in pixels.
pub(in crate::scene) struct IllustrationParts {
    /// What belongs to no vertex.
    pub(super) scenery: Vec<Shape>,
    /// One for each vertex.
    pub(super) parts: Vec<Part>,
    /// The radius of a vertex.
    pub radius: f32,
    /// How strongly a part takes the color of its vertex.
    pub(super) tint: f32,
    /// Whether the names stand by the vertices, as in the graph.
    pub has_labels: bool,
}

pub(super) struct Part {
    pub(super) figures: Vec<Figure>,
    /// Where its vertex stands.
    pub(super) anchor: Point,
    /// What is drawn on top of all parts.
    pub(super) lettering: Vec<Shape>,
}

impl IllustrationParts {
    pub fn anchor(&self, vertex: Vertex) -> Point {
        self.parts[vertex.index()].anchor
    }

    /// Of the parts that lie under `point`, the one whose vertex is nearest.
    pub fn hit(&self, point: Point) -> Option<Vertex> {
        let is_under =
            |&vertex: &Vertex| self.parts[vertex.index()].figures.iter().any(|figure| figure.contains(point));
        let distance = |&vertex: &Vertex| self.anchor(vertex).distance(point);
        Vertex::first(self.parts.len()).filter(is_under).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// How it looks under `colors`, with the neighbors of the vertex in `focus` marked by lines of this `scale`.
    pub fn shapes(&self, board: &Board, colors: &[Color], focus: Option<Vertex>, scale: f32) -> Vec<Shape> {
        let (graph, mut shapes) = (board.graph(), self.scenery.clone());
        for ((vertex, part), &color) in graph.vertices().zip(&self.parts).zip(colors) {
            let (fill, rim) = if color.is_some() {
                let swatch = Swatch::of(color, board.color_limit());
                (swatch.fill_paint().faded(self.tint), swatch.thread_paint())
            } else if focus == Some(vertex) {
                (Role::Accent.paint(0.45), Role::Accent.paint(1.0))
            } else if focus.is_some_and(|focus| graph.adjacent(focus, vertex)) {
                (Role::Accent.paint(0.14), Role::Muted.paint(0.7))
            } else {
                (Role::Paper.paint(self.tint.max(0.6)), Role::Muted.paint(0.7))
            };
            for figure in &part.figures {
                shapes.extend([figure.clone().fill(fill), figure.clone().stroke(rim, 1.0)]);
            }
        }
        if let Some(focus) = focus {
            // The neighbors that have a color cannot be tinted, so all get a line.
            let outlines = |vertex: Vertex, width: f32| {
                let figures = self.parts[vertex.index()].figures.iter();
                figures.map(move |figure| figure.clone().stroke(Role::Accent.paint(1.0), width * scale))
            };
            shapes.extend(graph.neighbors(focus).iter().flat_map(|&neighbor| outlines(neighbor, 1.5)));
            shapes.extend(outlines(focus, 3.2));
        }
        shapes.extend(self.parts.iter().flat_map(|part| &part.lettering).cloned());
        shapes
    }
}
