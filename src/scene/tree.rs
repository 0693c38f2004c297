//! The search tree: steps run across and guesses down. It is an icicle, or nodes and links where those fit.

use super::palette::Swatch;
use super::point::least;
use super::{Drawing, Figure, Paint, Point, Role, Shape};
use crate::graph::Board;
use crate::timeline::{Node, State, Tree};
use crate::words::captions;

/// The room that a labeled node needs.
const SLOT: Point = Point::new(50.0, 24.0);
const NODE_RADIUS: f32 = 8.5;
/// The lowest and the tallest row of an icicle.
const ROW_HEIGHTS: (f32, f32) = (2.0, 26.0);
/// Narrower bars merge into a haze.
const NARROWEST: f32 = 2.0;
const TEXT: f32 = 11.0;

/// A tree as it fits a canvas.
pub(crate) struct TreeView<'a> {
    tree: &'a Tree,
    size: Point,
    /// The depth of the top row. Of the guesses that stand throughout the window, only the last is shown.
    top: usize,
    row_height: f32,
    /// Where each node from the top row down stands, if they are drawn with links.
    places: Option<Vec<Point>>,
}

impl<'a> TreeView<'a> {
    pub fn new(tree: &'a Tree, size: Point) -> Self {
        let throughout = tree.nodes.iter().take_while(|node| node.last - node.first + 1 == tree.depths.len());
        let top = throughout.count().saturating_sub(1);
        let rows = tree.depths.iter().max().map_or(1, |deepest| (deepest - top).max(1)) as f32;
        let row_height = (size.y / rows).clamp(ROW_HEIGHTS.0, ROW_HEIGHTS.1);
        let places = if tree.is_exact() { spread(&tree.nodes[top..], rows, size) } else { None };
        Self { tree, size, top, row_height, places }
    }

    /// The step that a press at `point` leads to.
    pub fn step_at(&self, point: Point) -> u64 {
        let nearest = |places: &Vec<Point>| least(0..places.len(), |index| places[index].distance(point));
        let window = self.tree.window;
        match self.places.as_ref().and_then(nearest) {
            Some(index) => self.tree.step_of(self.tree.nodes[self.top + index].first),
            None => {
                let along = f64::from(point.x / self.size.x) * (window.span() + 1) as f64;
                window.first + (along as u64).min(window.span())
            }
        }
    }

    /// The tree, with the path to `state` lit and what lies ahead of it faint.
    pub fn draw(&self, board: &Board, state: &State) -> Drawing {
        let lit: Vec<_> = self.tree.along(&state.guesses()).skip(self.top).collect();
        let remark = |text| Shape::text(text, self.size * 0.5, 13.0, false, Role::Muted);
        match &self.places {
            _ if self.tree.depths.is_empty() => vec![remark(captions::MEASURING)],
            _ if self.tree.nodes.is_empty() => vec![remark(captions::NO_GUESS)],
            Some(places) => self.links(board, places, &lit, state.step()),
            None => self.icicle(board, &lit, state.step()),
        }
    }

