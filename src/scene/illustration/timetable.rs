//! A column for each time slot, and under them the exams that have none yet.

use super::parts::{IllustrationParts, Part};
use crate::graph::{Board, Color, Coloring, Vertex};
use crate::scene::{Figure, Point, Role, Shape};

/// So many slots are always shown, and the waiting exams stand in as many columns.
const COLUMNS: usize = 4;
/// In the unit square: the height of a row, where the slots' rows begin and end, and where the waiting ones begin.
const ROW: f32 = 0.088;
const SLOTS: (f32, f32) = (0.1, 0.6);
const WAITING: f32 = 0.71;

pub(super) fn lay_out(board: &Board, colors: &[Color], size: f32) -> IllustrationParts {
    let slots = usize::from(colors.highest()).max(COLUMNS);
    let at = |x: f32, y: f32| Point::new(x, y) * size;
    let heading = |text: String, place| {
        Shape::text(text, place, (0.028 * size).max(10.0), true, Role::Muted.paint(1.0))
    };
    let mut scenery = Vec::new();
    for slot in 0..slots {
        let (left, width) = (slot as f32 / slots as f32, 1.0 / slots as f32);
        let column = Figure::Rectangle {
            corner: at(left + 0.004, 0.03),
            size: at(width - 0.008, SLOTS.1 - 0.02),
            rounding: 8.0,
        };
        scenery.extend([
            column.fill(Role::Line.paint(0.3)),
            heading(format!("Slot {}", slot + 1), at(left + width / 2.0, 0.066)),
        ]);
    }
    if colors.contains(&Color::NONE) {
        scenery.push(heading("Still to be placed".into(), at(0.5, WAITING - 0.035)));
    }
    let radius = 0.021 * size;
    let widest = board.names().iter().map(|name| Shape::text_width(name)).fold(1.0, f32::max);
    let part = |vertex: Vertex| {
        let (corner, extent) = card(colors, vertex, slots);
        let (corner, extent) = (
            corner * size + Point::new(0.012, 0.006) * size,
            extent * size - Point::new(0.024, 0.012) * size,
        );
        let anchor = corner + Point::new(radius * 1.4, extent.y / 2.0);
        let (name, room) = (board.vertex_name(vertex), extent.x - radius * 2.6);
        let text_size = (room / widest).min(0.03 * size);
        let name = Shape::text(
            name,
            anchor + Point::new(radius + room / 2.0, 0.0),
            text_size,
            false,
            Role::Text.paint(1.0),
        );
        Part {
            figures: vec![Figure::Rectangle { corner, size: extent, rounding: 6.0 }],
            anchor,
            lettering: vec![name],
        }
    };
    let parts = board.graph().vertices().map(part).collect();
    IllustrationParts { scenery, parts, radius, tint: 0.25, has_labels: false }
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
