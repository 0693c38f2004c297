//! A few lines of code, and beside them the stretch in which each variable is live.

use std::ops::Range;

use super::parts::{IllustrationParts, Part};
use crate::graph::Board;
use crate::scene::{Figure, Point, Role, Shape};

/// Each line in columns, since a painter can only center a text.
const CODE: [[&str; 5]; 10] = [
    ["a", "=", "read", "", ""],
    ["b", "=", "read", "", ""],
    ["c", "=", "a", "×", "b"],
    ["d", "=", "a", "+", "c"],
    ["e", "=", "b", "−", "d"],
    ["f", "=", "c", "×", "e"],
    ["g", "=", "d", "+", "e"],
    ["sum", "=", "f", "+", "g"],
    ["i", "=", "f", "÷", "2"],
    ["print", "", "g", "sum", "i"],
];
/// In the unit square: where those columns are, and where the bars begin.
const COLUMNS: [f32; 5] = [0.07, 0.135, 0.2, 0.275, 0.345];
const BARS: f32 = 0.41;

/// From the line that sets a variable to the last that reads it. That line's result may take its register.
pub(super) fn live_range(variable: &str) -> Range<usize> {
    let mentions = |line: &[&str; 5]| line.contains(&variable);
    CODE.iter().position(mentions).unwrap_or(0)..CODE.iter().rposition(mentions).unwrap_or(0)
}

pub(super) fn lay_out(board: &Board, size: f32) -> IllustrationParts {
    let level = |line: usize| (0.13 + 0.089 * line as f32) * size;
    let (text_size, pitch) = (0.034 * size, (0.99 - BARS) / board.names().len() as f32 * size);
    let mut scenery = Vec::new();
    for (line, words) in CODE.iter().enumerate() {
        let rule = Figure::Polygon(vec![
            Point::new((BARS - 0.02) * size, level(line)),
            Point::new(size, level(line)),
        ]);
        scenery.push(rule.stroke(Role::Line.paint(0.7), 1.0));
        for (&word, column) in words.iter().zip(COLUMNS) {
            let is_variable = board.names().iter().any(|name| name == word);
            let role = if is_variable { Role::Text } else { Role::Muted };
            scenery.push(Shape::text(
                word,
                Point::new(column * size, level(line)),
                text_size,
                is_variable,
                role.paint(1.0),
            ));
        }
    }
    let part = |(index, name): (usize, &String)| {
        let (middle, Range { start, end }) = (BARS * size + pitch * (index as f32 + 0.5), live_range(name));
        let (top, width) = (level(start) + 1.5, pitch * 0.8);
        let bar = Figure::Rectangle {
            corner: Point::new(middle - width / 2.0, top),
            size: Point::new(width, level(end) - 1.5 - top),
            rounding: width / 2.0,
        };
        let heading =
            Shape::text(name, Point::new(middle, 0.075 * size), text_size, true, Role::Text.paint(1.0));
        Part { figures: vec![bar], anchor: Point::new(middle, top + width / 2.0), lettering: vec![heading] }
    };
    let parts = board.names().iter().enumerate().map(part).collect();
    IllustrationParts { scenery, parts, radius: pitch * 0.34, tint: 0.55, has_labels: false }
}
