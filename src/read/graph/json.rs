//! A graph as JSON or Python: its edges, each vertex's neighbors, or a matrix, perhaps beside a list of vertices.

use serde_json::Value;

use super::draft::{ATTRIBUTES, Draft, number};
use super::matrix::Matrix;
use super::python;
use super::row::{Row, Sides};
use crate::error::excerpt;
use crate::graph::Vertex;
use crate::numbers::grouped;
use crate::text;

/// Enough for the most edges, listed from both ends, with a weight each.
const MOST_VALUES: usize = 6_000_000;
const VERTICES: [&str; 4] = ["nodes", "vertices", "V", "n"];
const EDGES: [&str; 8] = ["edges", "links", "adjacency", "adj", "matrix", "elements", "graph", "E"];
const ID: [&str; 4] = ["id", "key", "name", "label"];
const SOURCE: [&str; 4] = ["source", "from", "u", "src"];
const TARGET: [&str; 4] = ["target", "to", "v", "dst"];

/// Reads the graph, or gives the rows of an object of lists unless those prove to be neighbors. `is_told` says that
/// the caller knows what they are.
pub fn read(text: &str, is_told: bool, draft: &mut Draft) -> Result<Vec<Row>, String> {
    if text.matches([',', '[', '(', '{']).count() > MOST_VALUES {
        return Err(format!("the text has more than the limit of {} values", grouped(MOST_VALUES as u64)));
    }
    let value = serde_json::from_str(text).or_else(|_| python::parse(text, &mut draft.line))?;
    let rows = read_value(&value, draft)?;
    // If no list has a key in it, they may be who takes what.
    if draft.names.is_empty() && (is_told || Sides::of(&rows, usize::MAX).are_apart()) {
        return Ok(rows);
    }
    for row in rows {
        draft.vertex(row.cell(0))?;
        row.cells[1..].iter().try_for_each(|neighbor| draft.join_names(row.cell(0), neighbor))?;
    }
    Ok(Vec::new())
}

/// Reads all but an object of lists, of which it gives the rows.
fn read_value(value: &Value, draft: &mut Draft) -> Result<Vec<Row>, String> {
    let Value::Object(object) = value else { return read_array(list(value)?, draft).map(|()| Vec::new()) };
    // A vertex may be called E too, but its neighbors are plain names, and the others are no list of vertices.
    let is_record = object.len() == 1 || VERTICES.iter().any(|&key| object.contains_key(key));
    let holds_graph = |key: &str| match object.get(key) {
        Some(Value::Array(items)) => items.first().map_or(key != "E", |first| name(first).is_none()),
        Some(Value::Object(_)) => is_record && key != "E" || key == "elements",
        _ => false,
    };
    let Some(key) = EDGES.into_iter().find(|key| holds_graph(key) && (is_record || *key != "E")) else {
        return object.iter().map(|(key, items)| row(key, items, draft)).collect();
    };
    match VERTICES.iter().find_map(|&key| object.get(key)) {
        Some(Value::Object(nodes)) => nodes.keys().try_for_each(|id| draft.vertex(id).map(drop))?,
        Some(Value::Array(nodes)) => nodes.iter().try_for_each(|node| draft.vertex(&id(node)?).map(drop))?,
        Some(count) => {
            draft.declared = Some(place(count).ok_or_else(|| expected("a number of vertices", count))?);
        }
        None => {}
    }
    match (key, &object[key]) {
        ("adjacency" | "adj", Value::Array(rows)) if matrix(rows).is_none() => {
            read_by_place(rows, draft).map(|()| Vec::new())
        }
        (_, inner) => read_value(inner, draft),
    }
}

fn read_array(items: &[Value], draft: &mut Draft) -> Result<(), String> {
    if let Some(rows) = matrix(items) {
        return Matrix::find(&rows)?.read(draft);
    }
    if are_lists_by_place(items) {
        if items.iter().any(|item| item.as_array().is_some_and(|row| row.len() != 2)) {
            draft.notice("took each list for the neighbors of a vertex, counting from 0");
            return read_by_place(items, draft);
        }
        draft.notice("took each pair for an edge, though it may list the two neighbors of a vertex");
    }
    // Beside a list of vertices that are no numbers, a number is a place in that list.
    let listed = if draft.names.iter().any(|name| number(name).is_some()) { 0 } else { draft.names.len() };
    let has_end = |wanted| items.iter().filter_map(ends).flatten().any(|end| place(end) == Some(wanted));
    let first = usize::from(listed > 0 && has_end(listed) && !has_end(0));
    if listed > 0 && !has_end(0) && has_end(1) {
        draft.notice(&format!("took the numbers for places in the list of vertices, counting from {first}"));
    }
    let vertex = |end: &Value, draft: &mut Draft| match place(end).and_then(|place| place.checked_sub(first))
    {
        Some(place) if place < listed => Ok(Vertex::at(place)),
        _ => draft.vertex(&id(end)?),
    };
    for item in items {
        match ends(item) {
            Some([a, b]) => {
                let (a, b) = (vertex(a, draft)?, vertex(b, draft)?);
                draft.join(a, b)?;
            }
            // Cytoscape may have vertices and edges in one list.
            None if item["data"].get("id").is_some() => _ = vertex(item, draft)?,
            None => return Err(expected("an edge, such as [0, 1]", item)),
        }
        if item.get(2).is_some() {
            draft.ignore(ATTRIBUTES);
        }
    }
    Ok(())
}

