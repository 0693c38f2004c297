//! A trail, drawn as numbered arrows from candidate to candidate: solid where one is forced, dashed where one is
//! ruled out.

use itertools::iproduct;

use super::point::{Disc, least, turns};
use super::trail::{Claim, Trail};
use super::view::PaneView;
use super::{Curve, Figure, Layout, Point, Role, Shape, badge, candidate, polar};
use crate::graph::Vertex;
use crate::logic::{Inference, Link};
use crate::timeline::Assignment;

/// How far an arrow may bow to either side, in order of preference and as a part of the usual.
const BOWS: [f32; 6] = [1.0, -1.0, 1.5, -1.5, 2.1, -2.1];

/// The radius of the circle on which the graph lays out a path, as a part of the pane.
const PATH: f32 = 0.29;

pub(super) fn draw(view: &PaneView, trail: &Trail, shapes: &mut Vec<Shape>) {
    let candidates = &trail.candidates;
    // Only a circle of vertices leaves room for a path of its own. In any other layout it would cover them.
    let on_path = if view.layout == Layout::Circle { trail.on_path } else { 0 };
    if on_path > 0 && view.graphness > 0.0 {
        let veil = Figure::Circle(view.center, (PATH + 0.07) * view.size);
        shapes.push(veil.fill(Role::Page.faded(0.9 * view.graphness.powi(4))));
    }
    let discs: Vec<_> = (0..candidates.len()).map(|index| disc(view, trail, on_path, index)).collect();
    for (&(candidate, claim), &disc) in candidates.iter().zip(&discs).take(on_path) {
        if claim.is_some() && view.graphness > 0.0 {
            draw_name(view, candidate.vertex, disc, shapes);
        }
    }
    let disc_of = |at: &Assignment| discs[candidates.iter().take_while(|(other, _)| other != at).count()];
    let mut pen = Pen { view, taken: discs.clone(), lines: shapes, tags: Vec::new(), is_current: false };
    for (index, (number, link)) in trail.links.iter().enumerate() {
        pen.is_current = trail.is_stepping && index + 1 == trail.links.len();
        let [from, to] = [&link.from, &link.to].map(|ends| ends.iter().map(disc_of).collect::<Vec<_>>());
        pen.link(link, *number, &from, &to);
    }
    let tags = pen.tags;
    for (&(Assignment { color, .. }, claim), &disc) in candidates.iter().zip(&discs) {
        match claim {
            Some(Claim::True) => {
                shapes.push(Figure::Circle(disc.0, disc.1 + 1.2).fill(Role::Paper));
                badge::draw(view, disc, color, shapes);
            }
            Some(Claim::False) => candidate::draw_struck(disc, color, Role::Muted, shapes),
            Some(Claim::Removed) => candidate::draw_struck(disc, color, Role::Alarm, shapes),
            None => {}
        }
    }
    shapes.extend(tags);
}

/// Where a candidate is shown. In the graph, those of a path leave their vertices and stand around a circle, in
/// the order of the argument. The color of a colored vertex is that vertex.
fn disc(view: &PaneView, trail: &Trail, on_path: usize, index: usize) -> Disc {
    let Assignment { vertex, color } = trail.candidates[index].0;
    if view.picture.colors[vertex.index()].is_some() {
        return view.disc(vertex);
    }
    let rank = trail.candidates[on_path.min(index)..index].iter().filter(|(other, _)| other.vertex == vertex);
    let (home, radius) = candidate::disc(view, vertex, color, rank.count());
    if index >= on_path {
        return (home, radius);
    }
    let first = turns(view.inward(trail.candidates[0].0.vertex)) + 0.5;
    let place = view.center + polar(PATH * view.size, first + index as f32 / on_path as f32);
    let grown = (14.0 * view.scale).min(view.size * 0.45 / on_path as f32).max(7.0);
    (home.lerp(place, view.graphness), view.between(radius, grown))
}

/// Says which vertex a candidate of the path has left, by its name and by a thread.
fn draw_name(view: &PaneView, vertex: Vertex, (center, radius): Disc, shapes: &mut Vec<Shape>) {
    let (home, opacity, size) = (view.place(vertex), view.graphness.powi(4), (12.0 * view.scale).max(10.0));
    let rim = home.move_towards(center, view.radius_of(vertex));
    let half = Point::new(1.35, 0.65) * size;
    let at = center + (center - view.center) / (PATH * view.size) * (half + radius + 3.0);
    shapes.extend([
        Figure::line(rim, center).stroke(Role::Muted.faded(0.22 * opacity), 1.0),
        Figure::around(at, half, 4.0).fill(Role::Page.faded(0.85 * opacity)),
        Shape::text(view.board.vertex_name(vertex), at, size, true, Role::Text.faded(opacity)),
    ]);
}

