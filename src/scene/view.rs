//! A picture as one pane shows it at one instant, in pixels. The grid and the graph are the two ends of
//! the same drawing, which is what lets one turn into the other.

use glam::FloatExt;

use super::illustration::IllustrationParts;
use super::layout::{self, Arrangement};
use super::pane::Pane;
use super::point::{Disc, least};
use super::trail::Trail;
use super::{Edges, Layout, Mark, Picture, Point, ViewState};
use crate::graph::{Board, Vertex};

/// The opacity of a vertex that has nothing to do with the one in focus.
const FADED: f32 = 0.4;
/// That of one that has nothing to do with a trail.
const DIMMED: f32 = 0.15;
/// The side in pixels of the pane that widths of lines and sizes of labels are given for.
const USUAL_SIZE: f32 = 500.0;

pub(super) struct PaneView<'a> {
    pub state: &'a ViewState,
    pub pane: &'a Pane,
    pub picture: &'a Picture,
    pub board: &'a Board,
    /// The side of the pane, and its middle.
    pub size: f32,
    pub center: Point,
    /// From 0 for the grid to 1 for the graph.
    pub graphness: f32,
    /// How far the edges have grown, from 0 to 1.
    pub reach: f32,
    /// By how much lines and labels are larger than usual.
    pub scale: f32,
    /// The cells, and the side of one. A bare graph has none.
    pub cells: Arrangement,
    pub cell_size: f32,
    /// That of an ordinary vertex.
    pub radius: f32,
    /// The vertex whose neighbors are shown.
    pub focus: Option<Vertex>,
    /// The vertex that is larger than the others.
    pub grown: Option<Vertex>,
    pub layout: Layout,
    /// The illustration of a bare graph, while any of it shows.
    pub illustration: Option<IllustrationParts>,
    discs: Vec<Disc>,
    singled_out: Vec<bool>,
}

impl ViewState {
    /// The vertex at `point`, in pixels. A `rough` pointer, such as a finger, always takes the nearest.
    pub fn hit(&self, pane: usize, picture: &Picture, point: Point, rough: bool) -> Option<Vertex> {
        PaneView::new(self, pane, picture)?.hit(point, rough)
    }
}

impl<'a> PaneView<'a> {
    /// `None` while the pane is hidden or has yet to be arranged for this board.
    pub fn new(state: &'a ViewState, pane: usize, picture: &'a Picture) -> Option<Self> {
        let (pane, count) = (&state.panes[pane], picture.colors.len());
        if pane.size <= 0.0 || pane.arrangement.places.len() != count {
            return None;
        }
        let board = &*picture.board;
        let shown = picture.illustration.filter(|_| pane.graphness() < 1.0);
        let illustration = shown.map(|illustration| illustration.lay_out(board, &picture.colors, pane.size));
        let is_only_graph = board.is_bare() && picture.illustration.is_none();
        let (graphness, reach) = if is_only_graph { (1.0, 1.0) } else { (pane.graphness(), pane.reach()) };
        let cells = board.kind().map(|kind| layout::lattice(kind, 0.0)).unwrap_or_default();
        let cell_size = board.kind().map_or(0.0, |kind| layout::pitch(kind, 0.0) * pane.size);
        let proportions = pane.arrangement.proportions;
        // Numbers of two digits need all the room there is.
        let in_cell = cell_size * if board.k() < 10 { 0.365 } else { 0.42 };
        let in_cell = illustration.as_ref().map_or(in_cell, |illustration| illustration.radius);
        let home = |vertex: Vertex| match &illustration {
            Some(illustration) => Some(illustration.anchor(vertex)),
            None => cells.places.get(vertex.index()).map(|&cell| cell * pane.size),
        };
        let disc = |vertex: Vertex| {
            let radius = proportions.radius.lerp(proportions.grown_radius(), pane.growth(vertex));
            let (place, radius) = (pane.arrangement.places[vertex.index()] * pane.size, radius * pane.size);
            let Some(home) = home(vertex) else { return (place, radius) };
            let way = pane.way_of(vertex.index() as f32 / count as f32);
            (home.lerp(place, way), in_cell.lerp(radius, way))
        };
        Some(Self {
            state,
            pane,
            picture,
            board,
            size: pane.size,
            center: layout::CENTER * pane.size,
            graphness,
            reach: if picture.edges == Edges::Woven { reach.min(pane.weave()) } else { reach },
            scale: (pane.size / USUAL_SIZE).max(0.4).powf(0.75),
            radius: in_cell.lerp(proportions.radius * pane.size, graphness),
            focus: state.inspected().or(state.active_in(picture)).filter(|_| !picture.is_sheet),
            grown: state.grown_in(picture),
            layout: state.layout(board),
            discs: board.graph().vertices().map(disc).collect(),
            singled_out: picture.singled_out(),
            illustration,
            cells,
            cell_size,
        })
    }

