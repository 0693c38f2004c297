//! A graph with givens, and its text.

mod from_edges;
mod packed;
mod stored;
mod write;

use std::fmt;
use std::sync::Arc;

pub use self::from_edges::GraphOptions;
pub(crate) use self::from_edges::{check_limit, name_fault};
use crate::graph::{Board, Color, Coloring, Graph, Place, Vertex};
use crate::hash::portable_hash;
use crate::numbers::grouped;

/// The size of the largest text that is read.
pub(crate) const MAX_BYTES: usize = 32 << 20;

/// The most vertices and edges of a graph that is drawn or colored by hand, where each move copies and saves it.
const MOST_BY_HAND: [usize; 2] = [1000, 20_000];

/// A graph in which some vertices, the givens, are colored already.
///
/// ```
/// use sudoku_graph::Puzzle;
///
/// let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
/// assert_eq!(puzzle.graph().vertex_count(), 16);
/// assert_eq!(puzzle.to_string(), "1.....2..3.....4");
/// # Ok::<(), sudoku_graph::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    board: Arc<Board>,
    /// One color for each vertex. Givens may clash, and exceed a *k* that [`with_k`](Self::with_k) has set.
    givens: Vec<Color>,
}

impl Puzzle {
    pub(crate) fn new(board: Arc<Board>, givens: Vec<Color>) -> Self {
        debug_assert_eq!(givens.len(), board.graph().vertex_count());
        debug_assert!(givens.iter().all(|color| !color.exceeds(board.color_limit())));
        Self { board, givens }
    }

    pub(crate) fn empty(board: Arc<Board>) -> Self {
        let givens = vec![Color::NONE; board.graph().vertex_count()];
        Self::new(board, givens)
    }

    /// The same board with other givens.
    pub(crate) fn with_givens(&self, givens: Vec<Color>) -> Self {
        Self::new(Arc::clone(&self.board), givens)
    }

    /// The same graph and givens with `k` colors, which may be fewer than the givens use.
    pub(crate) fn with_k(&self, k: u16) -> Self {
        Self { board: Arc::new(self.board.with_k(k)), givens: self.givens.clone() }
    }

    /// The same bare graph with one place for each vertex.
    pub(crate) fn with_places(&self, places: Vec<Place>) -> Self {
        Self { board: Arc::new(self.board.with_places(places)), givens: self.givens.clone() }
    }

    /// Whether it is a graph without a grid.
    pub(crate) fn is_bare(&self) -> bool {
        self.board.is_bare()
    }

    /// A hash of its edges, names, givens and places, by which a link knows a graph that is too large to spell
    /// out. Links keep it, so it must never change.
    pub(crate) fn fingerprint(&self) -> u64 {
        let (graph, names) = (self.graph(), self.board.names());
        // The lengths are hashed too, so that no two puzzles give the same numbers.
        let counts = [graph.vertex_count(), graph.edge_count(), names.len()];
        let numbers = counts
            .into_iter()
            .chain(graph.edges().flat_map(|(a, b)| [a.index(), b.index()]))
            .chain(self.givens.iter().map(|given| usize::from(given.get())))
            .chain(names.iter().map(String::len))
            .chain(self.board.places().iter().flat_map(|place| [place.x, place.y].map(usize::from)));
        let bytes = numbers.flat_map(|number| (number as u32).to_le_bytes());
        portable_hash(bytes.chain(names.iter().flat_map(|name| name.bytes())))
    }

    /// Whether a person can play it, or type it in.
    pub(crate) fn is_playable(&self) -> bool {
        matches!(&*self.board, Board::Grid(grid) if grid.kind.is_playable())
    }

    /// Whether it is a bare graph that a person can draw on, or color.
    pub(crate) fn is_drawable(&self) -> bool {
        let [vertices, edges] = MOST_BY_HAND;
        self.is_bare() && self.graph().vertex_count() <= vertices && self.graph().edge_count() <= edges
    }

    /// Why a bare graph is not [drawable](Self::is_drawable).
    pub(crate) fn why_not_drawable() -> String {
        let [vertices, edges] = MOST_BY_HAND.map(|limit| grouped(limit as u64));
        format!("A graph can be drawn or colored by hand only up to {vertices} vertices and {edges} edges.")
    }

    pub(crate) fn set_given(&mut self, vertex: Vertex, color: Color) {
        debug_assert!(color.get() <= self.k());
        self.givens[vertex.index()] = color;
    }

    /// The graph to be colored.
    pub fn graph(&self) -> &Graph {
        self.board.graph()
    }

    /// The color of each vertex: [`Color::NONE`] for a blank.
    pub fn givens(&self) -> &[Color] {
        &self.givens
    }

    /// The name of each vertex, as the page shows it: `r1c2` on a board, and `v7` in a graph that has no names.
    pub fn names(&self) -> Vec<String> {
        self.graph().vertices().map(|vertex| self.board().vertex_name(vertex)).collect()
    }

    pub(crate) fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub(crate) fn shared_graph(&self) -> &Arc<Graph> {
        self.board.graph()
    }

    /// The number of colors that a solution may use.
    pub(crate) fn k(&self) -> u16 {
        self.board.k()
    }

    /// The number of colors above which a color is one too many. A bare graph has none of its own.
    pub(crate) fn color_limit(&self) -> Option<u16> {
        self.board.color_limit()
    }

    /// Whether there is nothing on it: no given of a Sudoku, or no vertex of a graph.
    pub(crate) fn is_blank(&self) -> bool {
        if self.is_bare() { self.givens.is_empty() } else { self.given_count() == 0 }
    }

    pub(crate) fn given_count(&self) -> usize {
        self.givens.colored_count()
    }

    /// Whether two adjacent givens have the same color, or a given has one above *k*.
    pub(crate) fn has_clash(&self) -> bool {
        self.graph().clashes(&self.givens).next().is_some()
            || self.givens.iter().any(|given| given.exceeds(self.color_limit()))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}
