//! The scale of difficulty.

use derive_more::Display;

use crate::named::named_enum;

named_enum! {
    /// A band of ratings. Easy is below 1.5, medium below 2.5, hard below 5.0.
    #[derive(PartialOrd, Ord)]
    pub enum Level as "level" {
        /// Below 1.5: hidden singles in boxes are enough.
        Easy = "easy",
        /// Below 2.5: any single, and what uncovers one at once.
        Medium = "medium",
        /// Below 5.0: patterns among the candidates.
        Hard = "hard",
        /// From 5.0: the rarest patterns, and contradictions.
        Diabolical = "diabolical",
    }
}

/// A difficulty on the scale of Sudoku Explainer, from 1.0 to about 12. It displays as `2.6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[display("{}.{}", _0 / 10, _0 % 10)]
pub struct Rating(u8);

impl Rating {
    pub(super) const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating: 26 for 2.6.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// The band that it falls in.
    pub const fn level(self) -> Level {
        match self.0 {
            ..15 => Level::Easy,
            15..25 => Level::Medium,
            25..50 => Level::Hard,
            50.. => Level::Diabolical,
        }
    }
}