    fn icicle(&self, board: &Board, lit: &[usize], step: u64) -> Drawing {
        let Tree { window, nodes, depths } = self.tree;
        let pitch = self.size.x / depths.len().max(1) as f32;
        let y = |depth: usize| depth.saturating_sub(self.top) as f32 * self.row_height;
        let bar = |node: &Node, fill: Paint, ink: Role, shapes: &mut Vec<Shape>| {
            let corner = Point::new(node.first as f32 * pitch, y(node.depth));
            let whole = Point::new((node.last - node.first + 1) as f32 * pitch, self.row_height);
            let gap = (self.row_height / 6.0).min(1.0);
            let size = Point::new((whole.x - 1.0).max(1.0), whole.y - gap);
            shapes.push(Figure::Rectangle(corner, size, 0.0).fill(fill));
            if size.x >= SLOT.x && size.y >= TEXT {
                let label = format!("{}={}", board.vertex_name(node.guess.vertex), node.guess.color);
                shapes.push(Shape::text(label, corner + size * 0.5, TEXT, false, ink));
            }
        };

        let mut skyline = vec![Point::new(self.size.x, 0.0), Point::ZERO];
        for (sample, &depth) in depths.iter().enumerate() {
            skyline.extend([sample, sample + 1].map(|edge| Point::new(edge as f32 * pitch, y(depth))));
        }
        let mut shapes = vec![Figure::Polygon(skyline).fill(Role::Muted.faded(0.14))];
        for node in &nodes[self.top..] {
            if (node.last - node.first + 1) as f32 * pitch >= NARROWEST && y(node.depth) < self.size.y {
                bar(node, Role::Muted.faded(0.26), Role::Text, &mut shapes);
            }
        }

        // A wash over what has passed, so that a run repaints a few shapes and not the tree.
        let passed = (step.clamp(window.first, window.last) - window.first) as f64 + 0.5;
        let cursor = self.size.with_x((self.size.x * (passed / (window.span() + 1) as f64) as f32).round());
        shapes.push(Figure::Rectangle(Point::ZERO, cursor, 0.0).fill(Role::Accent.faded(0.12)));
        for &index in lit {
            bar(&nodes[index], Role::Accent.into(), Role::OnAccent, &mut shapes);
        }
        if window.contains(step) {
            shapes.push(Figure::line(cursor.with_y(0.0), cursor).stroke(Role::Text.faded(0.6), 1.0));
        }
        shapes
    }

    fn links(&self, board: &Board, places: &[Point], lit: &[usize], step: u64) -> Drawing {
        let (mut links, mut badges) = (Vec::new(), Vec::new());
        let nodes = &self.tree.nodes[self.top..];
        for (index, (node, &center)) in nodes.iter().zip(places).enumerate() {
            let is_lit = lit.contains(&(self.top + index));
            let is_ahead = self.tree.step_of(node.first) > step;
            if let Some(parent) = nodes[..index].iter().rposition(|other| other.depth < node.depth) {
                let (role, width) = if is_lit { (Role::Accent, 3.0) } else { (Role::Line, 1.5) };
                links.push(Figure::line(places[parent], center).stroke(role, width));
            }
            let disc = |radius| Figure::Circle(center, radius);
            let swatch = Swatch::of(node.guess.color, board);
            let (name, beside) = (board.vertex_name(node.guess.vertex), center + Point::new(24.0, 0.0));
            let (opacity, digit) = if is_ahead { (0.3, Role::Text.into()) } else { (1.0, swatch.digit) };
            let ink = if is_lit { Role::Text } else { Role::Muted };
            badges.extend([
                Figure::around(beside, Point::new(27.0, TEXT) / 2.0, 3.0).fill(Role::Page),
                disc(NODE_RADIUS + 2.5).fill(if is_lit { Role::Accent } else { Role::Page }),
                disc(NODE_RADIUS).fill(swatch.fill.faded(opacity)),
                Shape::text(node.guess.color, center, TEXT, true, digit),
                Shape::text(name, beside, TEXT, is_lit, ink),
            ]);
        }
        [links, badges].concat()
    }
}

/// Gives each leaf a column, and puts each other node above the middle of its leaves, if all that fits.
fn spread(nodes: &[Node], rows: f32, size: Point) -> Option<Vec<Point>> {
    let top = nodes.first()?.depth;
    let is_leaf = |index: usize| nodes.get(index + 1).is_none_or(|next| next.depth <= nodes[index].depth);
    let leaves = |from: usize, to: usize| (from..to).filter(|&index| is_leaf(index)).count() as f32;
    let pitch = Point::new(size.x / leaves(0, nodes.len()), (size.y / rows).min(4.0 * SLOT.y));
    let place = |(index, node): (usize, &Node)| {
        let below = nodes[index + 1..].iter().take_while(|other| other.depth > node.depth).count();
        let column = leaves(0, index) + leaves(index, index + 1 + below) / 2.0;
        // The label stands to the right, so the disc stands left of the middle.
        Point::new(column * pitch.x - 13.0, ((node.depth - top) as f32 + 0.5) * pitch.y)
    };
    (pitch.x >= SLOT.x && pitch.y >= SLOT.y).then(|| nodes.iter().enumerate().map(place).collect())
}
