use std::f64::consts::TAU;

use derive_more::{Add, Mul, Sub};

/// A place or an offset, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub, Mul)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn splat(both: f32) -> Self {
        Self::new(both, both)
    }

    /// The offset of length `radius` that points `turns` of a circle clockwise from straight up.
    pub fn polar(radius: f32, turns: f32) -> Self {
        // Platforms differ in the last bit of a sine. Rounding from `f64` hides that from the force layout.
        let (sin, cos) = (f64::from(turns.fract()) * TAU).sin_cos();
        Self::new((f64::from(radius) * sin) as f32, (f64::from(radius) * -cos) as f32)
    }

    /// The inverse of [`polar`](Self::polar), from -0.5 to 0.5.
    pub fn turns(self) -> f32 {
        self.x.atan2(-self.y) / TAU as f32
    }

    pub fn distance(self, other: Self) -> f32 {
        let offset = self - other;
        offset.dot(offset).sqrt()
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The nearest point on the line from `a` to `b`.
    pub fn nearest_between(self, a: Self, b: Self) -> Self {
        let line = b - a;
        a.toward(b, ((self - a).dot(line) / line.dot(line).max(f32::EPSILON)).clamp(0.0, 1.0))
    }

    /// The point `part` of the way to `other`.
    pub fn toward(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }

    /// The point `part` of the way along the quadratic Bézier curve to `end`.
    pub fn along_curve(self, control: Self, end: Self, part: f32) -> Self {
        self.toward(control, part).toward(control.toward(end, part), part)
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
            assert!(Point::polar(2.0, turns).distance(Point::new(x, y)) < 1e-6, "{turns}");
        }
    }
}
