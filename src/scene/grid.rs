//! The parts that only the grid has: lines, shaded and tinted cells, and pencil marks.

use itertools::iproduct;

use super::layout::{self, LABEL_MARGIN};
use super::view::PaneView;
use super::{Drawing, Figure, Point, Role, Shape, Tone, edges};
use crate::graph::{Board, BoardKind, Color, ColorSet, Grid, Vertex};
use crate::puzzle::Puzzle;
use crate::words::prose;

/// `colors` as plain digits, with the puzzle's rule above them.
pub(crate) fn for_paper(puzzle: &Puzzle, colors: &[Color], size: f32) -> Drawing {
    let mut drawing = plain(puzzle, colors, size);
    let above = Point::new(size / 2.0, LABEL_MARGIN * size / 2.0);
    let rule = prose::extra_rule(puzzle.board());
    drawing.extend(rule.map(|rule| Shape::text(rule, above, 16.0, false, Role::Text)));
    drawing
}

/// Nothing but the puzzle's lines, and `colors` as digits. Those that are not given are smaller and gray.
pub(super) fn plain(puzzle: &Puzzle, colors: &[Color], size: f32) -> Drawing {
    let Board::Grid(Grid { kind, .. }) = **puzzle.board() else { return Vec::new() };
    let mut shapes = Vec::new();
    draw_paper(puzzle.board(), kind, size, 1.0, &mut shapes);
    draw_lines(puzzle.board(), kind, size, 1.0, &mut shapes);
    let (places, pitch) = (layout::lattice(kind, 0.0).places, layout::pitch(kind, 0.0) * size);
    for (index, color) in colors.iter().enumerate().filter(|(_, color)| color.is_some()) {
        let (height, opacity) = if puzzle.givens()[index].is_some() { (0.58, 1.0) } else { (0.5, 0.55) };
        let paint = Role::Text.faded(opacity);
        shapes.push(Shape::text(color, places[index] * size, pitch * height, false, paint));
    }
    shapes
}

/// The cells, with those of diagonals and windows shaded.
pub(super) fn draw_paper(board: &Board, kind: BoardKind, size: f32, opacity: f32, shapes: &mut Vec<Shape>) {
    let [first, last] = [0, kind.side()].map(|line| Point::splat(line_at(kind, size, line)));
    shapes.push(Figure::Rectangle(first, last - first, 0.0).fill(Role::Paper.faded(opacity)));
    for vertex in kind.vertices().filter(|&vertex| !board.extra_cliques(vertex).is_empty()) {
        let (row, column) = kind.cell(vertex);
        let corner = |step| Point::new(line_at(kind, size, column + step), line_at(kind, size, row + step));
        let cell = Figure::Rectangle(corner(0), corner(1) - corner(0), 0.0);
        shapes.push(cell.fill(Role::Extra.faded(0.2 * opacity)));
    }
}

/// Thin lines between cells, and bold ones around boxes or regions.
pub(super) fn draw_lines(board: &Board, kind: BoardKind, size: f32, opacity: f32, shapes: &mut Vec<Shape>) {
    let (side, boldest) = (kind.side(), (size / 300.0).round().max(2.0));
    for (bold, role, weight) in [(false, Role::Line, 1.0), (true, Role::Edge, boldest)] {
        for (line, is_upright) in iproduct!(0..=side, [false, true]) {
            let point = |x, y| if is_upright { Point::new(y, x) } else { Point::new(x, y) };
            let box_at = |line, cell| {
                board.box_of(if is_upright { kind.vertex_at(cell, line) } else { kind.vertex_at(line, cell) })
            };
            let is_border = |cell| line % side == 0 || box_at(line - 1, cell) != box_at(line, cell);
            // Each stretch of one weight is one bar.
            let mut start = 0;
            for end in (0..=side).filter(|&cell| cell == side || is_border(cell) != bold) {
                if start < end {
                    let [from, to, across] = [start, end, line].map(|line| line_at(kind, size, line) - 1.0);
                    let (corner, size) = (point(from, across), point(to - from + weight, weight));
                    shapes.push(Figure::Rectangle(corner, size, 0.0).fill(role.faded(opacity)));
                }
                start = end + 1;
            }
        }
    }
}

/// Where a line of the grid lies: on a whole pixel, so that it is sharp.
fn line_at(kind: BoardKind, size: f32, line: usize) -> f32 {
    ((LABEL_MARGIN + line as f32 * layout::pitch(kind, 0.0)) * size).round()
}

/// Tints the clique that is shown alone, or else the neighbors of the vertex in focus.
pub(super) fn draw_tints(view: &PaneView, shapes: &mut Vec<Shape>) {
    let mut tint = |vertex: Vertex, role: Role, strength: f32| {
        let cell = Figure::square(view.cell_center(vertex), view.cell_size / 2.0, 0.0);
        shapes.push(cell.fill(role.faded(strength * view.gridness())));
    };
    let (graph, picture) = (view.board.graph(), view.picture);
    if let Some(clique) = view.state.clique {
        for &member in graph.clique(clique) {
            tint(member, Role::Accent, 0.3);
        }
        return;
    }
    if let Some(focus) = view.focus.filter(|_| picture.recolorings.is_empty()) {
        let tone =
            picture.active.filter(|&(active, _)| active == focus).map_or(Tone::Attention, |(_, tone)| tone);
        for &neighbor in graph.neighbors(focus) {
            let kind = || edges::style(view.board.edge_kind(focus, neighbor)).0;
            tint(neighbor, if view.tells_kinds() { kind() } else { tone.role() }, 0.14);
        }
    }
    if let Some((active, tone)) = picture.active {
        tint(active, tone.role(), 0.55);
    }
    let is_extra = |vertex: &Vertex| picture.colors[vertex.index()].exceeds(view.board.color_limit());
    for vertex in graph.vertices().filter(is_extra) {
        tint(vertex, Role::Alarm, 0.3);
    }
}

/// Where the pencil mark for `color` stands, from the center of its cell, and how large it is.
pub(super) fn pencil_slot(view: &PaneView, color: Color) -> (Point, f32) {
    let (height, width) = view.board.kind().unwrap_or_default().box_size();
    let (index, pitch) = (usize::from(color.get() - 1), view.cell_size * 0.9 / width.max(height) as f32);
    let middle = Point::new(width as f32, height as f32) / 2.0;
    let slot = Point::new((index % width) as f32, (index / width) as f32) + 0.5 - middle;
    // In a small cell they take all the room there is.
    (slot * pitch, (pitch * 0.8).max(pitch.min(10.0) * 1.1).min(24.0))
}

pub(super) fn draw_pencil_marks(view: &PaneView, vertex: Vertex, marks: ColorSet, shapes: &mut Vec<Shape>) {
    // In a smaller cell, numbers of two digits run together, and others are specks. A player's own notes stay.
    let smallest_cell = if view.board.k() >= 10 { 44.0 } else { 20.0 };
    if view.cell_size < smallest_cell && !view.picture.notes_by_hand {
        return;
    }
    let active = view.picture.active.is_some_and(|(active, _)| active == vertex);
    let paint = if active { Role::Text } else { Role::Muted }.faded(view.gridness());
    shapes.extend(marks.iter().map(|color| {
        let (offset, size) = pencil_slot(view, color);
        Shape::text(color, view.place(vertex) + offset, size, active, paint)
    }));
}
