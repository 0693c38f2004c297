use itertools::Itertools;

use super::{Color, Vertex};

/// What is asked of a coloring, which is the color of each vertex in turn.
pub(crate) trait Coloring {
    /// The number of the highest color in use; 0 if none is.
    fn highest(&self) -> u16;

    fn colored_count(&self) -> usize;

    /// How many different colors are in use. Wherever the page counts colors, it counts these.
    fn color_count(&self) -> u16;

    /// The same coloring in the lowest colors, which keep their order.
    fn without_gaps(&self) -> Vec<Color>;

    /// The vertices without a color, in ascending order.
    fn uncolored(&self) -> Vec<Vertex>;
}

impl Coloring for [Color] {
    fn highest(&self) -> u16 {
        self.iter().map(|color| color.get()).fold(0, u16::max)
    }

    fn colored_count(&self) -> usize {
        self.iter().filter(|color| color.is_some()).count()
    }

    fn color_count(&self) -> u16 {
        self.without_gaps().highest()
    }

    fn without_gaps(&self) -> Vec<Color> {
        let used: Vec<_> = self.iter().copied().chain([Color::NONE]).sorted().dedup().collect();
        self.iter().map(|color| Color::new(used.partition_point(|lower| lower < color) as u16)).collect()
    }

    fn uncolored(&self) -> Vec<Vertex> {
        Vertex::first(self.len()).filter(|vertex| self[vertex.index()].is_none()).collect()
    }
}
