use super::{Color, Vertex};

/// Keeps the answer to "which colors are free here?" current while a proper coloring changes.
///
/// [`CliqueMasks`](super::CliqueMasks) is the fast answer for boards, and
/// [`NeighborCounts`](super::NeighborCounts) the one for any graph and any number of colors.
pub(crate) trait FreeColors: Clone + Send + Sync + 'static {
    /// The free colors of one vertex that a search has yet to try. The default is that none is left.
    type Untried: Copy + Default + PartialEq + Send + Sync;

    /// Records that `vertex` took `color`.
    fn add(&mut self, vertex: Vertex, color: Color);

    /// Records that `vertex` gave `color` up.
    fn remove(&mut self, vertex: Vertex, color: Color);

    /// How many different colors the neighbors of the uncolored `vertex` use.
    fn saturation(&self, vertex: Vertex) -> u16;

    /// All colors up to *k* that are free at the uncolored `vertex`.
    fn untried(&self, vertex: Vertex) -> Self::Untried;

    /// Takes the next color out of `untried`. The neighbors of `vertex` must be colored as they were
    /// when `untried` was made.
    fn take(&mut self, vertex: Vertex, untried: &mut Self::Untried) -> Option<Color>;

    /// Whether the uncolored `vertex` has two colors or more to try.
    fn has_choice(&mut self, vertex: Vertex) -> bool {
        let mut untried = self.untried(vertex);
        self.take(vertex, &mut untried).is_some() && untried != Self::Untried::default()
    }

    /// About how many vertices one change of color looks at.
    fn cost(&self) -> u64 {
        0
    }

    /// The heap memory that a clone needs.
    fn heap_bytes(&self) -> usize;

    /// Records every colored vertex of `colors`.
    fn with(mut self, colors: &[Color]) -> Self {
        for (index, &color) in colors.iter().enumerate().filter(|(_, color)| color.is_some()) {
            self.add(Vertex::at(index), color);
        }
        self
    }
}
