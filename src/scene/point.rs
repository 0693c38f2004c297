use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

/// A place or an offset, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
        let (sin, cos) = (turns * TAU).sin_cos();
        Self::new(sin, -cos) * radius
    }

    pub fn distance(self, other: Self) -> f32 {
        let offset = self - other;
        (offset.x * offset.x + offset.y * offset.y).sqrt()
    }

    /// The point `part` of the way to `other`.
    pub fn toward(self, other: Self, part: f32) -> Self {
        self + (other - self) * part
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
