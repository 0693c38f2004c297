//! A Sudoku board, whose rules are a list of cliques.

use std::sync::Arc;

use super::board_kind::CliqueFamily;
use super::{BoardKind, CliqueKind, Graph, Vertex};

/// Cells in rows and columns, and the graph that their rules make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub kind: BoardKind,
    /// The number of colors: that of the cells in a row, unless a run asks for another.
    pub(super) k: u16,
    pub(super) graph: Arc<Graph>,
    /// The graph with the board's implied cliques. It has the same solutions, and shows dead ends sooner.
    pub(super) counting_graph: Arc<Graph>,
    /// For each clique of the graph, its kind and its number among that kind, from 0.
    pub(super) labels: Vec<(CliqueKind, usize)>,
}

impl Grid {
    /// The grid with boxes or, for a jigsaw, with the first of its layouts.
    pub(super) fn new(kind: BoardKind) -> Self {
        if let Some(layout) = kind.spec().layouts.first() {
            return Self::with_regions(kind, |vertex| usize::from(layout.as_bytes()[vertex.index()] - b'1'));
        }
        let (height, width) = kind.box_size();
        Self::with_regions(kind, |vertex| {
            let (row, column) = kind.cell(vertex);
            row / height * height + column / width
        })
    }

    pub(super) fn with_regions(kind: BoardKind, region_of: impl Fn(Vertex) -> usize) -> Self {
        let (spec, side) = (kind.spec(), kind.side());
        let of_family = |CliqueFamily { count, holds }| {
            cliques_where(kind, count, |number, vertex| holds(number, kind.cell(vertex)))
        };
        let (mut labels, mut cliques) = (Vec::new(), Vec::new());
        let mut add = |clique_kind, new: Vec<_>| {
            labels.extend((0..new.len()).map(|number| (clique_kind, number)));
            cliques.extend(new);
        };
        add(CliqueKind::Row, cliques_where(kind, side, |row, vertex| kind.cell(vertex).0 == row));
        add(CliqueKind::Column, cliques_where(kind, side, |column, vertex| kind.cell(vertex).1 == column));
        let patch = if kind.has_regions() { CliqueKind::Region } else { CliqueKind::Box };
        add(patch, cliques_where(kind, side, |region, vertex| region_of(vertex) == region));
        if let Some((clique_kind, family)) = spec.extra {
            add(clique_kind, of_family(family));
        }
        let graph = Arc::new(Graph::from_cliques(side * side, cliques.clone()));
        let counting_graph = match spec.implied {
            Some(family) => {
                cliques.extend(of_family(family));
                Arc::new(Graph::from_cliques(side * side, cliques))
            }
            None => Arc::clone(&graph),
        };
        Self { kind, k: side as u16, graph, counting_graph, labels }
    }

    /// As players write it: `r4c3`.
    pub(super) fn vertex_name(&self, vertex: Vertex) -> String {
        let (row, column) = self.kind.cell(vertex);
        format!("r{}c{}", row + 1, column + 1)
    }
}

/// `count` cliques, each of the vertices for which `holds` is true with its number.
fn cliques_where(kind: BoardKind, count: usize, holds: impl Fn(usize, Vertex) -> bool) -> Vec<Vec<Vertex>> {
    (0..count).map(|number| kind.vertices().filter(|&vertex| holds(number, vertex)).collect()).collect()
}
