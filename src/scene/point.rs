//! Places and offsets, with y growing downward.

use std::f64::consts::TAU;

pub(crate) use glam::Vec2 as Point;

/// A center and a radius.
pub(super) type Disc = (Point, f32);

/// The offset of length `radius` that points `turns` of a circle clockwise from straight up.
pub(crate) fn polar(radius: f32, turns: f32) -> Point {
    // Platforms differ in the last bit of a sine. Rounding from `f64` hides that from the force layout.
    let (sin, cos) = (f64::from(turns.fract()) * TAU).sin_cos();
    Point::new((f64::from(radius) * sin) as f32, (f64::from(radius) * -cos) as f32)
}

/// The inverse of [`polar`], from -0.5 to 0.5.
pub(super) fn turns(offset: Point) -> f32 {
    offset.x.atan2(-offset.y) / TAU as f32
}

/// How far `point` is from the line between `a` and `b`.
pub(super) fn distance_to_line(point: Point, a: Point, b: Point) -> f32 {
    let part = (point - a).dot(b - a) / a.distance_squared(b).max(f32::EPSILON);
    point.distance(a.lerp(b, part.clamp(0.0, 1.0)))
}

/// The upper left and the lower right corner of the rectangle around `points`.
pub(super) fn bounds(points: &[Point]) -> (Point, Point) {
    points.iter().fold((Point::MAX, Point::MIN), |(low, high), &at| (low.min(at), high.max(at)))
}

/// The first of the `items` whose `measure` is least.
pub(super) fn least<T: Copy>(items: impl IntoIterator<Item = T>, measure: impl Fn(T) -> f32) -> Option<T> {
    let measured = items.into_iter().map(|item| (item, measure(item)));
    measured.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(item, _)| item)
}

/// A quadratic Bézier curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Curve {
    pub from: Point,
    pub control: Point,
    pub to: Point,
}

impl Curve {
    /// The point `part` of the way along it.
    pub fn at(self, part: f32) -> Point {
        self.from.lerp(self.control, part).lerp(self.control.lerp(self.to, part), part)
    }

    pub fn up_to(self, part: f32) -> Self {
        Self { from: self.from, control: self.from.lerp(self.control, part), to: self.at(part) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn polar_turns_clockwise_from_straight_up() {
        let root = 3_f32.sqrt();
        for (turns, x, y) in [
            (0.0, 0.0, -2.0),
            (1.0 / 12.0, 1.0, -root),
            (0.25, 2.0, 0.0),
            (1.5, 0.0, 2.0),
            (-0.25, -2.0, 0.0),
        ] {
            assert!(polar(2.0, turns).distance(Point::new(x, y)) < 1e-6, "{turns}");
        }
    }
}
