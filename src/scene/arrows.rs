//! A trail, drawn as numbered arrows from candidate to candidate: solid where one is forced, dashed where one is
//! ruled out.

use super::badge::Badge;
use super::layout::CENTER;
use super::trail::{Claim, Trail};
use super::view::PaneView;
use super::{Figure, Layout, Point, Role, Shape, Stroke, candidate};
use crate::graph::Vertex;
use crate::logic::{Inference, Link};
use crate::timeline::Assignment;

/// How far an arrow may bow to either side, in order of preference and as a part of the usual.
const BOWS: [f32; 6] = [1.0, -1.0, 1.5, -1.5, 2.1, -2.1];

/// The radius of the circle on which the graph lays out a path, as a part of the pane.
const PATH: f32 = 0.29;

/// A center and a radius.
type Disc = (Point, f32);

pub(super) fn draw(view: &PaneView, trail: &Trail, shapes: &mut Vec<Shape>) {
    let candidates = &trail.candidates;
    // Only a circle of vertices leaves room for a path of its own. In any other layout it would cover them.
    let on_path = if view.state.layout(view.board) == Layout::Circle { trail.on_path } else { 0 };
    if on_path > 0 && view.graphness > 0.0 {
        let veil = Figure::Circle { center: CENTER * view.pane.size, radius: (PATH + 0.07) * view.pane.size };
        shapes.push(veil.fill(Role::Page.paint(0.9 * view.graphness.powi(4))));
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
    for (&(candidate, claim), &(center, radius)) in candidates.iter().zip(&discs) {
        match claim {
            Some(Claim::True) => {
                shapes.push(Figure::Circle { center, radius: radius + 1.2 }.fill(Role::Paper.paint(1.0)));
                Badge::new(center, radius, candidate.color).draw(view, shapes);
            }
            Some(Claim::False) => {
                candidate::draw_struck(center, radius, candidate.color, Role::Muted, shapes);
            }
            Some(Claim::Removed) => {
                candidate::draw_struck(center, radius, candidate.color, Role::Alarm, shapes);
            }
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
        return (view.place(vertex), view.radius_of(vertex));
    }
    let size = view.pane.size;
    let rank = trail.candidates[on_path.min(index)..index].iter().filter(|(other, _)| other.vertex == vertex);
    let (home, radius) =
        (candidate::place(view, vertex, color, rank.count()), candidate::radius(view, color));
    if index >= on_path {
        return (home, radius);
    }
    let first = view.inward(trail.candidates[0].0.vertex).turns() + 0.5;
    let place = CENTER * size + Point::polar(PATH * size, first + index as f32 / on_path as f32);
    let grown = (14.0 * view.scale).min(size * 0.45 / on_path as f32).max(7.0);
    (home.toward(place, view.graphness), view.between(radius, grown))
}

/// Says which vertex a candidate of the path has left, by its name and by a thread.
fn draw_name(view: &PaneView, vertex: Vertex, (center, radius): Disc, shapes: &mut Vec<Shape>) {
    let (home, opacity, size) = (view.place(vertex), view.graphness.powi(4), (12.0 * view.scale).max(10.0));
    let rim = home.toward(center, view.radius_of(vertex) / home.distance(center).max(1.0));
    let (half, way) = (
        Point::new(size * 1.35, size * 0.65),
        (center - CENTER * view.pane.size) * (1.0 / (PATH * view.pane.size)),
    );
    let at = center + way * (radius + 3.0) + Point::new(way.x * half.x, way.y * half.y);
    shapes.extend([
        Figure::Polygon(vec![rim, center]).stroke(Role::Muted.paint(0.22 * opacity), 1.0),
        Figure::Rectangle { corner: at - half, size: half * 2.0, rounding: 4.0 }
            .fill(Role::Page.paint(0.85 * opacity)),
        Shape::text(view.board.vertex_name(vertex), at, size, true, Role::Text.paint(opacity)),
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
            for &(center, radius) in to {
                self.lines
                    .push(Figure::Circle { center, radius: radius + 4.5 }.fill(Role::Accent.paint(0.9)));
            }
        }
        let Some(&target) = to.first() else { return };
        let role = if link.inference == Inference::Concludes { Role::Alarm } else { Role::Row };
        if let Some((&source, others)) = from.split_first() {
            let is_dashed = link.demand().is_none();
            let middle = self.arrow(source, target, role, is_dashed);
            // A conclusion needs no number to be found.
            if role != Role::Alarm || self.is_current {
                self.tag(middle, number, role);
            }
            for &other in others {
                self.arrow(other, target, role, is_dashed);
            }
            for &other in &to[1..] {
                for &source in from {
                    self.arrow(source, other, role, is_dashed);
                }
            }
        } else if link.supposes() {
            // First toward the middle, since a name may stand on the other side.
            let (reach, inward) =
                (target.1 + self.tag_radius() + 2.0, (CENTER * self.view.pane.size - target.0).turns());
            let around = [0.0, 0.15, -0.15, 0.3, -0.3, 0.5]
                .map(|turns| target.0 + Point::polar(reach, inward + turns));
            self.tag(self.roomiest(around), number, role);
        }
    }

    /// Draws an arrow that bows toward free room, and returns the place for its number.
    fn arrow(&mut self, (from, start): Disc, (to, end): Disc, role: Role, is_dashed: bool) -> Point {
        let (view, length, chord) = (self.view, from.distance(to).max(1.0), from.toward(to, 0.5));
        let mut normal = Point::new(to.y - from.y, from.x - to.x) * (1.0 / length);
        if normal.dot(CENTER * view.pane.size - chord) < 0.0 {
            normal = normal * -1.0;
        }
        // A short arrow makes a loop to have room for its head, and its number stands beside it.
        let unit = self.tag_radius();
        let (usual, aside) = (
            (length * 0.09).max(unit * 3.2 - length * 0.4),
            if length < start + end + 5.0 * unit { unit } else { 0.0 },
        );
        let tag = self.roomiest(BOWS.map(|bow| chord + normal * (usual * bow + aside.copysign(bow))));
        let control = chord.toward(tag, 2.0 * (1.0 - aside / chord.distance(tag)));
        let beside = |point: Point, gap: f32| point.toward(control, gap / point.distance(control).max(gap));
        let width = (if self.is_current { 2.8 } else { 1.9 } * view.scale).max(1.5);
        let (tail, tip, head) = (beside(from, start), beside(to, end + 1.5), 2.4 * width + 3.0);
        let neck = beside(tip, head);
        let barb = Point::new(tip.y - neck.y, neck.x - tip.x) * 0.45;
        let (curve, paint) = (Figure::Curve { from: tail, control, to: neck }, role.paint(1.0));
        let dash = is_dashed.then_some((2.2 * width, 1.8 * width));
        let glow = if self.is_current && role != Role::Alarm {
            Role::Accent.paint(0.5)
        } else {
            Role::Paper.paint(0.6)
        };
        self.lines.extend([
            curve.clone().stroke(glow, width * 2.6),
            Shape::Stroke(curve, paint, Stroke { width, dash }),
            Figure::Polygon(vec![tip, neck + barb, neck - barb]).fill(paint),
        ]);
        let at = |part: f32| tail.along_curve(control, neck, part);
        let stops = (length / (2.0 * unit)) as usize;
        self.taken.extend((1..stops).map(|stop| (at(stop as f32 / stops as f32), 0.0)));
        if aside > 0.0 { tag } else { at(0.5) }
    }

    /// The first of `places` with room for a number, or else the one with the most.
    fn roomiest(&self, places: [Point; 6]) -> Point {
        let (enough, size) = (self.tag_radius() + 2.0, self.view.pane.size);
        let (mut best, mut most) = (places[0], f32::MIN);
        for place in places {
            let margin = place.x.min(place.y).min(size - place.x).min(size - place.y);
            let gaps = self.taken.iter().map(|&(center, radius)| center.distance(place) - radius);
            let room = gaps.fold(enough.min(margin), f32::min);
            if room > most {
                (best, most) = (place, room);
            }
        }
        best
    }

    fn tag_radius(&self) -> f32 {
        (self.view.between(7.0, 8.0) * self.view.scale).max(6.0)
    }

    /// A square, since a number in a disc would pass for a candidate.
    fn tag(&mut self, at: Point, number: usize, role: Role) {
        let (radius, text) = (self.tag_radius(), number.to_string());
        let half = Point::new(radius * (0.45 + 0.42 * text.len() as f32), radius * 0.9);
        let tag = Figure::Rectangle { corner: at - half, size: half * 2.0, rounding: 2.5 };
        self.tags.extend([
            tag.fill(role.paint(1.0)),
            Shape::text(text, at, radius * 1.42, true, Role::Paper.paint(1.0)),
        ]);
        self.taken.push((at, half.x));
    }
}
