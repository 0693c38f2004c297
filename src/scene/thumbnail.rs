//! A small picture of a puzzle, by which to tell that it was read right, or to tell one game from another.

use itertools::Itertools;

use super::force::Force;
use super::palette::Swatch;
use super::{Drawing, Figure, Layout, Paint, Point, Role, Shape, Theme, bare, grid, layout, svg};
use crate::graph::{Color, Vertex};
use crate::play::Game;
use crate::puzzle::Puzzle;
use crate::work::Work;

/// A larger graph is an even disc at this size, however it is laid out.
const MOST_ARRANGED: usize = 200;
/// Of more edges, an even sample is drawn.
const MOST_EDGES: usize = 600;
/// Up to so many vertices, a short name fits inside each.
const MOST_NAMED: usize = 12;

#[derive(Debug)]
pub(crate) struct Thumbnail {
    puzzle: Puzzle,
    force: Force,
    edges: Vec<(Vertex, Vertex)>,
}

impl Thumbnail {
    pub fn new(puzzle: Puzzle) -> Self {
        let graph = puzzle.graph();
        let edges = graph.edges().step_by(graph.edge_count().div_ceil(MOST_EDGES).max(1)).collect();
        Self { force: Force::new(graph.vertex_count()), edges, puzzle }
    }

    /// Does a slice of a graph's layout.
    pub fn work(&mut self) -> Work {
        let graph = self.puzzle.graph();
        if self.puzzle.is_bare() && graph.vertex_count() <= MOST_ARRANGED {
            self.force.work(graph)
        } else {
            Work::Done
        }
    }

    pub fn draw(&self, size: f32) -> Drawing {
        if self.puzzle.is_bare() {
            self.draw_graph(&[], size)
        } else {
            grid::plain(&self.puzzle, self.puzzle.givens(), size)
        }
    }

    /// A `game` as it stands, in SVG.
    pub fn of_game(game: &Game, theme: &Theme) -> String {
        const SIZE: f32 = 136.0;
        let mut thumbnail = Self::new(game.puzzle.clone());
        while !thumbnail.work().is_done() {}
        svg::write(&thumbnail.draw_colored(&game.sheet().colors(), SIZE), Point::splat(SIZE), theme)
    }

    /// With the `colors` of a game. Digits would be too small to read, so on a grid the givens are gray spots.
    fn draw_colored(&self, colors: &[Color], size: f32) -> Drawing {
        let Some(kind) = self.puzzle.board().kind() else { return self.draw_graph(colors, size) };
        let mut drawing = grid::plain(&self.puzzle, &[], size);
        let (places, radius) = (layout::lattice(kind, 0.0).places, layout::pitch(kind, 0.0) * size * 0.4);
        for ((place, &color), given) in places.into_iter().zip(colors).zip(self.puzzle.givens()) {
            let paint = if given.is_some() { Some(Role::Muted.faded(0.4)) } else { self.paint(color) };
            drawing.extend(paint.map(|paint| Figure::Circle(place * size, radius).fill(paint)));
        }
        drawing
    }

    fn paint(&self, color: Color) -> Option<Paint> {
        color.is_some().then(|| Swatch::of(color, self.puzzle.board()).fill)
    }

    fn draw_graph(&self, colors: &[Color], size: f32) -> Drawing {
        let board = self.puzzle.board();
        let own = bare::arrange(Layout::usual(board, size), &self.force, board.places(), &[]);
        let (places, radius) = (own.places.iter().map(|at| at * size).collect_vec(), own.proportions.radius);
        let names: Vec<_> =
            board.names().iter().take_while(|name| name.chars().count() <= 2).take(MOST_NAMED).collect();
        let is_named = names.len() == places.len();
        let radius = if is_named { 8.5 } else { (radius * size * 0.7).max(0.5) };

        let opacity = (40.0 / self.edges.len() as f32).sqrt().clamp(0.15, 0.7);
        let lines = self.edges.iter().map(|&(a, b)| Figure::line(places[a.index()], places[b.index()]));
        let mut shapes: Vec<_> = lines.map(|line| line.stroke(Role::Edge.faded(opacity), 1.0)).collect();
        for (index, &center) in places.iter().enumerate() {
            let disc = Figure::Circle(center, radius);
            if let Some(paint) = colors.get(index).and_then(|&color| self.paint(color)) {
                shapes.push(Figure::Circle(center, radius * 1.4).fill(paint));
            } else if is_named {
                shapes.extend(disc.rimmed(Role::Paper, Role::Edge, 1.0));
                shapes.push(Shape::text(names[index], center, 10.0, false, Role::Text));
            } else {
                shapes.push(disc.fill(Role::Text));
            }
        }
        shapes
    }
}