struct Pen<'a> {
    view: &'a PaneView<'a>,
    /// What a number should keep clear of.
    taken: Vec<Disc>,
    lines: &'a mut Vec<Shape>,
    /// The numbers, which lie on top.
    tags: Vec<Shape>,
    /// Whether the link at hand is being spoken of.
    is_current: bool,
}

impl Pen<'_> {
    fn link(&mut self, link: &Link, number: usize, from: &[Disc], to: &[Disc]) {
        if self.is_current {
            let glow = |&(center, radius): &Disc| Figure::Circle(center, radius + 4.5);
            self.lines.extend(to.iter().map(|disc| glow(disc).fill(Role::Accent.faded(0.9))));
        }
        let role = if link.inference == Inference::Concludes { Role::Alarm } else { Role::Row };
        for (index, (&target, &source)) in iproduct!(to, from).enumerate() {
            let middle = self.arrow(source, target, role, link.demand().is_none());
            // A conclusion needs no number to be found.
            if index == 0 && (role != Role::Alarm || self.is_current) {
                self.tag(middle, number, role);
            }
        }
        if let Some(&(target, radius)) = to.first().filter(|_| from.is_empty() && link.supposes()) {
            // First toward the middle, since a name may stand on the other side.
            let (reach, inward) = (radius + self.tag_radius() + 2.0, turns(self.view.center - target));
            let around = [0.0, 0.15, -0.15, 0.3, -0.3, 0.5].map(|turn| target + polar(reach, inward + turn));
            self.tag(self.roomiest(around), number, role);
        }
    }

    /// Draws an arrow that bows toward free room, and returns the place for its number.
    fn arrow(&mut self, (from, start): Disc, (to, end): Disc, role: Role, is_dashed: bool) -> Point {
        let (view, length, chord) = (self.view, from.distance(to).max(1.0), from.midpoint(to));
        let across = (from - to).perp() / length;
        let normal = if across.dot(view.center - chord) < 0.0 { -across } else { across };
        // A short arrow makes a loop to have room for its head, and its number stands beside it.
        let unit = self.tag_radius();
        let usual = (length * 0.09).max(unit * 3.2 - length * 0.4);
        let aside = if length < start + end + 5.0 * unit { unit } else { 0.0 };
        let tag = self.roomiest(BOWS.map(|bow| chord + normal * (usual * bow + aside.copysign(bow))));
        let control = chord.lerp(tag, 2.0 * (1.0 - aside / chord.distance(tag)));
        let width = (if self.is_current { 2.8 } else { 1.9 } * view.scale).max(1.5);
        let tip = to.move_towards(control, end + 1.5);
        let neck = tip.move_towards(control, 2.4 * width + 3.0);
        let barb = (neck - tip).perp() * 0.45;
        let curve = Curve { from: from.move_towards(control, start), control, to: neck };
        let is_lit = self.is_current && role != Role::Alarm;
        let glow = if is_lit { Role::Accent.faded(0.5) } else { Role::Paper.faded(0.6) };
        self.lines.extend([
            Figure::Curve(curve).stroke(glow, width * 2.6),
            Figure::Curve(curve).dashed(role, width, is_dashed.then_some((2.2 * width, 1.8 * width))),
            Figure::Polygon(vec![tip, neck + barb, neck - barb]).fill(role),
        ]);
        let stops = (length / (2.0 * unit)) as usize;
        self.taken.extend((1..stops).map(|stop| (curve.at(stop as f32 / stops as f32), 0.0)));
        if aside > 0.0 { tag } else { curve.at(0.5) }
    }

    /// The first of `places` with room for a number, or else the one with the most.
    fn roomiest(&self, places: [Point; 6]) -> Point {
        let room = |place: Point| {
            let margin = place.min(self.view.size - place).min_element();
            let gaps = self.taken.iter().map(|&(center, radius)| center.distance(place) - radius);
            gaps.fold(margin.min(self.tag_radius() + 2.0), f32::min)
        };
        least(places, |place| -room(place)).unwrap_or(places[0])
    }

    fn tag_radius(&self) -> f32 {
        (self.view.between(7.0, 8.0) * self.view.scale).max(6.0)
    }

    /// A square, since a number in a disc would pass for a candidate.
    fn tag(&mut self, at: Point, number: usize, role: Role) {
        let (radius, text) = (self.tag_radius(), number.to_string());
        let half = Point::new(radius * (0.45 + 0.42 * text.len() as f32), radius * 0.9);
        self.tags.push(Figure::around(at, half, 2.5).fill(role));
        self.tags.push(Shape::text(text, at, radius * 1.42, true, Role::Paper));
        self.taken.push((at, half.x));
    }
}
