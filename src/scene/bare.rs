//! The layouts of a graph without a grid.

use itertools::Itertools;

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
    let groups = colors.iter().sorted().dedup().collect_vec();
    let gap = usize::from(colors.highest() > 0);
    let (slots, mut places) = ((colors.len() + gap * groups.len()) as f32, vec![CENTER; colors.len()]);
    for (rank, (color, index)) in colors.iter().zip(0..).sorted().enumerate() {
        let slot = rank + gap * groups.partition_point(|&group| group < color);
        places[index] += polar(0.4, slot as f32 / slots);
    }
    (places, (1.15 / slots).clamp(0.004, 0.046))
}
