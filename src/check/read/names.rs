//! What a log may call a vertex.

use std::collections::HashMap;

use super::transcript::Place;
use crate::graph::{Board, BoardKind, Vertex};
use crate::text;

pub(super) struct Names {
    pub grid: Option<BoardKind>,
    /// Those of a bare graph, in the form in which [names](text::name) are compared.
    vertices: HashMap<String, Vertex>,
    /// The length of the longest, in bytes.
    pub longest: usize,
    /// Whether the page calls any vertex `v7`.
    has_unnamed: bool,
}

impl Names {
    pub fn of(board: &Board) -> Self {
        let bare = board.graph().vertices().filter(|_| board.is_bare());
        let vertices: HashMap<_, _> =
            bare.map(|vertex| (text::name(&board.vertex_name(vertex)), vertex)).collect();
        Self {
            grid: board.kind(),
            longest: vertices.keys().map(String::len).max().unwrap_or(0),
            has_unnamed: board.names().len() < vertices.len(),
            vertices,
        }
    }

    /// The vertex of a bare graph that the page shows as `name`.
    pub fn vertex(&self, name: &str) -> Option<Vertex> {
        self.vertices.get(&text::name(name)).copied()
    }

    /// The place that all of `text` stands for, if it is meant as one.
    pub fn place(&self, text: &str) -> Option<Place> {
        // Only the whole log tells whether a plain number is a name.
        let number = text.parse().ok().map(Place::Number);
        if plain_number(text).is_some() {
            return number;
        }
        if let Some(grid) = self.grid {
            return cell(text, grid).or(number);
        }
        let is_like_ours =
            self.has_unnamed && text.strip_prefix('v').is_some_and(|n| n.parse::<u32>().is_ok());
        self.vertex(text).map(Place::Named).or(number).or(is_like_ours.then_some(Place::Unknown))
    }
}

/// `7`, but not `007` or `+7`, which may be other names.
pub(super) fn plain_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| text == "0" || !text.starts_with(['0', '+']))
}

/// `r1c4` or `A4`, in either case.
fn cell(text: &str, grid: BoardKind) -> Option<Place> {
    let (letter, rest) = text.split_at_checked(1)?;
    let (row, column): (usize, usize) = match (letter, rest.split_once(['c', 'C'])) {
        ("r" | "R", Some((row, column))) => (row.parse().ok()?, column.parse().ok()?),
        _ => (letter_number(letter).map(usize::from).filter(|&row| row <= grid.side())?, rest.parse().ok()?),
    };
    let is_on_board = [row, column].iter().all(|number| (1..=grid.side()).contains(number));
    Some(if is_on_board { Place::Named(grid.vertex_at(row - 1, column - 1)) } else { Place::Unknown })
}

/// 1 for `A` or `a`, 2 for `B`, and so on.
pub(super) fn letter_number(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A' + 1),
        _ => None,
    }
}
