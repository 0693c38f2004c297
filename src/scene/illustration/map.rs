//! The maps of South America and of Australia.

use super::parts::IllustrationParts;
use crate::graph::{Board, Place};
use crate::scene::{Figure, Point, Role, sheet};

/// Every point is a longitude and a latitude.
pub(crate) struct Map {
    /// A line has a region and one of its outlines.
    borders: &'static str,
    /// Each region's middle, and where its vertex stands if there is no room for it there.
    regions: &'static [(&'static str, Point, Option<Point>)],
    /// The middle of the picture's upper edge, and how many degrees of latitude lie below it.
    top: Point,
    height: f32,
    /// The radius of a vertex, as a part of the picture.
    radius: f32,
}

/// Natural Earth's borders at 1:110 million, version 4.1.0, which are in the public domain.
pub(crate) const SOUTH_AMERICA: Map = Map {
    borders: include_str!("south-america.tsv"),
    regions: &[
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
    ],
    top: Point::new(-61.0, 18.0),
    height: 75.0,
    radius: 0.021,
};

/// A schematic, drawn for this project.
pub(super) const AUSTRALIA: Map = Map {
    borders: include_str!("australia.tsv"),
    regions: &[
        ("Western Australia", Point::new(121.5, -26.0), None),
        ("Northern Territory", Point::new(133.5, -19.5), None),
        ("South Australia", Point::new(134.5, -29.3), None),
        ("Queensland", Point::new(144.5, -23.0), None),
        ("New South Wales", Point::new(147.0, -32.3), None),
        ("Victoria", Point::new(142.5, -37.0), Some(Point::new(137.0, -39.5))),
        ("Tasmania", Point::new(146.6, -42.0), Some(Point::new(151.5, -42.5))),
    ],
    top: Point::new(134.0, -6.5),
    height: 42.0,
    radius: 0.034,
};

impl Map {
    /// From degrees to the unit square. A degree of longitude is as long as it is 20 degrees from the equator.
    fn project(&self, degrees: Point) -> Point {
        Point::new(0.5, 0.0) + (degrees - self.top) * Point::new(0.94, -1.0) / self.height
    }

    pub(super) fn outlines(&self, region: &str) -> Vec<Vec<Point>> {
        let point = |text: &str| {
            let (longitude, latitude) = text.split_once(',')?;
            Some(self.project(Point::new(longitude.parse().ok()?, latitude.parse().ok()?)))
        };
        let lines = self.borders.lines().filter_map(|line| line.strip_prefix(region)?.strip_prefix('\t'));
        lines.map(|line| line.split(' ').filter_map(point).collect()).collect()
    }

    /// Its middle, and the place of its vertex.
    fn spots(&self, region: &str) -> [Point; 2] {
        let known = self.regions.iter().find(|(name, ..)| *name == region);
        known.map_or_else(Default::default, |&(_, middle, outside)| {
            [middle, outside.unwrap_or(middle)].map(|spot| self.project(spot))
        })
    }

    /// The map's places, stretched to fill the sheet.
    pub fn places(&self, board: &Board) -> Vec<Place> {
        sheet::spread(board.names().iter().map(|name| self.spots(name)[1]).collect())
    }

    pub(super) fn lay_out(&self, board: &Board, size: f32) -> IllustrationParts {
        let mut map = IllustrationParts { radius: self.radius * size, tint: 0.75, ..Default::default() };
        let polygon = |outline: Vec<Point>| Figure::Polygon(outline.iter().map(|at| at * size).collect());
        for name in board.names() {
            let [middle, anchor] = self.spots(name).map(|spot| spot * size);
            map.parts.push((self.outlines(name).into_iter().map(polygon).collect(), anchor));
            map.lettering.push(Figure::line(middle, anchor).stroke(Role::Muted.faded(0.8), 1.0));
        }
        map
    }
}