    /// The picture's marks. A clique that is shown alone has none.
    pub fn marks(&self) -> &[Mark] {
        if self.state.clique.is_none() { &self.picture.marks } else { &[] }
    }

    /// The picture's trail, if there is time to look at it.
    pub fn trail(&self) -> Option<&Trail> {
        self.picture.trail.as_ref().filter(|_| self.state.clique.is_none() && !self.picture.fleeting)
    }

    /// The opacity of all that is no part of a trail. A run does not dim, which would make it flash.
    pub fn dimming(&self) -> f32 {
        if self.trail().is_some() && !self.state.is_running { DIMMED } else { 1.0 }
    }

    /// A length that is one thing on the grid and another in the graph.
    pub fn between(&self, on_grid: f32, in_graph: f32) -> f32 {
        on_grid.lerp_monotonic(in_graph, self.graphness)
    }

    /// How much shows of the grid or the illustration. It has gone by the time that its vertices are halfway.
    pub fn gridness(&self) -> f32 {
        1.0 - 2.0 * self.graphness
    }

    /// Whether it is more of a grid than a graph.
    pub fn has_cells(&self) -> bool {
        self.board.is_grid() && self.graphness <= 0.5
    }

    pub fn is_ring(&self) -> bool {
        self.layout == Layout::Circle && self.board.is_grid()
    }

    /// Whether the edges in focus show their kinds. Before anything is colored, those are what there is to ask about.
    pub fn tells_kinds(&self) -> bool {
        let is_asking = self.state.inspected().is_some();
        is_asking && self.picture.edges == Edges::All && self.board.is_grid()
    }

    pub fn cell_center(&self, vertex: Vertex) -> Point {
        self.cells.places[vertex.index()] * self.size
    }

    pub fn disc(&self, vertex: Vertex) -> Disc {
        self.discs[vertex.index()]
    }

    pub fn place(&self, vertex: Vertex) -> Point {
        self.discs[vertex.index()].0
    }

    /// The direction from `vertex` to the middle of the pane.
    pub fn inward(&self, vertex: Vertex) -> Point {
        (self.center - self.place(vertex)).clamp_length_max(1.0)
    }

    pub fn radius_of(&self, vertex: Vertex) -> f32 {
        self.discs[vertex.index()].1
    }

    pub fn is_singled_out(&self, vertex: Vertex) -> bool {
        self.singled_out[vertex.index()]
    }

    /// Whether any of `vertex` lies in the pane.
    pub fn is_visible(&self, vertex: Vertex) -> bool {
        let (place, pane) = (self.place(vertex), -self.radius..self.size + self.radius);
        pane.contains(&place.x) && pane.contains(&place.y)
    }

    /// How strongly to draw `vertex`. Around a focus only the graph fades; the grid tints instead.
    pub fn opacity(&self, vertex: Vertex) -> f32 {
        let graph = self.board.graph();
        let matters = |focus| focus == vertex || graph.adjacent(focus, vertex) || self.is_singled_out(vertex);
        let in_graph = match (self.state.clique, self.focus) {
            (Some(clique), _) if !graph.cliques_of(vertex).contains(&clique) => 0.0,
            (None, Some(focus)) if !self.picture.is_opening && !matters(focus) => FADED,
            _ => 1.0,
        };
        self.between(1.0, in_graph).min(if self.is_singled_out(vertex) { 1.0 } else { self.dimming() })
    }

    fn hit(&self, point: Point, rough: bool) -> Option<Vertex> {
        // From its rim, since one vertex may be larger than the rest.
        let distance = |vertex| self.place(vertex).distance(point) - self.radius_of(vertex);
        let visible = self.board.graph().vertices().filter(|&vertex| self.opacity(vertex) > 0.0);
        let nearest = least(visible, distance)?;
        let reach = if self.has_cells() { self.cell_size * 0.72 } else { (self.radius * 1.5).max(6.0) };
        let on_vertex = (distance(nearest) <= reach - self.radius).then_some(nearest);
        on_vertex.or_else(|| self.illustration.as_ref()?.hit(point)).or(rough.then_some(nearest))
    }
}
