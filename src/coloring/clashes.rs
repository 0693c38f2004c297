//! A coloring in which neighbors may share a color, and where they do.

use std::sync::Arc;

use crate::graph::{Color, Graph, Vertex};
use crate::puzzle::Puzzle;

/// Only [`set`](Self::set) changes it.
#[derive(Clone)]
pub(super) struct Clashes {
    graph: Arc<Graph>,
    pub k: u16,
    pub colors: Box<[Color]>,
    is_given: Arc<[bool]>,
    /// For each vertex and color, how many neighbors have that color.
    counts: Box<[u16]>,
    /// The vertices that clash and are not given, in no order, and where each stands among them.
    pub movable: Vec<Vertex>,
    places: Box<[Option<u16>]>,
    /// How many edges have one color at both ends.
    pub total: u32,
}

impl Clashes {
    /// The givens of `puzzle`, which must not clash or have a color above `k`.
    pub fn new(puzzle: &Puzzle, k: u16) -> Self {
        let count = puzzle.givens().len();
        let mut clashes = Self {
            graph: Arc::clone(puzzle.shared_graph()),
            k,
            colors: vec![Color::NONE; count].into(),
            is_given: puzzle.givens().iter().map(|given| given.is_some()).collect(),
            counts: vec![0; count * usize::from(k)].into(),
            movable: Vec::new(),
            places: vec![None; count].into(),
            total: 0,
        };
        for (vertex, &given) in
            puzzle.graph().vertices().zip(puzzle.givens()).filter(|(_, given)| given.is_some())
        {
            clashes.set(vertex, given);
        }
        clashes
    }

    pub fn set(&mut self, vertex: Vertex, color: Color) {
        let old = std::mem::replace(&mut self.colors[vertex.index()], color);
        for &neighbor in Arc::clone(&self.graph).neighbors(vertex) {
            let (own, gained) = (self.colors[neighbor.index()], self.slot(neighbor, color));
            self.counts[gained] += 1;
            if own == color {
                self.total += 1;
                self.review(neighbor);
            }
            if old.is_some() {
                let lost = self.slot(neighbor, old);
                self.counts[lost] -= 1;
                if own == old {
                    self.total -= 1;
                    self.review(neighbor);
                }
            }
        }
        self.review(vertex);
    }

    /// Puts the colored `vertex` among the movable ones, or takes it out.
    fn review(&mut self, vertex: Vertex) {
        let clashes = self.counts[self.slot(vertex, self.colors[vertex.index()])] > 0;
        match self.places[vertex.index()] {
            None if clashes && !self.is_given[vertex.index()] => {
                self.places[vertex.index()] = Some(self.movable.len() as u16);
                self.movable.push(vertex);
            }
            Some(place) if !clashes => {
                self.movable.swap_remove(place.into());
                self.places[vertex.index()] = None;
                if let Some(moved) = self.movable.get(usize::from(place)) {
                    self.places[moved.index()] = Some(place);
                }
            }
            _ => {}
        }
    }

    /// The index of a vertex and a color in a table of [`slots`](Self::slots) entries.
    pub fn slot(&self, vertex: Vertex, color: Color) -> usize {
        vertex.index() * usize::from(self.k) + usize::from(color.get() - 1)
    }

    pub fn slots(&self) -> usize {
        self.counts.len()
    }

    /// For each color from 1, how many neighbors of `vertex` have it.
    pub fn counts(&self, vertex: Vertex) -> &[u16] {
        &self.counts[self.slot(vertex, Color::new(1))..][..self.k.into()]
    }

    /// About how many entries one change of color touches.
    pub fn cost(&self) -> u64 {
        (8 * self.graph.edge_count() / self.colors.len().max(1)) as u64 + 16
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.counts) + 2 * size_of_val(&*self.places)
    }
}
