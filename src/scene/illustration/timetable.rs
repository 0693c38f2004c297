//! A column for each time slot, and under them the exams that have none yet.

use super::parts::IllustrationParts;
use crate::graph::{Board, Color, Coloring, Vertex};
use crate::scene::{Figure, Point, Role, Shape};
use crate::words::captions;

/// So many slots are always shown, and the waiting exams stand in as many columns.
const COLUMNS: usize = 4;
/// In the unit square: the height of a row, where the slots' rows begin and end, and where the waiting ones begin.
const ROW: f32 = 0.088;
const SLOTS: (f32, f32) = (0.1, 0.6);
const WAITING: f32 = 0.71;

pub(super) fn lay_out(board: &Board, colors: &[Color], size: f32) -> IllustrationParts {
    let slots = usize::from(colors.highest()).max(COLUMNS);
    let at = |x: f32, y: f32| Point::new(x, y) * size;
    let heading = |text: &str, at| Shape::text(text, at, (0.028 * size).max(10.0), true, Role::Muted);
    let (mut scenery, mut lettering, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for slot in 0..slots {
        let (left, width) = (slot as f32 / slots as f32, 1.0 / slots as f32);
        let column = Figure::Rectangle(at(left + 0.004, 0.03), at(width - 0.008, SLOTS.1 - 0.02), 8.0);
        scenery.push(column.fill(Role::Line.faded(0.3)));
        scenery.push(heading(&captions::slot(slot + 1), at(left + width / 2.0, 0.066)));
    }
    if colors.contains(&Color::NONE) {
        scenery.push(heading(captions::WAITING, at(0.5, WAITING - 0.035)));
    }
    let (radius, margin) = (0.021 * size, at(0.012, 0.006));
    let widest = board.names().iter().map(|name| Shape::text_width(name)).fold(1.0, f32::max);
    for (vertex, name) in board.graph().vertices().zip(board.names()) {
        let (corner, extent) = card(colors, vertex, slots);
        let (corner, extent) = (corner * size + margin, extent * size - 2.0 * margin);
        let (anchor, room) = (corner + Point::new(radius * 1.4, extent.y / 2.0), extent.x - radius * 2.6);
        let beside = anchor + Point::new(radius + room / 2.0, 0.0);
        parts.push((vec![Figure::Rectangle(corner, extent, 6.0)], anchor));
        lettering.push(Shape::text(name, beside, (room / widest).min(0.03 * size), false, Role::Text));
    }
    IllustrationParts { scenery, lettering, parts, radius, tint: 0.25, has_names: true }
}

/// The corner and the size of an exam's place, in the unit square.
fn card(colors: &[Color], vertex: Vertex, slots: usize) -> (Point, Point) {
    let (index, color) = (vertex.index(), colors[vertex.index()]);
    let fellows = |colors: &[Color]| colors.iter().filter(|&&other| other == color).count() as f32;
    if color.is_none() {
        let (rank, columns) = (fellows(&colors[..index]), COLUMNS as f32);
        let corner = Point::new(rank % columns / columns, WAITING + (rank / columns).floor() * ROW);
        return (corner, Point::new(1.0 / columns, ROW));
    }
    let size = Point::new(1.0 / slots as f32, ROW.min((SLOTS.1 - SLOTS.0) / fellows(colors)));
    (Point::new(f32::from(color.get() - 1) * size.x, SLOTS.0 + fellows(&colors[..index]) * size.y), size)
}
