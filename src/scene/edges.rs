//! Edges: thinly those that matter now, and thickly those of the vertex in focus.

use itertools::Itertools;

use super::layout::RING;
use super::palette::Swatch;
use super::view::PaneView;
use super::{Curve, Edges, Figure, Mark, Paint, Picture, Point, Role, Shape, ViewState};
use crate::graph::{Board, CliqueKind, Grid, Vertex};
use crate::words::captions;

/// More edges than this are a gray fog, so only those of the vertex in focus are drawn.
const MOST_DRAWN: usize = 5000;
/// More than this cannot be painted again for every step of a fast run.
const MOST_FLEETING: usize = 1000;
/// Up to this many, each edge is meant to be followed by eye, even from the back of a room.
const MOST_THICK: usize = 150;

/// The hue of a kind of edge, and its dashes, so that hue is not needed to tell the kinds apart.
pub(super) fn style(kind: Option<CliqueKind>) -> (Role, Option<(f32, f32)>) {
    match kind {
        Some(CliqueKind::Row) | None => (Role::Row, None),
        Some(CliqueKind::Column) => (Role::Column, Some((6.0, 3.0))),
        Some(CliqueKind::Box | CliqueKind::Region) => (Role::Box, Some((2.0, 2.5))),
        Some(CliqueKind::Diagonal | CliqueKind::Window) => (Role::Extra, Some((11.0, 2.5))),
    }
}

/// Which edges are drawn, in a few words.
pub(crate) fn caption(picture: &Picture, state: &ViewState) -> String {
    let (board, graph) = (&picture.board, picture.board.graph());
    if let Some(clique) = state.clique {
        return captions::clique(graph.clique(clique).len());
    } else if let Some(subject) = &picture.subject {
        return subject.clone();
    } else if graph.edge_count() > MOST_DRAWN {
        return captions::too_many(board);
    }
    let caption = match (picture.edges, graph.clashes(&picture.colors).count()) {
        (_, clashes @ 1..) => captions::clashing(clashes),
        (Edges::All, _) => captions::whole(board),
        (Edges::Open, _) => captions::open(picture.edges_that_matter().count()),
        (Edges::Woven, _) => captions::colored(),
    };
    let hides_some = picture.edges_that_matter().any(|(a, b)| !state.shows_edge(board, a, b));
    if hides_some { captions::some_hidden(&caption) } else { caption }
}

/// The edges that matter now, as far as they have grown.
pub(super) fn draw_all(view: &PaneView, shapes: &mut Vec<Shape>) {
    let count = view.board.graph().edge_count();
    let most = if view.picture.fleeting { MOST_FLEETING } else { MOST_DRAWN };
    if view.reach == 0.0 || view.state.is_restless() || view.state.clique.is_some() || count > most {
        return;
    }
    match view.picture.edges {
        Edges::Woven => draw_weave(view, shapes),
        Edges::All | Edges::Open => draw_gray(view, shapes),
    }
}

fn draw_gray(view: &PaneView, shapes: &mut Vec<Shape>) {
    let is_shown = |&(a, b): &(Vertex, Vertex)| view.state.shows_edge(view.board, a, b);
    let width = thickness(view);
    // A small graph has a shape of its own, which would fall apart without a trace of the closed edges.
    if view.board.is_bare() && width > 0.0 {
        let closed = view.board.graph().edges().filter(|&edge| !view.picture.is_open(edge));
        shapes.extend(closed.map(|(a, b)| whole(view, a, b).stroke(Role::Edge.faded(0.16), width)));
    }
    // These are what sets a board apart.
    let is_extra = |&(a, b): &(Vertex, Vertex)| {
        !view.board.extra_cliques(a).is_empty() && style(view.board.edge_kind(a, b)).0 == Role::Extra
    };
    let (extra, plain): (Vec<_>, Vec<_>) =
        view.picture.edges_that_matter().filter(is_shown).partition(is_extra);
    // The fewer there are, the stronger each can be before they drown the vertices.
    let opacity = if width > 0.0 { 0.55 } else { (4.4 * view.scale / (plain.len() as f32).sqrt()).min(0.36) };
    for (edges, paint) in [(plain, Role::Edge.faded(opacity)), (extra, Role::Extra.faded(0.5))] {
        let paint = paint.faded(view.dimming());
        for (a, b) in edges {
            if view.reach < 1.0 {
                shapes.extend([stub(view, a, b), stub(view, b, a)].map(|stub| stub.stroke(paint, width)));
            } else {
                shapes.push(whole(view, a, b).stroke(paint, width));
            }
        }
    }
}

/// Each vertex gives its color to the near half of its edges.
fn draw_weave(view: &PaneView, shapes: &mut Vec<Shape>) {
    let (graph, width) = (view.board.graph(), thickness(view));
    let strength = (18.0 * view.scale / (graph.edge_count() as f32).sqrt()).min(1.0);
    let opacity = if view.focus.is_some() { strength * 0.3 } else { strength };
    for vertex in graph.vertices() {
        let paint = thread(view, vertex).faded(opacity);
        shapes.extend(shown_neighbors(view, vertex).map(|to| stub(view, vertex, to).stroke(paint, width)));
    }
}

/// The width of an ordinary edge: a hairline, unless the graph has few.
fn thickness(view: &PaneView) -> f32 {
    let boldest = if view.board.is_bare() { 15.0 } else { 10.0 };
    match view.board.graph().edge_count() {
        count @ ..=MOST_THICK => (boldest / (count as f32).sqrt()).min(3.5) * view.scale,
        _ => 0.0,
    }
}

