//! Writes shapes as SVG.

use derive_more::Display;
use itertools::Itertools;

use super::{Drawing, Figure, Point, Shape, Stroke, Theme};

/// A drawing that was made for this `size`, cut off at its edges. The background and the font are those of the
/// document that it is put in.
pub(crate) fn write(drawing: &Drawing, size: Point, theme: &Theme) -> String {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0,0 {}" text-anchor="middle">"#,
        Coordinates(size)
    );
    let shapes = drawing.backdrop.iter().chain(&drawing.foreground);
    svg.extend(shapes.filter(|shape| theme.shows(shape.paint())).map(|shape| element(shape, theme)));
    svg + "</svg>"
}

fn element(shape: &Shape, theme: &Theme) -> String {
    let (ink, opacity) = (escape(&theme.css(shape.paint().ink)), rounded(shape.paint().opacity.min(1.0)));
    match shape {
        Shape::Fill(figure, _) => format!("<{} fill=\"{ink}\" opacity=\"{opacity}\"/>\n", geometry(figure)),
        Shape::Stroke(figure, _, Stroke { width, dash }) => format!(
            "<{} fill=\"none\" stroke=\"{ink}\" opacity=\"{opacity}\" stroke-width=\"{}\"{}/>\n",
            geometry(figure),
            rounded(if *width > 0.0 { *width } else { 1.0 }),
            dash.map_or(String::new(), |(on, off)| format!(
                " stroke-dasharray=\"{}\"",
                Coordinates(Point::new(on, off))
            )),
        ),
        &Shape::Text { ref text, at, size, bold, .. } => format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"{size}\" font-weight=\"{}\" fill=\"{ink}\" opacity=\"{opacity}\">{}</text>\n",
            rounded(at.x),
            rounded(at.y + Shape::BASELINE * f32::from(size)),
            if bold { 700 } else { 500 },
            escape(text),
        ),
    }
}

/// An element's name and the attributes that place it.
fn geometry(figure: &Figure) -> String {
    match *figure {
        Figure::Polygon(ref points) => {
            format!("polygon points=\"{}\"", points.iter().copied().map(Coordinates).join(" "))
        }
        Figure::Curve { from, control, to } => {
            format!("path d=\"M{}Q{} {}\"", Coordinates(from), Coordinates(control), Coordinates(to))
        }
        Figure::Circle { center, radius } => {
            let [x, y, radius] = [center.x, center.y, radius].map(rounded);
            format!("circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"")
        }
        Figure::Arc { center, radius, from, to } => {
            let [start, end] = [from, to].map(|turns| Coordinates(center + Point::polar(radius, turns)));
            let (radii, is_large) = (Coordinates(Point::splat(radius)), u8::from(to - from > 0.5));
            format!("path d=\"M{start}A{radii} 0 {is_large} 1 {end}\"")
        }
        Figure::Rectangle { corner, size, rounding } => {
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

#[derive(Display)]
#[display("{},{}", rounded(_0.x), rounded(_0.y))]
struct Coordinates(Point);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Role;

    #[test]
    fn text_stays_text() {
        let label = Shape::text("<b>&\u{fffe}", Point::new(1.5, -2.0), 0.0, false, Role::Text.paint(1.0));
        let drawing = Drawing { backdrop: vec![], foreground: vec![label] };
        let svg = write(&drawing, Point::splat(600.0), &Theme::for_paper());
        assert!(svg.contains(">&lt;b&gt;&amp;\u{fffd}</text>"));
        assert!(svg.contains(r#"x="1.5" y="-2""#));
    }
}
