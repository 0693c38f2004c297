//! An illustration as parts, one for each vertex.

use crate::graph::{Board, Color, Vertex};
use crate::scene::palette::Swatch;
use crate::scene::point::least;
use crate::scene::{Figure, Point, Role, Shape};

/// An illustration of one coloring, in pixels.
#[derive(Default)]
pub(in crate::scene) struct IllustrationParts {
    /// What lies under all parts, and what on top of them.
    pub scenery: Vec<Shape>,
    pub lettering: Vec<Shape>,
    /// For each vertex, its figures and where it stands.
    pub parts: Vec<(Vec<Figure>, Point)>,
    /// The radius of a vertex.
    pub radius: f32,
    /// How strongly a part takes the color of its vertex.
    pub tint: f32,
    /// Whether the lettering has the names, so that none stand by the vertices.
    pub has_names: bool,
}

impl IllustrationParts {
    pub fn anchor(&self, vertex: Vertex) -> Point {
        self.parts[vertex.index()].1
    }

    fn figures(&self, vertex: Vertex) -> impl Iterator<Item = Figure> {
        self.parts[vertex.index()].0.iter().cloned()
    }

    /// Of the parts that lie under `point`, the one whose vertex is nearest.
    pub fn hit(&self, point: Point) -> Option<Vertex> {
        let is_under = |&vertex: &Vertex| self.figures(vertex).any(|figure| figure.contains(point));
        least(Vertex::first(self.parts.len()).filter(is_under), |vertex| self.anchor(vertex).distance(point))
    }

    /// How it looks under `colors`, with the neighbors of the vertex in `focus` marked by lines of this `scale`.
    pub fn shapes(&self, board: &Board, colors: &[Color], focus: Option<Vertex>, scale: f32) -> Vec<Shape> {
        let (graph, mut shapes) = (board.graph(), self.scenery.clone());
        for (vertex, &color) in graph.vertices().zip(colors) {
            let (fill, rim) = if color.is_some() {
                let swatch = Swatch::of(color, board);
                (swatch.fill.faded(self.tint), swatch.thread)
            } else if focus == Some(vertex) {
                (Role::Accent.faded(0.45), Role::Accent.into())
            } else if focus.is_some_and(|focus| graph.adjacent(focus, vertex)) {
                (Role::Accent.faded(0.14), Role::Muted.faded(0.7))
            } else {
                (Role::Paper.faded(self.tint.max(0.6)), Role::Muted.faded(0.7))
            };
            shapes.extend(self.figures(vertex).flat_map(|figure| figure.rimmed(fill, rim, 1.0)));
        }
        if let Some(focus) = focus {
            // The neighbors that have a color cannot be tinted, so all get a line.
            let neighbors = graph.neighbors(focus).iter().map(|&neighbor| (neighbor, 1.5));
            for (vertex, width) in neighbors.chain([(focus, 3.2)]) {
                shapes.extend(self.figures(vertex).map(|figure| figure.stroke(Role::Accent, width * scale)));
            }
        }
        shapes.extend_from_slice(&self.lettering);
        shapes
    }
}
