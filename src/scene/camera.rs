//! Pan and zoom, in the unit square of a pane.

use super::Point;
use super::layout::{Arrangement, CENTER};
use crate::wire::{apply, incoming};

const CLOSEST: f32 = 32.0;
/// Vertices grow no larger than this, so zooming in makes room between them.
const LARGEST_RADIUS: f32 = 0.04;

/// A move of the camera. Places and shifts are parts of a pane's side.
#[apply(incoming)]
#[derive(Copy)]
pub(crate) enum Look {
    /// Toward the selected vertex, or the middle.
    Closer,
    Farther,
    Whole,
    /// By a factor, around a place.
    Zoom {
        factor: f32,
        x: f32,
        y: f32,
    },
    Pan {
        x: f32,
        y: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Camera {
    zoom: f32,
    /// Where the layout's upper left corner is shown.
    offset: Point,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, offset: Point::ZERO }
    }
}

impl Camera {
    /// Follows `look`. Zooming in brings `subject`, a point of the pane, to the middle.
    pub fn look(&mut self, look: Look, subject: Option<Point>) {
        let subject = subject.unwrap_or(CENTER);
        match look {
            Look::Closer => self.adjust(2.0, subject, CENTER - subject),
            Look::Farther if self.zoom > 2.0 => self.adjust(0.5, CENTER, Point::ZERO),
            Look::Farther | Look::Whole => *self = Self::default(),
            Look::Zoom { factor, x, y } => self.adjust(factor, Point::new(x, y), Point::ZERO),
            Look::Pan { x, y } => self.adjust(1.0, CENTER, Point::new(x, y)),
        }
    }

    /// Zooms by `factor` around `pivot`, and then moves by `shift`. Part of the layout always stays in view.
    fn adjust(&mut self, factor: f32, pivot: Point, shift: Point) {
        let zoom = (self.zoom * factor).clamp(1.0, CLOSEST);
        let offset = pivot.lerp(self.offset, zoom / self.zoom) + shift;
        *self = Self { zoom, offset: offset.clamp(CENTER - zoom, CENTER) };
    }

    pub fn show(self, arrangement: &mut Arrangement) {
        for place in &mut arrangement.places {
            *place = self.point_of(*place);
        }
        let radius = &mut arrangement.proportions.radius;
        *radius = (*radius * self.zoom).min(radius.max(LARGEST_RADIUS));
    }

    /// Where a `place` of the layout is shown.
    pub fn point_of(self, place: Point) -> Point {
        place * self.zoom + self.offset
    }

    /// How long something of this `length` in the pane is in the layout.
    pub fn unzoomed(self, length: f32) -> f32 {
        length / self.zoom
    }

    /// The place in the layout that is shown at `point`.
    pub fn place_at(self, point: Point) -> Point {
        (point - self.offset) / self.zoom
    }
}
