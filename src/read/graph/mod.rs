//! Reads a bare graph. One bad line loses it, since a graph with an edge missing is another graph.
//!
//! Each form has a function that tells a [`draft`] of the vertices and edges, or returns what is wrong at the draft's
//! line. A text that does not start as one of the other forms does is a [`table`].

mod dimacs;
mod dot;
mod draft;
mod graphml;
mod json;
mod matrix;
mod python;
mod row;
mod table;
mod tokens;

pub use self::dimacs::is_dimacs;
use self::draft::Draft;
use super::options::{Format, ReadOptions};
use super::reading::{Detected, Reading, Sample};

pub fn read(text: &str, options: &ReadOptions) -> Reading {
    let (mut draft, mut sample) = (Draft::default(), Sample::default());
    let is_open = options.format.is_open();
    let (outcome, form) = if options.format == Format::Dimacs || is_open && is_dimacs(text) {
        (dimacs::read(text, &mut draft), Detected::Dimacs)
    } else if is_open && dot::is_dot(text) {
        (dot::read(text, &mut draft), Detected::Dot)
    } else if is_open && graphml::is_xml(text) {
        (graphml::read(text, &mut draft), Detected::GraphMl)
    } else if let Some(name) = other_form(text).filter(|_| is_open) {
        return Reading::refusal(&format!(
            "{name} cannot be read. Export the graph as GraphML or as an edge list."
        ));
    } else if python::is_literal(text) && (is_open || text.trim_end().trim_end_matches(';').ends_with('}')) {
        let outcome = json::read(text, !is_open, &mut draft)
            .and_then(|rows| table::read_rows(rows, None, options, &mut sample, &mut draft));
        (outcome, if sample.row_count == 0 { Detected::Json } else { Detected::Table(sample) })
    } else {
        (table::read(text, options, &mut sample, &mut draft), Detected::Table(sample))
    };
    let keeps_order = form == Detected::Dimacs || options.format == Format::Edges;
    match outcome.and_then(|()| draft.finish(keeps_order)) {
        Ok(reading) => Reading { form: Some(form), ..reading },
        Err(cause) => Reading::lost(Some(form), draft.fault(&cause)),
    }
}

/// The name of a form that is not read, and that might pass for a table.
fn other_form(text: &str) -> Option<&'static str> {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(1000).collect();
    let starts = |start: &str| lines.iter().any(|line| line.to_lowercase().starts_with(start));
    let is_numbered = |line: &str| line.starts_with(|ch: char| ch.is_ascii_digit());
    if starts("*vertices") {
        Some("Pajek")
    } else if starts("graph [") || lines.windows(2).any(|pair| pair == ["graph", "["]) {
        Some("GML")
    } else if lines.windows(3).any(|run| is_numbered(run[0]) && run[1] == "#" && is_numbered(run[2])) {
        Some("The Trivial Graph Format")
    } else if starts(">>graph6<<") || !lines.is_empty() && lines.iter().all(|line| is_graph6(line)) {
        Some("graph6")
    } else if starts("import networkx") || lines.iter().any(|line| line.contains(".add_edge")) {
        Some("A script")
    } else {
        None
    }
}

/// A character for the number of vertices, and then one for each six pairs of them.
fn is_graph6(line: &str) -> bool {
    let vertices = usize::from(line.as_bytes()[0].saturating_sub(b'?'));
    let is_coded = line.bytes().all(|byte| (b'?'..=b'~').contains(&byte));
    is_coded && vertices > 4 && line.len() == 1 + (vertices * (vertices - 1) / 2).div_ceil(6)
}
