//! How the user is looking at the picture: layout, filters, hover and selection.

use std::collections::HashMap;

use super::camera::Camera;
use super::force::{Force, radius_among};
use super::pane::Pane;
use super::sheet::{self, Spot};
use super::{Edges, Layout, Look, Picture, Point, bare};
use crate::graph::{Board, CliqueKind, Color, Place, Vertex};
use crate::work::Work;

/// How many squares a page has. On a phone the second is hidden, unless it shows another run.
pub(crate) const PANES: usize = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct ViewState {
    /// The layout that the user or a link has chosen.
    chosen_layout: Option<Layout>,
    /// Where the user has put vertices, overriding the layout.
    moved: HashMap<Vertex, Point>,
    held: Option<Vertex>,
    /// The layout of a bare graph, and the view of it.
    force: Option<Force>,
    pub(super) camera: Camera,
    pub hidden_edges: Vec<CliqueKind>,
    /// The clique that is shown alone.
    pub clique: Option<usize>,
    /// Whether one step follows another.
    pub is_running: bool,
    pub hovered: Option<Vertex>,
    selected: Option<Vertex>,
    /// Whether the selection is newer than the picture's active vertex, and so shows its edges instead.
    selection_leads: bool,
    pub(super) panes: [Pane; PANES],
    /// Whether each pane shows the graph, unless the page wants them all alike.
    own_looks: [bool; PANES],
}

impl ViewState {
    pub fn chosen_layout(&self) -> Option<Layout> {
        self.chosen_layout
    }

    /// The chosen layout if it suits `board`, or else the one that suits the panes.
    pub fn layout(&self, board: &Board) -> Layout {
        let pixels = self.panes.iter().map(|pane| pane.size).fold(0.0, f32::max);
        self.chosen_layout
            .filter(|layout| layout.suits(board))
            .unwrap_or_else(|| Layout::usual(board, pixels))
    }

    /// Whether vertices are always on the move, so that their fine detail would be repainted each frame only to blur.
    pub(super) fn is_restless(&self) -> bool {
        self.is_running && self.chosen_layout == Some(Layout::ByColor)
    }

    /// Also puts dragged vertices and the camera back.
    pub fn set_layout(&mut self, layout: Option<Layout>) {
        self.chosen_layout = layout;
        self.camera = Camera::default();
        self.moved.clear();
    }

    pub fn toggle_edges(&mut self, kind: CliqueKind) {
        if self.hidden_edges.contains(&kind) {
            self.hidden_edges.retain(|&hidden| hidden != kind);
        } else {
            self.hidden_edges.push(kind);
        }
    }

    pub(super) fn shows_edge(&self, board: &Board, a: Vertex, b: Vertex) -> bool {
        self.hidden_edges.is_empty()
            || board.edge_kind(a, b).is_none_or(|kind| !self.hidden_edges.contains(&kind))
    }

    pub fn selected(&self) -> Option<Vertex> {
        self.selected
    }

    pub fn select(&mut self, vertex: Option<Vertex>) {
        self.selected = vertex;
        self.selection_leads = true;
    }

    /// Whether the selected vertex shows its edges, in place of the picture's active vertex.
    pub fn selection_leads(&self) -> bool {
        self.selection_leads
    }

    /// Whether the user has dragged a vertex, or moved the camera.
    pub fn is_rearranged(&self) -> bool {
        !self.moved.is_empty() || self.camera != Camera::default()
    }

    /// Gives the lead back to the picture's active vertex.
    pub fn follow_picture(&mut self) {
        self.selection_leads = false;
        self.clique = None;
    }

    /// The vertex that the user is asking about.
    pub fn inspected(&self) -> Option<Vertex> {
        self.held.or(self.hovered).or(self.selected.filter(|_| self.selection_leads))
    }

    /// The picture's active vertex, if there is time to look at it.
    pub(super) fn active_in(&self, picture: &Picture) -> Option<Vertex> {
        picture.active.filter(|_| self.clique.is_none() && !picture.fleeting).map(|(vertex, _)| vertex)
    }

    /// The vertex that grows. One under the pointer does not, or its neighbors would dodge the pointer.
    pub(super) fn grown_in(&self, picture: &Picture) -> Option<Vertex> {
        let leads = self.selection_leads && self.clique.is_none() && !picture.is_sheet;
        self.selected.filter(|_| leads).or(self.active_in(picture))
    }

    /// Drops all that refers to the vertices or cliques of the previous board.
    pub fn change_board(&mut self, board: &Board) {
        self.camera = Camera::default();
        self.revise_board(board);
    }

    /// The same for a board that is the previous one after an edit, so that the camera stays.
    pub fn revise_board(&mut self, board: &Board) {
        self.moved.clear();
        self.force = board.is_bare().then(|| Force::new(board.graph().vertex_count()));
        self.held = None;
        self.hovered = None;
        self.selected = None;
        self.clique = None;
    }

    /// Does a slice of the force layout of `board`.
    pub fn work(&mut self, board: &Board) -> Work {
        let is_shown = self.panes.iter().any(|pane| pane.size > 0.0);
        let is_wanted = self.layout(board) == Layout::Force;
        match &mut self.force {
            Some(force) if is_shown && is_wanted => force.work(board.graph()),
            _ => Work::Done,
        }
    }

