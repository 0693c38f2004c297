//! The sheet on which the places of a graph lie, in the unit square of a pane.

use super::layout::CENTER;
use super::point::{Point, bounds, distance_to_line, least, polar};
use crate::graph::{Graph, Place, Vertex};

/// The room around the sheet, for a vertex on its rim and the name below it.
const MARGIN: f32 = 0.08;
const SCALE: f32 = (1.0 - 2.0 * MARGIN) / Place::SIDE as f32;
/// Up to so many vertices, places snap to a lattice, which makes it easy to line them up.
const MOST_SNAPPED: usize = 40;
const SNAP: u16 = 25;
/// Two vertices that are nearer than this would seem one.
const CLEARANCE: f32 = 90.0 * SCALE;

/// A place on the sheet, with what lies there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub place: Place,
    pub vertex: Option<Vertex>,
    pub edge: Option<(Vertex, Vertex)>,
}

/// The edge that a stroke would draw, with the vertices that it would add at its ends. They may be one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guide {
    pub from: Spot,
    pub to: Spot,
}

impl Spot {
    /// What lies within `reach` of `point`. Vertices that are drawn larger have their `radius` instead.
    pub(super) fn at(point: Point, graph: &Graph, places: &[Place], radius: f32, reach: f32) -> Self {
        let center = |vertex: Vertex| point_of(places[vertex.index()]);
        let place = place_at(point, step_among(places));
        // Beside the sheet, the nearest place on it may be taken.
        let distance = |vertex| center(vertex).distance(point).min(center(vertex).distance(point_of(place)));
        let to_edge = |(a, b)| distance_to_line(point, center(a), center(b));
        let vertex = least(graph.vertices(), distance).filter(|&it| distance(it) <= reach.max(radius * 1.5));
        Self { place, vertex, edge: least(graph.edges(), to_edge).filter(|&edge| to_edge(edge) <= reach) }
    }

    /// Whether an edge could run from it to `other`.
    pub fn is_apart_from(self, other: Self) -> bool {
        match (self.vertex, other.vertex) {
            (None, None) => point_of(self.place).distance(point_of(other.place)) >= CLEARANCE,
            (own, others) => own != others,
        }
    }
}

pub(crate) fn point_of(place: Place) -> Point {
    MARGIN + Point::new(place.x.into(), place.y.into()) * SCALE
}

/// `points` as places, stretched both ways to fill the sheet.
pub(crate) fn spread(points: Vec<Point>) -> Vec<Place> {
    let (low, high) = bounds(&points);
    let stretched =
        points.iter().map(|point| ((point - low) / (high - low) * f32::from(Place::SIDE)).round());
    stretched.map(|at| Place::new(at.x as u16, at.y as u16)).collect()
}

/// The place nearest to `point` whose coordinates are multiples of `step`.
fn place_at(point: Point, step: u16) -> Place {
    let along = |at: f32| {
        let steps = ((at - MARGIN) / SCALE / f32::from(step)).round() as u16;
        steps.min(Place::SIDE / step) * step
    };
    Place::new(along(point.x), along(point.y))
}

fn step_among(places: &[Place]) -> u16 {
    if places.len() <= MOST_SNAPPED { SNAP } else { 1 }
}

/// The places of `points`, drawn toward the middle as far as it takes to get them all on the sheet.
pub(super) fn fit(points: &[Point]) -> Vec<Place> {
    let half = 0.5 - MARGIN;
    let extent = points.iter().map(|point| (point - CENTER).abs().max_element()).fold(half, f32::max);
    points.iter().map(|&point| place_at(CENTER.lerp(point, half / extent), 1)).collect()
}

/// The place of `vertex` after so many steps to the right and down.
pub(crate) fn nudged(places: &[Place], vertex: Vertex, x: i8, y: i8) -> Place {
    let shift = Point::new(x.into(), y.into()) * (f32::from(SNAP) * SCALE);
    place_at(point_of(places[vertex.index()]) + shift, 1)
}

/// A place for one more vertex: around a circle, where no edge hides another, or else wherever there is most room.
pub(crate) fn free_place(taken: &[Place]) -> Place {
    let room = |place: &Place| {
        taken.iter().map(|&other| point_of(other).distance(point_of(*place))).fold(f32::INFINITY, f32::min)
    };
    let hour = |hour: u8| place_at(CENTER + polar(400.0 * SCALE, f32::from(hour) / 12.0), SNAP);
    let on_circle =
        (0..12).step_by(2).chain((1..12).step_by(2)).map(hour).find(|place| room(place) > CLEARANCE * 1.5);
    on_circle.or_else(|| least(lattice(SNAP).rev(), |place| -room(&place))).unwrap_or(hour(0))
}

pub(super) fn lattice(step: u16) -> impl DoubleEndedIterator<Item = Place> {
    let line = move || (0..=Place::SIDE).step_by(step.into());
    line().flat_map(move |y| line().map(move |x| Place::new(x, y)))
}
