//! The clue count of a search over time.

use glam::FloatExt;

use super::{Drawing, Figure, Point, Role, Shape};
use crate::generate::Report;
use crate::words::captions;

/// The fewest clues so far against the puzzles tried. That axis is logarithmic, as each clue costs some
/// ten times the one before.
pub(crate) fn clues_over_time(report: &Report, size: Point) -> Drawing {
    let (Some(first), Some(fewest)) = (report.trail.first(), report.fewest()) else { return Vec::new() };
    let (left, right, top, bottom) = (24.0, size.x - 6.0, 8.0, size.y - 22.0);
    let doublings = |tried: u64| (tried.max(1) as f32 / first.tried.max(1) as f32).log2();
    let x = |tried| f32::lerp(left, right, doublings(tried) / doublings(report.tried).max(0.01));
    let spare = |clues: usize| clues.saturating_sub(fewest) as f32;
    let y = |clues| f32::lerp(bottom, top, spare(clues) / spare(first.clues()).max(1.0));
    let label = |text: String, x, y| Shape::text(text, Point::new(x, y), 11.0, false, Role::Muted);

    let mut shapes = Vec::new();
    for clues in [first.clues(), fewest] {
        let level = Figure::line(Point::new(left, y(clues)), Point::new(right, y(clues)));
        shapes.extend([level.stroke(Role::Line, 1.0), label(clues.to_string(), 10.0, y(clues))]);
    }
    let mut at = Point::new(left, y(first.clues()));
    let stops = report.trail.iter().map(|stop| (stop.tried, stop.clues()));
    for (tried, clues) in stops.chain([(report.tried, fewest)]) {
        let (corner, next) = (at.with_x(x(tried)), Point::new(x(tried), y(clues).max(at.y)));
        shapes.push(Figure::line(at, corner).stroke(Role::Accent, 2.5));
        shapes.push(Figure::line(corner, next).stroke(Role::Accent, 2.5));
        at = next;
    }
    shapes.push(label(captions::tried(first.tried, report.tried), (left + right) / 2.0, size.y - 7.0));
    shapes
}
