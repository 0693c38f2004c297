//! The graph as far as it has been read, within the limits.

use std::collections::HashMap;
use std::sync::Arc;

use crate::error::excerpt;
use crate::graph::{Board, Color, EdgeSet, Graph, MAX_EDGES, MAX_VERTICES, Place, Vertex};
use crate::numbers::{grouped, vertices};
use crate::puzzle::{Puzzle, name_fault};
use crate::read::problems::Problems;
use crate::read::reading::{Problem, Reading, Severity};
use crate::text;

// What a text may say of a graph that a coloring has no use for.
pub const DIRECTIONS: &str = "the directions of the edges";
pub const ATTRIBUTES: &str = "weights, labels and other attributes";

/// A group stands for many edges, so a short text could repeat them without end.
const MOST_LISTED: usize = 50 * MAX_EDGES;

#[derive(Debug, Default)]
pub struct Draft {
    /// The line being read, to which notices and errors point. It is 0 where a library does not tell.
    pub line: usize,
    /// How many vertices the text says there are.
    pub declared: Option<usize>,
    /// The names of the first vertices. The others go by their numbers.
    pub names: Vec<String>,
    pub places: Vec<Place>,
    pub givens: Vec<Color>,
    pub edges: EdgeSet,
    /// How many edges were listed, doubles and loops included.
    pub listed: usize,
    vertex_count: usize,
    by_name: HashMap<String, Vertex>,
    /// The first name of each spelling, regardless of case, spaces and dots, and of how a number is written.
    by_likeness: HashMap<String, String>,
    /// Files that list every edge twice do so with their loops too.
    last_loop: Option<Vertex>,
    ignored: Vec<&'static str>,
    notices: Problems,
}

impl Draft {
    pub fn vertex_count(&self) -> usize {
        self.vertex_count
    }

    pub fn find(&self, name: &str) -> Option<Vertex> {
        self.by_name.get(name).or_else(|| self.by_name.get(&text::name(name))).copied()
    }

    /// Makes sure that there are `count` vertices.
    pub fn reach(&mut self, count: usize) -> Result<(), String> {
        if count > MAX_VERTICES {
            return Err(format!("the graph has more than the limit of {}", vertices(MAX_VERTICES)));
        }
        self.vertex_count = self.vertex_count.max(count);
        Ok(())
    }

    /// The vertex with this name. Vertices are numbered as they first appear.
    pub fn vertex(&mut self, name: &str) -> Result<Vertex, String> {
        self.find(name).map_or_else(|| self.name_next(name), Ok)
    }

    /// Names the first vertex that has no name, which may be a new one.
    pub fn name_next(&mut self, name: &str) -> Result<Vertex, String> {
        let (name, vertex) = (text::name(name), Vertex::at(self.names.len()));
        match name_fault(&name) {
            Some(_) if name.is_empty() => return Err("a name is missing".into()),
            Some(fault) => return Err(format!("the name \"{}\" {fault}", excerpt(&name))),
            None => {}
        }
        self.reach(self.names.len() + 1)?;
        if self.by_name.insert(name.clone(), vertex).is_some() {
            self.notice(&format!("two vertices have the name \"{}\"", excerpt(&name)));
        }
        if name.contains(char::REPLACEMENT_CHARACTER) {
            self.notice(&format!("the name \"{}\" has lost a character to a wrong encoding", excerpt(&name)));
        }
        self.note_spelling(&name);
        self.names.push(name);
        Ok(vertex)
    }

    /// Gives a notice if a new name may be a slip for an earlier one.
    pub fn note_spelling(&mut self, name: &str) {
        let narrow: String = name.chars().map(text::narrow).collect();
        let (likeness, difference) = match number(&narrow) {
            Some(value) => (value.to_bits().to_string(), "are the same number"),
            None => {
                (narrow.to_lowercase().replace([' ', '.'], ""), "differ only in case, width, spaces or dots")
            }
        };
        if let Some(other) = self.by_likeness.insert(likeness, name.into()).filter(|other| other != name) {
            let [other, name] = [&other, name].map(excerpt);
            self.notice(&format!("\"{other}\" and \"{name}\" {difference}, but were kept apart"));
        }
    }

    pub fn join_names(&mut self, a: &str, b: &str) -> Result<(), String> {
        let (a, b) = (self.vertex(a)?, self.vertex(b)?);
        self.join(a, b)
    }

