//! The countries of South America.

use super::parts::{IllustrationParts, Part};
use crate::graph::{Board, Place};
use crate::scene::{Figure, Point, Role, sheet};

/// Natural Earth's borders at 1:110 million, version 4.1.0, which are in the public domain. A line has a country and
/// one of its outlines, as longitudes and latitudes.
const BORDERS: &str = include_str!("south-america.tsv");

/// Each country's middle, and where its vertex stands if there is no room for it there, as longitude and latitude.
const COUNTRIES: [(&str, Point, Option<Point>); 13] = [
    ("Venezuela", Point::new(-66.0, 8.0), Some(Point::new(-66.0, 14.5))),
    ("Colombia", Point::new(-74.0, 4.5), Some(Point::new(-84.0, 9.0))),
    ("Guyana", Point::new(-59.0, 5.5), Some(Point::new(-55.0, 14.5))),
    ("Brazil", Point::new(-51.0, -9.0), None),
    ("Suriname", Point::new(-56.0, 4.3), Some(Point::new(-45.0, 11.5))),
    ("French Guiana", Point::new(-53.2, 4.0), Some(Point::new(-37.0, 4.5))),
    ("Ecuador", Point::new(-78.5, -1.3), Some(Point::new(-87.0, -1.5))),
    ("Peru", Point::new(-75.5, -10.0), Some(Point::new(-84.0, -13.0))),
    ("Bolivia", Point::new(-64.5, -15.3), None),
    ("Chile", Point::new(-70.7, -29.0), Some(Point::new(-79.0, -30.0))),
    ("Paraguay", Point::new(-57.5, -24.0), Some(Point::new(-41.0, -29.0))),
    ("Argentina", Point::new(-64.0, -32.5), None),
    ("Uruguay", Point::new(-56.0, -32.8), Some(Point::new(-49.0, -39.0))),
];

/// From degrees to the unit square. A degree of longitude is as long as it is at the continent's middle.
fn project(degrees: Point) -> Point {
    Point::new(0.5 + (degrees.x + 61.0) * 0.94 / 75.0, (18.0 - degrees.y) / 75.0)
}

pub(super) fn outlines(country: &str) -> Vec<Vec<Point>> {
    let point = |text: &str| {
        let (longitude, latitude) = text.split_once(',')?;
        Some(project(Point::new(longitude.parse().ok()?, latitude.parse().ok()?)))
    };
    let lines = BORDERS.lines().filter_map(|line| line.strip_prefix(country)?.strip_prefix('\t'));
    lines.map(|line| line.split(' ').filter_map(point).collect()).collect()
}

/// Its middle, and the place of its vertex.
fn spots(country: &str) -> [Point; 2] {
    let known = COUNTRIES.iter().find(|(name, ..)| *name == country);
    known.map_or_else(Default::default, |&(_, middle, outside)| {
        [middle, outside.unwrap_or(middle)].map(project)
    })
}

/// The map's places, stretched to fill the sheet.
pub(crate) fn places(board: &Board) -> Vec<Place> {
    sheet::spread(board.names().iter().map(|name| spots(name)[1]).collect())
}

pub(super) fn lay_out(board: &Board, size: f32) -> IllustrationParts {
    let part = |name: &String| {
        let scaled =
            |outline: Vec<Point>| Figure::Polygon(outline.into_iter().map(|point| point * size).collect());
        let [middle, anchor] = spots(name).map(|spot| spot * size);
        let leader = Figure::Polygon(vec![middle, anchor]).stroke(Role::Muted.paint(0.8), 1.0);
        Part { figures: outlines(name).into_iter().map(scaled).collect(), anchor, lettering: vec![leader] }
    };
    let parts = board.names().iter().map(part).collect();
    IllustrationParts { scenery: Vec::new(), parts, radius: 0.021 * size, tint: 0.75, has_labels: true }
}
