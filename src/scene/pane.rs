//! One square on the page, which shows the grid, the graph, or a moment of the change between them.

use glam::FloatExt;
use itertools::izip;

use super::Point;
use super::layout::{Arrangement, Proportions};
use crate::graph::Vertex;

/// The time in which a moving thing covers half of what is left of its way.
const HALF_LIFE_MS: f32 = 60.0;
/// The change from grid to graph is the lesson, so it takes its time. The way back is twice as fast.
const MORPH_MS: f32 = 1600.0;
/// The parts of that time at which the last vertex arrives, and at which the edges start to grow.
const ARRIVED: f32 = 0.65;
const SPROUTING: f32 = 0.55;
/// The part of their journey by which the last vertex sets out after the first.
const STAGGER: f32 = 0.45;
const GROWTH_MS: f32 = 350.0;
const WEAVE_MS: f32 = 1100.0;

/// More vertices than this cannot be painted often enough to glide, so they jump.
const MOST_EASED: usize = 500;

#[derive(Clone, Debug, Default)]
pub(super) struct Pane {
    /// Its side in CSS pixels; 0 while hidden.
    pub size: f32,
    pub shows_graph: bool,
    /// From 0 for the grid to 1 for the graph. Below 0 it is a grid that waits before it changes.
    pub morph: f32,
    /// The graph as it stands now, on its way to the layout.
    pub arrangement: Arrangement,
    pub caption_opacity: f32,
    /// For each vertex, from 0 for its ordinary size to 1.
    growth: Vec<f32>,
    /// From 0 to 1 while the edges of a finished coloring come back.
    weave: f32,
}

/// From 0 to 1 as `time` is, but gentle at both ends.
pub(super) fn gently(time: f32) -> f32 {
    time.smoothstep(0.0, 1.0)
}

/// Moves `value` by `change` toward 1 if it `rises`, or else toward 0, and tells whether it has further to go.
fn ramp(value: &mut f32, rises: bool, change: f32) -> bool {
    *value = if rises { (*value + change).min(1.0) } else { (*value - change).max(0.0) };
    *value != f32::from(u8::from(rises))
}

impl Pane {
    /// From 0 for the grid to 1 for the graph, gentle at both ends.
    pub fn graphness(&self) -> f32 {
        self.morph.smoothstep(0.0, ARRIVED)
    }

    /// The same for one vertex, whose `rank` among those that set out is from 0 to 1.
    pub fn way_of(&self, rank: f32) -> f32 {
        gently(self.morph / ARRIVED * (1.0 + STAGGER) - rank * STAGGER)
    }

    /// How far the edges have grown, from 0 to 1.
    pub fn reach(&self) -> f32 {
        self.morph.smoothstep(SPROUTING, 1.0)
    }

    pub fn growth(&self, vertex: Vertex) -> f32 {
        self.growth.get(vertex.index()).copied().map_or(0.0, gently)
    }

    pub fn weave(&self) -> f32 {
        gently(self.weave)
    }

    /// Moves everything toward `target` for `elapsed` milliseconds, and tells whether it is still moving.
    /// The `held` vertex follows the pointer without lag.
    pub fn ease(&mut self, target: Arrangement, held: Option<Vertex>, elapsed: f32) -> bool {
        let (now, count) = (&mut self.arrangement, target.places.len());
        let jumps = now.places.len() != count || self.morph <= 0.0 || count > MOST_EASED;
        let part = if jumps { 1.0 } else { 1.0 - (-elapsed / HALF_LIFE_MS).exp2() };
        let eased = |value: f32, goal: f32| {
            let value = value.lerp(goal, part);
            if (goal - value).abs() < 0.0005 { goal } else { value }
        };
        now.places.resize(count, Point::ZERO);
        for (vertex, place, &goal) in izip!(Vertex::first(count), &mut now.places, &target.places) {
            let next = Point::new(eased(place.x, goal.x), eased(place.y, goal.y));
            *place = if held == Some(vertex) { goal } else { next };
        }
        let (from, to) = (now.proportions, target.proportions);
        now.proportions = Proportions {
            radius: eased(from.radius, to.radius),
            line_bow: eased(from.line_bow, to.line_bow),
            box_bow: eased(from.box_bow, to.box_bow),
            pull: eased(from.pull, to.pull),
        };
        self.caption_opacity =
            eased(if now.captions == target.captions { self.caption_opacity } else { 0.0 }, 1.0);
        now.captions.clone_from(&target.captions);

        let change = elapsed / MORPH_MS * if self.shows_graph { 1.0 } else { 2.0 };
        ramp(&mut self.morph, self.shows_graph, change) || *now != target || self.caption_opacity < 1.0
    }

    /// Lets the `grown` vertex and a weave grow for `elapsed` milliseconds, and tells whether any is still at it.
    pub fn grow(&mut self, grown: Option<Vertex>, is_woven: bool, elapsed: f32) -> bool {
        let count = self.arrangement.places.len();
        let elapsed = if count > MOST_EASED || self.morph <= 0.0 { f32::INFINITY } else { elapsed };
        let mut growing = ramp(&mut self.weave, is_woven, if is_woven { elapsed / WEAVE_MS } else { 1.0 });
        self.growth.resize(count, 0.0);
        for (index, growth) in self.growth.iter_mut().enumerate() {
            growing |= ramp(growth, grown == Some(Vertex::at(index)), elapsed / GROWTH_MS);
        }
        growing
    }
}
