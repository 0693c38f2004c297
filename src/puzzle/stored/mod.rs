//! Reads the text that this program writes for links, games and examples. It guesses nothing, so a new rule in
//! the reader of other people's text can never change what a stored puzzle means.

use std::sync::Arc;

use super::write::symbol;
use super::{Puzzle, name_fault};
use crate::error::{Error, excerpt};
use crate::graph::{Board, BoardKind, Color, EdgeSet, Graph, MAX_EDGES, MAX_VERTICES, Place, Vertex};
use crate::numbers::{counted, grouped};

const GRAPH_HEADER: &str = "p edge ";

impl Puzzle {
    /// The inverse of `Display`: it takes every text that a puzzle is written as, and no other.
    pub(crate) fn from_stored(text: &str) -> Result<Self, Error> {
        if text.starts_with(GRAPH_HEADER) {
            read_graph(text)
        } else {
            read_grid(text).map_err(|cause| fault(1, &cause))
        }
    }
}

fn fault(line: usize, cause: &str) -> Error {
    Error::Read { line, message: format!("Line {line}: {cause}.") }
}

fn read_grid(text: &str) -> Result<Puzzle, String> {
    let (cells, suffix) = text.split_at(text.find('|').unwrap_or(text.len()));
    let board = read_board(cells.chars().count(), suffix)?;
    let given = |(index, found): (usize, char)| {
        (0..=board.k()).map(Color::new).find(|&color| symbol(color) == found).ok_or_else(|| {
            let (place, highest) = (board.vertex_name(Vertex::at(index)), symbol(Color::new(board.k())));
            format!("found {found:?} in {place}; a cell is 1 to {highest}, or . for a blank")
        })
    };
    let givens = cells.chars().enumerate().map(given).collect::<Result<_, _>>()?;
    Ok(Puzzle::new(board, givens))
}

fn read_board(cells: usize, suffix: &str) -> Result<Arc<Board>, String> {
    let rules = suffix.strip_prefix("||");
    let regions = suffix.strip_prefix('|').filter(|_| rules.is_none());
    let fits = |kind: &BoardKind| {
        kind.side().pow(2) == cells && kind.spec().suffix == rules && kind.has_regions() == regions.is_some()
    };
    let Some(kind) = BoardKind::ALL.iter().copied().find(fits) else {
        let suffix =
            if suffix.is_empty() { String::new() } else { format!(" and the suffix {}", excerpt(suffix)) };
        return Err(format!("no board has {}{suffix}", counted(cells as u64, "cell")));
    };
    let Some(regions) = regions.map(str::as_bytes) else { return Ok(Board::of(kind)) };
    let side = kind.side();
    let size = |name| regions.iter().filter(|&&region| region == name).count();
    if regions.len() != cells || (b'1'..).take(side).any(|name| size(name) != side) {
        return Err(format!("the regions must be 1 to {side}, with {side} cells each"));
    }
    Ok(Arc::new(Board::with_regions(kind, |vertex| usize::from(regions[vertex.index()] - b'1'))))
}

fn read_graph(text: &str) -> Result<Puzzle, Error> {
    let mut lines = (1..).zip(text.split_terminator('\n')).peekable();
    let header = lines.next().and_then(|(_, line)| two_numbers(line, GRAPH_HEADER));
    let Some((vertex_count @ ..=MAX_VERTICES, edge_count @ ..=MAX_EDGES)) = header else {
        let [vertices, edges] = [MAX_VERTICES, MAX_EDGES].map(|limit| grouped(limit as u64));
        return Err(fault(1, &format!("the header must count up to {vertices} vertices and {edges} edges")));
    };
    // Takes lines for as long as `read` accepts them.
    let mut section = |read: &mut dyn FnMut(&str) -> Option<()>| {
        while lines.next_if(|(_, line)| read(line).is_some()).is_some() {}
    };
    let (mut names, mut places) = (Vec::new(), Vec::new());
    section(&mut |line| {
        let name = line.strip_prefix(&format!("c name {} ", names.len() + 1))?;
        (names.len() < vertex_count && name_fault(name).is_none()).then(|| names.push(name.to_owned()))
    });
    section(&mut |line| {
        let (x, y) = two_numbers(line, &format!("c place {} ", places.len() + 1))?;
        let fits = places.len() < vertex_count && x.max(y) <= Place::SIDE.into();
        fits.then(|| places.push(Place::new(x as u16, y as u16)))
    });
    let mut givens = Vec::new();
    section(&mut |line| {
        let (vertex, color) = two_numbers(line, "c given ")?;
        (givens.len() < vertex && vertex <= vertex_count && (1..=MAX_VERTICES).contains(&color)).then(|| {
            givens.resize(vertex - 1, Color::NONE);
            givens.push(Color::new(color as u16));
        })
    });
    givens.resize(vertex_count, Color::NONE);
    let (mut edges, mut last_edge) = (EdgeSet::default(), None);
    section(&mut |line| {
        let (a, b) = two_numbers(line, "e ")?;
        (0 < a && a < b && b <= vertex_count && last_edge < Some((a, b))).then(|| {
            edges.insert(Vertex::at(a - 1), Vertex::at(b - 1));
            last_edge = Some((a, b));
        })
    });
    if let Some((number, line)) = lines.next() {
        return Err(fault(number, &format!("\"{}\" is not the next name or edge", excerpt(line))));
    }
    let at_end = |cause: &str| Err(fault(text.lines().count(), cause));
    if !text.ends_with('\n') {
        return at_end("the text is cut short");
    }
    if edges.len() != edge_count {
        let found = counted(edges.len() as u64, "edge");
        return at_end(&format!("the graph has {found}, but its header says {edge_count}"));
    }
    if !places.is_empty() && places.len() < vertex_count {
        return at_end(&format!("vertex {} has no place", places.len() + 1));
    }
    let board = Board::bare(Graph::from_edges(vertex_count, &edges), names).with_places(places);
    Ok(Puzzle::new(Arc::new(board), givens))
}

/// The two numbers that follow `prefix`, written with no sign and no leading zero.
fn two_numbers(line: &str, prefix: &str) -> Option<(usize, usize)> {
    let number = |word: &str| word.parse().ok().filter(|_| word == "0" || !word.starts_with(['0', '+']));
    let (first, second) = line.strip_prefix(prefix)?.split_once(' ')?;
    number(first).zip(number(second))
}

#[cfg(test)]
mod tests;