/// The names in `"A": ["B", "C"]`, `"A": {"B": 3}` or `"A": [["B", 3]]`.
fn row(key: &str, items: &Value, draft: &mut Draft) -> Result<Row, String> {
    let mut cells = vec![text::name(key).into()];
    if let Value::Object(weights) = items {
        draft.ignore(ATTRIBUTES);
        cells.extend(weights.keys().map(|name| text::name(name).into()));
        return Ok(Row { line: 0, cells });
    }
    for item in list(items)? {
        let weighted = item.as_array().filter(|pair| pair.len() == 2 && is_weight(&pair[1]));
        let item = weighted.inspect(|_| draft.ignore(ATTRIBUTES)).map_or(item, |pair| &pair[0]);
        cells.push(text::name(&id(item)?).into());
    }
    Ok(Row { line: 0, cells })
}

/// Reads a list of neighbors for each vertex in turn. They are places from 0, or have ids as networkx writes them.
fn read_by_place(rows: &[Value], draft: &mut Draft) -> Result<(), String> {
    if draft.names.is_empty() {
        (0..rows.len()).try_for_each(|place| draft.vertex(&place.to_string()).map(drop))?;
    }
    if rows.len() != draft.names.len() {
        return Err(format!(
            "there are {} vertices, but {} lists of neighbors",
            draft.names.len(),
            rows.len()
        ));
    }
    for (index, row) in rows.iter().enumerate() {
        for neighbor in list(row)? {
            let at_place = place(neighbor).filter(|&place| place < rows.len()).map(Vertex::at);
            let found = draft.find(&id(neighbor)?).or(at_place);
            draft.join(Vertex::at(index), found.ok_or_else(|| expected("one of the vertices", neighbor))?)?;
        }
    }
    Ok(())
}

/// Whether row 3 lists 5 just if row 5 lists 3.
fn are_lists_by_place(rows: &[Value]) -> bool {
    let mut pairs = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let Value::Array(row) = row else { return false };
        pairs.extend(row.iter().map(|neighbor| (Some(index), place(neighbor))));
    }
    pairs.sort_unstable();
    !pairs.is_empty() && pairs.iter().all(|&(a, b)| a != b && pairs.binary_search(&(b, a)).is_ok())
}

/// The rows, if they prove to be a matrix. No edge with a weight is all 0 and 1 for long, so such rows are one too.
fn matrix(items: &[Value]) -> Option<Vec<Row>> {
    let row = |item: &Value| {
        let entries = item.as_array().filter(|entries| entries.len() == items.len())?;
        Some(Row {
            line: 0,
            cells: entries.iter().map(|entry| name(entry).map(Into::into)).collect::<Option<_>>()?,
        })
    };
    let rows: Vec<_> = items.iter().map(row).collect::<Option<_>>()?;
    let is_binary =
        rows.iter().flat_map(|row| &row.cells).all(|cell| matches!(number(cell), Some(0.0 | 1.0)));
    (rows.len() > 2 && is_binary || Matrix::find(&rows).is_ok_and(|matrix| matrix.is_proved()))
        .then_some(rows)
}

/// The two ends of `[0, 1]`, `[0, 1, 2.5]` or `{"source": 0, "target": 1}`.
fn ends(edge: &Value) -> Option<[&Value; 2]> {
    match edge.as_array().map(Vec::as_slice) {
        Some([a, b]) => Some([a, b]),
        Some([a, b, weight]) if is_weight(weight) => Some([a, b]),
        _ => Some([field(edge, SOURCE)?, field(edge, TARGET)?]),
    }
}

/// The first of `keys` that an object has. Cytoscape wraps each in `data`.
fn field<'a>(object: &'a Value, keys: [&str; 4]) -> Option<&'a Value> {
    keys.into_iter().find_map(|key| object.get(key).or_else(|| object["data"].get(key)))
}

fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Array(items) => Ok(items),
        Value::Null => Ok(&[]),
        _ => Err(expected("a list", value)),
    }
}

fn name(value: &Value) -> Option<String> {
    match value {
        Value::String(name) => Some(name.clone()),
        // A data frame writes 12 as 12.0.
        Value::Number(number) if number.is_f64() => number.as_f64().map(|number| number.to_string()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn id(vertex: &Value) -> Result<String, String> {
    name(field(vertex, ID).unwrap_or(vertex)).ok_or_else(|| expected("the name of a vertex", vertex))
}

fn place(value: &Value) -> Option<usize> {
    name(value)?.parse().ok()
}

fn is_weight(value: &Value) -> bool {
    name(value).is_none_or(|word| number(&word).is_some())
}

fn expected(wanted: &str, found: &Value) -> String {
    format!("expected {wanted}, but found {}", excerpt(&found.to_string()))
}
