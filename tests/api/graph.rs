//! The graphs of the boards.

use crate::common::{must_differ, puzzle};
use sudoku_graph::Vertex;

#[test]
fn boards_have_the_textbook_counts_of_vertices_edges_and_cliques() {
    for (side, edges, degree) in [(9, 810, 20), (4, 56, 7)] {
        let empty = puzzle(&".".repeat(side * side));
        let graph = empty.graph();
        assert_eq!((graph.vertex_count(), graph.edges().count()), (side * side, edges));
        assert!((0..side * side).all(|v| graph.neighbors(Vertex::new(v as u16)).len() == degree));
        assert_eq!(graph.cliques().map(<[_]>::len).collect::<Vec<_>>(), vec![side; 3 * side]);
    }
}

#[test]
fn two_vertices_are_adjacent_exactly_when_their_cells_must_differ() {
    for cells in [16, 81] {
        let edges: Vec<_> =
            puzzle(&".".repeat(cells)).graph().edges().map(|(a, b)| (a.index(), b.index())).collect();
        let pairs = (0..cells).flat_map(|a| (a..cells).map(move |b| (a, b)));
        assert_eq!(edges, pairs.filter(|&(a, b)| must_differ(cells, a, b)).collect::<Vec<_>>());
    }
}
