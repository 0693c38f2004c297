//! The layouts of a graph without a grid.

use super::force::{Force, radius_among};
use super::layout::{Arrangement, CENTER, Proportions};
use super::{Layout, Point, polar, sheet};
use crate::graph::{Color, Coloring, Place};

pub(super) fn arrange(layout: Layout, force: &Force, own: &[Place], colors: &[Color]) -> Arrangement {
    let (places, radius) = match layout {
        Layout::Circle => ring(&vec![Color::NONE; colors.len()]),
        Layout::ByColor => ring(colors),
        Layout::Drawn => (own.iter().copied().map(sheet::point_of).collect(), radius_among(own.len())),
        _ => force.arrangement(),
    };
    Arrangement { places, proportions: Proportions::straight(radius), captions: Vec::new() }
}

/// One ring, on which the vertices of each color stand together, with a gap before the next color.
fn ring(colors: &[Color]) -> (Vec<Point>, f32) {
    let group = |color: &Color| usize::from(color.get());
    let mut next_slot = vec![0; usize::from(colors.highest()) + 1];
    for color in colors {
        next_slot[group(color)] += 1;
    }
    let (has_gaps, mut slots) = (next_slot.len() > 1, 0);
    for slot in &mut next_slot {
        let size = std::mem::replace(slot, slots);
        slots += size + usize::from(has_gaps && size > 0);
    }
    let place = |color| {
        next_slot[group(color)] += 1;
        CENTER + polar(0.4, (next_slot[group(color)] - 1) as f32 / slots as f32)
    };
    (colors.iter().map(place).collect(), (1.15 / slots as f32).clamp(0.004, 0.046))
}
