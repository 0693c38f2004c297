//! Vertices, colors, cliques and adjacency, and the Sudoku boards built from them.

mod board;
mod board_kind;
mod clique_masks;
mod color;
mod coloring;
mod edge_set;
mod free_colors;
mod grid;
mod neighbor_counts;
mod vertex;

pub(crate) use board::{Board, Place};
pub use board_kind::BoardKind;
pub(crate) use board_kind::CliqueKind;
pub(crate) use clique_masks::CliqueMasks;
pub use color::Color;
pub(crate) use color::ColorSet;
pub(crate) use coloring::Coloring;
pub(crate) use edge_set::EdgeSet;
pub(crate) use free_colors::FreeColors;
pub(crate) use grid::Grid;
pub(crate) use neighbor_counts::NeighborCounts;
pub use vertex::Vertex;

pub(crate) const MAX_VERTICES: usize = 5000;
pub(crate) const MAX_EDGES: usize = 1_000_000;
/// The most characters in the name of a vertex.
pub(crate) const MAX_NAME_LENGTH: usize = 100;

/// A simple undirected graph, with the cliques it was built from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// For each vertex, its neighbors in ascending order.
    neighbors: Box<[Vec<Vertex>]>,
    edge_count: usize,
    cliques: Box<[Vec<Vertex>]>,
    /// For each vertex, the indices of the cliques that hold it.
    memberships: Vec<Vec<usize>>,
}

impl Graph {
    /// The graph in which two vertices are adjacent when some clique holds both.
    pub(crate) fn from_cliques(vertex_count: usize, cliques: Vec<Vec<Vertex>>) -> Self {
        let (mut memberships, mut edges) = (vec![Vec::new(); vertex_count], EdgeSet::default());
        for (index, clique) in cliques.iter().enumerate() {
            for (place, &vertex) in clique.iter().enumerate() {
                memberships[vertex.index()].push(index);
                for &other in &clique[..place] {
                    edges.insert(vertex, other);
                }
            }
        }
        Self { cliques: cliques.into(), memberships, ..Self::from_edges(vertex_count, &edges) }
    }

    pub(crate) fn from_edges(vertex_count: usize, edges: &EdgeSet) -> Self {
        let (neighbors, memberships) = (edges.neighbors(vertex_count), vec![Vec::new(); vertex_count]);
        Self { neighbors, edge_count: edges.len(), cliques: Box::default(), memberships }
    }

    /// How many vertices there are.
    pub fn vertex_count(&self) -> usize {
        self.neighbors.len()
    }

    /// Every edge once, lower vertex first, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        self.vertices().flat_map(|a| self.neighbors(a).iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
    }

    /// The cliques that define the graph: on a Sudoku board its rows, then columns, then boxes or regions,
    /// then any diagonals or windows. A bare graph has none.
    pub fn cliques(&self) -> impl ExactSizeIterator<Item = &[Vertex]> {
        self.cliques.iter().map(Vec::as_slice)
    }

    /// The neighbors of `vertex`, in ascending order.
    ///
    /// # Panics
    ///
    /// If `vertex` is not in the graph.
    pub fn neighbors(&self, vertex: Vertex) -> &[Vertex] {
        &self.neighbors[vertex.index()]
    }

    pub(crate) fn vertices(&self) -> impl Iterator<Item = Vertex> + Clone + use<> {
        Vertex::first(self.vertex_count())
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.edge_count
    }

    pub(crate) fn clique(&self, index: usize) -> &[Vertex] {
        &self.cliques[index]
    }

    /// The indices of the cliques that hold `vertex`, in ascending order.
    pub(crate) fn cliques_of(&self, vertex: Vertex) -> &[usize] {
        &self.memberships[vertex.index()]
    }

    pub(crate) fn adjacent(&self, a: Vertex, b: Vertex) -> bool {
        self.neighbors(a).binary_search(&b).is_ok()
    }

    /// The edges whose two ends have the same color.
    pub(crate) fn clashes(&self, colors: &[Color]) -> impl Iterator<Item = (Vertex, Vertex)> {
        let colored = self.vertices().filter(|vertex| colors[vertex.index()].is_some());
        colored.flat_map(move |a| {
            self.neighbors_with(a, colors[a.index()], colors).filter(move |&b| a < b).map(move |b| (a, b))
        })
    }

    /// A clash of the vertex that was colored `last`, if it has one, and otherwise the first of all.
    pub(crate) fn clash_near(&self, colors: &[Color], last: Option<Vertex>) -> Option<(Vertex, Vertex)> {
        let is_at_last = |&(a, b): &(Vertex, Vertex)| last == Some(a) || last == Some(b);
        self.clashes(colors).find(is_at_last).or_else(|| self.clashes(colors).next())
    }

    /// The neighbors of `vertex` that have `color`. For [`Color::NONE`], the uncolored ones.
    pub(crate) fn neighbors_with(
        &self,
        vertex: Vertex,
        color: Color,
        colors: &[Color],
    ) -> impl Iterator<Item = Vertex> {
        self.neighbors(vertex).iter().copied().filter(move |neighbor| colors[neighbor.index()] == color)
    }
}
