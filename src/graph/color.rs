use std::ops::Sub;

use derive_more::{BitAnd, BitOr, BitOrAssign, Display};
use serde::{Deserialize, Serialize};

/// A color, numbered from 1. 0 is none.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[serde(transparent)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Color(u16);

impl Color {
    /// What an uncolored vertex has: number 0.
    pub const NONE: Self = Self(0);

    /// The color with this number.
    pub const fn new(number: u16) -> Self {
        Self(number)
    }

    /// Its number; 0 for [`Color::NONE`].
    pub const fn get(self) -> u16 {
        self.0
    }

    pub(crate) const fn is_some(self) -> bool {
        self.0 != 0
    }

    pub(crate) const fn is_none(self) -> bool {
        self.0 == 0
    }

    /// Whether it is one too many for a board's limit. None is, where there is no limit.
    pub(crate) fn exceeds(self, limit: Option<u16>) -> bool {
        limit.is_some_and(|k| self.0 > k)
    }

    pub(crate) const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The colors 1 to `k`.
    pub(crate) fn up_to(k: u16) -> impl Iterator<Item = Self> + Clone {
        (1..k + 1).map(Self)
    }
}

/// A set of colors up to [`ColorSet::HIGHEST`], in one word: bit *c* stands for color *c*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitOrAssign)]
pub(crate) struct ColorSet(u32);

impl ColorSet {
    pub const EMPTY: Self = Self(0);
    pub const HIGHEST: u16 = 31;

    /// The colors 1 to `k`.
    pub const fn up_to(k: u16) -> Self {
        Self((u32::MAX >> (Self::HIGHEST - k)) & !1)
    }

    pub const fn of(color: Color) -> Self {
        Self(1 << color.0)
    }

    pub const fn len(self) -> u16 {
        self.0.count_ones() as u16
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds two colors or more.
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub const fn contains(self, color: Color) -> bool {
        color.0 <= Self::HIGHEST && self.0 >> color.0 & 1 != 0
    }

    pub const fn remove(&mut self, color: Color) {
        self.0 &= !Self::of(color).0;
    }

    /// Takes out the lowest color.
    pub const fn pop(&mut self) -> Option<Color> {
        if self.is_empty() {
            return None;
        }
        let lowest = Color(self.0.trailing_zeros() as u16);
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    /// The colors in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = Color> + Clone {
        std::iter::from_fn(move || self.pop())
    }
}

impl FromIterator<Color> for ColorSet {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors
            .into_iter()
            .filter(|color| color.is_some())
            .fold(Self::EMPTY, |set, color| set | Self::of(color))
    }
}

impl Sub for ColorSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
