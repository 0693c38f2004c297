//! Vertices, and the tints behind them.

use super::badge::badge;
use super::palette::Swatch;
use super::view::PaneView;
use super::{Figure, Mark, Role, Shape, edges, grid, marks};
use crate::graph::Vertex;

/// The opacity of a clue that steps back. Its digit stays easy to read.
const FADED: f32 = 0.42;

pub(super) fn draw(view: &PaneView, shapes: &mut Vec<Shape>) {
    draw_beneath(view, shapes);
    let picture = view.picture;
    let is_drawn = |&vertex: &Vertex| view.opacity(vertex) > 0.0 && view.is_visible(vertex);
    let mut vertices: Vec<_> = view.board.graph().vertices().filter(is_drawn).collect();
    // Like beside like spares the painter changes of font. The grown vertex lies on top.
    vertices.sort_by_key(|&vertex| {
        let digits = picture.colors[vertex.index()].get().checked_ilog10();
        (view.grown == Some(vertex), picture.is_given(vertex), digits)
    });
    for vertex in vertices {
        let (color, opacity) = (picture.colors[vertex.index()], view.opacity(vertex));
        if color.is_some() {
            let opacity =
                if view.marks().contains(&Mark::Faded(vertex)) { opacity.min(FADED) } else { opacity };
            shapes.extend(badge(view, view.disc(vertex), color, picture.is_given(vertex), opacity));
        } else {
            draw_uncolored(view, vertex, opacity, shapes);
        }
    }
    if let Some((active, tone)) = picture.active.filter(|_| view.state.clique.is_none()) {
        let paint = tone.role().faded(view.graphness);
        shapes.push(marks::outline(view, active).stroke(paint, 2.8 * view.scale));
    }
    for vertex in [view.state.selected(), view.state.inspected()].into_iter().flatten().filter(is_drawn) {
        shapes.push(marks::outline(view, vertex).stroke(Role::Text, 2.2 * view.scale));
    }
    marks::draw(view, shapes);
}

/// The threads of the graph, and on the grid the tint of a cell with two colors.
fn draw_beneath(view: &PaneView, shapes: &mut Vec<Shape>) {
    for &mark in view.marks() {
        match mark {
            Mark::Thread(a, b, color) if view.reach > 0.0 => {
                let paint = Swatch::of(color, view.board).thread.faded(view.reach);
                shapes.push(edges::whole(view, a, b).stroke(paint, 2.2 * view.scale));
            }
            Mark::Either(vertex, _) => {
                shapes.push(halo(view, vertex).fill(Role::Accent.faded(view.between(0.2, 0.5))));
            }
            _ => {}
        }
    }
}

/// An empty circle in the graph, and on the grid its pencil marks if the moment is about them.
fn draw_uncolored(view: &PaneView, vertex: Vertex, opacity: f32, shapes: &mut Vec<Shape>) {
    if view.graphness > 0.0 || view.board.is_bare() {
        // An illustration has no cells, so its vertices are circles from the start.
        let presence = if view.board.is_bare() { 1.0 } else { (view.graphness * 4.0).min(1.0) };
        let radius = view.radius_of(vertex);
        let width = (radius * 0.1).clamp(1.0, 2.5);
        let circle = Figure::Circle(view.place(vertex), radius - width / 2.0);
        let strength = presence * if view.dimming() < 1.0 { opacity } else { opacity.sqrt() };
        shapes.extend(circle.rimmed(Role::Paper.faded(presence), Role::Muted.faded(0.85 * strength), width));
    }
    let picture = view.picture;
    let is_asked_for =
        picture.shows_all_candidates || view.focus == Some(vertex) || view.is_singled_out(vertex);
    // At speed, pencil marks would only flicker.
    if view.has_cells()
        && is_asked_for
        && !picture.fleeting
        && let Some(candidates) = picture.candidates_at(vertex)
    {
        grid::draw_pencil_marks(view, vertex, candidates, shapes);
    }
}

/// Tints the cliques that are marked: whole cells on the grid, and halos in the graph.
pub(super) fn draw_cliques(view: &PaneView, shapes: &mut Vec<Shape>) {
    for mark in view.marks() {
        if let Mark::Clique(clique, tone) = *mark {
            let paint = tone.role().faded(0.2 + 0.25 * view.graphness);
            let members = view.board.graph().clique(clique).iter();
            shapes.extend(members.map(|&member| halo(view, member).fill(paint)));
        }
    }
}

/// Tints each vertex by how often it has been recolored. The square root of its share of the most keeps the
/// lukewarm ones in sight.
pub(super) fn draw_heat(view: &PaneView, shapes: &mut Vec<Shape>) {
    let recolorings = &view.picture.recolorings;
    let most = recolorings.iter().copied().fold(1, u64::max) as f32;
    for (vertex, &count) in view.board.graph().vertices().zip(recolorings) {
        shapes.push(halo(view, vertex).fill(Role::Heat.faded(0.8 * (count as f32 / most).sqrt())));
    }
}

/// The whole cell on the grid, and in the graph a disc around the vertex.
fn halo(view: &PaneView, vertex: Vertex) -> Figure {
    let half = view.between(view.cell_size / 2.0, view.radius_of(vertex) * 1.25 + 3.0);
    Figure::square(view.place(vertex), half, half * view.graphness)
}
