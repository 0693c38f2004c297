use serde::{Deserialize, Serialize};

/// A vertex, numbered from 0. On a board the numbers run row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Vertex(u16);

impl Vertex {
    /// The vertex with this number.
    pub const fn new(number: u16) -> Self {
        Self(number)
    }

    /// Its number, as an index into a coloring.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The vertex at `index` of a coloring. No graph has more vertices than a `u16` can number.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index <= u16::MAX as usize);
        Self(index as u16)
    }

    /// The vertices numbered below `count`.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::at)
    }
}
