//! A few lines of code, and beside them the stretch in which each variable is live.

use std::ops::Range;

use super::parts::IllustrationParts;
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
    let at = |x: f32, line: usize| Point::new(x, 0.13 + 0.089 * line as f32) * size;
    let (text_size, pitch) = (0.034 * size, (0.99 - BARS) / board.names().len() as f32);
    let (mut scenery, mut lettering, mut parts) = (Vec::new(), Vec::new(), Vec::new());
    for (line, words) in CODE.iter().enumerate() {
        scenery.push(Figure::line(at(BARS - 0.02, line), at(1.0, line)).stroke(Role::Line.faded(0.7), 1.0));
        for (&word, column) in words.iter().zip(COLUMNS) {
            let is_variable = board.names().iter().any(|name| name == word);
            let role = if is_variable { Role::Text } else { Role::Muted };
            scenery.push(Shape::text(word, at(column, line), text_size, is_variable, role));
        }
    }
    for (index, name) in board.names().iter().enumerate() {
        let (middle, Range { start, end }) = (BARS + pitch * (index as f32 + 0.5), live_range(name));
        let (top, bottom) = (at(middle, start), at(middle, end));
        let half = Point::new(pitch * 0.4 * size, top.distance(bottom) / 2.0 - 1.5);
        let bar = Figure::around(top.midpoint(bottom), half, half.x);
        parts.push((vec![bar], top.with_y(top.y + 1.5 + half.x)));
        lettering.push(Shape::text(name, top.with_y(0.075 * size), text_size, true, Role::Text));
    }
    IllustrationParts { scenery, lettering, parts, radius: pitch * 0.34 * size, tint: 0.55, has_names: true }
}
