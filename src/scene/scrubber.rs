//! The scrubber: a line with a thumb, under the depth curve if that says something.

use super::{Drawing, Figure, Point, Role};
use crate::graph::Coloring;
use crate::timeline::{Pair, Timeline};

const THUMB: f32 = 8.0;
const TRACK: f32 = 4.0;

pub(crate) fn draw(timeline: &Timeline, size: Point) -> Drawing {
    let width = size.x - 2.0 * THUMB;
    let part = (timeline.state().step() as f64 / timeline.curve().steps().max(1) as f64).min(1.0);
    // Whole pixels, so that a long run seldom has to paint it again.
    let passed = (width * part as f32).round();
    let has_curve = says_something(timeline);
    let level = if has_curve { size.y - THUMB } else { size.y / 2.0 }.round();
    let start = Point::new(THUMB, level - TRACK / 2.0);
    let track = |length| Figure::Rectangle(start, Point::new(length, TRACK), TRACK / 2.0);
    let curve = has_curve.then(|| curve(timeline, width, level).fill(Role::Muted.faded(0.4)));
    let thumb = Figure::Circle(Point::new(THUMB + passed, level), THUMB);
    let slider = [track(width).fill(Role::Line), track(passed).fill(Role::Text), thumb.fill(Role::Accent)];
    curve.into_iter().chain(slider).collect()
}

/// A run that never goes back has a ramp for a curve, and two runs that agree have a flat line.
fn says_something(timeline: &Timeline) -> bool {
    match timeline.start().machine::<Pair>() {
        Some(_) => timeline.curve().columns(1).any(|extent| extent.high > 0),
        None => timeline.frontier().uncolorings() > 0 || timeline.start().clashes().is_some(),
    }
}

/// The depth, or the number of clashes, over the known part of the run, standing on `floor`.
fn curve(timeline: &Timeline, width: f32, floor: f32) -> Figure {
    let blanks = timeline.start().colors().uncolored().len().max(1) as f32;
    let peak = timeline.curve().columns(1).map(|extent| extent.high).fold(1, i32::max) as f32;
    // Most clashes go at once, and the last few take all the time. The root keeps those in sight.
    let height =
        |high: f32| if timeline.start().clashes().is_some() { (high / peak).sqrt() } else { high / blanks };
    let columns = timeline.curve().columns((width / 2.0) as usize);
    let pitch = width / columns.len().max(1) as f32;
    let mut outline = Vec::with_capacity(2 * columns.len() + 2);
    for (column, extent) in columns.enumerate() {
        let left = THUMB + column as f32 * pitch;
        let y = (floor - TRACK / 2.0) * (1.0 - height(extent.high as f32));
        outline.extend([Point::new(left, y), Point::new(left + pitch, y)]);
    }
    outline.extend([Point::new(THUMB + width, floor), Point::new(THUMB, floor)]);
    Figure::Polygon(outline)
}
