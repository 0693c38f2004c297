//! A color with its digit. A given is a square, a colored vertex a disc, and a color too many a diamond.

use super::layout::digit_size;
use super::palette::Swatch;
use super::point::Disc;
use super::view::PaneView;
use super::{Drawing, Figure, Role, Shape, polar};
use crate::graph::Color;

/// A digit of fewer pixels is a smudge. Zooming in on a bare graph shows it.
pub(super) const SMALLEST_DIGIT: f32 = 4.5;

pub(super) fn draw(view: &PaneView, disc: Disc, color: Color, shapes: &mut Vec<Shape>) {
    shapes.extend(badge(view, disc, color, false, 1.0));
}

pub(super) fn badge(
    view: &PaneView,
    (center, radius): Disc,
    color: Color,
    given: bool,
    opacity: f32,
) -> Drawing {
    let (swatch, is_extra) = (Swatch::of(color, view.board), color.exceeds(view.board.color_limit()));
    let figure = if is_extra {
        Figure::Polygon([0.0, 0.25, 0.5, 0.75].map(|turns| center + polar(radius * 1.32, turns)).into())
    } else if given {
        Figure::square(center, radius * 0.9, radius * 0.3)
    } else {
        Figure::Circle(center, radius)
    };
    // A failure never steps back.
    let opacity = if is_extra { opacity.max(view.graphness.min(opacity * 10.0)) } else { opacity };
    let mut shapes = Vec::new();
    if opacity < 1.0 {
        // Or edges would show through.
        shapes.push(figure.clone().fill(Role::Page));
    }
    shapes.push(figure.clone().fill(swatch.fill.faded(opacity)));
    if is_extra {
        shapes.push(figure.stroke(Role::Text.faded(opacity), (radius * 0.1).max(1.2)));
    } else if swatch.is_dark {
        shapes.push(figure.stroke(Role::Rim.faded(opacity), 1.0));
    }
    // A washed-out fill is close to the page, so the page's own ink reads best on it.
    let ink = if opacity < 0.7 { Role::Text.faded(opacity * 1.7) } else { swatch.digit };
    let size = digit_size(radius) * [1.0, 0.8, 0.62, 0.48][color.get().ilog10().min(3) as usize];
    if size >= SMALLEST_DIGIT || view.board.is_grid() {
        shapes.push(Shape::text(color, center, size, given || is_extra, ink));
    }
    shapes
}
