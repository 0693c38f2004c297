//! What is colored: a Sudoku grid or a bare graph.

use std::sync::{Arc, OnceLock};

use super::{BoardKind, CliqueKind, Graph, Grid, Vertex};

/// Every cell lies in a row, a column and a box or region, in that order, and then in any extra cliques.
const BOX: usize = 2;

/// A graph, a number of colors, and what people call its parts. Algorithms use only the first two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Grid(Grid),
    Bare(BareGraph),
}

/// A graph without a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BareGraph {
    graph: Arc<Graph>,
    /// The number of colors, once a run asks for one.
    k: Option<u16>,
    /// The names of the first vertices. The others go by their numbers.
    names: Vec<String>,
    /// One for each vertex, or none.
    places: Vec<Place>,
}

impl Board {
    /// The board of this kind. It is built once and shared. A jigsaw has the first of its layouts.
    pub fn of(kind: BoardKind) -> Arc<Self> {
        static BOARDS: [OnceLock<Arc<Board>>; BoardKind::ALL.len()] =
            [const { OnceLock::new() }; BoardKind::ALL.len()];
        Arc::clone(BOARDS[kind as usize].get_or_init(|| Arc::new(Self::Grid(Grid::new(kind)))))
    }

    /// The board on which `region_of` tells each vertex's box or region, from 0. Each must have *k* vertices.
    pub fn with_regions(kind: BoardKind, region_of: impl Fn(Vertex) -> usize) -> Self {
        Self::Grid(Grid::with_regions(kind, region_of))
    }

    /// A graph without a grid, and without a *k* until it is given one.
    pub fn bare(graph: Graph, names: Vec<String>) -> Self {
        Self::Bare(BareGraph { graph: Arc::new(graph), k: None, names, places: Vec::new() })
    }

    /// A bare graph with one place for each vertex, or with none. The cells of a grid stay where they are.
    pub fn with_places(&self, places: Vec<Place>) -> Self {
        debug_assert!(places.is_empty() || places.len() == self.graph().vertex_count());
        match self.clone() {
            Self::Bare(bare) => Self::Bare(BareGraph { places, ..bare }),
            grid @ Self::Grid(_) => grid,
        }
    }

    pub fn with_k(&self, k: u16) -> Self {
        match self.clone() {
            Self::Grid(grid) => Self::Grid(Grid { k, ..grid }),
            Self::Bare(bare) => Self::Bare(BareGraph { k: Some(k), ..bare }),
        }
    }

    pub fn is_grid(&self) -> bool {
        matches!(self, Self::Grid(_))
    }

    pub fn is_bare(&self) -> bool {
        matches!(self, Self::Bare(_))
    }

    /// Whether it is a grid of this kind.
    pub fn is(&self, kind: BoardKind) -> bool {
        matches!(self, Self::Grid(grid) if grid.kind == kind)
    }

    /// The kind of Sudoku, to report or compare. To tell a grid from a bare graph, match on the board.
    pub fn kind(&self) -> Option<BoardKind> {
        match self {
            Self::Grid(grid) => Some(grid.kind),
            Self::Bare(_) => None,
        }
    }

    pub fn graph(&self) -> &Arc<Graph> {
        match self {
            Self::Grid(grid) => &grid.graph,
            Self::Bare(bare) => &bare.graph,
        }
    }

    /// The graph with any cliques that follow from the others.
    pub fn counting_graph(&self) -> &Arc<Graph> {
        match self {
            Self::Grid(grid) => &grid.counting_graph,
            Self::Bare(bare) => &bare.graph,
        }
    }

    /// The number of colors above which a color is one too many. A bare graph has none of its own.
    pub fn color_limit(&self) -> Option<u16> {
        match self {
            Self::Grid(grid) => Some(grid.k),
            Self::Bare(bare) => bare.k,
        }
    }

    /// How many colors a search may try. Without a [limit](Self::color_limit) it has none.
    pub fn k(&self) -> u16 {
        self.color_limit().unwrap_or(0)
    }

    /// The names that a bare graph's vertices were given, as far as they have any.
    pub fn names(&self) -> &[String] {
        match self {
            Self::Grid(_) => &[],
            Self::Bare(bare) => &bare.names,
        }
    }

    /// Where each vertex of a bare graph stands. It is empty for a graph that leaves that to a layout.
    pub fn places(&self) -> &[Place] {
        match self {
            Self::Grid(_) => &[],
            Self::Bare(bare) => &bare.places,
        }
    }

    /// `r4c3`, `Physics` or `v7`.
    pub fn vertex_name(&self, vertex: Vertex) -> String {
        match self {
            Self::Grid(grid) => grid.vertex_name(vertex),
            Self::Bare(bare) => {
                bare.names.get(vertex.index()).cloned().unwrap_or_else(|| format!("v{}", vertex.index() + 1))
            }
        }
    }

    /// One label for each clique of the graph.
    fn labels(&self) -> &[(CliqueKind, usize)] {
        match self {
            Self::Grid(grid) => &grid.labels,
            Self::Bare(_) => &[],
        }
    }

    pub fn clique_kind(&self, clique: usize) -> CliqueKind {
        self.labels()[clique].0
    }

    /// The kinds of clique that the board has.
    pub fn clique_kinds(&self) -> impl Iterator<Item = CliqueKind> {
        self.labels().iter().filter(|(_, number)| *number == 0).map(|&(kind, _)| kind)
    }

    /// As players say it: `box 4`.
    pub fn clique_name(&self, clique: usize) -> String {
        let (kind, number) = self.labels()[clique];
        format!("{kind} {}", number + 1)
    }

    /// The clique that is the box or region of `vertex`.
    pub fn box_of(&self, vertex: Vertex) -> usize {
        self.graph().cliques_of(vertex)[BOX]
    }

    /// The number of the box or region that holds `vertex`, from 0, and the vertex's place in it.
    pub fn place_in_box(&self, vertex: Vertex) -> (usize, usize) {
        let clique = self.box_of(vertex);
        let place = self.graph().clique(clique).iter().take_while(|&&member| member != vertex).count();
        (self.labels()[clique].1, place)
    }

    /// The cliques beyond rows, columns and boxes that hold `vertex`.
    pub fn extra_cliques(&self, vertex: Vertex) -> &[usize] {
        self.graph().cliques_of(vertex).get(BOX + 1..).unwrap_or_default()
    }

    /// The rule that joins two neighbors. A pair that shares a line and a box counts for the box, so
    /// that each edge has one kind: 6 + 6 + 8 = 20 on the classic board. An extra clique has only the edges
    /// that it adds. A bare graph has no rules.
    pub fn edge_kind(&self, a: Vertex, b: Vertex) -> Option<CliqueKind> {
        let (usual, extra) = self.graph().cliques_of(a).split_at_checked(BOX + 1)?;
        let shared =
            usual.iter().rev().chain(extra).find(|clique| self.graph().cliques_of(b).contains(clique));
        shared.map(|&clique| self.clique_kind(clique))
    }
}

/// Where a vertex of a bare graph stands on a square sheet, from its upper left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub x: u16,
    pub y: u16,
}

impl Place {
    /// The side of the sheet, and so the largest coordinate.
    pub const SIDE: u16 = 1000;

    pub const fn new(x: u16, y: u16) -> Self {
        debug_assert!(x <= Self::SIDE && y <= Self::SIDE);
        Self { x, y }
    }
}
