//! Building a bare graph in code.

use std::collections::HashMap;
use std::sync::Arc;

use super::Puzzle;
use crate::error::{Error, excerpt};
use crate::graph::{Board, Color, EdgeSet, Graph, MAX_EDGES, MAX_NAME_LENGTH, MAX_VERTICES, Vertex};
use crate::numbers::grouped;
use crate::text;

/// The names and the givens of a graph that is made from its edges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), serde(default, rename_all = "camelCase"))]
pub struct GraphOptions {
    /// A name for each vertex, no two alike.
    names: Option<Vec<String>>,
    /// A color for each vertex, with 0 for a blank.
    givens: Option<Vec<Color>>,
}

impl GraphOptions {
    /// A name for each vertex, no two alike. Without them the vertices are `v1`, `v2` and so on.
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let names = names.into_iter().map(|name| text::name(name.as_ref()));
        Self { names: Some(names.collect()), ..self }
    }

    /// A color for each vertex: [`Color::NONE`] for a blank.
    #[must_use]
    pub fn givens(self, givens: impl IntoIterator<Item = Color>) -> Self {
        Self { givens: Some(givens.into_iter().collect()), ..self }
    }
}

impl Puzzle {
    /// A bare graph of so many `vertices`. An edge may be listed twice, and givens may clash.
    ///
    /// ```
    /// use sudoku_graph::{Color, GraphOptions, Puzzle, Run, RunOptions, Vertex};
    ///
    /// let edges = [(0, 1), (1, 2)].map(|(a, b)| (Vertex::new(a), Vertex::new(b)));
    /// let options = GraphOptions::default().names(["Art", "Math", "Music"]).givens([0, 1, 0].map(Color::new));
    /// let path = Puzzle::from_edges(3, edges, options)?;
    ///
    /// let mut run = Run::new(&path, &RunOptions::default())?;
    /// run.seek(u64::MAX);
    /// assert_eq!(run.state().colors(), [2, 1, 2].map(Color::new));
    /// # Ok::<(), sudoku_graph::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the graph is above the limits, if an edge is a loop or ends outside the graph, or if
    /// the names or the givens do not fit it.
    pub fn from_edges(
        vertices: usize,
        edges: impl IntoIterator<Item = (Vertex, Vertex)>,
        options: GraphOptions,
    ) -> Result<Self, Error> {
        check_limit("vertices", vertices as u64, MAX_VERTICES)?;
        let graph = Graph::from_edges(vertices, &edge_set(vertices, edges)?);
        if let Some(names) = &options.names {
            check_length("names", names.len(), vertices)?;
            check_names(names)?;
        }
        let givens = options.givens.unwrap_or_else(|| vec![Color::NONE; vertices]);
        check_length("givens", givens.len(), vertices)?;
        for (index, given) in givens.iter().enumerate() {
            check_limit(&format!("givens[{index}]"), given.get().into(), MAX_VERTICES)?;
        }
        Ok(Self::new(Arc::new(Board::bare(graph, options.names.unwrap_or_default())), givens))
    }
}

fn edge_set(count: usize, edges: impl IntoIterator<Item = (Vertex, Vertex)>) -> Result<EdgeSet, Error> {
    let mut set = EdgeSet::default();
    for (index, (a, b)) in edges.into_iter().enumerate() {
        let highest = a.max(b).index();
        if highest >= count {
            return Err(Error::no_such_vertex(&format!("edges[{index}]"), highest as u64, count));
        }
        if a == b {
            return Err(Error::Invalid(format!("edges[{index}] joins vertex {highest} to itself.")));
        }
        set.insert(a, b);
    }
    check_limit("The number of edges", set.len() as u64, MAX_EDGES)?;
    Ok(set)
}

pub(crate) fn check_limit(what: &str, number: u64, limit: usize) -> Result<(), Error> {
    if number > limit as u64 {
        let [number, limit] = [number, limit as u64].map(grouped);
        return Err(Error::Invalid(format!("{what} is {number}, but the limit is {limit}.")));
    }
    Ok(())
}

fn check_length(what: &str, length: usize, count: usize) -> Result<(), Error> {
    if length != count {
        return Err(Error::Invalid(format!(
            "{what} needs one item for each vertex, {count}, but has {length}."
        )));
    }
    Ok(())
}

fn check_names(names: &[String]) -> Result<(), Error> {
    let mut firsts = HashMap::new();
    for (index, name) in names.iter().enumerate() {
        if let Some(fault) = name_fault(name) {
            return Err(Error::Invalid(format!("names[{index}] {fault}.")));
        }
        if let Some(first) = firsts.insert(name, index) {
            let name = excerpt(name);
            return Err(Error::Invalid(format!("names[{first}] and names[{index}] are both \"{name}\".")));
        }
    }
    Ok(())
}

/// What keeps `name` from being a vertex's, to follow the words that say which name it is.
pub(crate) fn name_fault(name: &str) -> Option<String> {
    if name.is_empty() {
        Some("is empty".into())
    } else if name.chars().count() > MAX_NAME_LENGTH {
        Some(format!("has more than {MAX_NAME_LENGTH} characters"))
    } else if name.chars().any(|ch| ch != '\t' && ch.is_ascii_control()) {
        // Sentences mark their emphasis with those.
        Some("has a control character".into())
    } else {
        None
    }
}
