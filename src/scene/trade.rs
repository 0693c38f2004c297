//! The vertices in which two solutions differ. On the grid each has both its colors. In the graph they come forward,
//! and hand their colors along their edges.

use glam::FloatExt;
use itertools::Itertools;

use super::palette::Swatch;
use super::point::distance_to_line;
use super::view::PaneView;
use super::{Curve, Figure, Mark, Point, Role, Shape, badge, polar};
use crate::graph::{Color, Vertex};

/// The side of the square that they may fill inside the ring, and the most that lies between two, as parts of the pane.
const ROOM: f32 = 0.5;
const WIDEST_GAP: f32 = 0.3;
/// A vertex of a smaller radius in pixels has no room for its name.
const SMALLEST_NAMED: f32 = 15.0;
/// The edges of more members than this are a tangle, and leave no room for names.
const FEW: usize = 8;

struct Member {
    vertex: Vertex,
    /// The color that it has, and the other.
    colors: [Color; 2],
    place: Point,
}

pub(super) fn draw(view: &PaneView, shapes: &mut Vec<Shape>) {
    let member = |mark: &Mark| match *mark {
        Mark::Either(vertex, colors) => Some(Member { vertex, colors, place: view.place(vertex) }),
        _ => None,
    };
    let mut members: Vec<_> = view.marks().iter().filter_map(member).collect();
    if view.has_cells() || view.picture.subject.is_none() {
        members.iter().for_each(|member| draw_pair(view, member, shapes));
    } else if !members.is_empty() {
        let way = view.picture.motion.arrival * (2.0 * view.graphness - 1.0);
        if !view.is_ring() {
            // Only the ring has an empty middle.
            let pane = Figure::square(view.center, view.size / 2.0, 0.0);
            shapes.push(pane.fill(Role::Page.faded(0.85 * way)));
        }
        let radius = bring_forward(view, &mut members, way);
        draw_subgraph(view, &members, radius, shapes);
    }
}

/// The color that it has stands first. In a swap the two circle each other.
fn draw_pair(view: &PaneView, member: &Member, shapes: &mut Vec<Shape>) {
    let radius = view.radius * view.between(0.66, 0.76);
    for (color, turns) in member.colors.into_iter().zip([0.375, 0.875]) {
        let offset = polar(radius * 0.96, turns + view.picture.motion.swap / 2.0);
        badge::draw(view, (member.place + offset, radius), color, shapes);
    }
}

/// Moves them part of the `way` to the middle, where they keep their rows and columns. Returns their radius.
fn bring_forward(view: &PaneView, members: &mut [Member], way: f32) -> f32 {
    let cells: Vec<_> = members.iter().map(|member| view.cell_center(member.vertex)).collect();
    let lines =
        |along: fn(&Point) -> f32| cells.iter().map(along).sorted_by(f32::total_cmp).dedup().collect_vec();
    let (columns, rows) = (lines(|cell| cell.x), lines(|cell| cell.y));
    let gap = (ROOM / (columns.len().max(rows.len()) - 1) as f32).min(WIDEST_GAP) * view.size;
    let offset =
        |lines: &[f32], at| lines.partition_point(|&line| line < at) as f32 - (lines.len() - 1) as f32 / 2.0;
    for (member, cell) in members.iter_mut().zip(&cells) {
        let goal = view.center + Point::new(offset(&columns, cell.x), offset(&rows, cell.y)) * gap;
        member.place = member.place.lerp(goal, way);
    }
    let fill = if members.len() <= FEW { 0.36 } else { 0.29 };
    view.radius.lerp((gap * fill).min(view.size * 0.05), way)
}

fn draw_subgraph(view: &PaneView, members: &[Member], radius: f32, shapes: &mut Vec<Shape>) {
    let hands_to = |giver: &Member, taker: &Member| {
        giver.colors[1] == taker.colors[0] && view.board.graph().adjacent(giver.vertex, taker.vertex)
    };
    // An edge bows around any member that lies in its way.
    let edge = |a: &Member, b: &Member| {
        let (from, to) = if a.vertex < b.vertex { (a.place, b.place) } else { (b.place, a.place) };
        let touched = members.iter().filter(|it| distance_to_line(it.place, from, to) < radius);
        let bow = if touched.count() > 2 { 3.4 * radius / from.distance(to).max(1.0) } else { 0.0 };
        let (middle, across) = (from.midpoint(to), (from - to).perp());
        // Inward, clear of the names.
        let control = middle + across * bow.copysign(across.dot(view.center - middle));
        Curve { from: a.place, control, to: b.place }
    };
    // Each row keeps its colors, so every member gives to one in its row, and takes from one.
    let row = |member: &Member| member.vertex.index() / usize::from(view.board.k());
    let strong = ((radius / 26.0).min(0.9), (radius * 0.12).max(1.0));
    for (a, b) in members.iter().tuple_combinations().filter(|(a, b)| hands_to(a, b) || hands_to(b, a)) {
        // Among many, only those stand out along which the colors will travel.
        let (opacity, width) = if members.len() <= FEW || row(a) == row(b) { strong } else { (0.18, 1.0) };
        shapes.push(Figure::Curve(edge(a, b)).stroke(Role::Text.faded(opacity), width));
    }
    for member in members {
        let other = Swatch::of(member.colors[1], view.board).thread;
        shapes.extend(Figure::Circle(member.place, radius * 1.14).rimmed(Role::Page, other, radius * 0.18));
    }
    for member in members {
        let giver =
            members.iter().find(|it| row(it) == row(member) && hands_to(it, member)).unwrap_or(member);
        let center = edge(giver, member).at(view.picture.motion.swap);
        badge::draw(view, (center, radius * 0.94), member.colors[0], shapes);
        if radius >= SMALLEST_NAMED && members.len() <= FEW {
            let side = if member.place.y > view.size * 0.51 { 1.0 } else { -1.0 };
            let at = member.place + Point::new(0.0, side * (radius * 1.25 + 10.0));
            shapes.push(Shape::text(view.board.vertex_name(member.vertex), at, 13.0, false, Role::Text));
        }
    }
}
