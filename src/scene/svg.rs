//! Writes shapes as SVG.

use itertools::Itertools;

use super::{Curve, Drawing, Figure, Paint, Point, Shape, Stroke, Theme, polar};

/// A drawing that was made for this `size`, cut off at its edges. The background and the font are those of the
/// document that it is put in.
pub(crate) fn write(drawing: &Drawing, size: Point, theme: &Theme) -> String {
    let shown = drawing.iter().filter(|shape| theme.shows(shape.paint()));
    let (size, elements) = (pair(size), shown.map(|shape| element(shape, theme)).join(""));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0,0 {size}" text-anchor="middle">{elements}</svg>"#
    )
}

fn element(shape: &Shape, theme: &Theme) -> String {
    let Paint { ink, opacity } = shape.paint();
    let paint = format!(r#""{}" opacity="{}""#, escape(&theme.css(ink)), rounded(opacity.min(1.0)));
    match *shape {
        Shape::Fill(ref figure, _) => format!("<{} fill={paint}/>\n", geometry(figure)),
        Shape::Stroke(ref figure, _, Stroke { width, dash }) => {
            let width = if width > 0.0 { rounded(width) } else { 1.0 };
            let dash =
                dash.map_or(String::new(), |dash| format!(" stroke-dasharray=\"{}\"", pair(dash.into())));
            format!("<{} fill=\"none\" stroke={paint} stroke-width=\"{width}\"{dash}/>\n", geometry(figure))
        }
        Shape::Text { ref text, at, size, bold, .. } => {
            let [x, y] = [at.x, at.y + Shape::BASELINE * f32::from(size)].map(rounded);
            let font = format!(r#"font-size="{size}" font-weight="{}""#, if bold { 700 } else { 500 });
            format!("<text x=\"{x}\" y=\"{y}\" {font} fill={paint}>{}</text>\n", escape(text))
        }
    }
}

/// An element's name and the attributes that place it.
fn geometry(figure: &Figure) -> String {
    match *figure {
        Figure::Polygon(ref points) => {
            format!("polygon points=\"{}\"", points.iter().copied().map(pair).join(" "))
        }
        Figure::Curve(Curve { from, control, to }) => {
            format!("path d=\"M{}Q{} {}\"", pair(from), pair(control), pair(to))
        }
        Figure::Circle(center, radius) => {
            let [x, y, radius] = [center.x, center.y, radius].map(rounded);
            format!("circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"")
        }
        Figure::Arc(center, radius, [from, to]) => {
            let [start, end] = [from, to].map(|turns| pair(center + polar(radius, turns)));
            let (radii, is_large) = (pair(Point::splat(radius)), u8::from(to - from > 0.5));
            format!("path d=\"M{start}A{radii} 0 {is_large} 1 {end}\"")
        }
        Figure::Rectangle(corner, size, rounding) => {
            let [x, y, width, height, rounding] = [corner.x, corner.y, size.x, size.y, rounding].map(rounded);
            format!("rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{rounding}\"")
        }
    }
}

/// XML has no way to write U+FFFE, U+FFFF or most control characters.
fn escape(text: &str) -> String {
    let is_forbidden =
        |ch| matches!(ch, '\u{fffe}' | '\u{ffff}') || ch < ' ' && !matches!(ch, '\t' | '\n' | '\r');
    text.replace(is_forbidden, "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// To three decimals, which is finer than any screen or printer shows.
fn rounded(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

fn pair(point: Point) -> String {
    format!("{},{}", rounded(point.x), rounded(point.y))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Role;

    #[test]
    fn text_stays_text() {
        let label = Shape::text("<b>&\u{fffe}", Point::new(1.5, -2.0), 0.0, false, Role::Text);
        let svg = write(&vec![label], Point::splat(600.0), &Theme::for_paper());
        assert!(svg.contains(">&lt;b&gt;&amp;\u{fffd}</text>"));
        assert!(svg.contains(r#"x="1.5" y="-2""#));
    }
}
