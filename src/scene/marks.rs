//! The evidence that is drawn over the vertices.

use super::badge::{self, SMALLEST_DIGIT};
use super::edges;
use super::layout::digit_size;
use super::palette::Swatch;
use super::view::PaneView;
use super::{Figure, Mark, Point, Role, Shape, Tone, arrows, candidate, tag, trade};
use crate::graph::{Color, Vertex};
use crate::numbers::ordinal;
use crate::words::{captions, clues};

/// A ring of a smaller radius in pixels, or of more segments, cannot be made out.
const SMALLEST_RING: f32 = 11.0;
const MOST_SEGMENTS: u16 = 16;
const SMALLEST_PLACE: f32 = 6.5;

pub(super) fn draw(view: &PaneView, shapes: &mut Vec<Shape>) {
    if view.trail().is_some() {
        edges::draw_links(view, shapes);
    }
    let scale = view.scale;
    for (index, &mark) in view.marks().iter().enumerate() {
        match mark {
            Mark::Outline(vertex, tone) => {
                shapes.push(outline(view, vertex).stroke(tone.role(), 2.2 * scale));
            }
            Mark::Tie(vertex) if view.radius >= SMALLEST_DIGIT => {
                let dash = Some((4.0 * scale, 3.0 * scale));
                shapes.push(outline(view, vertex).dashed(Role::Accent, 2.0 * scale, dash));
            }
            Mark::Saturation(vertex) if view.graphness > 0.0 => draw_saturation(view, vertex, shapes),
            Mark::Token { from, to, color, progress } => {
                let radius = (view.radius * 0.6).max(view.radius.min(8.0 * scale)) * (1.0 - 0.25 * progress);
                badge::draw(view, (edges::curve(view, from, to).at(progress), radius), color, shapes);
            }
            Mark::Swell { vertex, color, scale } => {
                badge::draw(view, (view.place(vertex), view.radius_of(vertex) * scale), color, shapes);
            }
            Mark::Ghost(vertex, color) => {
                let size = digit_size(view.radius) * if color.get() < 10 { 0.9 } else { 0.72 };
                shapes.push(Shape::text(color, view.place(vertex), size, false, Role::Muted.faded(0.8)));
            }
            Mark::Needed(vertex, count) if view.has_cells() && view.cell_size >= SMALLEST_BADGED_CELL => {
                draw_corner(view, vertex, clues::badge(count), shapes);
            }
            Mark::Candidate(vertex, color, tone) => {
                let disc = candidate::disc(view, vertex, color, rank(vertex, color, &view.marks()[..index]));
                match tone {
                    Tone::Attention => badge::draw(view, disc, color, shapes),
                    Tone::Trouble => candidate::draw_struck(disc, color, Role::Alarm, shapes),
                }
            }
            Mark::Side(vertex, is_first) => {
                // Dashes tell the sides apart without their hues.
                let (role, dash) =
                    if is_first { (Role::Extra, None) } else { (Role::Column, Some((4.0, 3.0))) };
                shapes.push(outline(view, vertex).fill(role.faded(view.between(0.2, 0.55))));
                shapes.push(outline(view, vertex).dashed(role, 2.2 * scale, dash));
            }
            Mark::Place(vertex, place) => draw_place(view, vertex, place, shapes),
            Mark::Tie(_) | Mark::Saturation(_) | Mark::Link(..) | Mark::Clique(..) | Mark::Count(..) => {}
            Mark::Either(..) | Mark::Needed(..) | Mark::Faded(_) | Mark::Thread(..) => {}
        }
    }
    trade::draw(view, shapes);
    tag::draw_counts(view, shapes);
    if let Some(trail) = view.trail() {
        arrows::draw(view, trail, shapes);
    }
}

/// The cell's border on the grid, and in the graph a line around the vertex.
pub(super) fn outline(view: &PaneView, vertex: Vertex) -> Figure {
    let (center, radius) = view.disc(vertex);
    let around = radius + (radius * 0.1).max(1.0);
    let roundness = if view.picture.is_given(vertex) { 0.35 } else { 1.0 };
    if view.board.is_bare() {
        return Figure::square(center, around, around * roundness);
    }
    let half = view.between(view.cell_size / 2.0 - 2.0, around);
    Figure::square(center, half, view.between(2.0, half * roundness))
}

/// A ring with a segment lit for each color that `vertex` sees, and their number.
fn draw_saturation(view: &PaneView, vertex: Vertex, shapes: &mut Vec<Shape>) {
    let (center, radius) = view.disc(vertex);
    let seen: Vec<_> = view.picture.blockers(vertex).into_iter().map(|(color, _)| color).collect();
    let is_grown = view.grown == Some(vertex);
    // Without a limit there is always one color more.
    let highest = seen.last().map_or(0, |color| color.get());
    let segments = view.board.color_limit().map_or(highest.max(2) + 1, |k| k.max(highest));
    if radius >= SMALLEST_RING && segments <= MOST_SEGMENTS {
        let width = radius * if is_grown { 0.4 } else { 0.26 };
        for color in Color::up_to(segments) {
            let turn = |part: f32| (f32::from(color.get() - 1) + part) / f32::from(segments);
            let arc = Figure::Arc(center, radius * 0.86 - width / 2.0, [0.05, 0.95].map(turn));
            let lit = Swatch::of(color, view.board).thread;
            let paint = if seen.contains(&color) { lit } else { Role::Line.faded(0.4) };
            shapes.push(arc.stroke(paint.faded(view.graphness), width));
        }
    }
    if is_grown {
        tag::draw_words(view, vertex, captions::ruled_out(seen.len()), shapes);
    } else if radius >= SMALLEST_DIGIT {
        let size = digit_size(radius).min(10.0).max(radius * 0.8);
        shapes.push(Shape::text(seen.len(), center, size, false, Role::Muted.faded(view.graphness)));
    }
}

/// In a smaller cell, a tag would hide the digit.
const SMALLEST_BADGED_CELL: f32 = 24.0;

/// A small tag in the top right corner of a cell.
fn draw_corner(view: &PaneView, vertex: Vertex, text: String, shapes: &mut Vec<Shape>) {
    let size = (view.cell_size * 0.22).max(view.cell_size.min(26.0) * 0.35);
    let half = Point::new(size * (Shape::text_width(&text) / 2.0 + 0.3).max(0.68), size * 0.68);
    let center =
        view.place(vertex) + Point::new(view.cell_size * 0.52 - half.x, half.y - view.cell_size * 0.58);
    let tag = Figure::around(center, half, half.y);
    shapes.extend([tag.clone().stroke(Role::Paper, 2.5), tag.fill(Role::Text)]);
    shapes.push(Shape::text(text, center, size, true, Role::Page));
}

/// As `3rd`, since a plain number would pass for a color. Where that would not be legible, it is left out.
fn draw_place(view: &PaneView, vertex: Vertex, place: usize, shapes: &mut Vec<Shape>) {
    let (text, radius) = (ordinal(place), view.radius_of(vertex));
    let size = (radius * 3.0 / text.len() as f32).min(radius * 0.68);
    if size >= SMALLEST_PLACE {
        shapes.push(Shape::text(text, view.place(vertex), size, false, Role::Muted));
    }
}

/// How many other candidates of `vertex` the `earlier` marks show before `color`.
fn rank(vertex: Vertex, color: Color, earlier: &[Mark]) -> usize {
    let colors = earlier.iter().filter_map(|mark| match *mark {
        Mark::Candidate(other, color, _) if other == vertex => Some(color),
        _ => None,
    });
    colors.take_while(|&other| other != color).count()
}
