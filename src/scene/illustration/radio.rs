//! Transmitters, which interfere where their reach overlaps.

use super::parts::IllustrationParts;
use crate::graph::{Board, Place};
use crate::scene::{Figure, Point, sheet};

/// In the unit square, as are the masts.
pub(super) const REACH: f32 = 0.135;

const MASTS: [(&str, Point); 9] = [
    ("City", Point::new(0.395, 0.495)),
    ("Hill", Point::new(0.365, 0.295)),
    ("Port", Point::new(0.575, 0.405)),
    ("Mill", Point::new(0.535, 0.635)),
    ("Lake", Point::new(0.305, 0.675)),
    ("Farm", Point::new(0.195, 0.465)),
    ("Peak", Point::new(0.150, 0.245)),
    ("Bay", Point::new(0.735, 0.550)),
    ("Isle", Point::new(0.845, 0.745)),
];

pub(super) fn mast(name: &str) -> Point {
    MASTS.iter().find(|(known, _)| *known == name).map_or_else(Point::default, |&(_, place)| place)
}

pub(crate) fn places(board: &Board) -> Vec<Place> {
    sheet::spread(board.names().iter().map(|name| mast(name)).collect())
}

pub(super) fn lay_out(board: &Board, size: f32) -> IllustrationParts {
    let part = |center| (vec![Figure::Circle(center, REACH * size)], center);
    let parts = board.names().iter().map(|name| part(mast(name) * size)).collect();
    IllustrationParts { parts, radius: 0.024 * size, tint: 0.3, ..Default::default() }
}
