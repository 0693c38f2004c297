//! What is still possible on any board, and its forced moves.

use super::leftovers::Leftovers;
use crate::graph::{Color, ColorSet, Graph, Vertex};
use crate::puzzle::Puzzle;

/// Why a position has no solution.
#[derive(Clone, Copy, Debug)]
pub(super) enum Contradiction {
    /// The vertex can take no color.
    Vertex(Vertex),
    /// The clique with this index has no place for some color.
    Clique(usize),
}

/// The colors that each vertex may still take.
#[derive(Clone, Debug)]
pub(super) struct Candidates {
    sets: Box<[ColorSet]>,
    /// The vertices with a single color that their neighbors have yet to lose.
    pending: Vec<Vertex>,
}

impl Candidates {
    /// No set may be empty.
    pub fn new(sets: Vec<ColorSet>) -> Self {
        let pending =
            Vertex::first(sets.len()).filter(|vertex| !sets[vertex.index()].has_several()).collect();
        Self { sets: sets.into(), pending }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let all = ColorSet::up_to(puzzle.k());
        Self::new(puzzle.givens().iter().map(|&c| if c.is_some() { ColorSet::of(c) } else { all }).collect())
    }

    pub fn at(&self, vertex: Vertex) -> ColorSet {
        self.sets[vertex.index()]
    }

    /// The vertices that still have a choice.
    pub fn open(&self) -> impl Iterator<Item = Vertex> {
        Vertex::first(self.sets.len()).filter(|&vertex| self.at(vertex).has_several())
    }

    /// Writes out a solved position.
    pub fn write(&self, colors: &mut [Color]) {
        for (slot, color) in colors.iter_mut().zip(self.sets.iter().flat_map(|set| set.iter())) {
            *slot = color;
        }
    }

    /// Takes `color` from the open `vertex`, and returns the position in which the vertex has that color.
    pub fn split(&mut self, vertex: Vertex, color: Color) -> Self {
        let mut guess = Self { sets: self.sets.clone(), pending: vec![vertex] };
        guess.sets[vertex.index()] = ColorSet::of(color);
        self.sets[vertex.index()].remove(color);
        if !self.at(vertex).has_several() {
            self.pending.push(vertex);
        }
        guess
    }

    /// Makes every forced move of a coloring with `k` colors.
    pub fn propagate(&mut self, graph: &Graph, k: u16) -> Result<(), Contradiction> {
        loop {
            while let Some(vertex) = self.pending.pop() {
                let taken = self.at(vertex);
                graph.neighbors(vertex).iter().try_for_each(|&neighbor| self.remove(neighbor, taken))?;
            }
            full_cliques(graph, k).try_for_each(|clique| self.place_lone_colors(clique, k))?;
            if self.pending.is_empty() {
                return Ok(());
            }
        }
    }

    /// Also keeps each of the `leftovers` to the colors that its counterpart can have.
    pub fn propagate_with(
        &mut self,
        graph: &Graph,
        k: u16,
        leftovers: &[Leftovers],
    ) -> Result<(), Contradiction> {
        loop {
            self.propagate(graph, k)?;
            for [a, b] in leftovers {
                for (these, those) in [(a, b), (b, a)] {
                    let lacking = these.iter().fold(ColorSet::up_to(k), |set, &vertex| set - self.at(vertex));
                    those.iter().try_for_each(|&vertex| self.remove(vertex, lacking))?;
                }
            }
            if self.pending.is_empty() {
                return Ok(());
            }
        }
    }

    /// A color with one place in a full clique goes there.
    fn place_lone_colors(
        &mut self,
        (index, clique): (usize, &[Vertex]),
        k: u16,
    ) -> Result<(), Contradiction> {
        let (mut once, mut twice, mut placed) = (ColorSet::EMPTY, ColorSet::EMPTY, ColorSet::EMPTY);
        for set in clique.iter().map(|&vertex| self.at(vertex)) {
            twice |= once & set;
            once |= set;
            placed |= if set.has_several() { ColorSet::EMPTY } else { set };
        }
        if once != ColorSet::up_to(k) {
            return Err(Contradiction::Clique(index));
        }
        for color in (once - twice - placed).iter() {
            // An earlier color of this loop may have taken the only place.
            let place = clique.iter().find(|&&vertex| self.at(vertex).contains(color));
            let &vertex = place.ok_or(Contradiction::Clique(index))?;
            self.remove(vertex, self.at(vertex) - ColorSet::of(color))?;
        }
        Ok(())
    }

    fn remove(&mut self, vertex: Vertex, colors: ColorSet) -> Result<(), Contradiction> {
        let set = &mut self.sets[vertex.index()];
        let before = std::mem::replace(set, *set - colors);
        if set.is_empty() {
            return Err(Contradiction::Vertex(vertex));
        }
        if *set != before && !set.has_several() {
            self.pending.push(vertex);
        }
        Ok(())
    }
}

/// The cliques of `k` vertices, which need every color, with their indices.
pub(super) fn full_cliques(graph: &Graph, k: u16) -> impl Iterator<Item = (usize, &[Vertex])> {
    graph.cliques().enumerate().filter(move |(_, clique)| clique.len() == usize::from(k))
}