    pub fn join(&mut self, a: Vertex, b: Vertex) -> Result<(), String> {
        self.listed += 1;
        if a != b {
            self.edges.insert(a, b);
        } else if self.last_loop.replace(a) != Some(a) {
            let name =
                self.names.get(a.index()).map_or_else(|| (a.index() + 1).to_string(), |name| excerpt(name));
            self.notice(&format!("the self-loop at {name} was dropped"));
        }
        if self.listed > MOST_LISTED {
            return Err(format!("more than the limit of {} pairs are listed", grouped(MOST_LISTED as u64)));
        }
        check_edge_count(self.edges.len())
    }

    pub fn fault(&self, cause: &str) -> Problem {
        Problem::at(self.line, format!(": {cause}"))
    }

    pub fn notice(&mut self, cause: &str) {
        self.notices.push(self.fault(cause));
    }

    /// Gives a notice the first time that the text has such a thing.
    pub fn ignore(&mut self, what: &'static str) {
        if !self.ignored.contains(&what) {
            self.ignored.push(what);
            self.notice(&format!("ignored {what}"));
        }
    }

    /// Adds the vertices that were declared but that no edge has named, if the others are numbered.
    fn add_declared(&mut self, count: usize) -> Result<(), String> {
        let first = usize::from(self.find("0").is_none() && self.find(&count.to_string()).is_some());
        let numbers = first..count.saturating_add(first);
        if !self.names.iter().all(|name| name.parse().is_ok_and(|number| numbers.contains(&number))) {
            self.notice(&format!("the text counts {}, but names {}", vertices(count), self.vertex_count));
            return Ok(());
        }
        self.notice(&format!("added the vertices without edges, counting from {first}"));
        numbers.into_iter().try_for_each(|number| self.vertex(&number.to_string()).map(drop))
    }

    /// The graph. Unless it `keeps_order`, vertices whose names are all numbers are ordered by value.
    pub fn finish(&mut self, keeps_order: bool) -> Result<Reading, String> {
        self.line = 0;
        match self.declared {
            Some(count) if count != self.vertex_count => self.add_declared(count)?,
            None if self.vertex_count == 0 => {
                return Err("no graph found. Write two names to a line, such as \"Math Physics\"".into());
            }
            None if self.listed == 0 => self.notice("no two names are joined, so the graph has no edges"),
            _ => {}
        }
        // A word or two among numbers, or a number among words, may be a footer or a value that is missing.
        let (numbers, words): (Vec<_>, Vec<_>) = self.names.iter().partition(|name| number(name).is_some());
        let (few, many, kind) =
            if words.len() < numbers.len() { (words, numbers, "numbers") } else { (numbers, words, "words") };
        if (1..=2).contains(&few.len()) && many.len() > few.len() + 1 && !keeps_order {
            self.notice(&format!("took \"{}\" for a vertex, though the others are {kind}", excerpt(few[0])));
        }
        let Self { mut names, places, mut givens, edges, vertex_count, notices, .. } = std::mem::take(self);
        let mut graph = Graph::from_edges(vertex_count, &edges);
        if !keeps_order {
            order_by_value(&mut graph, &mut names);
        }
        givens.resize(vertex_count, Color::NONE);
        let puzzle = Puzzle::new(Arc::new(Board::bare(graph, names).with_places(places)), givens);
        let mut reading = Reading { puzzles: vec![puzzle], lines: vec![1], ..Reading::default() };
        notices.report(Severity::Notice, &mut reading.problems);
        Ok(reading)
    }
}

fn order_by_value(graph: &mut Graph, names: &mut Vec<String>) {
    let values: Option<Vec<f64>> = names.iter().map(|name| number(name)).collect();
    let Some(values) = values.filter(|values| !values.is_sorted()) else { return };
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    let mut renumbered: Vec<Vertex> = graph.vertices().collect();
    for (new, &old) in order.iter().enumerate() {
        renumbered[old] = Vertex::at(new);
    }
    let mut edges = EdgeSet::default();
    for (a, b) in graph.edges() {
        edges.insert(renumbered[a.index()], renumbered[b.index()]);
    }
    *graph = Graph::from_edges(graph.vertex_count(), &edges);
    *names = order.into_iter().map(|old| std::mem::take(&mut names[old])).collect();
}

pub fn check_edge_count(count: usize) -> Result<(), String> {
    if count > MAX_EDGES {
        return Err(format!("the graph has more than the limit of {} edges", grouped(MAX_EDGES as u64)));
    }
    Ok(())
}

/// The value of a word that is a number. Spreadsheets in much of Europe write a decimal comma.
pub fn number(word: &str) -> Option<f64> {
    let value: f64 = word.parse().or_else(|_| word.replace(',', ".").parse()).ok()?;
    value.is_finite().then_some(value)
}