/// The edges of the clique that is shown alone, or else those of the vertex in focus.
pub(super) fn draw_in_focus(view: &PaneView, shapes: &mut Vec<Shape>) {
    if let Some(clique) = view.state.clique {
        let paint = style(Some(view.board.clique_kind(clique))).0.faded(view.graphness);
        let pairs = view.board.graph().clique(clique).iter().tuple_combinations();
        shapes.extend(pairs.map(|(&a, &b)| whole(view, a, b).stroke(paint, 1.4 * view.scale)));
    } else if let Some(focus) = view.focus {
        draw_fan(view, focus, shapes);
    }
}

/// The edges of `focus`, each in the color that arrives along it.
fn draw_fan(view: &PaneView, focus: Vertex, shapes: &mut Vec<Shape>) {
    // Links are the point of the moment, so the other edges step back.
    let is_linked =
        view.marks().iter().any(|mark| matches!(*mark, Mark::Link(a, b, _) if a == focus || b == focus));
    let opacity = view.graphness * if is_linked { 0.3 } else { 1.0 };
    let reach = view.reach * if view.grown == Some(focus) { view.pane.growth(focus) } else { 1.0 };
    let degree = view.board.graph().neighbors(focus).len() as f32;
    let thick = ((12.0 / degree.sqrt()).clamp(0.5, 2.7) * view.scale).max(thickness(view) * 1.8);
    let mut neighbors: Vec<_> = shown_neighbors(view, focus).collect();
    // The colors lie on top.
    neighbors.sort_by_key(|neighbor| view.picture.colors[neighbor.index()].is_some());
    for neighbor in neighbors {
        let (paint, width, dash) = if view.tells_kinds() {
            let (role, dash) = style(view.board.edge_kind(focus, neighbor));
            (role.into(), thick * 0.7, dash)
        } else if view.picture.is_opening {
            (Role::Accent.into(), thick * 0.8, None)
        } else if view.picture.colors[neighbor.index()].is_some() {
            (thread(view, neighbor), thick, None)
        } else {
            (Role::Text.faded(0.8), (thick * 0.42).max(thickness(view)), None)
        };
        let edge = Figure::Curve(curve(view, focus, neighbor).up_to(reach));
        shapes.push(edge.dashed(paint.faded(opacity), width, dash));
    }
}

pub(super) fn draw_links(view: &PaneView, shapes: &mut Vec<Shape>) {
    // A crowd of them has to be finer.
    let count = view.marks().iter().filter(|mark| matches!(mark, Mark::Link(..))).count() as f32;
    let width = ((16.0 / count.sqrt()).clamp(0.7, 2.2) * view.scale).max(thickness(view) * 1.5);
    for mark in view.marks() {
        if let Mark::Link(a, b, tone) = *mark {
            let paint = tone.role().faded(if view.trail().is_some() { 1.0 } else { view.between(0.55, 1.0) });
            shapes.push(whole(view, a, b).stroke(paint, width));
        }
    }
}

fn shown_neighbors<'a>(view: &'a PaneView, vertex: Vertex) -> impl Iterator<Item = Vertex> + 'a {
    let neighbors = view.board.graph().neighbors(vertex).iter().copied();
    neighbors.filter(move |&neighbor| view.state.shows_edge(view.board, vertex, neighbor))
}

/// The color of `vertex`, for a line.
fn thread(view: &PaneView, vertex: Vertex) -> Paint {
    Swatch::of(view.picture.colors[vertex.index()], view.board).thread
}

pub(super) fn whole(view: &PaneView, from: Vertex, to: Vertex) -> Figure {
    Figure::Curve(curve(view, from, to))
}

/// The near half of an edge, as far as it has grown.
fn stub(view: &PaneView, from: Vertex, to: Vertex) -> Figure {
    Figure::Curve(curve(view, from, to).up_to(view.reach / 2.0))
}

pub(super) fn curve(view: &PaneView, from: Vertex, to: Vertex) -> Curve {
    // Ordered, so that an edge has one shape from either end.
    Curve { from: view.place(from), control: control(view, from.min(to), from.max(to)), to: view.place(to) }
}

fn control(view: &PaneView, a: Vertex, b: Vertex) -> Point {
    let (from, to, proportions) = (view.place(a), view.place(b), view.pane.arrangement.proportions);
    let Board::Grid(Grid { kind, .. }) = *view.board else { return from.midpoint(to) };
    let ((row_a, column_a), (row_b, column_b)) = (kind.cell(a), kind.cell(b));
    let (rows, columns) = (row_a.abs_diff(row_b), column_a.abs_diff(column_b));
    let passes_a_vertex = (rows == 0 || columns == 0 || rows == columns) && rows.max(columns) > 1;
    let in_graph = match view.board.edge_kind(a, b) {
        Some(kind) if kind.is_patch() && !passes_a_vertex => 0.0,
        // A region can be long, and an edge along it would bow out of the picture.
        Some(kind) if kind.is_patch() && rows.max(columns) < 4 => proportions.box_bow,
        Some(CliqueKind::Diagonal) => proportions.line_bow / 2.0,
        _ => proportions.line_bow,
    };
    let bow = view.between(if passes_a_vertex { 0.15 } else { 0.0 }, in_graph);
    // Rows bow upward and columns to the left, into the margin that holds the labels.
    let normal = (from - to).perp() * if columns == 0 { -1.0 } else { 1.0 };
    // A short chord of the ring needs only a small arch to clear the vertices between its ends.
    let length = from.distance(to) / (2.0 * RING * view.size);
    let pull = proportions.pull * length.sqrt() * view.graphness;
    from.midpoint(to).lerp(view.center, pull) + normal * bow
}
