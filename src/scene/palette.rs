//! How each color of a coloring looks.

use super::{Ink, Paint};
use crate::graph::{Board, Color};

/// Paul Tol's muted nine, which color-blind people can tell apart. No sixteen can do that, so the rest are only as
/// far from those in lightness and hue as there is room for, and the digit has to decide.
const FILLS: [u32; 16] = [
    0xCC6677, 0x332288, 0xDDCC77, 0x117733, 0x88CCEE, 0x882255, 0x44AA99, 0x999933, 0xAA4499, 0xEE8833,
    0x0066CC, 0xFFC4DD, 0x664411, 0xB4EE99, 0x555560, 0xAA99FF,
];
/// Louder than anything in the set.
const EXTRA: u32 = 0xE60000;

pub(super) struct Swatch {
    pub fill: Paint,
    /// What is legible on the fill.
    pub digit: Paint,
    /// For a line.
    pub thread: Paint,
    /// Whether it would sink into a dark page without a rim.
    pub is_dark: bool,
}

impl Swatch {
    pub fn of(color: Color, board: &Board) -> Self {
        let [fill, digit] = fill_and_digit(color, board.color_limit());
        let solid = |ink| Paint { ink, opacity: 1.0 };
        Self {
            fill: solid(Ink::Fixed(fill)),
            digit: solid(Ink::Fixed(digit)),
            thread: solid(Ink::Thread(fill)),
            is_dark: luminance(fill) < 0.1,
        }
    }
}

/// As `0xRRGGBB`, on a board with this `limit` of colors.
pub(super) fn fill_and_digit(color: Color, limit: Option<u16>) -> [u32; 2] {
    let fill = if color.exceeds(limit) { EXTRA } else { FILLS[usize::from(color.get() - 1) % FILLS.len()] };
    [fill, if luminance(fill) > 0.19 { 0x101018 } else { 0xFFFFFF }]
}

/// The shade of `rgb` in which a thin line can be seen on the page. Its hue stays.
pub(super) fn thread(rgb: u32, on_dark: bool) -> u32 {
    let [_, channels @ ..] = rgb.to_be_bytes();
    let (seen, white) =
        if on_dark { (luminance(rgb).max(0.13), 0.12) } else { (luminance(rgb).min(0.48), 0.0) };
    let gain = (seen / luminance(rgb)).sqrt();
    let [red, green, blue] =
        channels.map(|channel| (f32::from(channel) * gain * (1.0 - white) + 255.0 * white) as u8);
    u32::from_be_bytes([0, red, green, blue])
}

/// Relative luminance, with the sRGB curve taken as a square: close enough to pick black or white.
fn luminance(rgb: u32) -> f32 {
    let channel = |shift: u32| ((rgb >> shift & 0xFF) as f32 / 255.0).powi(2);
    0.2126 * channel(16) + 0.7152 * channel(8) + 0.0722 * channel(0)
}
