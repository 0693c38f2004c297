//! The best coloring of a bare graph, to read and to take away.

use super::Analysis;
use super::csv::{record, spreadsheet_text};
use crate::app::protocol::ColorClass;
use crate::graph::{Color, Coloring};
use crate::scene::spans;
use crate::words::prose::Chip;

/// Each color in use, with the names of its vertices in their order.
fn classes(known: &Analysis) -> Vec<(Color, Vec<String>)> {
    let Some(bounds) = known.bounds() else { return Vec::new() };
    let mut classes: Vec<_> = Color::up_to(bounds.best.highest()).map(|color| (color, Vec::new())).collect();
    for (vertex, color) in known.puzzle.graph().vertices().zip(&bounds.best) {
        classes[usize::from(color.get() - 1)].1.push(known.puzzle.board().vertex_name(vertex));
    }
    classes.retain(|(_, names)| !names.is_empty());
    classes
}

pub fn list(known: &Analysis) -> Vec<ColorClass> {
    let class = |(color, names)| ColorClass { chip: spans(&Chip(color).to_string(), None), names };
    classes(known).into_iter().map(class).collect()
}

/// `Color 1: Math, Art`, a line for each.
pub fn text(known: &Analysis) -> String {
    let line = |(color, names): (Color, Vec<String>)| {
        let separator = if names.iter().any(|name| name.contains(',')) { "; " } else { ", " };
        format!("Color {color}: {}\n", names.join(separator))
    };
    classes(known).into_iter().map(line).collect()
}

pub fn csv(known: &Analysis) -> String {
    let mut csv = record(&["vertex", "color"]);
    for (color, names) in classes(known) {
        csv.extend(names.iter().map(|name| record(&[&spreadsheet_text(name), &color.to_string()])));
    }
    csv
}
