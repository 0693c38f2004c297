//! The force layout, after Fruchterman and Reingold: edges pull, all vertices push, and the moves cool down.
//! It takes nothing from chance or from the clock, so a graph always comes to rest in the same way.

use super::layout::{CENTER, GOLDEN_TURN};
use super::point::{Point, bounds, least, polar};
use crate::graph::{Graph, Vertex};
use crate::work::Work;

const ROUNDS: usize = 160;
/// A vertex feels at most about this many others of each kind in a round, in place of all.
const SAMPLE: usize = 48;
/// Keeps the parts of a graph that no edge joins from drifting apart.
const GRAVITY: f32 = 0.25;
/// Above this many vertices the forces alone leave a crowd in the middle, so each then moves to a seat.
const ROOMY: usize = 40;
/// About how many pairs of vertices a slice of work looks at.
const SLICE: usize = 1 << 16;

#[derive(Clone, Debug)]
pub(super) struct Force {
    /// In units of the ideal length of an edge.
    places: Vec<Point>,
    /// How many moves of single vertices have been made.
    moves: usize,
    /// Evenly spread points in the unit square: those still free, and those of the first vertices.
    seats: Vec<Point>,
    seated: Vec<Point>,
}

impl Force {
    pub fn new(count: usize) -> Self {
        let seat_count = if count > ROOMY { seats_for(count) } else { 0 };
        Self {
            places: sunflower(count, (count as f32).sqrt()).collect(),
            moves: 0,
            seats: sunflower(seat_count, 0.46).map(|offset| CENTER + offset).collect(),
            seated: Vec::new(),
        }
    }

    /// Does a slice of the layout.
    pub fn work(&mut self, graph: &Graph) -> Work {
        let count = self.places.len();
        if self.moves < ROUNDS * count {
            for _ in 0..(SLICE / (2 * SAMPLE)).min(ROUNDS * count - self.moves) {
                self.nudge(graph, self.moves % count, self.moves / count);
                self.moves += 1;
            }
        } else if count > ROOMY && self.seated.len() < count {
            for _ in 0..SLICE.div_ceil(3 * count).min(count - self.seated.len()) {
                self.seat_next();
            }
        } else {
            return Work::Done;
        }
        Work::Remaining
    }

    fn nudge(&mut self, graph: &Graph, index: usize, round: usize) {
        let (here, count) = (self.places[index], self.places.len());
        // Forces of short range would hold tangles in place, so they wait until those have come apart.
        let is_tidying = round > ROUNDS * 2 / 3;
        let neighbors = graph.neighbors(Vertex::at(index));
        // Nothing else holds a lone vertex, and far out it would squeeze the rest into a corner.
        let mut force = here * -GRAVITY * if neighbors.is_empty() { 6.0 } else { 1.0 };
        let stride = count.div_ceil(SAMPLE);
        for &other in self.places.iter().skip((index + round) % stride).step_by(stride) {
            let away = here - other;
            let nearness = 1.0 / (away.dot(away) + 0.01);
            let crowding = if is_tidying { 3.0 * nearness } else { 0.0 };
            force += away * (stride as f32 * nearness * (1.0 + crowding));
        }
        let stride = neighbors.len().div_ceil(SAMPLE).max(1);
        for neighbor in neighbors.iter().skip(round % stride).step_by(stride) {
            let there = self.places[neighbor.index()];
            force += (there - here) * (stride as f32 * here.distance(there));
        }
        if is_tidying && count <= ROOMY {
            let others = graph.edges().filter(|&(a, b)| a.index() != index && b.index() != index);
            for (a, b) in others {
                force += push_off(here, self.places[a.index()], self.places[b.index()]);
            }
        }
        let warmth = 1.0 - round as f32 / ROUNDS as f32;
        let longest = warmth * warmth * (count as f32).sqrt();
        self.places[index] = here + force * (longest / force.length().max(4.0));
    }

    /// The vertex keeps its direction from the middle and its rank in distance, which evens out the density.
    fn seat_next(&mut self) {
        let (count, here) = (self.places.len() as f32, self.places[self.seated.len()]);
        let middle = self.places.iter().sum::<Point>() * (1.0 / count);
        let distance = here.distance(middle).max(1e-6);
        let rank = self.places.iter().filter(|place| place.distance(middle) < distance).count() as f32;
        let wish = CENTER + (here - middle) * (0.46 * (rank / count).sqrt() / distance);
        if let Some(nearest) = least(0..self.seats.len(), |seat| self.seats[seat].distance(wish)) {
            self.seated.push(self.seats.swap_remove(nearest));
        }
    }

    /// The places in the unit square as they stand, and the radius of a vertex.
    pub fn arrangement(&self) -> (Vec<Point>, f32) {
        let count = self.places.len();
        let radius = radius_among(count);
        if self.seated.len() == count {
            return (self.seated.clone(), radius);
        } else if count > ROOMY {
            // Painting every stage of a large layout would take longer than working it out.
            return (sunflower(count, 0.46).map(|offset| CENTER + offset).collect(), radius);
        }
        let (low, high) = bounds(&self.places);
        let fit =
            |&at: &Point| CENTER + (at - low.midpoint(high)) / (high - low).max(Point::splat(2.0)) * 0.8;
        (self.places.iter().map(fit).collect(), radius)
    }
}

/// The radius of a vertex among `count` that are spread over the unit square.
pub(super) fn radius_among(count: usize) -> f32 {
    if count > ROOMY {
        (0.34 / (seats_for(count) as f32).sqrt()).min(0.024)
    } else {
        (0.17 / (count as f32).sqrt()).clamp(0.036, 0.05)
    }
}

/// The push that keeps a vertex at `place` off the edge from `a` to `b`, which would seem to end there.
fn push_off(place: Point, a: Point, b: Point) -> Point {
    const REACH: f32 = 0.8;
    let (edge, offset) = (b - a, place - a);
    let nearest = a.lerp_monotonic(b, (offset.dot(edge) / (edge.dot(edge) + 0.01)).clamp(0.0, 1.0));
    let distance = place.distance(nearest).max(0.01);
    (place - nearest) * (12.0 * (REACH - distance).max(0.0) / distance)
}

/// Spare seats let the last vertices sit near where they wish to.
fn seats_for(count: usize) -> usize {
    count * 3 / 2
}

/// Offsets that fill a disc evenly, and hardly ever lie in a line.
fn sunflower(count: usize, radius: f32) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| {
        polar(radius * ((index as f32 + 0.5) / count as f32).sqrt(), index as f32 * GOLDEN_TURN)
    })
}
