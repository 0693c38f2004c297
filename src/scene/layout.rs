//! Where vertices stand, in a square of side 1.

use std::f32::consts::TAU;

use super::point::{Point, polar, turns};
use crate::graph::{Board, BoardKind, Color, Coloring, Vertex};
use crate::named::named_enum;

named_enum! {
    /// A way to arrange the graph.
    pub(crate) enum Layout as "layout" {
        /// Each vertex where its cell is.
        Grid = "grid",
        /// Each box or region as a ring.
        Boxes = "boxes",
        /// For a bare graph that has places: each vertex at its own.
        Drawn = "drawn",
        /// For a bare graph: edges pull, and vertices push.
        Force = "force",
        /// One ring, row after row.
        Circle = "circle",
        /// A cluster for each color, around the uncolored vertices.
        ByColor = "color",
    }
}

pub(super) const CENTER: Point = Point::splat(0.5);
/// Successive turns by this much never line up, so they fill a disc evenly.
pub(super) const GOLDEN_TURN: f32 = 0.381_966;
/// The room above and to the left of a grid, for its labels.
pub(super) const LABEL_MARGIN: f32 = 0.058;
/// The radius of the ring.
pub(super) const RING: f32 = 0.444;
/// The gap between two rows on the ring, in vertices.
const ROW_GAP: f32 = 0.45;
/// The size in pixels from which a digit is easy to read.
const LEGIBLE_DIGIT: f32 = 10.0;

/// How vertices and edges look in a layout. Each number moves smoothly when the layout changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Proportions {
    pub radius: f32,
    /// How far an edge along a row or column bows out, as a part of its length. Straight ones would hide
    /// each other.
    pub line_bow: f32,
    /// The same for an edge along a row or column that stays inside its box.
    pub box_bow: f32,
    /// How far the longest edges are drawn toward the center.
    pub pull: f32,
}

impl Proportions {
    /// With straight edges.
    pub fn straight(radius: f32) -> Self {
        Self { radius, ..Self::default() }
    }

