//! What a painter is given. All lengths are CSS pixels.

use super::{Curve, Point};
use crate::named::named_enum;

named_enum! {
    /// A color of the theme. The style sheet defines each as `--<name>`.
    pub(crate) enum Role as "theme color" {
        /// The background.
        Page = "page",
        /// The fill of cells and of uncolored vertices.
        Paper = "paper",
        Text = "text",
        Muted = "muted",
        Line = "line",
        Edge = "edge",
        Rim = "rim",
        Accent = "accent",
        OnAccent = "on-accent",
        Alarm = "alarm",
        Heat = "heat",
        Row = "row",
        Column = "column",
        Box = "box",
        Extra = "extra",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Theme(Role),
    /// The same in every theme, as `0xRRGGBB`.
    Fixed(u32),
    /// A fixed color for a line, which is made lighter or darker until it stands out from the page.
    Thread(u32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub ink: Ink,
    pub opacity: f32,
}

impl Paint {
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}

impl Role {
    pub fn faded(self, opacity: f32) -> Paint {
        Paint { ink: Ink::Theme(self), opacity }
    }
}

impl From<Role> for Paint {
    fn from(role: Role) -> Self {
        role.faded(1.0)
    }
}

/// The length of a dash and of the gap after it.
type Dash = Option<(f32, f32)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stroke {
    /// 0 is a hairline: the ink of one CSS pixel on one pixel of the device, which is the quickest to paint.
    pub width: f32,
    pub dash: Dash,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// Straight segments through the points, back to the first if there are more than two.
    Polygon(Vec<Point>),
    Curve(Curve),
    /// A center and a radius.
    Circle(Point, f32),
    /// Part of a circle, between two numbers of turns clockwise from the top.
    Arc(Point, f32, [f32; 2]),
    /// The upper left corner, the size, and the radius of the corners.
    Rectangle(Point, Point, f32),
}

impl Figure {
    pub fn line(from: Point, to: Point) -> Self {
        Self::Polygon(vec![from, to])
    }

    /// The rectangle that reaches `half` its size to either side of `center`.
    pub fn around(center: Point, half: Point, rounding: f32) -> Self {
        Self::Rectangle(center - half, half * 2.0, rounding)
    }

    pub fn square(center: Point, half: f32, rounding: f32) -> Self {
        Self::around(center, Point::splat(half), rounding)
    }

    /// Whether `point` lies inside it. A line has no inside, and rounded corners count as square.
    pub fn contains(&self, point: Point) -> bool {
        match *self {
            Self::Circle(center, radius) => center.distance(point) <= radius,
            Self::Rectangle(corner, size, _) => point.clamp(corner, corner + size) == point,
            // A ray to the right leaves a polygon once more than it enters it.
            Self::Polygon(ref corners) => {
                let crosses = |(a, b): &(&Point, &Point)| {
                    (a.y > point.y) != (b.y > point.y)
                        && point.x < a.lerp(**b, (point.y - a.y) / (b.y - a.y)).x
                };
                corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
            }
            Self::Curve(_) | Self::Arc(..) => false,
        }
    }

    pub fn fill(self, paint: impl Into<Paint>) -> Shape {
        Shape::Fill(self, paint.into())
    }

    pub fn stroke(self, paint: impl Into<Paint>, width: f32) -> Shape {
        self.dashed(paint, width, None)
    }

    pub fn dashed(self, paint: impl Into<Paint>, width: f32, dash: Dash) -> Shape {
        Shape::Stroke(self, paint.into(), Stroke { width, dash })
    }

    /// Filled, with a line of this `width` around it.
    pub fn rimmed(self, fill: impl Into<Paint>, rim: impl Into<Paint>, width: f32) -> [Shape; 2] {
        [self.clone().fill(fill), self.stroke(rim, width)]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Fill(Figure, Paint),
    Stroke(Figure, Paint, Stroke),
    /// Centered on `at`.
    Text {
        text: String,
        at: Point,
        size: u16,
        bold: bool,
        paint: Paint,
    },
}

impl Shape {
    /// How far below the middle of a digit its baseline lies, as a part of the size.
    pub const BASELINE: f32 = 0.36;

    /// Sizes are whole pixels, so that a painter meets few fonts.
    pub fn text(text: impl ToString, at: Point, size: f32, bold: bool, paint: impl Into<Paint>) -> Self {
        Self::Text { text: text.to_string(), at, size: size.round() as u16, bold, paint: paint.into() }
    }

    /// About how wide `text` is in bold, as a part of its size. Shapes are made without a font at hand.
    pub fn text_width(text: &str) -> f32 {
        let width = |ch: char| match ch {
            'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' => 0.3,
            'f' | 'r' | 't' | '-' => 0.42,
            'm' | 'w' | 'M' | 'W' | '@' => 0.95,
            '\u{2e80}'.. => 1.15,
            _ if ch.is_uppercase() => 0.73,
            _ => 0.62,
        };
        text.chars().map(width).sum()
    }

    pub fn faded(mut self, opacity: f32) -> Self {
        let (Self::Fill(_, paint) | Self::Stroke(_, paint, _) | Self::Text { paint, .. }) = &mut self;
        *paint = paint.faded(opacity);
        self
    }

    pub fn paint(&self) -> Paint {
        match *self {
            Self::Fill(_, paint) | Self::Stroke(_, paint, _) | Self::Text { paint, .. } => paint,
        }
    }
}

/// Shapes from back to front. Those that seldom change come first, so that a painter can keep their pixels.
pub(crate) type Drawing = Vec<Shape>;
