use std::sync::Arc;

use super::{Color, FreeColors, Graph, Vertex};

/// Free colors from a count, for each color and vertex, of the neighbors that use the color.
/// It grows with the colors in use, so greedy coloring can go above *k*.
#[derive(Clone, Debug)]
pub(crate) struct NeighborCounts {
    graph: Arc<Graph>,
    k: u16,
    /// One row of vertices for each color from 1 to the highest seen.
    counts: Vec<u16>,
    saturations: Box<[u16]>,
}

impl NeighborCounts {
    /// Counts for an uncolored `graph`, on which searches may use `k` colors.
    pub fn new(graph: &Arc<Graph>, k: u16) -> Self {
        Self {
            graph: Arc::clone(graph),
            k,
            counts: Vec::new(),
            saturations: vec![0; graph.vertex_count()].into(),
        }
    }

    pub fn is_free(&self, vertex: Vertex, color: Color) -> bool {
        self.counts.get(self.row(color) + vertex.index()).is_none_or(|&count| count == 0)
    }

    /// The lowest color above `floor` that is free at `vertex`, above *k* if need be.
    pub fn next_free(&self, vertex: Vertex, floor: Color) -> Color {
        let mut color = floor.next();
        while !self.is_free(vertex, color) {
            color = color.next();
        }
        color
    }

    /// The colors up to *k* that are free at `vertex`.
    pub fn free(&self, vertex: Vertex) -> impl Iterator<Item = Color> {
        Color::up_to(self.k).filter(move |&color| self.is_free(vertex, color))
    }

    fn next_within_k(&self, vertex: Vertex, floor: Color) -> Option<Color> {
        Some(self.next_free(vertex, floor)).filter(|color| color.get() <= self.k)
    }

    fn row(&self, color: Color) -> usize {
        usize::from(color.get() - 1) * self.saturations.len()
    }
}

impl FreeColors for NeighborCounts {
    /// The lowest untried color; the rest are found from it.
    type Untried = Option<Color>;

    fn add(&mut self, vertex: Vertex, color: Color) {
        let row = self.row(color);
        if self.counts.len() <= row {
            self.counts.resize(row + self.saturations.len(), 0);
        }
        let counts = &mut self.counts[row..];
        for neighbor in self.graph.neighbors(vertex) {
            let count = &mut counts[neighbor.index()];
            self.saturations[neighbor.index()] += u16::from(*count == 0);
            *count += 1;
        }
    }

    fn remove(&mut self, vertex: Vertex, color: Color) {
        let row = self.row(color);
        let counts = &mut self.counts[row..];
        for neighbor in self.graph.neighbors(vertex) {
            let count = &mut counts[neighbor.index()];
            *count -= 1;
            self.saturations[neighbor.index()] -= u16::from(*count == 0);
        }
    }

    fn saturation(&self, vertex: Vertex) -> u16 {
        self.saturations[vertex.index()]
    }

    fn untried(&self, vertex: Vertex) -> Option<Color> {
        self.next_within_k(vertex, Color::NONE)
    }

    fn take(&mut self, vertex: Vertex, untried: &mut Option<Color>) -> Option<Color> {
        let color = (*untried)?;
        *untried = self.next_within_k(vertex, color);
        Some(color)
    }

    fn cost(&self) -> u64 {
        (2 * self.graph.edge_count() / self.saturations.len().max(1)) as u64 + u64::from(self.k)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.counts.as_slice()) + size_of_val(&*self.saturations)
    }
}