    /// The side of a pane in pixels; 0 while it is hidden.
    pub fn size(&self, pane: usize) -> f32 {
        self.panes[pane].size
    }

    pub fn resize(&mut self, pane: usize, size: f32) {
        self.panes[pane].size = size;
    }

    pub fn shows_graph(&self, pane: usize) -> bool {
        self.panes[pane].shows_graph
    }

    pub fn show_graph(&mut self, pane: usize, graph: bool) {
        self.own_looks[pane] = graph;
        self.panes[pane].shows_graph = graph;
    }

    /// Makes all panes graphs or all grids, or with `None` gives each its own look back.
    pub fn show_all_as(&mut self, graphs: Option<bool>) {
        for (pane, own) in self.panes.iter_mut().zip(self.own_looks) {
            pane.shows_graph = graphs.unwrap_or(own);
        }
    }

    /// Shows the grid for a moment, and then lets its cells turn into vertices.
    pub fn replay_morph(&mut self) {
        for pane in &mut self.panes {
            pane.morph = -0.25;
        }
    }

    /// Moves a pane on by `elapsed` milliseconds, and tells whether it is still moving.
    pub fn animate(&mut self, pane: usize, picture: &Picture, elapsed: f32) -> bool {
        let layout = if picture.is_sheet { Layout::Drawn } else { self.layout(&picture.board) };
        let grown = self.grown_in(picture);
        let pane = &mut self.panes[pane];
        let mut target = match &self.force {
            _ if picture.board.is_grid() => layout.arrange(&picture.board, &picture.colors, pane.size),
            Some(force) => bare::arrange(layout, force, picture.board.places(), &picture.colors),
            None => return false,
        };
        if let Some(grown) = grown.filter(|_| layout == Layout::Circle && picture.board.is_grid()) {
            target.make_room(grown);
        }
        if let Some(clique) = self.clique {
            target.show_alone(&picture.board, clique);
        }
        for (vertex, &place) in &self.moved {
            target.places[vertex.index()] = place;
        }
        self.camera.show(&mut target);
        let is_moving = pane.ease(target, self.held, elapsed);
        let is_growing = pane.grow(grown, picture.edges == Edges::Woven, elapsed);
        (is_moving || is_growing) && pane.size > 0.0
    }

    /// A first pane of this `size` with all of `picture` at rest, with nothing selected, hidden or zoomed in on. A bare
    /// graph keeps the places that its vertices have on stage.
    pub(super) fn whole(&self, picture: &Picture, size: f32) -> Self {
        let mut whole = Self {
            chosen_layout: self.chosen_layout,
            moved: self.moved.clone(),
            force: self.force.clone(),
            ..Self::default()
        };
        whole.resize(0, size);
        whole.show_graph(0, picture.board.is_bare());
        whole.animate(0, picture, f32::INFINITY);
        whole
    }

    /// What lies at `point`, in pixels, on the sheet of `board`. A hidden pane has none.
    pub fn spot(&self, pane: usize, board: &Board, point: Point, rough: bool) -> Option<Spot> {
        let (size, places) = (Some(self.size(pane)).filter(|&size| size > 0.0)?, board.places());
        let radius = self.camera.unzoomed(radius_among(places.len()));
        let reach = self.camera.unzoomed(if rough { 22.0 } else { 12.0 } / size);
        Some(Spot::at(self.camera.place_at(point / size), board.graph(), places, radius, reach))
    }

    /// Where the vertices of the bare graph on stage stand, once its layout has come to rest. No layout takes a
    /// graph's own places from it.
    pub fn places(&mut self, board: &Board) -> Vec<Place> {
        let layout = self.layout(board);
        if Layout::Drawn.suits(board) && layout != Layout::Drawn {
            return board.places().to_vec();
        }
        let Some(force) = &mut self.force else { return Vec::new() };
        while layout == Layout::Force && !force.work(board.graph()).is_done() {}
        let colors = vec![Color::NONE; board.graph().vertex_count()];
        let mut points = bare::arrange(layout, force, board.places(), &colors).places;
        for (vertex, &point) in &self.moved {
            points[vertex.index()] = point;
        }
        sheet::fit(&points)
    }

    /// Holds `vertex` at `point`, in pixels. Cells of a grid stay where they are.
    pub fn drag(&mut self, pane: usize, vertex: Vertex, point: Point) {
        let pane = &self.panes[pane];
        if pane.shows_graph && pane.size > 0.0 {
            let margin = Point::splat(pane.arrangement.proportions.radius);
            self.moved.insert(vertex, self.camera.place_at((point / pane.size).clamp(margin, 1.0 - margin)));
            self.held = Some(vertex);
        }
    }

    pub fn look(&mut self, look: Look) {
        self.camera.look(look, self.selected_place());
    }

    /// Pans to the selected vertex, if it is out of view.
    pub fn reveal_selected(&mut self) {
        if let Some(Point { x, y }) = self.selected_place().filter(|&place| place != place.saturate()) {
            self.look(Look::Pan { x: 0.5 - x, y: 0.5 - y });
        }
    }

    fn selected_place(&self) -> Option<Point> {
        self.panes[0].arrangement.places.get(self.selected?.index()).copied()
    }

    pub fn release(&mut self) {
        self.held = None;
    }
}