    /// The radius of the vertex that the moment is about.
    pub fn grown_radius(self) -> f32 {
        (self.radius * 1.2).max((self.radius * 2.2).min(0.036))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Arrangement {
    pub places: Vec<Point>,
    pub proportions: Proportions,
    pub captions: Vec<(Point, String)>,
}

impl Arrangement {
    /// Moves the vertices on the ring aside, the nearest most, so that `grown` fits between them.
    pub fn make_room(&mut self, grown: Vertex) {
        /// The part of the ring on either side that gives way.
        const GIVING: f32 = 0.36;
        let extra = self.proportions.grown_radius() * 1.14 - self.proportions.radius;
        let home = turns(self.places[grown.index()] - CENTER);
        for (index, place) in self.places.iter_mut().enumerate() {
            let away = (turns(*place - CENTER) - home + 1.5).fract() - 0.5;
            let shift = extra / (TAU * RING) * (1.0 - away.abs() / GIVING).max(0.0);
            // It moves inward itself, clear of the labels.
            let (inward, aside) = if index == grown.index() { (extra * 0.8, 0.0) } else { (0.0, shift) };
            *place = CENTER + polar(place.distance(CENTER) - inward, home + away + aside.copysign(away));
        }
    }

    /// Moves the vertices of `clique` onto a ring. In a line, its edges would hide each other.
    pub fn show_alone(&mut self, board: &Board, clique: usize) {
        let members = board.graph().clique(clique);
        self.proportions = Proportions::straight(0.038);
        self.captions.clear();
        for (index, &member) in members.iter().enumerate() {
            let turns = index as f32 / members.len() as f32;
            self.places[member.index()] = CENTER + polar(0.37, turns);
            self.captions.push((CENTER + polar(0.455, turns), board.vertex_name(member)));
        }
    }
}

impl Layout {
    pub fn title(self) -> &'static str {
        match self {
            Self::Grid => "Grid",
            Self::Boxes => "Boxes",
            Self::Drawn => "As drawn",
            Self::Force => "Force",
            Self::Circle => "Circle",
            Self::ByColor => "By color",
        }
    }

    pub fn suits(self, board: &Board) -> bool {
        match self {
            Self::Grid | Self::Boxes => board.is_grid(),
            Self::Drawn => !board.places().is_empty(),
            Self::Force => board.is_bare(),
            Self::Circle | Self::ByColor => true,
        }
    }

    /// The layout for a square `pixels` wide, unless the user has chosen one.
    pub(super) fn usual(board: &Board, pixels: f32) -> Self {
        match board.kind() {
            None if Self::Drawn.suits(board) => Self::Drawn,
            None => Self::Force,
            Some(kind) if fits_one_ring(kind, pixels) => Self::Circle,
            Some(_) => Self::Grid,
        }
    }

    /// The arrangement of a Sudoku, for a square that will be drawn `pixels` wide.
    pub(super) fn arrange(self, board: &Board, colors: &[Color], pixels: f32) -> Arrangement {
        let kind = board.kind().unwrap_or_default();
        match self {
            Self::Grid if kind.has_regions() => lattice(kind, 0.0),
            Self::Grid | Self::Drawn | Self::Force => lattice(kind, 0.3),
            Self::Boxes => boxes(board, kind),
            Self::Circle => circle(kind, pixels),
            Self::ByColor => by_color(kind, colors),
        }
    }
}

/// The width of a cell when there is a `gap`, in cells, between boxes.
pub(super) fn pitch(kind: BoardKind, gap: f32) -> f32 {
    let (height, width) = kind.box_size();
    (0.995 - LABEL_MARGIN) / (kind.side() as f32 + gap * (height.max(width) - 1) as f32)
}

/// Vertices in rows and columns, with a `gap`, in cells, between boxes.
pub(super) fn lattice(kind: BoardKind, gap: f32) -> Arrangement {
    let (pitch, (height, width)) = (pitch(kind, gap), kind.box_size());
    let along = |line: usize, per_box: usize| {
        LABEL_MARGIN + pitch * (line as f32 + 0.5 + gap * (line / per_box) as f32)
    };
    let place = |(row, column)| Point::new(along(column, width), along(row, height));
    // Narrow cells have no room for a letter before two digits, and need all the room there is for those.
    let (row, column, fill) = if kind.side() < 10 { ("r", "c", 0.32) } else { ("", "", 0.41) };
    let radius = (pitch * fill).min(0.055);
    let labels = |line: usize| {
        let (at, edge) = (place((line, line)), LABEL_MARGIN * 0.45);
        [(at.with_x(edge), format!("{row}{}", line + 1)), (at.with_y(edge), format!("{column}{}", line + 1))]
    };
    Arrangement {
        places: kind.vertices().map(|vertex| place(kind.cell(vertex))).collect(),
        proportions: Proportions { radius, line_bow: 0.24, box_bow: 0.42, pull: 0.0 },
        captions: (0..kind.side()).flat_map(labels).collect(),
    }
}

fn boxes(board: &Board, kind: BoardKind) -> Arrangement {
    let (across, down) = kind.box_size();
    let room = 1.0 / across.max(down) as f32;
    let ring = room * 0.335;
    let boxes = Point::new(across as f32, down as f32);
    let center = |at: usize| (Point::new((at % across) as f32, (at / across) as f32) + 0.5) / boxes;
    // The first cell of a box stays at its upper left.
    let place = |(number, place)| center(number) + polar(ring, place as f32 / kind.side() as f32 - 0.125);
    let radius = (ring * 2.3 / kind.side() as f32).min(0.05);
    Arrangement {
        places: kind.vertices().map(|vertex| place(board.place_in_box(vertex))).collect(),
        proportions: Proportions { radius, line_bow: 0.1, box_bow: 0.0, pull: 0.0 },
        captions: Vec::new(),
    }
}

/// The radius of vertices that stand side by side on one ring.
fn snug_radius(kind: BoardKind) -> f32 {
    let side = kind.side() as f32;
    (0.485 * TAU * RING / (side * (side + ROW_GAP))).min(0.04)
}

/// The size in pixels of one digit on a badge of this `radius`. A small badge gives it all the room there is.
pub(super) fn digit_size(radius: f32) -> f32 {
    (radius * 1.42).min(3.0 + radius * 1.05)
}

fn fits_one_ring(kind: BoardKind, pixels: f32) -> bool {
    digit_size(snug_radius(kind) * pixels).round() >= LEGIBLE_DIGIT
}

fn circle(kind: BoardKind, pixels: f32) -> Arrangement {
    let (side, snug) = (kind.side() as f32, snug_radius(kind));
    let turns = |row: f32, column: f32| (row + (column + 0.5 + ROW_GAP / 2.0) / (side + ROW_GAP)) / side;
    // Where one ring would make the digits too small, the vertices take turns on several.
    let (rings, radius) = match kind.side() {
        _ if fits_one_ring(kind, pixels) => (1, snug),
        10.. => (4, snug * 3.0),
        _ => (2, snug * 1.4),
    };
    // Labels have a least size, so in a small square they need more of it.
    let labels = 0.5 - (6.5 / pixels).clamp(0.016, 0.03);
    let outermost = RING.min(labels - (0.5 - labels) * 1.4 - radius);
    // A ring that gives way to the labels is shorter, and has less room for each vertex.
    let radius = if rings == 1 { radius * outermost / RING } else { radius };
    let place = |(row, column): (usize, usize)| {
        let ring = outermost - radius * 1.96 * (column % rings) as f32;
        CENTER + polar(ring, turns(row as f32, column as f32))
    };
    let caption = |row: usize| (CENTER + polar(labels, (row as f32 + 0.5) / side), format!("r{}", row + 1));
    Arrangement {
        places: kind.vertices().map(|vertex| place(kind.cell(vertex))).collect(),
        proportions: Proportions { radius, line_bow: 0.0, box_bow: 0.0, pull: 0.76 },
        captions: (0..kind.side()).map(caption).collect(),
    }
}

fn by_color(kind: BoardKind, colors: &[Color]) -> Arrangement {
    let clusters = colors.highest().max(kind.side() as u16);
    let across = (kind.side() as f32).sqrt().ceil();
    let radius = (0.207 / (across * across)).min(0.04);
    let half = radius * 1.08 * across;
    let place = |vertex: Vertex| {
        let color = colors[vertex.index()];
        if color.is_none() {
            let part = (vertex.index() as f32 + 0.5) / colors.len() as f32;
            return CENTER + polar((0.49 - 2.9 * half) * part.sqrt(), vertex.index() as f32 * GOLDEN_TURN);
        }
        let rank = colors[..vertex.index()].iter().filter(|&&other| other == color).count();
        let line = |number: usize| (number % across as usize) as f32 + (0.5 - across / 2.0);
        let slot = Point::new(line(rank), line(rank / across as usize));
        CENTER
            + polar(0.49 - half, f32::from(color.get() - 1) / f32::from(clusters))
            + slot * (2.0 * half / across)
    };
    Arrangement {
        places: kind.vertices().map(place).collect(),
        proportions: Proportions { radius, line_bow: 0.04, box_bow: 0.0, pull: 0.0 },
        captions: Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;

    #[test]
    fn no_layout_lets_a_vertex_overlap_another_or_leave_the_square() {
        for (&kind, &layout) in itertools::iproduct!(BoardKind::ALL, Layout::ALL) {
            let empty = Puzzle::empty(Board::of(kind));
            for (puzzle, pixels) in
                [(empty.solution().unwrap(), 330.0), (empty.clone(), 440.0), (empty, 900.0)]
            {
                let Arrangement { places, proportions, .. } =
                    layout.arrange(puzzle.board(), puzzle.givens(), pixels);
                let inside = proportions.radius..=1.0 - proportions.radius;
                for (index, place) in places.iter().enumerate() {
                    let is_inside = inside.contains(&place.x) && inside.contains(&place.y);
                    assert!(is_inside, "{kind} {layout} {index}");
                    let apart = |other: &Point| other.distance(*place) >= 2.0 * proportions.radius;
                    assert!(places[..index].iter().all(apart), "{kind} {layout} {index}");
                }
            }
        }
    }
}
