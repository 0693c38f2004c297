//! The DIMACS format: `c` comments, one line `p edge <vertices> <edges>`, and lines `e <a> <b>`.

use std::collections::BTreeMap;

use super::draft::{Draft, check_edge_count};
use crate::error::excerpt;
use crate::graph::{Color, MAX_VERTICES, Place, Vertex};
use crate::numbers::{counted, grouped};

/// Whether the first line of `text` that is not a comment is a DIMACS header or edge.
pub fn is_dimacs(text: &str) -> bool {
    match text.lines().map(words).find(|words| !is_comment(words[0])) {
        Some(["p", "edge" | "edges" | "col", ..]) => true,
        Some(["p", "band" | "clq", a, b] | ["e", a, b, ""]) => whole(a).and(whole(b)).is_some(),
        _ => false,
    }
}

fn is_comment(first_word: &str) -> bool {
    first_word.is_empty() || first_word.starts_with(['c', '#', '%'])
}

/// The first four words; empty where there are fewer.
fn words(line: &str) -> [&str; 4] {
    let mut words = line.split_ascii_whitespace();
    std::array::from_fn(|_| words.next().unwrap_or_default())
}

/// A whole number. One too large to hold is still too large for the limits.
fn whole(word: &str) -> Option<usize> {
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| word.parse().unwrap_or(usize::MAX))
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), String> {
    let (mut header, mut places) = (None, BTreeMap::new());
    for (number, line) in (1..).zip(text.lines().map(str::trim_ascii)) {
        draft.line = number;
        let malformed = |example| format!("\"{}\" is not a line such as \"{example}\"", excerpt(line));
        match words(line) {
            ["p", ..] if header.is_some() => return Err("a second \"p\" line; a file holds one graph".into()),
            ["p", problem, vertices, edges] => {
                let (vertices, edges) =
                    whole(vertices).zip(whole(edges)).ok_or_else(|| malformed("p edge 5 4"))?;
                if problem == "band" {
                    draft.ignore("the distances between colors that this DIMACS file asks for");
                }
                header = Some((number, vertices, edges));
                draft.reach(vertices)?;
                check_edge_count(edges)?;
            }
            ["e", ..] if header.is_none() => {
                return Err("an edge comes before a line such as \"p edge 5 4\"".into());
            }
            // A fourth word is the edge's weight.
            ["e", a, b, weight] if !weight.starts_with('e') => {
                let (a, b) = whole(a).zip(whole(b)).ok_or_else(|| malformed("e 1 2"))?;
                if a.min(b) == 0 {
                    return Err("there is no vertex 0; DIMACS vertices count from 1".into());
                }
                draft.reach(a.max(b))?;
                draft.join(Vertex::at(a - 1), Vertex::at(b - 1))?;
            }
            ["c", "name" | "place" | "given", ..] => read_comment(line, &mut places, draft)?,
            // Weights, geometry and a generator's parameters mean nothing to a coloring.
            ["n" | "d" | "v" | "x", ..] => {}
            [first, ..] if is_comment(first) => {}
            _ => return Err(malformed("e 1 2")),
        }
    }
    draft.line = 0;
    let (line, vertices, edges) =
        header.ok_or("no graph found. A DIMACS file has a line such as \"p edge 5 4\"")?;
    (draft.line, draft.declared) = (line, Some(draft.vertex_count()));
    match (1..=draft.vertex_count()).find(|vertex| !places.contains_key(vertex)) {
        None => draft.places = places.into_values().collect(),
        Some(_) if places.is_empty() => {}
        Some(vertex) => draft.notice(&format!("ignored the places, since vertex {vertex} has none")),
    }
    check_counts(vertices, edges, draft)
}

/// The names, places and givens that this program writes. Other comments are somebody's prose.
fn read_comment(line: &str, places: &mut BTreeMap<usize, Place>, draft: &mut Draft) -> Result<(), String> {
    let ([_, topic, vertex, first], count) = (words(line), draft.vertex_count());
    let Some(vertex) = whole(vertex).filter(|_| !first.is_empty()) else { return Ok(()) };
    let rest = || line.split_ascii_whitespace().skip(3);
    let numbers: Option<Vec<_>> = rest().take(3).map(whole).collect();
    match (topic, &numbers.unwrap_or_default()[..]) {
        ("name", _) if vertex == draft.names.len() + 1 && vertex <= count => {
            draft.name_next(&rest().collect::<Vec<_>>().join(" "))?;
        }
        ("place", [_, _]) | ("given", [_]) if !(1..=count).contains(&vertex) => {
            draft.notice(&format!("ignored the {topic} of vertex {vertex}, which no line above declares"));
        }
        ("place", &[x, y]) if x.max(y) > Place::SIDE.into() => {
            draft.notice(&format!("ignored a place outside 0 to {}", grouped(Place::SIDE.into())));
        }
        ("given", &[color]) if color > MAX_VERTICES => {
            draft.notice(&format!("ignored a given above {}", grouped(MAX_VERTICES as u64)));
        }
        ("place", &[x, y]) => _ = places.insert(vertex, Place::new(x as u16, y as u16)),
        ("given", &[color]) => {
            draft.givens.resize(count, Color::NONE);
            draft.givens[vertex - 1] = Color::new(color as u16);
        }
        _ => {}
    }
    Ok(())
}

/// Holds the graph to its header, which may count the edges as they are listed, once each, or once from each end.
fn check_counts(vertices: usize, edges: usize, draft: &mut Draft) -> Result<(), String> {
    let (found, distinct) = (draft.vertex_count(), draft.edges.len());
    let is_counted = [draft.listed, distinct, 2 * draft.listed].contains(&edges);
    if !is_counted && draft.listed < edges {
        let (edges, listed) = (counted(edges as u64, "edge"), grouped(draft.listed as u64));
        return Err(format!(
            "the header says {edges}, but the file has {listed}, so it is cut short. If it is whole, correct the header"
        ));
    }
    if !is_counted || vertices != found {
        draft.notice(&format!(
            "the header's counts of vertices and edges are {vertices} and {edges}, but the file has {found} and {distinct}"
        ));
    }
    Ok(())
}
